"""Reading an element's look from its inline style and from the page's own class rules."""

import pytest

import pagemark
from _pagemark.dom.visibility import PLAIN, Look, Styles, inline_style


def look(attributes, sheet=""):
    tree = pagemark.parse(f"<style>{sheet}</style><span {attributes}>text</span>")
    return Styles(tree).look(tree.find("span")[0])


@pytest.mark.parametrize(
    ("style", "expected"),
    [
        ("color: red", PLAIN),
        ("FONT-WEIGHT: 700", Look(bold=True)),
        ("font-weight:400;font-style:italic", Look(bold=False, italic=True)),
        ("font-weight: inherit", PLAIN),
        ("mso-bidi-font-weight: bold", PLAIN),
        ("font: italic bold 12px serif", Look(bold=True, italic=True)),
        ("font: 12px Arial Bold", Look(bold=False, italic=False)),
        ("text-decoration: underline line-through", Look(struck=True)),
        ("white-space: pre !important; white-space: normal", Look(white_space="pre")),
    ],
)
def test_inline_looks(style, expected):
    assert look(f'style="{style}"') == expected


@pytest.mark.parametrize(
    ("sheet", "bold"),
    [
        (".a{font-weight:700}", True),
        ("@import url(x);/* } */ p.z, span.b {font-weight:bold}", True),
        ("<!-- .a {font-weight:bold} -->", True),
        (".b{font-weight:700}.a{font-weight:400}", False),
        ("span.b{font-weight:700}.a{font-weight:400}", True),
        (".a{font-weight:700}.b{font-weight:400}.a{font-style:normal}", False),
        ("@media print{.x{color:red}.a{font-weight:400}}.b{font-weight:700}", True),
        ("@media print{.a{font-weight:700}}", None),
        ("p.a, .z .a, .a:hover, .A{font-weight:700}", None),
    ],
)
def test_class_rules(sheet, bold):
    assert look('class="a b"', sheet).bold is bold


def test_an_inline_style_outranks_a_class():
    assert look('class=a style="font-weight:normal"', ".a{font-weight:700}").bold is False


def test_inline_style_is_read_as_a_browser_reads_it():
    [node] = pagemark.parse(r'<p style="A:/**/ b&#32;C ;d;\65 :\66">').find("p")
    assert inline_style(node) == {"a": "b c", "e": "f"}
