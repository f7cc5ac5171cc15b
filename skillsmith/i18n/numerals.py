"""The words for small and round numbers, which style guides prefer to digits."""

import re

_VALUES = (0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 15, 20, 30, 50, 100, 1000)

# One pattern for each value. They match the start of a word, so ordinals and compounds count.
_HAN = (
    "零|〇|无|無|没|ゼロ|な[いし] 一|单|單|単|每|毎|首|初|ひと 二|两|兩|双|雙|倍|両|ふた|複数"
    " 三 四 五 六 七 八 九 十 十一 十二 十五 二十 三十 五十|半 百 千"
)
_STEMS = {
    "en": r"zero|no\b|none|nothing an?\b|one|once|single|first|each|every|per\b"
    " two|twice|second|both|pair|double|couple|multiple|more.than.one three|third|thrice|triple"
    " four|quarter five|fifth six seven|week eight nine|ninth ten eleven twel|dozen fifteen twent"
    " thirt fift|half hundred thousand",
    "de": "null|kein|nichts ein|erst|jede zwei|beide|doppel|paar drei|dritt vier fünf sechs"
    " sieb|woche acht neun zehn elf zwölf|dutzend fünfzehn zwanzig dreissig fünfzig|halb|hälfte"
    " hundert tausend",
    "es": "cero|ning un|primer|cada dos|segund|amb|doble tres|tercer|triple cuatro|cuart"
    " cinco|quint seis|sext siete|sépt|semana ocho|octav nueve|noven diez|décim once doce quince"
    " veinte treinta cincuenta|mitad cien mil",
    "fr": "zéro|aucun un|premi|chaque deux|second|double trois|tiers|triple quatr|quart cinq six"
    " sept|semaine huit neuf|neuv dix onz douz quinz vingt trent cinquant|moitié cent mille",
    "pt": "zero|nenhum um|primeir|cada dois|duas|segund|amb|dobro três|terceir|tripl quatro|quart"
    " cinco|quint seis|sext sete|sétim|semana oito|oitav nove|non dez|décim onze doze|dúzia quinze"
    " vinte trinta cinquenta|metade cem|cento mil",
    "ko": "영|없 한|하나|하루|첫 두|둘|이중|이틀 세|셋|삼 네|넷 다섯 여섯 일곱|일주일 여덟 아홉"
    " 열|십 열한|열하나 열두|열둘 열다섯 스무|스물 서른 쉰|절반 백 천",
    "zh": _HAN,
    "ja": _HAN,
}
_SMALL = 12


def spells(text: str, lang: str, value: int) -> bool:
    """Whether `text` has a word for `value`. In an unknown language, assume so for small ones."""
    stems = _STEMS.get(lang.partition("-")[0])
    if stems is None:
        return value <= _SMALL
    pattern = dict(zip(_VALUES, stems.split(), strict=True)).get(value)
    start = "" if stems is _HAN else r"\b"
    return bool(pattern and re.search(f"{start}(?:{pattern})", text.casefold()))
