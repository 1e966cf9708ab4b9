"""Rules that drop runs which the scores kept. Each needs two signs that agree."""

from __future__ import annotations

import re
from collections import Counter
from itertools import islice

from ..dom import HEADINGS, Node, names
from .choice import Choice
from .outline import Run

ADS = names("ad ads advert advertisement anzeige promo publicidad publicité sponsored werbung")
COMMENTS = names("comment comments commentlist commentaires comentarios commenti kommentare")
PANELS = names("accordion faq tablist")
ENTRY_TAGS = HEADINGS | names("dd dl dt pre")

# Sizes: a stock phrase, a name or a price, and a text that repeats only by copying.
PHRASE, LABEL, PASSAGE = 25, 80, 120
NEARBY = 3  # runs
_SURE = 0.9  # a score
_MAX_ELEMENTS = 60  # of a run, that are read
_MAX_QUOTES = 30  # that are sought in the text

_TOGGLE = r"(?i)(?:expand|collapse|toggle|(?:show|read|see) (?:more|less|all))\b"
_STRAY = r"[^\w$€£¥₹%]{0,3}(?:\d[\d.,]{0,5}[^\w$€£¥₹%]{0,3})?"
_CLOSING_HEADING = (
    r"(?i)(?:\d+ )?(?:comments?|leave a (?:reply|comment)|(?:leser)?(?:kommentare?|stimmen)"
    r"|commentaires?|comentarios?|you (?:may|might) (?:also )?like|read (?:more|next|also)"
    r"|(?:related|recommended|recent|popular|latest|similar|more) (?:articles|posts|stories|news)"
    r"|share this\b.*|(?:ähnliche|weitere) (?:artikel|beiträge)|mehr zum thema|(?:à )?lire aussi"
    r"|читайте также|相关(?:文章|阅读|推荐)|関連記事)[\W\d]*"
)
_STOCK_PHRASE = (
    r"(?i)(?:(?:table of )?contents|on this page|(?:last updated|updated|published|posted)\b.*\d"
    r"|\d+ ?min(?:ute)?s? read|share(?: this)?|tweet|print|tags|was this .* helpful)\W*"
)


def elements_of(choice: Choice, run: Run) -> list[Node]:
    tops = (node for node in choice.evidence.outline.nodes(run) if isinstance(node, Node))
    return list(islice((inner for top in tops for inner in top.walk()), _MAX_ELEMENTS))


def drop_comments(choice: Choice) -> None:
    found, kept = choice.marked(COMMENTS), choice.kept()
    if found and kept and kept[0] < found[0]:
        for number in found:
            choice.drop(number, "it is a reader's comment")


def drop_advertisements(choice: Choice) -> None:
    found = choice.marked(ADS)
    sizes = [choice.runs[number].size for number in found if choice.keep[number]]
    if 3 * sum(sizes) > choice.kept_size() or sum(size > PASSAGE for size in sizes) > 1:
        found = []  # so much text is no advertisement: its box only has room for one
    for run in choice.runs:
        if run.size < PHRASE and run.tag in ("p", "div") and run.text.lower() in ADS:
            found.append(run.first)
    for number in found:
        choice.drop(number, "it is marked as an advertisement")


def drop_closing_sections(choice: Choice) -> None:
    """Drop what a heading such as "Related posts" opens, in the second half of the text."""
    size_left = choice.kept_size() / 2
    for run in choice.runs:
        if size_left < 0 and run.tag in HEADINGS and re.fullmatch(_CLOSING_HEADING, run.text):
            section = choice.section(run.first)
            # The heading may only have interrupted the text.
            sure = [number for number in section if choice.scores[number] > _SURE]
            for number in section[:1] if len(sure) > NEARBY else section:
                choice.drop(number, "it is under a heading that ends the text")
        size_left -= run.size * choice.keep[run.first]


def drop_contents(choice: Choice) -> None:
    """A table of contents is links within the page, which repeat its headings."""
    lists = [run for run in choice.kept_runs() if run.links >= NEARBY and run.is_link]
    headings = {_letters(run.text) for run in choice.runs if lists and run.tag in HEADINGS}
    for run in lists:
        links = [node for node in elements_of(choice, run) if node.tag == "a"]
        local = [link for link in links if "#" in link.get("href")]
        if 2 * sum(_letters(link.text()) in headings for link in local) > len(links):
            choice.drop(run.first, "it is a table of contents")


def _letters(text: str) -> str:
    return "".join(filter(str.isalpha, text[:PASSAGE].lower()))


def drop_entry_links(choice: Choice) -> None:
    """A short link that many entries of a manual have, such as "1.2 · Source", is a control."""
    links = [run for run in choice.runs if run.links and run.size < PHRASE]
    copies = Counter(_letters(run.text) for run in links)
    for run in links:
        is_text = run.tag in ENTRY_TAGS or run.tag in ("p", "td")
        if copies[_letters(run.text)] >= NEARBY and not is_text:
            choice.drop(run.first, "it is a link that every entry has")


def drop_copies(choice: Choice) -> None:
    """Drop copies made for another screen or a carousel. Prose may repeat on purpose."""
    evidence, page_type = choice.evidence, choice.scored.page_type
    earlier: dict[int, int] = {}
    for run in choice.kept_runs():
        number = run.first
        first = earlier.setdefault(evidence.first_copies[number], number)
        is_restyled = choice.paths[first].style != choice.paths[number].style
        is_echo = is_restyled and number - first <= NEARBY
        if page_type == "documentation":
            is_copy = is_echo and run.tag not in ENTRY_TAGS
        elif is_restyled:
            is_copy = is_echo or run.size > PHRASE
        else:
            is_apart = evidence.group_of[first] != evidence.group_of[number]
            is_copy = page_type != "article" and is_apart and run.size > LABEL
        if is_copy and run.tag != "pre":
            choice.drop(number, f"it repeats block {first}")


def drop_pull_quotes(choice: Choice) -> None:
    """A pull quote, or a summary, is styled apart from the paragraphs and repeats some of one."""
    kept = choice.kept_runs()
    if not kept:
        return
    usual = choice.paths[max(kept, key=lambda run: run.size).first].style
    prose = "\n".join([run.text for run in kept if choice.paths[run.first].style == usual])
    apart = [run for run in kept if choice.paths[run.first].style != usual]
    quotes = [run for run in apart if run.size > 2 * PHRASE and run.tag not in ENTRY_TAGS]
    for run in quotes[:_MAX_QUOTES]:
        if run.text.strip("\"'“”„«»‘’ .,…")[1:] in prose:  # its first letter may be a capital
            choice.drop(run.first, "it quotes the text itself")


def drop_controls(choice: Choice) -> None:
    for run in choice.kept_runs():
        if run.size < PHRASE and run.text[-1] not in "?？":
            is_button = run.tag == "button" and PANELS.isdisjoint(choice.paths[run.first].clues)
            if is_button or (run.tag == "summary" and re.match(_TOGGLE, run.text)):
                choice.drop(run.first, "it is a control")


def drop_strays(choice: Choice) -> None:
    """A lone sign says nothing, and nor does a bare number outside a table, a list or a formula."""
    if choice.evidence.size.all < PASSAGE:
        return  # a fragment is what its caller wants
    for run in choice.kept_runs():
        if run.size < PHRASE and run.tag in ("div", "p") and re.fullmatch(_STRAY, run.text):
            is_formula = any(node.tag in ("code", "math") for node in elements_of(choice, run))
            if not is_formula and "<td" not in choice.paths[run.first].clues:
                choice.drop(run.first, "it is a stray number or sign")


def trim_edges(choice: Choice) -> None:
    """Drop a stock phrase from the first and last lines, and a lone short link from the end."""
    kept = choice.kept_runs()
    if not kept or choice.kept_size() < NEARBY * PASSAGE:
        return
    for run in kept[: NEARBY + 1] + kept[-NEARBY:]:
        if run.size < LABEL and run.tag in ("div", "p", "header", "footer"):
            before = choice.runs[run.first - 1]
            is_announced = before.tag in HEADINGS or before.text.endswith(":")
            is_way_out = run is kept[-1] and run.linked == 1 and run.size < PHRASE
            if (is_way_out and not is_announced) or re.fullmatch(_STOCK_PHRASE, run.text):
                choice.drop(run.first, "it is a stock phrase at the edge of the text")


def drop_title(choice: Choice, title: str) -> list[int]:
    """Drop the runs that show the title, and return those of them that were kept."""
    words, kept = re.findall(r"\w+", title.casefold()), choice.kept_runs()
    headline = choice.runs[choice.evidence.title]
    dropped = []
    for run in (headline, *kept[:NEARBY], *(run for run in kept if run.tag == "h1")):
        own = re.findall(r"\w+", run.text[: len(title) + LABEL].casefold())
        # The headline may also hold a few words of a date, a kicker or a button.
        spare = len(own) - len(words)
        is_title = words in (own[: len(words)], own[spare:])
        may_spare = NEARBY if run is headline and run.tag == "h1" else 0
        if is_title and spare <= may_spare and choice.kept_size() > run.size:
            if choice.keep[run.first]:
                dropped.append(run.first)
            choice.drop(run.first, "it is the title")
    return dropped
