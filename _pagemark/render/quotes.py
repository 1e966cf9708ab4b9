"""Block quotes, and the posts from other sites that a page embeds."""

from __future__ import annotations

from ..blocks import Quote
from ..dom import Node, names
from .containers import QUOTE_INDENT
from .peek import class_names, glance, is_meant_empty, near
from .state import Children, State

_POST_CLASSES = names("""
    bluesky-embed bluesky-wrap embedded-tweet fb-post instagram-media mastodon-embed
    react-tweet-theme static-tweet tiktok-embed tweet tweet-card tweet-embed twitter-embed
    twitter-tweet""")
_MIN_POST_LENGTH = 30  # a button to share the page has less
_POST_NODES = 100


def quote(state: State, node: Node) -> Children:
    inner = state.container.inner(node, "quote", QUOTE_INDENT)
    yield from state.gather(inner)
    if inner.blocks or (state.whole_page and not state.container.depth and is_meant_empty(node)):
        state.blocks.append(Quote(tuple(inner.blocks)))


def embedded_post(state: State, node: Node) -> Children | None:
    if node.tag not in ("article", "div", "figure") or state.container.kind == "quote":
        return None
    if _POST_CLASSES.isdisjoint(class_names(node)) or near(node, "blockquote"):
        return None
    is_post = len(" ".join(glance(node, _POST_NODES).split())) >= _MIN_POST_LENGTH
    return quote(state, node) if is_post else None
