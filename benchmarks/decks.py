"""Campaigns that tax the rules: tangled draws, effects, Boosts, long histories and packs."""

import json
from pathlib import Path
from typing import Any

Entry = dict[str, Any]
_BANDS = {1: ["Vanguard"], 2: ["Fumble"]}
# In threes. Together they use every automatic verb, with and without dice.
_EFFECTS = (
    *({"draw": 2}, {"add": "2d4"}, {"give": "Winded", "who": "foes"}),
    *({"draw": 3}, {"add": 2, "who": "allies"}, {"cure": 1, "who": "allies"}),
    *({"draw": 2, "keep": "worst"}, {"add": "-1d4", "who": "foes"}, {"reshuffle": True}),
)


def _written(name: str, **sections: Any) -> str:
    path = Path(f"{name}.yaml")
    path.parent.mkdir(exist_ok=True)
    path.write_text(json.dumps(sections, indent=1), "utf-8")
    return str(path)


def _upgrade(name: str, value: int, **fields: Any) -> Entry:
    return {"name": name, "type": "upgrade", "value": value, **fields}


def _holder(name: str, cards: list[Entry], **fields: Any) -> Entry:
    return {"name": name, "history": [{"gain": card["name"], "replaces": "none"} for card in cards], **fields}


def _doers(count: int, effects_each: int = 1) -> list[Entry]:
    return [
        _upgrade(
            f"Card {n}",
            1 + n % 20,
            effects=[_EFFECTS[(n + more) % len(_EFFECTS)] for more in range(effects_each)],
        )
        for n in range(count)
    ]


def tangled(*draws: tuple[int, str]) -> str:
    """Twenty cards, with these `draw`s and six Boosts."""
    cards = [
        _upgrade(f"Draw {n}", n - 1, effects=[{"draw": count, "keep": keep}])
        for n, (count, keep) in enumerate(draws)
    ]
    cards += [_upgrade(f"Boost {n}", n, traits=["Boost"]) for n in range(1, 7)]
    name = "-".join(f"{count}{keep}" for count, keep in draws)
    return _written(name, cards=cards, characters=[_holder("Ana", cards, agility=9)])


def fight(each: int, effects_each: int = 1) -> str:
    """Three players against three villains, who have each gained that many cards."""
    cards = _doers(6 * each, effects_each)
    cast = [
        _holder(f"Fighter {seat}", cards[seat * each :][:each], agility=3, role=role)
        for seat, role in enumerate(["player"] * 3 + ["villain"] * 3)
    ]
    encounter = {"name": "Fight", "combatants": [who["name"] for who in cast]}
    return _written(f"fight-{each}-{effects_each}", cards=cards, characters=cast, encounters=[encounter])


def party(count: int) -> str:
    """That many players with plain decks, in a fight with some minions."""
    cast = [{"name": f"Hero {seat}"} for seat in range(count)] + [{"name": "Wolves", "role": "minion"}]
    return json.dumps(
        {"characters": cast, "encounters": [{"name": "Fight", "combatants": ["party", "Wolves"]}]}
    )


def effects(count: int) -> str:
    """That many cards with an effect, and a player who holds three of them."""
    cards = _doers(count)
    return _written(f"effects-{count}", cards=cards, characters=[_holder("Ana", cards[:3])])


def boosts(count: int) -> str:
    """A player with that many different Boosts, and a card named Top to gain."""
    cards = [_upgrade(f"Boost {n}", n, traits=["Boost", *_BANDS.get(n, [])]) for n in range(1, count + 1)]
    return _written("boosts", cards=[*cards, _upgrade("Top", 20)], characters=[_holder("Ana", cards)])


def veterans(has_boxes: bool) -> str:
    """Twenty players of 200 steps, who keep the last twenty cards gained. Three in each box are outdated."""
    cards, people = _doers(200), []
    for seat in range(20):
        names = [cards[(seat * 10 + step) % 200]["name"] for step in range(200)]
        history = [
            {"level": 1 + step // 10, "gain": name, "replaces": "none"}
            | ({"lose": names[step - 20]} if step >= 20 else {})
            for step, name in enumerate(names)
        ]
        outdated = [{"card": name, "edition": "AAAA"} for name in names[-3:]]
        box = {"box": ["1-20", *names[-20:-3], *outdated]} if has_boxes else {}
        people.append({"name": f"Hero {seat}", "history": history, **box})
    return _written(f"veterans-{has_boxes}", cards=cards, characters=people)


def packs(count: int) -> str:
    """A campaign that lists that many packs of twenty cards."""
    for number in range(count):
        cards = [card | {"name": f"{card['name']} of {number}"} for card in _doers(20)]
        _written(f"pack-{number}/pack", pack={"name": f"Pack {number}"}, cards=cards)
    return _written(f"packs-{count}", packs=[f"pack-{number}" for number in range(count)])


def undoing(times: int) -> str:
    path = Path(f"undo-{times}.txt")
    path.write_text("next\nnext\nundo\n" * times)
    return str(path)
