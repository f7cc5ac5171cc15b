"""A hand-kept translation grants other tools than its source, or may be started by others.

Users of that language get wider or narrower permissions than the author last chose. Where the
translations leave a key out as a rule, that is not reported.

Failing:
    --- SKILL.md (frontmatter)
    allowed-tools: Read Grep
    --- SKILL.es.md
    ---
    allowed-tools: Read Grep Bash
    ---
    Saluda al usuario.

Repaired:
    --- SKILL.es.md
    ---
    allowed-tools: Grep, Read
    ---
    Saluda al usuario.
"""

import re

from skillsmith.core.finding import Hit, Hits
from skillsmith.core.suggest import listed
from skillsmith.parsing.yaml.nodes import Scalar, descend
from skillsmith.structure.translation_pairs import without_tags
from skillsmith.structure.translations.editions import Edition, is_custom, translated_instructions
from skillsmith.subjects.tree import Tree

SEVERITY = "warning"
SCOPE = "tree"

_TOOL_KEYS = ("allowed-tools", "tools", "disallowed-tools", "disallowedTools")
_DEFAULTS = {"disable-model-invocation": "false", "user-invocable": "true"}


def check(tree: Tree) -> Hits:
    pairs = [one for one in translated_instructions(tree) if one.have_frontmatter]
    for key in (*_TOOL_KEYS, *_DEFAULTS):
        left_out = [not t.frontmatter.get(key) for s, t, _ in pairs if s.frontmatter.get(key)]
        is_left_out = is_custom(left_out)
        for source, translation, _ in pairs:
            may_lack_it = is_left_out or translation.is_copy_to_read
            if may_lack_it and not translation.frontmatter.get(key):
                continue
            wanted, has = _values(source, key), _values(translation, key)
            if wanted.keys() != has.keys():
                adds = [has[value] for value in has if value not in wanted]
                lacks = [wanted[value] for value in wanted if value not in has]
                sides = (("adds", adds), ("lacks", lacks))
                found = " and ".join(f"{verb} {listed(some)}" for verb, some in sides if some)
                found = f"is {listed(adds)}, not {listed(lacks)}" if key in _DEFAULTS else found
                message = f"{key} of this translation {found}; copy it from {source.name}"
                yield Hit(translation.at_key(key), message)


def _values(edition: Edition, key: str) -> dict[str, str]:
    """As they are written, by what must be equal in all languages."""
    if key in _DEFAULTS:
        value = edition.frontmatter.text(key).lower() or _DEFAULTS[key]
        return {value: value}
    root = edition.frontmatter.get(key)
    texts = [node.text for _, node in descend(root, ()) if isinstance(node, Scalar)] if root else []
    tools = re.findall(r"[\w*][\w*.:/-]*(?:\([^()]*\))?", " ".join(texts))
    return {"".join(map(without_tags, re.split(r"([()\s])", tool))): tool for tool in tools}
