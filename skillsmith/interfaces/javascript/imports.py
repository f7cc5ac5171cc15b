"""What a script imports, and the files and packages behind those imports."""

import posixpath
import re
from bisect import bisect_left
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from skillsmith.interfaces.javascript.grammar import parse_script
from skillsmith.interfaces.literals import Lines
from skillsmith.interfaces.model import Files, Gap, Position
from skillsmith.parsing.syntax_tree import Node, text_of

_SUFFIXES = ("", ".js", ".ts", ".mjs", ".cjs", "/index.js", "/index.ts")
# A `require` with only these around it runs whenever the script does.
_UNCONDITIONAL = frozenset(
    """program expression_statement lexical_declaration variable_declaration variable_declarator
    export_statement import_statement member_expression call_expression""".split()
)
_DECLARATIONS = ("import_statement", "export_statement")
_TYPE_ONLY = re.compile(r"\w+\s+type\b(?!\s*(?:,|from\b))")
_MAX_MODULES = 100


class ModuleImport(NamedTuple):
    module: str
    """Empty when the name is computed."""
    offset: int
    """Of the first character of the name."""
    is_needed: bool
    """Static, at the top level, and not only for types."""


class Dependencies(NamedTuple):
    texts: dict[str, str]
    """The program's own files, apart from the first."""
    places: dict[str, Position]
    """Where each of those files is imported."""
    packages: dict[str, Position]
    gap: Gap | None
    """Set when some files could not be read."""


def imports_of(path: str, text: str) -> list[ModuleImport]:
    """The imports, re-exports and `require` calls without which the script cannot start."""
    return [one for one in all_imports(path, text) if one.is_needed and one.module]


@lru_cache(maxsize=256)
def all_imports(path: str, text: str) -> tuple[ModuleImport, ...]:
    found = []
    for source, is_needed in _sources(path, text):
        quoted = text_of(source, text)
        is_literal = source.type in ("string", "template_string") and "${" not in quoted
        module = quoted[1:-1] if is_literal else ""
        found.append(ModuleImport(module, source.start_byte + is_literal, is_needed))
    return tuple(found)


def _sources(path: str, text: str) -> Iterator[tuple[Node, bool]]:
    offsets = [word.start() for word in re.finditer("import|require|from", text)]
    root = parse_script(path, text) if offsets else None
    pending = [(root, True)] if root else []
    while pending:
        node, is_needed = pending.pop()
        # Most of a tree holds none of the words, and need not be visited.
        if bisect_left(offsets, node.start_byte) == bisect_left(offsets, node.end_byte):
            continue
        is_type = node.type in _DECLARATIONS and _TYPE_ONLY.match(text, node.start_byte)
        if source := node.child_by_field_name("source"):
            yield source, is_needed and not is_type
        elif node.is_error:
            # Such as `export * from "a" with {...}`, which the grammars do not know.
            pairs = pairwise(node.children)
            yield from ((b, False) for a, b in pairs if (a.type, b.type) == ("from", "string"))
        elif node.type == "call_expression":
            callee, given = node.children[0], node.child_by_field_name("arguments")
            callee = callee.child_by_field_name("property") or callee
            name = "" if callee.named_child_count else text_of(callee, text)
            values = [one for one in given.named_children if not one.is_extra] if given else []
            if values and (callee.type == "import" or name.endswith("require")):
                yield values[0], is_needed and name == "require"
        is_needed = is_needed and node.type in _UNCONDITIONAL and not is_type
        pending += [(child, is_needed) for child in reversed(node.named_children)]


def dependencies(path: str, text: str, files: Files) -> Dependencies:
    found = Dependencies({}, {}, {}, None)
    pending = [(path, text)]
    while pending:
        importer, text = pending.pop()
        lines = Lines(importer, text)
        for module, offset, _ in all_imports(importer, text):
            place = lines.place(offset)
            if not module.startswith("."):
                found.packages.setdefault(module, place)
            elif (target := _resolve(importer, module, files)) is None:
                gap = Gap(f"imports {module}, which was not found", place)
                found = found._replace(gap=found.gap or gap)
            elif target != path and target not in found.texts and not target.endswith(".json"):
                if len(found.texts) == _MAX_MODULES:
                    return found._replace(gap=Gap("imports too many files to read", place))
                found.texts[target], found.places[target] = files.text(target) or "", place
                pending.append((target, found.texts[target]))
    return found


def _resolve(importer: str, module: str, files: Files) -> str | None:
    stem = posixpath.normpath(posixpath.join(posixpath.dirname(importer), module))
    options = (*(stem + suffix for suffix in _SUFFIXES), stem.removesuffix(".js") + ".ts")
    return next((one for one in options if files.text(one) is not None), None)
