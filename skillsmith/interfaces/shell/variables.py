"""The environment variables that a shell script reads."""

from collections.abc import Iterator

from skillsmith.core.patterns import pattern
from skillsmith.interfaces.literals import Lines
from skillsmith.interfaces.model import EnvironmentVariable, Files
from skillsmith.interfaces.shell.tree import parse_shell
from skillsmith.parsing.syntax_tree import Node, text_of, walk

# The tree does not show what is inside braces, so expansions are found in the text.
_EXPANSION = pattern(r"(?<!\\)\$\{?([A-Z][A-Z0-9_]*)(?![a-z])\b(:?\?)?")
_LITERAL = ("comment", "raw_string", "ansi_c_string")
_ASSIGNERS = ("read", "mapfile", "readarray", "getopts", "printf")
_SET_BY_THE_SHELL = pattern(
    r"BASH\w*|ZSH_\w+|OPT(?:ARG|IND)|(?:OLD)?PWD|E?UID|PPID|(?:OS|MACH|HOST)TYPE|RANDOM|SECONDS"
    r"|LINENO|FUNCNAME|PIPESTATUS|REPLY|IFS|HOSTNAME"
)


def reads(path: str, text: str, files: Files) -> Iterator[EnvironmentVariable]:
    """Names in capitals that are expanded before the script gives them a value."""
    if "$" not in text or (tree := parse_shell(text)) is None:
        return
    assigned: dict[str, int] = {}
    for name, offset in _assignments(tree.root, text):
        assigned.setdefault(name, offset)
    lines = Lines(path, text)
    for found in _EXPANSION.finditer(text):
        name, start = found[1], found.start()
        node = tree.root.descendant_for_byte_range(start, start + 1)
        if not node or _is_literal(node, text) or _SET_BY_THE_SHELL.fullmatch(name):
            continue
        # A function runs later than it is written, when the variable may have a value.
        is_early = name in assigned and start < assigned[name] and not _is_in_function(node)
        keeps_its_value = text.endswith((f"{name}=", f'{name}="'), 0, start) and "{" in found[0]
        if name not in assigned or is_early or (keeps_its_value and start < assigned[name]):
            yield EnvironmentVariable(name, lines.place(found.start(1)), required=bool(found[2]))


def _assignments(root: Node, text: str) -> Iterator[tuple[str, int]]:
    """Each name that is given a value, with the offset from which it has it."""
    for node in walk([root], lambda one: one.named_children):
        parts = node.named_children
        if node.type == "variable_assignment":
            yield text_of(parts[0], text).partition("[")[0], node.end_byte
        elif node.type in ("for_statement", "declaration_command"):
            names = (part for part in parts if part.type == "variable_name")
            is_export = text.startswith("export", node.start_byte)
            yield from ((text_of(name, text), name.end_byte) for name in names if not is_export)
        elif node.type == "command" and any(text_of(one, text) in _ASSIGNERS for one in parts[:2]):
            yield from ((text_of(one, text), node.end_byte) for one in parts if one.type == "word")


def _is_literal(node: Node, text: str) -> bool:
    if node.type == "heredoc_body" and node.parent:
        starts = (one for one in node.parent.children if one.type == "heredoc_start")
        return any(text[one.start_byte] in "'\"\\" for one in starts)
    return node.type in _LITERAL


def _is_in_function(node: Node) -> bool:
    outer: Node | None = node
    while outer and outer.type != "function_definition":
        outer = outer.parent
    return outer is not None
