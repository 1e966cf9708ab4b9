"""Guessing whether a style sheet parts two texts that touch at the edge of an element.

Touching spans are either fields that are laid out apart, as a name and a price are, or pieces of
one word, as in a drop cap, a signature or what a word processor writes.
"""

from __future__ import annotations

import re

from ..dom import HEADINGS, Node, names
from .peek import class_names, glance, href

_CONTROLS = names("button label time")
_FIELDS = names("a cite small span")
_PROSE = HEADINGS | {"p"}
_CURRENCIES = "$€£¥"
_JOINS_THE_NEXT = "([{</\\-=*_~^\"'“‘@#$€£"
_WORD_STARTS = frozenset(_CURRENCIES + "#@(")  # beside letters and digits
_FIRST_WITHOUT_SPACES = "\u0e00"  # Thai, and then the scripts of East Asia

_SET_APART = r"""(?x) role=.{0,8}(?:cell|header) | display:\s*(?:block|flex|grid|table-cell)
    | ["'\s=](?:(?:d-)?block|badge|chip|pill|tag|m[lrxse]-[1-9][0-9.]*)(?![^"'\s])"""
_LAYS_OUT_CHILDREN = r"""(?:display:\s*|["'\s=])(?:d-|inline-)?(?:flex|grid)(?![\w-])"""
_GENERATED_CLASS = r"[a-z]{1,2}[0-9]*"  # as "c12" of Google Docs, or a highlighter's "n"
_LABEL = r".*:|[0-9]+[.)]"
_MAX_SOURCE_LENGTH = 300
_MAX_SIBLINGS = 8
_GLANCE = 8


def stand_apart(first: Node | None, second: Node | str, parent: Node, text_before: str) -> bool:
    """`first` is the element that has just ended, or None after text."""
    before = text_before[-1:].strip().strip(_JOINS_THE_NEXT)
    if not before:
        return False
    text_after = second[:_GLANCE] if isinstance(second, str) else glance(second, _GLANCE)
    after = text_after[:1]
    if not (after.isalnum() or after in _WORD_STARTS) or text_after == "(":
        return False
    if max(before, after) >= _FIRST_WITHOUT_SPACES and (before + after).isalpha():
        return False
    if after.isdigit() and re.search("[0-9][.,:]$", text_before[-2:]):
        return False
    if first and before.isupper() and after.isalpha() and glance(first, _GLANCE).strip() == before:
        return first.tag in _CONTROLS or _are_two_links(first, second)  # or it is a drop cap
    if isinstance(second, str):
        return first is not None and (_is_set_apart(first) or _is_label(first, after))
    if second.tag in ("sub", "sup"):
        return False
    if _is_set_apart(second) or (first and _is_set_apart(first)):
        return True
    return first is not None and _are_fields(first, second, parent, before, text_after)


def _is_set_apart(node: Node) -> bool:
    return node.tag in _CONTROLS or _has(_SET_APART, node)


def _are_two_links(first: Node, second: Node | str) -> bool:
    if isinstance(second, str):
        return False
    return first.tag == second.tag == "a" and href(first) != href(second)


def _is_label(node: Node, after: str) -> bool:
    """Tell whether an element is a field's name or a number, which the text after it is not of."""
    if node.tag not in _FIELDS or after.islower() or not _telling_classes(node):
        return False
    return bool(re.fullmatch(_LABEL, glance(node, _GLANCE).strip()))


def _has(pattern: str, node: Node) -> bool:
    return bool(node.source and re.search(pattern, node.source[:_MAX_SOURCE_LENGTH]))


def _are_fields(first: Node, second: Node, parent: Node, before: str, text_after: str) -> bool:
    """Tell two fields from two pieces of a word."""
    if first.tag == second.tag == "a":
        return _are_two_links(first, second)
    if first.tag not in _FIELDS and second.tag not in _FIELDS:
        return False
    after = text_after[0]
    own = glance(first, _GLANCE).strip()
    if before == "." and own.islower() and " " not in own:
        return False  # the module before a name
    if not before.isalnum():
        return not after.islower() or before in ":,;" or _differ_by_name(first, second)
    if not after.isalnum():
        return True
    are_alike = first.source == second.source
    if len(own) == 1 and (before.isalpha() or (are_alike and len(text_after) == 1)):
        return False  # a span for each character
    is_prose = _has_own_text(parent)
    if not is_prose and _has(_LAYS_OUT_CHILDREN, parent):
        return True
    if not is_prose and parent.tag not in _PROSE:
        are_phrases = " " in own and " " in text_after.strip() and not after.islower()
        are_numbers = (before + after).isdigit() and not are_alike
        if are_phrases or are_numbers or _differ_by_name(first, second):
            return True
    if after.islower() or (before.isdigit() and after.isdigit()):
        return False
    if before.isupper() and not text_after[1:2].islower():
        return False  # capitals go on
    return not _is_compound(first, second, parent, is_prose)


def _is_compound(first: Node, second: Node, parent: Node, is_prose: bool) -> bool:
    """Tell whether two words make one name, as "Git" and "Hub" do."""
    if "a" in (first.tag, second.tag) or not glance(first, _GLANCE).strip().isalpha():
        return False
    if is_prose:
        return True
    shown = [each for each in parent.children[:_MAX_SIBLINGS] if not _is_blank(each)]
    is_unnamed = not (_telling_classes(first) or _telling_classes(second))
    is_one_word = glance(second, _GLANCE).strip().isalpha()
    return is_unnamed and is_one_word and (len(shown) == 2 or parent.tag in _PROSE)


def _is_blank(child: Node | str) -> bool:
    return isinstance(child, str) and not child[:_MAX_SOURCE_LENGTH].strip()


def _has_own_text(parent: Node) -> bool:
    children = parent.children[:_MAX_SIBLINGS]
    return any(isinstance(child, str) and not _is_blank(child) for child in children)


def _differ_by_name(first: Node, second: Node) -> bool:
    """Tell whether each has a class that the other lacks, and so is not just its highlight."""
    one, other = set(_telling_classes(first)), set(_telling_classes(second))
    return bool(one - other and other - one)


def _telling_classes(node: Node) -> list[str]:
    return [name for name in class_names(node) if not re.fullmatch(_GENERATED_CLASS, name)]
