"""What the forests for threads learn from: series of boxes, set beside a page's known posts."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from _pagemark.select import bodies, scoring
from _pagemark.select.model import Row
from tools import corpus, fitting

FINDER = fitting.STRUCTURE_FOREST | {"num_iterations": 42, "num_leaves": 8, "learning_rate": 0.2}
SAME_POST = 0.8  # word F1
_AS_GOOD = 0.005  # a body within this F1 of the best that any series offers is as good
_WORSE_BODY = 0.4  # the credit for a body that is the same post, but with more or less than it
_SIGNED_SHARE = 0.25  # of a run, that a post has at least where its signature is in the same run


def cases(page: corpus.Page, scored: scoring.Scored) -> Iterator[tuple[Row, float, float]]:
    """Label a series by the share of its bodies that are as close to a post as any series gets."""
    if not page.posts:
        return
    found = bodies.candidates(scored)
    runs = scored.evidence.runs
    bags = {
        body: _bag(" ".join(run.text for run in runs[body.start : body.stop]))
        for series, _ in found
        for body in series
    }
    credits = _credits(bags, [_bag(post.text) for post in page.posts])
    for series, row in found:
        label = sum(credits.get(body, 0) for body in series) / len(series)
        yield row, label, 1 + min(len(series) / len(page.posts), 1)


def _bag(text: str) -> Counter[str]:
    return Counter(corpus.words(corpus.spaced(text)))


def _size(bag: Counter[str]) -> int:
    return sum(bag.values())


def _credits(bags: dict[range, Counter[str]], posts: list[Counter[str]]) -> dict[range, float]:
    """Credit each post to one place, so that a later quotation of it earns nothing."""
    sizes = {body: _size(bag) for body, bag in bags.items()}
    credits: dict[range, float] = {}
    for post in filter(None, posts):
        size = _size(post)
        matches = {
            body: f1
            for body, bag in bags.items()
            if size / 2 <= sizes[body] <= size / _SIGNED_SHARE and body not in credits
            if (f1 := _match(body, bag, post))
        }
        if not matches:
            continue
        place = min(matches, key=lambda body: body.stop)
        here = {body: f1 for body, f1 in matches.items() if body.start < place.stop}
        best = max(here.values())
        credits |= {body: 1 if f1 >= best - _AS_GOOD else _WORSE_BODY for body, f1 in here.items()}
    return credits


def _match(body: range, bag: Counter[str], post: Counter[str]) -> float:
    """Return the word F1 of a body that is this post, or else 0."""
    shared = _size(bag & post)
    f1 = 2 * shared / (_size(bag) + _size(post))
    holds_it = len(body) == 1 and shared == _size(post)
    return f1 if f1 >= SAME_POST or holds_it else 0
