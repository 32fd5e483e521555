from cardforge.layout.themes.shelf import built_in_theme
from cardforge.layout.themes.theme import Theme
from cardforge.model.cards import Card
from cardforge.model.wording import reminders_of as reminders_of


def title_of(card: Card, theme: Theme) -> str:
    return theme.title_of(card)


def emblem_of(card: Card) -> str:
    return built_in_theme().emblem_of(card)
