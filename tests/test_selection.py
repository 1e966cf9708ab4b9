"""What `extract` keeps and drops, on small model-written pages of each kind."""

# ruff: noqa: E501

import json

import pytest

import pagemark

HEADER = """<header class="site-header"><a href="/">Harbour Post</a><nav><ul>
<li><a href="/news">Local news</a></li><li><a href="/tides">Tide tables</a></li>
<li><a href="/shop">Chart shop</a></li><li><a href="/login">Sign in</a></li></ul></nav></header>"""
FOOTER = """<footer><p>Copyright 2026 Harbour Post. All rights reserved.</p><ul>
<li><a href="/privacy">Privacy notice</a></li><li><a href="/terms">Terms of use</a></li>
</ul></footer>"""
FRAME = ("Tide tables", "Sign in", "All rights reserved", "Privacy notice")
TITLE = "Caring for a wooden dinghy"
ONE, TWO, THREE, FOUR = PARAGRAPHS = (
    "A wooden hull lasts for decades if it is kept dry inside and damp outside. Sponge out the"
    " bilge after every trip, and leave the cover loose enough for air to pass under it.",
    "Varnish fails first where the sun reaches it, so look at the thwarts and the top of the"
    " transom each spring. Sand dull patches lightly and give them two thin coats.",
    "Seams open when the planks dry out over the winter. Do not fill them at once, because the"
    " wood swells again within a week of launching and would crush the filler.",
    "Store the oars flat and out of the weather. An oar left leaning on a wall takes a bend that"
    " no amount of steaming will wholly remove, and it never rows true again.",
)
PROSE = "".join(f"<p>{text}</p>" for text in PARAGRAPHS)


def page(body, title=TITLE, head=""):
    return (
        f"<!DOCTYPE html><html><head><title>{title} | Harbour Post</title>{head}</head>"
        f"<body>{HEADER}{body}{FOOTER}</body></html>"
    )


def article(middle="", after=""):
    start, end = f"<p>{ONE}</p><p>{TWO}</p>", f"<p>{THREE}</p><p>{FOUR}</p>"
    return page(f"<main><article><h1>{TITLE}</h1>{start}{middle}{end}</article>{after}</main>")


def check(html, once=(), lacks=(), **options):
    doc = pagemark.extract(html, options.pop("url", "https://example.com/a/page"), **options)
    text = " ".join(doc.text.split())
    assert {phrase: text.count(phrase) for phrase in once} == dict.fromkeys(once, 1), text
    assert [phrase for phrase in (*lacks, *FRAME) if phrase in text] == [], text
    return doc


@pytest.mark.parametrize(
    ("html", "text"),
    [
        ("Just words", "Just words"),
        ("<p>Hi</p>", "Hi"),
        ("<h1>Go</h1><p>Go, then stop.</p>", "Go, then stop."),
        ("<p>Advertisement</p>", "Advertisement"),
        ("<p>Loading the dishwasher</p>", "Loading the dishwasher"),
        ("<h1>Only a heading</h1>", "Only a heading"),
        ("<a href='/x'>One link</a>", "One link"),
        ("<main><h1>Guide</h1><p>Install the tool.</p></main>", "Install the tool."),
        ("<p>One.</p><p>Two</p><div>3</div><span>four</span>", "One. Two 3 four"),
        ("<h1>T</h1><ul><li><a href=/a>A</a><li><a href=/b>B</a></ul><p>End.</p>", "A B End."),
        (
            f"<p>{ONE}</p><p>Yes.</p><pre>x = 1</pre><h2>Next</h2><p>No</p>",
            f"{ONE} Yes. x = 1 Next No",
        ),
        ("<table><tr><th>a<th>b<tr><td>1<td>2</table><blockquote>So</blockquote>", "a b 1 2 So"),
        (
            "<p>Share this with <a href=/f>friends</a></p><p>Subscribe</p>",
            "Share this with friends Subscribe",
        ),
        ("<nav><a href=/>Home</a></nav><p>Closed today.</p><footer>© Us</footer>", "Closed today."),
    ],
)
def test_tiny_pages_and_fragments(html, text):
    assert " ".join(pagemark.extract(html).text.split()) == text


def test_an_image_alone_is_content():
    assert pagemark.extract('<img src="/a.jpg" alt="A boat">').markdown == "![A boat](/a.jpg)"


@pytest.mark.parametrize(
    "wrapper",
    [
        f'<div class="{name}">{{}}</div>'
        for name in (
            "layout has-sidebar",
            "content-with-nav",
            "comments-open post",
            "ad-free share-enabled",
            "menu-page",
            "footer-fixed widget",
            "social-history",
            "related",
            "cookie-recipe",
            "x1f9a",
        )
    ]
    + ["{}", "<form>{}</form>", "<noscript>{}</noscript>", "<table><tr><td>{}</table>"],
)
def test_content_survives_its_wrapper(wrapper):
    check(page(wrapper.format(f"<h1>{TITLE}</h1>{PROSE}")), PARAGRAPHS, [TITLE])


@pytest.mark.parametrize(
    ("middle", "phrases"),
    [
        ("<pre><code>ls</code></pre>", ["ls"]),
        ('<div class="widget"><div class="toolbar"><pre>make -j4</pre></div></div>', ["make -j4"]),
        ("<ul><li>Tar<li>Oakum<li>Putty</ul>", ["Tar", "Oakum", "Putty"]),
        (
            "<p>You need:</p><ul><li><a href=/t>Tar</a><li><a href=/o>Oakum</a></ul>",
            ["Tar", "Oakum"],
        ),
        (
            "<ol><li><p>Scrape.</p><li><div>Prime</div><li><p>Paint it.</p></ol>",
            ["Scrape", "Prime"],
        ),
        ("<table><tr><th>Coat<th>Hours<tr><td>1st<td>12</table>", ["Coat Hours 1st 12"]),
        ("<dl><dt>Thwart<dd>A seat<dt>Bilge<dd>The bottom</dl>", ["Thwart A seat"]),
        ("<blockquote>Rot never sleeps.</blockquote>", ["Rot never sleeps."]),
        ("<p>Why?</p>", ["Why?"]),
        ("<h2>Winter</h2><h3>Planks</h3>", ["Winter Planks"]),
        ('<p>See <a href="/varnish">the varnish guide</a>.</p>', ["the varnish guide"]),
        ('<div class="note warning"><p>Never use bleach.</p></div>', ["Never use bleach."]),
        ('<aside class="callout"><p>Tip: warm the tin first.</p></aside>', ["warm the tin"]),
        ("<details><summary>And oil?</summary>Twice a year.</details>", ["And oil? Twice a year."]),
    ],
)
def test_no_holes(middle, phrases):
    check(article(middle), [*PARAGRAPHS, *(f" {phrase}" for phrase in phrases)])


@pytest.mark.parametrize(
    "figure",
    [
        '<figure><img src="/hull.jpg" alt="Hull"><figcaption>Photo: the hull</figcaption></figure>',
        '<div class="wp-caption"><img src="/hull.jpg"><p class="caption">Photo: the hull</div>',
    ],
)
def test_images_keep_their_captions(figure):
    doc = check(article(figure), ["Photo: the hull"])
    assert [image.url for image in doc.images] == ["https://example.com/hull.jpg"]


@pytest.mark.parametrize(
    ("junk", "phrase"),
    [
        ('<div class="ad-slot"><span>Advertisement</span></div>', "Advertisement"),
        (
            '<div class="share-buttons"><a href=/f>Facebook</a> <a href=/t>Twitter</a></div>',
            "Facebook",
        ),
        (
            '<div class="newsletter-signup"><p>Subscribe to our newsletter for weekly news.</p>'
            "<form><input><button>Sign up</button></form></div>",
            "newsletter",
        ),
        (
            '<aside class="related"><h2>Related articles</h2><ul><li><a href=/1>Ten knots to know</a>'
            "<li><a href=/2>Buying a trailer</a></ul></aside>",
            "Related",
        ),
        (
            '<div class="cookie-banner"><p>We use cookies to improve your experience on this site.'
            "</p><button>Accept all</button></div>",
            "cookies",
        ),
    ],
)
def test_junk_goes_from_inside_and_after_an_article(junk, phrase):
    check(article(junk), PARAGRAPHS, [phrase])
    check(article(after=junk), PARAGRAPHS, [phrase])


def test_copies_for_another_screen_appear_once():
    copies = f'<div class="desktop-only">{PROSE}</div><div class="mobile-only">{PROSE}</div>'
    check(page(f"<main><h1>{TITLE}</h1>{copies}</main>"), PARAGRAPHS)


def test_prose_may_repeat_itself():
    entry = f"<section><h2>{{}}</h2><p>{ONE}</p><pre>run()</pre></section>"
    html = page(f"<main><h1>API</h1>{entry.format('open')}{entry.format('close')}</main>", "API")
    text = pagemark.extract(html, page_type="documentation").text
    assert (text.count(ONE), text.count("run()")) == (2, 2)


COMMENTS = '<section id="comments"><h2>2 comments</h2><ol class="comment-list">{}</ol></section>'.format(
    "".join(
        f'<li class="comment"><div class="comment-author">{name}</div><div class="comment-body">'
        f'<p>{text}</p></div><a class="reply" href="#r">Reply</a></li>'
        for name, text in (
            (
                "reader_one",
                "Thanks, this saved my old boat. I had been filling the seams each year.",
            ),
            ("reader_two", "Does the same advice hold for plywood, or only for planked hulls?"),
        )
    )
)


def test_comments_are_apart_from_an_article():
    html = article(after=COMMENTS)
    assert check(html, PARAGRAPHS, ["saved my old boat", "reader_one"]).comments is None
    comments = check(html, PARAGRAPHS, ["plywood"], include_comments=True).comments
    places = [comments.index(text) for text in ("reader_one", "old boat", "reader_two", "plywood")]
    assert places == sorted(places)
    assert "Reply" not in comments


def test_comments_are_content_in_a_discussion():
    check(article(after=COMMENTS), ["saved my old boat", "reader_two"], page_type="discussion")


@pytest.mark.parametrize(
    "post",
    [
        '<article class="post"><header><a class="username" href="/u/{0}">{0}</a> <time>2 May</time>'
        '</header><div class="post-body"><p>{1}</p></div><footer><a href=#q>Quote</a></footer></article>',
        '<div class="message"><div class="author">{0}</div><div class="content">{1}</div></div>',
        '<div class="comment"><a href="/user?id={0}">{0}</a><div class="text"><p>{1}</p></div></div>',
    ],
)
def test_a_discussion_reads_as_posts_with_authors(post):
    texts = [ONE, TWO, "Same here.", THREE]
    posts = "".join(post.format(f"member{n}", text) for n, text in enumerate(texts))
    html = page(
        f'<main><h1>Leaking seams?</h1><div class="thread">{posts}</div></main>', "Leaking seams?"
    )
    phrases = [phrase for n, text in enumerate(texts) for phrase in (f"member{n}", text)]
    doc = check(html, phrases, url="https://forum.example.com/t/leaking-seams/12")
    assert doc.page_type == "discussion"
    assert sorted(phrases, key=doc.text.index) == phrases


RECORDS = [
    '<article class="card"><h2><a href="/item/{0}">Chart {0}</a></h2><p>Sheet {0} of the coast.</p></article>',
    '<div class="tile"><a href="/item/{0}"><h3>Chart {0}</h3><span>Sheet {0} of the coast.</span></a></div>',
    '<div class="row"><h3>Chart {0}</h3><p>Sheet {0} of the coast.</p><a href="/item/{0}">More</a></div>',
    '<li><a href="/item/{0}">Chart {0}</a> Sheet {0} of the coast.</li>',
]


def listing(record, count):
    records = "".join(record.format(number) for number in range(count))
    tag = "ul" if record.startswith("<li") else "div"
    return page(f"<main><h1>Charts</h1><{tag}>{records}</{tag}></main>", "Charts")


@pytest.mark.parametrize("record", RECORDS)
def test_a_listing_reads_as_records_with_links(record):
    doc = check(listing(record, 6), [f"Sheet {number} of" for number in range(6)])
    assert {link.url for link in doc.links} == {f"https://example.com/item/{n}" for n in range(6)}


@pytest.mark.parametrize("record", RECORDS)
def test_max_repeated_items(record):
    html = listing(record, 9)
    doc = check(html, ["Sheet 3 of"], ["Sheet 4 of"], page_type="listing", max_repeated_items=4)
    assert [warning.code for warning in doc.warnings] == ["max_repeated_items"]
    assert not check(html, ["Sheet 8"], page_type="listing", max_repeated_items=0).warnings
    assert not check(html, ["Sheet 8"], page_type="article", max_repeated_items=4).warnings


def test_a_product_keeps_its_price_description_and_specifications():
    body = f"""<main><div class="product"><h1>Ash oars</h1><div class="price">$84.00</div>
    <button class="add-to-cart">Add to cart</button><div class="description"><p>{FOUR}</p></div>
    <table class="specs"><tr><th>Length<td>2.4 m<tr><th>Weight<td>1.9 kg</table></div></main>"""
    html = page(body, "Ash oars", '<meta property="og:type" content="product">')
    url = "https://example.com/products/ash-oars"
    doc = check(html, ["$84.00", FOUR, "Length 2.4 m Weight 1.9 kg"], ["Add to cart"], url=url)
    assert doc.page_type == "product"


@pytest.mark.parametrize(
    ("title", "sentence"),
    [
        ("木船的保养", "木船每次出海以后都要把舱底的水擦干，并且让空气流通。"),
        (
            "木の舟の手入れ",
            "木の舟は、使ったあとに中の水をふき取り、風を通しておくと長持ちします。",
        ),
        ("การดูแลเรือไม้", "ควรเช็ดน้ำในท้องเรือให้แห้งทุกครั้งหลังใช้งานและเปิดให้อากาศถ่ายเท"),
        ("العناية بالقارب", "جفف قاع القارب بعد كل رحلة واترك الغطاء مرخيا ليمر الهواء تحته."),
    ],
)
def test_other_scripts_without_class_names(title, sentence):
    texts = [f"{number} {sentence * 2}" for number in range(4)]
    menu = "".join(f'<a href="/{number}">菜单{number}</a> ' for number in range(8))
    body = "".join(f"<p>{text}</p>" for text in texts)
    html = (
        f"<title>{title}</title><div>{menu}</div><div><h1>{title}</h1>{body}</div><div>{menu}</div>"
    )
    check(html, texts, ["菜单", title])


def json_ld(body):
    data = json.dumps({"@type": "Article", "headline": TITLE, "articleBody": body})
    return f'<script type="application/ld+json">{data}</script>'


@pytest.mark.parametrize("body", ["\n".join(PARAGRAPHS), PROSE.replace("</", "<\\/")])
@pytest.mark.parametrize("shell", ['<div id="root"></div>', "<main><p>Loading…</p></main>"])
def test_an_empty_shell_uses_json_ld(shell, body):
    html = page(shell, head=json_ld(body).replace("\\\\/", "\\/"))
    doc = check(html, PARAGRAPHS, ["Loading"], diagnostics=True)
    assert (doc.diagnostics.fallback, len(doc.blocks)) == ("json-ld", 4)


def test_a_shell_for_a_job_uses_its_description():
    data = json.dumps({"@type": "JobPosting", "description": PARAGRAPHS[0]})
    html = f'<script type="application/ld+json">{data}</script><div id="root"></div>'
    assert pagemark.extract(html).text == PARAGRAPHS[0]


def test_json_ld_text_stays_text():
    assert pagemark.extract(json_ld("Use a <b> tag & more")).text == "Use a <b> tag & more"


@pytest.mark.parametrize(
    "html",
    [
        '<div id="root"></div><script src="app.js"></script>',
        "<noscript>You need to enable JavaScript to run this app.</noscript><div></div>",
        page('<div id="app"></div><script src="app.js"></script>'),
        page("<main><h1>Shop</h1><p>Loading...</p></main><script></script>"),
        '<div id="app">Please enable JavaScript to continue.</div><script></script>',
    ],
)
def test_an_empty_shell_says_that_it_needs_javascript(html):
    with pytest.raises(pagemark.NoContentError, match="needs JavaScript"):
        pagemark.extract(html)


@pytest.mark.parametrize("html", ["", " ", "<p hidden>Secret</p>", "<!-- note -->"])
def test_an_empty_page_says_so(html):
    with pytest.raises(pagemark.NoContentError, match="no visible content"):
        pagemark.extract(html)


def test_select_and_exclude_overrule_the_model():
    html = article('<p class="aside">Bring a sponge.</p>')
    assert pagemark.extract(html, select="footer p").text.startswith("Copyright 2026")
    check(html, PARAGRAPHS, ["sponge."], exclude="p.aside")
    with pytest.raises(pagemark.NoContentError, match="select leaves no content"):
        pagemark.extract(html, select=".none")


def test_diagnostics_explain_every_block():
    doc = pagemark.extract(article(after=COMMENTS), diagnostics=True)
    reasons = {block.text[:10]: "; ".join(block.reasons) for block in doc.diagnostics.blocks}
    assert all(reasons.values())
    assert reasons[TITLE[:10]] == "it is the title"
    assert "mostly links" in reasons["Local news"]
    assert "comment" in reasons["Thanks, th"]
    assert [b.text for b in doc.diagnostics.blocks if b.selected] == list(PARAGRAPHS)
    assert sum(type.score for type in doc.diagnostics.page_candidates) == pytest.approx(1, abs=0.01)


@pytest.mark.parametrize("page_type", list(pagemark.PageType))
def test_a_given_page_type_is_certain(page_type):
    doc = check(article(), PARAGRAPHS, page_type=page_type)
    assert (doc.page_type, doc.page_type_score) == (page_type, 1)


def long_article(middle="", end="", start=""):
    """An article past the size up to which a page counts as small."""
    text = "".join(f"<p>In year {year}: {one}</p>" for year in range(4) for one in PARAGRAPHS)
    body = f"{start}<h1>{TITLE}</h1>{text}{middle}<p>That is all it takes. {ONE}</p>{end}"
    return page(f"<main><article>{body}</article></main>")


@pytest.mark.parametrize("make", [article, long_article])
@pytest.mark.parametrize(
    "middle",
    [
        '<aside class="admonition warning"><p>Is it oak?</p><p>Use no bleach.</p></aside>',
        '<div class="notice"><p>Is it oak?</p><p>Use no bleach.</p></div>',
        '<div class="faq"><button>Is it oak?</button><div><p>Use no bleach.</p></div></div>',
        '<div><button>Is it oak?</button><div class="hidden"><p>Use no bleach.</p></div></div>',
        '<h3><button aria-controls="a">Is it oak?</button></h3><div id="a" hidden>Use no bleach.</div>',
        '<div role="tablist"><button role="tab">Is it oak?</button></div><pre>Use no bleach.</pre>',
    ],
)
def test_notes_and_panels_stay(make, middle):
    check(make(middle), ["Is it oak?", "Use no bleach."])


@pytest.mark.parametrize("make", [article, long_article])
@pytest.mark.parametrize("name", ["ad", "advert", "sponsored", "promo-box"])
def test_marked_advertisements_go(make, name):
    ad = f'<p>Advertisement</p><div class="{name}"><p>Get a fifth off a new mattress today.</p></div>'
    check(make(ad), lacks=["mattress", "Advertisement"])


@pytest.mark.parametrize(
    ("place", "markup"),
    [
        ("start", '<img src="/boat.jpg" width="900">'),
        ("end", '<h2>The result</h2><p><img src="/boat.jpg"></p>'),
        ("end", '<figure><img src="/boat.jpg"><figcaption>Afloat</figcaption></figure>'),
        ("end", '<img src="/boat.jpg"><div class="share"><a href="/f">Facebook</a></div>'),
    ],
)
def test_images_at_the_edges_stay(place, markup):
    doc = check(long_article(**{place: markup}))
    assert [image.url for image in doc.images] == ["https://example.com/boat.jpg"]


def test_an_excluded_cell_keeps_its_column():
    table = "<table><tr><th>A<th>B<th>C<tr><td>1<td class=x>2<td>3</table>"
    assert pagemark.convert(table, exclude=".x").tables == ((("A", "B", "C"), ("1", "", "3")),)
