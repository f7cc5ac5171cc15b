"""Imports point down, and each library has one owner."""

import ast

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
