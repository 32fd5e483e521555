"""Caches that belong to an object, and so go when it does.

What is worked out from a user's cards, themes or files is cached on the theme, element, font family or
campaign that it came from. `functools` caches are only for built-in data and for small, immutable values.
"""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, TypeVar, cast

Function = TypeVar("Function", bound=Callable[..., Any])


class FileCache:
    """Owns what has been decoded from a campaign's pictures, fonts and zips. Edits inherit it."""


def cached_on(parameter: str, size: int = 1024) -> Callable[[Function], Function]:
    """Like `lru_cache`, but each object that is passed, by position, as `parameter` holds its own results."""

    def decorate(function: Function) -> Function:
        position = function.__code__.co_varnames.index(parameter)
        name = f"{function.__module__}.{function.__name__}"

        @wraps(function)
        def call(*arguments: Any, **named: Any) -> Any:
            held = arguments[position].__dict__
            cached = held.get(name) or held.setdefault(name, lru_cache(size)(function))
            return cached(*arguments, **named)

        return cast(Function, call)

    return decorate
