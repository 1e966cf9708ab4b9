"""Map a function over a list on every core, where processes can be forked."""

from __future__ import annotations

import multiprocessing
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")

# A forked worker inherits this, so neither the function nor the items need to be pickled.
_work: list[Any] = []


def in_parallel(function: Callable[[_Item], _Result], items: Sequence[_Item]) -> list[_Result]:
    if "fork" not in multiprocessing.get_all_start_methods():
        return list(map(function, items))
    _work[:] = function, items
    with multiprocessing.get_context("fork").Pool() as pool:
        return pool.map(_do, range(len(items)), chunksize=1 + len(items) // 200)


def _do(index: int) -> Any:
    function, items = _work
    return function(items[index])
