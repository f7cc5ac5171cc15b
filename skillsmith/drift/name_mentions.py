"""The places where a document names a skill, a command or an agent."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Literal, NamedTuple

from skillsmith.core.patterns import pattern
from skillsmith.parsing.markdown.document import Document
from skillsmith.structure.terms import terms
from skillsmith.workspace.members import Kind

Form = Literal["call", "noun", "plain", "verb", "slash", "code", "listed"]
"""In a call of the host's tool; beside a word such as "skill", with or without backticks; after a
verb such as "invoke"; after a slash; in other code; or in a list of related skills."""

_WORD = r"[a-z][a-z0-9]*+(?:[-_][a-z0-9]++)*+"
_HYPHENATED = r"[a-z][a-z0-9]*+(?:-[a-z0-9]++)++"
_NAME = rf"(?:(?P<plugin>{_WORD}):)?(?P<name>{_WORD})"
_END = r"(?![\w:*<{/-]|\.\w)"
_SKILL_CALL = (
    r"Skill(?<!\wSkill)(?:\(\{? ?(?:(?:skill|name) ?[=:] ?)?[\"']?/?"
    r"|`? tool(?: with| to (?:invoke|load|run|call)|:)(?: the)? [`\"]/?)"
)
_AGENT_CALL = r"subagent_type[\"'`]? ?[=:] ?[\"'`]?"
# The last item is text that each match holds, and that is searched for much faster.
_PATTERNS: tuple[tuple[Form, Kind, re.Pattern[str], str], ...] = (
    ("call", "skill", pattern(f"{_SKILL_CALL}{_NAME}{_END}"), "Skill"),
    ("call", "agent", pattern(f"{_AGENT_CALL}{_NAME}{_END}"), "subagent_type"),
    ("noun", "skill", pattern(rf"kill(?<=\b[Ss]kill):? (?:`|\*\*)/?{_NAME}(?=`|\*\*)"), "kill"),
    ("slash", "skill", pattern(rf"`/(?P<plugin>)(?P<name>{_HYPHENATED})(?=[` ])"), "`/"),
)
_COLON = pattern(r":(?<=[a-z0-9]:)[a-z]")
_PREFIXED = pattern(
    rf"(?:(?<![^\s`(\"*])/|(?P<tick>`))(?=[a-z0-9-]++:){_NAME}(?(tick)(?=`)|{_END})"
)
_BEFORE_A_NOUN = pattern(
    rf"(?:(?:`|\*\*)[/$]?{_NAME}(?:`|\*\*)+|\bthe (?P<plain>{_HYPHENATED})) ?$"
)
_ITEM = pattern(rf"(?:[-*] |\| ?)\[?(?:`|\*\*)*/?{_NAME}(?=`|\*\*|\]| [-–—|(]|: |$)")
_COMMA = pattern(r",(?<=[a-z0-9],)[a-z][a-z0-9]*-")
_COMMA_LIST = pattern(rf"(?<![^\s=`]){_HYPHENATED}(?:,{_HYPHENATED})+(?![^\s`])")
_REACH, _LONGEST_NAME = 100, 64
_NAME_CHARACTERS = "abcdefghijklmnopqrstuvwxyz0123456789-"


class NameMention(NamedTuple):
    start: int
    plugin: str
    name: str
    kind: Kind
    form: Form
    others: tuple[str, ...] = ()
    """The other names in its list."""

    @property
    def written(self) -> str:
        return f"{self.plugin}:{self.name}" if self.plugin else self.name


def name_mentions(document: Document) -> list[NameMention]:
    """Where forms overlap, the surest counts."""
    text = document.text
    found: dict[int, NameMention] = {}
    by_pattern = [
        _mention(match, kind, form)
        for form, kind, regex, sign in _PATTERNS
        if sign in text
        for match in regex.finditer(text)
    ]
    by_pattern += _with_a_plugin(text)
    calls = (one for one in by_pattern if one.form == "call")
    for one in (
        *calls,
        *_before_nouns(text),
        *_in_lists(document),
        *by_pattern,
        *_after_verbs(text),
    ):
        if one.start >= document.body_start:
            found.setdefault(one.start, one)
    return sorted(found.values())


def _mention(match: re.Match[str], kind: Kind, form: Form) -> NameMention:
    start = match.start("plugin" if match["plugin"] else "name")
    return NameMention(start, match["plugin"] or "", match["name"], kind, form)


def _with_a_plugin(text: str) -> Iterator[NameMention]:
    for colon in _COLON.finditer(text):
        before = text[max(colon.start() - _LONGEST_NAME, 0) : colon.start()]
        start = colon.start() - len(before) + len(before.rstrip(_NAME_CHARACTERS)) - 1
        if start >= 0 and text[start] in "/`" and (match := _PREFIXED.match(text, start)):
            yield _mention(match, "skill", "code" if match["tick"] else "slash")


def _before_nouns(text: str) -> Iterator[NameMention]:
    kinds: tuple[Kind, ...] = ("skill", "agent")
    for kind in kinds:
        for noun in (noun for noun in terms(kind) if noun[-1] in text):
            at = 0
            while (at := text.find(f" {noun}" if noun.isascii() else noun, at + 1)) > 0:
                word = text[max(at - _LONGEST_NAME, 0) : at].rstrip(" ").rpartition(" ")[2]
                if not (word.endswith(("`", "*")) or "-" in word):
                    continue
                end = at + len(noun) + 1
                if noun.isascii() and re.match(r"[\w-]", text[end : end + 1]):
                    continue
                if match := _BEFORE_A_NOUN.search(text, max(at - _REACH, 0), at):
                    if match["plain"]:
                        yield NameMention(match.start("plain"), "", match["plain"], kind, "plain")
                    else:
                        yield _mention(match, kind, "noun")


def _after_verbs(text: str) -> Iterator[NameMention]:
    return (_mention(match, "skill", "verb") for match in _after_a_verb().finditer(text))


@cache
def _after_a_verb() -> re.Pattern[str]:
    """Each verb is without its first letter, which may be a capital."""
    verbs = "|".join(f"(?<={verb[1:]} `)" for verb in terms("call"))
    return re.compile(f"`(?<= `)(?:{verbs}){_NAME}`")


def _in_lists(document: Document) -> Iterator[NameMention]:
    text = document.text
    for title in _related_title().finditer(text):
        yield from _with_others(list(_items(document, document.at(title.end()).line)))
    for start in dict.fromkeys(text.rfind("\n", 0, at.start()) + 1 for at in _COMMA.finditer(text)):
        for names in _COMMA_LIST.finditer(text[start : start + 1000].partition("\n")[0]):
            words = re.finditer("[^,]+", names[0])
            offset = start + names.start()
            yield from _with_others(
                [NameMention(offset + one.start(), "", one[0], "skill", "code") for one in words]
            )


@cache
def _related_title() -> re.Pattern[str]:
    return re.compile(rf"\n(?:#++ |\*\*)(?i:{'|'.join(terms('related'))})[*: ]*(?=\n)")


def _items(document: Document, title_line: int) -> Iterator[NameMention]:
    for index in range(title_line, min(title_line + _REACH, len(document.lines))):
        line, start = document.lines[index], document.line_starts[index]
        if line.startswith(("#", "**", "```")):
            return
        if match := _ITEM.match(document.text, start, start + len(line)):
            yield _mention(match, "skill", "listed")


def _with_others(members: list[NameMention]) -> Iterator[NameMention]:
    for one in members:
        yield one._replace(others=tuple(other.name for other in members if other is not one))
