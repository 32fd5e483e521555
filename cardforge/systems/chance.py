"""Where a fight's luck comes from."""

from random import Random, SystemRandom


class Chance:
    """Luck that repeats. It uses only `random()`, the one stream that Python promises never to change."""

    def __init__(self, seed: int | str) -> None:
        self._seed, self._random = seed, Random(seed)

    def apart(self) -> "Chance":
        """Further luck, which uses up none of this."""
        return Chance(f"{self._seed} apart")

    def roll(self, sides: int) -> int:
        """A number from 1 to `sides`."""
        return int(self._random.random() * sides) + 1


def fresh_seed() -> int:
    """Short enough to read off a screen and type back in."""
    return SystemRandom().randrange(100_000, 1_000_000)
