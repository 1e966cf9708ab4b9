"""The records of a WARC file, read as a stream. After a damaged one, the next is sought."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from typing import BinaryIO, NamedTuple, Protocol

from .compression import GZIP_MAGIC, Inflater, opening
from .errors import CommandError
from .kinds import FIRST_BYTES, starts_warc

_VERSION = re.compile(rb"WARC/\d\.\d{1,2}\r?\n")
_MEMBER = re.compile(re.escape(GZIP_MAGIC + b"\x08"))
_TARGET = re.compile(rb"^WARC-Target-URI:[ \t]*<?([^\s>]+)>?\r?\n", re.I | re.M)
_END_OF_RECORD = b"\r\n\r\n"

_PIECE_BYTES = 64 * 1024
_PEEK_BYTES = 16  # more than a version line, or the line ends before one
_MAX_LINE_BYTES = 64 * 1024
_MAX_FIELDS = 1000
_MAX_LENGTH_DIGITS = 18
_WINDOW_BYTES = 1024 * 1024


class Record(NamedTuple):
    fields: dict[str, str]  # by lower-case name
    block: bytes  # only its start, if the reader wanted no more

    @property
    def url(self) -> str:
        return self.fields.get("warc-target-uri", "").strip("<>")  # wget writes the brackets


class Damage(NamedTuple):
    offset: int  # of the record in the file, or of the gzip member that holds it
    url: str  # empty if that was lost too
    cause: str


# From a record with the start of its block, how many bytes of the block to keep.
Wanted = Callable[[Record], int]


class Source(Protocol):
    def read(self, size: int, /) -> bytes: ...

    def readline(self, size: int, /) -> bytes: ...

    def tell(self) -> int: ...

    def seek(self, position: int, /) -> int: ...


def read_records(file: BinaryIO, name: str, wanted: Wanted) -> Iterator[Record | Damage]:
    source: Source = file if file.seekable() else _Window(file.read)
    start = _peek(source, FIRST_BYTES)
    # The name counts only where the first bytes are damaged.
    if start.startswith(GZIP_MAGIC) or (name.lower().endswith(".gz") and not starts_warc(start)):
        return _packed_records(source, wanted)
    return _plain_records(source, wanted)


def _packed_records(source: Source, wanted: Wanted) -> Iterator[Record | Damage]:
    """Read member after member. Each usually holds one record, but one may hold them all."""
    while start := _peek(source, FIRST_BYTES):
        offset = source.tell()
        member = Inflater(source.read)
        count = 0
        try:
            for found in _plain_records(_Window(member.read), wanted):
                count += 1
                yield found._replace(offset=offset) if isinstance(found, Damage) else found
        except CommandError as error:
            if not start.strip(b"\0\r\n") and not _seek_member(source):
                return  # the file was padded
            yield Damage(offset, "" if count else _target_in(opening(start)), str(error))
            # A member that was cut short has swallowed the start of the next.
            source.seek(offset + 1)
            _seek_member(source)
        else:
            source.seek(source.tell() - member.surplus)


def _plain_records(source: Source, wanted: Wanted) -> Iterator[Record | Damage]:
    while start := _peek(source, FIRST_BYTES):
        offset = source.tell()
        if blanks := len(start) - len(start.lstrip(b"\r\n\0")):
            source.seek(offset + blanks)
            continue
        try:
            yield _read_record(source, wanted)
        except _Malformed as error:
            # A record that was cut short has swallowed the start of the next.
            source.seek(offset + 1)
            _seek(source, _VERSION)
            header, _, _ = start.partition(_END_OF_RECORD)
            yield Damage(offset, _target_in(header + b"\n"), str(error))


class _Malformed(Exception):
    """The record is wrong in itself, so it is no fault of the gzip around it."""


def _read_record(source: Source, wanted: Wanted) -> Record:
    fields = _read_fields(source)
    length = fields.get("content-length", "")
    if not length.isdecimal() or len(length) > _MAX_LENGTH_DIGITS:
        raise _Malformed("it has no valid Content-Length")
    left = int(length)
    pieces: list[bytes] = []
    room = None  # how much more to keep
    while left:
        piece = source.read(min(left, _PIECE_BYTES))
        if not piece:
            raise _Malformed("it was cut short")
        left -= len(piece)
        if room is None:
            room = max(len(piece), wanted(Record(fields, piece)))
        if room > 0:
            pieces.append(piece)
            room -= len(piece)
    # Looking beyond the record also has gzip test its checksum, before the record is used.
    after = _peek(source, _PEEK_BYTES)
    following, block = after.lstrip(b"\r\n\0"), b"".join(pieces)
    if following and not _VERSION.match(following):
        # Either the next record's start is damaged, or this one's length is wrong.
        has_swallowed = _VERSION.search(block) is not None
        if has_swallowed or not after.startswith(_END_OF_RECORD):
            raise _Malformed("it does not end where its Content-Length says")
    return Record(fields, block)


def _read_fields(source: Source) -> dict[str, str]:
    if not _VERSION.match(source.readline(_PEEK_BYTES)):
        raise _Malformed("it does not start with WARC/1.0 or WARC/1.1")
    fields: dict[str, str] = {}
    name = ""
    for _ in range(_MAX_FIELDS):
        line = source.readline(_MAX_LINE_BYTES).decode(errors="replace")
        if not line.endswith("\n"):
            break
        if not line.strip("\r\n"):
            return fields
        if line[0] in " \t" and name:  # a value goes on
            fields[name] = f"{fields[name]} {line.strip()}".strip()
            continue
        name, colon, value = line.partition(":")
        name = name.strip().lower()
        # A header that was cut short runs into the next record's, which then repeats its type.
        if not colon or (name == "warc-type" and name in fields):
            break
        fields[name] = value.strip()
    raise _Malformed("its header is damaged")


def _target_in(header: bytes) -> str:
    match = _TARGET.search(header)
    return match[1].decode(errors="replace") if match else ""


def _seek_member(source: Source) -> bool:
    """Go to the next gzip member that starts a record, or to the end."""
    while _seek(source, _MEMBER):
        if starts_warc(_peek(source, FIRST_BYTES)):
            return True
        source.read(1)
    return False


def _seek(source: Source, mark: re.Pattern[bytes]) -> bool:
    """Go to the next match of a short pattern, or to the end."""
    while True:
        position, piece = source.tell(), source.read(FIRST_BYTES)
        if match := mark.search(piece):
            source.seek(position + match.start())
            return True
        if len(piece) < FIRST_BYTES:
            return False
        source.seek(source.tell() - _PEEK_BYTES)  # a match may lie across two pieces


def _peek(source: Source, size: int) -> bytes:
    position = source.tell()
    data = source.read(size)
    source.seek(position)
    return data


class _Window:
    """Lets a stream be read like a file, which can go back by a megabyte or so."""

    def __init__(self, read: Callable[[int], bytes]) -> None:
        self._read = read
        self._kept = bytearray()
        self._first = 0  # the position in the stream of the first byte that is kept
        self._index = 0  # of the next byte to read, among those kept

    def tell(self) -> int:
        return self._first + self._index

    def seek(self, position: int) -> int:
        self._index = max(0, position - self._first)
        return self.tell()

    def read(self, size: int) -> bytes:
        while len(self._kept) - self._index < size and self._fill():
            pass
        data = bytes(self._kept[self._index : self._index + size])
        self._index += len(data)
        return data

    def readline(self, size: int) -> bytes:
        while (end := self._kept.find(b"\n", self._index, self._index + size)) < 0:
            if len(self._kept) - self._index >= size or not self._fill():
                return self.read(size)
        return self.read(end + 1 - self._index)

    def _fill(self) -> bool:
        forgotten = max(0, self._index - _WINDOW_BYTES)
        del self._kept[:forgotten]
        self._first += forgotten
        self._index -= forgotten
        piece = self._read(_PIECE_BYTES)
        self._kept += piece
        return bool(piece)
