"""What the forests for threads learn from: series of boxes, set beside a page's known posts."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from _pagemark.select import bodies, scoring
from _pagemark.select.model import Row
from tools import corpus

SAME_POST = 0.8  # word F1
_AS_GOOD = 0.02  # a body within this F1 of the best that any series offers is as good
_WORSE_BODY = 0.4  # the credit for a body that is the same post, but with more or less than it


def _bag(text: str) -> Counter[str]:
    return Counter(corpus.words(corpus.spaced(text)))


def cases(page: corpus.Page, scored: scoring.Scored) -> Iterator[tuple[Row, float, float]]:
    """Label a series by the share of its bodies that are as close to a post as any series gets."""
    if not page.posts:
        return
    found = bodies.candidates(scored)
    posts = [(bag, sum(bag.values())) for post in page.posts or () if (bag := _bag(post.text))]
    runs = scored.evidence.runs
    matches: dict[range, list[tuple[float, int]]] = {}
    best = [0.0] * len(posts)
    for body in {body for series, _ in found for body in series.bodies}:
        bag = _bag(" ".join(run.text for run in runs[body.start : body.stop]))
        size = sum(bag.values())
        matches[body] = []
        for number, (post, post_size) in enumerate(posts):
            if post_size <= 2 * size <= 8 * post_size + 30:
                shared = sum((bag & post).values())
                f1 = 2 * shared / (size + post_size)
                if f1 >= SAME_POST or (len(body) == 1 and shared == post_size > size / 4):
                    matches[body].append((f1, number))
                    best[number] = max(best[number], f1)

    def credit(body: range) -> float:
        f1, number = max(matches[body], default=(0, -1))
        return 0 if number < 0 else 1 if f1 >= best[number] - _AS_GOOD else _WORSE_BODY

    for series, row in found:
        label = sum(map(credit, series.bodies)) / len(series.bodies)
        weight = 1 + min(len(series.bodies) / max(len(posts), 1), 1)
        yield row, label, weight
