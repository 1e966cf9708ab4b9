"""The page's title, and the heading that shows it."""

from __future__ import annotations

import re
from typing import NamedTuple

from ..dom import Node, names
from ..strings import LONG
from .markup import (
    MAX_ITEMS,
    MAX_LABEL,
    MAX_STEPS,
    MAX_TRIES,
    WORD,
    Declared,
    first,
    heading_parts,
    heading_text,
    is_frame,
    join_parts,
    likeness,
    link_away,
    trim,
    words,
)

_MIN_PART_LENGTH = 4  # a shorter text is part of a name by chance: "Go" of "Google"
_MIN_PART_SHARE = 0.4


class Site:
    def __init__(self, url: str | None, name: str | None) -> None:
        self.name = name
        host = url.split("/")[2].removeprefix("www.") if url else ""
        name_words = words((name or "")[:MAX_LABEL])  # a long one is often the page's title
        labels = [_letters(label) for label in host.split(".")[:-1]]
        self._names = {*labels, _letters(host), "".join(name_words), *name_words[:1]}

    def is_named(self, text: str) -> bool:
        letters = _letters(text)
        if letters in self._names:
            return True
        longest = len(letters) / _MIN_PART_SHARE
        wholes = (name for name in self._names if len(name) <= longest)
        return len(letters) >= _MIN_PART_LENGTH and any(letters in name for name in wholes)


def _letters(text: str) -> str:
    return "".join(words(text))


# The title

_SEPARATOR = re.compile(r"( [-|–—·•»«:/~]{1,2} | ?[|｜] ?)")
_MAX_SITE_SHARE = 0.7  # of a window's title that can be the site's name
_PLACEHOLDERS = names("home homepage startseite accueil inicio untitled untitleddocument document")
_POST_TITLE_MARK = "(post|entry).title"
_TITLE_STYLES = names("title msotitle")  # of the paragraph that heads an exported document

# A heading scores from 0 to 1 by the words that it shares with a declared title, and then:
_H1_BONUS = 0.35
_FRAME_PENALTY = 0.5  # in the page's navigation or its margins
_ENOUGH = 0.6
_H2_LIKENESS = 0.7  # a lesser heading needs more than this
_SECTION_LIKENESS = 0.4  # and so does an h1 among others, since they may head sections
_END_SCORE = 0.9  # the most for an h1 that ends the window's title: it may be the site's banner
_START_SCORE = 0.95  # below such an h1, for a heading that starts the window's title
_AFTER_SITE_SCORE = 0.2  # for the heading that follows the site's name
_SITE_SCORE = 0.1


class Headline(NamedTuple):
    score: float
    node: Node
    text: str


class _Titles(NamedTuple):
    texts: list[str]  # without the site's name, the most trusted first
    wordings: list[set[str]]  # of those, and of the whole window's title
    start: set[str] | None  # the wordings of the window title's ends, if it has several parts
    end: set[str] | None


def read_title(declared: Declared, site: Site) -> tuple[str | None, Node | None]:
    titles = _declared_titles(declared, site)
    title = first(
        text for text in titles.texts if not _is_placeholder(text) and not site.is_named(text)
    )
    if not title and (styled := _styled_title(declared)):
        return heading_text(styled), styled
    headline = _best_placed(_headlines(declared, site, titles), declared)
    if headline and (not title or headline.score > _ENOUGH or _is_post_title(headline)):
        return _without_kicker(headline, titles), headline.node
    if title:
        title = max(title.split(" | ")[:2], key=len)  # the other is a section of the site
    elif titles.texts:
        title = first(text for text in titles.texts if not _is_placeholder(text))
        title = title or site.name or titles.texts[0]
    return title, headline.node if headline else None


def first_h1(declared: Declared) -> str | None:
    for node in declared.tagged["h1"][:MAX_TRIES]:
        text = heading_text(node)
        if text and not declared.places.is_hidden(node):
            return text
    return None


def title_parts(title: str) -> list[str]:
    return _SEPARATOR.split(title)[::2]


def window_title(declared: Declared) -> str:
    if not declared.tagged["title"]:
        return ""
    title = declared.tagged["title"][0]
    if any(title in icon.children[:MAX_TRIES] for icon in declared.tagged["svg"]):
        return ""
    return trim(title.text())[:LONG].strip("| ")


# Declared titles


def _declared_titles(declared: Declared, site: Site) -> _Titles:
    window = window_title(declared)
    texts = [first(declared.values(key)) for key in ("og:title", "headline", "twitter:title")]
    texts = [*texts, window]
    titles = [_without_site(text[:LONG], site, text == window) for text in texts if text]
    wordings = [set(words(text)) for text in dict.fromkeys([*titles, window])]
    start, *others = title_parts(window)
    if not others:
        return _Titles(titles, wordings, None, None)
    return _Titles(titles, wordings, set(words(start)), set(words(others[-1])))


def _without_site(title: str, site: Site, is_window: bool) -> str:
    """Cut off the site's name, with which a `<title>` usually ends. A home page keeps only that."""
    parts = _SEPARATOR.split(title)  # the separators are kept
    if len(parts) == 1:
        return title.strip()
    if _is_placeholder(parts[0]):
        del parts[:2]
    elif site.is_named(parts[-1]) or _is_placeholder(parts[-1]):
        del parts[-2:]
    elif site.is_named(parts[0]):
        del parts[:2]
    elif is_window and len(parts[-1]) < _MAX_SITE_SHARE * len(title):
        del parts[-2:]
    return "".join(parts).strip()


def _is_placeholder(text: str) -> bool:
    return _letters(text[:MAX_LABEL]) in _PLACEHOLDERS or not WORD.search(text)


def _styled_title(declared: Declared) -> Node | None:
    """Word processors export the title as a paragraph, and each section's heading as an h1."""
    for node in declared.tree.elements[:MAX_STEPS]:
        if node.tag == "h1":
            break
        is_styled = node.tag == "p" and _TITLE_STYLES.intersection(words(node.get("class")))
        if is_styled and heading_text(node) and declared.places.belongs(node, None):
            return node
    return None


# Headings


def _headlines(declared: Declared, site: Site, titles: _Titles) -> list[Headline]:
    found: list[Headline] = []
    for tag in ("h1", "h2", "h3"):
        if any(headline.score > 1 for headline in found):
            break
        texts = {node: heading_text(node) for node in declared.tagged[tag][:MAX_ITEMS]}
        texts = {node: text for node, text in texts.items() if not _is_placeholder(text)}
        own = [node for node in texts if not site.is_named(texts[node])]
        own = [node for node in own if link_away(node) != "/"]
        has_sections = tag == "h1" and _has_sections(own, texts, declared)
        has_banner = any(set(words(headline.text)) == titles.end for headline in found)
        for node, text in texts.items():
            score = _score(node, text, titles, has_sections) if node in own else _SITE_SCORE
            if has_banner and node in own and set(words(text)) == titles.start:
                score = max(score, _START_SCORE)
            if not score and tag != "h1" and found and found[-1].score == _SITE_SCORE:
                score = _AFTER_SITE_SCORE
            if score:
                found.append(Headline(score, node, text))
    return found


def _has_sections(headings: list[Node], texts: dict[Node, str], declared: Declared) -> bool:
    if len(set(map(texts.get, headings))) < 2:
        return False
    places = declared.places
    return sum(places.belongs(node, None) for node in headings[:MAX_TRIES]) > 1


def _score(heading: Node, text: str, titles: _Titles, has_sections: bool) -> float:
    wording = set(words(text))
    share = max(likeness(wording, other) for other in titles.wordings)
    if heading.tag != "h1":
        return share if share > _H2_LIKENESS else 0
    is_in_title = len(wording) > 1 and any(wording <= other for other in titles.wordings)
    if has_sections and share <= _SECTION_LIKENESS and not is_in_title:
        return _H1_BONUS if re.search(_POST_TITLE_MARK, heading.source) else 0
    if wording == titles.end and wording not in titles.wordings:
        return min(share + _H1_BONUS, _END_SCORE)
    return share + _H1_BONUS


def _best_placed(headlines: list[Headline], declared: Declared) -> Headline | None:
    best: Headline | None = None
    for headline in sorted(headlines, key=lambda headline: -headline.score)[:MAX_TRIES]:
        if best and best.score >= headline.score:
            break
        around = declared.places.ancestors(headline.node)
        if any(node.hidden for node in around):
            continue
        score = headline.score
        if any(map(is_frame, around)):
            score -= _FRAME_PENALTY
        if score > (best.score if best else 0):
            best = headline._replace(score=score)
    return best


def _is_post_title(headline: Headline) -> bool:
    """Such a heading beats the declared title, which may be only the site's slogan."""
    return headline.score >= _H1_BONUS and bool(re.search(_POST_TITLE_MARK, headline.node.source))


def _without_kicker(headline: Headline, titles: _Titles) -> str:
    """A heading may hold a kicker or a subtitle beside the declared title."""
    if set(words(headline.text)) in titles.wordings:
        return headline.text
    parts = (join_parts([part]) for part in heading_parts(headline.node))
    titled = (part for part in parts if set(words(part)) in titles.wordings)
    return first(titled) or headline.text
