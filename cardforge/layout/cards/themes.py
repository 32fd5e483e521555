from cardforge.layout.themes.shelf import built_in_theme
from cardforge.layout.themes.theme import Theme as Theme

THEMES = {"classic": built_in_theme()}
