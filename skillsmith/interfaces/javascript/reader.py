"""Decide how a JavaScript or TypeScript program gets its arguments, and read them that way."""

from __future__ import annotations

import re
from dataclasses import replace
from typing import TYPE_CHECKING

from skillsmith.core.patterns import pattern
from skillsmith.interfaces.javascript.imports import Closure, closure, imported_names
from skillsmith.interfaces.model import Command, Files, Interface, Position

if TYPE_CHECKING:
    from skillsmith.interfaces.javascript.tokens import Source

_PARSERS = pattern(
    r"(?:npm:|jsr:)?(?:meow|cac|sade|arg|args|citty|cleye|clipanion|caporal|command-line-args|nopt"
    r"|argparse|zx|optimist|docopt|gluegun|vorpal|commander|yargs|@oclif|@cliffy|@commander-js"
    r"|@effect/cli|cmd-ts|type-flag|node:test|minimist|mri|getopts|yargs-parser|dashdash)(?:[/@]|$)"
)
_READS = pattern(r"argv\b(?!\[[01]\])|Deno\.args|parseArgs")
_BUILT_IN = {"fs", "path", "os", "url", "util", "crypto", "http", "https", "child_process", "zlib"}
_SIGNS = ("argv", "Deno.args", "parseArgs", "commander", "yargs")
_LIBRARY_CALLS = frozenset({"parse", "parseAsync", "parseSync", "parseArgs", "yargs"})
_MAX_INERT = 200_000


def read(path: str, text: str, files: Files) -> Interface:
    imports, program = imported_names(text), closure(path, text, files)
    is_server = any("modelcontextprotocol" in name or "fastmcp" in name for name in imports)
    interface = Interface("javascript")
    if is_server or any(sign in text for sign in _SIGNS):
        from skillsmith.interfaces.javascript.mcp import read_server
        from skillsmith.interfaces.javascript.tokens import Source
        from skillsmith.interfaces.literals import with_flags_quoted_in

        source = Source(path, text)
        interface = (read_server(source, program) if is_server else None) or interface
        kind, root = _read_arguments(source, imports)
        if root is not None:
            is_open = not source.balanced or (kind == "argv" and _may_parse_elsewhere(program))
            root = with_flags_quoted_in(program.texts, root) if kind == "argv" else root
            kind = interface.kind if interface.tools and kind == "argv" else kind
            return replace(interface, kind=kind, root=root.opened() if is_open else root)
    root = Command("", Position(path, 1, 1), syntax="loose")
    if _may_parse_elsewhere(program) or _is_launcher(text, imports):
        return replace(interface, root=root.opened())
    proven = "argv" not in text and all(
        name.startswith("node:") or name in _BUILT_IN for name in imports
    )
    return replace(interface, root=replace(root, declared=proven), reads_arguments=False)


def _read_arguments(source: Source, imports: list[str]) -> tuple[str, Command | None]:
    from skillsmith.interfaces.javascript.argv_flow import argv_tokens
    from skillsmith.interfaces.javascript.by_hand import read_by_hand
    from skillsmith.interfaces.javascript.dispatch import read_verbs

    kind, root = _read_declared(source, imports)
    uses = argv_tokens(source)
    if root is None:
        if not uses:
            return "argv", None
        return "argv", replace(read_by_hand(source), verbs=read_verbs(source, uses))
    if not any(_is_inspected(source, start) for start, _ in uses):
        return kind, root
    found = read_by_hand(source, _LIBRARY_CALLS)
    root = root.accepting(option for option in found.options if not option.hidden)
    return kind, root.undeclared() if found.complete else root.opened()


def _is_inspected(source: Source, start: int) -> bool:
    """Whether argv goes anywhere but straight into the parser."""
    parent = source.parents[start]
    if source.at(parent) == "{":
        parent = source.parents[parent]
    is_direct = (
        source.callee(parent) in (*_LIBRARY_CALLS, "hideBin") or source.at(parent - 1) == ")"
    )
    method = source.at(start + 4) if source.at(start + 3) == "." else "slice"
    return not (is_direct and method == "slice" and source.at(start + 6) != "3")


def _read_declared(source: Source, imports: list[str]) -> tuple[str, Command | None]:
    if any("commander" in name for name in imports):
        from skillsmith.interfaces.javascript.commander import read_commander

        return "commander", read_commander(source)
    if any(name.removeprefix("npm:").partition("/")[0] == "yargs" for name in imports):
        from skillsmith.interfaces.javascript.yargs import read_yargs

        return "yargs", read_yargs(source)
    if {"util", "node:util"} & set(imports):
        from skillsmith.interfaces.javascript.parse_args import read_parse_args

        return "parseArgs", read_parse_args(source)
    return "argv", None


def _is_launcher(text: str, imports: list[str]) -> bool:
    """A few lines around a package are most likely there to start that package's own CLI."""
    foreign = any(not name.startswith((".", "node:")) and name not in _BUILT_IN for name in imports)
    starts = re.search(r"\b(?:main|cli|run|start|execute)\(\)", text)
    computed = re.search(r"(?:import|require)\([^\"']", text)
    return bool(computed) or (
        foreign and text.count("\n") < 15 and (bool(starts) or "{" not in text)
    )


def _is_inert(path: str, text: str) -> bool:
    """Whether importing a file that is also a program leaves the arguments alone."""
    from skillsmith.interfaces.javascript.entry import reads_only_when_run
    from skillsmith.interfaces.javascript.tokens import Source

    has_parser = "parseArgs" in text and {"util", "node:util"} & set(imported_names(text))
    return not has_parser and len(text) < _MAX_INERT and reads_only_when_run(Source(path, text))


def _may_parse_elsewhere(program: Closure) -> bool:
    """Whether a package or a file that the program imports may read the arguments too."""
    if not program.whole or any(map(_PARSERS.match, program.packages)):
        return True
    texts = program.texts.items()
    return any(_READS.search(text) and not _is_inert(path, text) for path, text in texts)
