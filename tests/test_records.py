"""The records of listings and collections, and how they read."""

import pytest

import pagemark

URL = "https://example.com/charts"
NAMES = ("Northern approaches", "Harbour and moorings", "Outer banks", "River mouth", "Sound")
LINKS = [f"https://example.com/item/{number}" for number in range(len(NAMES))]
TEXT = "Soundings are in metres, and were taken at the lowest tide of the last survey season."
CARD = '<div class="card"><h3><a href="/item/{n}">{name}</a></h3>{more}</div>'


def each(template, names=NAMES, start=0, more=""):
    template = template.replace("{more}", more)
    return "".join(template.format(n=n, name=name) for n, name in enumerate(names, start))


def read(body, **options):
    html = f"<title>Charts</title><main><h1>Charts</h1>{body}</main>"
    return pagemark.extract(html, URL, **{"page_type": "listing", **options})


def cards(more="<p>Sheet {n} of the coast.</p>", **where):
    return f'<div class="grid">{each(CARD, more=more, **where)}</div>'


def titles(doc):
    return tuple(record.title for record in doc.records)


def test_touching_tags_of_a_card_are_set_apart():
    doc = read(cards("<div><span class=tag>Tides{n}</span><span class=tag>Buoys{n}</span></div>"))
    assert doc.records[1].text == f"{NAMES[1]}\nTides1 · Buoys1"


def test_a_lead_story_outside_the_list_is_a_record_too():
    lead = f"""<section class=lead><a href="/lead"><img src="/lead.jpg"></a>
        <h2><a href="/lead">The new survey of the coast</a></h2><p>{TEXT}</p></section>"""
    doc = read(lead + cards())
    assert titles(doc) == ("The new survey of the coast", *NAMES)
    assert doc.markdown.count("https://example.com/lead)") == 1


def test_a_section_that_looks_like_the_cards_is_no_record():
    doc = read(f'<div class="card"><h3>About these charts</h3><p>{TEXT}</p></div>' + each(CARD))
    assert titles(doc) == NAMES


def test_a_card_has_its_link_once_then_its_price_its_details_and_one_image():
    card = """<li class="product"><a href="/item/{n}"><img src="/{n}.jpg" alt="{name}">
        <img src="/{n}-back.jpg"></a><h3><a href="/item/{n}">{name}</a></h3><p>Sheet {n}A</p>
        <div class="price">€2{n},50</div><button>Add to cart</button></li>"""
    doc = read(f"<ul>{each(card)}</ul>")
    record = doc.records[1]
    assert record[:5] == (NAMES[1], LINKS[1], "https://example.com/1.jpg", "21.50", "EUR")
    assert record.text == f"{NAMES[1]}\n€21,50 · Sheet 1A"
    assert doc.markdown.count(LINKS[1]) == 1
    assert len(doc.images) == len(NAMES)


@pytest.mark.parametrize(
    ("markup", "price", "shown"),
    [
        ("<del>$30.00</del> <ins>$21.00</ins>", "21.00", "$21.00 ~~$30.00~~"),
        ('<span class="was-price">$30</span><span>$21</span>', "21.00", "$21 ~~$30~~"),
        ("<p>Regular price $30</p><p>Sale price $21</p>", "21.00", "$21 ~~$30~~"),
        ("<span>$</span><span>21</span><sup>99</sup>", "21.99", "$21.99"),
        ("<span>From</span> <span>$21</span>", "21.00", "From $21"),
        ("<span>$21</span> - <span>$30</span>", "21.00", "$21 - $30"),
        ('<a href="#">Quick view</a> <a href="/item/{n}">View Options</a> $21', "21.00", "$21"),
    ],
)
def test_the_price_stands_first_and_the_old_one_is_struck_out(markup, price, shown):
    doc = read(cards(f'<p>Sheet {{n}}A</p><div class="price">{markup}</div>'))
    assert {record.price for record in doc.records} == {price}
    assert doc.records[0].markdown.splitlines()[1].replace("\\", "") == f"{shown} · Sheet 0A"


def test_a_price_in_a_headline_is_not_the_record_s():
    doc = read(cards(names=[f"{name} sold for $4 million" for name in NAMES]))
    assert [record.price for record in doc.records] == [None] * len(NAMES)


@pytest.mark.parametrize(
    "markup",
    ["<div>Type:</div><div>Neutral {n}</div>", "<dl><dt>Type</dt><dd>Neutral {n}</dd></dl>"],
)
def test_a_label_stays_with_its_value(markup):
    assert read(cards(markup)).records[2].text == f"{NAMES[2]}\nType: Neutral 2"


def test_a_brand_belongs_to_the_title_and_a_summary_for_screen_readers_goes():
    card = """<div class="card"><a href="/item/{n}">Imray - {name}. On sale for $2{n}. 4 stars</a>
        <img src="/{n}.jpg" alt="Imray {name}"><div class="title"><span class="maker">Imray</span>
        <span class="name">{name}</span></div><div>$2{n}</div></div>"""
    record = read(f"<div>{each(card)}</div>").records[0]
    assert (record.text, record.url) == (f"Imray {NAMES[0]}\n$20", LINKS[0])


def test_a_sentence_in_a_card_keeps_its_links_in_place():
    sentence = 'Drawn in 190{n} by <a href="/by/{n}">a surveyor</a> for <em>the pilots</em>. '
    doc = read(cards(f"<p>{sentence}{TEXT}</p>"))
    assert "1901 by [a surveyor](https://example.com/by/1) for *the pilots*. Sound" in doc.markdown


@pytest.mark.parametrize(
    "unit",
    [
        '<p>The pilots say that <a href="/item/{n}">{name}</a> is the best sheet. {more}</p>',
        '<p><b>Sheet {n}</b> is a <a href="/item/{n}">{name}</a> chart of the bay. {more}</p>',
        '<li>A. Surveyor and B. Pilot. <em>{name}</em>. <a href="/item/{n}">doi</a> {more}</li>',
    ],
)
def test_prose_and_references_are_no_records(unit):
    body = each(unit, more=TEXT)
    body = f"<ol>{body}</ol>" if unit.startswith("<li") else body
    doc = read(body)
    assert not doc.records
    assert doc.markdown == pagemark.convert(body, URL).markdown


def test_a_plain_list_keeps_its_numbers_and_is_cut_at_the_limit():
    body = "<ol start=3>" + each('<li><a href="/item/{n}">{name}</a>, sheet {n} of the coast</li>')
    doc = read(body, max_repeated_items=2)
    assert titles(doc) == NAMES[:2]
    assert doc.markdown.splitlines()[1:] == [f"4. [{NAMES[1]}]({LINKS[1]}), sheet 1 of the coast"]
    assert [warning.code for warning in doc.warnings] == ["max_repeated_items"]


@pytest.mark.parametrize("cell", ["{}", "<h4>{}</h4>"])
def test_a_table_of_data_stays_whole(cell):
    row = "<tr><td>" + cell.format('<a href="/item/{n}">{name}</a>') + "<td>190{n}<td>{n}5"
    doc = read(f"<table><tr><th>Chart<th>Year<th>Sheets{each(row)}</table>", max_repeated_items=2)
    assert doc.markdown.startswith("| Chart | Year | Sheets |")
    assert "| 1904 | 45 |" in doc.markdown
    assert titles(doc) == NAMES
    assert not doc.warnings


def test_a_group_of_links_is_not_one_record():
    def group(letter):
        links = each(f'<li><a href="/{letter}/{{n}}">{letter} {{name}}</a></li>')
        return f'<div class="group"><h3>{letter}</h3><ul>{links}</ul></div>'

    doc = read("".join(map(group, "ABC")))
    assert len(doc.links) == 3 * len(NAMES)
    assert all(record.text == record.title for record in doc.records)


def test_headings_stand_between_the_groups_of_records():
    doc = read(f"<h2>North</h2>{cards(names=NAMES[:3])}<h2>South</h2>{cards(start=3)}")
    order = ["## North", LINKS[2], "## South", LINKS[3]]
    assert sorted(order, key=doc.markdown.index) == order


def test_a_featured_card_of_another_look_is_kept():
    featured = f'<div class="hero"><h2><a href="/item/9">Whole coast</a></h2><p>{TEXT}</p></div>'
    assert TEXT in read(featured + cards()).text


def test_a_title_may_follow_a_label():
    card = (
        '<div class="card"><div><b>Title:</b> {name} chart</div><a href="/item/{n}">PDF</a></div>'
    )
    record = read(f"<div>{each(card)}</div>").records[0]
    assert (record.text, record.url) == (f"{NAMES[0]} chart", LINKS[0])


def test_a_list_of_two():
    assert titles(read(cards(f"<p>Sheet {{n}}. {TEXT}</p>", names=NAMES[:2]))) == NAMES[:2]


@pytest.mark.parametrize(
    "control",
    [
        "<p>Sort: Best Match</p>",
        "<p>Showing all 39 results</p>",
        "<p>Previous 1 2 3 Next</p>",
        '<div class="filters"><h3>Scale</h3><p>Large (12)</p></div>',
        '<p class="breadcrumbs"><a href="/">Home</a> / Sea charts</p>',
    ],
)
def test_the_controls_around_the_records_go(control):
    intro = f"<p>{TEXT} {TEXT}</p>"
    assert read(intro + control + cards()).markdown == read(intro + cards()).markdown


def test_a_record_that_is_shown_twice_is_written_once():
    assert titles(read(cards() + cards())) == NAMES


def test_of_two_copies_of_a_record_the_fuller_stays():
    brief = f"<section>{each(CARD.replace('card', 'pick'), more='<i>New {n}</i>')}</section>"
    doc = read(brief + cards(f"<p>{TEXT} {{n}}</p>"))
    assert titles(doc) == NAMES
    assert TEXT in doc.records[0].text


def test_a_sentence_that_is_broken_for_its_looks_is_one_line():
    doc = read(cards("<p>Sheet {n} of the<br>northern coast, part {n}</p>"))
    assert "Sheet 1 of the northern coast, part 1" in doc.records[1].text


def test_a_card_has_no_link_to_more_of_its_kind():
    doc = read(cards("<p>Sheet {n}</p><p><a href=/like/{n}>More like this {n}</a></p>"))
    assert doc.records[1].text == f"{NAMES[1]}\nSheet 1"


def test_a_row_of_amounts_is_no_pager():
    amounts = "$2,500, $5,000, $7,000"
    doc = read(f"<p>{TEXT}</p><p>{amounts}</p><p>{TEXT[::-1]}</p>{cards()}<p>1 2 3 ... 9 Next</p>")
    assert amounts in doc.text
    assert "Next" not in doc.text


def test_a_card_has_a_badge_once():
    badges = "<div><span>{n} kg</span> <span>NEW</span> <span>NEW</span></div>"
    doc = read(cards(badges))
    assert doc.records[1].text == f"{NAMES[1]}\n1 kg NEW"


def test_a_card_keeps_its_date_however_its_markup_is_named():
    doc = read(cards(f"<p>{TEXT} {{n}}</p><footer class=related>May 1{{n}}, 2024</footer>"))
    assert doc.records[1].text.endswith("May 11, 2024")


def test_a_card_may_end_with_its_heading():
    card = '<div class="card"><img src="/{n}.jpg"><h3><a href="/item/{n}">{name}</a></h3></div>'
    assert titles(read(f"<div>{each(card)}</div>")) == NAMES


def test_a_headline_goes_with_the_box_after_it():
    item = """<h2>{name}</h2><div class="blurb"><span>Posted on {n} May</span>
        <p>Sheet {n} is out. {more}</p><p><a href="/item/{n}">Full story</a></p></div>"""
    doc = read(each(item, more=TEXT))
    assert titles(doc) == NAMES
    assert all(f"Sheet {n} " in record.text for n, record in enumerate(doc.records))
