"""`{{ name }}` in prose. Nothing else is special, so an author's text stays text."""

import re
from collections.abc import Collection, Iterator, Mapping
from unicodedata import normalize

from skillsmith.core.suggest import hint
from skillsmith.core.tokens import is_cjk
from skillsmith.source import keys
from skillsmith.source.model import Value

SIBLING = "skill."

_NAME = rf"skill\.[\w.-]+|{keys.VARIABLE}"
_PIECE = re.compile(
    r"\{%\s*raw\s*%\}(?P<raw>.*?)\{%\s*endraw\s*%\}"
    rf"""|\{{\{{\s*(?:(?P<name>{_NAME})|"(?P<double>[^"\n]*)"|'(?P<single>[^'\n]*)')\s*\}}\}}"""
    r"|(?P<stray>\{\{[^\n{}]{0,40}(?:\}\})?|\{%-?\s*(?:if|for|set|include|import|macro|extends|raw)\b)",
    re.S,
)
_OPENING = re.compile(r"\{\{|\{%(?=-?\s*(?:if|for|set|include|import|macro|extends|raw)\b)")
_LITERAL = 'for literal braces write {{ "{{" }} or {% raw %}...{% endraw %}'


def names(text: str) -> list[str]:
    return [found["name"] for found in _PIECE.finditer(text) if found["name"]]


def has_literal(text: str) -> bool:
    return any(found.lastgroup in ("raw", "double", "single") for found in _PIECE.finditer(text))


def escaped(text: str) -> str:
    """Prose that fills in to exactly this text."""
    return _OPENING.sub(r'{{ "\g<0>" }}', text) if "{" in text else text


def mistakes(text: str, known: Collection[str]) -> Iterator[tuple[str, str]]:
    """Each faulty piece of the text, and what is wrong with it."""
    for found in _PIECE.finditer(text):
        if found["stray"]:
            yield found[0], f"prose knows only {{{{ name }}}}, not '{found[0]}'; {_LITERAL}"
        elif found["name"] in known or not found["name"]:
            continue
        elif found["name"].startswith(SIBLING):
            skills = [name.removeprefix(SIBLING) for name in known if name.startswith(SIBLING)]
            name = found["name"].removeprefix(SIBLING)
            yield found[0], f"there is no source {name} to name here{hint(name, skills)}"
        else:
            advice = hint(found["name"], known) or f"; declare it under params, or {_LITERAL}"
            yield found[0], f"unknown param {found['name']}{advice}"


def fill(text: str, values: Mapping[str, Value]) -> str:
    def piece(found: re.Match[str]) -> str:
        return spell(values[found["name"]]) if found["name"] else found[found.lastgroup or 0]

    return _PIECE.sub(piece, text) if "{" in text else text


def spell(value: Value) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


def same(one: str, other: str) -> bool:
    """Whether two texts differ in nothing but wrapping, spacing and Unicode form."""
    return one == other or normalize("NFC", squeeze(one)) == normalize("NFC", squeeze(other))


def squeeze(text: str) -> str:
    words = text.replace("{{", " {{ ").replace("}}", " }} ").split()
    pairs = zip(words, [*words[1:], " "], strict=False)
    return "".join(a if is_cjk(a[-1]) or is_cjk(b[0]) else f"{a} " for a, b in pairs).strip()
