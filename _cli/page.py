"""One page through the library, from its bytes to the bytes of its output."""

from __future__ import annotations

from argparse import Namespace
from typing import NamedTuple

import pagemark

from .errors import Skipped, describe, with_flags
from .files import page_limit, read_file

# A page that one of these options turns down was read well; it is just not wanted.
_FILTERS = ("target_language", "require_metadata")


class Page(NamedTuple):
    body: bytes
    url: str | None
    charset: str | None = None  # from the response's Content-Type


class Result(NamedTuple):
    content: bytes
    warnings: tuple[str, ...]
    fingerprint: int | None  # with --dedupe, if the page has words to compare


def read_page(path: str, arguments: Namespace) -> Page:
    return Page(read_file(path, page_limit(arguments.options.max_input_bytes)), arguments.url)


def convert_page(page: Page, arguments: Namespace) -> Result:
    convert = pagemark.convert if arguments.all else pagemark.extract
    try:
        document = convert(page.body, page.url, options_for(page, arguments))
    except pagemark.NoContentError as error:
        if str(error).startswith(_FILTERS):
            raise Skipped(describe(error)) from None
        raise
    if arguments.explain:
        from .explain import explain

        text = explain(document)
    else:
        text = document.render(arguments.format)
    return Result(
        f"{text}\n".encode() if text else b"",
        tuple(with_flags(warning.message) for warning in document.warnings),
        (document.fingerprint or None) if arguments.dedupe else None,
    )


def options_for(page: Page, arguments: Namespace) -> pagemark.Options:
    """Add the response's charset, unless --encoding overrules it or browsers would ignore it."""
    options: pagemark.Options = arguments.options
    if page.charset and not options.encoding and is_encoding(page.charset):
        return options.replace(encoding=page.charset)
    return options


def is_encoding(label: str) -> bool:
    try:
        pagemark.parse(b"", encoding=label)
    except ValueError:
        return False
    return True


def is_page_url(url: str) -> bool:
    try:
        pagemark.convert("", url)
    except pagemark.InvalidURLError:
        return False
    return True
