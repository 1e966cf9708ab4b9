"""A ready list for `drop_patterns`. Each matches a whole line, so that no sentence is lost."""

_AGE = (
    r"(?:(?:posted|updated|edited) )?(?:\d{1,3} ?|an? )"
    r"(?:[mhd]|(?:second|min|minute|hour|day|week|month|year)s?) ago|just now"
)
_READING_TIME = r"\d{1,3}[ -]min(?:ute)?s? read"
_COUNTER = (
    r"\d[\d.,]{0,12}[km]? (?:(?:comment|view|like|share|vote|follower)s?|reply|replies)"
    r"|comments \(\d{1,9}"
)
_DETAIL = f"(?:{_AGE}|{_READING_TIME}|{_COUNTER})"
# Not a bare "Share" or "Print", which also head columns and name functions.
_CALL_TO_ACTION = (
    r"share this(?: (?:article|post|page|story))?"
    r"|(?:share|follow us) on (?:facebook|twitter|x|linkedin|instagram|pinterest|reddit)"
    r"|(?:subscribe to|sign up for) our newsletter|(?:subscribe|sign up|buy|shop) now"
    r"|(?:read|learn|find out|see|show|load) more|continue reading|click here"
    r"|add to cart|leave a (?:comment|reply)|back to top|skip to (?:main )?content"
)
_SIGNS = r"[\s·•|»›→.,…!:()-]{0,6}"

NOISE_PATTERNS = tuple(
    rf"(?i)\A{_SIGNS}(?:{words}){_SIGNS}\Z"
    for words in (f"{_DETAIL}(?:{_SIGNS}{_DETAIL}){{0,5}}", _CALL_TO_ACTION, "advertisement")
)
