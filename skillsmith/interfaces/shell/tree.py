"""The syntax tree of a shell script, with guards against the faults of tree-sitter-bash."""

import re
from collections.abc import Callable, Iterator
from itertools import pairwise

from skillsmith.parsing.syntax_tree import Node, parse, walk

CLOSERS = {"if": "fi", "do": "done", "case": "esac", "{": "}"}
MAX_LENGTH = 200_000
MAX_OPERATORS = 6_000
"""On broken input the parser's time grows with the square of their number."""

# Valid bash that the grammar misreads, and text of the same length that it reads correctly.
# Only the shape of the tree is used: words are always cut from the original text.
_REWRITES: dict[str, str | Callable[[re.Match[str]], str]] = {
    # High code points crash the scanner. In ASCII, byte offsets are also character offsets.
    r"[^\x01-\x7f]": "_",
    r"\\[^\w\n']|(?<!\\)''": "__",
    r"""(?m)^\\(?=\w)|(?<![^\s;&|(])\[(?=\s)|\*(?=["'])""": "_",
    r"""(?<=\$\{)[^{}'"`\n]++(?=\})""": lambda found: "_" * len(found[0]),
    r"""(?<=[)"]) \d?> ?/dev/null""": lambda found: " " * len(found[0]),
    r"(?:!|\btime(?: -p)?|\bcoproc(?: \w+)?) (?=\{\s)": lambda found: " " * len(found[0]),
    r"\b((?:for|select) \w+) do\b": r"\1;do",
    " == ": " != ",
    "<<<": "<  ",
    "<>": "> ",
}
_ONE_LINE = ("command", "file_redirect", "declaration_command", "variable_assignments")


def parse_shell(text: str) -> Node | None:
    """The root node, whose offsets count characters of `text`. None for a script past a limit."""
    if len(text) > MAX_LENGTH or sum(map(text.count, "()|[<>")) > MAX_OPERATORS:
        return None
    for source, replacement in _REWRITES.items():
        text = re.sub(source, replacement, text)
    root = parse(text := text + "\n", "bash")
    if ends := {end for node in walk(root) for end in _missed_line_ends(node, text)}:
        return parse("".join(";" if at in ends else one for at, one in enumerate(text)), "bash")
    return root


def faults(root: Node, text: str) -> Iterator[Node]:
    """The nodes at which the script is broken, or the grammar has misread it."""
    for node in walk(root):
        start, end = node.byte_range
        is_stray = node.type == "command_name" and text[start:end] in CLOSERS.values()
        # The grammar ends a here-document at any line that starts with the delimiter.
        is_early = node.type == "heredoc_end" and (
            text[start - 1 : start] not in "\n\t" or text[end : end + 1] not in "\n)`"
        )
        if node.is_error or is_stray or is_early or _missed_line_ends(node, text):
            yield node
        elif node.has_error and not any(child.has_error for child in node.named_children):
            yield next((child for child in node.children if child.is_missing), node)


def _missed_line_ends(node: Node, text: str) -> list[int]:
    """After `a | b | c` or `a=1 b=2`, the grammar may take the next line for more words."""
    children = node.children if node.type in _ONE_LINE else []
    return [
        left.end_byte
        for left, right in pairwise(child for child in children if child.type != "comment")
        if "\n" in text[left.end_byte : right.start_byte].replace("\\\n", "")
    ]
