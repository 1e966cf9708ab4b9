"""The Markdown of what editors, generators and sites write for common things."""

import gc
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import pagemark
from tools.fidelity import faults

STYLES = [
    ("<div style='white-space:pre'><div>a:</div><div>  b</div></div>", "```\na:\n  b\n```"),
    (
        "<style>.a{font-weight:700}.b{font-style:italic}.c{text-decoration:line-through}"
        "</style><span class=a>a</span> <span class='a b'>b</span> <span class=c>c</span>",
        "**a** ***b*** ~~c~~",
    ),
    ("<b>a <span style='font-weight:400'>b</span></b>", "**a** b"),
    (
        "<h2><span style='font-weight:700'>a</span></h2><div style='font-weight:600'>"
        "<p>b<p>c</div>",
        "## a\n\nb\n\nc",
    ),
    ("<div style='white-space:pre-wrap'>a\nb <i>c</i>\n\nd</div>e\nf", "a  \nb *c*\n\nd\n\ne f"),
    ("<div style='white-space:pre'>a:\n  b</div>", "```\na:\n  b\n```"),
    (
        "<div style='font-family:Consolas;white-space:pre'><div>a:</div><div>  b</div></div>",
        "```\na:\n  b\n```",
    ),
    ("<p><span style='white-space:pre'>a  b</span> c", "a b c"),
    (
        "<span>$5</span> <span class=old-price>$9</span> "
        "<span class='price--compare'>9,50 €</span>",
        "\\$5 ~~\\$9~~ ~~9,50 €~~",
    ),
    (
        "<div class=has-old-price>$5 $9</div><span class=list-price-label>List</span>",
        "\\$5 \\$9\n\nList",
    ),
]
EDITORS_LISTS = [
    ("<p style='mso-list:l0 level1'>\x01a.\x02&nbsp;b", "- a. b"),
    (
        "<p style='mso-list:l0 level1 lfo1'><span style='mso-list:Ignore'>1."
        "<span>&nbsp; </span></span>a</p><p style='mso-list:l0 level2 lfo1'>"
        "<span style='mso-list:Ignore'>a.<span>&nbsp; </span></span>b</p>"
        "<p style='mso-list:l0 level2 lfo1'><span style='mso-list:Ignore'>b."
        "<span>&nbsp; </span></span>c</p><p style='mso-list:l0 level1 lfo1'>"
        "<span style='mso-list:Ignore'>2.<span>&nbsp; </span></span>d</p>"
        "<p style='mso-list:l0 level2 lfo1'><span style='mso-list:Ignore'>o<span>&nbsp; "
        "</span></span>e</p><p>f",
        "1. a\n   - a. b\n   - b. c\n2. d\n   - e\n\nf",
    ),
    (
        "<p style='mso-list:l0 level1 lfo1'><span style='mso-list:Ignore'>☒<span>&nbsp; "
        "</span></span>a</p><p style='mso-list:l0 level1 lfo1'>"
        "<span style='mso-list:Ignore'>☐<span>&nbsp; </span></span><b>b</b></p>",
        "- [x] a\n- [ ] **b**",
    ),
    (
        "<p class=MsoListParagraphCxSpFirst>·<span>&nbsp; </span>a"
        "<p class=MsoListParagraphCxSpLast style='margin-left:1.0in'>o<span>&nbsp; "
        "</span>b<p class=MsoListParagraph>I do",
        "- a\n  - b\n\nI do",
    ),
    (
        "<h1 style='mso-list:l0 level1'><span style='mso-list:Ignore'>1<span> </span></span>a</h1>",
        "# 1 a",
    ),
    (
        "<ol class=lst-kix_a-0><li>a</ol><ol class=lst-kix_a-1><li>b<li>c</ol>"
        "<ol class=lst-kix_a-0 start=2><li>d</ol>",
        "1. a\n   1. b\n   2. c\n2. d",
    ),
    (
        "<ol><li>a<li class=ql-indent-1>b<li class=ql-indent-2>c<li>d</ol>",
        "1. a\n   1. b\n      1. c\n2. d",
    ),
    (
        "<ul><li aria-level=1><p>a</li><ul><li aria-level=2><p>b</ul><li aria-level=1><p>c</ul>",
        "- a\n  - b\n- c",
    ),
    (
        "<ul><li data-aria-level=1>a</ul><ul><li data-aria-level=2>b</ul><ul>"
        "<li data-aria-level=1>c</ul>",
        "- a\n  - b\n- c",
    ),
    ("<ul><li>a<ul><li>b</ul><ul><li>c</ul></ul><ul><li>d</ul>", "- a\n  - b\n  - c\n- d"),
    ("<ol><li>a<li>b</ol><ol start=3><li>c</ol><ol><li>d</ol>", "1. a\n2. b\n3. c\n\n1) d"),
    (
        "<ul><li><div class='checkbox checkbox-on'></div> a</ul><ul><li>"
        "<div class='checkbox checkbox-off'></div> b</ul>",
        "- [x] a\n- [ ] b",
    ),
    (
        "<ul><li class=checked data-inline-task-id=1>a<li data-inline-task-id=2>b</ul>",
        "- [x] a\n- [ ] b",
    ),
    ("<ul><li role=checkbox aria-checked=true>a<li data-checked=false>b</ul>", "- [x] a\n- [ ] b"),
    ("<ol type=I start=3><li>a<li>b</ol>", "- III. a\n- IV. b"),
    (
        "<ol style='list-style-type:lower-alpha'><li>a<ol class=lowerroman><li>b</ol>"
        "<li value=27>c</ol>",
        "- a. a\n  - i. b\n- aa. c",
    ),
]
CONFLUENCE = [
    (
        "<ac:structured-macro ac:name=code><ac:parameter ac:name=language>sh"
        "</ac:parameter><ac:plain-text-body><![CDATA[a > b\n  c]]></ac:plain-text-body>"
        "</ac:structured-macro>",
        "```sh\na > b\n  c\n```",
    ),
    (
        "<ac:structured-macro ac:name=warning><ac:parameter ac:name=icon>false"
        "</ac:parameter><ac:rich-text-body><p>a</p></ac:rich-text-body></ac:structured-macro>",
        "> **Warning**\n>\n> a",
    ),
    (
        "<ac:structured-macro ac:name=info><ac:parameter ac:name=title>a</ac:parameter>"
        "<ac:rich-text-body><p>b</p></ac:rich-text-body></ac:structured-macro>",
        "> **a**\n>\n> b",
    ),
    (
        "<ac:task-list><ac:task><ac:task-id>1</ac:task-id><ac:task-status>complete"
        "</ac:task-status><ac:task-body>a</ac:task-body></ac:task></ac:task-list>",
        "- [x] a",
    ),
    (
        "See <ac:link><ri:page ri:content-title='Tides'/></ac:link> <ac:image>"
        "<ri:attachment ri:filename='a.png'/></ac:image>",
        "See Tides ![](a.png)",
    ),
    ("<span class=list-price>$9</span> for 2", "$9 for 2"),
    ("Due <time datetime='2024-05-01'></time>.", "Due 2024-05-01."),
]
CALLOUTS = [
    ("<html lang=de><div class='alert alert-warning'>a</div>", "> a"),
    (
        "<div class='admonition note'><p class=admonition-title>Hinweis</p><p>a</p></div>",
        "> **Hinweis**\n>\n> a",
    ),
    (
        "<div class='alert alert-warning'>a</div><div class='alert alert-primary'>b"
        "</div><p class=note>c",
        "> **Warning**\n>\n> a\n\nb\n\nc",
    ),
    (
        "<div class='admonitionblock tip'><table><tr><td class=icon><i title=Tip></i>"
        "<td>a</table></div>",
        "> **Tip**\n>\n> a",
    ),
    (
        "<div class=note><table><tr><td rowspan=2><img alt='[Note]' src=n.png><th>Note"
        "<tr><td>a</table></div>",
        "> **Note**\n>\n> a",
    ),
    ("<div class='notecard note'><p><b>Note:</b> a</div>", "> **Note:** a"),
    (
        "<figure class=callout><div><span class=icon>💡</span></div><div>a</div></figure>",
        "> **💡**\n>\n> a",
    ),
    ("<details class=tip><summary>a</summary>b</details>", "> **a**\n>\n> b"),
    ("<div class=callout><h2>a</h2><p>b</div>", "## a\n\nb"),
    (
        "<div class=tweet><p>Harbour Office<p>The slipway is open again.</div>"
        "<div class=tweet>Tweet</div>",
        "> Harbour Office\n>\n> The slipway is open again.\n\nTweet",
    ),
]
DISCLOSURES = [
    ("<div role=tablist><div><b>a</b><div role=tabpanel>c</div></div></div>", "**a**\n\nc"),
    (
        "<ul role=tablist><li>a<li>b</ul><p role=tabpanel id=x>c<p role=tabpanel id=x>d",
        "**a**\n\nc\n\n**b**\n\nd",
    ),
    ("<details><summary><h3>a</h3></summary>b</details>", "### a\n\nb"),
    (
        "<div><ul role=tablist><li role=tab>a<li role=tab>b</ul><div>"
        "<div role=tabpanel>c</div><div role=tabpanel hidden>d</div></div></div>",
        "**a**\n\nc\n\n**b**\n\nd",
    ),
    (
        "<ul class=nav-tabs><li><a href=#y>b</a><li><a href=#x>a</a><li><a href=/z>z</a>"
        "</ul><div class=tab-pane id=x>c</div><div class=tab-pane id=y>d</div>",
        "- [z](/z)\n\n**a**\n\nc\n\n**b**\n\nd",
    ),
    (
        "<div class=tabbed-labels><label>a</label><label>b</label></div>"
        "<div class=tabbed-block>c</div><div class=tabbed-block>d</div>",
        "**a**\n\nc\n\n**b**\n\nd",
    ),
    (
        "<div role=tablist><button>a</button><button>b</button></div><div role=tabpanel>c</div>",
        "a b\n\nc",
    ),
]
CODE = [
    ("<div class=tooltip>Copy</div><pre>a</pre>", "```\na\n```"),
    (
        "<pre><div><div>Python</div><button>Run</button><div class=cm-content>a<br> b</div></div>",
        "```python\na\n b\n```",
    ),
    (
        "<pre><span class=num>1</span> + <span class='ln'>2</span>\n<span class=num>2</span></pre>",
        "```\n1 + 2\n2\n```",
    ),
    ("<pre>a = <span class=select-none>30</span></pre>", "```\na = 30\n```"),
    (
        "<table><tr><td class=num>1<td><code>A</code><tr><td class=num>2<td><code>B</code></table>",
        "|  |  |\n|---|---|\n| 1 | `A` |\n| 2 | `B` |",
    ),
    (
        "<table><tr><td><pre>404</pre><td><pre>a</pre><tr><td><pre>500</pre><td><pre>b"
        "</pre></table>",
        "|  |  |\n|---|---|\n| `404` | `a` |\n| `500` | `b` |",
    ),
    ("<pre><div class=language-id>ts</div><code>a</code></pre>", "```ts\na\n```"),
    ("<pre><div>app.py</div><code>a</code></pre>", "app.py\n\n```\na\n```"),
    ("<pre><div>a = 1</div><code>b</code></pre>", "```\na = 1\nb\n```"),
    (
        "<div class=code-block><div>Python<button>Copy</button></div><pre>a</pre></div>",
        "```python\na\n```",
    ),
    ("<p>Python</p><pre>a</pre>", "Python\n\n```\na\n```"),
    (
        "<div class=cm-editor><div class=cm-gutters>1 2</div>"
        "<div class=cm-content data-language=python><div class=cm-line>a:</div>"
        "<div class=cm-line><br></div><div class=cm-line>  b</div></div></div>",
        "```python\na:\n\n  b\n```",
    ),
    (
        "<div class=CodeMirror><div class=CodeMirror-measure><pre>xxxxxxxxxx</pre></div>"
        "<div class=CodeMirror-code><div>"
        "<div class=CodeMirror-linenumber>1</div><pre>a</pre></div><div>"
        "<div class=CodeMirror-linenumber>2</div><pre> b</pre></div></div></div>",
        "```\na\n b\n```",
    ),
    ("<div class=code-block data-lang=http>GET /\n  a</div>", "```http\nGET /\n  a\n```"),
    ("<code class='lean block'>a</code>", "```lean\na\n```"),
    ("<pre>Press <button>OK</button> now<button>Run</button></pre>", "```\nPress OK now\n```"),
]
KEPT = [
    ("<ul><li><a href=#xor>^</a><li><a href=#digits>#</a></ul>", "- [\\^](#xor)\n- [#](#digits)"),
    ("<pre><div>go</div><div>stop</div></pre>", "```\ngo\nstop\n```"),
    ("<h1 class=mathjax>a</h1><script type=math/tex>x</script>", "# a\n\n$x$"),
    ("a<a href=#>ⓘ</a> <a href=/i>ⓘ</a>", "a [ⓘ](/i)"),
    ("<a href=/l/email-protection data-cfemail=016041632f62>[email protected]</a>", "`a@b.c`"),
    (
        "<a href=/l/email-protection#016041632f62><i data-cfemail=016041632f62>x</i></a>",
        "`a@b.c`",
    ),
    (
        "<h2><a href=#link>Link</a></h2><h2>The <a href=/t#link>link</a> element</h2>"
        "<h2><a href=#h>#</a></h2>",
        "## Link\n\n## The [link](/t#link) element\n\n## \\#",
    ),
    ("<h2>a <a class=permalink href=#a>link</a></h2>", "## a"),
    (
        "See <a href=#s5>§</a> 5 and <a href=/ops#xor>^</a> too.",
        "See [§](#s5) 5 and [\\^](/ops#xor) too.",
    ),
    (
        "Click <button>Copy</button> to go on.<p><button class=copy-code>SAVE20</button>"
        "<button class=copy>Copy</button>",
        "Click Copy to go on.\n\nSAVE20",
    ),
    (
        "<ul><li class=copy>Copy</ul><span id=copy>Copy</span><p class=copyright>Copy",
        "- Copy\n\nCopy\n\nCopy",
    ),
    ("<i class=material-icons>Opening hours</i>", "*Opening hours*"),
    ("<div class=line-numbers>12</div>", "12"),
    ("<div class=katex-enabled>a <math><mi>x</mi></math> b</div>", "a $x$ b"),
    ("<p class=uses-MathJax>a <script type=math/tex>x</script> b", "a $x$ b"),
    (
        "<img src=/pixel.png width=900 height=600><img src=/blank.gif width=600 height=400>",
        "![](/pixel.png)",
    ),
    (
        "a<sup><a href=#n id=r>1</a></sup><p id=n>See <a href=#t>4</a>, "
        "<a href=/b#c>Backlog</a>. <a href=#r>1</a>",
        "a[^1]\n\n[^1]: See [4](#t), [Backlog](/b#c).",
    ),
]
TABLES = [
    ("<table><tr><th><table><tr><th>a<p>b</table><th>c</table>", "a\n\nb\n\nc"),
    (
        "<table><tr><th>a<th>b<th>c<tr><td>d<td align=center>e<td class=text-right>1",
        "| a | b | c |\n|---|:-:|--:|\n| d | e | 1 |",
    ),
    ("<table><tr><td><b>a</b><td><b>b</b><tr><td>c<td>d", "| a | b |\n|---|---|\n| c | d |"),
    (
        "<table><tr><td><b>a</b><td>b<tr><td><b>c</b><td>d",
        "|  |  |\n|---|---|\n| **a** | b |\n| **c** | d |",
    ),
    (
        "<table><tr><th><th colspan=3>2024<tr><td>a<td>$<td>(4,210<td>)<tr><td>b<td><td>12<td>%",
        "|  | 2024 |\n|---|---|\n| a | $(4,210) |\n| b | 12% |",
    ),
    ("<table><tr><th>Sign<th>Rate<tr><td>$<td>1.1", "| Sign | Rate |\n|---|---|\n| $ | 1.1 |"),
    (
        "<table><tr><th>Name<th>Use<tr><td>a<td><pre>x:\n  y</pre>",
        "**Name**\n\na\n\n**Use**\n\n```\nx:\n  y\n```",
    ),
    (
        "<table border=0 cellspacing=0><tr><td><img src=a.png><td>Hello<tr>"
        "<td colspan=2>a<p>b</table>",
        "![](a.png) Hello\n\na\n\nb",
    ),
    ("<table role=presentation><tr><td>Total<td>$5</table>", "Total $5"),
    (
        "<table border=0 cellspacing=0><tr><td>a<td>b<tr><td>c<td>d</table>",
        "|  |  |\n|---|---|\n| a | b |\n| c | d |",
    ),
    (
        "<table><tr><th>a<th>b<tr><td><math alttext='\\|x\\|'></math><td>"
        "<math alttext='|y|'></math>",
        "| a | b |\n|---|---|\n| $\\Vert x\\Vert$ | $\\vert y\\vert$ |",
    ),
]
FORMULAS = [
    ("<math><mi>f</mi><mfenced><mn>1</mn><mn>2</mn></mfenced></math>", "$f(1,2)$"),
    (
        "<math><mfenced open='{' close=']' separators=';'><mi>a</mi><mi>b</mi></mfenced></math>",
        "$\\{a;b]$",
    ),
    (
        "<math><mo>(</mo><mfrac linethickness=0><mi>n</mi><mi>k</mi></mfrac><mo>)</mo></math>",
        "$\\binom{n}{k}$",
    ),
    (
        "<math><mfenced><mfrac linethickness=0pt><mi>n</mi><mi>k</mi></mfrac></mfenced></math>",
        "$\\binom{n}{k}$",
    ),
    (
        "<math><mi>p</mi><mo>(</mo><mfrac linethickness=0><mi>n</mi><mi>k</mi></mfrac>"
        "<mo>)</mo></math>",
        "$p({n \\atop k})$",
    ),
    (
        "<math><mover><mi>x</mi><mo>¯</mo></mover><mover><mi>v</mi><mo>→</mo></mover></math>",
        "$\\overline{x}\\vec{v}$",
    ),
    (
        "<math><munderover><mo>∑</mo><mi>i</mi><mi>n</mi></munderover><mi>sin</mi><mi>x"
        "</mi></math>",
        "$∑_i^n\\sin x$",
    ),
    (
        "<math><mi mathvariant=bold>v</mi><mtext>if a</mtext><mphantom><mi>x</mi>"
        "</mphantom></math>",
        "$\\mathbf{v}\\text{ if a }$",
    ),
    (
        "<math><mmultiscripts><mi>C</mi><mprescripts/><mn>6</mn><mn>14</mn></mmultiscripts></math>",
        "${}_{6}^{14}C$",
    ),
    (
        "<math><msup><mrow><mo>(</mo><mi>a</mi><mo>)</mo></mrow><mn>2</mn></msup><mn>3</mn></math>",
        "${(a)}^2 3$",
    ),
    ("a <img class=latex alt='A, B' src=a.png> b", "a $A, B$ b"),
    ("<p><img alt='\\frac{a}{b}' src=a.svg></p>", "$$\\frac{a}{b}$$"),
    ("a <img src='https://example.org/png.latex?%5Csum_%7Bi%7D+1'>", "a $\\sum_{i}+1$"),
    ("<img alt='C:\\temp\\pi' src=a.png>", "![C:\\temp\\pi](a.png)"),
    ("<span class='math inline-block'>$x$</span> <span data-math='y^2'>y2</span>", "$x$ $y^2$"),
]
EMOJI = [
    (
        "a <img alt=👍🏽 src=a.png> <img class=emoji alt=😀 src=/e/1f600.png> "
        "<img class=smilie alt=:) src=s.gif>",
        "a 👍🏽 😀 :)",
    ),
    ("<img alt=🌅 src=a.jpg width=800>", "![🌅](a.jpg)"),
]
NOTES = [
    (
        "a<span class=sidenote><sup>1</sup> b c</span><div><sup>1</sup><p>b c</div>",
        "a[^1]\n\n[^1]: b c",
    ),
    ("a <b>42</b><span class=sidenote>b c</span>", "a **42**[^1]\n\n[^1]: b c"),
    (
        "Tides<sup><a href=javascript:;>1</a></sup><div class=footnote><a>1</a>. b c</div>",
        "Tides[^1]\n\n[^1]: b c",
    ),
    (
        "a<a href=#n>[1]</a><aside id=n><span>[1]</span><span class=backrefs>"
        "(<a href=#r>1</a>,<a href=#s>2</a>)</span><p>b c</aside>",
        "a[^1]\n\n[^1]: b c",
    ),
    (
        "a<a href=#n>[1]</a><p id=n><b>1</b> <span><img class=tex alt=x></span> is odd",
        "a[^1]\n\n[^1]: $x$ is odd",
    ),
    (
        "a<a href=#n>[1]</a> again<sup>1</sup><h2>Notes</h2><ol><li id=n><i>b c</i></ol>",
        "a[^1] again[^1]\n\n## Notes\n\n[^1]: *b c*",
    ),
    (
        "Tides<sup>1</sup> in m<sup>2</sup> rise<sup>2</sup><hr><p><sup>1</sup>a b<p>"
        "<sup>2</sup> c d",
        "Tides[^1] in m² rise[^2]\n\n[^1]: a b\n\n[^2]: c d",
    ),
    (
        "Tides<sup>1</sup><h2>Notes</h2><ol><li>a b<li>c d</ol>",
        "Tides[^1]\n\n## Notes\n\n[^1]: a b\n\n2. c d",
    ),
    ("Tides<sup>1</sup><h2>Steps</h2><ol><li>a b</ol>", "Tides¹\n\n## Steps\n\n1. a b"),
    ("Tides<sup>1</sup><hr><p><b>1.</b> a b", "Tides[^1]\n\n[^1]: a b"),
    (
        "<p><sup>1</sup>In the start. <sup>2</sup>Then.<p><sup>1</sup>Next.",
        "¹In the start. ²Then.\n\n¹Next.",
    ),
    (
        "a<label class=sidenote-number></label><input type=checkbox>"
        "<span class=sidenote>b c</span> d",
        "a[^1] d\n\n[^1]: b c",
    ),
    ("a<label>1</label><span class=sidenote><sup>1</sup> b c</span>", "a[^1]\n\n[^1]: b c"),
    (
        "a<sup><a href=#n>1</a></sup><span class=sidenote>b c</span><ol><li id=n>b c</ol>",
        "a[^1]\n\n[^1]: b c",
    ),
    (
        "a<a href=#x><sup>1</sup></a> b<a href=#y><sup>2</sup></a><p><a name=x>1</a> c d"
        "<br><br><a name=y>2</a> e f",
        "a[^1] b[^2]\n\n[^1]: c d\n\n[^2]: e f",
    ),
    (
        "a<a href=#x><sup>1</sup></a><h5><a id=x>(1)</a></h5><p>b c<p>d e<hr>f",
        "a[^1]\n\n[^1]: b c\n\nd e\n\n---\n\nf",
    ),
    ("a<a href=#x>[1]</a><dl><dt id=x>1<dd>b c</dl>", "a[^1]\n\n[^1]: b c"),
    (
        "a <cite>[<a href=#x>3</a>, <a href=#y>4</a>]</cite>.<ul><li id=x><span>[3]"
        "</span> b c<li id=y><span>[4]</span> d e</ul>",
        "a \\[[^1], [^2]\\].\n\n[^1]: b c\n\n[^2]: d e",
    ),
    (
        "a<a href=#_ftn1>[1]</a><div id=ftn1><p><a name=_ftn1>[1]</a> b c<p>d</div>",
        "a[^1]\n\n[^1]: b c d",
    ),
]
EXAMPLES = [
    *(STYLES + EDITORS_LISTS + CONFLUENCE + CALLOUTS + DISCLOSURES + CODE),
    *(KEPT + TABLES + FORMULAS + EMOJI + NOTES),
]


@pytest.mark.parametrize(("html", "markdown"), EXAMPLES)
def test_markdown(html, markdown):
    document = pagemark.convert(html)
    assert document.markdown == markdown
    assert not faults(document)


STRETCHES = [re.findall("<[^>]*>|[^<]+", html) for html, _ in EXAMPLES]


@settings(max_examples=300)
@given(st.lists(st.tuples(st.sampled_from(STRETCHES), st.integers(1, 40)), max_size=6))
def test_idioms_that_are_left_open_within_each_other_stay_sound(stretches):
    html = "".join("".join(tokens[:count]) for tokens, count in stretches)
    assert not faults(pagemark.convert(html))


def test_marks_of_several_notes_that_lead_to_one_box_are_not_one_note():
    marks = "".join(f'<p>Claim<sup><a href="#legal">{n}</a></sup>' for n in (1, 2))
    markdown = pagemark.convert(f"{marks}<p id=legal>Terms apply to every claim.").markdown
    assert markdown.count("[^1]") == 2  # the first mark, and the note


def test_tabs_leave_nothing_for_the_garbage_collector():
    page = "<div role=tablist><a href=#a>One</a></div><div><div role=tabpanel id=a>Text</div></div>"
    assert pagemark.convert(page).markdown == "**One**\n\nText"
    gc.collect()
    gc.disable()
    try:
        pagemark.convert(page)
        assert gc.collect() == 0
    finally:
        gc.enable()


@pytest.mark.parametrize(
    "icon", ['<img src="/{}.png" width=30 height=30 alt="">', "<i class=material-icons>{}</i>"]
)
def test_a_tick_that_is_drawn_stays_in_its_cell(icon):
    cells = f"<td>Oars<td>{icon.format('check')}<td>{icon.format('close')}"
    page = f"<table><tr><th>Part<th>Skiff<th>Punt<tr>{cells}</table>"
    assert pagemark.extract(page).markdown.endswith("| Oars | ✓ | ✗ |")


def test_line_numbers_without_a_name_are_no_code():
    rows = (f"<div><span>{n}</span><div>row({n})</div></div>" for n in (1, 2))
    assert pagemark.convert(f"<pre>{''.join(rows)}</pre>").text == "row(1)\nrow(2)"
