"""The language of a block of code."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import islice

from ..dom import Node, names
from .peek import near

_LANGUAGE_CLASS = r"""(?x)
    (?: (?<!\S) (?:lang(?:uage)?[-:] | highlight-(?:source-)? | brush:[ ]?)
      | ^(?:highlight|sourceCode|hljs)[ ](?=[a-z+\#]+$) )
    (\w[\w+\#.-]{0,30})"""
_NO_LANGUAGES = names("auto container default en hljs none nohighlight undefined wrap wrapper")
_WRAPPERS = names("code div figure")
_WRAPPER_LEVELS = 3
_MAX_TABLE_ELEMENTS = 2000


def language_of(block: Node, ancestors: Sequence[Node]) -> str:
    """Return the language that a block, its `code` or a wrapper names, or an empty string."""
    if block.tag == "table":
        holders = list(islice(block.walk(), _MAX_TABLE_ELEMENTS))
    else:
        holders = [near(block, "code") or block, block]
    holders += [node for node in reversed(ancestors[-_WRAPPER_LEVELS:]) if node.tag in _WRAPPERS]
    for node in holders:
        classes = node.get("class")
        if declared := node.get("data-lang") or node.get("data-language") or block.get("lang"):
            classes += f" lang-{declared}"
        for name in re.findall(_LANGUAGE_CLASS, classes):
            if name not in _NO_LANGUAGES:
                return str(name)
    return ""
