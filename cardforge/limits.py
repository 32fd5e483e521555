"""The size past which a job is refused rather than left to run away. docs/limits.md lists them."""

from cardforge.problems import Place, refusal

FILE_BYTES = 20_000_000
NESTING = 32
NODES = 2_000_000
FILES = 10_000
LINES = 2_000_000
SECTIONS = 20_000
KEYS = 1_000
HISTORY_STEPS = 50_000
PROBLEMS = 1_000
TEXT_LENGTH = 5_000
CARDS_IN_JOB = 20_000
CARDS_IN_DECK = 500
COMBATANTS = 100
IMAGE_PIXELS = 100_000_000
DPI = 2_400
SVG_BYTES = 2_000_000
SVG_SHAPES = 20_000
SVG_STYLE_RULES = 2_000
SVG_SECONDS = 4
FONT_BYTES = 50_000_000
THEME_ELEMENTS = 200
THEME_DEPTH = 8
POOL_TOTAL = 1_000
TRIALS = 10_000_000
ROUNDS = 1_000
SIMULATED_TURNS = 500_000_000
BOOST_STEPS = 20_000_000
DRAW_STEPS = 10_000_000
PLAYER_PAGE_BYTES = 1_400_000
WAYS_WALKED = 300_000
ROLLS_WALKED = 40
NESTED_DRAWS = 8
EFFECT_DICE = 10
EFFECT_DIE_SIDES = 100
WORKBOOK_BYTES = 200_000_000
WORKBOOK_CELLS = 2_000_000
WORKBOOK_PARTS = 5_000_000
PACKS = 100
PACK_BYTES = 200_000_000
SCRIPT_LINES = 20_000
MOVE_LENGTH = 1_000


def enforce(amount: int, most: int, what: str, hint: str = "", place: Place | None = None) -> None:
    if amount > most:
        raise refusal("limit", f"Too many {what}: {amount:,}, and the limit is {most:,}.", hint, place)
