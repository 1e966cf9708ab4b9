"""Rules for the two ends of a text, where a site's own words cling to it."""

from __future__ import annotations

import re

from ..dom import HEADINGS
from .choice import Choice
from .junk import LABEL, PHRASE

# Headings under which a site goes on after the text, in the commonest languages.
_CLOSING = r"""(?ix)\W*(?:\d+[ ])?(?:
    comments?|responses?|replies|leave[ ]a[ ](?:reply|comment)
  | join[ ]the[ ](?:conversation|discussion)
  | (?:leser)?(?:kommentare?|stimmen|meinungen)|schreibe[ ]einen[ ]kommentar
  | commentaires?|comentarios?|comentários?|commenti|reacties|komentarze|комментарии|评论|コメント
  | (?:related|recommended|recent|popular|latest|similar|more|trending)
    (?:[ ](?:articles?|posts?|stories|news|content|reading|blogs?|videos?|for[ ]you))?
  | you[ ](?:may|might)[ ](?:also[ ])?(?:like|enjoy|be[ ]interested[ ]in)|read[ ](?:more|next|also)
  | more[ ](?:from|on|in|like)[ ].{1,30}|(?:most[ ](?:read|popular))|share[ ]this(?:[ ]\w+)?
  | (?:ähnliche|weitere|verwandte)[ ](?:artikel|beiträge)|mehr[ ]zum[ ]thema|auch[ ]interessant
  | das[ ]könnte[ ].{1,25}interessieren|(?:à[ ])?lire[ ]aussi|sur[ ]le[ ]même[ ]sujet
  | te[ ]puede[ ]interesar|(?:artículos|noticias)[ ]relacionad[oa]s|leia[ ]também|leggi[ ]anche
  | читайте[ ]также|相关(?:文章|阅读|推荐|新闻)|関連記事
)(?:[ ]?\(\d+\))?\W*"""
# Lines that invite the reader to do something else.
_INVITATION = r"""(?ix)\W*(?:
    (?:table[ ]of[ ])?contents | on[ ]this[ ]page | in[ ]this[ ](?:article|post|guide)
  | (?:updated|published|posted|last[ ]updated)\b.{0,40}\d.{0,12}
  | \d+[ ]?min(?:ute)?s?\.?[ ]read | share(?:[ ]this[ ]?\w*)? | tweet | print | tags?
  | listen(?:[ ]to[ ]this[ ]\w+)? | back(?:[ ]to[ ](?:top|blog|news|all[ ]\w+))?
  | (?:was[ ]this|did[ ]you[ ]find).{0,30}(?:helpful|useful)
  | subscribe | sign[ ]up | loading | advertisement | continue[ ]reading | read[ ]more
)\W*"""
_BEFORE_CLOSING = 0.5  # the share of the kept text that precedes a closing section
_SURE = 0.9  # a score
_MAX_CLOSING = 500  # more text that is sure to be content is the text going on
_EDGE = 3  # kept runs at either end
_MIN_TEXT = 400  # in less than this, every line counts


def drop_closing_sections(choice: Choice) -> None:
    """Drop what a heading such as "Related posts" opens, late in the text."""
    size, total = 0, choice.kept_size()
    for run in choice.runs:
        is_late = size > _BEFORE_CLOSING * total
        if (
            is_late
            and run.tag in HEADINGS
            and run.size < LABEL
            and re.fullmatch(_CLOSING, run.text)
        ):
            for number in _section(choice, run.first):
                choice.drop(number, "it is under a heading that ends the text")
        size += run.size * choice.keep[run.first]


def _section(choice: Choice, heading: int) -> range:
    """Return a heading and the rest of its box, unless the text goes on there in its own style."""
    span, rank = choice.evidence.group_span(heading), choice.runs[heading].tag
    for run in choice.runs[heading + 1 : span.stop]:
        if run.tag in HEADINGS and run.tag <= rank:
            return range(heading, run.first)
    section = range(heading, span.stop)
    kept = sum(choice.runs[number].size for number in section if choice.keep[number])
    is_sure = any(choice.scores[number] > _SURE for number in section)
    return range(heading, heading + 1) if is_sure and kept > _MAX_CLOSING else section


def trim_edges(choice: Choice) -> None:
    """Drop a stock phrase, or a lone short link, from the first and the last lines."""
    kept = choice.kept()
    if choice.kept_size() < _MIN_TEXT:
        return
    for number in {*kept[: _EDGE + 1], *kept[-_EDGE:]}:
        run = choice.runs[number]
        is_line = run.size < LABEL and run.tag in ("div", "p", "header", "footer", "span")
        if is_line and (re.fullmatch(_INVITATION, run.text) or _is_way_out(choice, number, kept)):
            choice.drop(number, "it is a stock phrase at the edge of the text")
    for one, other in zip(kept[:_EDGE], kept[1:]):
        summary = choice.runs[one].text.rstrip(".… ")
        is_apart = choice.paths[one].style != choice.paths[other].style
        if is_apart and len(summary) > LABEL and summary in choice.runs[other].text:
            choice.drop(one, "the text opens with the same words")


def _is_way_out(choice: Choice, number: int, kept: list[int]) -> bool:
    run, before = choice.runs[number], choice.runs[number - 1]
    is_announced = choice.keep[number - 1] and (before.tag in HEADINGS or before.text.endswith(":"))
    is_lone_link = run.linked == 1 and run.size < PHRASE
    return is_lone_link and number in (kept[0], kept[-1]) and not is_announced
