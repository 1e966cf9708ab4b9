"""The trained words and numbers. `python -m tools.train` writes the other files here.

A weight of 16 multiplies the odds by e. In a tree, under each test stand its yes and then its no,
and the leaves that are reached add up, in thirds of a weight.

Trained on WCXB (Murrough Foley, CC BY 4.0); scrapinghub's article and product benchmarks and the
test pages of fundus and recipe-scrapers (all MIT); the test pages of trafilatura, Mozilla
Readability, magic-html and harvest (all Apache 2.0); and the manuals of some free software.
"""

from . import content, listings, quality, threads, words

PARTS = {
    "MARKUP_CLUES": words.MARKUP_CLUES,
    "TEXT_CLUES": words.TEXT_CLUES,
    "TYPE_CLUES": words.TYPE_CLUES,
    "CONTENT_TREES": content.CONTENT_TREES,
    "POST_TREES": threads.POST_TREES,
    "THREAD_TREES": threads.THREAD_TREES,
    "RECORD_TREES": listings.RECORD_TREES,
    "LISTING_TREES": listings.LISTING_TREES,
    "QUALITY_TREES": quality.QUALITY_TREES,
}
