"""What an import statement binds."""

import ast
import posixpath
import sys
from collections.abc import Callable, Iterator
from typing import NamedTuple

from skillsmith.interfaces.python.attributes import attribute
from skillsmith.interfaces.python.definitions import Module
from skillsmith.interfaces.python.imports import MAX_MODULES
from skillsmith.interfaces.python.trace import MAX_STEPS, Model, Trace
from skillsmith.interfaces.python.values import UNKNOWN, Argv, External

_LARGE_PACKAGE = 30
_SIGNS = ("argparse", "add_argument", "add_parser", "click", "typer", ".command", ".tool", "mcp")
_UNRELATED = sys.stdlib_module_names | {"click", "typer", "mcp", "fastmcp", "rich", "pydantic"}
_STARRED = ("ArgumentParser", "BooleanOptionalAction", "REMAINDER", "SUPPRESS")
Binding = tuple[str, object]


class Loader(NamedTuple):
    trace: Trace
    follow: Callable[[Module, Trace], None]

    def load(self, path: str, name: str = "imported") -> Module:
        """Follow the top level of a module, once."""
        trace, files = self.trace, self.trace.finder.files
        if path in trace.modules:
            return trace.modules[path]
        text = files.text(path) or ""
        # In a large package, follow only the modules that mention a parser or a server.
        is_large = len(trace.modules) > _LARGE_PACKAGE or trace.steps > MAX_STEPS // 10
        is_wanted = not is_large or any(sign in text for sign in _SIGNS)
        is_wanted &= len(trace.modules) < MAX_MODULES
        tree = files.python(path) if is_wanted else None
        module = trace.modules[path] = Module(path, text if tree else "", tree or ast.parse(""))
        module.scope.names["__name__"] = name
        if tree is None:
            reason = "imports more modules than skillsmith follows"
            if is_wanted:
                reason = f"imports {path}, which skillsmith cannot parse"
            trace.skipped_import = trace.skipped_import or trace.here(reason)
            trace.skip_code(reason)
        self.follow(module, trace)
        return module

    def bindings(self, node: ast.Import | ast.ImportFrom, importer: Module) -> Iterator[Binding]:
        if isinstance(node, ast.Import):
            for alias in node.names:
                found = self.module(alias.name, 0, importer)
                top = alias.name.partition(".")[0]
                yield alias.asname or top, found if alias.asname else self.module(top, 0, importer)
            return
        name = node.module or ""
        source = self.module(name, node.level, importer)
        for alias in node.names:
            if alias.name == "*":
                yield from _public_names(source)
                continue
            value = attribute(source, alias.name, self.trace)
            if isinstance(value, Argv):
                self.trace.argv_readers.setdefault(importer.path, importer.place(node))
            elif value is UNKNOWN or isinstance(value, External):
                inner = self.module(f"{name}.{alias.name}".lstrip("."), node.level, importer)
                value = inner if isinstance(inner, Module) else value
            yield alias.asname or alias.name, value

    def module(self, name: str, level: int, importer: Module) -> object:
        if (path := self.trace.finder.find(name, level, importer.path)) is None:
            self.trace.serves |= name.partition(".")[0] in ("mcp", "fastmcp")
            if level or name.partition(".")[0] not in _UNRELATED:
                # A late import is the usual way to let a module add commands to a group.
                models = [one for one in importer.scope.names.values() if isinstance(one, Model)]
                groups = [one for one in models if one.takes_plugins and not self.trace.stack]
                for group in groups:
                    group.expose(f"imports {'.' * level}{name}, which may add commands")
            return UNKNOWN if level else External(name)
        package, _, last = name.rpartition(".")
        parent = self.module(package, level, importer) if package else None
        module = self.load(path)
        if isinstance(parent, Module) and posixpath.basename(parent.path) == "__init__.py":
            parent.scope.names.setdefault(last, module)
        return module


def _public_names(source: object) -> list[Binding]:
    if isinstance(source, Module):
        return [(name, one) for name, one in source.scope.names.items() if name[0] != "_"]
    if source == External("argparse"):
        return [(name, External(f"argparse.{name}")) for name in _STARRED]
    return []
