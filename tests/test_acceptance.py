"""Campaign files with the right answers. A case gives a command and part of the JSON it must print."""

import json
from pathlib import Path

import pytest

HERE = Path(__file__).parent / "acceptance"
CASES = [
    json.loads(line) for file in sorted(HERE.glob("*.jsonl")) for line in file.read_text("utf-8").splitlines()
]


def matches(got, want, tolerance):
    if isinstance(want, dict):
        return all(key in got and matches(got[key], value, tolerance) for key, value in want.items())
    if isinstance(want, list):
        left = list(got)
        for item in want:
            found = [other for other in left if matches(other, item, tolerance)]
            if not found:
                return False
            left.remove(found[0])
        return not left
    return abs(got - want) <= tolerance if isinstance(want, float) else got == want


@pytest.mark.parametrize("case", CASES, ids=[case["run"] for case in CASES])
def test_case(case, run, monkeypatch):
    monkeypatch.chdir(HERE)
    printed = run(case["run"] + " --json", exit=case.get("exit", 0)).data
    assert matches(printed, case["expect"], case.get("tolerance", 0)), printed
