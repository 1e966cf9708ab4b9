"""Small model-written, model-labelled inputs, each a kind of fault reported against a converter."""

import json
import re
from functools import partial
from html import unescape
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

import pagemark

CASES = json.loads(Path(__file__).with_name("cases.json").read_text("utf-8"))
BULK = {
    "{{1200 open divs}}": "<div>" * 1200,
    "{{1200 closed divs}}": "</div>" * 1200,
    "{{600 style rules}}": "".join(f".c{i}{{margin:{i % 9}px;padding:0}}" for i in range(600)),
}


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_case(case):
    source = re.sub(r"\{\{\d+ [a-z ]+\}\}", lambda match: BULK[match[0]], case["html"])
    if "encode_as" in case:
        source = source.encode(case["encode_as"])
    call = partial(
        getattr(pagemark, case["mode"]), source, case.get("url"), **case.get("options", {})
    )
    expect = case["expect"]
    if expect.get("no_content"):
        with pytest.raises(pagemark.NoContentError):
            call()
        return
    document = call()
    html = MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(document.markdown)
    text = " ".join(unescape(re.sub("<[^>]*>", "", html)).split())

    for pattern in expect.get("html_matches", ()):
        assert re.search(pattern, html, re.S)
    for pattern in expect.get("html_lacks", ()):
        assert not re.search(pattern, html, re.S)
    for phrase in expect.get("text_has", ()):
        assert phrase in text
    for phrase in expect.get("text_lacks", ()):
        assert phrase not in text
    for phrase in expect.get("text_once", ()):
        assert text.count(phrase) == 1
    for phrase in expect.get("markdown_has", ()):
        assert phrase in document.markdown
    for name, value in expect.get("fields", {}).items():
        found = getattr(document, name)
        assert (found[: len(value)] if name == "published_time" and value else found) == value
