#!/usr/bin/env python3
"""Runs every benchmark and prints the tables of docs/performance.md. Needs Linux or macOS."""

import http.client
import json
import os
import statistics
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
WORK = ROOT / "target" / "benchmarks"
MAZEPRESS = ROOT / "target" / "release" / "mazepress"
ROUNDS = 15

FOUR_UP = "[answers]\nper_page = 4\n[[section]]\nsize = '40x40'\nalgorithm = 'backtracker'\n"
POSTER = "page.size = '48x48in'\n[[section]]\ncount = 1\n"
CURVE = (
    "[[section]]\ncount = 30\nsize = '20x26'\ndifficulty = { from = 4.5, to = 6 }\n"
    "[[section]]\ncount = 70\ndifficulty = { from = 1, to = 10 }\n"
)
BOOKS = {
    "100 mazes of 40x40": FOUR_UP + "count = 100",
    "1,000 mazes of 40x40": FOUR_UP + "count = 1000",
    "100 mazes steered along a curve": CURVE,
    **{
        f"One 1000x1000, {name}": f"{POSTER}size = '1000x1000'\nalgorithm = '{name}'"
        for name in ("backtracker", "kruskal", "wilson")
    },
    **{
        f"One single-braid of {size}": f"{POSTER}size = '{size}'\nkind = 'single-braid'"
        for size in ("39x39", "200x200")
    },
}


class Run(NamedTuple):
    seconds: float
    megabytes: float
    kilobytes: float


def call(*command: str | Path) -> str:
    return subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE, text=True).stdout


def measure(*command: str | Path) -> Run:
    """Runs a command whose last argument is the PDF to write."""
    start = time.perf_counter()
    hushed = [(os.POSIX_SPAWN_OPEN, 2, os.devnull, os.O_WRONLY, 0)]
    _, status, usage = os.wait4(os.posix_spawn(command[0], command, os.environ, file_actions=hushed), 0)
    seconds = time.perf_counter() - start
    if status:
        sys.exit(f"failed: {command}")
    memory = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return Run(seconds, memory / 1e6, Path(command[-1]).stat().st_size / 1e3)


def write_spec(body: str, title: str = "Benchmark") -> Path:
    path = WORK / "book.toml"
    path.write_text(f"title = '{title}'\nseed = 1\n{body}\n")
    return path


def books(python: Path) -> None:
    runs: dict[str, list[Run]] = {name: [] for name in ("Peer: 100 mazes of 40x40", *BOOKS)}
    peer, ours, *_ = runs.values()
    # Taking turns spreads the machine's changes of speed over all of them.
    for _round in range(ROUNDS):
        peer.append(measure(python, ROOT / "benches" / "baseline.py", "100", "40", WORK / "peer.pdf"))
        for name, body in BOOKS.items():
            runs[name].append(measure(MAZEPRESS, "build", write_spec(body), "-q", "-o", WORK / "book.pdf"))
    print("| Book | Time | Peak memory | PDF |\n|---|---|---|---|")
    for name, results in runs.items():
        seconds, megabytes, kilobytes = map(statistics.median, zip(*results, strict=True))
        print(f"| {name} | {seconds * 1000:,.0f} ms | {megabytes:.0f} MB | {kilobytes:,.0f} KB |")
    ratios = sorted(theirs.seconds / own.seconds for theirs, own in zip(peer, ours, strict=True))
    print(f"\nTimes as fast as the peer: {statistics.median(ratios):.0f} ({ratios[0]:.0f} to {ratios[-1]:.0f})\n")


def carving(peer: Path) -> None:
    print("| Carver | mazepress | knossos | Times as fast |\n|---|---|---|---|")
    for name in ("backtracker", "kruskal"):
        pairs = [(float(call(MAZEPRESS, "time-carving", name)), float(call(peer, name))) for _ in range(ROUNDS)]
        ours, theirs = map(statistics.median, zip(*pairs, strict=True))
        print(f"| {name} | {ours * 1000:.1f} ms | {theirs * 1000:.1f} ms | {theirs / ours:.1f} |")


def preview() -> None:
    command: list[str | Path] = [MAZEPRESS, "preview", write_spec(CURVE), "--no-open"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        assert server.stdout
        connection = http.client.HTTPConnection(server.stdout.readline().split("/")[2])

        def get(path: str) -> bytes:
            connection.request("GET", path)
            return connection.getresponse().read()

        state, delays = json.loads(get("/state")), []
        for edit in range(ROUNDS):
            start = time.perf_counter()
            write_spec(CURVE, f"Edit {edit}")
            while state["book"]["summary"]["title"] != f"Edit {edit}":
                state = json.loads(get(f"/state?after={state['version']}"))
            get("/page/book/99")
            delays.append(time.perf_counter() - start)
        server.terminate()
    print(f"\nPreview, from saving to having a new page: {statistics.median(delays) * 1000:.0f} ms")


def main() -> None:
    WORK.mkdir(parents=True, exist_ok=True)
    python = WORK / "venv" / "bin" / "python"
    call(sys.executable, "-m", "venv", WORK / "venv")
    call(python, "-m", "pip", "install", "-q", "-r", "benches/requirements.txt")
    call("cargo", "build", "--release", "--manifest-path", "benches/knossos/Cargo.toml", "--target-dir", WORK)
    call("cargo", "build", "--release")
    books(python)
    carving(WORK / "release" / "knossos-peer")
    preview()


if __name__ == "__main__":
    main()
