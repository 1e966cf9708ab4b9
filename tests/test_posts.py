"""A thread's posts and an article's comments: bodies, signatures, depth and layout."""

import pytest

import pagemark

URL = "https://forum.example.com/threads/leaking-seams.12/"
TITLE = "Leaking seams on a wooden dinghy?"
NAMES = ("oakum", "wren7", "Mary Ellis", "gravelhen")
TEXTS = (
    "My dinghy takes in a bucket of water every hour since I launched her last week. Should I fill"
    " the seams now, or is there something else that I ought to try first?",
    "Seams open when the planks dry out over the winter. Do not fill them at once, because the wood"
    " swells again within a week of launching and would crush the filler.",
    "I had the same trouble with mine, and I left her on the mooring with a pump for ten days."
    " After that she was as dry as a biscuit for the rest of the season.",
    "Thanks to you both. I will wait another week before I touch anything, and let you know.",
)


def page(body, head=""):
    return (
        f'<html lang="en"><head><title>{TITLE}</title>{head}</head><body>'
        '<nav><a href="/">Home</a> <a href="/forums">Forums</a> <a href="/login">Log in</a></nav>'
        f"<main>{body}</main><footer>All rights reserved.</footer></body></html>"
    )


def post(number, body=None, name=None, date=None, after="", attributes=""):
    if name is None:
        name = f'<a class="username" href="/members/{number}">{NAMES[number % 4]}</a>'
    if date is None:
        date = f'<time datetime="2024-05-0{number + 1}T10:00:00Z">May {number + 1}, 2024</time>'
    return (
        f'<div class="message" id="post-{number}" {attributes}><div class="profile">'
        f'<img class="avatar" src="/avatars/{number}.png" alt=""><div class="who">{name}</div>'
        f'<div class="rank">Member</div><div class="joined">Joined: Jan 5, 201{number}</div></div>'
        f'<div class="main"><div class="when">{date}</div>'
        f'<div class="message-body">{body or f"<p>{TEXTS[number % 4]}</p>"}</div>'
        f'<div class="actions"><a href="/reply/{number}">Reply</a></div></div>{after}</div>'
    )


def thread(*posts, opening=f"<h1>{TITLE}</h1>", **options):
    html = page(f'{opening}<div class="thread">{"".join(posts)}</div>')
    return pagemark.extract(html, URL, **options)


def said(doc):
    return [(each.author, each.text) for each in doc.posts]


EXPECTED = list(zip(NAMES, TEXTS))


def test_each_post_is_a_speakers_line_and_a_body():
    doc = thread(*map(post, range(4)))
    assert doc.markdown.strip() == "\n\n".join(
        f"**{name}** · May {day}, 2024\n\n{text}" for day, (name, text) in enumerate(EXPECTED, 1)
    )
    assert doc.posts[1][:5] == (
        "wren7",
        "May 2, 2024",
        "2024-05-02T10:00:00+00:00",
        URL + "#post-1",
        0,
    )


def test_a_quotation_is_part_of_its_post():
    quote = f"<blockquote><div><cite>oakum wrote: May 1, 2024</cite> {TEXTS[0]}</div></blockquote>"
    doc = thread(post(0), *(post(n, f"{quote}<p>{TEXTS[n]}</p>") for n in (1, 2, 3)))
    assert [each.author for each in doc.posts] == list(NAMES)
    assert all(TEXTS[0] in each.text for each in doc.posts)


@pytest.mark.parametrize(
    "trimming",
    [
        '<div class="signature"><p>Fair winds to all, from the good ship {}.</p></div>',
        '<p class="postedit">Last edited by {} (2024-05-09 15:15)</p>',
        "<p>{} Likes 2 Shares</p>",
        "<div>Click to shrink...{}</div>",
        '<div class="expandLink"><a href="#{}">Click to expand...</a></div>',
    ],
)
def test_what_the_board_adds_to_a_body_is_left_out(trimming):
    doc = thread(*(post(n, f"<p>{TEXTS[n]}</p>{trimming.format(n)}") for n in range(4)))
    assert said(doc) == EXPECTED


def test_a_subject_line_is_no_part_of_a_reply():
    doc = thread(*(post(n, f"<div>Re: {TITLE}</div><p>{TEXTS[n]}</p>") for n in range(4)))
    assert said(doc) == EXPECTED
    doc = thread(*map(post, range(3)), post(3, f"<p>Re: tar, I agree.</p><p>{TEXTS[3]}</p>"))
    assert doc.posts[3].text.startswith("Re: tar")


def test_a_thread_beside_a_footer_is_no_shell():
    note = "<footer><p>These boards are kept by the harbour's owners, who read every post.</p>"
    note += "</footer>"
    html = f'{note}<div class="thread">{"".join(map(post, range(4)))}</div><script>go()</script>'
    assert said(pagemark.extract(html, URL)) == EXPECTED


def test_a_guest_is_named_where_the_members_are():
    guests = [post(n, name=f"<span>{NAMES[n]}</span>", date="<i>x</i> May 9, 2024") for n in (2, 3)]
    assert said(thread(post(0), post(1), *guests)) == EXPECTED


def test_a_timestamp_is_no_author():
    stamp = '<time class="author">2024-05-04T10:00+00:00</time>'
    doc = thread(*map(post, range(3)), post(3, name=stamp))
    assert [each.author for each in doc.posts] == [*NAMES[:3], None]


def test_an_editor_is_no_author():
    edit = '<div>Edited by <a class="username" href="/members/9">moderator</a></div>'
    doc = thread(*(post(n, date=f"{edit}May 9, 2024") for n in range(4)))
    assert said(doc) == EXPECTED


def test_a_post_of_a_picture_alone_keeps_its_author_from_the_next_post():
    doc = thread(post(0), post(1), post(2, '<img src="/seam.jpg" alt="">'), post(3))
    assert [each.author for each in doc.posts] == list(NAMES)
    assert "seam.jpg" in doc.posts[2].markdown


def test_pictures_beside_a_single_paragraph_stay():
    body = f'<p><img src="/a.jpg" alt=""></p><p>{TEXTS[1]}</p><div><img src="/b.jpg" alt=""></div>'
    markdown = thread(post(0), post(1, body), post(2)).posts[1].markdown
    assert markdown.index("a.jpg") < markdown.index("Seams open") < markdown.index("b.jpg")


def test_a_time_that_a_script_would_show_is_read_from_its_attribute():
    empty = '<time datetime="2024-06-0{}T08:30:00Z"></time>'
    doc = thread(*(post(n, date=empty.format(n + 1)) for n in range(4)))
    assert (doc.posts[2].date, doc.posts[2].published_time) == (None, "2024-06-03T08:30:00+00:00")
    assert "**Mary Ellis** · 2024-06-03" in doc.markdown


def test_an_author_may_be_named_only_in_an_attribute():
    doc = thread(*(post(n, name="", attributes=f'data-author="{NAMES[n]}"') for n in range(4)))
    assert said(doc) == EXPECTED


def test_nested_replies_are_quoted_by_their_depth():
    def children(*posts):
        return f'<div class="children">{"".join(posts)}</div>'

    doc = thread(post(0, after=children(post(1, after=children(post(2))))), post(3))
    assert [each.depth for each in doc.posts] == [0, 1, 2, 0]
    assert "> > **Mary Ellis** · May 3, 2024" in doc.markdown
    assert said(doc) == EXPECTED


def test_a_flat_list_may_declare_its_depths():
    depths = [0, 1, 1, 0]
    doc = thread(*(post(n, attributes=f'data-depth="{depths[n]}"') for n in range(4)))
    assert [each.depth for each in doc.posts] == depths


def test_posts_that_were_left_open_are_no_replies():
    doc = thread(*(post(n).removesuffix("</div>") for n in range(6)))
    assert [each.depth for each in doc.posts] == [0] * 6


def test_comments_on_an_answer_end_before_their_signature():
    comments = "".join(
        f'<li class="comment"><div class="comment-body"><span>{text}</span><div>– '
        f'<a class="comment-user" href="/users/{name}">{name}</a></div>'
        '<span class="comment-date">May 7, 2024 at 9:15</span></div></li>'
        for name, text in (
            ("teal", "Does the same advice hold for plywood, or only for planked hulls like this?"),
            ("dunlin", "Only for planks, since plywood hardly swells at all when it gets wet."),
        )
    )
    doc = thread(post(0), post(1, after=f'<ul class="comments">{comments}</ul>'), post(2))
    assert [(each.author, each.depth) for each in doc.posts][1:] == [
        ("wren7", 0),
        ("teal", 1),
        ("dunlin", 1),
        ("Mary Ellis", 0),
    ]
    assert doc.posts[3].text.endswith("gets wet.")


def test_a_submitted_link_opens_its_thread():
    opening = (
        f'<div class="story"><p class="title"><a href="https://boats.example.org/a">{TITLE}</a></p>'
        '<p>submitted 3 hours ago by <a href="/user/teal">teal</a></p></div>'
    )
    doc = thread(*map(post, range(4)), opening=opening)
    assert (doc.posts[0].author, doc.posts[0].date) == ("teal", "3 hours ago")
    assert "https://boats.example.org/a" in doc.posts[0].markdown
    assert said(doc)[1:] == EXPECTED


def test_a_thread_may_have_only_its_opening_post():
    assert said(thread(post(0))) == EXPECTED[:1]


def test_text_that_no_post_claims_is_not_lost():
    stray = "Varnish fails first where the sun reaches it, so look at the thwarts each spring. " * 2
    doc = thread(post(0), post(1), f"<div><p>{stray}</p></div>", post(2), post(3))
    assert stray.strip() in doc.text


def test_signed_posts_make_a_thread_whatever_its_address():
    html = page(f"<h1>{TITLE}</h1>" + "".join(map(post, range(4))))
    assert said(pagemark.extract(html, "https://example.com/2024/05/seams")) == EXPECTED


def article(after):
    prose = "".join(
        f"<p>Step {step} in the care of a wooden hull is to keep it dry inside and damp outside."
        " Sponge out the bilge after every trip, and leave the cover loose enough for air to pass"
        " under it. Sand dull patches lightly and give them two thin coats of varnish.</p>"
        for step in range(6)
    )
    html = page(f"<article><h1>{TITLE}</h1>{prose}</article>{after}")
    return pagemark.extract(html, "https://example.com/blog/seams", include_comments=True)


FORM = (
    '<div id="respond"><h3>Leave a Reply</h3><form><p class="comment-notes">Your email address will'
    " not be published. Required fields are marked.</p><p><label>Name</label></p></form></div>"
)


@pytest.mark.parametrize("count", [1, 2, 4])
def test_an_articles_comments_are_posts_apart_from_it(count):
    comments = "".join(
        f'<li class="comment"><footer class="comment-meta"><b class="fn">{name}</b> says: '
        f'<time>May 3, 2024</time></footer><div class="comment-content"><p>{text}</p></div></li>'
        for name, text in EXPECTED[:count]
    )
    doc = article(f'<div id="comments"><ol class="comment-list">{comments}</ol>{FORM}</div>')
    assert said(doc) == EXPECTED[:count]
    assert TEXTS[0] in doc.comments
    assert TEXTS[0] not in doc.text


def test_teasers_and_a_form_are_no_comments():
    teasers = "".join(
        f'<div class="related"><h3><a href="/blog/{n}">Story {n}</a></h3>'
        f'<p class="author">By {name}</p><time>May 3, 2024</time><p>{text}</p></div>'
        for n, (name, text) in enumerate(EXPECTED)
    )
    doc = article(f'<aside>{teasers}</aside><div id="comments">{FORM}</div>')
    assert (doc.posts, doc.comments) == ((), None)


@pytest.mark.parametrize("box", ["div class=grey", "blockquote"])
def test_the_words_of_an_earlier_post_are_a_quote(box):
    reply = f"<{box}><p>{TEXTS[1]}</p></{box.split()[0]}><p>{TEXTS[2]}</p>"
    html = page(f"<h1>{TITLE}</h1>{post(0)}{post(1)}{post(2, reply)}{post(3)}")
    markdown = pagemark.extract(html, URL, page_type="discussion").markdown
    assert f"\n\n{TEXTS[1]}\n\n" in markdown
    assert f"\n\n> {TEXTS[1]}\n\n{TEXTS[2]}" in markdown
