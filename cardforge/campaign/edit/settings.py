"""A section of settings may be spread over several files. An edit leaves each setting where it stands."""

from collections.abc import Sequence
from typing import Any


def merged(first: Any, second: Any) -> Any:
    """Two parts as one. Where they disagree, the first wins."""
    if not (isinstance(first, dict) and isinstance(second, dict)):
        return first
    return first | {key: merged(first[key], item) if key in first else item for key, item in second.items()}


def shared_out(wanted: dict[str, Any], parts: Sequence[Any], home: int) -> list[dict[str, Any]]:
    """What each part must say for them to say `wanted` together. New settings go to the part `home`."""
    shares: list[dict[str, Any]] = [{} for _ in parts]
    for key, value in wanted.items():
        holders = [i for i, part in enumerate(parts) if isinstance(part, dict) and key in part] or [home]
        if len(holders) > 1 and isinstance(value, dict):
            groups = shared_out(value, [parts[i][key] for i in holders], 0)
            for i, group in zip(holders, groups, strict=True):
                shares[i] |= {key: group} if group else {}
        else:
            shares[holders[0]][key] = value
    return shares
