"""Text to the events of `html.parser`, as the HTML standard reads it, on every Python."""

from __future__ import annotations

import re
from html.parser import HTMLParser
from typing import Optional, Union

from .attributes import MAX_ATTRIBUTES
from .references import unescape
from .tags import VERBATIM

# What `html.parser` gives a handler, or the tag's attribute text, which is what `Scanner` gives.
Attributes = Union[list[tuple[str, Optional[str]]], str]

# Any other "<" is text.
MARKUP = re.compile(r"<(?:[a-zA-Z!?]|/(?!\Z))")
TAG_NAME = r"[a-zA-Z][^\t\n\f />]*"

# No part of a tag can fail to match, so nothing backtracks. An unclosed quote takes all the rest.
_VALUE = r"""=[\t\n\f ]*(?:"[^"]*"?|'[^']*'?|[^\t\n\f >]*)"""
_ATTRIBUTES = rf"[^>=]*(?:{_VALUE}[^>=]*){{0,{MAX_ATTRIBUTES}}}"
_TAG = re.compile(rf"<(/?)({TAG_NAME})({_ATTRIBUTES})")
_END_TAG = re.compile(r"</([a-zA-Z]+)[\t\n\f />]")
_COMMENT = re.compile(r"<!--(?:-?>|(.*?)(?:--!?>|\Z))", re.DOTALL)
_DECLARATION = re.compile(r"<(?:[!?]|/(?!\Z))([^>]*)>?")
_CDATA = r"(?s)<!\[CDATA\[(.*?)(?:]]>|\Z)"
_SCRIPT_MARK = re.compile(r"<(?:!(?=--)|/?script[\t\n\f />])", re.IGNORECASE | re.ASCII)


class Scanner(HTMLParser):
    """An `HTMLParser` with its own scanning loop, which must be fed the whole page at once.

    The stock loop differs between Python versions, and some inputs make it quadratic or raise.
    How text is read depends on the open elements, so a subclass answers the first three methods.
    """

    unescape_text = staticmethod(unescape)

    def raw_text_ends(self) -> tuple[str, ...]:
        """If raw text is being read, return its element's tag and any others that end it."""
        return ()

    def allows_cdata(self) -> bool:
        """Tell whether a CDATA section is text here. In HTML it is a kind of comment."""
        return True

    def take_shortcut(self, page: str, position: int) -> int:
        """Deal with as much as can do without events, and return where that ends."""
        return position

    def goahead(self, end: bool) -> None:
        page, self.rawdata = self.rawdata, ""
        position = 0
        while (position := self.take_shortcut(page, position)) < len(page):
            position = self._scan_markup(page, position)

    def _scan_markup(self, page: str, start: int) -> int:
        """Handle the tag, comment or declaration at `start`, if any, and the text after it."""
        if (end := self._scan_raw_text(page, start)) > start:
            return end
        if found := _TAG.match(page, start):
            return self._scan_tag(page, found)
        if found := _COMMENT.match(page, start):
            self.handle_comment(found[1] or "")
        elif self.allows_cdata() and (found := re.compile(_CDATA).match(page, start)):
            self.handle_data(found[1])
        elif found := _DECLARATION.match(page, start):
            handle = self.handle_pi if found[0].startswith("<?") else self.handle_comment
            handle(found[1])
        return self._scan_text(page, found.end() if found else start)

    def _scan_tag(self, page: str, match: re.Match[str]) -> int:
        slash, name, source = match.groups()
        position = match.end()
        while page.startswith("=", position):  # more attributes than are kept
            more = re.compile(_ATTRIBUTES).match(page, position)
            position = more.end() if more else len(page)
        if position == len(page):  # a tag that never ends is dropped
            return position
        if slash:
            self.handle_endtag(name.lower())
        elif closes_itself(source):
            self.handle_startendtag(name.lower(), source)  # type: ignore[arg-type]
        else:
            self.handle_starttag(name.lower(), source)  # type: ignore[arg-type]
        return self._scan_text(page, self._scan_raw_text(page, position + len(">")))

    def _scan_raw_text(self, page: str, start: int) -> int:
        ends = self.raw_text_ends()
        if not ends:
            return start
        end = _raw_text_end(page, start, ends)
        if text := page[start:end]:
            self.handle_data(text if ends[0] in VERBATIM else unescape(text))
        return end

    def _scan_text(self, page: str, start: int) -> int:
        markup = MARKUP.search(page, start)
        end = markup.start() if markup else len(page)
        if start < end:
            self.handle_data(self.unescape_text(page[start:end]))
        return end


def closes_itself(source: str) -> bool:
    """Tell `<a b="c"/>` and `<a/>` from `<a b=c/>`, where the slash belongs to the value."""
    return source.endswith("/") and source[-2:-1] in "\"' \n\t"


def _raw_text_end(page: str, start: int, ends: tuple[str, ...]) -> int:
    if ends[0] == "script":
        return _script_end(page, start)
    if ends[0] != "plaintext":
        for end_tag in _END_TAG.finditer(page, start):
            if end_tag[1].lower() in ends:
                return end_tag.start()
    return len(page)


def _script_end(page: str, position: int) -> int:
    """Find a script's end tag. After "<!--", a nested <script> takes the next one for itself."""
    in_comment = is_nested = False
    for mark in _SCRIPT_MARK.finditer(page, position):
        if in_comment and page.find("-->", position, mark.start()) >= 0:
            in_comment = is_nested = False
        position = mark.end()
        if mark[0] == "<!":
            in_comment = True
        elif not mark[0].startswith("</"):
            is_nested = in_comment
        elif is_nested:
            is_nested = False
        else:
            return mark.start()
    return len(page)
