"""Decide how a JavaScript or TypeScript program gets its arguments, and read them that way."""

import posixpath
import re
from dataclasses import replace

from skillsmith.core.patterns import pattern
from skillsmith.interfaces.javascript import by_hand, commander, dispatch, mcp, parse_args, yargs
from skillsmith.interfaces.javascript.argv_flow import argv_uses, reads_only_when_run
from skillsmith.interfaces.javascript.imports import Dependencies, all_imports, dependencies
from skillsmith.interfaces.javascript.tree import JsFile, JsNode
from skillsmith.interfaces.literals import with_flags_quoted_in
from skillsmith.interfaces.model import Command, Files, Gap, Interface, Position

_PARSERS = pattern(
    r"(?:npm:|jsr:)?(?:meow|cac|sade|arg|args|citty|cleye|clipanion|caporal|command-line-args|nopt"
    r"|argparse|zx|optimist|docopt|gluegun|vorpal|commander|yargs|@oclif|@cliffy|@commander-js"
    r"|@effect/cli|cmd-ts|type-flag|node:test|minimist|mri|getopts|yargs-parser|dashdash)(?:[/@]|$)"
)
_READS = pattern(r"argv\b(?!\[[01]\])|Deno\.args|parseArgs")
_ALIASED = pattern(r"(?<!process)\.argv\b(?!\[[01]\])")
_BUILT_IN = {"fs", "path", "os", "url", "util", "crypto", "http", "https", "child_process", "zlib"}
_SIGNS = ("argv", "Deno.args", "parseArgs", "commander", "yargs")
_LIBRARY_CALLS = frozenset({"parse", "parseAsync", "parseSync", "parseArgs", "yargs"})
_MAX_IMPORTED_CHARACTERS = 200_000


def read(path: str, text: str, files: Files) -> Interface:
    modules, imported = _modules(path, text), dependencies(path, text, files)
    is_server = any("modelcontextprotocol" in name or "fastmcp" in name for name in modules)
    file = JsFile(path, text) if is_server or any(sign in text for sign in _SIGNS) else None
    if file and (found := _read_declared(file, modules) or _read_argv(file, imported)):
        found = _opened(found, file.gap)
    else:
        found = _without_parser(path, text, imported, file.gap if file else None)
    return mcp.with_tools(found, file, imported) if file and is_server else found


def _modules(path: str, text: str) -> set[str]:
    return {one.module for one in all_imports(path, text)}


def _opened(found: Interface, gap: Gap | None) -> Interface:
    return replace(found, root=found.root and found.root.opened(), gap=gap) if gap else found


def _read_declared(file: JsFile, modules: set[str]) -> Interface | None:
    if any("commander" in name for name in modules):
        found = commander.read(file)
    elif any(name.removeprefix("npm:").partition("/")[0] == "yargs" for name in modules):
        found = yargs.read(file)
    else:
        found = parse_args.read(file) if modules & {"util", "node:util"} else None
    if not found or not found.root or all(map(_goes_straight_to_parser, argv_uses(file))):
        return found
    checked = by_hand.read(file, _LIBRARY_CALLS)
    root = found.root.accepting(option for option in checked.options if not option.hidden)
    return _opened(replace(found, root=root if checked.gap else root.undeclared()), checked.gap)


def _goes_straight_to_parser(argv: JsNode) -> bool:
    if argv.method_call.callee == "slice" and argv.method_call.at(1).text in ("0", "2"):
        argv = argv.method_call
    call = (argv.parent.parent if argv.parent.kind == "pair" else argv).passed_to
    return call.callee in (*_LIBRARY_CALLS, "hideBin") or call.at(0).callee == "require"


def _read_argv(file: JsFile, imported: Dependencies) -> Interface | None:
    if not argv_uses(file):
        return None
    root = replace(by_hand.read(file), verbs=dispatch.read_verbs(file))
    root = replace(root, limits=dispatch.read_limits(file))
    return _opened(
        Interface(with_flags_quoted_in(imported.texts, root)), _parsed_elsewhere(imported)
    )


def _without_parser(path: str, text: str, imported: Dependencies, gap: Gap | None) -> Interface:
    root = Command("", Position(path), syntax="loose")
    foreign = [name for name in _modules(path, text) - _BUILT_IN if not name.startswith("node:")]
    if gap := gap or _parsed_elsewhere(imported) or _launches(text, foreign, imported):
        return Interface(root.opened(), gap=gap)
    if _ALIASED.search(text):
        return Interface(root.opened(), gap=Gap("reads argv under another name", Position(path)))
    is_proven = "argv" not in text and not foreign
    return Interface(replace(root, declared=is_proven), reads_arguments=False)


def _launches(text: str, foreign: list[str], imported: Dependencies) -> Gap | None:
    """A few lines around a package are most likely there to start that package's own CLI."""
    if "" in foreign:
        return Gap("imports a module whose name is computed", imported.packages[""])
    package = min(imported.packages.keys() & foreign, default=None)
    starts = "{" not in text or re.search(r"\b(?:main|cli|run|start|execute)\(\)", text)
    if package and starts and text.count("\n") < 15:
        return Gap(f"may only start the package {package}", imported.packages[package])
    return None


def _parsed_elsewhere(imported: Dependencies) -> Gap | None:
    """Set if a package or a file that the program imports may read the arguments too."""
    for package, place in imported.packages.items():
        if _PARSERS.match(package):
            return Gap(f"leaves its arguments to the package {package}", place)
    for path, text in imported.texts.items():
        if _READS.search(text) and _may_read_when_imported(path, text):
            reason = f"imports {posixpath.basename(path)}, which may read the arguments too"
            return Gap(reason, imported.places[path])
    return imported.gap


def _may_read_when_imported(path: str, text: str) -> bool:
    has_parser = "parseArgs" in text and not _modules(path, text).isdisjoint({"util", "node:util"})
    is_large = len(text) >= _MAX_IMPORTED_CHARACTERS
    return is_large or has_parser or not reads_only_when_run(JsFile(path, text))
