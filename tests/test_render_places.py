"""Where blocks came from: the blocks of watched elements, and the fragments that lead to blocks."""

import pytest

import pagemark
from _markdown import write
from _pagemark.blocks import to_text
from _pagemark.render.walk import render


def rendered(html, **options):
    tree = pagemark.parse(html)
    watched = [node for node in tree.elements if "data-watch" in node.source]
    options = pagemark.Options(**options)
    content = render(tree.root, tree, None, options, write, whole_page=True, watched=watched)
    return content, [to_text(content.written_for[node], "|") for node in watched]


@pytest.mark.parametrize(
    ("html", "texts"),
    [
        ("a<div data-watch>b<div data-watch><p>c</p>d</div></div>e", ["b|c|d", "c|d"]),
        ("<blockquote>a<div data-watch>b</div>c</blockquote>", ["b"]),
        ("<ul><li>a<li data-watch>b<p>c<li>d</ul>", ["b|c"]),
        ("<ul><li>a</li><div data-watch><li>b<li>c</div><li>d</ul>", ["b|c"]),
        ("<table><tr data-watch><td>a<td data-watch><h2>b</h2><tr><td>c</table>", ["a|b", "b"]),
        ("<div data-watch></div><pre data-watch>a</pre>", ["", "a"]),
    ],
)
def test_the_blocks_of_watched_elements(html, texts):
    assert rendered(html)[1] == texts


def test_watched_blocks_are_the_very_blocks_of_the_content():
    content, _ = rendered("<p>a<div data-watch><p>a</div>")
    [[block]] = content.written_for.values()
    assert block is content.blocks[1]


def test_cut_blocks_are_not_reported():
    html = "<div data-watch><p>a<p>b</div><div data-watch>c</div>"
    assert rendered(html, max_output_bytes=2)[1] == ["a", ""]


@pytest.mark.parametrize(
    ("html", "anchors"),
    [
        ("<div id=root><div id=main-content><h1>a</h1><p>b<h2 id=c>c</h2>", [(2, "c")]),
        (
            "<section id=s><span id=old></span><h2>a<a href=#s>¶</a></h2></section>",
            [(0, "s"), (0, "old")],
        ),
        ("<p>a<a name=n></a></p><h2><span id=m>b</span></h2>", [(1, "m"), (1, "n")]),
        ("<h2>a</h2><a href=#caf%C3%A9><svg></svg></a><p>b", [(0, "café")]),
        ("<div id=content-types><h2>Content types</h2></div>", [(0, "content-types")]),
        ("<h2><a href=#toc>a</a> <a href=#top>↑</a></h2>", []),
        ("<dl><dt id=os.main>a<dd>b <b id=c>c</b></dl>", [(0, "os.main")]),
        ("<table><tr><td>a<td><h2 id=b>b</h2></table>", [(1, "b")]),
    ],
)
def test_anchors(html, anchors):
    assert list(rendered(html)[0].anchors) == anchors
