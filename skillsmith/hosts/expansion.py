"""What Claude Code runs or replaces in a skill's body before the model reads it."""

import re
from collections.abc import Iterator

from skillsmith.core.patterns import pattern
from skillsmith.subjects.skill import Skill

# Each starts with a literal, which the regex engine finds quickly.
_INLINE_COMMAND = pattern(r"!(?<![^\s`]!)`[^`]+`")
_FENCED_COMMAND = pattern(r"!(?<=```!)")
_ARGUMENT = pattern(
    r"\$(?:[0-9]++(?![A-Za-z0-9_])(?P<price>[.,][0-9]+)?|(?P<longer>ARGUMENTS)[A-Za-z0-9_]+)"
)
_ALL_ARGUMENTS = pattern(r"\$ARGUMENTS(?![A-Za-z0-9_])")


def _body(skill: Skill) -> tuple[str, int]:
    return skill.text(skill.entry) or "", skill.frontmatter.body_start if skill.frontmatter else 0


def shell_commands(skill: Skill) -> Iterator[re.Match[str]]:
    text, start = _body(skill)
    if "!" not in text:
        return
    if "!`" in text:
        yield from _INLINE_COMMAND.finditer(text, start)
    if "```!" in text:
        yield from _FENCED_COMMAND.finditer(text, start, text.rfind("```"))


def is_in_a_code_span(command: re.Match[str]) -> bool:
    """Such a `!` is left alone today. Claude Code 2.1.14 ran the text after it."""
    text, start = command.string, command.start()
    before = text[max(text.rfind("\n", 0, start) + 1, start - 2000) : start]
    return command[0] != "!" and len(re.findall(r"(?<!`)`(?!`)", before)) % 2 == 1


def is_shown_as_syntax(command: re.Match[str]) -> bool:
    """It stands inside a code span of two backticks, or its command is a stand-in."""
    text, end = command.string, command.end()
    is_in_a_span = text.endswith("`` ", 0, command.start()) and text.startswith(" ``", end)
    return is_in_a_span or command[0][2:-1] in ("command", "cmd", "<command>", "<cmd>", "...")


def stray_arguments(skill: Skill) -> Iterator[re.Match[str]]:
    """Each `$1` that is not meant as an argument. In a skill that takes some, only prices are,
    and names such as `$ARGUMENTS_FILE`.
    """
    text, start = _body(skill)
    if "$" not in text:
        return
    head = skill.frontmatter
    declared = head is not None and bool(head.get("argument-hint") or head.get("arguments"))
    takes_arguments = declared or _ALL_ARGUMENTS.search(text)
    for found in _ARGUMENT.finditer(text, start):
        before = text[max(found.start() - 20, 0) : found.start()]
        is_escaped = (len(before) - len(before.rstrip("\\"))) % 2
        if not is_escaped and (found["price"] or found["longer"] or not takes_arguments):
            yield found
