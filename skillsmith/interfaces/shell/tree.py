"""The syntax tree of a shell script, with guards against the faults of tree-sitter-bash."""

import re
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from skillsmith.parsing.syntax_tree import Node, masked, parse, text_of, walk

CLOSERS = {"if": "fi", "do": "done", "case": "esac", "{": "}"}
MAX_LENGTH = 200_000
MAX_REPEATS = 3_000
"""Of any one operator. On odd input, the parser's time grows with the square of their number."""

_EXPANSION = r"""(\$)\{(?:[^{}'"`\n]++|"[^{}'"`\n]*+")++\}"""
# Valid bash that the grammar misreads, and the character that is written over each match. Each
# branch starts with a plain character and looks behind it afterwards, which `re` finds much faster.
_MASKS = (
    (r"\0", "_"),
    (r"\\[^\w\n']|'(?<!\\')'|\\(?<=\n\\)(?=\w)", "_"),
    (_EXPANSION, "_"),
    (_EXPANSION, "_"),  # The second time for one that had another inside.
    (r"""( =~ )[^\s"']++(?= \]\]| &&| \|\|)""", "_"),
    (r"""\[(?<![^\s;&|(]\[)(?=\s)|\*(?=["'])""", "_"),
    (r"""([)"]) \d?> ?/dev/null(?: 2>&1)?""", " "),
    (r"(<)(?:<<|>)", " "),
    (r"(?:!|time(?<!\wtime)(?: -p)?|coproc(?<!\wcoproc)(?: \w+)?) (?=\{\s)", " "),
    (r"=(?<= =)(?== )", "!"),
    (r"#(?<=\d#)(?=\$)", "+"),
    (r"(for(?<!\wfor) \w+|select(?<!\wselect) \w+|\]\]|\)\)) (?=do\b)", ";"),
)
_STRAY_CLOSER = re.compile(r"(?:fi|done|esac|\})[\s;&|<>)]")
_DELIMITER = re.compile(r"""(?as)<<-?\s*("(?:\\.|[^"\n])*|'(?:\\.|[^'\n])*|(?:\\.|\S)*)""")
_WHOLE_LINE = re.compile(r"[\n\t].+[\n)`]")
_ONE_LINE = ("command", "file_redirect", "declaration_command", "variable_assignments")


class ShellTree(NamedTuple):
    root: Node
    faults: list[Node]
    """The nodes at which the script is broken, or the grammar has misread it."""


@lru_cache(maxsize=64)
def parse_shell(text: str) -> ShellTree | None:
    """None for a script that is past a limit. The syntax check and the reader share the result."""
    if len(text) > MAX_LENGTH or most_repeats(text) > MAX_REPEATS:
        return None
    text += "\n"
    for regex, filler in _MASKS:
        text = masked(text, regex, filler)
    # The scanner stores each open here-document in a buffer of 1,024 bytes, and can overrun it.
    if sum(len(delimiter) + 8 for delimiter in _DELIMITER.findall(text)) > 1_000:
        return None
    tree = _parse(text)
    if ends := {end for node in tree.faults for end in _missed_line_ends(node, text)}:
        return _parse("".join(";" if at in ends else one for at, one in enumerate(text)))
    return tree


def most_repeats(text: str) -> int:
    return max(map(text.count, "()[<>|;$~"))


def _parse(text: str) -> ShellTree:
    def suspects(node: Node) -> list[Node]:
        """A sound command on one line has no fault within it."""
        if node.has_error:
            return node.children
        is_simple = node.type in (*_ONE_LINE, "string") and text.find("\n", *node.byte_range) < 0
        return [] if is_simple else node.named_children

    root = parse(text, "bash")
    return ShellTree(root, [node for node in walk([root], suspects) if _is_fault(node, text)])


def _is_fault(node: Node, text: str) -> bool:
    kind, (start, end) = node.type, node.byte_range
    if kind == "command" and _STRAY_CLOSER.match(text, start):
        return True
    # The grammar ends a here-document at any line that starts with the delimiter.
    if kind == "heredoc_end" and not _WHOLE_LINE.fullmatch(text, start - 1, end + 1):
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
        if text_of(left, text) not in ("then", "else", "do", "{")
    ]
