"""Finding an opening post that looks nothing like its replies: a story, or a submitted link."""

from __future__ import annotations

import re

from .choice import Choice
from .evidence import Evidence
from .fields import read_fields
from .frames import Body
from .series import prose_size
from .threads import Post, read_frames

_OPENING = -1  # the kind of its body
_REACH = 40  # runs before the first reply in which a submitted link is sought
_MIN_TITLE = 8
_HOST = r"https?://(?:www\.)?([^/?#]*)"


def find_opening(choice: Choice, first: Post) -> Body | None:
    """Return a signed body that comes before the first post that was found."""
    evidence = choice.evidence
    if evidence.lead in first.runs:
        return None
    runs = _story(choice, first.frame.start) or _submitted_link(evidence, first.frame.start)
    if not runs:
        return None
    body = Body(runs, evidence.outline.around(runs.start, runs.stop), _OPENING)
    signature = read_frames(evidence, [body, first.body])[0].signature
    return body if signature.author and signature.date else None


def _story(choice: Choice, end: int) -> range | None:
    """Return the text between the title and the replies."""
    evidence = choice.evidence
    runs = evidence.runs[evidence.title + 1 : end]
    prose = [run.first for run in runs if choice.keep[run.first] and prose_size(run)]
    if not prose:
        return None
    box = evidence.outline.around(prose[0], prose[-1] + 1)
    if box.first > evidence.title and box.end <= end:
        return range(box.first, box.end)
    return range(prose[0], prose[-1] + 1)


def _submitted_link(evidence: Evidence, end: int) -> range | None:
    """Return the run in which the page's title links to another site."""
    title = evidence.metadata.title or ""
    own_host = _host(evidence.metadata.canonical_url or evidence.metadata.base or "")
    for run in reversed(evidence.runs[max(end - _REACH, 0) : end]):
        if not run.links or len(title) < _MIN_TITLE or title[:_MIN_TITLE] not in run.text:
            continue
        for field in read_fields(evidence.outline, run):
            host = _host(field.link.get("href")) if field.link else ""
            if host not in ("", own_host) and field.text.startswith(title[: len(title) // 2]):
                return range(run.first, run.end)
    return None


def _host(url: str) -> str:
    match = re.match(_HOST, url)
    return match[1] if match else ""
