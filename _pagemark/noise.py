"""A ready list for `drop_patterns`: lines that are only an age, a counter or a call to action.

Each pattern must match a whole line, so a sentence that holds the same words is kept. Single words
such as "Share" and "Print" are left out, since they also head columns and name functions.
"""

_GAP = r"[\s·•|,]{1,5}"
_ORNAMENT = r"[\s·•|»›→>«‹←<.…!:()\[\]-]{0,6}"

_AGE = (
    r"(?:(?:posted|updated|edited|published|last updated):? )?"
    r"(?:just now|(?:about |over |almost )?(?:\d{1,3} ?|an? |a few )"
    r"(?:[smhdwy]|mo|(?:sec|second|min|minute|hr|hour|day|week|month|yr|year)s?)\.? ago)"
    r"|vor \d{1,3} (?:sekunden?|min\.?|minuten?|std\.?|stunden?|tag(?:en)?|wochen?|monat(?:en)?)"
    r"|il y a \d{1,3} (?:min|h|(?:seconde|minute|heure|jour|semaine)s?|mois)"
    r"|hace \d{1,3} (?:min|h|(?:segundo|minuto|hora|día|semana)s?|mes(?:es)?)"
)
_READING_TIME = (
    r"\d{1,3}[ -]?(?:mins?\.?|minutes?) "
    r"(?:read|to read|reading time|lesezeit|de lecture|de lectura)"
    r"|(?:(?:estimated )?read(?:ing)? time|lesezeit|lesedauer|temps de lecture) ?:? "
    r"\d{1,3} ?(?:mins?|minutes?|minuten)"
)
_COUNTER = (
    r"(?:\d[\d.,]{0,12} ?[km]?\+?|no) "
    r"(?:(?:comment|view|like|share|vote|upvote|follower|retweet|reaction|clap)s?|repl(?:y|ies)"
    r"|kommentare?|aufrufe|commentaires?|vues|comentarios?)"
    r"|(?:comments|replies|views|likes):? \(?\d[\d.,]{0,12}[km]?"
)
_NETWORK = (
    r"(?:facebook|twitter|x|linkedin|pinterest|reddit|whatsapp|telegram|instagram|youtube|e-?mail)"
)
_THIS = r"th(?:is|e) (?:article|post|page|story|recipe)"
_CALL_TO_ACTION = (
    rf"share (?:this|{_THIS})|(?:print|e-?mail|save) {_THIS}"
    rf"|(?:click to )?share (?:this |{_THIS} )?(?:on|via|to) {_NETWORK}"
    rf"|(?:follow|like) (?:us|me) on {_NETWORK}|follow us|tweet this|pin it"
    r"|(?:subscribe|sign up)(?: now| today)? (?:to|for) (?:our|the|my) (?:free )?newsletters?"
    r"|(?:subscribe|sign up|buy|shop|order) (?:now|today)"
    r"|(?:click here to )?(?:read|learn|find out|see|show|load|view) more|continue reading"
    r"|click here|add to (?:cart|basket|bag|wish ?list)|leave a (?:comment|reply)"
    r"|back to top|skip to (?:main )?content|jump to recipe"
    r"|weiterlesen|mehr erfahren|lire la suite|en savoir plus|leer más|seguir leyendo"
)
_ADVERTISEMENT = (
    r"advertisement|sponsored (?:content|links?)"
    r"|(?:article|story) continues (?:below|after)(?: this| the)?(?: ad| advertisement)?"
)


def _whole_line(words: str) -> str:
    return rf"(?i)\A{_ORNAMENT}(?:{words}){_ORNAMENT}\Z"


_DETAIL = f"(?:{_AGE}|{_READING_TIME}|{_COUNTER})"

NOISE_PATTERNS = (
    _whole_line(f"{_DETAIL}(?:{_GAP}{_DETAIL}){{0,5}}"),  # "5 min ago · 12 comments"
    _whole_line(_CALL_TO_ACTION),
    _whole_line(_ADVERTISEMENT),
)
