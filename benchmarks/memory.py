"""The memory of commands that run for a long time, on cards with art. Linux only."""

import contextlib
import json
import re
import subprocess
import sys
import time
import urllib.request
from collections.abc import Iterator
from pathlib import Path

import workload

PREVIEWS, SAVES = 600, 8


@contextlib.contextmanager
def running(*words: str) -> Iterator[subprocess.Popen[str]]:
    command = [sys.executable, "-u", "-m", "cardforge", *words]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as process:
        try:
            yield process
        finally:
            process.terminate()


def megabytes(process: subprocess.Popen[str]) -> str:
    status = Path(f"/proc/{process.pid}/status").read_text()
    return f"{int(re.search(r'VmRSS:.*?([0-9]+)', status)[1]) / 1024:.0f} MB"


def previews() -> str:
    folder = workload.write_photo_campaign(Path("one-picture"), pictures=1)
    direct = urllib.request.build_opener(
        urllib.request.ProxyHandler({}), urllib.request.HTTPCookieProcessor()
    )
    headers = {"X-Cardforge-Studio": "1", "Content-Type": "application/json"}
    seen = []
    with running("studio", str(folder), "--port", "0", "--no-browser") as studio:
        address, home = re.search(r"((http://[0-9.:]+)\S*)", studio.stdout.readline()).groups()
        direct.open(address).close()  # its key sets the cookie that lets the rest in
        for count in range(1, PREVIEWS + 1):
            card = {"name": f"Card {count}", "type": "upgrade", "value": 1, "art": "0.png"}
            body = json.dumps({"fields": card}).encode()
            direct.open(urllib.request.Request(f"{home}/api/preview", body, headers)).close()
            seen += [f"{megabytes(studio)} after {count}"] * (count in (PREVIEWS // 6, PREVIEWS))
    return ", ".join(seen)


def watching() -> str:
    folder = workload.write_photo_campaign(Path("watched"), pictures=20, decks=4)
    campaign, built, seen = folder / "campaign.yaml", folder / "out" / "tables.pdf", []
    with running("build", str(folder), "--watch", "-o", str(built.parent)) as watcher:
        for count in range(SAVES + 1):
            while not built.exists() and watcher.poll() is None:
                time.sleep(0.1)
            time.sleep(0.5)
            seen += [f"{megabytes(watcher)} after {count}"] * (count in (2, SAVES))
            built.unlink()
            campaign.write_text(f"{campaign.read_text()}# {count}\n")
    return ", ".join(seen)
