"""The kinds of element, by their names."""


def names(text: str) -> frozenset[str]:
    """Make a vocabulary from words separated by spaces."""
    return frozenset(text.split())


HEADINGS = names("h1 h2 h3 h4 h5 h6")
# Elements that start and end a line.
BLOCKS = HEADINGS | names("""
    address article aside blockquote body caption center dd details dialog dir div dl dt fieldset
    figcaption figure footer form header hgroup hr html legend li listing main menu nav ol p
    plaintext pre search section summary table tbody td tfoot th thead tr ul xmp""")
# Elements that are seen, but whose children are only a fallback.
EMBEDS = names("audio canvas embed iframe video")
NEVER_SEEN = names("""
    annotation annotation-xml base datalist desc link meta metadata noembed noframes rp script
    select style template textarea title""")
# Elements that have no content and no end tag.
VOID = names("""
    area base basefont bgsound br col embed frame hr img input keygen link meta param source
    track wbr""")
# Elements that hold neither tags nor character references.
VERBATIM = names("iframe noembed noframes plaintext script style xmp")
# Elements that hold no tags.
RAW_TEXT = VERBATIM | {"textarea", "title"}
# Elements that go on in the next block if they are left open.
FORMATTING = names("a b big code em font i nobr s small strike strong tt u")

TABLE_SECTIONS = names("tbody tfoot thead")
CELLS = names("caption td th")
TABLE_PARTS = TABLE_SECTIONS | CELLS | names("col colgroup tr")
