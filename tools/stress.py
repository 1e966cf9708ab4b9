"""Measure what hostile pages cost, whether memory stays flat, and whether output ever varies.

Each command exits with 1 if it finds a fault. They need Linux, for its caps and memory figures.
"""

from __future__ import annotations

import argparse
import ctypes
import gc
import hashlib
import json
import multiprocessing
import os
import pickle
import re
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import suppress
from functools import cache
from itertools import cycle, islice, product
from pathlib import Path

import pagemark
from pagemark import Options
from tools import corpus, hostile, pythons

URL = "https://example.com/pages/one"
MAX_SECONDS = 120
MAX_ADDRESS_SPACE = 2 * 1024**3
MAX_GROWTH = 12  # of time and of memory, for ten times the input
MAX_PEAK_MB = 300
MAX_DRIFT_MB = 5
MAX_PAIR_EXCESS = 1.5  # over the cost of a pair's large thing and its small ones apart
PAIR_SCALE = 3
MAX_PAIR_GROWTH = 5  # at that scale, where linear work takes 3 times as long and quadratic 9
# A small run counts as costing at least this much: anything less is mostly noise.
FLOOR_SECONDS = 0.02
FLOOR_MB = 4


def megabytes(field: str) -> float:
    """Read this process's present (VmRSS) or peak (VmHWM) memory."""
    return int(re.findall(rf"{field}:\s*(\d+)", Path("/proc/self/status").read_text())[0]) / 1024


# Hostile pages


def read(doc: pagemark.Document) -> object:
    return doc.markdown, doc.text, doc.language


def export(doc: pagemark.Document) -> None:
    for name in pagemark.FORMATS:
        doc.render(name)
    pickle.dumps(doc)


STAGES: dict[str, Callable[[bytes, Options], object]] = {
    "parse": pagemark.parse,
    "extract": lambda page, options: read(pagemark.extract(page, URL, options)),
    "convert": lambda page, options: read(pagemark.convert(page, URL, options)),
    "export": lambda page, options: export(pagemark.convert(page, URL, options)),
    "chunks": lambda page, options: pagemark.convert(page, URL, options).chunks(1000),
}


def measure(page: bytes, stage: str, options: Options) -> tuple[float, float, float, str]:
    """Return a stage's CPU seconds, the megabytes that it added, their peak, and how it ended."""
    import resource

    resource.setrlimit(resource.RLIMIT_AS, (MAX_ADDRESS_SPACE, MAX_ADDRESS_SPACE))
    resource.setrlimit(resource.RLIMIT_CPU, (MAX_SECONDS, MAX_SECONDS))
    ctypes.CDLL(None).malloc_trim(0)  # memory freed since making the page would hide new use
    Path("/proc/self/clear_refs").write_text("5")  # forget the peak from making the page
    before, start, ending = megabytes("VmRSS"), time.process_time(), ""
    try:
        STAGES[stage](page, options)
    except pagemark.PagemarkError as error:
        ending = type(error).__name__
    peak = megabytes("VmHWM")
    return time.process_time() - start, peak - before, peak, ending


def judge(pages: list[bytes], stage: str, options: Options) -> tuple[str, bool]:
    """Run a stage on a small and a large page, each in a new process. Report, and tell if well."""
    runs = []
    for page in pages:
        with ProcessPoolExecutor(1, multiprocessing.get_context("fork")) as child:
            run = child.submit(measure, page, stage, options)
        if error := run.exception():  # a child that passes the cap on time is a broken pool
            return repr(error)[:100], False
        runs.append(run.result())
    (few_seconds, few_added, _, _), (seconds, added, peak, ending) = runs
    slower, larger = seconds / max(few_seconds, FLOOR_SECONDS), added / max(few_added, FLOOR_MB)
    report = f"{seconds:6.2f} s x{slower:<5.1f} {peak:5.0f} MB x{larger:<5.1f} {ending}"
    return report, max(slower, larger) <= MAX_GROWTH and peak < MAX_PEAK_MB


def check_hostile(arguments: argparse.Namespace) -> bool:
    print(f"Cost at {arguments.bytes:,} bytes, and as a multiple of the cost at a tenth of that")
    options = Options(max_depth=0, max_elements=0) if arguments.no_limits else Options()
    for stage in arguments.stages:
        STAGES[stage](hostile.article(2).encode(), options)  # load and compile what it uses
    gc.freeze()
    faults = 0
    for name in filter(re.compile(arguments.only).search, hostile.PAGES):
        sizes = arguments.bytes // 10, arguments.bytes
        pages = [hostile.page(name, size).encode() for size in sizes]
        for stage in arguments.stages:
            report, passed = judge(pages, stage, options)
            if not passed:  # one slow run on a busy machine is no finding
                report, passed = judge(pages, stage, options)
            faults += not passed
            print(f"{'ok' if passed else 'FAULT':5} {name:40} {stage:8}{report}", flush=True)
    print(f"{faults} faults")
    return not faults


def seconds_for(page: str) -> float:
    """Time all that is done to a page, here and now."""
    start = time.process_time()
    with suppress(pagemark.PagemarkError):
        tree = pagemark.parse(page)
        whole = pagemark.convert(tree, URL)
        whole.chunks(1000)
        whole.render("json")
        read(pagemark.extract(tree, URL, include_comments=True))
    return time.process_time() - start


def check_pairs(arguments: argparse.Namespace) -> bool:
    """A pair is at fault if it costs much more than its two halves, and grows faster than they."""
    size, count = arguments.size, arguments.count

    @cache
    def cost(setting: str, large: str, size: int, small: str, count: int) -> float:
        return seconds_for(hostile.pair(setting, large, size, small, count))

    seconds_for(hostile.article(2))  # load and compile what it uses
    gc.freeze()
    pairs = product(hostile.SETTINGS, hostile.LARGE, hostile.SMALL)
    chosen = [pair for pair in pairs if re.search(arguments.only, ", ".join(pair))]
    faults = 0
    for setting, large, small in chosen:
        both = cost(setting, large, size, small, count)
        apart = cost(setting, large, size, "links", 1) + cost(setting, "text", 100, small, count)
        if both < MAX_PAIR_EXCESS * apart + FLOOR_SECONDS:
            continue
        larger = cost(setting, large, PAIR_SCALE * size, small, PAIR_SCALE * count)
        if larger > MAX_PAIR_GROWTH * both:
            faults += 1
            report = f"{both:.2f} s, and {larger:.2f} s for {PAIR_SCALE} times as much"
            print(f"FAULT {setting}, {large}, {small}: {report}", flush=True)
    print(f"{len(chosen)} pairs, {faults} faults")
    return not faults


# The corpus


def sample(count: int | None, corpora: Sequence[str] = ()) -> list[corpus.Page]:
    """Return all pages of the corpora, or this many spread evenly over them."""
    pages = corpus.load(*corpora)
    count = min(count or len(pages), len(pages))
    return [pages[number * len(pages) // count] for number in range(count)]


def outputs(page: corpus.Page, every_view: bool) -> Iterator[object]:
    """Yield all fields of what a page gives. The other views only rearrange those, and are slow."""
    try:
        tree = pagemark.parse(page.html())
        whole = pagemark.convert(tree, page.url)
        yield whole.markdown
        doc = pagemark.extract(tree, page.url, include_comments=True, diagnostics=every_view)
    except pagemark.PagemarkError as error:
        yield str(error)
        return
    yield doc.render("json")
    if every_view:
        yield from map(whole.render, pagemark.FORMATS)
        yield whole.chunks(1000)


def print_digests(count: int | None, threads: int) -> None:
    def digest(number: int, page: corpus.Page) -> str:
        found = list(outputs(page, every_view=number % 10 == 0))
        return hashlib.sha256(json.dumps(found).encode()).hexdigest()

    pages = sample(count)
    with ThreadPoolExecutor(threads) as pool:
        print(*pool.map(digest, range(len(pages)), pages))


def check_identical(arguments: argparse.Namespace) -> bool:
    found, own = pythons.find(), sys.version_info[:2]
    versions = {min(found), max(found)} if arguments.ends else found.keys()
    runs = [(own, 1), (own, 8), *((version, 1) for version in sorted(versions - {own}))]

    def digests(seed: int) -> list[str]:
        version, threads = runs[seed]
        program = f"import tools.stress as s; s.print_digests({arguments.sample}, {threads})"
        environment = {**os.environ, "PYTHONHASHSEED": str(seed)}
        return subprocess.check_output([found[version], "-c", program], env=environment).split()

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(digests, range(len(runs))))
    pages = sample(arguments.sample)
    for seed, ((version, threads), result) in enumerate(zip(runs, results)):
        differing = [page.name for page, a, b in zip(pages, results[0], result) if a != b]
        setting = f"Python {version[0]}.{version[1]}, hash seed {seed}, threads {threads}"
        print(f"{setting}: {len(differing)} of {len(result)} differ", *differing[:10])
    return all(result == results[0] for result in results)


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
    command = commands.add_parser("pairs", help="one large thing with many small ones")
    command.add_argument("--size", type=int, default=60_000, help="of the large thing")
    command.add_argument("--count", type=int, default=200, help="of the small ones")
    command.add_argument("--only", default="", metavar="REGEX", help='in "setting, large, small"')
    command.set_defaults(check=check_pairs)
    command = commands.add_parser("identical", help="across Pythons, threads and hash seeds")
    command.add_argument("--sample", type=int, metavar="N", help="pages to use (default: all)")
    command.add_argument("--ends", action="store_true", help="only the oldest and newest Python")
    command.set_defaults(check=check_identical)
    command = commands.add_parser("memory", help="memory over many pages in one process")
    command.add_argument("--sample", type=int, metavar="N", help="pages to use (default: all)")
    command.add_argument("--pages", type=int, default=10_000, help="extractions to run")
    command.set_defaults(check=check_memory)
    arguments = parser.parse_args()
    return 0 if arguments.check(arguments) else 1


if __name__ == "__main__":
    sys.exit(main())
