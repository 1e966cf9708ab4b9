"""Which elements a reader cannot see."""

from __future__ import annotations

import re
from collections.abc import Sequence

from ..strings import LONG
from .attributes import split_attributes
from .nodes import Node
from .tags import names

_NEVER_SEEN = names("""
    annotation annotation-xml base datalist desc link meta metadata noembed noframes rp script
    select style template textarea title""")

_SUSPECT = _NEVER_SEEN | {"dialog", "noscript"}
_CONTROLS = re.compile("""aria-controls=["']?([^"'=]*)""")
_HIDING_CLASSES = names("""
    hidden d-none is-hidden u-hidden sr-only visually-hidden visuallyhidden u-visually-hidden
    screen-reader-text screen-reader-only""")
_SHOWN_ON_WIDE_SCREENS = re.compile(r"(?:sm|md|lg|xl)[:-](?:block|flex|grid|inline|table|not-sr)")
_HIDING_STYLE = re.compile(
    r"(?i)(?<![\w-])(?:display\s*:\s*none|visibility\s*:\s*hidden|(?:left|top)\s*:\s*-999)"
)
_OPENS_ON_CLICK = re.compile(
    r"(?<![a-z])tabs?(?![a-z])|tab-?(?:pane|content)|accordion|collaps|spoiler|faq|read-?more|until-f"
)
_SCRIPT_NOTICE = re.compile(r"javascript|\bjs\b", re.I)
_MAX_NOTICE_LENGTH = 400
_MIN_VEILED_LENGTH = 1000


def may_hide(tag: str, source: str) -> bool:
    """Tell quickly whether `settle_hidden` must look at an element."""
    if tag in _SUSPECT or not source or tag == "path":
        return tag in _SUSPECT
    lower = source.lower()
    is_likely = "hidden" in lower or "none" in lower or "aria-controls" in lower
    return is_likely or "r-only" in lower or "r-text" in lower or "-999" in lower


def settle_hidden(elements: Sequence[Node]) -> None:
    """Leave `hidden` set only on the elements that a reader cannot see, even after a click."""
    places = [at for at, node in enumerate(elements) if node.hidden]
    sources = {elements[at].source for at in places if elements[at].tag not in _SUSPECT}
    controlled = set(" ".join(_CONTROLS.findall("".join(sources))).split(None, LONG))
    concealing = {s: attrs for s in sources if _conceals(attrs := split_attributes(s))}
    # Inner elements go first, so that nested notices are each read once.
    for at in reversed(places):
        node = elements[at]
        if node.tag in _NEVER_SEEN:
            node.hidden = not (node.tag == "template" and "shadowroot" in node.source)
        elif node.tag == "noscript":
            text = node.text(_MAX_NOTICE_LENGTH)
            node.hidden = len(text) < _MAX_NOTICE_LENGTH and bool(_SCRIPT_NOTICE.search(text))
        elif node.tag == "dialog":
            node.hidden = "open" not in node.written
        else:
            attrs = concealing.get(node.source, {})
            node.hidden = bool(attrs and not _opens_on_click(attrs, controlled, elements[at - 1]))


def _conceals(attrs: dict[str, str]) -> bool:
    if "hidden" in attrs or _HIDING_STYLE.search(attrs.get("style", "")):
        return True
    classes = attrs.get("class", "")
    hiding = not _HIDING_CLASSES.isdisjoint(classes.split(None, LONG))
    return hiding and not _SHOWN_ON_WIDE_SCREENS.search(classes)


def _opens_on_click(attrs: dict[str, str], controlled: set[str], before: Node) -> bool:
    role, name = attrs.get("role", ""), attrs.get("id", "")
    if "dialog" in role:
        return False
    labels = f"{role} {attrs.get('class')} {name} {attrs.get('hidden')}".lower()
    is_answer = before.tag == "button" and before.text(9).endswith("?")
    return is_answer or name in controlled or bool(_OPENS_ON_CLICK.search(labels))


def lift_veil(around_headline: Sequence[Node]) -> None:
    """Show a wrapper that hides the only h1 and most of the text until a script has run."""
    veil = next((node for node in around_headline if node.hidden), None)
    if veil and veil.tag in ("div", "main") and "dialog" not in veil.get("role"):
        root = around_headline[0]
        headlines = [sum(node.tag == "h1" for node in top.walk()) for top in (root, veil)]
        if headlines[0] == headlines[1]:
            veil.hidden = len(veil.text()) < max(_MIN_VEILED_LENGTH, len(root.text()))
