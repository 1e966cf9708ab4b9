"""What may lie inside what: the one table that the builder's handlers and its shortcut obey.

Each element has a context: a bit for each thing around it that has a say in the next tag. So
most questions about the open elements are answered without looking at any of them.
"""

from __future__ import annotations

from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from .tags import (
    BLOCKS,
    CELLS,
    FORMATTING,
    HEADINGS,
    RAW_TEXT,
    TABLE_PARTS,
    TABLE_SECTIONS,
    VERBATIM,
    names,
)

# Inside these, svg and MathML hold HTML again.
_HTML_ISLANDS = names("annotation-xml desc foreignobject mi mn mo ms mtext")
# An end tag closes nothing beyond one of these.
SCOPES = CELLS | _HTML_ISLANDS | names("applet marquee object table template")
# An inline element's end tag does not close one of these.
BARRIERS = BLOCKS | SCOPES | names("button noscript select")
# A page has one of each, so their tags open nothing.
SINGULAR = names("body frameset head html")

_ENDS_PARAGRAPH = BLOCKS - TABLE_PARTS - names("body html legend")
_SHIELDS_ITEM = BARRIERS - names("address div p")
_CHOICES = names("option rb rp rt")
LEAVES_FOREIGN = _ENDS_PARAGRAPH | (FORMATTING - {"a", "font"}) | names("br img span sub sup")
# The builder has a rule of its own for each of these, wherever it stands.
_NEVER_PLAIN = SINGULAR | TABLE_SECTIONS | names("caption col colgroup form h1 plaintext table")

IN_PARAGRAPH = 1 << 0
IN_LINK = 1 << 1
IN_ITEM = 1 << 2
IN_FORMATTING = 1 << 3  # other than a link
IN_FOREIGN = 1 << 4  # svg or MathML
IN_HEADING = 1 << 5
IN_RAW_TEXT = 1 << 6
IN_BUTTON = 1 << 7
IN_TERM = 1 << 8
IN_CHOICE = 1 << 9
IN_SELECT = 1 << 10
IN_VERBATIM = 1 << 11
IN_TABLE_SECTION = 1 << 12
IN_ROW = 1 << 13
IN_TABLE_GAP = 1 << 14  # in a table but in no cell, where there is no room for text

_NOT_INHERITED = IN_HEADING | IN_RAW_TEXT | IN_VERBATIM | IN_TABLE_SECTION | IN_ROW | IN_TABLE_GAP
_PLACE_IN_TABLE = {"td": IN_ROW, "th": IN_ROW, "tr": IN_TABLE_SECTION}
_NOWHERE = -1  # no context equals this
_MAX_NAME_LENGTH = 40  # longer names are all unknown, and must not fill the cache


class Bit(NamedTuple):
    """What a bit of the context has to do with each tag."""

    set_by: Collection[str]
    cleared_by: Collection[str] = ()  # inside these, the element that set it is out of reach
    ended_by: Collection[str] = ()  # these start tags close the element that set it


BITS = {
    IN_PARAGRAPH: Bit({"p"}, cleared_by=SCOPES | {"button"}, ended_by=_ENDS_PARAGRAPH),
    IN_ITEM: Bit({"li"}, cleared_by=_SHIELDS_ITEM, ended_by={"li"}),
    IN_TERM: Bit({"dd", "dt"}, cleared_by=_SHIELDS_ITEM, ended_by={"dd", "dt"}),
    IN_HEADING: Bit(HEADINGS, ended_by=HEADINGS),
    IN_BUTTON: Bit({"button"}, cleared_by=SCOPES, ended_by={"button"}),
    IN_SELECT: Bit({"select"}, cleared_by=SCOPES, ended_by={"input", "select"}),
    IN_CHOICE: Bit(_CHOICES, cleared_by=BARRIERS | {"ruby"}, ended_by=_CHOICES),
    IN_LINK: Bit({"a"}),
    IN_FORMATTING: Bit(FORMATTING - {"a"}),
    IN_FOREIGN: Bit({"math", "svg"}, cleared_by=_HTML_ISLANDS),
    IN_RAW_TEXT: Bit(RAW_TEXT),
    IN_VERBATIM: Bit(VERBATIM),
    IN_TABLE_GAP: Bit(TABLE_SECTIONS | {"table", "tr"}),
    IN_TABLE_SECTION: Bit(TABLE_SECTIONS),
    IN_ROW: Bit({"tr"}),
}


class Rule(NamedTuple):
    """What a start tag does to the context, and where it is plain: it only opens its element."""

    keeps: int
    sets: int
    ends: int
    watched: int  # the tag is plain where these bits of the context...
    expected: int  # ...have this value

    def is_plain(self, context: int) -> bool:
        return context & self.watched == self.expected

    def context_inside(self, context: int) -> int:
        if context & IN_FOREIGN:  # there the names of HTML mean nothing
            return context & self.keeps
        return context & self.keeps | self.sets


def rule_for(tag: str) -> Rule:
    return _rule_for(tag[:_MAX_NAME_LENGTH])


@lru_cache(1024)
def _rule_for(tag: str) -> Rule:
    sets = sum(bit for bit in BITS if tag in BITS[bit].set_by)
    clears = sum(bit for bit in BITS if tag in BITS[bit].cleared_by)
    ends = sum(bit for bit in BITS if tag in BITS[bit].ended_by)

    watched = ends | IN_RAW_TEXT
    watched |= sets & (IN_LINK | IN_FORMATTING)  # these nest in their like only so far
    if sets & ~IN_FOREIGN or ends or tag in LEAVES_FOREIGN:
        watched |= IN_FOREIGN
    # A row or a cell must be in its place, and anything else must not be in a table's gaps.
    expected = _PLACE_IN_TABLE.get(tag, 0)
    watched |= expected or IN_TABLE_GAP
    if tag in _NEVER_PLAIN:
        expected = _NOWHERE
    return Rule(~(clears | _NOT_INHERITED), sets, ends, watched, expected)
