"""One page through the library, from its bytes to its document."""

from __future__ import annotations

from argparse import Namespace
from typing import NamedTuple

import pagemark

from .errors import CommandError, Skipped, describe, with_flags
from .files import read_file
from .limits import page_limit

# A page that is turned down for one of these reasons was read well, and nothing wanted is lost.
_UNWANTED = ("target_language", "require_metadata", "redirect", "not_found")


class Page(NamedTuple):
    body: bytes
    url: str | None
    charset: str | None = None  # from the response's Content-Type
    warnings: tuple[str, ...] = ()  # about how it was obtained


def read_page(path: str, url: str | None, arguments: Namespace) -> Page:
    return Page(read_file(path, page_limit(arguments.options.max_input_bytes)), url)


def convert_page(page: Page, arguments: Namespace) -> pagemark.Document:
    convert = pagemark.convert if arguments.all else pagemark.extract
    try:
        return convert(page.body, page.url, options_for(page, arguments))
    except pagemark.NoContentError as error:
        kind = Skipped if error.reason in _UNWANTED else CommandError
        raise kind(describe(error), error.reason, error.target) from None


def warnings_of(document: pagemark.Document) -> list[str]:
    return [with_flags(warning.message) for warning in document.warnings]


def options_for(page: Page, arguments: Namespace) -> pagemark.Options:
    """Add the response's charset, unless --encoding overrules it or browsers would ignore it."""
    options: pagemark.Options = arguments.options
    if not options.encoding and (charset := known_charset(page)):
        return options.replace(encoding=charset)
    return options


def known_charset(page: Page) -> str | None:
    return page.charset if page.charset and is_encoding(page.charset) else None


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
