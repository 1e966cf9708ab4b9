"""The shortcodes of page builders, which a site shows as text once their plug-in is gone."""

from __future__ import annotations

import re

from ..strings import sub

_BUILDERS = "(?:av|cs|et_pb|fusion|mk|ux|vc|vcex|wpb)_[a-z0-9_]{1,40}"
_SHORTCODE = rf"\[/?{_BUILDERS}(?: [^\[\]]{{0,2000}})?\]"
# An article may name one. Those that were meant to be expanded close, set values or come in rows.
_IN_USE = rf"\[/{_BUILDERS}\]|\[{_BUILDERS}(?: [\w-]+=|\]\[)|\A\s*\[{_BUILDERS}\]"


def without_shortcodes(text: str) -> str:
    return sub(_SHORTCODE, " ", text) if "_" in text and re.search(_IN_USE, text) else text
