# Pagemark. MIT licence.
"""What a caller may ask for, and the errors and warnings that answer."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Sequence
from datetime import date
from enum import Enum

TYPE_CHECKING = False
if TYPE_CHECKING or (__spec__ and __spec__.parent):
    from ._light import Any, Frozen, NamedTuple, dataclass
    from ._tree import Node, parse_selector
    from ._urls import URLPolicy
else:
    from _light import Any, Frozen, NamedTuple, dataclass
    from _tree import Node, parse_selector
    from _urls import URLPolicy

if TYPE_CHECKING:
    from logging import Logger

LINK_STYLES = ("inline", "reference", "citation")
METADATA_FIELDS = """title h1 description author site_name language canonical_url published_time
    modified_time""".split()
OUTPUT_LIMITS = "max_output_bytes max_links max_images max_table_cells max_repeated_items".split()


class PagemarkError(Exception):
    """The base of every error that a page can cause."""


class LimitError(PagemarkError):
    """The page is larger or deeper than a limit allows."""

    def __init__(self, resource: str, count: int, max: int) -> None:
        super().__init__(resource, count, max)
        self.resource, self.count, self.max = resource, count, max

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
class Options(Frozen):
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
    max_output_bytes: int = 2 * 1024 * 1024
    max_links: int = 1_000
    max_images: int = 100
    max_table_cells: int = 10_000
    max_repeated_items: int = 200

    if not TYPE_CHECKING:

        def __init__(self, **values: Any) -> None:
            for name in sorted(values):
                value = _checked(name, values[name])
                # `convert` must know which limits were set, even to their defaults.
                if value != getattr(Options, name) or name in OUTPUT_LIMITS:
                    vars(self)[name] = value
            if self.favor_precision and self.favor_recall:
                raise ValueError("favor_precision and favor_recall contradict each other")

    def __repr__(self) -> str:
        return f"Options({', '.join(f'{name}={value!r}' for name, value in vars(self).items())})"

    def replace(self, **changes: Any) -> Options:
        """Return a copy with some fields changed."""
        return Options(**{**vars(self), **changes})


def _checked(name: str, value: Any) -> object:
    """Give an option's value its one immutable form, or name the option in an error."""
    if name not in Options.__annotations__:
        raise TypeError(f"unknown option: {name}")
    if value is getattr(Options, name):
        return value
    try:
        if name in _CHECKS:
            return _CHECKS[name](value)
        if name.startswith("max_"):
            return _expect(value, type(value) is int, "an integer")
        return bool(_expect(value, value in (True, False), "True or False"))
    except (TypeError, ValueError, re.error) as error:
        kind = TypeError if isinstance(error, TypeError) else ValueError
        raise kind(f"invalid {name}: {error}") from None


def _expect(value: Any, holds: object, kind: str) -> Any:
    if not holds:
        raise TypeError(f"expected {kind}, not {value!r}")
    return value


def _string(value: Any) -> Any:
    return _expect(value, isinstance(value, str), "a string")


def one_of(choices: Collection[str], value: Any) -> Any:
    if _string(value) not in choices:
        raise ValueError(f"{value!r} is not one of {', '.join(choices)}")
    return value


def _several(value: Any) -> tuple[Any, ...]:
    return (value,) if isinstance(value, (str, re.Pattern)) else tuple(value or ())


def _selectors(value: Any) -> Any:
    return tuple(filter(parse_selector, map(_string, _several(value))))


def _pattern(value: Any) -> Any:
    _string(getattr(value, "pattern", value))
    return re.compile(value)


def _language(value: Any) -> Any:
    code = re.fullmatch(r"[a-zA-Z]{2,3}(?:[-_][a-zA-Z0-9]+)*", value)
    return _expect(value, code, "a code such as 'en' or 'pt-BR'")


def _required(value: Any) -> Any:
    names = ("title", "published_time") if value is True else _several(value)
    return tuple(one_of(METADATA_FIELDS, name) for name in names)


def _policy(value: Any) -> Any:
    _expect(value, isinstance(value, URLPolicy), "a URLPolicy")
    return value._replace(schemes=tuple(map(str.lower, _several(value.schemes))))


# The options that are neither flags nor limits.
_CHECKS: dict[str, Callable[[Any], object]] = {
    "page_type": lambda value: PageType(one_of(list(PageType), value)),
    "select": _selectors,
    "exclude": _selectors,
    "drop_patterns": lambda value: tuple(map(_pattern, _several(value))),
    "link_style": lambda value: one_of(LINK_STYLES, value),
    "visitor": lambda value: _expect(value, callable(value), "a function"),
    "target_language": _language,
    "require_metadata": _required,
    "max_date": lambda value: date.fromisoformat(str(value)[:10]),
    "url_policy": _policy,
    "encoding": _string,
    "logger": lambda value: _expect(value, hasattr(value, "warning"), "a logging.Logger"),
}
