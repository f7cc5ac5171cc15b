"""The variables and aliases that a document defines as short names for a program."""

import re

from skillsmith.core.patterns import pattern
from skillsmith.parsing.command_lines.lexer import split_commands
from skillsmith.parsing.command_lines.runners import program_of

_ASSIGNED = pattern(
    r"""\n[ \t]*(?:\$ )?(export |alias )?(\w+)=(".{,400}"|'[^'\n]*'|\S++)[ \t]*(?:#.*)?$""", re.M
)
_LONGEST = 400


def shorthands(text: str) -> dict[str, str]:
    """Maps each alias or `$NAME` to its program. A name with two values is left out."""
    meanings: dict[str, set[str]] = {}
    for found in _ASSIGNED.finditer(text):
        keyword, name, value = found.groups()
        calls = [name] if keyword == "alias " else [f"${name}", f"${{{name}}}"]
        for call in calls:
            meanings.setdefault(call, set()).add(_program_in(value[:_LONGEST]))
    return {call: min(paths) for call, paths in meanings.items() if len(paths) == 1 and all(paths)}


def _program_in(value: str) -> str:
    """Empty if the value has arguments too, since they change which words may follow."""
    commands = split_commands(value[1:-1] if value[0] in "\"'" else value)
    program = program_of(commands[0]) if commands else None
    return program.word.text if program and not program.arguments and not program.module else ""
