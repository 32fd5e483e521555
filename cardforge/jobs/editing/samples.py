"""The cards that try a theme hardest, drawn with their bleed and with their faults where they lie."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from cardforge.jobs.previews import data_address, page_picture
from cardforge.layout.cards.backs import composed_back
from cardforge.layout.cards.composing import Composition, compose
from cardforge.layout.cards.faces import Face
from cardforge.layout.cards.figures import art_box
from cardforge.layout.cards.subjects import Subject
from cardforge.layout.ornaments import ORNAMENTS
from cardforge.layout.pictures import art_size
from cardforge.layout.shapes import Group, Page
from cardforge.layout.themes.elements import fields_in
from cardforge.layout.themes.measures import Stock
from cardforge.layout.themes.theme import Theme
from cardforge.model.campaign import Campaign
from cardforge.model.cards import Card, plain_starter
from cardforge.model.copies import Copy, Look
from cardforge.model.decks import STANDARD_STARTERS
from cardforge.model.printing import INCH, Size
from cardforge.problems import CardforgeError
from cardforge.render.pdf import render_pdf

_KINDS = {
    "Upgrade": "Opportune Winds",
    "Boost": "Improved Initiative",
    "Vanguard": "Hair Trigger",
    "Fumble": "Patient Hunter",
    "Condition": "Entangled",
    "Villain": "Relentless",
}
OTHER = "Any other"
_OF_THEMES = ("bad-theme", "text-overflow")
_MOST_TRIED = 80
_OF_A_HANDOUT = 160  # letters
_HANDOUT = Card("Healing Draught", "handout", 0, text="Regain **2d4** health.", icon="health-potion")


class Sample(NamedTuple):
    label: str
    side: str
    copy: Copy


def samples(campaign: Campaign, theme: Theme | None) -> list[Sample]:
    """One of each type and trait, the campaign's wordiest, the backs and the box.

    Each has every field that the theme uses, so that an element that prints one can be seen.
    """
    who = next((who for who in campaign.characters if who.role == "player"), None)
    owner, look = (who.name, Look(color=who.color, crest=who.crest)) if who else ("Mira", Look())
    fields = dict.fromkeys(own_fields(theme) if theme else (), "1")
    fields |= {name: text for card in campaign.cards for name, text in card.fields if name in fields}
    # A handout's text runs on to further cards, so it is no trial of a theme.
    every = [card for card in (*campaign.cards, *campaign.library) if card.type != "handout"]
    cards = {label: campaign.known_cards.get(name) for label, name in _KINDS.items()}
    cards |= {"Starter": plain_starter(9), "Handout": _HANDOUT}
    of_kinds = (card for card in campaign.cards if card.family)
    cards["Of a kind"] = min(of_kinds, key=_wordiness, default=None)
    cards["Longest text"] = max(every, key=_wordiness)
    cards["Longest name"] = max(every, key=lambda card: len(card.name))
    cards["With art"] = next((card for card in campaign.cards if card.art), None)
    found = []
    for label, card in cards.items():
        if card:
            text = card.text[:_OF_A_HANDOUT] if card.type == "handout" else card.text
            card = replace(card, text=text, fields=tuple((fields | dict(card.fields)).items()), pack=None)
            found.append(Sample(label, "front", Copy.loose(card)._replace(owner=owner, look=look)))
    starter = Copy(plain_starter(1), owner=owner, look=look)
    backs = Sample("Back", "back", starter), Sample("Villain back", "back", starter._replace(back="villain"))
    return [*found, *backs, Sample("Box", "tuck_box", starter)]


def any_other(
    campaign: Campaign,
    theme: Theme,
    size: Size,
    shown: Sequence[Sample],
    is_wanted: Callable[[], bool] = lambda: True,
) -> Sample:
    """The first card of the decks with a fault that none of those `shown` has, or else the last starter.

    The search is long, so it ends early once it is no longer wanted.
    """

    def faults(sample: Sample) -> set[tuple[str, str]]:
        found = composed(sample, theme, size)[0].faults if is_wanted() else ()
        return {(each.element, each.problem.code) for each in found if each.problem.code in _OF_THEMES}

    known = set().union(*map(faults, shown))
    owners = (who for who in campaign.characters if who.role != "minion")
    held = {(card, who.role): Copy.held_by(who, card) for who in owners for card in who.deck.cards}
    usual = Sample(OTHER, "front", shown[0].copy._replace(card=STANDARD_STARTERS[-1]))
    starters = [usual.copy._replace(card=card) for card in STANDARD_STARTERS]
    # Art has a sample of its own.
    copies = [copy for copy in held.values() if not copy.card.art and not copy.card.pack][:_MOST_TRIED]
    tried = (usual._replace(copy=copy) for copy in (*starters, *copies))
    return next((sample for sample in tried if faults(sample) - known), usual)


def own_fields(theme: Theme) -> Iterator[str]:
    """Those that the theme prints, or asks about."""
    cases = (case.settings for element in theme.sides["front"] for case in element.cases)
    printed = (name for case in cases if case.get("kind") == "text" for name in fields_in(case["content"]))
    names = (*printed, *(fact.removeprefix("has:") for fact in theme.asked if fact.startswith("has:")))
    return (name.removeprefix("fields.") for name in names if name.startswith("fields."))


def _wordiness(card: Card) -> int:
    return len(card.text) + len(card.flavor) + 45 * (len(card.traits) + len(card.all_effects))


def composed(sample: Sample, theme: Theme, size: Size) -> tuple[Composition, Stock]:
    stock = Stock.of(size, INCH / 8)
    if sample.side == "back":
        return composed_back(sample.copy.back, theme, stock), stock
    try:
        subject = Subject(sample.copy, theme, sample.side)
    except CardforgeError:  # the colour of a character or a kind, which their own forms report
        card = replace(sample.copy.card, family=None)
        subject = Subject(sample.copy._replace(card=card, look=Look(), kind=None), theme, sample.side)
    return compose(subject, stock), stock


def picture(drawn: Composition, stock: Stock, width: int, *, bleed: bool) -> str:
    left, top, across, down = (length * stock.scale for length in (stock.bled if bleed else stock.box))
    pdf = render_pdf([Page(across, down, [Group(drawn.shapes, -left, -top, stock.scale)])], "")
    return data_address(page_picture(pdf, 0, (across, down), width))


def placements(drawn: Composition) -> dict[str, dict[str, Any]]:
    """By its key, where each element that the card shows lies, and in what colours."""
    if not (plan := drawn.plan):
        return {}
    return {
        slot.spec.id: {
            "box": slot.box,
            "outer": slot.outer,
            "within": slot.spec.within,
            "is_ornament": slot.spec.part in ORNAMENTS,
            "paints": slot.spec.kind not in ("shape", "path") or any(plan.inks(slot.spec)),
            "inks": plan.inks(slot.spec)._asdict(),
        }
        for slot in plan.slots
    }


def art_view(face: Face) -> dict[str, Any] | None:
    """Where a card's art lies, as shares of the card, and the shares of the picture that are seen there."""
    art, stock, slot = face.copy.card.art, face.stock, face.art_slot
    if not art or not slot or any(f.element == slot.spec.id and f.problem.is_error for f in face.faults):
        return None
    box, (across, down) = art_box(slot, art), art_size(face.theme.cache, art.path)
    scale = max(box.width / across, box.height / down)
    return {
        "box": [length / whole for length, whole in zip(box, stock[:2] * 2, strict=True)],
        "seen": [box.width / scale / across, box.height / scale / down],
        "focus": art.focus,
    }
