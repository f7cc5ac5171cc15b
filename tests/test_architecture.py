"""Imports point down, and each library has one owner."""

import ast
import re
from collections import Counter
from graphlib import TopologicalSorter

import pytest
from harness import REPO

PACKAGE = REPO / "skillsmith"
LAYERS = [
    "__main__",
    "cli api",
    "report",
    "jobs",
    "lint",
    "drift",
    "structure",
    "i18n",
    "build hosts",
    "source subjects",
    "interfaces",
    "parsing",
    "workspace",
    "core",
    "__init__",
]
DEPTH = {name: depth for depth, layer in enumerate(LAYERS) for name in layer.split()}
OWNERS = {
    "mistune": "parsing",
    "ruamel": "parsing",
    "tree_sitter": "parsing",
    "jinja2": "build",
    "click": "cli",
    "rich": "report",
    "psutil": "jobs",
}
MODULES = {
    path.relative_to(PACKAGE): ast.parse(path.read_bytes()) for path in PACKAGE.rglob("*.py")
}


def part_of(path):
    return path.parts[0].removesuffix(".py")


def imports(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_imports_point_down():
    upward = [
        (str(path), name)
        for path, tree in MODULES.items()
        for name in imports(tree)
        if name.startswith("skillsmith.") and (other := name.split(".")[1]) in DEPTH
        if other != part_of(path) and DEPTH[other] <= DEPTH[part_of(path)]
    ]
    assert upward == []
    assert {part_of(path) for path in MODULES} == set(DEPTH)


@pytest.mark.parametrize(("library", "owner"), OWNERS.items())
def test_library_has_one_owner(library, owner):
    users = {
        part_of(p)
        for p, tree in MODULES.items()
        for n in imports(tree)
        if n.split(".")[0] == library
    }
    assert users == {owner}


def test_only_the_cli_prints_and_rules_keep_to_themselves():
    for path, tree in MODULES.items():
        calls = {
            getattr(node.func, "id", None) for node in ast.walk(tree) if isinstance(node, ast.Call)
        }
        assert part_of(path) == "cli" or "print" not in calls, path
        if path.parts[:2] == ("lint", "rules"):
            assert "open" not in calls, path
            assert not any(name.startswith("skillsmith.lint.rules") for name in imports(tree)), path


def test_no_modules_import_each_other():
    names = {".".join(("skillsmith", *path.with_suffix("").parts)): path for path in MODULES}
    names = {name.removesuffix(".__init__"): path for name, path in names.items()}
    graph = {
        name: {one if one in names else one.rpartition(".")[0] for one in imports(MODULES[path])}
        for name, path in names.items()
    }
    assert len(list(TopologicalSorter(graph).static_order())) >= len(names)


def test_each_public_class_has_a_name_of_its_own():
    nodes = (node for tree in MODULES.values() for node in tree.body)
    names = Counter(node.name for node in nodes if isinstance(node, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1 and name[0] != "_"] == []


def test_checks_read_only_through_the_workspace():
    direct = (
        r"\b(?:open|os\.(?:listdir|scandir|stat|walk|path\.(?:l?exists|is(?:dir|file|link))))\("
    )
    direct += r"|\.(?:read_text|read_bytes|is_dir|is_file|r?glob|iterdir)\(|\.exists\(\)"
    checks = ("drift", "structure", "subjects", "interfaces", "lint/rules")
    for path in (path for path in MODULES if path.as_posix().startswith(checks)):
        calls = (node for node in ast.walk(MODULES[path]) if isinstance(node, ast.Call))
        assert not any(
            re.search(direct, f"{ast.unparse(c.func)}({'_' * len(c.args)})".replace(".open(", "("))
            for c in calls
        ), path


def test_no_rule_asks_what_class_its_subject_has():
    for path in (path for path in MODULES if path.parts[:2] == ("lint", "rules")):
        assert not re.search(
            r"isinstance\(\w+, (?:Skill|DocumentSet)", ast.unparse(MODULES[path])
        ), path
