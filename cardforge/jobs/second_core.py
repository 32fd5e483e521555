"""Sharing a long list of work with a copy of this process.

Only Linux makes such a copy safely and at once. Starting a new Python would take longer than it saves.
"""

import contextlib
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from contextvars import ContextVar
from typing import TypeVar

# The commands set this. A program that uses the API is never copied, and nor is the studio.
may_be_used = ContextVar("may_be_used", default=False)
Result = TypeVar("Result")


def is_free() -> bool:
    is_alone = may_be_used.get() and threading.active_count() == 1
    return sys.platform == "linux" and is_alone and len(os.sched_getaffinity(0)) > 1


def shared_out(
    count: int, work: Callable[[int], Result], ends_it: Callable[[Result], bool], first: Callable[[], object]
) -> dict[int, Result]:
    """The results of `work`, by number. Ask `is_free` before.

    The copy starts at the last number. This process does `first`, then starts at 0, and they go on until
    they meet or a result `ends_it`. Whatever is missing, even if the copy fails, is for the caller to do.
    """
    import mmap
    import pickle

    with contextlib.ExitStack() as held:
        try:
            taken = held.enter_context(mmap.mmap(-1, count))
            theirs = held.enter_context(os.fdopen(os.memfd_create("results"), "w+b"))
            copy = os.fork()
        except OSError:
            return {}

        def results(numbers: Iterable[int]) -> Iterator[tuple[int, Result]]:
            # Both may take the number where they meet, which does no harm.
            for number in numbers:
                if taken[number]:
                    return
                taken[number] = 1
                yield number, (result := work(number))
                if ends_it(result):
                    taken[:] = b"\1" * count

        if not copy:
            try:
                pickler = pickle.Pickler(theirs)
                for result in results(reversed(range(count))):
                    pickler.dump(result)
                theirs.flush()
            finally:
                os._exit(0)  # it must not go on with the job, or tidy away what is the original's
        try:
            first()
            done = dict(results(range(count)))
        except BaseException:
            with contextlib.suppress(ProcessLookupError):
                os.kill(copy, signal.SIGKILL)
            raise
        finally:
            with contextlib.suppress(ChildProcessError):  # whoever started us may have the system reap it
                os.waitpid(copy, 0)
        theirs.seek(0)
        with contextlib.suppress(EOFError, pickle.UnpicklingError):
            done.update(iter(pickle.Unpickler(theirs).load, None))
        return done
