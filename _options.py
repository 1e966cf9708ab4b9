# Pagemark. MIT licence: see pagemark.py.
"""What a caller may ask for, and the errors and warnings that answer."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, fields, replace
from datetime import date
from enum import Enum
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
    require_metadata: bool = False
    max_date: date | str | None = None

    url_policy: URLPolicy = URLPolicy()
    encoding: str | None = None
    diagnostics: bool = False
    logger: Logger | None = None

    max_input_bytes: int = 10 * 1024 * 1024
    max_elements: int = 200_000
    max_depth: int = 256
    # None means "not set": `extract` then applies its defaults, and `convert` no limit.
    max_output_bytes: int | None = None
    max_links: int | None = None
    max_images: int | None = None
    max_table_cells: int | None = None
    max_repeated_items: int | None = None

    def __post_init__(self) -> None:
        for name, normalize in _NORMALIZERS.items():
            value = getattr(self, name)
            if value is not None:
                try:
                    object.__setattr__(self, name, normalize(value))
                except (ValueError, TypeError, re.error) as error:
                    raise ValueError(f"invalid {name}: {error}") from None
        if self.favor_precision and self.favor_recall:
            raise ValueError("favor_precision and favor_recall contradict each other")

    def replace(self, **changes: Any) -> Options:
        """Return a copy with some fields changed."""
        unknown = sorted(changes.keys() - {field.name for field in fields(self)})
        if unknown:
            raise TypeError(f"unknown option: {', '.join(unknown)}")
        return replace(self, **changes)


def _several(value: Any) -> tuple[Any, ...]:
    return (value,) if isinstance(value, (str, re.Pattern)) else tuple(value)


def _selectors(value: str | Sequence[str]) -> tuple[str, ...]:
    selectors = _several(value)
    for selector in selectors:
        parse_selector(selector)
    return selectors


def _link_style(value: str) -> str:
    if value not in LINK_STYLES:
        raise ValueError(f"{value!r} is not one of {', '.join(LINK_STYLES)}")
    return value


# Each checks a field and gives it one immutable form.
_NORMALIZERS: dict[str, Callable[[Any], object]] = {
    "page_type": PageType,
    "select": _selectors,
    "exclude": _selectors,
    "drop_patterns": lambda value: tuple(map(re.compile, _several(value))),
    "link_style": _link_style,
    "max_date": lambda value: date.fromisoformat(str(value)[:10]),
}
