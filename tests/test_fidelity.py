"""Generated trees and real pages, rendered again by other parsers."""

import json
import random
import shutil
import subprocess
from html import escape

import pytest

import pagemark
from tools import fidelity

WORDS = [
    *"a b word 1 2. 3) 日本 語 é ก้ 「 」 。 € 🙂 snake_case x@example.org javascript:x".split(),
    *"!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~",
    *"** __ ~~ `` ``` $$ --- === ... ]( ]: ![ [^1] [1] [x] <b> </b> <!--".split(),
    *"&amp; &#35; |-| :a:".split(),
    *[" "] * 14,
    *"\n\t\xa0",
]
INLINE = ["b", "b", "i", "i", "s", "code", "font", "a href='/a'", "a href='/(b&amp;amp;_$*'"]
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
        reading = fidelity.read(cited.markdown, fidelity.PLAIN)
        assert not reading.html and {*reading.links} == {link.url for link in cited.links}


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


def test_commonmark_round_trip(corpus):
    total, changed = fidelity.commonmark_round_trip()
    assert total > 500
    assert len(changed) <= 12


@pytest.mark.parametrize(("read", "step"), [(pagemark.extract, 1), (pagemark.convert, 5)])
def test_corpus_pages_render_as_their_text(corpus, read, step):
    found = {}
    for item in corpus.load()[::step]:
        try:
            found[item.name] = fidelity.faults(read(item.html(), item.url))
        except pagemark.NoContentError:
            continue
    assert len(found) > 100
    assert not {name: faults for name, faults in found.items() if faults}
