"""The facts of a product, on pages written for these tests."""

import json

import pytest

import pagemark
from _pagemark.dom import narrow
from _pagemark.metadata import Product, read_metadata, read_product

URL = "https://shop.example/barrels/oak-barrel-77120"
H1 = "<h1>Oak barrel</h1>"
OTHERS = """<div><a href="/lid"><img src="lid.jpg"></a><a href="/lid">Lid</a>
    <span class="price">$7.00</span><p>SKU: LID-1</p></div>"""


def shown(html, url=URL, exclude=(), is_product_page=True):
    tree = pagemark.parse(html)
    root = narrow(tree.root, (), exclude)
    return read_product(root, read_metadata(tree, url, None), is_product_page)


def read(html, **arguments):
    return shown(html, **arguments).product


def declared(offers=None, **facts):
    offers = offers or {"price": 120, "priceCurrency": "USD"}
    thing = {"@type": "Product", "name": "Oak barrel", "offers": offers, **facts}
    return f'<script type="application/ld+json">{json.dumps(thing)}</script>'


def test_json_ld():
    offer = {"price": "1299", "priceCurrency": "eur", "availability": "http://schema.org/InStock"}
    html = declared(offer, brand={"name": "Fernhill"}, sku=4711, gtin13="4006381333931") + H1
    expected = Product("Oak barrel", "Fernhill", "4711", "4006381333931", "1299.00", None, "EUR")
    assert read(html) == expected._replace(in_stock=True)


def test_microdata_leaves_out_the_products_within():
    html = """<div itemscope itemtype="https://schema.org/Product"><h1 itemprop="name">Oak barrel
        </h1><div itemprop="isRelatedTo" itemscope itemtype="https://schema.org/Product">
        <meta itemprop="sku" content="LID-1"></div><meta itemprop="sku" content="OAK-1">
        <p itemprop="offers" itemscope><meta itemprop="price" content="19.9">
        <link itemprop="availability" href="https://schema.org/OutOfStock"></p></div>"""
    assert read(html) == Product("Oak barrel", sku="OAK-1", price="19.90", in_stock=False)


def test_open_graph():
    tags = {"price:amount": "25", "sale_price:amount": "19,99", "price:currency": "EUR"}
    html = "".join(f'<meta property="product:{key}" content="{tags[key]}">' for key in tags)
    assert read(html + H1) == Product("Oak barrel", None, None, None, "19.99", "25.00", "EUR")


@pytest.mark.parametrize(
    ("html", "price", "old_price"),
    [
        ("<p>$99.00</p>", "99.00", None),
        ("<p><del>$120.00</del> <ins>$99.00</ins></p>", "99.00", "120.00"),
        ("<p>Was $120.00 Now $99.00</p>", "99.00", "120.00"),
        ('<p class="old-price">$120</p><p class="price">$99</p>', "99.00", "120.00"),
        ('<p class="regular-price">$120</p><p>$99</p>', "99.00", "120.00"),
        ("<p>Regular price $99</p>", "99.00", None),
        ("<p><span>$</span><span>1,099</span><sup>95</sup></p>", "1099.95", None),
        ("<p><span>1.099,</span><span>95</span> <span>€</span></p>", "1099.95", None),
        ("<p><b>$99</b><b>10</b><b>% off</b></p>", "99.00", None),
        ("<p>Save $21</p><p>$99</p>", "99.00", None),
        ("<p>$9/month</p><p>Shipping: <b>$5</b></p><p>$99</p>", "99.00", None),
        ("<p>4 x $24.75</p><p>$99</p>", "99.00", None),
        (f"{OTHERS}<p>$99</p>", "99.00", None),
    ],
)
def test_the_shown_price_wins(html, price, old_price):
    for page in (H1 + html, declared() + H1 + html):
        assert read(page)[4:6] == (price, old_price)


@pytest.mark.parametrize(
    "html",
    [
        OTHERS,
        '<div class="related"><p class="price">$7</p></div>',
        "<div><h2>You may also like</h2><p>Lid</p><p>$7</p></div>",
        "<p>Free delivery over $50</p>",
        "<p hidden>$7</p>",
    ],
)
def test_other_amounts_are_not_the_price(html):
    assert read(H1 + html) == Product("Oak barrel")
    assert read(declared() + H1 + html).price == "120.00"


def test_the_nodes_that_show_the_prices():
    found = shown(f"{H1}<p><s>$120</s> <b><i>$</i>99</b></p>")
    assert [price.node.tag for price in found.prices] == ["b", "s"]


@pytest.mark.parametrize(
    ("html", "currency"),
    [
        (f"{H1}<p>$120", "$"),
        (f"{declared()}{H1}<p>$120", "USD"),
        (f"{declared()}{H1}<p>£95", "GBP"),
        (f"{declared()}{H1}<p>950 kr", "kr"),
    ],
)
def test_currency(html, currency):
    assert read(html).currency == currency


@pytest.mark.parametrize(
    ("html", "sku"),
    [
        ("<p>SKU: OAK-12</p>", "OAK-12"),
        ("<table><tr><th>Artikel-Nr.</th><td>0815.22</td></table>", "0815.22"),
        ("<p>Item #4410</p>", "4410"),
        (declared(sku="internal-1") + "<p>Product code: <b>4410</b></p>", "4410"),
        ("<p>Anzeige: 77120</p>", "77120"),
        ("<p>Model number: X200</p>", None),
        ("<p>SKU: N/A</p>", None),
        (OTHERS, None),
    ],
)
def test_sku(html, sku):
    assert read(H1 + html).sku == sku


def test_shown_brand_and_gtin():
    found = read(f"{H1}<dl><dt>Brand<dd>Fernhill<dt>EAN<dd>4006381333931</dl>")
    assert (found.brand, found.gtin) == ("Fernhill", "4006381333931")
    assert read(f"{H1}<p>Brand new</p><p>EAN: 4006381333932</p>") == Product("Oak barrel")


@pytest.mark.parametrize(
    ("html", "in_stock"),
    [
        ("<p>Only 3 left in stock</p>", True),
        ("<button>Add to cart</button>", True),
        ("<p>Sold out</p><button disabled>Add to cart</button>", False),
        (declared({"availability": "InStock"}) + "<p>Out of stock</p>", False),
        (declared({"availability": "InStock"}) + "<p>Sold out<button>Add to cart</button>", True),
        ("<p>A barrel</p>", None),
    ],
)
def test_stock(html, in_stock):
    assert read(H1 + html).in_stock is in_stock


def test_the_variant_that_the_page_shows():
    offers = [{"sku": f"OAK-{n}", "price": n} for n in (100, 200)]
    html = declared(offers) + H1
    assert read(f"{html}<p>OAK-200</p>")[2:5] == ("OAK-200", None, "200.00")
    assert read(f"{html}<p>$200</p>")[2:5] == ("OAK-200", None, "200.00")
    assert read(html)[2:5] == (None, None, "100.00")


def test_a_page_of_another_type_must_declare_its_own_product():
    assert shown(declared() + H1, is_product_page=False).product.price == "120.00"
    assert shown(f"{H1}<p>$99</p>", is_product_page=False) is None
    assert shown(declared(name="Brass tap") + H1, is_product_page=False) is None
    assert shown(declared({"@type": "Offer"}) + H1, is_product_page=False) is None
    sizes = ("small old", "big new", "tall thin")
    listing = "".join(declared(name=f"A {size} oak barrel") for size in sizes)
    assert shown(listing + H1, is_product_page=False) is None


def test_what_is_excluded_does_not_come_back():
    html = f"""{declared(sku="OAK-1", brand="Fernhill")}{H1}
        <p class="offer">$120.00</p><p class="offer">SKU: OAK-1</p>"""
    assert read(html, exclude=[".offer"]) == Product("Oak barrel", "Fernhill")


@pytest.mark.parametrize("price", [0, "", "call us", None, True, [], {"a": 1}, -5, "1e400"])
def test_a_declared_price_that_is_none(price):
    assert read(declared({"price": price}) + H1).price is None
