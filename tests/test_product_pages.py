"""How pages read that sell a product or a service, on scores that the test sets."""

import json
from unittest import mock

import pytest

import pagemark
from _pagemark.select import scoring, selection

TEXT = (
    "These oars are shaped from one piece of ash, and oiled three times. They flex enough to spare"
    " the wrists on a long pull, and will last for decades if they are stored in the shade."
)
MORE = "Each blade is tipped with copper, so that you can push off from a stony beach without harm."
# So much that the page does not count as small.
FOOTER = f"<footer><p>{'Small print. ' * 250}</p></footer>"
WOODS = ("ash", "fir", "oak")


def each(template, values=WOODS):
    return "".join(template.format(value) for value in values)


def page(body, top="", head=""):
    main = f"<div>{top}<h1>Ash oars</h1><div class=price>$84.00</div></div><p>{TEXT}</p>{body}"
    return f"<title>Ash oars</title>{head}<main>{main}</main>{FOOTER}"


def read(html, page_type="product", doubted=()):
    """Return the Markdown. Each run is sure to be content, unless its start is doubted."""

    def chance(run):
        return 0.0 if run.text.startswith("Small") else 0.2 if run.text.startswith(doubted) else 0.9

    def focus(evidence, *_):
        return list(map(chance, evidence.runs))

    with mock.patch.object(scoring, "_focus", focus):
        return pagemark.extract(html, "https://shop.test/oars", page_type=page_type).markdown


def test_the_price_stands_first_and_once_with_the_old_one_struck_out():
    prices = "<span class=price>Now $84.00</span> <del>$99.00</del>"
    html = page("<div class=bar>$ 84.00</div>").replace("<div class=price>$84.00</div>", prices)
    markdown = read(html).replace("\\", "")
    assert markdown.startswith("$84.00 ~~$99.00~~\n")
    assert (markdown.count("84.00"), markdown.count("99.00")) == (1, 1)


def test_each_photo_is_shown_once_and_without_its_thumbnail():
    slides = each("<img src=/large/{0}-10234.jpg><img src=/zoom/{0}-10234.jpg>")
    thumbnails = f"<div class=thumbs>{each('<img src=/t/{0}.jpg>')}</div>"
    others = "<a href=/rowlocks><img src=/rowlocks.jpg></a><img src=/brand-logo.png>"
    markdown = read(page("", top=f"<div class=gallery>{slides}{thumbnails}{others}</div>"))
    opening = markdown.partition(TEXT)[0].split()
    assert opening[1:4] == [f"![](https://shop.test/large/{wood}-10234.jpg)" for wood in WOODS]
    assert "/zoom/" not in markdown and "/t/" not in markdown and "logo" not in markdown


def test_photos_of_one_name_in_several_folders_are_all_shown():
    gallery = f"<div class=gallery>{each('<img src=/{0}/oars.jpg>')}</div>"
    assert read(page("", top=gallery)).count("oars.jpg") == len(WOODS)


def test_a_product_named_like_an_ornament_keeps_its_photo():
    html = page("", top="<div class=gallery><img src=/logo-tee.jpg></div>")
    assert "logo-tee.jpg" in read(html.replace("Ash oars", "Logo tee"))


@pytest.mark.parametrize(
    "business",
    [
        f"<ul>{each('<li><img src=/{0}.jpg><h3>Junk of {0}</h3><div>$12.00</div>')}</ul>",
        "<h2>Shipping and returns</h2><p>Junk leaves our yard on Mondays.</p>",
        "<div><button>Delivery</button><div>Junk leaves our yard on Mondays.</div></div>",
        "<div class=reviews><p>Junk, says one who bought it.</p></div>",
        "<p>Junk in 4 interest-free payments</p>",
        "<p>Junk in 4 payments of $21.00</p>",
        "<div class=consent><p>Junk is stored on your device.</p></div>",
        "<div><label>Junk length</label></div>",
        "<div><button>Junk with a leather collar +$20</button></div>",
    ],
)
def test_the_business_of_the_shop_goes_and_what_follows_it_stays(business):
    markdown = read(page(f"{business}<h2>Blades</h2><p>{MORE}</p>"))
    assert "Junk" not in markdown
    assert markdown.endswith(f"{TEXT}\n\n## Blades\n\n{MORE}")


def test_a_declared_description_is_kept_but_never_written_from_the_declaration():
    product = json.dumps({"@type": "Product", "name": "Ash oars", "description": MORE})
    head = f"<script type=application/ld+json>{product}</script>"
    assert MORE not in read(page(f"<div>{MORE}</div>"), doubted="Each")
    assert MORE in read(page(f"<div>{MORE}</div>", head=head), doubted="Each")
    assert MORE not in read(page("", head=head))


def test_specifications_in_an_accordion_are_kept():
    panel = "<div><button>Specifications</button><div hidden class=collapse>Length 2 m</div></div>"
    assert "Length 2 m" in read(page(panel), doubted=("Spec", "Length"))


@pytest.mark.parametrize(
    ("button", "rival", "expected"),
    [
        ("Add to cart", "article", "product"),
        ("", "article", "article"),
        ("Add to cart", "documentation", "documentation"),
    ],
)
def test_an_offer_by_the_title_makes_a_doubtful_page_a_product(button, rival, expected):
    survey = selection.survey

    def doubtful(*arguments):
        evidence, types = survey(*arguments)
        return evidence, dict.fromkeys(types, 0.0) | {rival: 0.8, "product": 0.2}

    with mock.patch.object(selection, "survey", doubtful):
        doc = pagemark.extract(page(f"<button>{button}</button>"))
    assert doc.page_type == expected
    assert bool(doc.product) == (expected == "product")


@pytest.mark.parametrize(
    ("rival", "expected"), [("article", "product"), ("collection", "collection")]
)
def test_an_offer_with_a_code_proves_an_unlikely_product_but_not_on_a_shelf(rival, expected):
    survey = selection.survey

    def unlikely(*arguments):
        evidence, types = survey(*arguments)
        return evidence, dict.fromkeys(types, 0.0) | {rival: 0.95, "product": 0.05}

    with mock.patch.object(selection, "survey", unlikely):
        doc = pagemark.extract(page("<p>SKU: AO-210</p><button>Add to cart</button>"))
    assert doc.page_type == expected


def test_every_card_keeps_the_slots_that_most_do():
    cards = each("<div class=card><h3>In {0}</h3><p>Light, and of {0}.</p></div>")
    cards += "<div class=card><h3>In elm</h3><p>Heavy.</p><span>New</span></div>"
    markdown = read(page(f"<div>{cards}</div>"), "service", doubted=("Heavy", "In elm", "New"))
    assert markdown.endswith("### In elm\n\nHeavy.")


def test_the_labels_of_an_accordion_are_kept_in_bold():
    panels = each("<div class=fold><button>In {0}</button><p>Of {0}. " + MORE + "</p></div>")
    markdown = read(page(f"<div>{panels}</div>"), "service", doubted="In ")
    assert all(f"**In {wood}**\n\nOf {wood}." in markdown for wood in WOODS)


def test_a_figure_stays_with_its_label():
    figure = "<div><div>1,200</div><p>pairs made in our yard</p></div>"
    assert "\n1,200 pairs made in our yard" in read(page(figure), "service", doubted="1,200")


@pytest.mark.parametrize(
    "prompt",
    [
        "<p><a href=/demo>Book a demo</a></p>",
        "<p><a class=btn href=/los>Los geht es</a></p>",
        "<form><p>We never share your address.</p><input></form>",
        f"<div>{each('<img src=/{0}.svg alt={0}>')}</div>",
        "<video loop src=/waves.mp4></video>",
    ],
)
def test_prompts_and_ornaments_go(prompt):
    assert read(page(f"{prompt}<p>{MORE}</p>"), "service").endswith(f"{TEXT}\n\n{MORE}")


def test_a_small_number_stays_with_what_it_counts():
    html = page(f"<div><p>6</p><p>Weeks to build a boat</p></div><p>{MORE}</p>")
    assert "\n6 Weeks to build a boat\n" in read(html, "service")


def test_a_wall_of_logos_goes_and_described_photos_stay():
    logos = each('<img src="/{0}.png" alt="{0} Ltd">', "ABCDE")
    photos = each('<img src="/{0}.jpg" alt="An oar of ash, size {0}">', "ABCDE")
    markdown = read(page(f"<div>{logos}</div><div>{photos}</div><p>{MORE}</p>"), "service")
    assert (markdown.count(".png"), markdown.count(".jpg")) == (0, 5)


def test_the_sizes_to_choose_from_go():
    sizes = each("<input type=radio><label>{0}<div><i></i></div></label>", ("small", "large"))
    assert read(page(f"<fieldset>{sizes}</fieldset>")) == read(page(""))


def test_an_address_is_no_alt_text():
    image = '<img src="/oar.jpg" alt="https://shop.test/oar.jpg">'
    assert "![](https://shop.test/oar.jpg)" in read(page(f"<p>{MORE}{image}</p>"), "service")


def test_a_described_drawing_and_a_plain_link_stay():
    drawing = "<img src=/oar.svg alt='The parts of an oar, from the grip down to the blade'>"
    markdown = read(page(f"{drawing}<p><a href=/care>Oiling oars</a></p><p>{MORE}</p>"), "service")
    assert "oar.svg" in markdown and "[Oiling oars]" in markdown


@pytest.mark.parametrize(
    "section",
    ["<h2>Return on your money</h2><p>{}</p>", "<div><p>Free shipping</p><h2>Tips</h2><p>{}</div>"],
)
def test_what_only_starts_like_the_business_of_the_shop_stays(section):
    assert MORE in read(page(section.format(MORE)))
