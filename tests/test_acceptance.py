"""Campaign files with the right answers. A case gives a command and part of the JSON it must print."""

import json
from pathlib import Path

import pytest

HERE = Path(__file__).parent / "acceptance"
CASES = [
    json.loads(line) for file in sorted(HERE.glob("*.jsonl")) for line in file.read_text("utf-8").splitlines()
]
# The lists whose order is the result.
IN_ORDER = {"rounds", "turns", "choices"}


def matches(got, want, tolerance, key=""):
    if isinstance(want, dict):
        return all(key in got and matches(got[key], value, tolerance, key) for key, value in want.items())
    if key in IN_ORDER and isinstance(want, list):
        return len(got) == len(want) and all(map(matches, got, want, [tolerance] * len(want)))
    if isinstance(want, list):
        left = list(got)
        for item in want:
            found = [other for other in left if matches(other, item, tolerance)]
            if not found:
                return False
            left.remove(found[0])
        return not left
    return abs(got - want) <= tolerance if isinstance(want, float) else got == want


@pytest.mark.full_prices
@pytest.mark.parametrize("case", CASES, ids=[case["run"] for case in CASES])
def test_case(case, run, monkeypatch):
    monkeypatch.chdir(HERE)
    printed = run(case["run"] + " --json", exit=case.get("exit", 0)).data
    assert matches(printed, case["expect"], case.get("tolerance", 0)), printed


def test_order_counts_only_where_it_is_the_result():
    assert matches({"add": ["a", "b"]}, {"add": ["b", "a"]}, 0)
    assert not matches(
        {"turns": [{"name": "a"}, {"name": "b"}]}, {"turns": [{"name": "b"}, {"name": "a"}]}, 0
    )
