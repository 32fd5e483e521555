"""Numbers as they are shown."""

from fractions import Fraction


def percent(chance: Fraction | float, places: int = 0) -> str:
    """Never 0% or 100% for what is merely rare or likely."""
    step = 10**-places
    shown = round(float(chance) * 100, places)
    if shown == 0 and chance > 0:
        return f"<{step:.{places}f}%"
    if shown == 100 and chance < 1:
        return f">{100 - step:.{places}f}%"
    return f"{shown:.{places}f}%"


def signed(number: Fraction | float, places: int = 0) -> str:
    """With a plus or a true minus sign."""
    return f"{round(float(number), places) + 0.0:+.{places}f}".replace("-", "−")


def plus(number: int) -> str:
    """A modifier to set after a roll: " + 3", " − 1" or nothing."""
    return f" {'+' if number > 0 else '−'} {abs(number)}" if number else ""
