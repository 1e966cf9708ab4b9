"""Pages made to be slow, deep or large. Each is a function of a count of repeats."""

from __future__ import annotations

from collections.abc import Callable

TEXT = "<p>An ordinary sentence, so that there is something to extract from this page.</p>"
# As deep as the default limit lets a page go, with room for what is put inside.
DEEP = 240


def numbered(template: str, count: int) -> str:
    """Repeat a template with a different number in each copy, which defeats caches."""
    return "".join(template.replace("@@", str(number)) for number in range(count))


def json_ld(source: str) -> str:
    return f'<script type="application/ld+json">{source}</script>{TEXT}'


def article(count: int) -> str:
    """An ordinary page that is only long. At 10 MiB it is just within the limit on elements."""
    section = (
        "<h2>Batch @@</h2><p>Batch @@ was mixed in the morning and left to rise on the counter. "
        "By noon it had <em>doubled</em>, and it went into the oven with a tray of water. The "
        'crust was thin, as <a href="/notes/@@">the notes for batch @@</a> had foretold.</p>'
        "<p>Loaf @@ kept for four days in a cloth. It was best on the second, when the crumb had "
        "settled and the sour taste had come forward, and on the last it made good toast.</p>"
        "<p>For the next bake after @@, the plan is to start the evening before, to use a little "
        "less water, and to let the dough rest in the cold overnight. That should give a firmer "
        "loaf which is easier to shape, and it leaves the morning free for heating the oven and "
        "the stone, since those take the best part of an hour.</p>"
        "<ul><li>Flour for batch @@, weighed and sifted, and then lukewarm water and salt</li></ul>"
        "<table><tr><th>Batch<th>Hours<tr><td>@@<td>5</table><pre>bake(batch=@@)\n</pre>"
    )
    return f"<title>Notes</title><main><h1>Notes</h1>{numbered(section, count)}</main>"


PAGES: dict[str, Callable[[int], str]] = {
    "ordinary article": article,
    # Scanning
    "unclosed tags": lambda n: TEXT + "<a " * n,
    "unclosed quotes": lambda n: TEXT + '<a b="' * n,
    "quoted brackets": lambda n: TEXT + '<a b=">"' * n,
    "unclosed comments": lambda n: TEXT + "<!--" * n,
    "unclosed declarations": lambda n: TEXT + "</<?<![CDATA[" * n,
    "less-than signs": lambda n: TEXT + "< " * n,
    "script escapes": lambda n: TEXT + "<script>" + "<!--<script>" * n,
    "bare attributes": lambda n: "<a hidden " + "b " * n + ">" + TEXT,
    "distinct attributes": lambda n: "<p " + numbered("a@@=1 ", n) + ">" + TEXT,
    "huge references": lambda n: f"<a href='&#{'1' * n};'>&#{'1' * n};&#x{'f' * n};&{'a' * n};",
    "ampersands": lambda n: "&a&#&#x" * n,
    "unknown references": lambda n: "&a" * n,
    "charset declarations": lambda n: "<meta charset=x>" * n + TEXT,
    # Building
    "stray end tags": lambda n: "<div>" * DEEP + TEXT + "</b></p></li></td></h1>" * n,
    "misnested formatting": lambda n: "<b><i><p>x</b>y</i>z</p>" * n,
    "unclosed formatting": lambda n: numbered("<p><b id=@@><i><u>x", n),
    "text outside cells": lambda n: "<table>" + "x<tr>" * n,
    "deep blocks": lambda n: "<div>x" * n,
    "deep inlines": lambda n: "<span><sup><mark>x" * n,
    "deep tables": lambda n: "<table><tr><td>x<td>" * n,
    "deep math": lambda n: "<math>" + "<mfrac><mi>x</mi>" * n,
    "distinct tags": lambda n: numbered("<t@@>x</t@@>", n),
    "nested notices": lambda n: "<noscript>" * DEEP + "<p>word" * n,
    "streamed segments": lambda n: numbered(
        "<template id=B:@@></template><div hidden id=S:@@>x</div>", n
    ),
    # Metadata
    "deep JSON-LD": lambda n: json_ld('{"@graph":[' * n + "]}" * n),
    "JSON-LD just within the parser's depth": lambda n: json_ld(
        "[" + ('{"author":' * 900 + "1" + "}" * 900 + ",") * (n // 900 + 1) + "1]"
    ),
    "huge JSON-LD": lambda n: json_ld(
        "[" + numbered('{"@type":"Article","@id":"@@","author":{"@id":"@@"}},', n) + "1]"
    ),
    "JSON-LD of empty objects": lambda n: json_ld('{"a":[' + "{}," * n + "{}]}"),
    "many JSON-LD objects": lambda n: json_ld("{}" * n),
    "huge JSON-LD number": lambda n: json_ld('{"datePublished":' + "1" * n + "}"),
    "JSON-LD body": lambda n: json_ld(
        '{"articleBody":"' + "<p>Some words. " * n + '"}'
    ).removesuffix(TEXT),
    "long title": lambda n: f"<title>{'a - b | ' * n}</title><h1>{'a - b ' * n}</h1>{TEXT}",
    "many titles": lambda n: f"<title>{'a b ' * n}</title>" + numbered("<h1>a @@</h1>", n) + TEXT,
    "many meta tags": lambda n: numbered("<meta name=author@@ content='A. Writer'>", n) + TEXT,
    "long bylines": lambda n: (
        f"<meta name=author content='{'A and ' * n}'><p class=byline>By " + "A " * n
    ),
    "nested bylines": lambda n: "<div class='author date'>" * DEEP + "<p>By 1 May" * n,
    "many dates": lambda n: "<time>1.2.</time><p>12 12 12, 2020-" * n,
    # Selection
    "long class": lambda n: f"<div class='{'a-bC ' * n}'>{TEXT}",
    "inherited long class": lambda n: f"<div class='{numbered('c@@ ', n)}'>" + "<p>x" * n,
    "distinct classes": lambda n: numbered("<p class='c@@ post-@@'>Word @@.", n),
    "tiny paragraphs": lambda n: "<p>x" * n,
    "paragraphs at depth": lambda n: "<div>" * DEEP + numbered("<p>Word @@.", n),
    "records": lambda n: numbered("<li><h3><a href=/@@>Item @@</a></h3>$@@", n),
    "one long word": lambda n: "a" * n,
    "short words": lambda n: "я\n" * n,
    "short words in a title": lambda n: "<title>" + "я\n" * n + "</title>" + TEXT,
    "short words in attributes": lambda n: (
        f"<p class='none {'я ' * n}'>a<p>{TEXT}<img src=/a.png alt='{'я  ' * n}'>{TEXT}"
    ),
    "ideographs": lambda n: "日本語の文" * n,
    # Rendering
    "long base URL": lambda n: (
        f"<base href='https://example.com/{'a/' * n}'>"
        + numbered("<p>Read <a href=@@>this</a> next.", n // 10)
    ),
    "long link": lambda n: f"<p>Read <a href='{'../' * n}?{'utm_a=1&' * n}'>this</a> next.",
    "link around blocks": lambda n: f"<a href='/{'a' * 4000}'>" + numbered("<p>Word @@.", n),
    "long srcset": lambda n: f"{TEXT}<img alt=x srcset='{'a.png 1x,, ' * n}'>{TEXT}",
    "data image": lambda n: f"{TEXT}<img alt=x src='data:image/png;base64,{'AAAA' * n}'>",
    "spaces": lambda n: f"<p>a{' ' * n}b<b>{'&nbsp; ' * (n // 7)}</b>c<pre>d{' ' * n}e</pre>",
    "line breaks": lambda n: "<p>a" + "<br> " * n + "b<pre>c" + "\n" * n + "d</pre>",
    "backticks": lambda n: f"<p>{'`' * n}<code>{'`' * n}</code><pre>{'`' * n}</pre>",
    "punctuation": lambda n: "<p>" + "*_[]()&lt;!$~|\\&#" * n,
    "runs of one mark": lambda n: "".join(f"<p>a {mark * n} b" for mark in "*_[\\1#-$~.:@"),
    "bare URLs": lambda n: "<p>" + "http://a.b/_" * n + " www.(" * n,
    "addresses": lambda n: "<p>" + "a@b.c+" * n + " a@b.c" * n,
    "backslashes": lambda n: "<p>a" + "\\" * n,
    "live delimiters": lambda n: "<p>" + "*я" * n,
    "TeX of delimiters": lambda n: f"<p>So <span class=math>$a{'*я' * n}$</span> it is.",
    "spaces in a link": lambda n: f"<p>Read <a href='/{'я ' * n}'>this</a> next.",
    "adjacent emphasis": lambda n: "<p>" + "<b>a.</b><i>.b</i>" * n,
    "span bomb": lambda n: "<table><tr><th>a<th>b" + "<tr><td colspan=999 rowspan=999>x" * n,
    "many span bombs": lambda n: (
        "<table><tr><th colspan=999 rowspan=999>x<th>y<tr><td>z</table>" * n
    ),
    "ragged table": lambda n: "<table><tr>" + "<th>h" * n + "<tr><td>x" * n,
    "deep quotes": lambda n: "<blockquote>" * DEEP + numbered("<p>Word @@.", n),
    "deep lists": lambda n: "<ol start=999999990><li>" * (DEEP // 2) + "x<br>" * n,
    "code lines in deep quotes": lambda n: "<blockquote>" * DEEP + "<pre>" + "x\n" * n,
    "many headings": lambda n: numbered("<h2>Part @@</h2>Word.", n),
    "long heading over many blocks": lambda n: (
        f"<h2>{'word ' * n}</h2>" + numbered("<h3>Part @@</h3>Word.", n // 5)
    ),
    "footnotes": lambda n: (
        numbered("<p>Word<sup><a href=#fn@@>@@</a></sup>", n)
        + "<ol class=footnotes>"
        + numbered("<li id=fn@@>Note<sup><a href=#fn1@@>1</a></sup>", n)
    ),
}


def page(name: str, size: int) -> str:
    """Return a page of at most this many bytes, and not far short of it."""
    make = PAGES[name]
    count = 100
    for _ in range(3):  # numbered copies grow as their numbers do
        count = max(1, count * size // len(make(count).encode()))
    while count > 1 and len(make(count).encode()) > size:
        count = count * 49 // 50
    return make(count)


# Pairs. Work is quadratic if one large thing is read again for each of many small ones, so every
# kind of large thing is put together with every kind of small one, in every kind of setting.

# "@A" takes attributes, "@L" is the place for large content, and "@S" for the small things.
SETTINGS = {
    **{
        tag: f"<{tag} @A>@L@S</{tag}>"
        for tag in "div p a h2 pre code blockquote figure picture video details sup label".split()
    },
    "siblings": "<div><p @A>@L</p>@S</div>",
    "heading before": "<h1 @A>@L</h1>@S",
    "reopened": "<p><b @A>@L@S",
    "reopened link": "<p><a href=/a @A>@L<p>@S",
    "list": "<ol @A><li>@L@S</ol>",
    "terms": "<dl @A><dt>@L@S</dl>",
    "table": "<table @A>@L@S</table>",
    "header": "<table><tr><th @A>@L<th>b<tr>@S</table>",
    "row span": "<table><tr><th>a<th>b<tr><td rowspan=65534 @A>@L<td>@S</table>",
    "sources": "<picture><source @A>@L@S</picture>",
    "formula": "<math @A><mtext>@L</mtext>@S</math>",
    "note": "<p>@S<ol class=footnotes><li id=fn1 @A>@L</ol>",
    "tabs": "<div role=tablist><button role=tab id=t @A>@L</button></div>@S",
    "post": "<article><header><a class=author @A>@L</a></header>@S</article>",
    "title": "<title @A>@L</title><meta name=description @A>@S",
    "style sheet": "<style>.a{font-weight:bold;@L}</style>@S",
}
_NAMES = "class id style role itemprop rel".split()
_VALUES = "title alt aria-label href src srcset data-lang content".split()
# Each makes attributes and content of about this many characters.
LARGE: dict[str, Callable[[int], tuple[str, str]]] = {
    "names": lambda size: (_attributes(_NAMES, "a-b:c ", size), "x"),
    "values": lambda size: (_attributes(_VALUES, "a", size), "x"),
    "text": lambda size: ("", "word " * (size // 5)),
    "nodes": lambda size: ("", "x<i></i>" * (size // 100)),  # a node costs as much as many letters
}
SMALL = {
    "paragraphs": "<p>Word @@.",
    "headings": "<h3 id=h@@>Part @@</h3>x",
    "links": "<a href=/@@>x</a> ",
    "anchors": "<a name=a@@></a><a id=fn@@></a>",
    "marks": "x<sup><a href=#fn1>1</a></sup>",
    "images": "<img src=/@@.png alt=x>",
    "bare images": "<img><noscript><img></noscript>",
    "sources": "<source srcset=@@.png>",
    "code": "<code>x</code>",
    "listings": "<pre>x</pre>",
    "lines": "<span class=line>@@</span><br>\n",
    "styles": "<b>x</b><span class=a>y</span>",
    "items": "<li>x",
    "terms": "<dd>x",
    "cells": "<td>x",
    "rows": "<tr><td>@@<td>$",
    "formulas": "<math><mi>x</mi></math>",
    "twins": "<span aria-hidden=true>x</span><span class=sr-only>x</span>",
    "controls": "<button class=copy>Copy</button><input type=checkbox>",
    "panels": "<div role=tabpanel aria-labelledby=t>x</div><summary>y</summary>",
    "posts": "<div class=post><a class=author href=/u>U@@</a><time>1 May 2020</time><p>Hi @@</div>",
    "cards": "<div class=card><h3><a href=/@@>Item @@</a></h3><span class=price>$@@</span></div>",
    "end tags": "x</b></p></a>",
}
_FRAME = TEXT + "<p>A mark<sup><a href=#fn0>1</a></sup></p><main>{}</main><p id=fn0>Its note."


def _attributes(names: list[str], unit: str, size: int) -> str:
    value = unit * (size // len(unit) // len(names))
    return " ".join(f'{name}="{value}"' for name in names)


def pair(setting: str, large: str, size: int, small: str, count: int) -> str:
    """Return a page with one thing of about `size` characters, and `count` small ones."""
    attributes, content = LARGE[large](size)
    html = SETTINGS[setting].replace("@S", numbered(SMALL[small], count))
    return _FRAME.format(html.replace("@A", attributes).replace("@L", content))
