"""Which elements a reader cannot see, even after a click or once the page's scripts have run."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from itertools import islice

from ..strings import LONG
from .concealment import Concealment, asks_to_be_seen, concealment
from .nodes import Node, element
from .suspects import SUSPECT_TAGS, Suspect
from .tags import NEVER_SEEN

# A template with one of these is a component's content. Chrome saves it with the last.
_SHADOW_ROOT = r"shadow(?:root|mode)"

_CERTAIN = (Concealment.REMOVED, Concealment.INVISIBLE, Concealment.SPOKEN)

_CONTROLS = re.compile("""aria-controls=["']?([^"'=]*)""")
_OPENS_ON_CLICK = re.compile(
    r"""(?<![a-z])tabs?(?![a-z]) | tab-?(?:pane|content) | accordion | collaps | spoiler | faq
    | (?:read|show)-?more | until-found""",
    re.VERBOSE,
)
# The class of a box that folds, and of the part that is folded away.
_FOLDING_BOX, _FOLDED_PART = r"collaps[ia]ble|collapsed|spoiler", r"body|content|panel"
_QUESTION_PARTS = 9  # of a button's text
_SCRIPT_NOTICE = r"(?i)javascript|\bjs\b"
_MAX_NOTICE_LENGTH = 400
_MAX_BRIEF_LENGTH = 300
_MAX_BRIEF_ELEMENTS = 40


def hide_unseen(root: Node, suspects: Sequence[Suspect]) -> None:
    """Set `hidden` on each element that a reader cannot see."""
    # Pages repeat their attribute texts, so each is judged once.
    examples = {node.source: node for node, _, _ in suspects if node.tag not in SUSPECT_TAGS}
    ways = {source: concealment(node) for source, node in examples.items()}
    controlled = _controlled_ids(examples)
    concealed = {source for source, way in ways.items() if way}
    openable = {source for source in concealed if _opens_on_click(examples[source], controlled)}
    folded = _folded_bodies(suspects, concealed)
    invisible = []
    for node, _, before in reversed(suspects):  # inner ones first: a notice is what shows of it
        if node.tag in SUSPECT_TAGS:
            node.hidden = _is_unseen_kind(node)
        elif (way := ways[node.source]) is Concealment.SPOKEN:
            node.hidden = True
        elif way and not (node.source in openable or node in folded or _is_answer(node, before)):
            node.hidden = _is_proof(way, node)
            if way is Concealment.INVISIBLE:
                invisible.append(node)
    if invisible:
        asking = {source for source, node in examples.items() if asks_to_be_seen(node)}
        _show_visible_children(root, invisible, asking)


def conceals(tag: str, source: str) -> bool:
    """Tell whether a start tag hides its element, whatever is in it and around it."""
    way = concealment(element(tag, source, []))
    return tag in NEVER_SEEN or way in _CERTAIN


def _is_unseen_kind(node: Node) -> bool:
    if node.tag == "template":
        return not re.search(_SHADOW_ROOT, node.source)
    if node.tag == "dialog":
        return "open" not in node.written
    return _is_script_notice(node) if node.tag == "noscript" else True


def _is_script_notice(noscript: Node) -> bool:
    """Tell a request for scripts from content that stands in for what they would show."""
    if not _is_brief(noscript, _MAX_NOTICE_LENGTH):
        return False
    return bool(re.search(_SCRIPT_NOTICE, noscript.text(_MAX_NOTICE_LENGTH)))


def _is_brief(node: Node, length: int) -> bool:
    """Tell whether an element holds little. Reading stops early, since such elements may nest."""
    inner = list(islice(node.walk(), _MAX_BRIEF_ELEMENTS))
    return len(inner) < _MAX_BRIEF_ELEMENTS and len(node.text(length)) < length


def _is_proof(way: Concealment, node: Node) -> bool:
    """Tell whether a sign of hiding is enough for an element with this content."""
    if way is Concealment.DOUBTFUL:
        return _is_brief(node, _MAX_BRIEF_LENGTH)
    if way is Concealment.SIZELESS:
        return bool(node.children) and all(isinstance(child, str) for child in node.children)
    return True


def _controlled_ids(sources: Iterable[str]) -> set[str]:
    return set(" ".join(_CONTROLS.findall("".join(sources))).split(None, LONG))


def _opens_on_click(node: Node, controlled: set[str]) -> bool:
    if "dialog" in node.get("role"):
        return False
    labels = " ".join(map(node.get, ("role", "class", "id", "hidden"))).lower()
    return node.get("id") in controlled or bool(_OPENS_ON_CLICK.search(labels))


def _folded_bodies(suspects: Sequence[Suspect], concealed: set[str]) -> set[Node]:
    """Return the elements that are named as the body of a parent that is named as folding."""
    bodies: dict[Node, list[Node]] = {}
    for node, parent, _ in suspects:
        if node.source in concealed and re.search(_FOLDED_PART, node.get("class")):
            bodies.setdefault(parent, []).append(node)
    boxes = [box for box in bodies if re.search(_FOLDING_BOX, box.get("class"))]
    return {body for box in boxes for body in bodies[box]}


def _is_answer(node: Node, before: Node) -> bool:
    is_asked = before.tag == "button" and before.text(_QUESTION_PARTS).endswith("?")
    return is_asked and "dialog" not in node.get("role")


def _show_visible_children(root: Node, invisible: list[Node], asking: set[str]) -> None:
    """Open each invisible element just far enough for the descendants that ask to be seen."""
    if not asking:
        return
    leading: set[Node] = set()  # those descendants, and all that hold one
    for node in reversed(list(root.walk())):
        if node.source in asking or not leading.isdisjoint(node.children):
            leading.add(node)
    pending = [node for node in invisible if node in leading and node.source not in asking]
    for node in pending:
        node.hidden = False
    opened = set(pending)
    while pending:
        node = pending.pop()
        node.children = [child if isinstance(child, Node) else " " for child in node.children]
        for child in node.children:
            if isinstance(child, str) or child.source in asking or child in opened:
                continue
            if child in leading:
                pending.append(child)
            else:
                child.hidden = True
