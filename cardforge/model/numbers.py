"""Numbers as they are shown."""

from fractions import Fraction


def _rounded(number: Fraction | float, places: int) -> float:
    """Halves go away from zero, as people round. A float is first taken as the decimal that it stands for."""
    exact = number if isinstance(number, Fraction) else Fraction(f"{number:.10f}")
    steps = int(abs(exact) * 10**places + Fraction(1, 2))
    return float((steps if exact > 0 else -steps) / 10**places)


def percent(chance: Fraction | float, places: int = 0) -> str:
    """Never 0% or 100% for what is merely rare or likely."""
    step = 10**-places
    shown = _rounded(chance * 100, places)
    if shown == 0 and chance > 0:
        return f"<{step:.{places}f}%"
    if shown == 100 and chance < 1:
        return f">{100 - step:.{places}f}%"
    return f"{shown:.{places}f}%"


def decimal(number: Fraction | float, places: int) -> str:
    """With a true minus sign."""
    return signed(number, places).removeprefix("+")


def signed(number: Fraction | float, places: int = 0) -> str:
    """With a plus or a true minus sign."""
    return f"{_rounded(number, places):+.{places}f}".replace("-", "−")


def plus(number: int) -> str:
    """A modifier to set after a roll: " + 3", " − 1" or nothing."""
    return f" {'+' if number > 0 else '−'} {abs(number)}" if number else ""
