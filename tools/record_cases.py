"""What the forests for listings learn from: lists, set beside a page's known records."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from _pagemark.dom import element
from _pagemark.select import records, scoring
from _pagemark.select.model import Row
from tools import corpus, fitting

FINDER = fitting.STRUCTURE_FOREST | {"num_iterations": 28, "num_leaves": 9, "learning_rate": 0.27}
_PART_OF_UNIT = 0.4  # the credit for a list of the records' titles alone


def cases(page: corpus.Page, scored: scoring.Scored) -> Iterator[tuple[Row, float, float]]:
    """Label a list by the share of its units that each hold the title of one record."""
    if page.records is None:
        return
    titles = {" ".join(corpus.words(title)) for title in page.records or ()} - {""}
    for candidate, row in records.candidates(scored):
        units = list(records.units_of(scored.evidence.outline, candidate))
        own, crowded = set(), 0
        for unit in units:
            text = f" {' '.join(corpus.words(element('div', '', unit.nodes).text()))} "
            held = [title for title in titles if f" {title} " in text]
            longest = max(held, key=len, default="")
            if sum(title not in longest and len(title) > 12 for title in held) > 0:
                crowded += 1
            elif held:
                own.add(longest)
        label = len(own) / len(units)
        # A slot of the records holds their titles too, but not the rest of them.
        if candidate.template and _is_part_of_unit(scored, candidate.template):
            label *= _PART_OF_UNIT
        yield row, label, 1 + len(own) / max(len(titles), 1)


def _is_part_of_unit(scored: scoring.Scored, template: Any) -> bool:
    return (
        template.is_boxed
        and any(
            other.style == template.style and not other.is_boxed
            for other in scored.evidence.templates.all
        )
        and all(len(unit) == 1 for unit in template.units)
    )
