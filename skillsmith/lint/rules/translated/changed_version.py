"""A hand-kept translation states another version than its source.

The source has probably changed since it was translated. Carry the changes over, then the version.

Failing:
    --- SKILL.md (frontmatter)
    metadata: {version: "2.1.0"}
    --- SKILL.es.md
    ---
    metadata: {version: "2.0.0"}
    ---
    Saluda al usuario.

Repaired:
    --- SKILL.es.md
    ---
    metadata: {version: "2.1.0"}
    ---
    Saluda al usuario.
"""

import re

from skillsmith.core.finding import Hit, Hits
from skillsmith.parsing.yaml.nodes import Scalar, find
from skillsmith.structure.translations.editions import Edition, translated_instructions
from skillsmith.subjects.tree import Tree

SEVERITY = "warning"
SCOPE = "tree"


def check(tree: Tree) -> Hits:
    for source, translation, _ in translated_instructions(tree):
        wanted = _version(source, "version")
        # A translation with versions of its own says apart which one it translates.
        has = _version(translation, "source_version") or _version(translation, "version")
        if wanted and has and _numbers(wanted.text) != _numbers(has.text):
            where = tree.at(translation.name, has.start, has.end - has.start)
            found = f"this translation has version {has.text}, and {source.name} has {wanted.text}"
            yield Hit(where, f"{found}; bring the older one up to date")


def _version(edition: Edition, key: str) -> Scalar | None:
    head = edition.frontmatter
    node = head.get(key) or find(head.get("metadata"), key)
    return node if isinstance(node, Scalar) and _numbers(node.text) else None


def _numbers(version: str) -> str:
    """`v1.2`, `1.2.0` and `1.2.0-de` are one version."""
    found = re.search(r"\d+(?:\.\d+)*", version)
    return re.sub(r"(?:\.0)+$", "", found[0]) if found else ""
