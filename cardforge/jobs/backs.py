"""Which back and size each card gets. They belong to the deck that it is shuffled into, not to the job."""

from collections import defaultdict
from fractions import Fraction
from functools import cached_property

from cardforge.campaign.validate.print_options import parse_option
from cardforge.jobs.decks import active_owners
from cardforge.layout.cards.backs import Backing, design_of
from cardforge.layout.themes.catalog import ThemeCatalog
from cardforge.layout.themes.theme import Theme
from cardforge.model.campaign import Campaign
from cardforge.model.copies import Back, Copy
from cardforge.model.names import keyword
from cardforge.model.printing import PrintedAs, PrintOptions, typed_size
from cardforge.problems import CardforgeError, Message, command, listed, refusal


def printed_as(backing: Backing, kind: Back) -> PrintedAs:
    theme, size, bleed, _ = backing
    return PrintedAs(theme.name, size, design_of(kind, theme), bleed if kind in theme.backs else Fraction(0))


class Backs:
    """Decides for one job, whose theme is `theme`."""

    def __init__(
        self, campaign: Campaign, options: PrintOptions, catalog: ThemeCatalog, theme: Theme
    ) -> None:
        self._campaign, self._options, self._catalog = campaign, options, catalog
        self.usual = Backing(theme, options.size, options.bleed)
        self._decided: dict[object, Backing] = {}

    def backing(self, copy: Copy) -> Backing:
        """Raises if the card would differ from the rest of its deck."""
        if kind := copy.kind:
            is_own = kind.size and "size" not in self._options.asked
            size = parse_option("size", kind.size) if is_own else self.usual.size
            return self.usual._replace(size=size, kind=kind)
        if not copy.deck:
            copy = self.deck_like(copy)
        key = copy.deck, copy.back, copy.with_deck, copy.look.back
        if key not in self._decided:
            self._decided[key] = self._decide(copy)
        return self._decided[key]

    def deck_like(self, copy: Copy) -> Copy:
        """For a card in no deck: a card of the decks that it may join, if they agree on a back and size.

        Those are the decks that hold it or, if none does, all that have its kind of back. Raises for a single
        card if they are on record as differing.
        """
        holders = self._decks.get((copy.back, copy.card.name))
        decks = holders or self._decks.get((copy.back, ""), [])
        try:
            agree = all(self.backing(other) == self.backing(decks[0]) for other in decks)
        except CardforgeError:  # one deck's fault does not hold up a loose card
            return copy
        if decks and agree:
            return decks[0]._replace(with_deck=copy.with_deck or not holders)
        is_on_record = any(deck.look.printed_as for deck in decks)
        if is_on_record and not copy.with_deck and "theme" not in self._options.asked:
            whose = f"The decks of {listed(deck.deck for deck in decks)}"
            message = f"{whose} differ in their backs or size, so this card cannot match them all."
            hint = Message("Say whose it is, with --character.", "Tick whose it is.")
            raise refusal("marked-cards", message, hint)
        return copy

    @cached_property
    def _decks(self) -> dict[tuple[Back, str], list[Copy]]:
        """A card of each deck, by its back and by each card that the deck holds. "" stands for any card."""
        found = defaultdict(list)
        for who in active_owners(self._campaign):
            copy = Copy.held_by(who, who.deck.cards[0])._replace(with_deck=True)
            for name in {"", *(card.name for card in who.deck.cards)}:
                found[copy.back, name].append(copy)
        return dict(found)

    def _decide(self, copy: Copy) -> Backing:
        was, asked, themes = copy.look.printed_as, self._options.asked, self._themes_for(copy)
        if not was:
            return self.usual._replace(theme=themes[0])
        size = self.usual.size if "size" in asked else was.size
        same = next((theme for theme in themes if _is_back(was, theme, copy.back)), None)
        if same and size == was.size:
            return Backing(same, size, was.bleed)
        if copy.with_deck:
            return self.usual._replace(theme=same or themes[0], size=size)
        raise _would_be_marked(copy, was, None if same else themes[0], typed_size(size))

    def _themes_for(self, copy: Copy) -> list[Theme]:
        """The back's theme. One that a character names may have been printed with the `theme` section."""
        look, job, catalog = copy.look, self.usual.theme, self._catalog
        if look.back:
            name = catalog.name_of(look.back, look.origin.at("back"))
            is_jobs = keyword(name) in (keyword(job.name), self._campaign.print_defaults.theme or "classic")
            first = job if name == job.name else catalog.theme(name, adjusted=is_jobs)
            return [first, *([catalog.theme(name, adjusted=not is_jobs)] if look.printed_as else [])]
        if not look.printed_as or (copy.with_deck and "theme" in self._options.asked):
            return [job]
        # If that theme has been deleted, no back matches.
        printed = keyword(look.printed_as.back)
        name = next((each for each in catalog.names() if keyword(each) == printed), job.name)
        return [job if name == job.name else catalog.theme(name, adjusted=True)]


def _is_back(was: PrintedAs, theme: Theme, kind: Back) -> bool:
    return design_of(kind, theme) == was.design if was.design else keyword(theme.name) == keyword(was.back)


def _would_be_marked(copy: Copy, was: PrintedAs, other_back: Theme | None, size: str) -> CardforgeError:
    if not other_back:
        how, remedy = f"these would be {size} size", "Leave the size as it is"
    elif keyword(other_back.name) == keyword(was.back):
        how, remedy = "that back has been edited since", "Undo that edit"
    else:
        how, remedy = f"their back is now {other_back.name}", f"Bring back {was.back}"
    message = f"New cards would stand out in {copy.deck}'s deck: it has {was}, and {how}."
    resized = () if size == typed_size(was.size) else ("--size", size)
    anew = command("print", "--character", copy.deck, *resized)
    advice = f"{remedy}, or print the whole deck anew"
    hint = Message("{advice}: {how}", "{advice}.", advice=advice, how=anew)
    return refusal("marked-cards", message, hint, copy.look.origin.at("printed_as"))
