"""Measure the command's batches: what a second job gains, and whether memory stays flat.

Each command exits with 1 if it misses its target. They need Linux, for its memory figures.
"""

from __future__ import annotations

import argparse
import gzip
import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from tools import corpus

ROOT = Path(__file__).resolve().parent.parent
MIN_SPEED_UP = 1.7
MAX_DRIFT_MB = 5
FILES_PER_FOLDER = 1000
RECORD = (
    b"WARC/1.1\r\nWARC-Type: response\r\nWARC-Target-URI: https://example.com/%s\r\n"
    b"Content-Length: %d\r\n\r\n%s\r\n\r\n"
)

# The command, followed by what it cost. The parent's own ru_maxrss would include this tool's.
ACCOUNTED = """
import re, resource, sys, time
from _cli import main

main(sys.argv[1:])
workers = resource.getrusage(resource.RUSAGE_CHILDREN)
peak = int(re.findall(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[0])
seconds = [time.process_time(), workers.ru_utime + workers.ru_stime]
print([*seconds, peak / 1024, workers.ru_maxrss / 1024])
"""


class Cost(NamedTuple):
    seconds: float
    parent_cpu: float
    workers_cpu: float
    parent_mb: float
    worker_mb: float
    written: int

    def __str__(self) -> str:
        return (
            f"{self.written:7,} pages in {self.seconds:6.2f} s; "
            f"CPU: parent {self.parent_cpu:.2f} s, workers {self.workers_cpu:.2f} s; "
            f"peak: parent {self.parent_mb:.1f} MB, a worker {self.worker_mb:.1f} MB"
        )


def name_of(number: int) -> str:
    return f"{number // FILES_PER_FOLDER}/{number}.html"


def small_pages(count: int, are_linked: bool) -> Iterator[bytes]:
    """Give pages of a few kilobytes. Linked ones each lead to a near page and to a far one."""
    page = (ROOT / "examples/guide.html").read_bytes()
    for number in range(count):
        others = ((number + 1) % count, (number + count // 2) % count) if are_linked else ()
        links = "".join(f' See <a href="../{name_of(n)}#top">part {n}</a>.' for n in others)
        yield page.replace(b"has settled.", f"has settled.{links}".encode())


def save(pages: Iterable[str | bytes], folder: str) -> None:
    for number, page in enumerate(pages):
        path = Path(folder, name_of(number))
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(page if isinstance(page, bytes) else page.encode(errors="replace"))


def archive(pages: Iterable[bytes], folder: str) -> None:
    with open(Path(folder, "pages.warc.gz"), "wb") as file:
        for number, page in enumerate(pages):
            response = b"HTTP/1.1 200 OK\r\nContent-Type: text/html\r\n\r\n" + page
            file.write(gzip.compress(RECORD % (name_of(number).encode(), len(response), response)))


class Kind(NamedTuple):
    """A kind of batch whose memory is measured."""

    store: Callable[[Iterable[bytes], str], None]
    are_linked: bool = False
    flags: tuple[str, ...] = ()


KINDS = {
    "folder": Kind(save),
    "site": Kind(save, are_linked=True),
    "archive": Kind(archive),
    "archive-chunks": Kind(archive, flags=("--chunks", "1000")),
    "archive-links": Kind(archive, are_linked=True, flags=("--local-links",)),
}


def run(folder: str, jobs: int, *flags: str) -> Cost:
    with tempfile.TemporaryDirectory() as output:
        command = [sys.executable, "-c", ACCOUNTED, folder, "-o", output, "--jobs", str(jobs)]
        start = time.perf_counter()
        process = subprocess.run([*command, *flags], cwd=ROOT, capture_output=True, check=True)
        seconds = time.perf_counter() - start
        written = sum(path.is_file() for path in Path(output).rglob("*"))
    if not written:
        raise SystemExit(process.stderr.decode()[:1000])
    return Cost._make((seconds, *json.loads(process.stdout), written))


def check_speed(arguments: argparse.Namespace) -> bool:
    pages = corpus.load()
    pages = pages[:: max(1, len(pages) // arguments.pages)][: arguments.pages]
    best = {1: float("inf"), 2: float("inf")}
    with tempfile.TemporaryDirectory() as folder:
        save((page.html() for page in pages), folder)
        for jobs in [*best] * arguments.rounds:
            cost = run(folder, jobs)
            best[jobs] = min(best[jobs], cost.seconds)
            print(f"--jobs {jobs}: {cost}", flush=True)
    print(f"Two jobs are {best[1] / best[2]:.2f} times as fast as one, by the best round of each")
    return best[1] / best[2] >= MIN_SPEED_UP


def check_memory(arguments: argparse.Namespace) -> bool:
    kind = KINDS[arguments.kind]
    costs = []
    for count in (arguments.pages // 10, arguments.pages):
        with tempfile.TemporaryDirectory() as folder:
            kind.store(small_pages(count, kind.are_linked), folder)
            costs.append(run(folder, 2, *kind.flags))
        print(costs[-1], flush=True)
    few, many = costs
    return max(many.parent_mb - few.parent_mb, many.worker_mb - few.worker_mb) <= MAX_DRIFT_MB


def main() -> int:
    parser = argparse.ArgumentParser(prog="python3 -m tools.batches", description=__doc__)
    commands = parser.add_subparsers(required=True, dest="command")
    command = commands.add_parser("speed", help="one job against two, on pages of the corpora")
    command.add_argument("--pages", type=int, default=1000, help="pages in the batch")
    command.add_argument("--rounds", type=int, default=3, help="runs with each number of jobs")
    command.set_defaults(check=check_speed)
    command = commands.add_parser("memory", help="time and peak memory at n and 10n pages")
    command.add_argument("--kind", choices=KINDS, default="folder", help="where the pages lie")
    command.add_argument("--pages", type=int, default=20_000, help="the larger of the two counts")
    command.set_defaults(check=check_memory)
    arguments = parser.parse_args()
    return 0 if arguments.check(arguments) else 1


if __name__ == "__main__":
    sys.exit(main())
