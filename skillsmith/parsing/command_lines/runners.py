"""Finds, behind wrappers, interpreters and aliases, the program that a command really runs."""

import re
from collections.abc import Collection
from typing import NamedTuple

from skillsmith.core.patterns import pattern
from skillsmith.parsing.command_lines.lexer import Word, split_commands

_PREFIX_WORDS = frozenset(
    "sudo env time exec nohup command do then else elif if while until ! - * xvfb-run xargs".split()
)
_RUNNER = pattern(
    r"(?:.*[/\\])?(?:python[\d.]*|py|pypy3?|node|nodejs|bunx?|deno|tsx|ts-node|(?:ba|z|da)?sh|source|\."
    r"|pwsh|powershell|ruby|perl|uv|uvx|npx|pnpm|yarn|poetry|pipenv|pdm|pipx|hatch|conda|mamba|pixi)"
    r"(?:\.exe)?|\$\{?\w*(?:PY|BUN|NODE|RUN)\w*\}?|[<{]\w*python\w*[>}]"
)
# These take many options of their own, and then a Python script with its arguments.
_LAUNCHERS = ("torchrun", "accelerate", "deepspeed")
_VERBS = ("run", "exec", "dlx", "x")
_TAKES_A_VALUE = frozenset(
    """--with --with-requirements --with-editable --python -p --project --directory --extra --group
    --env-file --from --package --index --name -X -W -r --require --import --loader --prefix
    --config -ExecutionPolicy -o -u --spec""".split()
)
_RUNS_SOMETHING_ELSE = ("-c", "-e", "--eval", "--check", "--test", "-Command", "-lc", "-")
_ASSIGNMENT = pattern(r"\w+=|[\w -]+[:：]$|\d+[.)]$")
_SHORTHAND = pattern(
    r"""\n[ \t]*(?:\$ )?(export |alias )?(\w+)=(".{,400}"|'[^'\n]*'|\S++)[ \t]*(?:#.*)?$""", re.M
)
_LONGEST_SHORTHAND = 400


class Program(NamedTuple):
    word: Word
    arguments: list[Word]
    runner: str
    """The interpreter or launcher before it; empty when it is run directly."""
    module: bool = False
    """It is a module name, as after `python -m`."""
    wraps: bool = False
    """It is a runner, and its arguments hold the command that it runs."""

    @property
    def end(self) -> int:
        """The offset where its last word ends."""
        return [self.word, *self.arguments][-1].end


def programs_of(words: list[Word], wanted: Collection[str]) -> list[Program]:
    """What a command runs. A runner such as uv counts as a program too, if it is `wanted`."""
    inner = program_of(words)
    outer = program_of(words, wanted) if wanted else inner
    if outer is None or inner is None or outer == inner:
        return [one for one in (outer or inner,) if one]
    between = (word.text for word in words if outer.word.start < word.start < inner.word.start)
    # `uv run tool` runs the tool, but `uv add tool` does not.
    return (
        [outer._replace(wraps=True), inner] if any(word in _VERBS for word in between) else [outer]
    )


def program_of(words: list[Word], wanted: Collection[str] = ()) -> Program | None:
    """The search ends at a runner that is `wanted`."""
    index = 0
    while index < len(words) and _is_prefix(words, index):
        index += 1
    if index < len(words) and words[index].text in _LAUNCHERS:
        scripts = (at for at in range(index + 1, len(words)) if words[at].text.endswith(".py"))
        if at := next(scripts, 0):
            return Program(words[at], words[at + 1 :], words[index].text)
    runner = ""
    while index < len(words):
        text = words[index].text
        if is_runner(text) and _base_name(text) not in wanted:
            runner = text.rpartition("/")[2]
        elif runner and text == "-m" and words[index + 1 :]:
            return Program(words[index + 1], words[index + 2 :], runner, module=True)
        elif runner and (text in _RUNS_SOMETHING_ELSE or (text == "-n" and runner.endswith("sh"))):
            return None
        elif runner and text.startswith("-"):
            unbuffered = text == "-u" and runner.startswith("py")
            index += (text in _TAKES_A_VALUE and not unbuffered) or text == "-n"
        elif not (runner and text in _VERBS):
            return Program(words[index], words[index + 1 :], runner)
        index += 1
    return None


def is_runner(word: str) -> bool:
    return len(word) < 200 and _RUNNER.fullmatch(word) is not None


def _base_name(path: str) -> str:
    return path.replace("\\", "/").rpartition("/")[2].removesuffix(".exe")


def _is_prefix(words: list[Word], index: int) -> bool:
    text = words[index].text
    timed = text == "timeout" or (index > 0 and words[index - 1].text == "timeout")
    is_an_option = index > 0 and text.startswith("-") and words[0].text in ("xargs", "sudo", "env")
    is_its_value = index > 1 and words[index - 1].text == "-u" and words[0].text in ("sudo", "env")
    is_wrapper = timed or is_an_option or is_its_value or text in _PREFIX_WORDS
    return is_wrapper or _ASSIGNMENT.match(text[:100]) is not None


def shorthands(text: str) -> dict[str, str]:
    """Maps each alias or `$NAME` to its program. A name with two values is left out."""
    meanings: dict[str, set[str]] = {}
    for found in _SHORTHAND.finditer(text):
        keyword, name, value = found.groups()
        calls = [name] if keyword == "alias " else [f"${name}", f"${{{name}}}"]
        for call in calls:
            meanings.setdefault(call, set()).add(_program_in(value[:_LONGEST_SHORTHAND]))
    return {call: min(paths) for call, paths in meanings.items() if len(paths) == 1 and all(paths)}


def _program_in(value: str) -> str:
    """Empty if the value has arguments too, since they change which words may follow."""
    commands = split_commands(value[1:-1] if value[0] in "\"'" else value)
    program = program_of(commands[0]) if commands else None
    return program.word.text if program and not program.arguments and not program.module else ""
