"""Every flag, in the groups and words of --help.

A flag whose `dest` is a field of `Options` or `URLPolicy` sets that field when it is given.
"""

from __future__ import annotations

import argparse
from functools import partial
from typing import Any, NoReturn

import pagemark

from . import console
from .errors import UsageError

CRAWL_PAGES = 100
BATCH_WAIT = 120

_DESCRIPTION = "Print the useful content of HTML pages as Markdown, or in another format."
_EXAMPLES = """\
examples:
  pagemark page.html
  pagemark https://example.org/guide --format json
  pagemark saved/ -o out/ --jobs 4 --skip-existing
  pagemark crawl.warc.gz --chunks 1500 > chunks.jsonl
  pagemark --sitemap https://example.org/docs/ -o out/

exit status: 0 done, 1 an input failed, 2 wrong usage, 130 interrupted"""

_LEFT_OUT = {
    "links": "keep the text of links, without their URLs",
    "images": "leave images out",
    "tables": "keep the content of tables, without their syntax",
    "formatting": "leave out bold, italics and the like",
    "metadata": "leave out the front matter",
}
_INPUT_LIMITS = {
    "max_input_bytes": "refuse a page that is larger, once unpacked",
    "max_elements": "refuse a page with more elements",
    "max_depth": "refuse a page nested more deeply",
}
_OUTPUT_LIMITS = {
    "max_output_bytes": "end the output at the last block that fits",
    "max_links": "keep only the text of later links; 0: of all",
    "max_images": "leave out later images; 0: all",
    "max_table_cells": "write larger tables as plain content; 0: all",
    "max_repeated_items": "keep this many records of a listing",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message} (see --help)")

    def _print_message(self, message: str, file: Any = None) -> None:
        console.write(message.encode())


def build_parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="pagemark",
        usage="pagemark [options] [FILE | FOLDER | URL]...",
        description=_DESCRIPTION,
        epilog=_EXAMPLES,
        # A fixed width saves importing shutil to measure the terminal on every run.
        formatter_class=partial(
            argparse.RawDescriptionHelpFormatter, max_help_position=28, width=88
        ),
        add_help=False,
        allow_abbrev=False,
    )
    groups = {
        "input and output": _input_and_output,
        "choosing content": _choosing,
        "shaping the output": _shaping,
        "chunks for retrieval": _chunks,
        "batches": _batches,
        "finding pages": _finding,
        "fetching": _fetching,
        "limits (0 turns one off, unless it says otherwise)": _limits,
    }
    for title, fill in groups.items():
        fill(parser.add_argument_group(title).add_argument)
    return parser


def _input_and_output(add: Any) -> None:
    add(
        "inputs",
        nargs="*",
        metavar="INPUT",
        help="page, folder, WARC, URL, or - for standard input",
    )
    add("-o", "--output", metavar="PATH", help="a file for one page, a folder for a batch")
    add(
        "-f",
        "--format",
        choices=list(pagemark.FORMATS),
        metavar="FORMAT",
        help=f"{', '.join(pagemark.FORMATS)} (default: markdown)",
    )
    add("--fields", type=_words, metavar="LIST", help="limit JSON to these, such as url,markdown")
    add("--url", help="where a local page or folder came from, to resolve its links")
    add("--encoding", metavar="LABEL", help="overrule the charset that a page declares")
    add("--default-encoding", metavar="LABEL", help="the charset of pages that declare none")
    add("--explain", action="store_true", help="print each block's score, fate and reasons")
    add("--diagnostics", action="store_true", help="put the same in --format json")
    add("-q", "--quiet", action="store_true", help="print errors only on standard error")
    add("-h", "--help", action="help", help="show this help")
    add(
        "--version",
        action="version",
        version=f"pagemark {pagemark.__version__}",
        help="show the version",
    )


def _choosing(add: Any) -> None:
    types = [str(page_type) for page_type in pagemark.PageType]
    add("--all", action="store_true", help="convert the whole page")
    add("--drop-navigation", action="store_true", help="with --all: leave out menus")
    add("--include-comments", action="store_true", help="add readers' comments")
    add("--favor-precision", action="store_true", help="when in doubt, leave a block out")
    add("--favor-recall", action="store_true", help="when in doubt, keep it")
    add("--page-type", choices=types, metavar="TYPE", help=", ".join(types))
    add("--select", action="append", metavar="CSS", help="read only these elements (repeatable)")
    add("--exclude", action="append", metavar="CSS", help="leave these out (repeatable)")
    add(
        "--drop-pattern",
        action="append",
        dest="drop_patterns",
        metavar="REGEX",
        help="leave out lines that match (repeatable)",
    )
    add("--target-language", metavar="CODE", help="turn down pages in other languages")
    add("--require-metadata", action="store_true", help="turn down pages with no title or date")
    add(
        "--require-fields",
        type=_words,
        dest="require_metadata",
        metavar="LIST",
        help="the same for other fields, such as title,author",
    )
    add("--max-date", metavar="YYYY-MM-DD", help="ignore later dates in the metadata")


def _shaping(add: Any) -> None:
    for name, effect in _LEFT_OUT.items():
        add(f"--no-{name}", action="store_false", dest=f"include_{name}", help=effect)
    add(
        "--link-style",
        choices=pagemark.LINK_STYLES,
        metavar="STYLE",
        help=f"{', '.join(pagemark.LINK_STYLES)} (default: inline)",
    )
    add("--strip-tracking", action="store_true", help="take utm_*, fbclid and gclid off URLs")
    add("--allow-mailto", action="store_true", help="keep mailto: links")
    add(
        "--schemes",
        type=_words,
        metavar="LIST",
        help="the URL schemes of links to keep (default: http,https)",
    )
    add(
        "--max-url-length",
        type=int,
        dest="max_length",
        metavar="N",
        help=f"drop longer URLs (default: {pagemark.URLPolicy().max_length})",
    )
    add("--inline-images", action="store_true", help="put data: images in --format json")
    add("--normalize-unicode", action="store_true", help="apply NFKC, except in code")
    add("--fix-mojibake", action="store_true", help="undo UTF-8 that was read as cp1252")


def _chunks(add: Any) -> None:
    characters = partial(add, metavar="CHARS")
    characters(
        "--chunks", type=_count, help="write JSON Lines: a chunk of at most this size a line"
    )
    characters("--overlap", type=int, default=0, help="repeat this much of the chunk before")
    characters("--min-size", type=int, default=0, help="merge smaller chunks with their neighbours")


def _batches(add: Any) -> None:
    add("-j", "--jobs", type=_count, metavar="N", help="pages at a time (default: one per CPU)")
    add("--skip-existing", action="store_true", help="resume: keep outputs that are there")
    add("--overwrite", action="store_true", help="also replace edited and unrelated files")
    add("--dedupe", action="store_true", help="skip near duplicates, and say which")
    add(
        "--local-links",
        action="store_true",
        help="in a crawl or an archive too, lead links to the outputs",
    )


def _finding(add: Any) -> None:
    sources = partial(add, action="append", default=[])
    sources("--urls", metavar="FILE", help="fetch the URLs in a file, one per line")
    sources(
        "--feed", metavar="SOURCE", help="fetch a feed's pages: its URL or file, or a home page"
    )
    sources("--sitemap", metavar="SOURCE", help="the same for a sitemap")
    sources("--crawl", metavar="URL", help="follow links on the same site, under the URL's path")
    add(
        "--max-pages",
        type=_count,
        metavar="N",
        help=f"stop each of those at N pages (default: {CRAWL_PAGES} for a crawl)",
    )
    add("--list", action="store_true", help="print the URLs, sorted, instead of converting")


def _fetching(add: Any) -> None:
    seconds = partial(add, type=_seconds, metavar="SECONDS")
    add("--allow-private", action="store_true", help="allow intranet and loopback addresses")
    add("--proxy", type=_proxy, metavar="URL", help="fetch through this HTTP proxy")
    seconds("--timeout", default=30, help="for one page with its redirects (default: 30)")
    seconds("--delay", default=1, help="between requests to a host (default: 1)")
    seconds(
        "--max-wait",
        help=f"longest pause a server may ask for (default: {BATCH_WAIT}; for one URL, --timeout)",
    )
    add(
        "--user-agent",
        default=f"pagemark/{pagemark.__version__}",
        metavar="NAME",
        help="sent to servers and looked up in robots.txt",
    )


def _limits(add: Any) -> None:
    defaults = pagemark.Options()
    for name, effect in {**_INPUT_LIMITS, **_OUTPUT_LIMITS}.items():
        note = "; off with --all" if name in _OUTPUT_LIMITS else ""
        add(
            "--" + name.replace("_", "-"),
            type=int,
            metavar="N",
            help=f"{effect} (default: {getattr(defaults, name)}{note})",
        )


def _words(text: str) -> tuple[str, ...]:
    return tuple(text.replace(",", " ").split())


def _proxy(text: str) -> object:
    from .proxy import parse_proxy  # slow to import, and seldom needed

    return parse_proxy(text)


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def _seconds(text: str) -> float:
    whole, _, fraction = text.partition(".")
    if not (whole + fraction).isdecimal() or len(whole) > 6:
        raise argparse.ArgumentTypeError(f"{text!r} is not a number of seconds from 0 to 999999")
    return float(text)
