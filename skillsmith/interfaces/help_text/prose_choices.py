"""Choices that a flag's help gives in a sentence, as in "one of json, csv or text"."""

import re

from skillsmith.core.patterns import pattern

_WORD = r"""["'`]?[A-Za-z0-9][\w+-]*(?:\.\w+)*["'`]?(?: \((?:the )?default\))?"""
# A list must end its sentence or bracket, or else it may go on in other words: "a, b or a path".
_LIST = (
    rf"[\[(]?({_WORD}(?:(?:,? (?:or|and) |, ?| ?\| ?){_WORD})+)(?:[\])]|\.(?: |$)|$| [\[(]default)"
)
_STATED = pattern(
    r"(?i:\b(?:one of(?: the following)?|(?:can|must) be(?: either)?|choices(?: are)?"
    r"|(?:valid|allowed|possible|accepted|supported|available) [a-z]+s(?: are)?)):? " + _LIST
)
_SET_APART = pattern(r"(?:: |(?=[\[(]))" + _LIST)
_OPEN = pattern(
    r"(?i)\b(?:e\.g|etc|such as|for example|also|other|others|any|custom|plugins?|path|prefix"
    r"|suffix|followed|combination|otherwise)\b|\.\.\."
)
_VALUE_KINDS = frozenset(
    """file files directory folder url name number integer string list id repeated specified used
    given set empty absolute relative local remote positive negative""".split()
)


def _has_the_default(listed: str, default: str | None) -> bool:
    """Whatever words lead to it, a list that holds the flag's default is one of its values."""
    return "default)" in listed or default in re.findall(r"[\w.+-]+", listed)


def choices_in_prose(text: str, metavar: str, default: str | None) -> tuple[str, ...] | None:
    """None unless the help has one such list, and no sign that the flag takes anything else."""
    stated = _STATED.findall(text) or [
        one for one in _SET_APART.findall(text) if _has_the_default(one, default)
    ]
    if len(stated) != 1 or not metavar or "=" in metavar.lstrip("[=") or _OPEN.search(text):
        return None
    listed = re.sub(r""" \((?:the )?default\)|["'`]""", "", stated[0])
    choices = tuple(re.split(r",? (?:or|and) |, ?| ?\| ?", listed))
    has_default = not default or default in ("None", "False") or default.strip("'") in choices
    is_plain = _VALUE_KINDS.isdisjoint(map(str.lower, choices))
    return choices if has_default and is_plain else None
