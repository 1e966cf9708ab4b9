"""The language of a block of code, from its attributes or from a label."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import islice

from ..dom import Node, names
from .peek import class_names, near

_NAME = r"\w[\w+\#.-]{0,30}"
_LANGUAGE_CLASS = rf"""(?x)
    (?: (?<!\S) (?:lang(?:uage)?[-:] | highlight-(?:source-)? | brush:[ ]? | src[ ]src-)
      | ^(?:highlight|sourceCode|hljs)[ ](?=[a-z+\#]+$) )
    ({_NAME})"""
_ATTRIBUTES = ("data-lang", "data-language", "data-code-language", "language")
_CONFLUENCE_BRUSH = rf"brush: ?({_NAME})"
_NO_LANGUAGES = names("auto container default en hljs id none nohighlight undefined wrap wrapper")
_WRAPPERS = names("code div figure")
_WRAPPER_LEVELS = 3
_MAX_TABLE_ELEMENTS = 2000

# A label or a bare class counts only if it is one of these.
_KNOWN = names("""
    bash c c# c++ clojure cmake console cpp cs csharp css csv dart diff dockerfile elixir erlang
    fortran go golang graphql groovy haskell hcl html http ini java javascript js json jsx julia
    kotlin latex lean lisp lua makefile markdown matlab md nginx nix objective-c ocaml perl php
    plaintext powershell py python r rb rs ruby rust scala scheme scss sh shell sql svelte swift
    text toml ts tsx txt typescript vue xml yaml yml zig zsh""")


def language_named(label: str) -> str:
    """Return the language that a label such as "Python" names, or an empty string."""
    name = label.strip().lower()
    return name if name in _KNOWN else ""


class Languages:
    """Remembers what each element names, since many blocks may have the same wrapper."""

    def __init__(self) -> None:
        self._named: dict[Node, str] = {}

    def of(self, block: Node, ancestors: Sequence[Node]) -> str:
        """Return the language that a block, its `code` or a wrapper names, or an empty string."""
        if block.tag == "table":
            own = list(islice(block.walk(), _MAX_TABLE_ELEMENTS))
        else:
            own = [near(block, "code") or block, block]
        wrappers = [node for node in ancestors[-_WRAPPER_LEVELS:] if node.tag in _WRAPPERS]
        for node in own + wrappers[::-1]:
            if node not in self._named:
                self._named[node] = _named_by(node)
            if self._named[node]:
                return self._named[node]
        return ""


def _named_by(node: Node) -> str:
    if not node.source:
        return ""
    found = re.findall(_LANGUAGE_CLASS, node.get("class"))
    for name in filter(node.written.get, _ATTRIBUTES):
        found += re.findall(f"^{_NAME}", node.get(name))
    if settings := node.get("data-syntaxhighlighter-params"):
        found += re.findall(_CONFLUENCE_BRUSH, settings)
    if node.tag in ("pre", "code"):
        found += re.findall(f"^{_NAME}", node.get("lang"))
        found += [name for name in class_names(node) if len(name) > 1 and name in _KNOWN]
    return next((name for name in found if name not in _NO_LANGUAGES), "")
