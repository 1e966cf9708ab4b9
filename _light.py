# Pagemark. MIT licence.
"""Lighter forms of standard tools.

`typing` and `dataclasses` take longer to load than a page takes to read. `re.sub` and `str.split`
list the parts of a text, which can take 30 times its memory.
"""

from __future__ import annotations

import re
from collections import namedtuple
from io import StringIO

LONG = 10_000  # characters

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dataclasses import dataclass as dataclass
    from typing import Any as Any
    from typing import NamedTuple as NamedTuple
else:

    class _Fields(type):
        def __new__(cls, name: str, bases: Any, body: Any) -> type:
            fields = body["__annotations__"]
            defaults = [body.pop(field) for field in fields if field in body]
            record = namedtuple(name, fields, defaults=defaults)
            for key, value in body.items():
                setattr(record, key, value)
            return record

    Any, NamedTuple = object, type.__new__(_Fields, "NamedTuple", (), {})
    dataclass = lambda frozen: lambda cls: cls  # noqa: E731


class Frozen:
    """A read-only record that is not a tuple."""

    def __setattr__(self, name: str, value: object = None) -> None:
        raise AttributeError(f"{name} is read-only")

    __delattr__ = __setattr__

    def __eq__(self, other: object) -> bool:
        return isinstance(other, type(self)) and self._key() == other._key()

    def __hash__(self) -> int:
        return hash(self._key())

    def _key(self) -> object:
        return tuple(vars(self).items())


def collapse(text: str) -> str:
    """Leave one space between words."""
    if len(text) < LONG:
        return " ".join(text.split())
    half = len(text) // 2
    gap = " " * (text[half - 1].isspace() or text[half].isspace())
    return (collapse(text[:half]) + gap + collapse(text[half:])).strip()


def sub(pattern: str, new: Any, text: str) -> str:
    """Do as `re.sub`, for a text of any length."""
    if len(text) < LONG:
        return re.sub(pattern, new, text)
    result, end = StringIO(), 0
    for match in re.finditer(pattern, text):
        result.write(text[end : match.start()])
        result.write(new(match) if callable(new) else match.expand(new))
        end = match.end()
    return result.getvalue() + text[end:]
