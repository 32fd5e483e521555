"""Colours, as "#rrggbb"."""

from functools import lru_cache

WHITE, BLACK = "#ffffff", "#000000"


@lru_cache(maxsize=1024)
def channels(color: str) -> tuple[float, ...]:
    return tuple(byte / 255 for byte in bytes.fromhex(color[1:]))


@lru_cache(maxsize=1024)
def mix(color: str, other: str, share: float) -> str:
    """`color` moved that share of the way to `other`."""
    pairs = zip(channels(color), channels(other), strict=True)
    return "#" + bytes(round(255 * (a + (b - a) * share)) for a, b in pairs).hex()


def _luminance(color: str) -> float:
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels(color))
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@lru_cache(maxsize=4096)
def contrast(one: str, other: str) -> float:
    """The WCAG ratio, from 1 to 21."""
    dark, light = sorted((_luminance(one), _luminance(other)))
    return (light + 0.05) / (dark + 0.05)


@lru_cache(maxsize=1024)
def legible(color: str, *grounds: str, ratio: float = 4.5) -> str:
    """`color`, pushed towards black or white just far enough to be read on each of the grounds."""

    def worst(shade: str) -> float:
        return min((contrast(shade, ground) for ground in grounds), default=21)

    extreme = max((BLACK, WHITE), key=worst)
    shades = (mix(color, extreme, step / 10) for step in range(10))
    return next((shade for shade in shades if worst(shade) >= ratio), extreme)
