"""The things that a page may be given as."""

from collections.abc import Iterator
from typing import Any, Protocol, Union

from .nodes import Tree


class File(Protocol):
    """An open file, or anything else that can be read like one."""

    def read(self, size: int = ..., /) -> Union[str, bytes]: ...


class Element(Protocol):
    """An element of ElementTree or lxml."""

    def itertext(self) -> Iterator[Any]: ...


class ElementTree(Protocol):
    """A whole document of ElementTree or lxml."""

    def getroot(self) -> Any: ...


Source = Union[str, bytes, bytearray, memoryview, File, Tree, Element, ElementTree]
