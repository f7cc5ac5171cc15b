"""The syntax tree of a shell script, with guards against the faults of tree-sitter-bash."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from skillsmith.parsing.syntax_tree import Node, parse

CLOSERS = {"if": "fi", "do": "done", "case": "esac", "{": "}"}
MAX_LENGTH = 200_000
MAX_REPEATS = 3_000
"""Of any one operator. On odd input, the parser's time grows with the square of their number."""

_EXPANSION = r"""(?<=\$)\{(?:[^{}'"`\n]|"[^{}'"`\n]*+")++\}"""
# Valid bash that the grammar misreads, and the character that is written over each match. Only the
# shape of the tree is used: words are always cut from the original text.
_MASKS = (
    # High code points crash the scanner. In ASCII, byte offsets are also character offsets.
    (r"[^\x01-\x7f]+", "_"),
    (r"\\[^\w\n']|(?<!\\)''|(?<=\n)\\(?=\w)", "_"),
    (_EXPANSION, "_"),
    (_EXPANSION, "_"),  # The second time for one that had another inside.
    (r"""(?<![^\s;&|(])\[(?=\s)|\*(?=["'])|(?<= =~ )[^\s"']++(?= \]\]| &&| \|\|)""", "_"),
    (r"""(?<=[)"]) \d?> ?/dev/null(?: 2>&1)?|(?<=<)(?:<<|>)""", " "),
    (r"(?:!|\btime(?: -p)?|\bcoproc(?: \w+)?) (?=\{\s)", " "),
    (r"=(?<= =)(?== )", "!"),
    (r"#(?<=\d#)(?=\$)", "+"),
)
_STRAY_CLOSER = re.compile(r"(?:fi|done|esac|\})[\s;&|<>)]")
_DELIMITER = re.compile(r"""(?s)<<-?\s*("(?:\\.|[^"\n])*|'(?:\\.|[^'\n])*|(?:\\.|\S)*)""")
_WHOLE_LINE = re.compile(r"[\n\t].+[\n)`]")
_ONE_LINE = ("command", "file_redirect", "declaration_command", "variable_assignments")


class ShellTree(NamedTuple):
    root: Node
    """Its offsets count characters."""
    faults: list[Node]
    """The nodes at which the script is broken, or the grammar has misread it."""


def parse_shell(text: str) -> ShellTree | None:
    """None for a script that is past a limit."""
    if len(text) > MAX_LENGTH or max(map(text.count, "()[<>|;$~")) > MAX_REPEATS:
        return None
    for source, filler in _MASKS:
        text = _masked(text, source, filler)
    text = re.sub(r"(\bfor \w+|\bselect \w+|\]\]|\)\)) do\b", r"\1;do", text) + "\n"
    # The scanner stores each open here-document in a buffer of 1,024 bytes, and can overrun it.
    if sum(len(delimiter) + 8 for delimiter in _DELIMITER.findall(text)) > 1_000:
        return None
    nodes = list(_outline(parse(text, "bash"), text))
    if ends := {end for node in nodes for end in _missed_line_ends(node, text)}:
        text = "".join(";" if at in ends else one for at, one in enumerate(text))
        nodes = list(_outline(parse(text, "bash"), text))
    return ShellTree(nodes[0], [node for node in nodes if _is_fault(node, text)])


def _masked(text: str, source: str, filler: str) -> str:
    return re.sub(source, lambda found: filler * len(found[0]), text)


def _outline(root: Node, text: str) -> Iterator[Node]:
    """The nodes in source order, but not those within a sound command on one line."""
    pending = [root]
    while pending:
        yield (node := pending.pop())
        if node.has_error:
            pending += node.children[::-1]
        elif node.type not in (*_ONE_LINE, "string") or text.find("\n", *node.byte_range) >= 0:
            pending += node.named_children[::-1]


def _is_fault(node: Node, text: str) -> bool:
    start, end = node.byte_range
    if node.type == "command" and _STRAY_CLOSER.match(text, start):
        return True
    # The grammar ends a here-document at any line that starts with the delimiter.
    if node.type == "heredoc_end" and not _WHOLE_LINE.fullmatch(text, start - 1, end + 1):
        return True
    # A missing token that the grammar hides leaves nothing but `has_error` on its parent.
    is_deepest = node.has_error and not any(child.has_error for child in node.children)
    return node.is_error or is_deepest or bool(_missed_line_ends(node, text))


def _missed_line_ends(node: Node, text: str) -> list[int]:
    """After `a | b | c` or `a=1 b=2`, the grammar may take the next line for more words."""
    if node.type not in _ONE_LINE or text.find("\n", *node.byte_range) < 0:
        return []
    return [
        left.end_byte
        for left, right in pairwise(child for child in node.children if not child.is_extra)
        if "\n" in text[left.end_byte : right.start_byte].replace("\\\n", "")
        if text[slice(*left.byte_range)] not in ("then", "else", "do", "{")
    ]
