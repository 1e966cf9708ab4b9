"""The Markdown of small inputs, by the kind of fault that converters are known for."""

import pickle

import pytest

import pagemark
from tools.fidelity import GFM, faults

EMPHASIS = [
    ("<b>Wow!</b> <b>a<br>b</b>", "**Wow!** **a  \nb**"),
    ("<i>a <b>b.</b></i>c x<s>(y)</s>z", "*a **b***.c x(~~y~~)z"),
    ("<i>*</i> ~5", r"*\** ~5"),
    ("a<b> b </b>c", "a **b** c"),
    ("<b>Note:</b>text", "**Note**:text"),
    ("glove<i>(s)</i>and", "glove(*s*)and"),
    ("これは<b>「重要」</b>です", "これは「**重要**」です"),
    ("これは<b>重要</b>です", "これは**重要**です"),
    ("请看<b><a href='/d'>文档</a></b>了解", "请看[**文档**](/d)了解"),
    ("a<b>:</b>b", "a:b"),
    ("<b>a<br></b>b", "**a**  \nb"),
    ("<b>a</b><b>b</b> <b>c</b>", "**ab** **c**"),
    ("<b>a</b><i>b</i>", "**a***b*"),
    ("<b><b>a</b></b> <i><b>b</b></i>", "**a** ***b***"),
    ("<b><p>a</p><p>b</p></b>", "**a**\n\n**b**"),
    ("<b></b><i> </i>a", "a"),
    ("<del>a</del> <s>b </s>c", "~~a~~ ~~b~~ c"),
    ("<b><code>x</code></b>s", "`x`s"),
    ("(<b>a</b>), <i>b c</i>. <s>d</s>:e", "(**a**), *b c*. ~~d~~:e"),
    (
        '<b style="font-weight:normal"><p><span style="font-weight:400">a </span>'
        '<span style="font-weight:700;font-style:normal">b</span></p>'
        '<p><span style="font-weight:400;font-style:italic">c</span></p></b>',
        "a **b**\n\n*c*",
    ),
    ('<b style="mso-bidi-font-weight:normal">a</b>', "**a**"),
]
SCRIPTS = [
    ("H<sub>2</sub>O, 10<sup>-3</sup>, Na<sup>+</sup>", "H₂O, 10⁻³, Na⁺"),
    ("x<sup>n</sup> and V<sub>max</sub> and 2<sup>n+1</sup>", "x^n and V_(max) and 2^(n+1)"),
    ("1<sup>st</sup> Brand<sup>®</sup> fact<sup>[3]</sup>", "1st Brand® fact[3]"),
    ("2<sup>2<sup>3</sup></sup>", "2^(2³)"),
    ("<ruby>漢<rp>(</rp><rt>kan</rt><rp>)</rp></ruby> <q>so</q>", "漢(kan) “so”"),
]
CLEAN = [
    "snake_case and a_b_c",
    "3 * 4 * 5",
    "a.b, 1.5 and a - b",
    "2**8",
    "Price* and tax*",
    "_private and _other",
    "costs $5",
    "~5 to ~10",
    "a < b > c, <3",
    "AT&T, a & b",
    "grid[2] (left) [sic]",
    "C:\\Users\\me",
    "#1 and C#",
    "-5 and +3",
    "a | b",
    "Wow! ^_^",
]
ESCAPES = [
    *((text.replace("&", "&amp;").replace("<", "&lt;"), text) for text in CLEAN),
    ("$5 and $10", r"\$5 and \$10"),
    ("~~a~~ `b` *c* _d_", r"\~\~a\~\~ \`b\` \*c\* \_d\_"),
    ("1) a<br>+ b<br>===<br>~~~", "1\\) a  \n\\+ b  \n\\===  \n\\~~~"),
    ("a | b<br>--|--", "a | b  \n\\--|--"),
    ("[a]: /b", r"\[a\]: /b"),
    ("[^1] and ^[b]", r"\[^1\] and ^\[b\]"),
    ("Go!<a href='/a'>b</a>", r"Go\![b](/a)"),
    ("a\\<b>b</b> \\*", r"a\\**b** \\\*"),
    ("&lt;1@example.org&gt;", r"\<`1@example.org`>"),
    ("<li>[x] a</li>", r"- \[x] a"),
    ("<h2>a #</h2><h2>C#</h2>", "## a \\#\n\n## C#"),
    ("a\x1b[0m\u200b co\xadop&nbsp;b", "a[0m coop b"),
]
WORDS = [
    ("<div role=row><b role=cell>one</b><b role=gridcell>two</b></div>", "**one** **two**"),
    ("<p>&zwj;</p><p>---a", "\\---a"),
    ("<span>Price</span><span>$5</span>", "Price $5"),
    ("<a href='/1'>one</a><a href='/2'>two</a>", "[one](/1) [two](/2)"),
    ("<button>yes</button><button>no</button>", "yes no"),
    ("<label>name</label><span>value</span>", "name value"),
    ("<span>T</span><span>he</span> <b>un</b>done", "The **un**done"),
    ("<span>$</span><span>5</span><span>.99</span>", "$5.99"),
    ("<span>日本</span><span>語</span>", "日本語"),
    ("<code><span>get</span><span>Name</span></code>", "`getName`"),
    ("<div>a</div>b<div></div>c", "a\n\nb\n\nc"),
    ("a<br>b<br> <br><br>c<br>", "a  \nb\n\nc"),
    ("long<wbr>word <i class='material-icons'>home</i>", "longword"),
]
HEADINGS = [
    ("<h2>a<br>b</h2>", "## a b"),
    ("<h2><div>a</div><div>b</div></h2>", "## a b"),
    ("<h2>a<a class='headerlink' href='#a'>¶</a></h2>", "## a"),
    ("<h2><a href='#a'>#</a> a</h2>", "## a"),
    ("<h2><a href='#a'>a</a></h2>", "## a"),
    ("<h2>a<span class='mw-editsection'>[<a href='/e'>edit</a>]</span></h2>", "## a"),
    ("<h2>a<ul><li>b</li></ul>", "## a\n\n- b"),
    ("<h2 class='slot'> </h2>a", "a"),
    ("<hr>a<hr>b", "***\n\na\n\n---\n\nb"),
]
LISTS = [
    ("<ul><li>a<ul><li>b</ul><li>c</ul>", "- a\n  - b\n- c"),
    ("<ul><li>a</li><ul><li>b</li></ul></ul>", "- a\n  - b"),
    ("<ol start=9><li>a<li>b<ul><li>c</ul></ol>", "9. a\n10. b\n    - c"),
    ("<ol start=0><li>a</ol>", "0. a"),
    ("<ol start=x><li>a<li value=5>b<li>c</ol>", "1. a\n\n5) b\n6) c"),
    ("<ol reversed><li>a<li>b</ol>", "2. a\n\n1) b"),
    ("<ul><li>a<ol start=3><li>b</ol></ul>", "- a\n\n  3. b"),
    ("<ul><li>a<li>b</ul><ul><li>c</ul>", "- a\n- b\n\n+ c"),
    ("<ul><li><p>a<p>b<li><p>c</ul>", "- a\n\n  b\n\n- c"),
    ("<ul><li>a<blockquote>b</blockquote>c</ul>", "- a\n  > b\n\n  c"),
    ("<ul><li><input type=checkbox checked> a<li><p><input type=checkbox>b", "- [x] a\n\n- [ ] b"),
    ("<li>a</li><li>b</li>", "- a\n- b"),
    ("<ul><li class=dot></li><li><i></i></li></ul>a", "a"),
    ("<dl><dt>a<dd>b<dd>c</dl>", "**a**\n\nb\n\nc"),
    (
        "<blockquote>a<blockquote><pre>b\n\nc</pre></blockquote>",
        "> a\n>\n> > ```\n> > b\n> >\n> > c\n> > ```",
    ),
    ("<details><summary>a</summary>b</details>", "**a**\n\nb"),
]
LINKS = [
    ("<a class=stretched-link href=/p aria-label=View></a>", "[View](/p)"),
    ("<a class='absolute inset-0' href=/p title=Hive></a>", "[Hive](/p)"),
    ("a<a class=share href=/p aria-label=Share></a>", "a"),
    ("<a href='/x'>a<br>b</a> <a href='/y'>^1</a>", "[a  \nb](/x) [\\^1](/y)"),
    ("a<a href='/x'> b </a>c", "a [b](/x) c"),
    ("<a href='/a_(b)'>a</a> <a href='/a)'>[b]</a>", r"[a](/a_(b)) [[b]](/a\))"),
    ("<a href='/a b<c'>a</a>", "[a](/a%20b%3Cc)"),
    ("<a href='?a&amp;copy;'>a</a>", "[a](?a&amp;copy;)"),
    ('<a title=\' href="/no"\' href="/yes">a</a>', "[a](/yes)"),
    ("<a>a</a> <a href=''>b</a> <a href='#'>c</a> <a href='/x'></a>", "a [b](#) c"),
    ("<a href='javascript:x()'>a</a> <a href='https://u:p@example.org/'>b</a>", "a b"),
    ("<a href='/x'><h2>a</h2><p>b</p></a>", "## [a](/x)\n\nb"),
    ("<a href='/x'><p>a</p><h2>b</h2><p>c</p></a>d", "[a](/x)\n\n## [b](/x)\n\nc\n\nd"),
    ("<a href='/x'><img src='a.png' alt='b'></a>", "[![b](a.png)](/x)"),
    ("<code>Vec&lt;<a href='/t'>T</a>&gt;</code>", "`Vec<`[`T`](/t)`>`"),
    ("<a href='/x'><code>a]: b</code></a>", r"[a\]: b](/x)"),
]
CODE = "```py\nif a:\n\n    b\n```"
CODES = [
    (
        "<pre><div><span>PY</span><button>Copy</button></div>"
        "<div><code class=language-py>if a:\n\n    b</code></div></pre>",
        CODE,
    ),
    ("<pre lang=py>py <code>a.py</code></pre>", "```py\npy a.py\n```"),
    (
        "<pre lang=py><span class=token-line>if a:<br></span><span class=token-line>"
        "<span style=display:inline-block>\n</span><br></span><span>    b</span></pre>",
        CODE,
    ),
    (
        "<pre lang=py><span class=line><span class=ln>1</span>if a:\n</span><span class=line>"
        "<span class=ln>2</span>\n</span><span class=line><span class=ln>3</span>    b</span>",
        CODE,
    ),
    (
        "<pre lang=py>"
        + "".join(f"<i class=line data-line-number=1>{x}</i>" for x in ("if a:", "", "    b")),
        CODE,
    ),
    ("<pre lang=py><ol class=linenums><li>if a:<li><li>    b</ol>", CODE),
    ("<pre><code>\na\n\n</code></pre>", "```\n\na\n\n```"),
    ("<div class='outline-none select-none mw-100'>12</div>", "12"),
    ("<code>`a</code> <kbd>b</kbd> <code>*c*</code>", "`` `a `` `b` `*c*`"),
    ("<code>a</code><code>b</code>", "`ab`"),
    ("<code>a``b</code> <code>a`b``c</code>", "`a``b` ```a`b``c```"),
    ("<pre>```</pre>", "````\n```\n````"),
    (f"<pre>{'`' * 99}\n~~~</pre>", f"{'`' * 100}\n{'`' * 99}\n~~~\n{'`' * 100}"),
    ("<pre>\n\ta  *b*\n</pre>", "```\n\ta  *b*\n```"),
    ("<pre class='language-a`b'>x</pre>", "```a\nx\n```"),
    ("<pre data-lang='&lt;b>'>x</pre>", "```\nx\n```"),
    ("<pre class='brush: py;'>if a:<br><br>&nbsp; &nbsp; b</pre>", CODE),
    ("<div class='highlight-py'><div><pre><b>if</b> a:\n\n    b</pre></div></div>", CODE),
    ("<div class='highlight highlight-source-py'><pre>if a:\r\n\r\n    b</pre></div>", CODE),
    ("<code class='lang-py'>if a:<br><br>    b</code>", CODE),
    ("<pre lang=py><button>Copy</button><code>if a:\n\n    b</code></pre>", CODE),
    ("<div><button class=x>Copy code</button><pre lang=py>if a:\n\n    b</pre></div>", CODE),
    (
        "<pre class='language-py line-numbers'><code><span class=line>if a:</span>"
        "<span class=line></span><span class=line>    b</span></code></pre>"
        "<div class='line-numbers-wrapper'>1<br>2<br>3</div>",
        CODE,
    ),
    (
        "<pre data-language=py><span class='token-line'>if a:<br></span>"
        "<span class='token-line'><br></span><span class='token-line'>    b<br></span></pre>",
        CODE,
    ),
    (
        "<pre lang=py><span class='linenos'>1</span>if a:\n<span class='ln'>2</span>\n"
        "<span style='user-select:none'>3 </span>    b</pre>",
        CODE,
    ),
    (
        "<table><tr><td><pre><span>1\n2\n3</span></pre></td>"
        "<td><pre><code class='language-py'>if a:\n\n    b</code></pre></td></tr></table>",
        CODE,
    ),
    (
        "<table data-lang=py>"
        + "".join(
            f"<tr><td class='blob-num'></td><td class='blob-code'>{line}</td></tr>"
            for line in ("if a:", "\n", "    b")
        ),
        CODE,
    ),
    (
        "<pre><code class='language-py'><table>"
        + "".join(
            f"<tr><td class='hljs-ln-line hljs-ln-numbers'>{n}</td>"
            f"<td class='hljs-ln-line hljs-ln-code'>{line}</td></tr>"
            for n, line in enumerate(("if a:", "", "    b"))
        ),
        CODE,
    ),
]
TABLES = [
    ("<tr><th class=sr-only>x<th>a<tr><td>b<td>c", "|  | a |\n|---|---|\n| b | c |"),
    ("<tr><th>a<th>b<tr><td hidden>x<td>c", "| a | b |\n|---|---|\n|  | c |"),
    ("<tr><th>a<th>b<tr><td hidden>x<td>c<td>d", "| a | b |\n|---|---|\n| c | d |"),
    (
        "<tr><th>a<th>b<tr><td><svg aria-label=Yes></svg><td><i title=No></i><i hidden title=x>",
        "| a | b |\n|---|---|\n| Yes | No |",
    ),
    (
        "<tr><th>a<th>b<th>c<tr><td><i class='fa fa-check'></i><td><i class=icon-xmark></i>"
        "<td><i class=checkout></i>",
        "| a | b | c |\n|---|---|---|\n| ✓ | ✗ |  |",
    ),
    ("<tr><th>a`<th><code>&lt;b></code>", "| a\\` | `<b>` |\n|---|---|"),
    ("<tr><td>a<td>b<tr><td>c<td>d", "|  |  |\n|---|---|\n| a | b |\n| c | d |"),
    (
        "<caption>x</caption><tr><th><th>b<tr><td>c<td>d<td>e",
        "x\n\n|  | b |  |\n|---|---|---|\n| c | d | e |",
    ),
    ("<tfoot><tr><td>c<tbody><tr><td>b<thead><tr><td>a", "| a |\n|---|\n| b |\n| c |"),
    (
        "<tr><th>a<th>b<tr><td rowspan=0>c<td>d<tr><td>e",
        "| a | b |\n|---|---|\n| c | d |\n|  | e |",
    ),
    ("<tr><th>a<th>b<tr><td><pre>c| d</pre><td>e\\", "| a | b |\n|---|---|\n| `c\\| d` | e\\ |"),
    (
        "<tr><th>a<th>b<tr><td>c<td><table><tr><td>d<td>e</table>",
        "| a | b |\n|---|---|\n| c | d e |",
    ),
    ("<tr><td><p>a<p>b", "a\n\nb"),
    ("<tr><td>a<td><h2>b</h2>c", "a\n\n## b\n\nc"),
    ("<tr><td>x<td><table><tr><th>a<th>b</table>", "x\n\n| a | b |\n|---|---|"),
]
IMAGES = [
    ("<picture><source data-srcset='a.webp'><img src='data:,'></picture>", "![](a.webp)"),
    ("<img src='pixel.gif' data-original-src='a.png'>", "![](a.png)"),
    ("<img src='a.png' alt='[x] &lt;b>\n*y*'>", r"![[x] \<b> \*y\*](a.png)"),
    ("<img src='spacer.gif' data-original='a.png'>", "![](a.png)"),
    ("<img src='loading-dock.jpg'>", "![](loading-dock.jpg)"),
    ("<img srcset='a,1.png 100w, b,2.png 900w,c.png 300w'>", "![](b,2.png)"),
    ("<img src='data:,' data-srcset='a.png, b.png 2x'>", "![](b.png)"),
    ("<picture><source srcset='a.webp'><img alt=x></picture>", "![x](a.webp)"),
    ("<img data-src='a.png'><noscript><img src='a.png'></noscript>", "![](a.png)"),
    ("<img src=/spacer.png data-echo=/d.jpg>", "![](/d.jpg)"),
    ("<img src='data:,' data-actualsrc=/i/7>", "![](/i/7)"),
    ("<img src=/a.png data-zoom=/b.png>", "![](/a.png)"),
    ("<img src=/loading.gif data-page=/about>a", "a"),
    ("a<img src='t.gif' width=1 height=1>", "a"),
    ("<figure><img src='a.png'><figcaption>b</figcaption></figure>", "![](a.png)\n\nb"),
    (
        "<iframe src='https://example.org/embed/1' title=Tour></iframe>",
        "[Tour](https://example.org/embed/1)",
    ),
    ("<video><source src='a.mp4'>Unsupported.</video>", "[Video](a.mp4)"),
    ("a<iframe src='https://example.org/ad'>b</iframe>", "a"),
]
MATHML = "<math><msup><mi>x</mi><mn>2</mn></msup></math>"
MATH = [
    ("<math><mtable><mtr><mtd>a</mtd><mtd>b</mtd>", r"$\begin{matrix}a & b\end{matrix}$"),
    (MATHML, "$x^2$"),
    (
        "<math display=block><mfrac><mi>a</mi><msqrt><mi>b</mi></msqrt></mfrac>",
        r"$$\frac{a}{\sqrt{b}}$$",
    ),
    (f"<mjx-container><mjx-math>x2</mjx-math><mjx-assistive-mml>{MATHML}", "$x^2$"),
    (
        "<span class=MathJax_Preview>x</span><span class=MathJax>x</span>"
        "<script type='math/tex'>x_1</script>",
        "$x_1$",
    ),
    ("a<script type='math/tex; mode=display'>x % c\n+ 1</script>b", "a\n\n$$x + 1$$\n\nb"),
    (
        "<span class='mwe-math-element'><span style='display: none'>"
        r"<math alttext='{\displaystyle x^{2}}'></math></span><img src='x.svg' alt='x'></span>",
        "$x^{2}$",
    ),
    (r"<span class='math inline'>\(a_1 + b_2\)</span>", "$a_1 + b_2$"),
    ("<script type='math/tex'>a<b>c [d](e) $ `</script>", r"$a< b>c [d] (e) \$ '$"),
    ("<script type='math/tex'>a*b*c</script>", "$a * b * c$"),
    (f"{MATHML}{MATHML} for $1", r"$x^2$ $x^2$ for \$1"),
]
MARK = "<sup id=r><a href='#n'>7</a></sup>"
NOTES = [
    (f"a{MARK}<p id=n><sup>7</sup> b c <a href='#top'>↩ 2</a>", "a[^1]\n\n[^1]: b c"),
    (f"a{MARK}<ol><li id=n>7 of them</ol>", "a[^1]\n\n[^1]: 7 of them"),
    (f"a{MARK}<p id=n>&lt; javascript:x>", "a[^1]\n\n[^1]: < javascript:x> &#32;"),
    (f"a{MARK} b{MARK}<ol><li id=n>c d <a href='#r'>back</a></ol>", "a[^1] b[^1]\n\n[^1]: c d"),
    (f"a{MARK}(b)<p id=n>7. c d", "a[^1]\\(b)\n\n[^1]: c d"),
    (f"a{MARK}<ol><li id=n><p>b c<p>d</ol><p>e", "a[^1]\n\n[^1]: b c d\n\ne"),
    (f"a{MARK}<ol><li id=n><p>One.<p>Two.</ol>", "a[^1]\n\n[^1]: One. Two."),
    (f"a{MARK}<p id=n>javascript:x", "a[^1]\n\n[^1]: javascript:x &#32;"),
    (
        "a<a href='#_ftn1' name='_ftnref1'>[1]</a><p><a href='#_ftnref1' name='_ftn1'>[1]</a> b c",
        "a[^1]\n\n[^1]: b c",
    ),
    (f"a{MARK}", "a[⁷](#n)"),
    (f"a{MARK}<div hidden><p id=n>b c</div>", "a[⁷](#n)"),
    (f"a{MARK}<div id=n><h2>b</h2></div>", "a[⁷](#n)\n\n## b"),
]
EXAMPLES = [
    *(EMPHASIS + SCRIPTS + ESCAPES + WORDS + HEADINGS + LISTS + LINKS + CODES),
    *(("<table>" + html, markdown) for html, markdown in TABLES),
    *(IMAGES + MATH + NOTES),
]


@pytest.mark.parametrize(("html", "markdown"), EXAMPLES)
def test_markdown(html, markdown):
    document = pagemark.convert(html)
    assert document.markdown == markdown
    assert not faults(document)
    assert pickle.loads(pickle.dumps(document.blocks)) == document.blocks


LINKED = "<a href='/a'>a</a> [1] <a href='/b'>b</a>(c) <a href='/a'>d</a>"
GRID = "<table><tr><th>a<th>b<tr><td>c<td>d</table>"
NAVIGATION = (
    "<header><a href='/'>Home</a></header><nav>a</nav><div role=navigation>b</div>"
    "<article><header><a href='/p'>c</a></header></article><aside>d</aside>"
)


@pytest.mark.parametrize(
    ("html", "options", "markdown"),
    [
        (LINKED, {"include_links": False}, r"a [1] b(c) d"),
        (
            LINKED,
            {"link_style": "reference"},
            "[a][1] \\[1\\] [b][2]\\(c) [d][1]\n\n[1]: /a\n[2]: /b",
        ),
        (
            LINKED,
            {"link_style": "citation"},
            "a[1] [1] b[2]\\(c) d[1]\n\nSources:\n\n1. [/a](/a)\n2. [/b](/b)",
        ),
        (
            "<a href='/a'>a</a> <math alttext='x[1]'></math>",
            {"link_style": "reference"},
            "[a][1] $x[{}1]$\n\n[1]: /a",
        ),
        ("a<img src='b.png'>", {"include_images": False}, "a"),
        (GRID, {"include_tables": False}, "a  \nb\n\nc  \nd"),
        ("<h2><b>a</b> <s>b</s> <code>c</code></h2>", {"include_formatting": False}, "## a b c"),
        (NAVIGATION, {"drop_navigation": True}, "[c](/p)\n\nd"),
        (
            "a<br>5 <b>min</b> ago<pre>5 min ago</pre>",
            {"drop_patterns": r"\d min ago"},
            "a\n\n```\n5 min ago\n```",
        ),
        ("ﬁ＊a＊ 2<sup>8</sup> <code>ﬁ</code>", {"normalize_unicode": True}, r"fi\*a\* 2^8 `ﬁ`"),
        (
            "voilÃ\xa0 â€œaâ€\x9d groß“ <code>Ã©</code>",
            {"fix_mojibake": True},
            "voilà “a” groß“ `Ã©`",
        ),
        (f"a{MARK}<p id=n>b c", {"exclude": "#n"}, "a[⁷](#n)"),
        (f"<main>a{MARK}</main><p id=n>b c", {"select": "main"}, "a[⁷](#n)"),
    ],
)
def test_options(html, options, markdown):
    document = pagemark.convert(html, **options)
    assert (document.markdown, document.warnings) == (markdown, ())


@pytest.mark.parametrize(
    ("html", "option", "limit", "markdown"),
    [
        (LINKED, "max_links", 1, r"[a](/a) [1] b(c) d"),
        ("<img src='a.png'><img src='b.png'>", "max_images", 1, "![](a.png)"),
        (GRID * 2, "max_table_cells", 4, "| a | b |\n|---|---|\n| c | d |\n\na | b\n\nc | d"),
        ("<p>é<p>b<p><a href='/c'>c</a>", "max_output_bytes", 5, "é\n\nb"),
    ],
)
def test_limits_warn(html, option, limit, markdown):
    document = pagemark.convert(html, **{option: limit})
    assert document.markdown == markdown
    assert [warning.code for warning in document.warnings] == [option]
    assert not faults(document)


def test_limits_of_zero():
    html = f"<a href='/a'>x</a><img src='a.png'>{GRID}"
    limits = dict.fromkeys(("max_links", "max_images", "max_table_cells", "max_output_bytes"), 0)
    assert pagemark.convert(html, **limits).markdown == "x\n\na | b\n\nc | d"


def test_text_has_no_markup():
    html = f"<h1>a</h1><ol><li><a href='/x'>b*</a>{MARK}<li>c<img src='i.png' alt=x>d</ol>"
    html += f"{GRID}<p id=n>e f"
    assert pagemark.convert(html).text == "a\n\nb*\nc d\n\na\tb\nc\td\n\ne f"


def test_visitor_continues_skips_and_replaces():
    def visitor(node):
        return {"aside": "", "mark": f"=={node.text()}==", "figure": "> one\n> two"}.get(node.tag)

    html = "<p>a <mark>b</mark></p><aside>c</aside><ul><li><figure>d</figure></ul>"
    assert pagemark.convert(html, visitor=visitor).markdown == "a ==b==\n\n- > one\n  > two"
    with pytest.raises(TypeError, match="visitor must return"):
        pagemark.convert(html, visitor=lambda node: True)


def test_inline_images_stay_out_of_the_markdown():
    html = "a<img alt=x src='data:image/png;base64,QUI'><img src='data:image/svg+xml,%3Csvg/>'>"
    document = pagemark.convert(html + "<img src='data:text/html,b'>", inline_images=True)
    assert document.markdown == "a"
    assert document.inline_images == (("x", "image/png", b"AB"), ("", "image/svg+xml", b"<svg/>"))


def test_extract_keeps_words_whole_under_their_readings():
    html = "<p><ruby>東<rt>とう</rt>京<rp>(</rp><rt>きょう</rt><rp>)</rp></ruby>へ行きます。"
    document = pagemark.extract(html)
    assert document.markdown == document.text == "東京へ行きます。"


def test_extract_drops_icons_and_keeps_pictures():
    text = "The gauge is read every morning, and the level is written in the book by the door. " * 3
    icons = "<img src='a.png' width=16><img class=avatar src='b.png'><img src='/icons/c.svg'>"
    picture = "<img src='silicon.png'>"
    figure = f"<figure>{picture}{picture}<figcaption>The gauge.</figcaption></figure>"
    html = f"<article><p>{icons}{text}</p>{figure}<p>Then: {text}</p></article>"
    assert [image.url for image in pagemark.extract(html).images] == ["silicon.png"]
    assert len(pagemark.convert(html).images) == 5


@pytest.mark.parametrize(
    "opening",
    [
        "<blockquote>",
        "<ul><li>",
        "<ol start=999999999><li>",
        "<li><div>",
        "<table><tr><th>a<td>",
        "<sup>",
        "<h2><div>",
    ],
)
def test_deep_nesting_keeps_the_text_and_bounds_the_output(opening):
    html = (opening + "x") * 2000 + "end"
    document = pagemark.convert(html, max_depth=0)
    rendered = GFM.render(document.markdown)
    assert rendered.count("x") == 2000 and "end" in rendered
    assert len(document.markdown) < 10 * len(html)


@pytest.mark.parametrize(
    "html",
    [
        "<table>" + "<tr><td colspan=1000 rowspan=65534>x" * 2000,
        "<table><tr>" + "<td>x" * 2000 + "<tr><td>x" * 2000,
        "<blockquote>" * 18 + "<pre>" + "x\n" * 1_000_000,
        f"<base href='https://example.org/{'a' * 100_000}/'>" + "<a href=b>x</a> " * 2000,
    ],
    ids=["spans", "ragged table", "quoted code", "long base"],
)
def test_bombs_do_not_multiply(html):
    document = pagemark.convert(html)
    assert document.text.count("x") == html.count("x") - html.count("example")
    assert len(document.markdown) < 4 * len(html)


def test_a_code_span_takes_the_shortest_free_fence():
    ticks = "`" * 5000
    markdown = pagemark.convert(f"<code>{ticks}</code>").markdown
    assert markdown == f"` {ticks} `"


def test_repeated_urls_are_bounded():
    document = pagemark.convert("<a href=b>x</a> " * 9000, f"https://example.org/{'a' * 4000}/")
    assert [warning.code for warning in document.warnings] == ["url_characters"]
    assert len(document.markdown) < 17_000_000
    assert document.text.count("x") == 9000
