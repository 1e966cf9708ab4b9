"""What a caller may ask for, and the checks on it."""

import inspect
import re
import sys
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from datetime import date
from enum import Enum
from typing import TYPE_CHECKING, Any, Optional, Protocol, TypedDict, TypeVar, Union

from .dom import Node, parse_selector

# Checks. Each returns its value in one immutable form.

Check = Callable[[Any], object]

_SCHEME = r"[a-z][a-z0-9+.-]*"
_LANGUAGE_TAG = r"[a-zA-Z]{2,3}(?:[-_][a-zA-Z0-9]+)*"


def check_fields(record: Any, special: Mapping[str, Check]) -> None:
    """Check a frozen dataclass as it is made, and name the field in any error.

    A field that has no `special` check is a flag or an integer, as its type says.
    """
    for field in fields(record):
        value = getattr(record, field.name)
        if value is field.default:
            continue
        check = special.get(field.name) or (flag if field.type is bool else integer)
        try:
            object.__setattr__(record, field.name, check(value))
        except TypeError as error:
            raise TypeError(f"invalid {field.name}: {error}") from None
        except (ValueError, re.error) as error:
            raise ValueError(f"invalid {field.name}: {error}") from None


def expect(value: Any, holds: bool, kind: str) -> Any:
    if not holds:
        raise TypeError(f"expected {kind}, not {value!r}")
    return value


def flag(value: Any) -> bool:
    return bool(expect(value, value in (True, False), "True or False"))


def integer(value: Any) -> Any:
    return expect(value, isinstance(value, int) and not isinstance(value, bool), "an integer")


def string(value: Any) -> Any:
    return expect(value, isinstance(value, str), "a string")


def one_of(choices: Collection[str], value: Any) -> Any:
    if string(value) not in choices:
        raise ValueError(f"{value!r} is not one of {', '.join(choices)}")
    return value


def several(value: Any) -> tuple[Any, ...]:
    """Accept one value, any number of them, or None."""
    if isinstance(value, (str, re.Pattern)):
        return (value,)
    return tuple(value or ())


def schemes(value: Any) -> tuple[str, ...]:
    names = tuple(string(scheme).lower() for scheme in several(value))
    for name in names:
        expect(name, bool(re.fullmatch(_SCHEME, name)), "a scheme such as 'https'")
    return names


def patterns(value: Any) -> tuple[re.Pattern[str], ...]:
    given = several(value)
    for pattern in given:
        string(getattr(pattern, "pattern", pattern))  # a pattern for bytes would fail later
    return tuple(map(re.compile, given))


def language_tag(value: Any) -> Any:
    is_tag = bool(re.fullmatch(_LANGUAGE_TAG, string(value)))
    return expect(value, is_tag, "a code such as 'en' or 'pt-BR'")


def day(value: Any) -> date:
    """Accept a date, a datetime, or either in ISO 8601."""
    return date.fromisoformat(str(value)[: len("YYYY-MM-DD")])


def fingerprint(value: Union[int, str]) -> int:
    if not isinstance(value, str):
        return value
    if not re.fullmatch("[0-9a-fA-F]{16}", value):
        raise ValueError(f"a fingerprint is an integer or 16 hexadecimal digits, not {value!r}")
    return int(value, 16)


# Options

if TYPE_CHECKING:
    from typing_extensions import Unpack  # type checkers bring this with them

LINK_STYLES = ("inline", "reference", "citation")
# The fields of metadata. `require_metadata` may name any of these.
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
URL_FIELDS = ("image", "license", "next_url")
LIST_FIELDS = ("tags", "categories", "breadcrumbs")

# It returns Markdown for an element, or a function of its children's Markdown, or None to go on.
Visitor = Callable[[Node], Union[str, Callable[[str], str], None]]
_Function = TypeVar("_Function", bound=Callable[..., Any])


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


class Logger(Protocol):
    """What Pagemark uses of a `logging.Logger`. That module is slow to import."""

    def debug(self, msg: str, /, *args: object) -> None: ...

    def warning(self, msg: str, /, *args: object) -> None: ...


@dataclass(frozen=True)
class URLPolicy:
    """Which link and image URLs may reach the output."""

    schemes: Union[str, Collection[str]] = ("http", "https")
    allow_mailto: bool = False
    max_length: int = 4096
    strip_tracking: bool = False

    def __post_init__(self) -> None:
        check_fields(self, {"schemes": schemes})


class _ExtractOnly(int):
    """The default of a limit on output. `convert` applies such a limit only if a caller sets it."""


@dataclass(frozen=True, eq=False, repr=False)
class Options:
    """How to read a page. Every field is also a keyword of `extract` and `convert`."""

    include_links: bool = True
    include_images: bool = True
    include_tables: bool = True
    include_formatting: bool = True
    include_metadata: bool = True
    include_comments: bool = False

    page_type: Union[PageType, str, None] = None
    favor_precision: bool = False
    favor_recall: bool = False
    select: Union[str, Sequence[str]] = ()
    exclude: Union[str, Sequence[str]] = ()
    drop_patterns: Union[str, re.Pattern[str], Sequence[Union[str, re.Pattern[str]]]] = ()
    drop_navigation: bool = False

    link_style: str = "inline"
    visitor: Optional[Visitor] = None
    inline_images: bool = False
    normalize_unicode: bool = False
    fix_mojibake: bool = False

    target_language: Optional[str] = None
    require_metadata: Union[bool, str, Sequence[str]] = ()
    max_date: Union[date, str, None] = None

    url_policy: URLPolicy = URLPolicy()
    encoding: Optional[str] = None
    default_encoding: Optional[str] = None
    diagnostics: bool = False
    logger: Optional[Logger] = None

    max_input_bytes: int = 10 * 1024 * 1024
    max_elements: int = 200_000
    max_depth: int = 256
    max_output_bytes: int = _ExtractOnly(2 * 1024 * 1024)
    max_links: int = _ExtractOnly(1_000)
    max_images: int = _ExtractOnly(100)
    max_table_cells: int = _ExtractOnly(10_000)
    max_repeated_items: int = _ExtractOnly(200)

    def __post_init__(self) -> None:
        check_fields(self, _CHECKS)
        if self.favor_precision and self.favor_recall:
            raise ValueError("favor_precision and favor_recall contradict each other")

    def __repr__(self) -> str:
        return f"Options({', '.join(f'{name}={value!r}' for name, value in self._changes())})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Options) and self._changes() == other._changes()

    def __hash__(self) -> int:
        return hash(self._changes())

    def replace(self, **changes: "Unpack[OptionKeywords]") -> "Options":
        """Return a copy with some fields changed."""
        return merge(self, changes)

    def _changes(self) -> tuple[tuple[str, object], ...]:
        """Return the fields whose effect is not their default's, in the order of their names."""
        changes = []
        for name, value in sorted(vars(self).items()):
            default = getattr(Options, name)
            if value != default or type(value) is not type(default):
                changes.append((name, value))
        return tuple(changes)


class OptionKeywords(TypedDict, total=False):
    """The fields of `Options` again, in the one form that type checkers accept for keywords."""

    include_links: bool
    include_images: bool
    include_tables: bool
    include_formatting: bool
    include_metadata: bool
    include_comments: bool
    page_type: Union[PageType, str, None]
    favor_precision: bool
    favor_recall: bool
    select: Union[str, Sequence[str]]
    exclude: Union[str, Sequence[str]]
    drop_patterns: Union[str, re.Pattern[str], Sequence[Union[str, re.Pattern[str]]]]
    drop_navigation: bool
    link_style: str
    visitor: Optional[Visitor]
    inline_images: bool
    normalize_unicode: bool
    fix_mojibake: bool
    target_language: Optional[str]
    require_metadata: Union[bool, str, Sequence[str]]
    max_date: Union[date, str, None]
    url_policy: URLPolicy
    encoding: Optional[str]
    default_encoding: Optional[str]
    diagnostics: bool
    logger: Optional[Logger]
    max_input_bytes: int
    max_elements: int
    max_depth: int
    max_output_bytes: int
    max_links: int
    max_images: int
    max_table_cells: int
    max_repeated_items: int


def merge(options: Optional[Options], overrides: Mapping[str, Any]) -> Options:
    """Return the options of one call, in which keywords win."""
    if options is None:
        options = _DEFAULTS
    elif not isinstance(options, Options):
        raise TypeError(f"options must be an Options, not {type(options).__name__}")
    for name in overrides:
        if name not in OptionKeywords.__annotations__:
            raise TypeError(f"unknown option: {name}")
    return replace(options, **overrides) if overrides else options


def without_default_limits(options: Options) -> Options:
    """Lift each limit on output that the caller did not set."""
    unset = [name for name, value in vars(options).items() if isinstance(value, _ExtractOnly)]
    return merge(options, dict.fromkeys(unset, sys.maxsize))


def shows_options(function: _Function) -> _Function:
    """Spell out a function's `**overrides` for `help`, `inspect` and `get_type_hints`."""
    signature = inspect.signature(function)
    *leading, overrides = signature.parameters.values()
    keywords = [
        inspect.Parameter(
            field.name, inspect.Parameter.KEYWORD_ONLY, default=field.default, annotation=field.type
        )
        for field in fields(Options)
    ]
    vars(function)["__signature__"] = signature.replace(parameters=[*leading, *keywords])
    annotations = dict(function.__annotations__)
    del annotations[overrides.name]
    function.__annotations__ = annotations | {each.name: each.annotation for each in keywords}
    return function


def _selectors(value: Any) -> tuple[str, ...]:
    selectors = several(value)
    for selector in selectors:
        parse_selector(string(selector))
    return selectors


def _required_fields(value: Any) -> tuple[str, ...]:
    if value is True:
        return ("title", "published_time")
    known = (*METADATA_FIELDS, *URL_FIELDS, *LIST_FIELDS)
    return tuple(one_of(known, name) for name in several(value))


# The options that are neither flags nor limits.
_CHECKS: dict[str, Check] = {
    "page_type": lambda value: PageType(one_of(list(PageType), value)),
    "select": _selectors,
    "exclude": _selectors,
    "drop_patterns": patterns,
    "link_style": lambda value: one_of(LINK_STYLES, value),
    "visitor": lambda value: expect(value, callable(value), "a function"),
    "target_language": language_tag,
    "require_metadata": _required_fields,
    "max_date": day,
    "url_policy": lambda value: expect(value, isinstance(value, URLPolicy), "a URLPolicy"),
    "encoding": string,
    "default_encoding": string,
    "logger": lambda value: expect(value, hasattr(value, "warning"), "a logging.Logger"),
}
_DEFAULTS = Options()
shows_options(Options.replace)  # not as a decorator, since it needs the finished class


# A ready list for `drop_patterns`. Each matches a whole line, so that no sentence is lost.

_AGE = (
    r"(?:(?:posted|updated|edited) )?(?:\d{1,3} ?|an? )"
    r"(?:[mhd]|(?:second|min|minute|hour|day|week|month|year)s?) ago|just now"
)
_READING_TIME = r"\d{1,3}[ -]min(?:ute)?s? read"
_COUNTER = (
    r"\d[\d.,]{0,12}[km]? (?:(?:comment|view|like|share|vote|follower)s?|reply|replies)"
    r"|comments \(\d{1,9}"
)
_DETAIL = f"(?:{_AGE}|{_READING_TIME}|{_COUNTER})"
# Not a bare "Share" or "Print", which also head columns and name functions.
_CALL_TO_ACTION = (
    r"share this(?: (?:article|post|page|story))?"
    r"|(?:share|follow us) on (?:facebook|twitter|x|linkedin|instagram|pinterest|reddit)"
    r"|(?:subscribe to|sign up for) our newsletter|(?:subscribe|sign up|buy|shop) now"
    r"|(?:read|learn|find out|see|show|load) more|continue reading|click here"
    r"|add to cart|leave a (?:comment|reply)|back to top|skip to (?:main )?content"
)
_SIGNS = r"[\s·•|»›→.,…!:()-]{0,6}"

NOISE_PATTERNS = tuple(
    rf"(?i)\A{_SIGNS}(?:{words}){_SIGNS}\Z"
    for words in (f"{_DETAIL}(?:{_SIGNS}{_DETAIL}){{0,5}}", _CALL_TO_ACTION, "advertisement")
)
