"""Decoding each picture once in a job. Apart from `art`, so that a job with no pictures loads no Pillow."""

from collections.abc import Callable
from contextvars import ContextVar
from functools import wraps
from pathlib import Path
from typing import ParamSpec, TypeVar

from cardforge.problems import CardforgeError

# Within a job that draws all that it lays out: the pictures that have been measured but not decoded.
_undecoded: ContextVar[set[Path] | None] = ContextVar("undecoded", default=None)
Given = ParamSpec("Given")
Made = TypeVar("Made")


def put_off(path: Path) -> bool:
    """Whether the check for damage can wait until the picture is drawn."""
    if (undecoded := _undecoded.get()) is not None:
        undecoded.add(path)
    return undecoded is not None


def decoding_once(job: Callable[Given, Made]) -> Callable[Given, Made]:
    """For a job that draws every picture that it lays out, and writes nothing if it fails.

    Drawing is then the check for damage. After any error the job is run again with the check first, which
    finds every damaged picture and the line that names it.
    """

    @wraps(job)
    def run(*arguments: Given.args, **keywords: Given.kwargs) -> Made:
        token = _undecoded.set(undecoded := set[Path]())
        try:
            return job(*arguments, **keywords)
        except CardforgeError:
            if not undecoded:
                raise
        finally:
            _undecoded.reset(token)
        return job(*arguments, **keywords)

    return run
