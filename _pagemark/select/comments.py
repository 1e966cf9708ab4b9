"""Finding the readers' comments that follow an article."""

from __future__ import annotations

from collections.abc import Sequence

from ..dom import names
from ..options import PageType
from . import bodies
from .choice import Choice
from .frames import Body
from .junk import COMMENTS
from .model import Model
from .posts import ChosenPost, lay_out
from .scoring import Scored, score
from .structure import certainly
from .threads import Post, is_teaser, read_posts
from .trimmings import trimmings

_MARKED_SCORE = 0.9  # for text that the page itself calls a comment
_FORM = names("respond")


def find_comments(choice: Choice, model: Model) -> tuple[ChosenPost, ...]:
    """Return the posts that follow the content: they are sought as if the page were a thread."""
    evidence = choice.evidence
    if not any(choice.keep):
        return ()
    start = choice.keep.index(True)
    is_free = [number > start and not is_kept for number, is_kept in enumerate(choice.keep)]
    marked = {number for number in choice.marked(COMMENTS) if is_free[number]}
    ranked = bodies.rank(_as_thread(choice, model, is_free, marked), model.posts)
    ranked = [each for each in ranked if all(is_free[runs.start] for runs in each.series.bodies)]
    found = bodies.choose(ranked) or _best_marked(ranked, marked)
    found = [body for body in found if all(is_free[number] for number in body.runs)]
    posts = _comments_among(choice, read_posts(evidence, found), marked)
    return lay_out(evidence, posts, trimmings(evidence, posts))


def _best_marked(ranked: Sequence[bodies.Judged], marked: set[int]) -> list[Body]:
    """However unlike a thread they are, some of the boxes that are called comments are so."""
    called = [each for each in ranked if each.series.bodies[0].start in marked]
    best = max(called, key=lambda each: each.chance, default=None)
    return bodies.choose([best._replace(chance=1)]) if best else []


def _as_thread(choice: Choice, model: Model, is_free: Sequence[bool], marked: set[int]) -> Scored:
    """Score the page as a thread that starts where the article ends."""
    scored = score(choice.evidence, certainly(PageType.DISCUSSION.value, model), model.content)
    scores = [each if free else 0.0 for each, free in zip(scored.scores, is_free)]
    for number in marked:
        if choice.runs[number].tag == "p" and not choice.runs[number].is_link:
            scores[number] = max(scores[number], _MARKED_SCORE)
    return scored._replace(scores=scores)


def _comments_among(choice: Choice, posts: Sequence[Post], marked: set[int]) -> list[Post]:
    """Leave out teasers, notes on the article's author, and the form for a new comment."""
    posts = [
        post
        for post in posts
        if not is_teaser(choice.evidence, post)
        and _FORM.isdisjoint(
            choice.paths[post.body.runs.start].clues - choice.paths[choice.evidence.title].clues
        )
    ]
    called = [post for post in posts if post.body.runs.start in marked]
    signed = [post for post in called or posts if post.signature.author and post.signature.date]
    if called:
        has_name = any(post.signature.author for post in called)
        return called if signed or (len(called) > 1 and has_name) else []
    speakers = {post.signature.author for post in signed}
    return posts if len(speakers) > 1 and 2 * len(signed) > len(posts) else []
