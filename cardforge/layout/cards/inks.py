"""The colours of one card, worked out from the few that a theme names."""

from functools import lru_cache
from typing import NamedTuple

from cardforge.layout.cards.themes import Theme
from cardforge.layout.colors import BLACK, WHITE, legible, mix

# Starters warm from moss through dusk to dawn as their numbers rise.
_STARTER_HUES = {
    "rich": ("#4c6141", "#35635f", "#46597c", "#7a5560", "#9a6534"),
    "flat": ("#3f7d3a", "#0f7f78", "#4c6584", "#8a5a6b", "#b85c0c"),
}


class Inks(NamedTuple):
    edge: str
    on_edge: str
    field: str
    trim: str
    emblem: str
    medal: str
    number: str
    ribbon: str
    title: str
    paper: str
    text: str
    flavor: str
    accent: str


def main_color(theme: Theme, kind: str, value: int = 10) -> str:
    if kind != "starter":
        return theme.colors[kind]
    if own := theme.colors.get("starter"):
        return mix(own, BLACK, (20 - value) / 60)
    hues = _STARTER_HUES["flat" if theme.drawing == "flat" else "rich"]
    step, share = divmod((value - 1) / 19 * (len(hues) - 1), 1)
    return mix(hues[int(step)], hues[min(int(step) + 1, len(hues) - 1)], share)


@lru_cache(maxsize=512)
def inks_of(theme: Theme, kind: str, value: int, to_write_on: bool) -> Inks:
    edge, paper, text, trim = (theme.colors[name] for name in ("edge", "paper", "text", "trim"))
    field = main_color(theme, kind, value)
    accent = legible(field, paper, 5.5)
    if theme.drawing == "lines":
        trim = trim or field
        emblem, medal, ribbon, title, on_edge = accent, paper, paper, text, text
    elif theme.drawing == "flat":
        emblem, ribbon, title, on_edge = legible(WHITE, field), edge, trim, trim
        medal = paper if to_write_on else field
    else:
        # Only upgrades get the full shine: starters are pewter, conditions bone, villains copper.
        dull = {"starter": ("#d8d6cc", 0.72), "condition": ("#b9c79a", 0.75), "villain": ("#e0763f", 0.55)}
        trim = mix(trim, *dull.get(kind, (trim, 0)))
        emblem, medal, ribbon = legible(mix(trim, WHITE, 0.35), mix(field, BLACK, 0.45)), paper, paper
        title, on_edge = paper, mix(trim, WHITE, 0.25)
        if not to_write_on:
            ribbon = mix(field, BLACK, 0.62)
        if kind == "villain" and not to_write_on:
            medal = paper = mix(field, BLACK, 0.78)
            text = legible(theme.colors["paper"], paper, 7)
            accent = legible(mix(trim, WHITE, 0.15), paper, 7)
    number = legible(WHITE, medal) if theme.drawing == "flat" else text
    return Inks(
        edge=edge,
        on_edge=legible(on_edge, edge),
        field=field,
        trim=trim,
        emblem=emblem,
        medal=medal,
        number=number,
        ribbon=ribbon,
        title=legible(title, ribbon),
        paper=paper,
        text=text,
        flavor=legible(mix(text, paper, 0.25), paper),
        accent=accent,
    )
