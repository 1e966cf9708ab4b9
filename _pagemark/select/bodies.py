"""Choosing the bodies of a thread's posts: a forest judges each series of like boxes."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from operator import mul
from typing import NamedTuple

from .evidence import TINY, Totals, look_of
from .frames import Body as Body  # what `choose` returns
from .model import Forest, Row
from .scoring import Scored
from .series import Series, candidates, prose_size
from .threads import is_teaser, read_frames

# The chance that the best series needs, one that adds to those chosen, and one that contests them.
_POSSIBLE, _DOUBTFUL, _LIKELY = 0.12, 0.3, 0.7
_WORTH_OF_MORE = 0.25  # the power by which a series counts for more with its length
_FIRST_POSTS = 6  # by whose signatures a thread is described
# The features of the best series that also tell whether the page is a thread.
_TELLING = ("from_title", "has_lead", "is_cut_short", "linked", "median_size", "prose_from_title")
_CONVERSATION = 3  # like posts
_MOST = 0.75


class Judged(NamedTuple):
    chance: float
    row: Row
    series: Series


def judged(scored: Scored, forest: Forest) -> list[Judged]:
    """Return the series, first the one that promises the most posts for the fewest mistakes.

    That one's row describes the whole thread, for the verdict on the page's type.
    """
    ranked = rank(scored, forest)
    if ranked:
        best = ranked[0]
        bodies = choose([best._replace(chance=1), *ranked[1:]])
        row = {name: best.row[name] for name in _TELLING}
        ranked[0] = best._replace(row=row | _describe_thread(scored, bodies))
    return ranked


def rank(scored: Scored, forest: Forest) -> list[Judged]:
    found = [
        Judged(forest.predict_from({"series": row}), row, series)
        for series, row in candidates(scored)
    ]
    return sorted(found, key=_promise, reverse=True)


def _promise(each: Judged) -> float:
    return (each.chance - _POSSIBLE) * float(len(each.series.bodies) ** _WORTH_OF_MORE)


def choose(ranked: Sequence[Judged]) -> list[Body]:
    """Return the bodies in page order.

    An opening post, the replies and the comments on those may each have a look of their own. The
    choice is generous, since a body that no one has signed is weeded out later.
    """
    taken: set[int] = set()
    found: dict[range, Body] = {}
    kinds: dict[str, int] = {}  # by look
    for chance, _, series in ranked:
        if chance < (_DOUBTFUL if found else _POSSIBLE):
            continue
        free = [pair for pair in zip(*series) if taken.isdisjoint(pair[0])]
        same = [found[runs] for runs in series.bodies if runs in found]
        contested = len(series.bodies) - len(free) - len(same)
        if not free or (contested > len(same) and chance < _LIKELY):
            continue
        look = look_of(series.boxes[0].node)
        kind = same[0].kind if same else kinds.get(look, len(found))
        if "." in look:
            kinds.setdefault(look, kind)
        for runs, box in free:
            found[runs] = Body(runs, box, kind)
            taken.update(runs)
    return sorted(found.values(), key=lambda body: body.runs.start)


def _describe_thread(scored: Scored, bodies: Sequence[Body]) -> dict[str, float]:
    """Return what tells a thread from an article with comments, and from a list of teasers."""
    evidence = scored.evidence
    posts = read_frames(evidence, bodies[:_FIRST_POSTS])
    authors = [post.signature.author for post in posts if post.signature.author]
    mass = Totals(map(mul, evidence.sizes, scored.scores))
    prose = Totals(map(prose_size, evidence.runs))
    kinds = Counter(body.kind for body in bodies)
    commonest = max(kinds, key=kinds.__getitem__)
    alike = [body.runs for body in bodies if body.kind == commonest]
    everything = [body.runs for body in bodies]
    opening = evidence.size.of(everything[0].start, everything[0].stop)
    opens_alike = everything[0] == alike[0] and len(alike) > 1
    named = len(authors) / len(posts)
    teasers = sum(is_teaser(evidence, post) for post in posts) / len(posts)
    prose_before = prose.of(min(evidence.title, alike[0].start), alike[0].start)
    # The strongest sign: like posts, signed, with next to no other text before them.
    is_conversation = opens_alike and len(alike) >= _CONVERSATION and named > _MOST > teasers
    return {
        "posts": len(bodies),
        "named": named,
        "speakers": len(set(authors)),
        "dated": sum(bool(post.signature.date) for post in posts) / len(posts),
        "teasers": teasers,
        "opens_alike": opens_alike,
        "opening_size": opening,
        "story_size": 0 if opens_alike else max(opening, prose_before),
        "opening_share": mass.over(everything[:1]) / (mass.over(everything) + TINY),
        "mass_in_posts": mass.over(everything) / mass.all,
        "prose_in_posts": prose.over(everything) / prose.all,
        "conversation": is_conversation * mass.over(alike[1:]) / mass.all,
        "conversation_opens": is_conversation / (1 + prose_before),
    }
