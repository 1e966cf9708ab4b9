"""From the command line to checked arguments and the library's options."""

from __future__ import annotations

import os
import re
import sys
from argparse import Namespace
from collections.abc import Sequence
from typing import Any

import pagemark

from . import console
from .errors import UsageError, with_flags
from .files import STDIN
from .flags import BATCH_WAIT, build_parser
from .page import is_encoding, is_page_url

# Several of these in a row are not a well-formed file.
_ONE_PAGE_FORMATS = ("xml", "tei")
_SUFFIXES = (*pagemark.FORMATS.values(), ".jsonl")


def parse_arguments(argv: Sequence[str] | None) -> Namespace:
    """Return the flags' values, with `options` for the library and `is_batch` added."""
    arguments = _parse(list(sys.argv[1:] if argv is None else argv))
    if not arguments.inputs and not list_sources(arguments):
        if console.is_terminal(sys.stdin):
            raise UsageError("give a file, a folder or a URL, or pipe a page in (see --help)")
        arguments.inputs = [STDIN]
    if arguments.output == STDIN:
        arguments.output = None
    arguments.is_batch = _is_batch(arguments)
    for is_wrong, message in _mistakes(arguments):
        if is_wrong:
            raise UsageError(message)
    arguments.format = arguments.format or ("text" if arguments.explain else "markdown")
    if arguments.max_wait is None:
        arguments.max_wait = BATCH_WAIT if arguments.is_batch else arguments.timeout
    arguments.diagnostics |= arguments.explain
    arguments.options = _options(arguments)
    return arguments


def is_url(source: str) -> bool:
    """Any scheme counts, so that `ftp://` is refused as a URL and not missed as a file."""
    return re.match(r"\s*[a-zA-Z][a-zA-Z0-9+.-]+://", source) is not None


def list_sources(arguments: Namespace) -> list[str]:
    """The files and URLs that name pages, rather than being pages."""
    return [*arguments.urls, *arguments.feed, *arguments.sitemap, *arguments.crawl]


def _parse(argv: list[str]) -> Namespace:
    # Flags may stand between inputs. Before Python 3.13, argparse forgets "--" when they do.
    end = argv.index("--") if "--" in argv else len(argv)
    arguments = build_parser().parse_intermixed_args(argv[:end])
    arguments.inputs += argv[end + 1 :]
    return arguments


def _is_batch(arguments: Namespace) -> bool:
    if list_sources(arguments) or arguments.list or len(arguments.inputs) > 1:
        return True
    source, output = arguments.inputs[0], arguments.output or ""
    names_folder = output.endswith(("/", os.sep)) or os.path.isdir(output)
    return names_folder or (source != STDIN and os.path.isdir(source))


def _mistakes(arguments: Namespace) -> list[tuple[object, str]]:
    inputs, output, lists = arguments.inputs, arguments.output, list_sources(arguments)
    converts_many = arguments.is_batch and not arguments.list
    has_many_pages = len(inputs) > 1 or any(map(os.path.isdir, inputs))
    return [
        ("" in (*inputs, *lists, output), "an empty name is not a file"),
        (arguments.explain and arguments.all, "--all makes no choices for --explain to show"),
        (arguments.explain and arguments.format, "--explain has a format of its own"),
        (
            arguments.all and (arguments.target_language or arguments.require_metadata),
            "--all turns no page down: --target-language and --require-* need extraction",
        ),
        (
            arguments.url is not None and not is_page_url(arguments.url),
            "--url must start with http:// or https:// and a host",
        ),
        (arguments.drop_navigation and not arguments.all, "--drop-navigation needs --all"),
        (arguments.diagnostics and arguments.format != "json", "--diagnostics needs --format json"),
        (
            arguments.inline_images and arguments.format != "json",
            "--inline-images needs --format json",
        ),
        (arguments.skip_existing and not output, "--skip-existing needs -o"),
        (arguments.skip_existing and arguments.overwrite, "--skip-existing rules out --overwrite"),
        (
            converts_many and output and output.endswith(_SUFFIXES) and not os.path.isdir(output),
            f"a batch needs a folder for -o; for a single file, use > {output}",
        ),
        (
            arguments.max_pages and not lists,
            "--max-pages needs --urls, --feed, --sitemap or --crawl",
        ),
        (
            arguments.list and (inputs or not lists),
            "--list takes its URLs from --urls, --feed, --sitemap or --crawl only",
        ),
        (
            arguments.url and (has_many_pages or any(map(is_url, inputs + lists))),
            "--url gives the address of one local file",
        ),
        ((inputs + lists).count(STDIN) > 1, "standard input can be read only once"),
        (
            converts_many and STDIN in inputs,
            "a page on standard input cannot be part of a batch, nor go to a folder",
        ),
        (
            converts_many and not output and arguments.format in _ONE_PAGE_FORMATS,
            f"--format {arguments.format} holds one page per file: give -o FOLDER",
        ),
        (not arguments.timeout, "--timeout must be above 0"),
        (
            not (arguments.user_agent.isascii() and arguments.user_agent.isprintable()),
            "--user-agent must be printable ASCII",
        ),
        (
            arguments.encoding and not is_encoding(arguments.encoding),
            f"--encoding: {arguments.encoding!r} is not an encoding of the web",
        ),
    ]


def _options(arguments: Namespace) -> pagemark.Options:
    try:
        policy = pagemark.URLPolicy(**_given(arguments, pagemark.URLPolicy))
        return pagemark.Options(url_policy=policy, **_given(arguments, pagemark.Options))
    except (ValueError, TypeError) as error:
        raise UsageError(with_flags(str(error))) from None


def _given(arguments: Namespace, settings: type) -> dict[str, Any]:
    values = {name: getattr(arguments, name, None) for name in settings.__annotations__}
    return {name: value for name, value in values.items() if value is not None}
