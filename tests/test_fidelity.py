"""Generated trees and real pages, rendered again by other parsers."""

import json
import random
import shutil
import subprocess
from html import escape
from urllib.parse import unquote

import pytest

import pagemark
from tools import fidelity

WORDS = [
    *"a b word 1 2. 3) 日本 語 é ก้ 「 」 。 € 🙂 snake_case x@example.org javascript:x".split(),
    *"!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~",
    *"** __ ~~ `` ``` $$ --- === ... ]( ]: ![ [^1] [1] [x] <b> </b> <!--".split(),
    *"&amp; &#35; |-| :a:".split(),
    *"http://a.test/ https://a.test www.a.test ftp://a.test http://me:pw@a.test http://".split(),
    *"a@b.test a_@_b.test mailto: xmpp:a@b/c.test [a](javascript:x) <i> ~~x".split(),
    *[" "] * 14,
    *"\n\t\xa0",
]
INLINE = ["b", "b", "i", "i", "s", "code", "font", "a href='/a'", "a href='/(b&amp;amp;_$*'"]
INLINE += ["a href='/~~[a](javascript:x)'", "a href='javascript&amp;colon;x'"]
BLOCK = ["p", "div", "h2", "blockquote", "pre", "ul", "ol start=7", "li", "li", "dt"]
EMPTY = ["<br>", "<br>", "<hr>", "<input type=checkbox>", "<a href='javascript:x'></a>"]
DJOT_READER = """
const djot = require("@djot/djot");
const texts = JSON.parse(require("fs").readFileSync(0, "utf8"));
console.log(JSON.stringify(texts.map(text => djot.renderHTML(djot.parse(text)))));
"""


def generate(rng, depth, extras):
    """Return HTML and its text. The extras, math and notes, do not keep their text as it is."""
    html = text = ""
    for _ in range(rng.randint(1, 4)):
        words = "".join(rng.choices(WORDS, k=rng.randint(1, 4)))
        choice = rng.random()
        if choice < 0.4 or not depth:
            html, text = html + escape(words), text + words
        elif choice < 0.46:
            html += rng.choice([*EMPTY, f"<img src='i.png' alt='{escape(words)}'>"])
        elif choice < 0.52 and extras:
            mark = f"<sup><a href='#n{rng.randrange(2)}'>1</a></sup>"
            html += rng.choice([mark, f"<math alttext='{escape(words)}'></math>"])
        else:
            inner, inner_text = generate(rng, depth - 1, extras)
            tag = rng.choice(INLINE if choice < 0.85 else BLOCK)
            html += f"<{tag}>{inner}</{tag.split()[0]}>"
            if choice > 0.98:
                html += f"<table><tr><th>{inner}<th>{escape(words)}</table>"
                inner_text += inner_text + words
            text += inner_text
    return html, text


def page(seed):
    rng = random.Random(seed)
    html = generate(rng, 3, extras=True)[0]
    return html + "".join(f"<div id=n{n}>{generate(rng, n, False)[0]}</div>" for n in range(2))


def squeeze(text):
    return "".join(text.split())


@pytest.mark.parametrize("link_style", ["inline", "reference"])
def test_generated_trees_keep_their_text(link_style):
    for seed in range(500):
        html, text = generate(random.Random(seed), 3, extras=False)
        html = html.replace("<input type=checkbox>", "")
        document = pagemark.convert(html, link_style=link_style)
        assert squeeze(document.text) == squeeze(text), html
        assert squeeze(fidelity.read(document.markdown, fidelity.GFM).text) == squeeze(text), html
        assert not fidelity.faults(document), html


def test_generated_math_and_notes_are_safe():
    for seed in range(500):
        assert not fidelity.faults(pagemark.convert(page(seed))), page(seed)
        cited = pagemark.convert(page(seed), link_style="citation")
        assert not fidelity.leaks(cited.markdown), page(seed)
        links = fidelity.read(cited.markdown, fidelity.PLAIN).links
        assert {*map(unquote, links)} == {unquote(link.url) for link in cited.links}


def test_chunks_of_generated_trees_are_safe():
    for seed in range(150):
        for chunk in pagemark.convert(page(seed)).chunks(20 + seed):
            assert not fidelity.leaks(chunk.markdown), page(seed)


def write(text, **policy):
    """The Markdown of a paragraph, whose note if it has one is left out."""
    html = f"<p>{text}<p id=fn1>The note."
    document = pagemark.convert(html, url_policy=pagemark.URLPolicy(**policy))
    return document.markdown.partition("\n\n")[0]


@pytest.mark.parametrize(
    "text",
    [
        "See https://example.com/a_b/c?d=1&e=%20#f, or www.example.com.",
        "(https://en.wikipedia.org/wiki/Tide_(disambiguation))",
        "https://web.archive.org/web/2020/http://example.com/",
        "https://example.com/@name and https://example.com/logo@2x.png",
        'It starts with "http://", as sftp://host does not.',
        "Install react@18.2.0 for @name at user@localhost.",
    ],
)
def test_an_ordinary_url_reads_as_typed(text):
    assert write(escape(text)) == text


@pytest.mark.parametrize(
    ("html", "markdown"),
    [
        ("<b>https://a.test/b</b>.", "**https://a.test/b**."),
        ("<a href=/a>ftp://a.test/b_c me@a.test</a>", "[ftp://a.test/b_c me@a.test](/a)"),
        ("https://a.test/b<sup><a href=#fn1>1</a></sup>", "https://a.test/b [^1]"),
        ("http://a.test/&lt;img src=x onerror=y>", r"http\://a.test/\<img src=x onerror=y>"),
        ("www.a.test/<code>&lt;img src=x></code>", r"www\.a.test/`<img src=x>`"),
        ("https://a.test/_b_/c", r"https\://a.test/\_b\_/c"),
        ("https://a.test/<a href=/b>c</a>", r"https\://a.test/[c](/b)"),
        ("FTP://a.test/b", r"FTP\://a.test/b"),
        ("http://me:pw@a.test/b", r"http\://me:`pw@a.test`/b"),
        ("Write to first_last@a.test.", "Write to `first_last@a.test`."),
        ("<b>me@a.test</b> x<b>me@a.test</b>", "**`me@a.test`** x**me`@`a.test**"),
        ("<math alttext='ftp://a.test/b'></math>", "$ftp{}://a.test/b$"),
        ("<s>a<code>b~~ &lt;img src=x></code></s>", r"~~ab\~\~ \<img src=x>~~"),
        ("<b>a ~</b>", r"**a \~**"),
        ("<a href='javascript&amp;colon;x'>a</a>", "[a](javascript%26colon;x)"),
    ],
)
def test_no_renderer_finds_markup_in_text(html, markdown):
    assert write(html) == markdown
    assert not fidelity.faults(pagemark.convert(f"<p>{html}<p id=fn1>The note."))


@pytest.mark.parametrize(
    ("text", "policy", "markdown"),
    [
        ("me@a.test xmpp:me@a.test", {"allow_mailto": True}, "me@a.test `xmpp:me@a.test`"),
        ("ftp://a.test http://a.test", {"schemes": "ftp"}, r"ftp://a.test http\://a.test"),
        ("www.a.test https://a.test", {"schemes": "https"}, r"www\.a.test https://a.test"),
        ("http://a.test/?gclid=1", {"strip_tracking": True}, r"http\://a.test/?gclid=1"),
        ("http://a.test/long", {"max_length": 16}, r"http\://a.test/long"),
    ],
)
def test_text_is_linked_only_as_the_policy_allows(text, policy, markdown):
    assert write(text, **policy) == markdown


@pytest.mark.parametrize(
    "markdown",
    [
        r"http://a.test/\<img src=x>",
        "ftp://a.test",
        "me@a.test",
        "~~a`b~~ <img src=x>`~~",
        r"[a](javascript\&colon;x)",
    ],
)
def test_the_check_sees_what_only_one_renderer_lets_through(markdown):
    assert fidelity.leaks(markdown)


def test_djot_says_what_the_markdown_says():
    node = shutil.which("node")
    if (
        not node
        or subprocess.run([node, "-e", "require('@djot/djot')"], capture_output=True).returncode
    ):
        pytest.skip("needs node, and @djot/djot on NODE_PATH")
    pages = [generate(random.Random(seed), 3, extras=False)[0] for seed in range(500)]
    documents = [pagemark.convert(html) for html in pages]
    texts = json.dumps([document.render("djot") for document in documents])
    output = subprocess.run([node, "-e", DJOT_READER], input=texts.encode(), stdout=subprocess.PIPE)
    for document, html in zip(documents, json.loads(output.stdout)):
        again = pagemark.convert(html)
        assert squeeze(again.text) == squeeze(document.text), document.render("djot")
        assert (len(again.links), len(again.images)) == (len(document.links), len(document.images))


def test_djot_syntax():
    html = (
        "<b>a</b> <i>b</i> <s>c</s> it's <math><mi>x</mi></math><sup><a href='#n'>1</a></sup>"
        "<ul><li>d<ul><li>e</ul></ul><table><tr><td>f<td>g</table><p id=n>word"
    )
    assert pagemark.convert(html).render("djot").strip() == (
        "*a* _b_ {-c-} it\\'s $`x`[^1]\n\n- d\n\n  - e\n\n"
        "|  |  |\n|---|---|\n| f | g |\n\n[^1]: word"
    )


def test_djot_text_does_not_join_the_markup_after_it():
    assert pagemark.convert("$<code>a</code> {=b").render("djot") == r"\${}`a` \{\=b"


def test_commonmark_round_trip(corpus):
    total, changed = fidelity.commonmark_round_trip()
    assert total > 500
    # We join a numbered list to one that it continues, and write bare email addresses as code.
    on_purpose = {304, 608, 614}
    assert len({number for number, _, _ in changed} - on_purpose) <= 12


@pytest.mark.parametrize(("read", "step"), [(pagemark.extract, 1), (pagemark.convert, 5)])
def test_corpus_pages_render_as_their_text(corpus, read, step):
    found = {}
    for item in corpus.load()[::step]:
        try:
            document = read(item.html(), item.url)
        except pagemark.NoContentError:
            continue
        found[item.name] = fidelity.faults(document)
        if len(found) % 5 == 0:
            front_matter = document.render().removesuffix(document.markdown)
            for markdown in (front_matter, *(chunk.markdown for chunk in document.chunks(500))):
                found[item.name] += fidelity.leaks(markdown)
    assert len(found) > 100
    assert not {name: faults for name, faults in found.items() if faults}
