"""The names that `npm run` and `make` accept, from the files that define them."""

import json
import os
import re
from fnmatch import fnmatchcase
from typing import NamedTuple

from skillsmith.core.patterns import pattern
from skillsmith.workspace.files import Workspace

PACKAGE_FILES = ("package.json",)
MAKEFILES = ("GNUmakefile", "makefile", "Makefile")

_RULE = pattern(r"^(?![\t#])([^:=#\n]+?)[ \t]*&?::?(?![:=])", re.M)
_INCLUDE = pattern(r"^ *[-s]?include[ \t]+([^#\n]+)", re.M)
_VARIABLE = pattern(r"\$[({][^)}]*[)}]|%")
_MOST_INCLUDES = 50


class Tasks(NamedTuple):
    names: frozenset[str]
    patterns: tuple[str, ...] = ()
    """Globs for the names that the file works out when it runs."""

    def accepts(self, name: str) -> bool:
        return name in self.names or any(fnmatchcase(name, glob) for glob in self.patterns)


_ANY = Tasks(frozenset(), ("*",))


def tasks_in(workspace: Workspace, path: str) -> Tasks:
    is_package = os.path.basename(path) in PACKAGE_FILES
    return _scripts(workspace.text(path)) if is_package else _targets(workspace, path)


def _scripts(text: str) -> Tasks:
    try:
        scripts = json.loads(text).get("scripts", {})
    except (ValueError, RecursionError, AttributeError):
        return _ANY
    # npm has a default for each of these.
    return Tasks(frozenset(scripts), ("env", "restart")) if isinstance(scripts, dict) else _ANY


def _targets(workspace: Workspace, makefile: str) -> Tasks:
    names: set[str] = set()
    patterns: list[str] = []
    paths = [makefile]
    for path in paths:
        text = workspace.text(path).replace("\\\n", " ")
        if "$(eval" in text or ".DEFAULT:" in text or len(paths) > _MOST_INCLUDES:
            return _ANY
        for included in (name for line in _INCLUDE.findall(text) for name in line.split()):
            if "$" in included or "*" in included:
                return _ANY
            if (inner := os.path.join(os.path.dirname(makefile), included)) not in paths:
                paths.append(inner)
        for targets in _RULE.findall(text):
            for glob in _VARIABLE.sub("*", targets).split():
                (patterns.append if "*" in glob else names.add)(glob)
    return Tasks(frozenset(name for name in names if name[0] != "."), tuple(patterns))
