"""The tree builder: recovery, limits, and agreement of its two paths."""

from html import escape
from html.parser import HTMLParser
from random import Random
from unittest import mock

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import _htmlparse
import pagemark
from _pagemark.dom import scanner
from tools import html5lib_score


def shape(node, attributes=False):
    """Write a tree as `tag(children)`."""
    if isinstance(node, str):
        return node
    name = node.tag + (f"{node.attrs}{node.hidden}" if attributes else "")
    return f"{name}({''.join(shape(child, attributes) for child in node.children)})"


def body(html, **options):
    return shape(pagemark.parse(html, **options).root)[len("html(body(") : -2]


@pytest.mark.parametrize(
    ("html", "tree"),
    [
        ("<p>a<p>b<div>c</div>", "p(a)p(b)div(c)"),
        ("<ul><li>a<li>b<ul><li>c</ul><li>d</ul>", "ul(li(a)li(bul(li(c)))li(d))"),
        ("<dl><dt>a<dd>b<dt>c</dl>", "dl(dt(a)dd(b)dt(c))"),
        ("<h1>a<h2>b</h3>c", "h1(a)h2(b)c"),
        ("<table><td>a<td>b<tr><td>c</table>", "table(tbody(tr(td(a)td(b))tr(td(c))))"),
        ("<table>x<div>y</div><tr><td>a</table>", "xdiv(y)table(tbody(tr(td(a))))"),
        ("<div><table><tr><td></div>a</table>b", "div(table(tbody(tr(td(a))))b)"),
        ("<tr><td>a</td></tr>", "table(tbody(tr(td(a))))"),
        ("<b>a<i>b</b>c</i>d", "b(ai(b))i(c)d"),
        ("<p><b>a<p>b", "p(b(a))p(b(b))"),
        ("<b><p>a</b>b", "b()p(b(a)b)"),
        ("<a>a<a>b", "a(a)a(b)"),
        ("a</span></div>b</p>c</br>d", "abp()cbr()d"),
        ("<body>a</body></html><p>b", "ap(b)"),
        ("<div/>a", "div(a)"),
        ('<html xmlns="http://www.w3.org/1999/xhtml"><div/>a<script src="x"/>b', "div()ascript()b"),
        ("<svg><path/><title>t</title><g>a</svg>b", "svg(path()title(t)g(a))b"),
        ("<svg><a><desc><a>b", "svg(a(desc(a(b))))"),
        ("<svg><g><p>a", "svg(g())p(a)"),
        ("<svg><tr>a<li/></svg>", "svg(tr(a))li()"),
        ("<math><mi/>a<mtext><p>b</math>c", "math(mi()amtext(p(b)))c"),
        ("<p><button><p>a<button>b", "p(button(p(a))button(b))"),
        ("<select><option>a<option>b<input>c", "select(option(a)option(b))input()c"),
        ("<ruby>a<rt>b<rp>)</ruby>", "ruby(art(b)rp()))"),
        ("<plaintext>a</plaintext>&amp;", "plaintext(a</plaintext>&amp;)"),
        ("<style>a&amp;<b</style>&amp;", "style(a&amp;<b)&"),
        ("<math><mi>x</mi><![CDATA[<y]]></math>", "math(mi(x)<y)"),
        ("<title>a<b>&amp;</title>", "title(a<b>&)"),
        ("<script>a<p></scripts></script >b", "script(a<p></scripts>)b"),
        ("<script><!--<script></script>a--></script>b", "script(<!--<script></script>a-->)b"),
        ("<noscript><iframe src=x /></noscript>a", "noscript(iframe())a"),
        ("<textarea></textarea><textarea/>a<title/>b</title>", "textarea()textarea()atitle(b)"),
        ("a<!-->b<!-- <p> --!>c<?x>d<![if x]>e", "abcde"),
        ("<ac:a><![CDATA[b > <c>]]><ri:d e='f'/>g</ac:a><![CDATA[h]]>", "ac:a(b > <c>ri:d()g)"),
        ("<p><![if !supportLists]>1.<i> </i><![endif]>a<![endif]>", "p(span(1.i( ))a)"),
        ("<p><!--[if !supportLists]-->1.<!--[endif]-->a", "p(span(1.)a)"),
        ("<p><![if !supportLists]>a<p>b<![endif]>", "p(a)p(b)"),
        (
            "<script><!--a</script>b<script><!--><script></script>c",
            "script(<!--a)bscript(<!--><script>)c",
        ),
        ("a < b <3 <", "a < b <3 <"),
        ("<p title='a>b' id=\"<i>\">c", "p(c)"),
        ('<p title=\t">">c', "p(c)"),
        ('a<p title="never closed>b', "a"),
        ("<P\nCLASS=x>a</P\n>b", "p(a)b"),
        ("a\r\nb\rc\0d", "a\nb\ncd"),
        ("&amp;&lt &notit; &#x41;&#150;&#0;&bogus;", "&< ¬it; A–\ufffd&bogus;"),
        ("&#" + "0" * 5000 + "65;&#" + "9" * 5000 + ";", "A\ufffd"),
    ],
    ids=lambda value: value[:40],
)
def test_recovery(html, tree):
    assert body(html) == tree


def test_attributes():
    html = """<a HREF="?a=1&copy=2&amp;b" href=x b = 'it"s' c d=e/>"""
    [link] = pagemark.parse(html).find("a")
    assert link.attrs == {"href": "?a=1&copy=2&b", "b": 'it"s', "c": "", "d": "e/"}


@pytest.mark.parametrize("attribute", ["a{}", "a{}=1", 'a{}=">"'])
def test_attributes_are_bounded(attribute):
    tree = pagemark.parse(f"<p {' '.join(map(attribute.format, range(5000)))}>text")
    assert (len(tree.find("p")[0].attrs), tree.root.text()) == (256, "text")


@pytest.mark.parametrize(
    "sloppy", ["<p>", "<li>", "<b>", "<a>", "<dd>", "<h2>", "<font><p>", "<form>"]
)
def test_sloppy_markup_does_not_inflate_the_depth(sloppy):
    assert pagemark.parse((sloppy + "x") * 1000, max_depth=16).root.text().count("x") == 1000


@pytest.mark.parametrize(
    ("html", "option", "limit"),
    [("<div>" * 9, "depth", 11), ("<br>" * 9, "elements", 11), ("<svg>" * 9, "depth", 11)],
)
def test_limits_are_exact(html, option, limit):
    pagemark.parse(html, **{f"max_{option}": limit})
    with pytest.raises(pagemark.LimitError) as caught:
        pagemark.parse(html, **{f"max_{option}": limit - 1})
    assert (caught.value.resource, caught.value.count) == (option, limit)


@pytest.mark.parametrize(
    "tag", ["div", "span", "blockquote", "h1><div", "nav", "ul><li", "noscript"]
)
def test_no_recursion_error_without_a_limit(tag):
    html = f"<{tag}>" * 3000 + "<p>The words at the bottom.</p>"
    assert "bottom" in pagemark.convert(html, max_depth=0).text
    assert "bottom" in pagemark.extract(f"{html}<p>More.</p>", max_depth=0, select="p").text
    assert pagemark.extract(f"<p>Some words at the top.</p>{html}", max_depth=0).text


@pytest.mark.parametrize(
    "sloppy", ["<span>", "<font size=2><span class=a>", "<span><p>y</p>", "<o:p><sup><i>"]
)
def test_unclosed_inline_tags_are_no_reason_to_refuse_a_page(sloppy):
    tree = pagemark.parse("<div>" + (sloppy + "x") * 1000 + "</div><p>End")
    assert tree.root.text().count("x") == 1000
    assert "End" in shape(tree.root.children[0].children[-1])


def test_unclosed_inline_tags_let_nothing_out_of_a_hidden_one():
    for before in range(90, 135):
        html = "<span>" * before + "Seen<span hidden>" + "<span>Unseen" * 400
        assert pagemark.parse(html).root.text() == "Seen"


@pytest.mark.parametrize("repeated", ["<p>x", "<div>x</div>"])
@pytest.mark.parametrize("hiding", ["", "hidden"])
def test_copies_of_long_attributes_stay_in_proportion_to_the_page(repeated, hiding):
    tree = pagemark.parse(f'<p><b {hiding} title="{"a" * 40_000}">' + repeated * 10_000)
    assert sum(len(node.source) for node in tree.elements) < 1_000_000
    assert tree.root.text().count("x") == (0 if hiding else 10_000)


def test_a_reopened_link_keeps_a_long_target():
    target = "/" + "a" * 500
    tree = pagemark.parse(f"<p><a href={target}>a<p>b<p>c")
    assert [link.get("href") for link in tree.find("a")] == [target] * 3


def test_a_limited_text_is_short_whatever_the_element_holds():
    root = pagemark.parse("<i></i>" * 500 + "a<p>" + "b" * 100_000).root
    assert root.text(5) == ""
    assert 1000 < len(root.text(500)) < 11_000


TEXT = st.text("ab <>&\"'=é\n", max_size=6).map(escape)
ATTRIBUTES = st.lists(TEXT, max_size=2).map(
    lambda values: "".join(f' a{number}="{value}"' for number, value in enumerate(values))
)
WRAPPERS = [
    "div",
    "section",
    "span",
    "em",
    "b",
    "a",
    "p",
    "h2",
    "ul li",
    "table tbody tr td",
    "svg g",
]


def wrap(tags, attributes, children):
    start = "".join(f"<{tag}{attributes}>" for tag in tags.split())
    return start + "".join(children) + "".join(f"</{tag}>" for tag in reversed(tags.split()))


PAGES = st.recursive(
    TEXT | st.sampled_from(["<br>", "<img src=x />", "<!-- c -->", "<style>a>b{}</style>"]),
    lambda inner: st.builds(
        wrap, st.sampled_from(WRAPPERS), ATTRIBUTES, st.lists(inner, max_size=3)
    ),
)


class HandlersAlone(_htmlparse.TreeBuilder):
    """Sends every tag through all the mending, whether or not its rule calls it plain."""

    def take_shortcut(self, page, position):
        return position

    def handle_starttag(self, tag, attrs):
        with mock.patch.object(scanner.Rule, "is_plain", lambda rule, context: False):
            super().handle_starttag(tag, attrs)


class StockScanner(_htmlparse.TreeBuilder):
    goahead = HTMLParser.goahead


def built(html, builder=_htmlparse.TreeBuilder):
    parser = builder()
    parser.feed(html)
    return shape(parser.finish().root, attributes=True)


@given(PAGES)
@settings(max_examples=300)
def test_the_stock_scanner_builds_the_same_tree(html):
    assert built(html) == built(html, StockScanner)


def test_the_stock_scanner_agrees_on_the_example(root):
    html = (root / "examples" / "guide.html").read_text("utf-8")
    assert built(html) == built(html, StockScanner)


SOUP_TAGS = """div p li ul b i a font table tbody tr td th caption col svg math mi h1 h2 span form
    select option button br template script title textarea noscript dd input plaintext style path
    desc ruby rt body html head o:p""".split()
TAG_FORMS = ["<{}>", "</{}>", "<{} a='>'>", '<{} a=">">', "<{} />", "<{}/>", "<{}\nhidden>"]
SOUP_TEXT = [*"x <>\"'=/\n", " <", " < ", "<3", "&amp;", "&#32;", "&nbsp;", "<i a=", "</", "<>"]
SOUP_COMMENTS = """<!-- --> <!--c--> <!--> <!--$?--> <!--/$--> <![CDATA[ ]]> <![endif]>""".split()
SOUP_COMMENTS += ["<?xml ?>", "<![if !supportLists]>", "<!--[if !supportLists]-->"]
# Where mending is most at work: a table's gaps, interrupted formatting, svg and raw text.
SOUP_STARTS = ["", "<table>x<tr>", "<p><b>x<p>", "<svg>", "<script>", "<div><a><i></div>"]


def soup(random):
    tags = random.sample(SOUP_TAGS, 6)  # few at a time, so that end tags find their elements
    markup = [form.format(tag) for tag in tags for form in TAG_FORMS + TAG_FORMS[:2] * 3]
    kinds = random.choices([markup, SOUP_TEXT, SOUP_COMMENTS], [6, 4, 1], k=random.randrange(30))
    return random.choice(SOUP_STARTS) + "".join(map(random.choice, kinds))


def test_the_shortcut_changes_nothing_in_tag_soup():
    random = Random(1)
    for html in (soup(random) for _ in range(5000)):
        assert built(html) == built(html, HandlersAlone), html


@pytest.mark.parametrize(
    ("html", "tree"),
    [
        ("<table>a<tr> < b</table>", "a < btable(tbody(tr()))"),
        ("<table>a<tr>&#32;<3</table>", "a <3table(tbody(tr()))"),
        ("<p><b>a<p> < b<p>", "p(b(a))p(b( < b))p()"),
    ],
)
def test_a_space_before_a_stray_bracket_stays_with_it(html, tree):
    assert body(html) == tree


def test_most_tags_take_the_shortcut(root):
    html = (root / "examples" / "guide.html").read_text("utf-8")
    builder = _htmlparse.TreeBuilder()
    with mock.patch.object(builder, "handle_starttag", wraps=builder.handle_starttag) as handler:
        builder.feed(html)
    assert 0 < handler.call_count < len(builder.finish().elements) / 4


def test_html5lib_documents(corpus):
    failed, total = html5lib_score.failures()
    assert len(failed) / total < 0.015
