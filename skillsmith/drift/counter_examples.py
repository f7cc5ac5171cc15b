"""Command lines that a document shows as wrong, and text that only starts like a command."""

import re

from skillsmith.core.patterns import pattern
from skillsmith.drift import context
from skillsmith.structure.commands import CommandLine

_SHOWN_AS_WRONG = pattern(
    r"(?i)[✗❌]|(?:#|^\W*)\s*(?:wrong|bad|incorrect|don'?t|do not"
    r"|never|old|before|falsch|nicht so)\b"
    r"|\b(?:will|would|this) fails?\b|no longer|instead of\W*$|\b(?:not"
    r"|never|nicht)(?: run| use)?\W*$|unrecognized"
    r"|# *(?:error|invalid|fehler|错误) ?[:：]"
    r"|错误(?:的?(?:示例|写法|用法)|\W*$)|不要|请勿|反例|悪い例|誤り|NG例|間違"
)
_REFUSAL = pattern(r"(?i)(?:usage:.*\n(?: .*\n)*)?(?:\S+: )?error\b:")
_LONGEST_LABEL = 40
_SHELLS = ("bash", "sh", "shell", "zsh", "console")


def is_shown_as_wrong(line: CommandLine) -> bool:
    document, start = line.document, line.at(line.program.word)
    own = document.lines[start.line - 1]
    if context.is_not_meant(document, start.line):
        return True
    if line.block.kind != "code":
        before = own[max(start.column - 200, 0) : start.column]
        return _SHOWN_AS_WRONG.search(before[: before.rfind("`") + 1]) is not None
    above = document.lines[start.line - 2] if start.line > line.block.line else ""
    comments = [text[text.find("#") :][:200] for text in (above, own) if "#" in text]
    lead = context.lead_in(document, line.block)
    labels = [*comments, lead] if len(lead) < _LONGEST_LABEL else comments
    end = line.program.end
    output = line.block.text[end : end + 600].partition("\n")[2]
    return any(map(_SHOWN_AS_WRONG.search, labels)) or _REFUSAL.match(output) is not None


def is_listing(line: CommandLine) -> bool:
    """`tool.py  converts files` starts like a command, but is none."""
    program, block = line.program, line.block
    if program.runner or block.info in _SHELLS:
        return False
    if not program.arguments:
        return True
    first = program.arguments[0]
    is_label = not re.match(r"--?[A-Za-z]|[a-z<\[{$\"'./]", first.text)
    is_aligned = block.text[program.word.end : first.start].startswith(("  ", "\t"))
    is_wordy = is_aligned or len(program.arguments) > 3
    return is_label or (block.kind == "code" and is_wordy and not line.has_flags)
