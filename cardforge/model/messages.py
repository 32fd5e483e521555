"""Messages in a campaign's own words, where its labels rename a trait."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from cardforge.model.campaign import Campaign
from cardforge.problems import TRAITS, Problem, worded


def trait_names(labels: Mapping[str, Any]) -> dict[str, str]:
    """What these labels call each trait."""
    return {trait: " ".join(labels.get(trait.lower(), "").split()) or trait for trait in TRAITS}


def trait_names_of(campaign: Campaign) -> dict[str, str]:
    """By the labels of the `theme` section, and of the campaign's own theme that it prints in."""
    labels, name, seen = dict(campaign.theme.get("labels", {})), campaign.print_defaults.theme, set()
    while name not in seen and (theme := campaign.known_themes.get(name)):
        seen.add(name)
        labels, name = {**theme.data.get("labels", {}), **labels}, theme.data.get("extends", "")
    return trait_names(labels)


def in_own_words(problem: Problem, names: Mapping[str, str]) -> Problem:
    return replace(problem, message=worded(problem.message, names), hint=worded(problem.hint, names))
