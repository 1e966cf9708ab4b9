"""What a reader sees, and what must not reach the output."""

import re
from itertools import islice

import pytest

import pagemark


def seen(html):
    return pagemark.parse(html).root.text()


HIDING_STYLES = [
    "color: red; DISPLAY : none",
    "display:none !important; display:block",
    "display:/* a */none",
    "dis&#112;lay&colon;&#110;one",
    r"display:n\6f ne",
    "visibility:hidden",
    "visibility: collapse",
    "content-visibility:hidden",
    "position: absolute; left: -9999px",
    "position:absolute;left:-10000px",
    "position:fixed;top:-500px",
    "position:absolute;right:-100vw",
    "position:absolute;left:-1e4px",
    "position:absolute;left:99999px",
    "margin-left: -999em",
    "position:absolute;bottom:-9999px",
    "transform:translateX(-9999px)",
    "text-indent:100%;white-space:nowrap;overflow:hidden",
    "text-indent:-9999px",
    "text-indent:-100em",
    "position:absolute;clip:rect(0 0 0 0)",
    "clip: rect(1px, 1px, 1px, 1px)",
    "clip-path:inset(50%)",
    "width:1px;height:1px;overflow:hidden",
    "max-height:0;overflow:hidden",
    "font-size:0",
]
HIDING_CLASSES = """
    hidden d-none sr-only screen-reader-text u-srOnly govuk-visually-hidden show-for-sr
    Card_visuallyHidden__x1Y element-invisible""".split()
HIDING_CLASSES += ["hidden print:block", "hidden max-md:flex", "hidden dark:block"]
HARMLESS_STYLES = [
    "display:none;display:block",
    "/* display:none */",
    "mso-display:none",
    "margin-left:-20px;top:-99px",
    "float:left;margin-left:-100%",
    "margin-top:-100vh",
    "position:absolute;left:50%;margin-left:-480px",
    "transform:translate3d(-6000px,0,0)",
    "text-indent:-18pt",
    "position:absolute;top:20000px",
    "width:5000px;left:-1200px",
    "clip:rect(0,200px,90px,0)",
    "clip:rect(auto,auto,auto,auto)",
    "height:0;padding-bottom:56%;overflow:hidden",
    "height:0;overflow:hidden;transition:height 1s",
    "opacity:0",
    "font-size:0.9em",
]
HARMLESS_CLASSES = ["overflow-hidden", "not-sr-only", "field--label-visually_hidden"]
HARMLESS_CLASSES += [
    "d-none d-lg-table-cell",
    "sr-only sm:not-sr-only",
    "hidden peer-checked:block",
]
HARMLESS_CLASSES += [
    f"hidden {shown}" for shown in ("md:block", "md:contents", "2xl:!flex", "min-[900px]:list-item")
]


@pytest.mark.parametrize(
    "attributes",
    [
        "hidden",
        'class="d-none" style="display:flex"',
        'hidden id="more" role="dialog"',
        *(f'style="{style}"' for style in HIDING_STYLES),
        *(f'class="a {name}"' for name in HIDING_CLASSES),
    ],
)
def test_unseen(attributes):
    assert seen(f'<button aria-controls="more"></button><div {attributes}>text</div>') == ""


@pytest.mark.parametrize(
    "attributes",
    [
        'aria-hidden="true"',
        'hidden role="tabpanel"',
        'hidden="until-found"',
        'hidden id="more"',
        'class="hidden" style="display:block"',
        *(f'style="{style}"' for style in HARMLESS_STYLES),
        *(f'class="{name}"' for name in HARMLESS_CLASSES),
    ],
)
def test_seen(attributes):
    assert seen(f'<button aria-controls="more"></button><div {attributes}>text</div>') == "text"


def test_noscript_content_stays_but_a_request_for_scripts_goes():
    assert seen("<noscript>Tides</noscript><noscript><p>Enable JavaScript</noscript>") == "Tides"


def test_the_body_of_a_collapsed_box_opens_on_a_click():
    inside = "<p class=note-content hidden>yes</p><p class=tooltip hidden>no</p>"
    assert seen(f"<div class='note is-collapsed'>{inside}</div><div>{inside}</div>") == "yes"


def test_a_doubtful_sign_does_not_hide_a_long_text():
    assert "word" in seen(f"<div class='off-screen'>{'word ' * 100}</div>")


def test_an_element_may_undo_letters_of_no_size():
    assert seen("<div style='font-size:0'> <span class=cell>a</span> </div>") == "a"


def test_a_visible_child_of_an_invisible_parent():
    hide, show = "style='visibility:hidden'", "style='visibility: visible'"
    inner = f"<b {show}>yes <i {hide}>no <u {show}>too</u></i></b>"
    assert seen(f"<div {hide}>no<p>no</p><p>no {inner}<img alt=no></div>") == "yes too"
    assert seen(f"<div hidden><b {show}>no</b></div><p {hide}>no") == ""


@pytest.mark.parametrize(
    ("html", "text"),
    [
        ("<h2><a aria-hidden=true><b>Big sale</b></a>Big sale</h2>", "Big sale"),
        ("<p>Sale</p> <p aria-hidden='true'>SALE</p><p aria-hidden='true'>Sale</p>", "Sale"),
        ("<i class=x>$12.99</i><i aria-hidden=true>$12<sup>99</sup></i>", "$12.99"),
        ("<i aria-hidden=true>210</i><i>4.0 from 210 buyers</i>", "4.0 from 210 buyers"),
        ("<i class=sr-only>Sale</i><i aria-hidden=true>Sale</i>", "Sale"),
        ("<i aria-hidden=true>$5</i> <i>Save $5</i>", "$5 Save $5"),
        ("".join(f"<i aria-hidden=true>{letter}</i>" for letter in "Hello"), "Hello"),
        ("<table><td>5<td aria-hidden=true>5</table>", "5 5"),
        ("<a aria-hidden=true><img src=a.png>Boat</a><h2>Boat</h2>", "Boat Boat"),
    ],
)
def test_a_twin_appears_once(html, text):
    assert seen(html) == text


def test_a_page_hidden_until_a_script_runs_is_seen():
    veiled = '<div style="display:none"><h1>Title</h1><p>{}</p></div><p>Footer</p>'
    assert "word" in seen(veiled.format("word " * 300))
    assert "word" not in seen(veiled.format("word " * 20))
    assert "word" not in seen(veiled.format("word " * 300) + "<h1>Real</h1>")
    assert seen("<body style='display:none'>word") == "word"


ARTICLE = "<p>The slipway was closed in March after a survey found rot in two of its piles.</p>" * 6
OTHER_PROSE = "<p>Our regatta takes place on the first weekend of July, weather permitting.</p>" * 3


@pytest.mark.parametrize(
    ("wrapper", "rest", "is_seen"),
    [
        ("div style='visibility:hidden;opacity:0'", "", True),
        ("article hidden", "", True),
        ("div id=story-body style='display:none'", "", True),
        ("div id=story-body style='display:none'", OTHER_PROSE, False),
        ("div style='display:none'", "", False),
        ("div class='modal-content' hidden", "", False),
        ("div class='content sr-only'", "", False),
    ],
)
def test_an_article_that_waits_for_a_script(wrapper, rest, is_seen):
    assert ("slipway" in seen(f"<h1>News</h1>{rest}<{wrapper}>{ARTICLE}")) == is_seen


@pytest.mark.parametrize("read", [pagemark.extract, pagemark.convert])
@pytest.mark.parametrize("unseen", ["\U000e0041", "&#xE0041;", "\u202e", "&#x202E;"], ids=ascii)
def test_unseen_characters_reach_no_field(read, unseen):
    html = f"""<title>Slip@way</title><meta name=author content="Ann @Lee">
        <meta name=description content="Ro@t"><meta property=og:site_name content="Cl@ub">
        <meta name=keywords content="bo@ats, tides">
        <script type=application/ld+json>{{"@type": "Article", "name": "a\\u202eb"}}</script>
        <main><h1>Slip@way</h1>{ARTICLE}<h2>Pi@les</h2><p>A <a href="/a#@">li@nk</a>,
        <code>co@de</code> and <img src=/a.png alt="ra@mp">.<pre>bu@ild</pre>
        <p><math alttext="x@y"></math><table><tr><th>a@<th>b<tr><td>c@<td>d</table>{ARTICLE}"""
    html = html.replace("@", unseen).replace(f'"{unseen}type"', '"@type"')
    doc = read(html, "https://example.com/", diagnostics=True)
    fields = doc.to_dict() | {"blocks": doc.blocks, "chunks": doc.chunks(500)}
    assert [name for name in fields if re.search("U000e0041|u202e", ascii(fields[name]))] == []


@pytest.mark.parametrize(
    "segments",
    [
        "<div hidden id=S:0><template id=B:0></template></div>",
        "<div hidden id=S:0><template id=B:1></template></div>"
        "<div hidden id=S:1><template id=B:0></template></div>",
        "<b><div hidden id=S:0><template id=B:0></template></b></div>",
    ],
)
def test_a_late_segment_never_comes_to_hold_itself(segments):
    tree = pagemark.parse(f"<p>Shown</p>{segments}")
    for node in tree.elements:
        assert len(list(islice(node.walk(), 100))) < 100
