"""Time Pagemark beside its peers, and each of its own features.

All figures are CPU time. A peer that is not installed is left out; `pip install --group peers`
installs them all. Every command needs PAGEMARK_CORPUS.
"""

from __future__ import annotations

import argparse
import asyncio
import gc
import importlib
import importlib.util
import os
import pickle
import platform
import re
import shutil
import statistics
import subprocess
import sys
import sysconfig
import tempfile
import time
from collections.abc import Callable, Sequence
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple

import pagemark
from tools import corpus, hostile
from tools.stress import URL, sample

ROOT = Path(__file__).resolve().parent.parent
BATCH = 20  # pages that one contender handles before it is the next one's turn
# The manuals differ from one machine to the next.
PUBLIC_CORPORA = [name for name in corpus.CORPORA + corpus.STRUCTURE_CORPORA if name != "manuals"]
COLD_STARTS = 15
SIZES = {"1KB": 1000, "usual": None, "10MiB": 10 * 1024 * 1024}
MHTML = (
    b"MIME-Version: 1.0\r\nContent-Type: multipart/related; boundary=part\r\n\r\n"
    b"--part\r\nContent-Type: text/html; charset=utf-8\r\n\r\n%s\r\n--part--\r\n"
)


class Contender(NamedTuple):
    """A way to turn a page into text. `call` takes the module, the page and its URL."""

    name: str
    module: str
    call: Callable[[Any, str, str | None], str | None]


def read_all(doc: pagemark.Document) -> str:
    _ = doc.markdown, doc.title, doc.author, doc.published_time, doc.language
    return doc.text


def trafilatura_text(module: Any, html: str, url: str | None) -> Any:
    return module.extract(html, url=url, include_comments=False)


def trafilatura_markdown(module: Any, html: str, url: str | None) -> Any:
    extras = {"include_links": True, "include_images": True, "with_metadata": True}
    return module.extract(html, url=url, include_comments=False, output_format="markdown", **extras)


EXTRACTORS = (
    Contender("Pagemark", "pagemark", lambda m, html, url: read_all(m.extract(html, url))),
    Contender(
        "rs-trafilatura",
        "rs_trafilatura",
        lambda m, html, url: m.extract(html, url=url).main_content,
    ),
    Contender("trafilatura", "trafilatura", trafilatura_text),
    Contender("trafilatura, Markdown and metadata", "trafilatura", trafilatura_markdown),
    Contender(
        "resiliparse",
        "resiliparse.extract.html2text",
        lambda m, html, url: m.extract_plain_text(html, main_content=True),
    ),
)
CONVERTERS = (
    Contender("Pagemark", "pagemark", lambda m, html, url: m.convert(html, url).markdown),
    Contender("markdownify", "markdownify", lambda m, html, url: m.markdownify(html)),
    Contender("html2text", "html2text", lambda m, html, url: m.html2text(html, bodywidth=0)),
    Contender("html-to-markdown", "html_to_markdown", lambda m, html, url: m.convert(html).content),
)


class Result(NamedTuple):
    """One contender's mean milliseconds per page, and its outputs: None where it raised."""

    ms: float
    page_ms: list[float]  # without the collection of garbage after each batch
    outputs: list[str | None]


def print_row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def print_header(*names: str) -> None:
    print_row(*names)
    print("|---|" + "--:|" * (len(names) - 1))


def is_installed(module: str) -> bool:
    found = importlib.util.find_spec(module.partition(".")[0]) is not None
    if not found:
        print(f"{module} is not installed", file=sys.stderr)
    return found


def text_of(page: corpus.Page) -> str:
    """Return a page as a string, so that no contender's time includes guessing its encoding."""
    html = page.html()
    return html if isinstance(html, str) else html.decode(errors="replace")


# Beside the peers


def attempt(contender: Contender, html: str, url: str | None) -> str | None:
    try:
        return contender.call(sys.modules[contender.module], html, url) or ""
    except Exception:
        return None


def race(contenders: Sequence[Contender], pages: list[corpus.Page]) -> dict[str, Result]:
    """Run the contenders in turns on small batches, so that a busy spell slows them all alike."""
    contenders = [contender for contender in contenders if is_installed(contender.module)]
    for contender in contenders:
        contender.call(importlib.import_module(contender.module), hostile.article(5), URL)
    seconds = dict.fromkeys(contenders, 0.0)
    outputs: dict[Contender, list[str | None]] = {contender: [] for contender in contenders}
    times: dict[Contender, list[float]] = {contender: [] for contender in contenders}
    for first in range(0, len(pages), BATCH):
        batch = [(text_of(page), page.url) for page in pages[first : first + BATCH]]
        for contender in contenders:
            # Each pays for collecting its own garbage, and for nobody else's objects.
            gc.freeze()
            start = time.process_time()
            for html, url in batch:
                before = time.process_time()
                outputs[contender].append(attempt(contender, html, url))
                times[contender].append(1000 * (time.process_time() - before))
            gc.collect()
            seconds[contender] += time.process_time() - start
        contenders.append(contenders.pop(0))
    return {
        one.name: Result(1000 * seconds[one] / len(pages), times[one], outputs[one])
        for one in seconds
    }


def wcxb_f1(pages: list[corpus.Page], result: Result) -> float:
    return statistics.fmean(
        corpus.harmonic_mean(*corpus.word_scores(text or "", page.text))
        for page, text in zip(pages, result.outputs)
        if page.corpus == "wcxb"
    )


def print_race(results: dict[str, Result], scores: dict[str, float]) -> None:
    accuracy = ["WCXB F1"] if scores else []
    print_header("", "ms per page", "Time, as a multiple of ours", "Pages that raised", *accuracy)
    for name, (ms, _, outputs) in results.items():
        f1 = [f"{scores[name]:.3f}" if name in scores else ""] if scores else []
        print_row(name, f"{ms:.1f}", f"{ms / results['Pagemark'].ms:.2f}", outputs.count(None), *f1)


def print_medians(results: dict[str, Result], pages: list[corpus.Page]) -> None:
    print_header("Time as a multiple of ours, on the median page", *results)
    ours = results["Pagemark"].page_ms
    for kind in ("all", *corpus.PAGE_TYPES):
        chosen = [n for n, page in enumerate(pages) if kind in ("all", page.page_type)]
        ratios = ([each.page_ms[n] / ours[n] for n in chosen] for each in results.values())
        print_row(kind, *(f"{statistics.median(each):.2f}" for each in ratios if each))


def draw_chart(path: Path, results: dict[str, Result], scores: dict[str, float]) -> None:
    import matplotlib
    from matplotlib.figure import Figure

    matplotlib.rcParams.update({"svg.fonttype": "none", "svg.hashsalt": "pagemark"})
    figure = Figure(figsize=(6.4, 3.8), layout="constrained")
    axes = figure.subplots()
    for name, f1 in scores.items():
        point = (1000 / results[name].ms, f1)
        axes.scatter(*point, s=60, color="#c2410c" if name == "Pagemark" else "#475569", zorder=2)
        axes.annotate(name, point, xytext=(0, 8), textcoords="offset points", ha="center")
    axes.set(xlabel="Pages per CPU second", ylabel="WCXB word F1", xscale="log")
    axes.set_title("Accuracy against speed (up and right is better)")
    axes.xaxis.set_major_locator(matplotlib.ticker.LogLocator(subs=(1, 2, 5)))
    axes.xaxis.set_major_formatter("{x:g}")
    axes.xaxis.set_minor_formatter("")
    axes.margins(0.18)
    axes.grid(color="#e2e8f0")
    axes.spines[["top", "right"]].set_visible(False)
    figure.savefig(path, metadata={"Date": None, "Creator": None})


def compare_extractors(arguments: argparse.Namespace) -> None:
    if arguments.chart and arguments.f1 is None:
        raise SystemExit("--chart needs --f1: the shipped model was trained on these pages")
    pages = sample(arguments.sample, arguments.corpora)
    results = race(EXTRACTORS, pages)
    scores = {} if arguments.f1 is None else {"Pagemark": arguments.f1}
    if "wcxb" in arguments.corpora:
        plain = [name for name in results if "Markdown" not in name and name != "Pagemark"]
        scores.update({name: wcxb_f1(pages, results[name]) for name in plain})
    print(f"{len(pages)} pages\n")
    print_race(results, scores)
    print()
    print_medians(results, pages)
    if arguments.chart:
        draw_chart(arguments.chart, results, scores)


def compare_converters(arguments: argparse.Namespace) -> None:
    pages = sample(arguments.sample, arguments.corpora)
    print(f"{len(pages)} pages\n")
    print_race(race(CONVERTERS, pages), {})


# New processes


def child_ms(cache: Path, *arguments: str | Path) -> float:
    """Run Python with a folder for its bytecode, and return the CPU time that it took."""
    import resource

    environment = {**os.environ, "PYTHONPYCACHEPREFIX": str(cache), "PYTHONDONTWRITEBYTECODE": ""}
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    command = [sys.executable, *arguments]
    child = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True)
    if child.returncode:
        raise SystemExit(child.stderr.decode())
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return 1000 * (after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime)


def usual_pages(count: int) -> list[str]:
    """Return corpus pages of about the median length."""
    pages = sorted(map(text_of, sample(101)), key=len)
    return pages[(len(pages) - count) // 2 :][:count]


def compare_cold_starts(arguments: argparse.Namespace) -> None:
    programs = {
        "pagemark": "doc = pagemark.extract(html); doc.markdown, doc.text, doc.language",
        "trafilatura": "trafilatura.extract(html, include_comments=False)",
        "rs_trafilatura": "rs_trafilatura.extract(html)",
        "sys": "",
    }
    programs = {module: call for module, call in programs.items() if is_installed(module)}
    with tempfile.TemporaryDirectory() as folder:
        cache = Path(folder, "cache")
        pages = [Path(folder, f"{number}.html") for number in range(COLD_STARTS)]
        for page, html in zip(pages, usual_pages(COLD_STARTS)):
            page.write_text(html, "utf-8")

        def start(module: str, page: Path, *flags: str) -> float:
            reading = f"html = open({str(page)!r}, encoding='utf-8').read()"
            program = f"import {module}; {reading}; {programs[module]}"
            return child_ms(cache, *flags, "-c", program)

        def medians() -> list[float]:
            rounds = [[start(module, page, "-B") for module in programs] for page in pages]
            return list(map(statistics.median, zip(*rounds)))

        for module, page in product(programs, pages):
            start(module, page)  # fills the cache, with what only some pages load too
        cached = medians()
        # A read-only image has bytecode for the standard library, and for nothing else.
        for path in (ROOT, Path(sysconfig.get_path("purelib"))):
            shutil.rmtree(cache / path.relative_to(path.anchor), ignore_errors=True)
        uncached = medians()
    print_header("", "ms", "As a multiple of ours", "ms, no bytecode", "As a multiple of ours")
    for module, warm, cold in zip(programs, cached, uncached):
        figures = (
            f"{warm:.0f}",
            f"{warm / cached[0]:.2f}",
            f"{cold:.0f}",
            f"{cold / uncached[0]:.2f}",
        )
        print_row("Python alone" if module == "sys" else module, *figures)


# Our own features


class Feature(NamedTuple):
    """A feature as the library offers it, and its flags if the command has it too."""

    name: str
    call: Callable[[bytes], object]
    flags: tuple[str, ...] | None = None


def extracting(flags: str | None, **options: Any) -> Feature:
    def call(page: bytes) -> object:
        doc = pagemark.extract(page, URL, **options)
        return read_all(doc), doc.comments

    name = ", ".join(f"`{name}`" for name in options) or "`extract`"
    return Feature(name, call, None if flags is None else tuple(flags.split()))


def viewing(name: str, view: Callable[[pagemark.Document], object], *flags: str) -> Feature:
    return Feature(name, lambda page: view(pagemark.extract(page, URL)), flags or None)


def count_words(text: str) -> int:
    return len(text.split())


def rendering(format: str) -> Feature:
    return viewing(f'`render("{format}")`', lambda doc: doc.render(format), "--format", format)


FEATURES = (
    Feature("`parse`", pagemark.parse),
    extracting(""),
    Feature("MHTML", lambda page: read_all(pagemark.extract(MHTML % page, max_input_bytes=0))),
    Feature("`extract_async`", lambda page: read_all(asyncio.run(pagemark.extract_async(page)))),
    Feature("`convert`", lambda page: read_all(pagemark.convert(page, URL)), ("--all",)),
    Feature(
        "`drop_navigation`",
        lambda page: read_all(pagemark.convert(page, URL, drop_navigation=True)),
        ("--all", "--drop-navigation"),
    ),
    extracting("--explain", diagnostics=True),
    extracting("--include-comments", include_comments=True),
    extracting("--favor-precision", favor_precision=True),
    extracting("--favor-recall", favor_recall=True),
    extracting("--page-type listing", page_type="listing"),
    extracting("--select body --exclude .ad", select="body", exclude=".ad"),
    extracting(r"--drop-pattern \d+.min.ago", drop_patterns=r"\d+.min.ago"),
    extracting(None, drop_patterns=pagemark.NOISE_PATTERNS)._replace(name="`NOISE_PATTERNS`"),
    extracting("--no-links --no-images", include_links=False, include_images=False),
    extracting("--no-tables --no-formatting", include_tables=False, include_formatting=False),
    extracting("--link-style reference", link_style="reference"),
    extracting("--normalize-unicode --fix-mojibake", normalize_unicode=True, fix_mojibake=True),
    extracting("--target-language en", target_language="en"),
    extracting(None, visitor=lambda node: None),
    extracting(None, inline_images=True),
    *map(rendering, pagemark.FORMATS),
    viewing("`sections`, `tables`, `stats`", lambda doc: (doc.sections, doc.tables, doc.stats)),
    viewing("`chunks(1000)`", lambda doc: doc.chunks(1000), "--chunks", "1000"),
    viewing(
        "`chunks` with `overlap`, `min_size`",
        lambda doc: doc.chunks(1000, overlap=100, min_size=200),
        *"--chunks 1000 --overlap 100 --min-size 200".split(),
    ),
    viewing("`chunks` in tokens", lambda doc: doc.chunks(max_tokens=200, count_tokens=count_words)),
    viewing("`to_dict`", lambda doc: doc.to_dict(), "--fields", "url,title,markdown"),
    viewing("`posts`, `records`, `product`", lambda doc: (doc.posts, doc.records, doc.product)),
    viewing("`relink`", lambda doc: doc.relink(str.lower)),
    viewing("`fingerprint`", lambda doc: doc.fingerprint, "--dedupe"),
    viewing("`pickle`", lambda doc: pickle.loads(pickle.dumps(doc))),
)


def library_ms(feature: Feature, page: bytes) -> float:
    """Return the mean time of as many calls as fill a fifth of a second."""
    gc.freeze()
    calls, start = 0, time.process_time()
    while time.process_time() - start < 0.2:
        feature.call(page)
        calls += 1
    gc.collect()
    return 1000 * (time.process_time() - start) / calls


def time_features(arguments: argparse.Namespace) -> None:
    pages = {
        name: (hostile.page("ordinary article", size) if size else usual_pages(1)[0]).encode()
        for name, size in SIZES.items()
        if name in arguments.sizes
    }
    print_header("ms", *(f"{way}, {size}" for way in ("Library", "Command") for size in pages))
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for size, page in {**pages, "small": hostile.article(1).encode()}.items():
            (folder / size).write_bytes(page)

        def command_ms(size: str, flags: tuple[str, ...]) -> float:
            return child_ms(folder / "cache", "-m", "pagemark", folder / size, "--url", URL, *flags)

        for feature in (one for one in FEATURES if re.search(arguments.only, one.name)):
            feature.call((folder / "small").read_bytes())  # loads what it needs
            cells = [f"{library_ms(feature, page):.1f}" for page in pages.values()]
            if feature.flags is None:
                cells += [""] * len(pages)
            else:
                command_ms("small", feature.flags)  # fills the cache
                cells += [f"{command_ms(size, feature.flags):.0f}" for size in pages]
            print_row(feature.name, *cells)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m tools.benchmark", description=__doc__)
    pages = argparse.ArgumentParser(add_help=False)
    pages.add_argument("--sample", type=int, metavar="N", help="pages to use (default: all)")
    pages.add_argument(
        "--corpora", nargs="+", choices=PUBLIC_CORPORA, default=PUBLIC_CORPORA, metavar="NAME"
    )
    commands = parser.add_subparsers(required=True, dest="command")
    command = commands.add_parser("extract", parents=[pages], help="beside other extractors")
    command.add_argument("--f1", type=float, help="our WCXB F1 out of fold, from tools.evaluate")
    command.add_argument("--chart", type=Path, metavar="SVG", help="draw accuracy against speed")
    command.set_defaults(run=compare_extractors)
    command = commands.add_parser("convert", parents=[pages], help="beside other converters")
    command.set_defaults(run=compare_converters)
    command = commands.add_parser("cold", help="a new process that extracts one page")
    command.set_defaults(run=compare_cold_starts)
    command = commands.add_parser("features", help="each feature, in the library and the command")
    command.add_argument("--sizes", nargs="+", choices=SIZES, default=SIZES)
    command.add_argument("--only", default="", metavar="REGEX", help="features with such a name")
    command.set_defaults(run=time_features)
    arguments = parser.parse_args()
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores\n")
    arguments.run(arguments)


if __name__ == "__main__":
    main()
