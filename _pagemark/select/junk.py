"""Rules that drop runs which the scores kept. Each needs two signs that agree."""

from __future__ import annotations

import re
from itertools import chain, islice
from operator import mul

from ..dom import HEADINGS, Node, names
from .choice import Choice
from .evidence import Template, Totals
from .outline import Run

ADS = names("ad ads advert advertisement anzeige promo publicidad publicité sponsored werbung")
COMMENTS = names("comment comments commentlist commentaires comentarios commenti kommentare")
PANELS = names("accordion faq tablist")

# Sizes: a stock phrase, a name or a price, and a text that repeats only by copying.
PHRASE, LABEL, PASSAGE = 25, 80, 120
NEARBY = 3  # runs
_TOGGLE = r"(?i)(?:expand|collapse|toggle|(?:show|read|see) (?:more|less|all))\b"
_MAX_STRAY = 8
_STRAY = r"[^\w$€£¥₹%]*(?:\d[\d.,]*[^\w$€£¥₹%]*)?"
_KEEPS_STRAYS = HEADINGS | names("dd dl dt li ol pre table td th ul")
_ENTRY_HEADS = HEADINGS | {"dt"}
_MAX_TWIN_RUNS = 25
_MAX_PULL_QUOTES = 30
_MAX_AD_PASSAGES = 1
_MAX_TEASER = 800
_MIN_STORY = 200
_SURELY = 0.8
_MAX_STORY_RUNS = 400  # that are read back from a list
_MIN_CONTENTS_LINKS = 3
_LOOK = 60  # elements of a run that are read


def drop_comments(choice: Choice) -> None:
    """Readers' comments follow an article, and are no part of it."""
    found, kept = choice.marked(COMMENTS), choice.kept()
    if found and kept and kept[0] < found[0]:
        for number in found:
            choice.drop(number, "it is a reader's comment")


def drop_advertisements(choice: Choice) -> None:
    found, sizes = choice.marked(ADS), choice.evidence.sizes
    named = [sizes[number] for number in found if choice.keep[number]]
    passages = sum(size > PASSAGE for size in named)
    if 3 * sum(named) > choice.kept_size() or passages > _MAX_AD_PASSAGES:
        found = []  # so much text is no advertisement: its box only has room for one
    for run in choice.runs:
        if run.size < PHRASE and run.tag in ("p", "div") and run.text.lower() in ADS:
            found.append(run.first)
    for number in found:
        choice.drop(number, "it is marked as an advertisement")


def drop_copies(choice: Choice) -> None:
    """Drop copies made for another screen or a carousel. Prose may repeat on purpose."""
    evidence = choice.evidence
    is_prose = choice.scored.page_type in ("article", "documentation")
    is_manual = choice.scored.page_type == "documentation"
    earlier: dict[int, int] = {}
    for number in choice.kept():
        first = earlier.setdefault(evidence.first_copies[number], number)
        run = choice.runs[number]
        if first == number or run.tag == "pre" or (is_manual and run.tag in _ENTRY_HEADS):
            continue
        if choice.paths[first].style != choice.paths[number].style:
            is_copy = number - first <= NEARBY or (run.size > PHRASE and not is_manual)
        elif is_prose or evidence.group_of[first] == evidence.group_of[number]:
            continue
        else:
            is_copy = run.size > PASSAGE
        if is_copy or (not is_manual and _are_twins(choice, first, number)):
            choice.drop(number, f"it repeats block {first}")


def _are_twins(choice: Choice, first: int, second: int) -> bool:
    """Tell whether two runs' groups have all the same text."""
    evidence = choice.evidence
    one, other = evidence.group_span(first), evidence.group_span(second)
    if one == other or len(one) != len(other) or len(one) > _MAX_TWIN_RUNS:
        return False
    copies = evidence.first_copies
    is_equal = copies[one.start : one.stop] == copies[other.start : other.stop]
    return is_equal and evidence.size.of(one.start, one.stop) > LABEL


def drop_teasers(choice: Choice) -> None:
    """After a story come like units, each a linked headline with at most a paragraph under it."""
    evidence = choice.evidence
    if choice.scored.types["article"] < _SURELY:
        return  # they may be the items of a listing
    kept_size = Totals(map(mul, evidence.sizes, choice.keep))
    for template in evidence.templates.all:
        first, end = template.units[0].start, template.units[-1].stop
        if kept_size.of(first, end) and kept_size.of(evidence.title, first) > _MIN_STORY:
            teasers = [runs for runs in template.units if _is_teaser(choice, runs)]
            if (
                template.is_boxed
                and 3 * len(teasers) >= 2 * len(template.units)
                and _is_apart(choice, template)
            ):
                for number in chain(*teasers):
                    choice.drop(number, "it is a teaser for another page")


def _is_teaser(choice: Choice, unit: range) -> bool:
    if len(unit) < 2 or choice.evidence.size.of(unit.start, unit.stop) > _MAX_TEASER:
        return False
    runs = choice.runs[unit.start : unit.stop]
    has_headline = any(run.linked > 0.9 and run.links == 1 and run.size > PHRASE for run in runs)
    is_doubtful = max(choice.scores[unit.start : unit.stop]) < _SURELY
    return (
        has_headline
        and is_doubtful
        and sum(run.size > PASSAGE and not run.is_link for run in runs) <= 1
    )


def _is_apart(choice: Choice, template: Template) -> bool:
    """Tell whether a list lies outside the box of the story's longest paragraph before it."""
    evidence, first = choice.evidence, template.units[0].start
    story = [
        n for n in range(max(evidence.title, first - _MAX_STORY_RUNS), first) if choice.keep[n]
    ]
    if not story:
        return False
    return first not in evidence.group_span(max(story, key=evidence.sizes.__getitem__))


def drop_pull_quotes(choice: Choice) -> None:
    """A pull quote is set apart from the paragraphs, and repeats a sentence from one of them."""
    kept = [choice.runs[number] for number in choice.kept()]
    longest = max(kept, key=lambda run: run.size, default=None)
    if not longest:
        return
    usual = choice.paths[longest.first].style
    apart = [run for run in kept if choice.paths[run.first].style != usual and run.tag != "pre"]
    quotes = [run for run in apart if 2 * PHRASE < run.size < 3 * PASSAGE]
    prose = "\n".join([run.text for run in kept if choice.paths[run.first].style == usual])
    for run in quotes[:_MAX_PULL_QUOTES]:
        if run.tag not in HEADINGS and run.text.strip("\"'“”„«»‘’ .,")[1:] in prose:
            choice.drop(run.first, "it quotes the text itself")


def drop_contents(choice: Choice) -> None:
    """A table of contents is links within the page, to headings that follow it."""
    headings = None
    for number in choice.kept():
        run = choice.runs[number]
        if run.links >= _MIN_CONTENTS_LINKS and run.linked > 0.8:
            links = [node for node in elements_of(choice, run) if node.tag == "a"]
            if headings is None:
                headings = {_words(each.text) for each in choice.runs if each.tag in HEADINGS}
            is_local = [
                "#" in link.get("href") and _words(link.text()) in headings for link in links
            ]
            if 2 * sum(is_local) > len(links):
                choice.drop(number, "it is a table of contents")
                if number and len(choice.evidence.group_span(number)) == 2:
                    choice.drop(
                        choice.evidence.group_span(number).start, "it is a table of contents"
                    )


def _words(text: str) -> str:
    return " ".join(re.findall(r"[^\W\d]+", text[: 2 * PASSAGE].lower()))


def elements_of(choice: Choice, run: Run) -> list[Node]:
    """Return the first elements in a run."""
    tops = (node for node in choice.evidence.outline.nodes(run) if isinstance(node, Node))
    return list(islice((inner for top in tops for inner in top.walk()), _LOOK))


def drop_controls(choice: Choice) -> None:
    for number in choice.kept():
        run = choice.runs[number]
        is_button = run.tag == "button" and run.size < PHRASE and run.text[-1] not in "?？"
        is_toggle = run.tag == "summary" and run.size < PHRASE and re.match(_TOGGLE, run.text)
        if is_toggle or (is_button and PANELS.isdisjoint(choice.paths[number].clues)):
            choice.drop(number, "it is a control")


def drop_form_labels(choice: Choice) -> None:
    """In a shop, the labels of a form are filters and variants."""
    for number in choice.kept():
        run = choice.runs[number]
        if run.tag not in HEADINGS and run.tag not in ("p", "table"):
            labels = [node for node in elements_of(choice, run) if node.tag == "label"]
            is_inside = choice.evidence.outline.boxes[run.box].node.tag == "label"
            is_terse = all(len(label.text()) < LABEL for label in labels)
            if (is_inside and run.size < LABEL) or (
                labels and is_terse and run.size < LABEL * len(labels)
            ):
                choice.drop(number, "it is a choice in a form")


def drop_strays(choice: Choice) -> None:
    """A lone sign says nothing, and nor does a bare number outside a table, a list or a formula."""
    if choice.evidence.size.all < PASSAGE:
        return  # a fragment is what its caller wants
    for number in choice.kept():
        run = choice.runs[number]
        if (
            run.size < _MAX_STRAY
            and run.tag not in _KEEPS_STRAYS
            and re.fullmatch(_STRAY, run.text)
        ):
            is_formula = any(node.tag in ("code", "math") for node in elements_of(choice, run))
            if not is_formula and "<td" not in choice.paths[number].clues:
                choice.drop(number, "it is a stray number or sign")


# The two ends of a text, where a site's own words cling to it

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
