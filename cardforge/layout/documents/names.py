"""Names that are on no card, but are printed in tables, comparisons and deck sheets."""

from collections.abc import Iterator

from cardforge.layout.text.measuring import words
from cardforge.layout.text.pieces import Family
from cardforge.model.campaign import Campaign
from cardforge.problems import CardforgeError, Place, Problem, quoted


def unprintable_names(campaign: Campaign, family: Family) -> list[Problem]:
    """A warning for each name with a letter that no font has. `family` is the documents' text font."""
    found: dict[str, Problem] = {}
    for name, place in _names(campaign):
        try:
            words(" ".join(name.split()), family)
        except CardforgeError as error:
            code, fault = error.problems[0].code, error.problems[0].message
            message = f"{fault} In tables and sheets, {quoted(name)} prints with \ufffd in its place."
            hint = 'Name a font that has it under "theme: fonts", or write the name in other letters.'
            found.setdefault(name, Problem(code, message, hint, place, "warning"))
    return list(found.values())


def _names(campaign: Campaign) -> Iterator[tuple[str, Place | None]]:
    for who in campaign.characters:
        if not who.retired:
            yield from ((who.name, who.origin.at("name")), (who.side, who.origin.at("side")))
    for encounter in campaign.encounters:
        yield encounter.name, encounter.origin.at("name")
        for combatant in encounter.combatants:
            place = encounter.origin.at("combatants")
            yield from ((combatant.name, place), (combatant.side, place))
    for action in campaign.house_rules.actions.values():
        yield action.name, action.place
