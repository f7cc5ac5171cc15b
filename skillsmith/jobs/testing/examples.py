"""Reads the blocks that a document marks as tests."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from skillsmith.parsing.markdown.document import Document
from skillsmith.parsing.markdown.model import Block

_SHELLS = ("console", "shell-session", "sh-session", "shell", "sh", "bash")
_OPENING = re.compile(r"(?P<before>.*?)(?:`{3,}|~{3,})(?P<info>.*)")
_QUOTED = re.compile(r""""[^"]*"|'[^']*'""")
_HEREDOC = re.compile(r"""(?<!<)<<-?[ \t]*\\?(['"]?)([A-Za-z_][\w-]*)\1""")
_EXIT_CODE = re.compile(r"\[(\d{1,3})\]")
# Output that would be read as a command, as part of one, or as the end of the block.
_MISREAD = re.compile(r"[$>](?: |$)|\s*(?:```|~~~)")


@dataclass(frozen=True)
class ExampleCommand:
    text: str
    line: int
    output_line: int
    """The file line on which `expected` starts."""
    expected: tuple[str, ...]
    """As written, with the line for the exit code, but without blank lines at the end."""


@dataclass(frozen=True)
class Example:
    line: int
    """Of the opening fence."""
    margin: str
    """What stands before each line of a block in a list or a quote."""
    commands: tuple[ExampleCommand, ...]
    fault: str = ""
    """Why it cannot be run."""


def read_examples(document: Document, is_complete: Callable[[str], bool]) -> Iterator[Example]:
    """`is_complete` says whether the shell would take a text as a whole command."""
    if not re.search(r"(?m)(?:```|~~~).*test", document.text):
        return
    for block in document.blocks:
        if block.kind != "code" or block.info not in _SHELLS:
            continue
        opening = _OPENING.match(document.lines[block.line - 2])
        if opening and "test" in re.split(r"[\s,{}]+", _QUOTED.sub("", opening["info"])):
            yield _example(block, re.sub(r"[^>\s]", " ", opening["before"]), is_complete)


def _example(block: Block, margin: str, is_complete: Callable[[str], bool]) -> Example:
    rows = block.text.split("\n")
    at = next((n for n, row in enumerate(rows) if row.strip()[:1] not in ("", "#")), None)
    if at is None or not rows[at].startswith("$ "):
        fault = "this test does not start with a command; put `$ ` before each command"
        return Example(block.line - 1, margin, (), fault)
    commands = []
    while at < len(rows):
        text, start = _command(rows, at, is_complete)
        end = next((n for n in range(start, len(rows)) if rows[n].startswith("$ ")), len(rows))
        expected = tuple(output_lines("\n".join(rows[start:end])))
        commands.append(ExampleCommand(text, block.line + at, block.line + start, expected))
        at = end
    return Example(block.line - 1, margin, tuple(commands))


def _command(rows: list[str], at: int, is_complete: Callable[[str], bool]) -> tuple[str, int]:
    """The command that starts on a row, and the row after it."""
    parts = [rows[at][2:]]
    at += 1
    while at < len(rows):
        if body := _heredoc(parts[-1], rows[at:]):
            parts += body
            at += len(body)
            continue
        has_prompt = f"{rows[at]} ".startswith("> ")
        # npm and others print lines that start with `> `, and those must not be run.
        is_continued = (len(parts[-1]) - len(parts[-1].rstrip("\\"))) % 2 == 1
        if not (is_continued or (has_prompt and not is_complete("\n".join(parts)))):
            break
        parts.append(rows[at][2:] if has_prompt else rows[at])
        at += 1
    return "\n".join(parts), at


def _heredoc(line: str, rows: list[str]) -> list[str]:
    """The lines of the here-document that `line` opens, with the last one and without prompts."""
    if opening := _HEREDOC.search(line):
        for count, row in enumerate(rows, 1):
            if row.strip() == opening[2]:
                return rows[:count]
            if row.rstrip() == f"> {opening[2]}":
                return [one.removeprefix(">").removeprefix(" ") for one in rows[:count]]
    return []


def output_lines(text: str) -> list[str]:
    """Without the white space at the end of each line and of the text, which editors remove."""
    return [line.rstrip() for line in re.split(r"\r\n?|\n", text.rstrip())] if text.strip() else []


def split_exit_code(expected: tuple[str, ...]) -> tuple[list[str], int]:
    code = _EXIT_CODE.fullmatch(expected[-1]) if expected else None
    return (output_lines("\n".join(expected[:-1])), int(code[1])) if code else (list(expected), 0)


def as_expected(lines: list[str], exit_code: int) -> tuple[str, ...]:
    """Output in the form in which a block must hold it."""
    needs_code = exit_code or (lines and _EXIT_CODE.fullmatch(lines[-1]))
    return (*lines, f"[{exit_code}]") if needs_code else tuple(lines)


def escaped(line: str) -> str:
    """A wildcard in front keeps a line of output from being read as something else."""
    return f"...{line}" if _MISREAD.match(line) else line
