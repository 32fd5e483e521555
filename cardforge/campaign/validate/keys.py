"""Keys as people spell them, and what was probably meant by one that the schema does not know."""

from collections.abc import Collection
from functools import lru_cache

from cardforge.campaign.validate.schema import Schema, campaign_schema
from cardforge.campaign.yaml.nodes import Scalar
from cardforge.model.names import keyword
from cardforge.problems import Problem, closest, listed, quoted, with_article

_SPELLINGS = {"flavour": "flavor", "colours": "colors", "licence": "license"}
# Words that people reach for, and that look nothing like the key they stand for.
_OTHER_WORDS = {
    "name": ("title", "card_name", "card", "character"),
    "type": ("kind", "card_type", "category"),
    "role": ("type", "kind"),
    "value": ("number", "initiative", "speed"),
    "text": ("description", "rules", "rules_text", "card_text", "ability"),
    "flavor": ("flavor_text", "flavour_text", "quote"),
    "traits": ("tags",),
    "art": ("image", "picture"),
    "copies": ("count", "quantity", "qty"),
    "agility": ("agi",),
    "dexterity": ("dex",),
    "intelligence": ("int",),
    "wisdom": ("wis",),
    "gain": ("add", "card"),
    "lose": ("remove", "loose"),
    "characters": ("players", "party"),
    "encounters": ("fights",),
}


@lru_cache(maxsize=1024)
def tidy_key(typed: str) -> str:
    word = keyword(typed)
    return _SPELLINGS.get(word, word)


def likely_key(typed: str, schema: Schema, given: Collection[str] = ()) -> str | None:
    """Another word for a key that is among those `given` must mean something else."""
    name, known = tidy_key(typed[:200]), schema["properties"]
    if tidy_key(name.partition(":")[0]) in known:
        return tidy_key(name.partition(":")[0])
    others = (key for key in known if name in _OTHER_WORDS.get(key, ()) and key not in given)
    return next(others, None) or closest(name, known)


def unknown_key(
    key: Scalar, schema: Schema, given: Collection[str] = (), *, is_cut_text: bool = False
) -> tuple[str | None, Problem]:
    """The key that was probably meant, if any was, and the problem to report."""
    guess = likely_key(key.text, schema, given)
    if guess and ":" in key.text:
        hint = "Put a space after the colon."
    elif is_cut_text:
        guess, hint = None, "Between braces a comma ends the value. Put quotes around text that holds one."
    elif key.text[:1].isspace() and key.text.strip(" "):
        guess, hint = None, "Indent with ordinary spaces only: this line starts with a special one."
    elif "." in key.text and tidy_key(group := key.text.partition(".")[0]) in schema["properties"]:
        guess, hint = None, f"Write it like this: {group}: {{{key.text.partition('.')[2][:60]}: ...}}"
    elif guess:
        hint = f"Did you mean {quoted(guess)}?"
    elif owner := owner_of(tidy_key(key.text), schema["title"]):
        hint = f"It belongs to {with_article(owner)}: check its indentation."
    else:
        hint = f'Choose from {listed(schema["properties"], "or")}. For a note, start the line with "#".'
    subject = with_article(schema["title"])
    message = f"{subject[0].upper()}{subject[1:]} has no key {quoted(key.text)}."
    return guess, Problem("unknown-key", message, hint, key.place)


@lru_cache(maxsize=1024)
def owner_of(name: str, near: str | None = None) -> str | None:
    """The outermost kind of entry that has this key.

    With `near`, only one that a slip of indentation could reach from the kind of that title.
    """
    kinds = _kinds()
    spots = [way for way, part in kinds if part.get("title") == near]
    for way, part in kinds:
        is_near = any(way == spot[: len(way)] or way[:-1] in (spot, spot[:-1]) for spot in spots)
        if name in part["properties"] and (near is None or is_near):
            return str(part["title"])
    return None


def _kinds() -> list[tuple[tuple[str, ...], Schema]]:
    """Each part of the schema with the keys down to it, the outermost first."""
    found: list[tuple[tuple[str, ...], Schema]] = [((), campaign_schema())]
    for way, part in found:
        inside = {key: inner.get("items", inner) for key, inner in part["properties"].items()}
        found += [((*way, key), inner) for key, inner in inside.items() if "properties" in inner]
    return found
