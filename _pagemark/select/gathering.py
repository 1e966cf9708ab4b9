"""Gathering a page's records: from its likeliest lists, and from the cards that stand apart."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ..dom import HEADINGS
from .evidence import Totals
from .lists import Judged, Unit, units_of
from .outline import Box
from .records import Record, read_records
from .scoring import Scored

# The chance that a list needs: any but the first, and the first.
_LIKELY, _POSSIBLE = 0.45, 0.15
_MAX_REFUSALS = 4  # lists that are read and give no records
_MAX_CARD_RUNS = 12
_MAX_CARD_SIZE = 700
_MIN_SCORE_SHARE = 0.3  # of the mean score of the records' titles, for a card that stands apart


def likely_lists(ranked: Sequence[Judged]) -> list[Judged]:
    """Return the lists that are likely to be records, before any is read. None overlaps another."""
    taken: set[int] = set()
    found: list[Judged] = []
    for each in ranked:
        if _is_open(each, taken):
            taken.update(*each.candidate.units)
            found.append(each)
    return found


def _is_open(judged: Judged, taken: set[int]) -> bool:
    is_likely = judged.chance >= (_LIKELY if taken else _POSSIBLE)
    return is_likely and all(map(taken.isdisjoint, judged.candidate.units))


def gather_records(scored: Scored, ranked: Sequence[Judged]) -> list[list[Record]]:
    """Return the records of each list. A list that is prose, or groups, gives way to the next."""
    taken: set[int] = set()
    found: list[list[Record]] = []
    refusals = 0
    for each in ranked:
        if refusals < _MAX_REFUSALS and _is_open(each, taken):
            if records := read_records(scored, units_of(scored, each.candidate)):
                found.append(records)
                taken.update(*each.candidate.units)
                for holder in {record.unit.holder for record in records}:
                    taken.update(range(holder.first, holder.end) if holder else ())
            else:
                refusals += 1
    if found and (featured := list(_featured(scored, found[0], taken))):
        units = sorted([*(each.unit for each in found[0]), *featured], key=_start)
        found[0] = read_records(scored, units) or found[0]
    return found


def _start(unit: Unit) -> int:
    return unit.runs.start


def _featured(scored: Scored, records: Sequence[Record], taken: set[int]) -> Iterator[Unit]:
    """Yield the cards of another look before and among some records, by their linked headings."""
    evidence = scored.evidence
    titles = [record.title.fields[0].run for record in records]
    if records[0].unit.holder or titles[0].tag not in HEADINGS:
        return
    least = (
        _MIN_SCORE_SHARE * Totals([scored.scores[run.first] for run in titles]).all / len(titles)
    )
    # A card holds one heading, and nothing of another record.
    claims = Totals([run.tag in HEADINGS or run.first in taken for run in evidence.runs])
    first = evidence.title + 1 if evidence.title < titles[0].first else 0
    for run in evidence.runs[first : max(taken)]:
        is_headline = run.tag in HEADINGS and run.is_link and run.first not in taken
        if is_headline and run.first != evidence.title and scored.scores[run.first] >= least:
            box = _card_around(scored, evidence.outline.boxes[run.box], claims)
            if box.end - box.first > 1 or box.images:
                yield Unit(range(box.first, box.end), [box.node], box)


def _card_around(scored: Scored, box: Box, claims: Totals) -> Box:
    outline = scored.evidence.outline
    while box.depth > 1:
        outer = outline.boxes[box.parent]
        is_small = outline.size(outer.first, outer.end) <= _MAX_CARD_SIZE
        is_few = outer.end - outer.first <= _MAX_CARD_RUNS
        holds_title = outer.first <= scored.evidence.title < outer.end
        if not (is_small and is_few) or holds_title or claims.of(outer.first, outer.end) > 1:
            break
        box = outer
    return box
