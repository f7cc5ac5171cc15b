"""The environment variables that a JavaScript or TypeScript file reads."""

from collections.abc import Iterator

from skillsmith.core.patterns import pattern
from skillsmith.interfaces.javascript.grammar import parse_script
from skillsmith.interfaces.literals import Lines
from skillsmith.interfaces.model import EnvironmentVariable, Files
from skillsmith.parsing.syntax_tree import Node, text_of

_ENVIRONMENT = pattern(r"\b(?:process|Bun|Deno|import\.meta)\??\.env\b")
_KEYS = ("shorthand_property_identifier_pattern", "property_identifier")


def reads(path: str, text: str, files: Files) -> Iterator[EnvironmentVariable]:
    uses = list(_ENVIRONMENT.finditer(text))
    if not uses or (root := parse_script(path, text)) is None:
        return
    lines = Lines(path, text)
    for use in uses:
        node = root.descendant_for_byte_range(*use.span())
        if node and node.type == "member_expression" and node.parent:
            for key in _keys(node.parent, text):
                yield EnvironmentVariable(
                    text_of(key, text).strip("\"'`"), lines.place(key.start_byte)
                )


def _keys(use: Node, text: str) -> Iterator[Node]:
    """The names that an expression takes from the environment, which is one of its children."""
    outer = use.parent
    if outer and outer.type == "assignment_expression" and outer.children[0] == use:
        return
    if outer and outer.type == "call_expression" and outer.children[0] == use:
        given = outer.child_by_field_name("arguments")
        is_read = text_of(use, text).endswith((".get", ".has"))
        candidates = given.named_children[:1] if given and is_read else []
    elif use.type == "variable_declarator" and use.children[0].type == "object_pattern":
        parts = use.children[0].named_children
        candidates = [part.children[0] if part.children else part for part in parts]
    else:
        fields = (use.child_by_field_name(name) for name in ("property", "index"))
        is_test = use.type == "binary_expression" and use.children[1].type == "in"
        candidates = use.children[:1] if is_test else list(filter(None, fields))
    yield from (one for one in candidates if one.type in (*_KEYS, "string", "template_string"))
