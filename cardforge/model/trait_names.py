"""A trait that a campaign's labels rename goes by that name in every sentence."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from cardforge.model.campaign import Campaign
from cardforge.problems import with_article

_TRAITS = ("Boost", "Vanguard", "Fumble")
# What is in quotes or brackets, or follows an option, is to be typed, and so keeps its English name.
_TO_BE_TYPED = r'"[^"\n]*"|\[[^\]\n]*\]|--[a-z-]+ \w+'


def trait_renamer(labels: Mapping[str, Any], names: Iterable[str] = ()) -> Callable[[str], str]:
    """`names` are users' own words, such as a card called "Fumble Fingers", which are left as they are."""
    renamed = {trait: " ".join(labels.get(trait.lower(), trait).split()) for trait in _TRAITS}
    if not (traits := "|".join(trait for trait in _TRAITS if renamed[trait] not in (trait, ""))):
        return str
    kept = sorted({name for name in names if re.search(traits, name)} - {*_TRAITS}, key=len, reverse=True)
    pattern = re.compile("|".join([_TO_BE_TYPED, *map(re.escape, kept), rf"\b(?:([Aa]) )?({traits})(s?)\b"]))

    def rename(match: re.Match[str]) -> str:
        article, trait, plural = match.groups()
        if not trait:
            return match[0]
        name = renamed[trait] + plural * bool(re.search("[a-rt-z]$", renamed[trait]))
        return f"{article}{with_article(name.lower()).split()[0][1:]} {name}" if article else name

    return lambda text: pattern.sub(rename, text)


def renamer_of(campaign: Campaign) -> Callable[[str], str]:
    """By the labels of the `theme` section, and of the campaign's own theme that it prints in."""
    labels, name, seen = dict(campaign.theme.get("labels", {})), campaign.print_defaults.theme, set()
    while name not in seen and (theme := campaign.known_themes.get(name)):
        seen.add(name)
        labels, name = {**theme.data.get("labels", {}), **labels}, theme.data.get("extends", "")
    rosters = (campaign.known_cards, campaign.known_characters, campaign.known_encounters)
    return trait_renamer(labels, (name for roster in rosters for name in roster.names()))
