# Pagemark. MIT licence.
"""Stand-ins for `typing` and `dataclasses`, which take longer to load than a page takes to read."""

from collections import namedtuple

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dataclasses import dataclass as dataclass
    from typing import Any as Any
    from typing import NamedTuple as NamedTuple
else:

    class _Fields(type):
        def __new__(cls, name, bases, body):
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
