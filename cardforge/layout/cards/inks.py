from cardforge.layout.themes.theme import Theme


def main_color(theme: Theme, kind: str, value: int = 10) -> str:
    return theme.palette(frozenset(), value if kind == "starter" else 10)[kind]
