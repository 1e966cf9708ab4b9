"""The bodies that empty shells declare."""

import json

import pytest

import pagemark
from _pagemark.metadata import declared_body, read_metadata

FIRST = "A rain barrel works best on a firm and level base, as a full one is very heavy. " * 3
SECOND = "Before the first frost, drain the barrel and leave its tap open until spring. " * 3
HTML = f"<p>{FIRST}</p><p>{SECOND}</p>"
QUOTED = json.dumps(HTML)
MARKDOWN = f"{FIRST.strip()}\n\n{SECOND.strip()}"
OTHER = {"title": "Lids", "body": "Lids keep leaves out of the water. " * 30}


def markdown(script):
    tree = pagemark.parse(f"<title>Barrels</title><div id=app></div>{script}")
    body = declared_body(read_metadata(tree, None, None))
    return body and pagemark.convert(body).markdown.strip()


def json_ld(**thing):
    thing["@type"] = thing.pop("kind")
    return f'<script type="application/ld+json">{json.dumps(thing)}</script>'


def next_data(**props):
    state = json.dumps({"props": {"pageProps": props}})
    return f'<script id="__NEXT_DATA__" type="application/json">{state}</script>'


def paragraph(text):
    return {"nodeType": "paragraph", "content": [{"nodeType": "text", "value": text}]}


@pytest.mark.parametrize(
    "script",
    [
        json_ld(kind="Article", articleBody=f"{FIRST}\n{SECOND}"),
        json_ld(kind="Product", description=HTML),
        next_data(story={"body": HTML}),
        next_data(post={"content": {"rendered": HTML}}, related=[OTHER]),
        next_data(posts=[OTHER, {"title": "Barrels", "content": HTML}]),
        next_data(page={"body": {"content": [paragraph(FIRST), paragraph(SECOND)]}}),
        f"<script>window.__NUXT__={json.dumps({'data': [{'content': HTML}]})};</script>",
        f"<script>window.__NUXT__=(function(a){{return {{id:a,body:{QUOTED}}}}}(1))</script>",
        f'<script id="__NUXT_DATA__">[{{"title": 1, "body": 2}}, "Barrels", {QUOTED}]</script>',
    ],
    ids=range(9),
)
def test_a_declared_body(script):
    assert markdown(script) == MARKDOWN


@pytest.mark.parametrize(
    "script",
    [
        "",
        json_ld(kind="Article", description="A summary"),
        next_data(posts=[OTHER, {**OTHER, "title": "Taps"}]),
        next_data(i18n={"body": HTML}, footer={"content": HTML}),
        next_data(content=json.dumps({"a": HTML[3:90] * 9})),
        '<script id="__NEXT_DATA__">' + "[" * 100_000 + "</script>",
        '<script id="__NUXT_DATA__">{"cut off</script>',
    ],
    ids=range(7),
)
def test_no_body(script):
    assert markdown(script) is None


def test_a_recipe():
    section = {"@type": "HowToSection", "name": "Glaze", "itemListElement": [{"text": "Brush."}]}
    script = json_ld(
        kind="Recipe",
        description="A loaf.",
        recipeIngredient=["Flour", "Salt & water"],
        recipeInstructions=["Mix.", {"@type": "HowToStep", "text": "Bake."}, section],
    )
    lines = ["A loaf.", "- Flour", "- Salt & water", "1) Mix.", "2) Bake.", "3) Brush."]
    assert list(filter(None, markdown(script).splitlines())) == lines


def test_questions_and_their_answers():
    answer = {"text": "Gravel.", "author": {"name": "robin"}}
    questions = [
        {"@type": "Question", "name": "Which base?", "acceptedAnswer": answer},
        {"@type": "Question", "name": "Is 1 < 2?", "suggestedAnswer": [{"text": "Yes."}]},
    ]
    found = markdown(json_ld(kind="FAQPage", mainEntity=questions)).replace("\\", "")
    assert found == "## Which base?\n\n**robin**\n\nGravel.\n\n## Is 1 < 2?\n\nYes."


def test_a_long_footer_alone_is_no_content():
    terms = "".join(
        f"<p>Part {n} of our terms holds wherever you shop with us.</p>" for n in range(9)
    )
    with pytest.raises(pagemark.NoContentError) as raised:
        pagemark.extract(f"<div id=root></div><footer>{terms * 6}</footer><script>go()</script>")
    assert raised.value.reason == "needs_javascript"


def test_a_text_that_opens_with_a_footer_is_content():
    text = "".join(
        f"<p>In year {n} we varnished the thwarts, and tarred the hull.</p>" for n in range(9)
    )
    page = (
        f"<article><footer>{text}</footer>{text.replace('we', 'they')}</article><script></script>"
    )
    assert "they varnished" in pagemark.extract(page).text
