"""Moved to `systems.deck.advice`."""

from cardforge.systems.deck.advice import *  # noqa: F403
