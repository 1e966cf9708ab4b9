# Pagemark. MIT licence: see pagemark.py.
"""What a caller may ask for, and the errors and warnings that answer."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, fields, replace
from datetime import date
from enum import Enum
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING or (__spec__ and __spec__.parent):
    from ._tree import Node, parse_selector
    from ._urls import URLPolicy
else:
    from _tree import Node, parse_selector
    from _urls import URLPolicy

if TYPE_CHECKING:
    from logging import Logger

LINK_STYLES = ("inline", "reference", "citation")
METADATA_FIELDS = (
    "title",
    "h1",
    "description",
    "author",
    "site_name",
    "language",
    "canonical_url",
    "published_time",
    "modified_time",
)
# What `extract` allows where the caller sets no limit. `convert` then has none.
LIMITS = MappingProxyType(
    {
        "max_output_bytes": 2 * 1024 * 1024,
        "max_links": 1_000,
        "max_images": 100,
        "max_table_cells": 10_000,
        "max_repeated_items": 200,
    }
)


class PagemarkError(Exception):
    """The base of every error that a page can cause."""


class LimitError(PagemarkError):
    """The page is larger or deeper than a limit allows."""

    def __init__(self, resource: str, count: int, max: int) -> None:
        super().__init__(resource, count, max)
        self.resource = resource
        self.count = count
        self.max = max

    def __str__(self) -> str:
        option = f"max_{self.resource}"
        return f"the page exceeds {option} ({self.count} > {self.max}); raise {option} to read it"


class NoContentError(PagemarkError):
    """The page has no useful content, or not the kind that was asked for."""


class InvalidURLError(PagemarkError):
    """The page's URL is not an absolute HTTP or HTTPS URL."""


class PageWarning(NamedTuple):
    """Something was lost or changed, though a result could still be given."""

    code: str
    message: str


class PageType(str, Enum):
    """What a page is for. Members equal their lower-case names."""

    ARTICLE = "article"
    DOCUMENTATION = "documentation"
    DISCUSSION = "discussion"
    PRODUCT = "product"
    LISTING = "listing"
    COLLECTION = "collection"
    SERVICE = "service"
    GENERIC = "generic"

    def __str__(self) -> str:
        return str(self.value)


@dataclass(frozen=True)
class Options:
    """How to read a page. Every field is also a keyword of `extract` and `convert`."""

    include_links: bool = True
    include_images: bool = True
    include_tables: bool = True
    include_formatting: bool = True
    include_metadata: bool = True
    include_comments: bool = False

    page_type: PageType | str | None = None
    favor_precision: bool = False
    favor_recall: bool = False
    select: str | Sequence[str] = ()
    exclude: str | Sequence[str] = ()
    drop_patterns: str | Sequence[str | re.Pattern[str]] = ()
    drop_navigation: bool = False

    link_style: str = "inline"
    visitor: Callable[[Node], str | None] | None = None
    inline_images: bool = False
    normalize_unicode: bool = False
    fix_mojibake: bool = False

    target_language: str | None = None
    require_metadata: bool | str | Sequence[str] = ()
    max_date: date | str | None = None

    url_policy: URLPolicy = URLPolicy()
    encoding: str | None = None
    diagnostics: bool = False
    logger: Logger | None = None

    max_input_bytes: int = 10 * 1024 * 1024
    max_elements: int = 200_000
    max_depth: int = 256
    # None means "not set": see LIMITS.
    max_output_bytes: int | None = None
    max_links: int | None = None
    max_images: int | None = None
    max_table_cells: int | None = None
    max_repeated_items: int | None = None

    def __post_init__(self) -> None:
        for field in fields(self):
            value = getattr(self, field.name)
            if value is field.default:
                continue
            usual = _limit if field.name.startswith("max_") else _flag
            normalize: Callable[[Any], object] = _NORMALIZERS.get(field.name, usual)
            try:
                object.__setattr__(self, field.name, normalize(value))
            except TypeError as error:
                raise TypeError(f"invalid {field.name}: {error}") from None
            except (ValueError, re.error) as error:
                raise ValueError(f"invalid {field.name}: {error}") from None
        if self.favor_precision and self.favor_recall:
            raise ValueError("favor_precision and favor_recall contradict each other")

    def replace(self, **changes: Any) -> Options:
        """Return a copy with some fields changed."""
        if unknown := sorted(changes.keys() - vars(self).keys()):
            raise TypeError(f"unknown option: {', '.join(unknown)}")
        return replace(self, **changes)


def _expect(value: Any, holds: bool, kind: str) -> Any:
    if not holds:
        raise TypeError(f"expected {kind}, not {value!r}")
    return value


def _flag(value: Any) -> Any:
    return bool(_expect(value, value in (True, False), "True or False"))


def _limit(value: Any) -> Any:
    return _expect(value, type(value) is int, "an integer")


def _string(value: Any) -> Any:
    return _expect(value, isinstance(value, str), "a string")


def one_of(choices: Collection[str], value: Any) -> Any:
    if _string(value) not in choices:
        raise ValueError(f"{value!r} is not one of {', '.join(choices)}")
    return value


def _several(value: Any) -> tuple[Any, ...]:
    return (value,) if isinstance(value, (str, re.Pattern)) else tuple(value or ())


def _selector(value: Any) -> Any:
    parse_selector(_string(value))
    return value


def _pattern(value: Any) -> Any:
    return re.compile(value if isinstance(getattr(value, "pattern", 0), str) else _string(value))


def _language(value: Any) -> Any:
    if not re.fullmatch(r"[a-zA-Z]{2,3}(?:[-_][a-zA-Z0-9]+)*", _string(value)):
        raise ValueError(f"{value!r} is not a language code such as 'en' or 'pt-BR'")
    return value


def required_fields(value: Any) -> tuple[str, ...]:
    names = ("title", "published_time") if value is True else _several(value)
    return tuple(one_of(METADATA_FIELDS, name) for name in names)


# Each checks a field and gives it one immutable form. The other fields are flags and limits.
_NORMALIZERS: dict[str, Callable[[Any], object]] = {
    "page_type": lambda value: PageType(one_of(list(PageType), value)),
    "select": lambda value: tuple(map(_selector, _several(value))),
    "exclude": lambda value: tuple(map(_selector, _several(value))),
    "drop_patterns": lambda value: tuple(map(_pattern, _several(value))),
    "link_style": lambda value: one_of(LINK_STYLES, value),
    "visitor": lambda value: _expect(value, callable(value), "a function"),
    "target_language": _language,
    "require_metadata": required_fields,
    "max_date": lambda value: date.fromisoformat(str(value)[:10]),
    "url_policy": lambda value: _expect(value, isinstance(value, URLPolicy), "a URLPolicy"),
    "encoding": _string,
    "logger": lambda value: _expect(value, hasattr(value, "warning"), "a logging.Logger"),
}
