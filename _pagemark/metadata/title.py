"""The page's title, and the heading that shows it."""

from __future__ import annotations

import re
from typing import NamedTuple

from ..dom import Node
from ..strings import LONG
from .byline import PIECES_BEFORE, read_pieces
from .declared import Declared
from .site import Site
from .text import MAX_ITEMS, first, heading_text, link_away, trim, words

_SEPARATOR = re.compile(r"( [-|–—·•»«:/~]{1,2} | ?[|｜] ?)")
_MAX_SITE_SHARE = 0.7  # of a window's title that can be the site's name
_ICON_TITLE_REACH = 3  # an icon's `<title>` is among its first children

# A heading scores from 0 to 1 by the words that it shares with a declared title.
_H1_BONUS = 0.35
_H1_ENOUGH = 0.6  # with the bonus
_H2_ENOUGH = 0.7
_SITE_SCORE = 0.1  # of a heading that names the site
_AFTER_SITE_SCORE = 0.2  # of the heading that follows such a one
_LIKELY_SITE_SCORE = 0.9  # the most for an h1 that ends the window's title


class Headline(NamedTuple):
    """The heading that is most like the title."""

    node: Node | None = None
    text: str = ""
    score: float = 0.0


def read_title(declared: Declared, site: Site) -> tuple[str | None, Node | None]:
    """Return the title, worded as the headline if there is one, and the headline."""
    window = window_title(declared)
    texts = [first(declared.values(key)) for key in ("og:title", "headline", "twitter:title")]
    titles = [
        _without_site(text[:LONG], site, is_window=text == window)
        for text in (*texts, window)
        if text
    ]
    wordings = [wording for text in {*titles, window} if (wording := set(words(text)))]
    headline = _best_heading(declared, site, window, wordings)
    declared_title = first(text for text in titles if not site.is_named(text))
    if declared_title and headline.score <= _H1_ENOUGH and not _is_post_title(headline):
        title = max(declared_title.split(" | ")[:2], key=len)
    else:
        title = _without_kicker(headline, wordings)
    return title or first(titles), headline.node


def title_parts(title: str) -> list[str]:
    return _SEPARATOR.split(title)[::2]


def window_title(declared: Declared) -> str:
    if not declared.tagged["title"]:
        return ""
    title = declared.tagged["title"][0]
    if any(title in icon.children[:_ICON_TITLE_REACH] for icon in declared.tagged["svg"]):
        return ""
    return trim(title.text())


def _without_site(title: str, site: Site, is_window: bool) -> str:
    """Cut off the site's name, with which a `<title>` usually ends."""
    parts = _SEPARATOR.split(title)  # the separators are kept
    if len(parts) == 1:
        return title.strip()
    if site.is_named(parts[-1]):
        del parts[-2:]
    elif site.is_named(parts[0]):
        del parts[:2]
    elif is_window and len(parts[-1]) < _MAX_SITE_SHARE * len(title):
        del parts[-2:]
    return "".join(parts).strip()


def _best_heading(
    declared: Declared, site: Site, window: str, wordings: list[set[str]]
) -> Headline:
    best = Headline()
    headings = (node for tag in ("h1", "h2", "h3") for node in declared.tagged[tag][:MAX_ITEMS])
    for node in headings:
        if best.score > 1 and node.tag != "h1":
            break
        text = heading_text(node)
        if not words(text):
            continue
        score = _likeness(text, wordings)
        if site.is_named(text) or link_away(node) == "/":
            score = _SITE_SCORE
        elif node.tag == "h1":
            score += _H1_BONUS
            if window.endswith(f" {text}"):
                score = min(score, _LIKELY_SITE_SCORE)
        elif score <= _H2_ENOUGH:
            score = _AFTER_SITE_SCORE if best.score == _SITE_SCORE else 0
        if score > best.score:
            best = Headline(node, text, score)
    return best


def _likeness(text: str, wordings: list[set[str]]) -> float:
    """Return the share of words that a text has in common with the nearest wording."""
    own = set(words(text))
    shares = (2 * len(own & other) / (len(own) + len(other)) for other in wordings)
    return max(shares, default=0)


def _is_post_title(headline: Headline) -> bool:
    """Such a heading beats the declared title, which may be only the site's slogan."""
    if not headline.node or headline.score < _H1_BONUS:
        return False
    return bool(re.search("(post|entry).title", headline.node.source))


def _without_kicker(headline: Headline, wordings: list[set[str]]) -> str:
    """A heading may hold a kicker or a subtitle beside the title."""
    if not headline.node or set(words(headline.text)) in wordings:
        return headline.text
    parts = (piece.text for piece in read_pieces(headline.node.children, PIECES_BEFORE))
    return first(text for text in parts if set(words(text)) in wordings) or headline.text
