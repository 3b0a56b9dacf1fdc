#!/usr/bin/env python3
"""Prints the tables of docs/performance.md: all of them, or those named. Needs Linux or macOS.

    python3 benches/run.py [books] [mazes] [rebuild] [studio]
"""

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
EXAMPLES = ROOT / "target" / "release" / "examples"
ADULT = ROOT / "books" / "adult.toml"
ROUNDS = int(os.environ.get("ROUNDS", "15"))

FOUR_UP = "[answers]\nper_page = 4\n[[section]]\nsize = '40x40'\nalgorithm = 'backtracker'\n"
POSTER = "page.size = '48x48in'\n[[section]]\ncount = 1\n"
CURVE = (
    "[[section]]\ncount = 30\nsize = '20x26'\ndifficulty = { from = 4.5, to = 6 }\n"
    "[[section]]\ncount = 70\ndifficulty = { from = 1, to = 10 }\n"
)
THEMED = (
    "format = 2\nlayout = 'kids'\ntheme = 'christmas'\ncover = {}\n"
    "page = { printer = 'kdp', one_sided = true, backs = 'coloring' }\n[[section]]\ncount = 50\nage = '4-8'\n"
)
SCENES = (
    "format = 3\nlayout = 'kids'\npage = { ink = 'color', bleed = true }\n[[section]]\ncount = 50\nage = '4-10'\n"
    f"scene = {sorted(path.stem for path in (ROOT / 'assets' / 'scenes').glob('*.toml') if path.stem != 'pictures')}"
)
WHOLE_BOOK = "format = 3\nlayout = 'kids'\ntheme = 'ocean'\ncover = {}\n[[section]]\ncount = 50\nage = '8-12'"
DRAWINGS = (
    "format = 2\n[[section]]\ncount = 50\ndifficulty = { from = 3, to = 6 }\n"
    "drawing = ['🐢', '🐘', 'pear', 'stegosaurus', 'barn', '🎃', '🐳', 'goldfish', 'toy-car', '🦄']"
)
DECOYS = "format = 3\npage.size = '6x9in'\n[[section]]\ncount = 50\ndifficulty = 'hard'\ngrid = 'octagon'\ndecoys = true"
SHOWPIECES = {
    "terraces, at level 7": "grid = 'terraces'\ndifficulty = 7",
    "contours, at level 8": "grid = 'contour'\ndifficulty = 8",
    "portraits": "portrait = ['🐼', '🦉', '🐧', '🐘', '🎻']",
    "spreads of scenes, for age 10": "scene = 'farm'\nspread = true\nage = 10",
}
RULES = (
    *("count", "avoid", "collect", "which-way", "keys", "one-way", "warps", "floors"),
    *("colors", "no-left-turn", "jumps"),
)
LESSONS = (
    "trail = 'alphabet'",
    "trail = { count_by = 5 }",
    "trail = { text = 'Well done {name}' }",
    "trail = { multiples_of = 3 }\nwalls = false",
    "quiz = 'add'",
    "quiz = 'times'",
    "kind = 'tracing'",
    "mask = { text = '{initial}' }",
    "door_pictures = 'all'",
    "grid = 'hex'",
)
PUPILS = [f"{chr(ord('A') + index % 26)}{'la' if index < 26 else 'no'} Moss" for index in range(30)]
CLASS = f"format = 2\nlayout = 'worksheet'\nclass = {{ names = {PUPILS}, show = 'first' }}\n" + "".join(
    f"[[section]]\ncount = 1\nage = 7\n{keys}\n" for keys in LESSONS
)
BOOKS = {
    "100 mazes of 40x40": FOUR_UP + "count = 100",
    "1,000 mazes of 40x40": FOUR_UP + "count = 1000",
    "100 mazes steered along a curve": CURVE,
    "A Christmas book of 50 mazes and colouring pages, in format 2": THEMED,
    "An ocean book of 50 for ages 8 to 12, in format 3": WHOLE_BOOK,
    "50 mazes in ten drawings, in format 2": DRAWINGS,
    "50 hard mazes of octagons with decoys": DECOYS,
    "50 scenes in colour, for ages 4 to 10": SCENES,
    "A class of 30, with 10 sheets each of every kind": CLASS,
    **{
        f"50 mazes for adults, {rule}": f"format = 3\n[[section]]\ncount = 50\nage = 'adult'\nrule = '{rule}'"
        for rule in RULES
    },
    **{f"10 {name}": f"format = 3\n[[section]]\ncount = 10\n{keys}" for name, keys in SHOWPIECES.items()},
    "100 mazes of 30x39 with decoys": "format = 2\n[[section]]\ncount = 100\nsize = '30x39'\ndecoys = true",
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


def forget_cached(program: Path) -> None:
    """Linux counts up to 3 MB more of a program as its memory while the linker's copy of it is still cached."""
    if sys.platform == "linux":
        with program.open("rb") as file:
            os.fsync(file.fileno())
            os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)


def books() -> None:
    forget_cached(MAZEPRESS)
    python = WORK / "venv" / "bin" / "python"
    call(sys.executable, "-m", "venv", WORK / "venv")
    call(python, "-m", "pip", "install", "-q", "-r", "benches/requirements.txt")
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
    print(f"\nTimes as fast as the peer: {statistics.median(ratios):.0f} ({ratios[0]:.0f} to {ratios[-1]:.0f})")


def mazes() -> None:
    peer = ("--manifest-path", "benches/knossos/Cargo.toml", "--target-dir", WORK)
    call("cargo", "build", "--release", "--examples", *peer)
    programs = (EXAMPLES / "make_mazes", WORK / "release" / "examples" / "knossos")
    print("| Carver | mazepress | knossos | Times as fast |\n|---|---|---|---|")
    for name in ("backtracker", "kruskal"):
        pairs = [[float(call(program, name)) for program in programs] for _round in range(ROUNDS)]
        ours, theirs = map(statistics.median, zip(*pairs, strict=True))
        print(f"| {name} | {ours * 1000:.1f} ms | {theirs * 1000:.1f} ms | {theirs / ours:.1f} |")


def rebuild() -> None:
    pairs = [map(float, call(EXAMPLES / "retitle", ADULT).split()) for _round in range(ROUNDS)]
    first, again = map(statistics.median, zip(*pairs, strict=True))
    print("| Step | Time |\n|---|---|")
    print(f"| books/adult.toml, drafted from nothing | {first * 1000:.0f} ms |")
    print(f"| books/adult.toml, drafted again after a new title | {again * 1000:.0f} ms |")
    print(f"| The 100 steered mazes in `preview`, from saving a new title to a new page | {preview() * 1000:.0f} ms |")


def preview() -> float:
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
    return statistics.median(delays)


def studio() -> None:
    call("web/build")
    call("npm", "ci", "--prefix", "tests/browser", "--no-audit", "--no-fund")
    print(call("node", "benches/studio.mjs"), end="")


def main() -> None:
    tables = {table.__name__: table for table in (books, mazes, rebuild, studio)}
    names = sys.argv[1:] or list(tables)
    if not set(names) <= set(tables):
        sys.exit(__doc__)
    WORK.mkdir(parents=True, exist_ok=True)
    packages = ("--package", "mazepress", "--package", "mazepress-benches")
    call("cargo", "build", "--release", "--bins", "--examples", *packages)
    for name in names:
        tables[name]()
        print(flush=True)


if __name__ == "__main__":
    main()
