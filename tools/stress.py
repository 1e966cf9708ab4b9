"""Measure what hostile pages cost, whether memory stays flat, and whether output ever varies.

Each command exits with 1 if it finds a fault. They need Linux, for its caps and memory figures.
"""

from __future__ import annotations

import argparse
import gc
import hashlib
import json
import os
import pickle
import re
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import cycle, islice
from pathlib import Path
from typing import Any

import pagemark
from tools import corpus, hostile, pythons

URL = "https://example.com/pages/one"
MAX_SECONDS = 120
MAX_ADDRESS_SPACE = 2 * 1024**3
MAX_GROWTH = 12  # of time and of memory, for ten times the input
MAX_PEAK_MB = 300
MAX_DRIFT_MB = 5
# A small run counts as costing at least this much: anything less is mostly noise.
FLOOR_SECONDS = 0.02
FLOOR_MB = 4


def megabytes(field: str) -> float:
    """Read this process's present (VmRSS) or peak (VmHWM) memory."""
    return int(re.findall(rf"{field}:\s*(\d+)", Path("/proc/self/status").read_text())[0]) / 1024


def in_child(python: str, function: str, *arguments: object, **variables: str) -> Any:
    """Call a function of this module in a new process. Return its result, or why there is none."""
    program = f"import json, tools.stress as s; print(json.dumps(s.{function}(*{arguments!r})))"
    child = subprocess.run(
        [python, "-c", program], capture_output=True, text=True, env={**os.environ, **variables}
    )
    if child.returncode:
        return (child.stderr.splitlines() or [f"ended by signal {-child.returncode}"])[-1][:100]
    return json.loads(child.stdout)


# Hostile pages


def read(doc: pagemark.Document) -> object:
    return doc.markdown, doc.text, doc.language


def export(doc: pagemark.Document) -> None:
    for name in pagemark.FORMATS:
        doc.render(name)
    pickle.dumps(doc)


STAGES: dict[str, Callable[[bytes, pagemark.Options], object]] = {
    "parse": pagemark.parse,
    "extract": lambda page, options: read(pagemark.extract(page, URL, options)),
    "convert": lambda page, options: read(pagemark.convert(page, URL, options)),
    "export": lambda page, options: export(pagemark.convert(page, URL, options)),
    "chunks": lambda page, options: pagemark.convert(page, URL, options).chunks(1000),
}


def measure(name: str, size: int, stage: str, limits: bool) -> tuple[float, float, float, str]:
    """Return a stage's CPU seconds, the megabytes that it added, their peak, and how it ended."""
    import resource

    resource.setrlimit(resource.RLIMIT_AS, (MAX_ADDRESS_SPACE, MAX_ADDRESS_SPACE))
    resource.setrlimit(resource.RLIMIT_CPU, (MAX_SECONDS, MAX_SECONDS))
    options = pagemark.Options() if limits else pagemark.Options(max_depth=0, max_elements=0)
    STAGES[stage](hostile.article(2).encode(), options)  # load and compile what the stage uses
    page = hostile.page(name, size).encode()
    Path("/proc/self/clear_refs").write_text("5")  # forget the peak from making the page
    before, start, ending = megabytes("VmRSS"), time.process_time(), ""
    try:
        STAGES[stage](page, options)
    except pagemark.PagemarkError as error:
        ending = type(error).__name__
    peak = megabytes("VmHWM")
    return time.process_time() - start, peak - before, peak, ending


def judge(name: str, size: int, stage: str, limits: bool) -> tuple[str, bool]:
    """Run one stage on a page and on a tenth of it. Return a report, and whether it passed."""
    runs = [in_child(sys.executable, "measure", name, n, stage, limits) for n in (size // 10, size)]
    if failure := next((run for run in runs if isinstance(run, str)), None):
        return failure, False
    (few_seconds, few_added, _, _), (seconds, added, peak, ending) = runs
    slower, larger = seconds / max(few_seconds, FLOOR_SECONDS), added / max(few_added, FLOOR_MB)
    report = f"{seconds:6.2f} s x{slower:<5.1f} {peak:5.0f} MB x{larger:<5.1f} {ending}"
    return report, max(slower, larger) <= MAX_GROWTH and peak < MAX_PEAK_MB


def check_hostile(arguments: argparse.Namespace) -> bool:
    print(f"Cost at {arguments.bytes:,} bytes, and as a multiple of the cost at a tenth of that")
    faults = 0
    for name in filter(re.compile(arguments.only).search, hostile.PAGES):
        for stage in arguments.stages:
            case = (name, arguments.bytes, stage, not arguments.no_limits)
            report, passed = judge(*case)
            if not passed:  # one slow run on a busy machine is no finding
                report, passed = judge(*case)
            faults += not passed
            print(f"{'ok' if passed else 'FAULT':5} {name:40} {stage:8}{report}", flush=True)
    print(f"{faults} faults")
    return not faults


# The corpus


def sample(count: int | None, corpora: Sequence[str] = ()) -> list[corpus.Page]:
    """Return all pages of the corpora, or this many spread evenly over them."""
    pages = corpus.load(*corpora)
    count = min(count or len(pages), len(pages))
    return [pages[number * len(pages) // count] for number in range(count)]


def outputs(page: corpus.Page) -> Iterator[object]:
    for call in (pagemark.extract, pagemark.convert):
        try:
            doc = call(page.html(), page.url, include_comments=True)
        except pagemark.PagemarkError as error:
            yield str(error)
        else:
            yield from map(doc.render, pagemark.FORMATS)
            yield doc.chunks(1000)


def digests(count: int | None, threads: int) -> list[str]:
    def digest(page: corpus.Page) -> str:
        return hashlib.sha256(json.dumps(list(outputs(page))).encode()).hexdigest()

    with ThreadPoolExecutor(threads) as pool:
        return list(pool.map(digest, sample(count)))


def check_identical(arguments: argparse.Namespace) -> bool:
    found = pythons.find()
    runs = [(version, 1) for version in found] + [(sys.version_info[:2], 8)]
    pages, expected, passed = sample(arguments.sample), digests(arguments.sample, 1), True
    for seed, (version, threads) in enumerate(runs):
        run = in_child(
            found[version], "digests", arguments.sample, threads, PYTHONHASHSEED=str(seed)
        )
        if isinstance(run, str):
            raise SystemExit(f"Python {version} failed: {run}")
        differing = [page.name for page, one, other in zip(pages, expected, run) if one != other]
        setting = f"Python {version[0]}.{version[1]}, hash seed {seed}, threads {threads}"
        print(f"{setting}: {len(differing)} of {len(pages)} differ", *differing[:10], flush=True)
        passed = passed and not differing
    return passed


def check_memory(arguments: argparse.Namespace) -> bool:
    pages = sample(arguments.sample)
    if arguments.pages < 3 * len(pages):
        raise SystemExit("--pages must allow three passes over the sample")
    gc.collect()
    gc.disable()  # so that a reference cycle shows as growth
    readings = []
    for number, page in enumerate(islice(cycle(pages), arguments.pages), 1):
        # New class names on every pass make a cache without a bound show too.
        html = page.html()
        html = html.replace('class="', f'class="n{number} ') if isinstance(html, str) else html
        with suppress(pagemark.PagemarkError):
            read(pagemark.extract(html, page.url))
        if number % len(pages) == 0 or number == arguments.pages:
            readings.append(megabytes("VmRSS"))
            print(f"{number:7,} pages {readings[-1]:6.1f} MB", flush=True)
    cycles = gc.collect()
    print(f"{cycles} objects were left in reference cycles")
    # The allocator takes two passes to settle.
    return readings[-1] - readings[1] <= MAX_DRIFT_MB


def main() -> int:
    parser = argparse.ArgumentParser(prog="python3 -m tools.stress", description=__doc__)
    commands = parser.add_subparsers(required=True, dest="command")
    command = commands.add_parser("hostile", help="time and memory at n and 10n bytes")
    command.add_argument("--bytes", type=int, default=500_000, help="the larger of the two sizes")
    command.add_argument("--only", default="", metavar="REGEX", help="pages with such a name")
    command.add_argument("--stages", nargs="+", choices=STAGES, default=STAGES)
    command.add_argument("--no-limits", action="store_true", help="on depth and elements")
    command.set_defaults(check=check_hostile)
    command = commands.add_parser("identical", help="across Pythons, threads and hash seeds")
    command.add_argument("--sample", type=int, metavar="N", help="pages to use (default: all)")
    command.set_defaults(check=check_identical)
    command = commands.add_parser("memory", help="memory over many pages in one process")
    command.add_argument("--sample", type=int, metavar="N", help="pages to use (default: all)")
    command.add_argument("--pages", type=int, default=10_000, help="extractions to run")
    command.set_defaults(check=check_memory)
    arguments = parser.parse_args()
    return 0 if arguments.check(arguments) else 1


if __name__ == "__main__":
    sys.exit(main())
