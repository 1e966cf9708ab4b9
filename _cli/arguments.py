"""From the command line to checked arguments and the library's options."""

from __future__ import annotations

import os
import re
import sys
from argparse import Namespace
from collections.abc import Sequence
from typing import Any

import pagemark

from . import console, kinds
from .content import field_names
from .errors import UsageError, with_flags
from .files import STDIN
from .flags import BATCH_WAIT, build_parser
from .page import is_encoding, is_page_url

# Several of these in a row are not a well-formed file.
_ONE_PAGE_FORMATS = ("xml", "tei")
_LINKLESS_FORMATS = ("text", "csv")
_CHUNKS_SUFFIX = ".jsonl"
_SUFFIXES = (*pagemark.FORMATS.values(), _CHUNKS_SUFFIX)

Mistakes = list[tuple[object, str]]  # whether each was made, and its message


def parse_arguments(argv: Sequence[str] | None) -> Namespace:
    """Return the flags' values, and these besides:

    - `options`, for the library;
    - `folders`, those among the inputs;
    - `is_batch`;
    - `suffix`, of the outputs' names;
    - `links_outputs`, whether links between local pages are to lead to their outputs;
    - `scratch`, the temporary folder of a batch that has one.
    """
    arguments = _parse(list(sys.argv[1:] if argv is None else argv))
    if not arguments.inputs and not list_sources(arguments):
        if console.is_terminal(sys.stdin):
            raise UsageError("give a file, a folder or a URL, or pipe a page in (see --help)")
        arguments.inputs = [STDIN]
    if arguments.output == STDIN:
        arguments.output = None
    arguments.inputs = [path for source in arguments.inputs for path in _expanded(source)]
    arguments.folders = [path for path in arguments.inputs if path != STDIN and os.path.isdir(path)]
    if (arguments.chunks or arguments.fields) and not arguments.explain:
        arguments.format = arguments.format or "json"
    arguments.is_batch = _is_batch(arguments)
    _refuse([*_conflicts(arguments), *_bad_values(arguments)])
    _check_records(arguments)
    arguments.diagnostics |= arguments.explain
    arguments.options = _options(arguments)
    # Only now, since looking at standard input waits for it.
    has_archive = len(arguments.inputs) == 1 and kinds.is_archive(arguments.inputs[0])
    arguments.is_batch |= has_archive
    _refuse(_misplaced_inputs(arguments, has_archive))
    _fill_in(arguments)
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


def _expanded(source: str) -> list[str]:
    """Expand wildcards, which the shells of Windows leave to the program."""
    if not re.search(r"[*?]", source) or is_url(source) or os.path.lexists(source):
        return [source]
    from glob import glob

    return sorted(glob(source.replace("[", "[[]"), recursive=True)) or [source]


def _fill_in(arguments: Namespace) -> None:
    arguments.format = arguments.format or ("text" if arguments.explain else "markdown")
    arguments.suffix = _CHUNKS_SUFFIX if arguments.chunks else pagemark.FORMATS[arguments.format]
    # A chunk cites its page, and so keeps the page's links.
    has_links = not arguments.chunks and arguments.format not in _LINKLESS_FORMATS
    arguments.links_outputs = has_links and bool(arguments.output)
    arguments.scratch = ""
    if arguments.max_wait is None:
        arguments.max_wait = BATCH_WAIT if arguments.is_batch else arguments.timeout


def _is_batch(arguments: Namespace) -> bool:
    if list_sources(arguments) or arguments.list or len(arguments.inputs) > 1:
        return True
    output = arguments.output or ""
    names_folder = output.endswith(("/", os.sep)) or os.path.isdir(output)
    return names_folder or bool(arguments.folders)


def _refuse(mistakes: Mistakes) -> None:
    for is_wrong, message in mistakes:
        if is_wrong:
            raise UsageError(message)


def _conflicts(arguments: Namespace) -> Mistakes:
    """Flags that need another, or rule it out."""
    is_json, lists = arguments.format == "json", list_sources(arguments)
    has_no_links = arguments.chunks or arguments.explain or arguments.format in _LINKLESS_FORMATS
    return [
        (arguments.explain and arguments.all, "--all makes no choices for --explain to show"),
        (
            arguments.explain and (arguments.format or arguments.chunks or arguments.fields),
            "--explain has a format of its own",
        ),
        (
            arguments.all and (arguments.target_language or arguments.require_metadata),
            "--all turns no page down: --target-language and --require-* need extraction",
        ),
        (arguments.drop_navigation and not arguments.all, "--drop-navigation needs --all"),
        (arguments.diagnostics and not is_json, "--diagnostics needs --format json"),
        (arguments.inline_images and not is_json, "--inline-images needs --format json"),
        (arguments.fields and not is_json, "--fields needs --format json"),
        (arguments.chunks and not is_json, "--chunks writes JSON Lines, and no other --format"),
        (
            (arguments.overlap or arguments.min_size) and not arguments.chunks,
            "--overlap and --min-size need --chunks",
        ),
        (arguments.skip_existing and not arguments.output, "--skip-existing needs -o"),
        (arguments.skip_existing and arguments.overwrite, "--skip-existing rules out --overwrite"),
        (arguments.local_links and not arguments.output, "--local-links needs -o FOLDER"),
        (arguments.local_links and has_no_links, "--local-links needs whole pages with links"),
        (
            arguments.max_pages and not lists,
            "--max-pages needs --urls, --feed, --sitemap or --crawl",
        ),
        (
            arguments.list and (arguments.inputs or not lists),
            "--list takes its URLs from --urls, --feed, --sitemap or --crawl only",
        ),
    ]


def _bad_values(arguments: Namespace) -> Mistakes:
    names = (*arguments.inputs, *list_sources(arguments), arguments.output)
    labels = {"--encoding": arguments.encoding, "--default-encoding": arguments.default_encoding}
    return [
        ("" in names, "an empty name is not a file"),
        (arguments.fields == (), "--fields needs at least one name"),
        (
            arguments.url is not None and not is_page_url(arguments.url),
            "--url must start with http:// or https:// and a host",
        ),
        (not arguments.timeout, "--timeout must be above 0"),
        (
            not (arguments.user_agent.isascii() and arguments.user_agent.isprintable()),
            "--user-agent must be printable ASCII",
        ),
        *(
            (label and not is_encoding(label), f"{flag}: {label!r} is not an encoding of the web")
            for flag, label in labels.items()
        ),
    ]


def _misplaced_inputs(arguments: Namespace, has_archive: bool) -> Mistakes:
    """Inputs that do not go with each other, or with the output."""
    inputs, output, lists = arguments.inputs, arguments.output, list_sources(arguments)
    converts_many = arguments.is_batch and not arguments.list
    return [
        (
            converts_many and output and output.endswith(_SUFFIXES) and not os.path.isdir(output),
            f"a batch needs a folder for -o; for a single file, use > {output}",
        ),
        (
            arguments.url and (len(inputs) > 1 or has_archive or any(map(is_url, inputs + lists))),
            "--url gives the address of one local file or folder",
        ),
        ((inputs + lists).count(STDIN) > 1, "standard input can be read only once"),
        (
            converts_many and STDIN in inputs and not has_archive,
            "a page on standard input cannot be part of a batch, nor go to a folder",
        ),
        (
            converts_many and not output and arguments.format in _ONE_PAGE_FORMATS,
            f"--format {arguments.format} holds one page per file: give -o FOLDER",
        ),
        (arguments.local_links and not converts_many, "--local-links needs a batch"),
    ]


def _check_records(arguments: Namespace) -> None:
    """Have the library judge the sizes of chunks and the names of fields, before any page."""
    if not (arguments.chunks or arguments.fields):
        return
    try:
        known = field_names(arguments)
    except ValueError as error:
        message = re.sub(r"\b(?:max_chars|overlap|min_size)\b", _chunk_flag, str(error))
        raise UsageError(message) from None
    for name in arguments.fields or ():
        if name not in known:
            raise UsageError(f"--fields: {name!r} is not one of {', '.join(known)}")


def _chunk_flag(parameter: re.Match[str]) -> str:
    return "--chunks" if parameter[0] == "max_chars" else f"--{parameter[0].replace('_', '-')}"


def _options(arguments: Namespace) -> pagemark.Options:
    try:
        policy = pagemark.URLPolicy(**_given(arguments, pagemark.URLPolicy))
        return pagemark.Options(url_policy=policy, **_given(arguments, pagemark.Options))
    except (ValueError, TypeError) as error:
        raise UsageError(with_flags(str(error))) from None


def _given(arguments: Namespace, settings: type) -> dict[str, Any]:
    values = {name: getattr(arguments, name, None) for name in settings.__annotations__}
    return {name: value for name, value in values.items() if value is not None}
