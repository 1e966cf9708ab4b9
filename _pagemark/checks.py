"""Checks of the values that callers give. Each returns its value in one immutable form."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import fields
from datetime import date
from typing import Any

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


def fingerprint(value: int | str) -> int:
    if not isinstance(value, str):
        return value
    if not re.fullmatch("[0-9a-fA-F]{16}", value):
        raise ValueError(f"a fingerprint is an integer or 16 hexadecimal digits, not {value!r}")
    return int(value, 16)
