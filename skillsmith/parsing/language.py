"""Tells a skill's language from its prose, where that is plain."""

import re

_NOT_PROSE = re.compile(r"^ *(```|~~~).*?(?:^ *\1|\Z)|`[^`\n]*`|\w+://\S+", re.S | re.M)
_SAMPLE = 40_000
_LATIN_WORD = re.compile(r"[a-z\u00df-\u024f]+")
# A Han or kana character counts as half a word; in the other scripts words are counted.
_SCRIPTS = {
    "zh": "[\u3040-\u30ff\u3400-\u9fff]{1,2}",
    "ko": "[\uac00-\ud7af]+",
    "ru": "[\u0400-\u04ff]+",
    "el": "[\u0370-\u03ff]+",
    "he": "[\u0590-\u05ff]+",
    "ar": "[\u0600-\u06ff]+",
    "hi": "[\u0900-\u097f]+",
    "th": "[\u0e00-\u0e7f]{1,4}",
}
# The letters by which another language of the same script gives itself away.
_RELATIVES = {"zh": ("ja", "[\u3040-\u30ff]"), "ru": ("uk", "[іїєґ]"), "ar": ("fa", "[پچژگی]")}
_COMMON_WORDS = {
    "en": "the and with when for this that you are of to is",
    "de": "der das und wenn nicht mit für ein eine ist oder den dem zu auf sie",
    "es": "el los las y cuando con una del por al es su",
    "fr": "le les et quand pour avec une est dans du pas sur vous",
    "pt": "não uma ao em dos você com são um ou ao seu usuário",
    "it": "il di che per della non sono gli nel è",
    "nl": "het een van voor niet wanneer zijn op je",
}


def detect_language(text: str, fewest_words: int = 3) -> str:
    """English, unless the script or the most common words say otherwise."""
    prose = _NOT_PROSE.sub(" ", text[:_SAMPLE]).lower()
    words = _LATIN_WORD.findall(prose)
    foreign = re.sub(r"[\0-\x7f]+", " ", prose)
    counts = {lang: len(re.findall(pattern, foreign)) for lang, pattern in _SCRIPTS.items()}
    lang = max(counts, key=counts.__getitem__)
    # Technical prose in any script is full of English terms.
    if counts[lang] > len(words) / 2:
        relative, letters = _RELATIVES.get(lang, (lang, "$"))
        return relative if len(re.findall(letters, prose)) > counts[lang] / 10 else lang
    hits = {
        lang: sum(map(frozenset(common.split()).__contains__, words))
        for lang, common in _COMMON_WORDS.items()
    }
    lang = max(hits, key=hits.__getitem__)
    return lang if hits[lang] >= max(fewest_words, len(words) / 25, 2 * hits["en"]) else "en"
