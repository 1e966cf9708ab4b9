"""The selectors of `select` and `exclude`."""

import pytest

import pagemark
from _pagemark.dom.nodes import matching

PAGE = """
<div id=a class="box wide"><p id=b lang=en-GB>1</p>
  <div id=c class="md:flex"><p id=d data-x="one two">2</p><a id=e href="/f/g.pdf">3</a></div>
</div><p id=f title="">4"""


@pytest.mark.parametrize(
    ("selector", "ids"),
    [
        ("P", "bdf"),
        ("div p", "bd"),
        (".box > p", "b"),
        ("div>p", "bd"),
        ("body > div > * > a, #f", "ef"),
        (".box.wide div", "c"),
        (r".md\:flex", "c"),
        ("p:not([lang])", "df"),
        ("p:not(#b, #d)", "f"),
        ("p:not(.box > p):NOT( [title] )", "d"),
        ("div :not(div):not(:not(p))", "bd"),
        ("[title]", "f"),
        ("[title='']", "f"),
        ("[href*=g]", "e"),
        ("[href^='/f']", "e"),
        ('[ HREF $= ".pdf" ]', "e"),
        ("[data-x~=two]", "d"),
        ("[data-x~=tw], [data-x~='one two'], [href*=''], [href^=g], [href$=g]", ""),
        ("[data-x='one two']", "d"),
    ],
)
def test_matching(selector, ids):
    found = matching(pagemark.parse(PAGE).root, [selector])
    assert "".join(sorted(node.get("id") for node in found)) == ids


@pytest.mark.parametrize(
    "selector", ["", "a,", "a >", "> a", "a + b", "a:hover", ":not(a", ":not()", "a)", "[a|=b]"]
)
def test_what_is_not_supported_is_refused(selector):
    with pytest.raises(ValueError, match="invalid select"):
        pagemark.Options(select=selector)


def test_select_and_exclude_together():
    assert pagemark.convert(PAGE, select=".box", exclude="div > div > :not(a)").text == "1\n\n3"
