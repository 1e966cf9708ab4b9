"""Prices in text."""

import pytest

from _pagemark.metadata import find_prices


@pytest.mark.parametrize(
    ("text", "amount", "currency"),
    [
        ("$1,299.00", "1299.00", "$"),
        ("1.299,00 €", "1299.00", "EUR"),
        ("1\u202f299,5\xa0€", "1299.50", "EUR"),
        ("€ 1.299,-", "1299.00", "EUR"),
        ("CHF 1'299.90", "1299.90", "CHF"),
        ("£5", "5.00", "GBP"),
        ("US$0.125", "0.125", "USD"),
        ("$19.99 CAD", "19.99", "CAD"),
        ("R$ 49,90", "49.90", "BRL"),
        ("₹1,29,999", "129999.00", "INR"),
        ("Rs. 450", "450.00", "Rs"),
        ("Rp1.250.000", "1250000.00", "IDR"),
        ("1,980円", "1980.00", "JPY"),
        ("¥1,980", "1980.00", "¥"),
        ("12 990 руб", "12990.00", "руб"),
        ("249 kr", "249.00", "kr"),
        ("129,99 zł", "129.99", "PLN"),
        ("15000원", "15000.00", "KRW"),
    ],
)
def test_a_price_has_its_place_amount_and_currency(text, amount, currency):
    assert find_prices(f"now {text} only") == [(4, 4 + len(text), amount, currency)]


@pytest.mark.parametrize(
    ("text", "amounts"),
    [
        ("Was $25.00 Now $19.99", ["25.00", "19.99"]),
        ("$25.00$19.99", ["25.00", "19.99"]),
        ("25,00 €19,99 €", ["25.00", "19.99"]),
        ("Pack of 2 $10", ["10.00"]),
        ("$10 - $20", ["10.00", "20.00"]),
        ("5 krill, 12 Europeans, 1299, 20 % and a FORM 7", []),
    ],
)
def test_several_prices_or_none(text, amounts):
    assert [price.amount for price in find_prices(text)] == amounts


def test_a_rounded_sum_is_no_price():
    assert find_prices("raised $60K") == []
