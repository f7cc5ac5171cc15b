"""Whether a current translation looks cut off. This is only a doubt, and changes no build."""

from skillsmith.core.patterns import pattern
from skillsmith.i18n.parts import parts
from skillsmith.parsing.markdown.outline import outline

# A full stop before a small letter or a digit ends an abbreviation.
_SENTENCE_END = pattern(r"[。！？؟।]+|[.!?][\"')*_”]*(?=\s+[^\sa-z\d]|\s*$)")
_SHORTEST = 25
_LEAST_OF_SENTENCES = 0.5
_LEAST_OF_A_PHRASE = 0.33
"""A label or a list of synonyms may be far shorter in another language."""
_LEAST_WITH_JOINED_SENTENCES = 0.8


def too_brief(source: str, translation: str) -> str | None:
    """What little the translation has, as in "1 of 3 sentences"."""
    whole, part = (outline(parts(text).prose) for text in (source, translation))
    if whole.length < _SHORTEST:
        return None
    share = part.length / whole.length
    wanted, has = (len(_SENTENCE_END.findall(one.prose)) for one in (whole, part))
    if 2 * max(has, 1) < wanted and share < _LEAST_WITH_JOINED_SENTENCES:
        return f"{max(has, 1)} of {wanted} sentences"
    least = _LEAST_OF_SENTENCES if wanted else _LEAST_OF_A_PHRASE
    return f"{share:.0%} of the source's length" if share < least else None
