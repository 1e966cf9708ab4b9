"""A dictionary on disk, so that what a batch must remember takes no memory.

`shelve` will not do: some of its back ends keep every key in memory, and others let no process
read while one writes. Not every Python has `sqlite3`.
"""

from __future__ import annotations

import hashlib
import os
import pickle
from typing import Any

from .errors import CannotGoOn, describe

# An index is divided among many small files, so that a look-up reads only one of them.
_INDEX_FILES = 512
_DIGEST_BYTES = 16
_OFFSET_BYTES = 8


class Shelf:
    """One process may put, while any number get. The folder must be private to the user."""

    def __init__(self, folder: str, name: str) -> None:
        self._path = os.path.join(folder, name)

    def put(self, key: str, value: object) -> None:
        digest, index = self._place(key)
        try:
            with open(self._path, "ab") as values:
                offset = values.tell()
                pickle.dump(value, values)
            with open(index, "ab") as entries:
                entries.write(digest + offset.to_bytes(_OFFSET_BYTES, "big"))
        except OSError as error:
            message = f"cannot write {self._path}: {describe(error)}; TMPDIR names another folder"
            raise CannotGoOn(message) from None

    def get(self, key: str) -> Any:
        """Return the value that was put last under a key, or None."""
        digest, index = self._place(key)
        try:
            with open(index, "rb") as entries:
                _, found, rest = entries.read().rpartition(digest)
        except FileNotFoundError:
            return None
        if not found or len(rest) < _OFFSET_BYTES:  # it may be half written
            return None
        with open(self._path, "rb") as values:
            values.seek(int.from_bytes(rest[:_OFFSET_BYTES], "big"))
            return pickle.load(values)

    def _place(self, key: str) -> tuple[bytes, str]:
        digest = hashlib.sha256(key.encode("utf-8", "surrogatepass")).digest()[:_DIGEST_BYTES]
        return digest, f"{self._path}.{int.from_bytes(digest, 'big') % _INDEX_FILES}"
