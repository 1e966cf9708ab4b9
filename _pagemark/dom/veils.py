"""An article that its page hides until a script has run."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate

from .concealment import Concealment, concealment
from .nodes import Node
from .suspects import Suspect
from .tags import names

_WRAPPERS = names("article div main section")
_CONTENT_NAME = r"(?i)article|content|(?<![a-z])(?:app|body|entry|main|page|post|root|story)"
_OVERLAY_NAME = r"(?i)consent|cookie|drawer|menu|modal|overlay|pop-?(?:up|over)"

_MIN_HEADED_LENGTH = 1000  # characters
# These sizes are in bytes of UTF-8, so that an ideograph counts for about as much as it says.
_MIN_SENTENCE, _MIN_ARTICLE = 60, 400
_MIN_SENTENCES = 2
# A hidden article has this many times the prose of all that is seen.
_OUTWEIGHS = 4


def lift_veil(root: Node, suspects: Sequence[Suspect], around_headline: Sequence[Node]) -> None:
    """Show a hidden wrapper if it looks like the page's content, and the page has little else.

    `around_headline` is the ancestors of the first h1.
    """
    veil = next((node for node in around_headline if node.hidden), None)
    if veil and _is_wrapper(veil) and _holds_the_page(veil, root):
        veil.hidden = False
        return
    hidden = [node for node, _, _ in suspects if node.hidden and node is not veil]
    wrappers = [node for node in hidden if _is_wrapper(node)]
    prose = {node: list(_sentence_sizes(node)) for node in wrappers}
    articles = [node for node in wrappers if _is_article(node, prose[node])]
    if articles:
        longest = max(articles, key=lambda node: sum(prose[node]))
        longest.hidden = _has_prose(root, sum(prose[longest]) / _OUTWEIGHS)


def _is_wrapper(node: Node) -> bool:
    return node.tag in _WRAPPERS and "dialog" not in node.source


def _holds_the_page(veil: Node, root: Node) -> bool:
    """Tell whether an element has every h1 of the page, and more text than all that is seen."""
    if _count_headlines(veil) < _count_headlines(root):
        return False
    return len(veil.text()) >= max(_MIN_HEADED_LENGTH, len(root.text()))


def _count_headlines(top: Node) -> int:
    return sum(node.tag == "h1" for node in top.walk())


def _is_article(node: Node, sentences: list[int]) -> bool:
    """It takes both the shape of an article, and a tag, a name or a style that suggests one."""
    if len(sentences) < _MIN_SENTENCES or sum(sentences) < _MIN_ARTICLE:
        return False
    name = f"{node.get('id')} {node.get('class')} {node.get('itemprop')} {node.get('role')}"
    way = concealment(node)
    if way is Concealment.SPOKEN or re.search(_OVERLAY_NAME, name):
        return False
    # What keeps its room on the page is about to be faded in.
    is_awaited = way is Concealment.INVISIBLE or node.tag in ("article", "main")
    return is_awaited or bool(re.search(_CONTENT_NAME, name))


def _has_prose(top: Node, enough: float) -> bool:
    return any(total >= enough for total in accumulate(_sentence_sizes(top)))


def _sentence_sizes(top: Node) -> Iterator[int]:
    """Yield the size of each long text that shows in an element, outside links."""
    pending = top.children[:]
    while pending:
        item = pending.pop()
        if isinstance(item, str):
            size = len(item.strip().encode("utf-8", "replace"))
            if size >= _MIN_SENTENCE:
                yield size
        elif not item.hidden and item.tag != "a":
            pending += item.children
