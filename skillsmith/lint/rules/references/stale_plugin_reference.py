"""A plugin's command, agent or README names a `plugin:name` that the plugin lacks.

`unknown-skill` and `unknown-agent` check the same inside skills.

Failing:
    --- /.claude-plugin/plugin.json
    {"name": "travel"}
    --- /README.md
    Start with `/travel:demos`.

Repaired:
    --- /README.md
    Start with `/travel:demo`.
"""

from skillsmith.core.finding import Hits
from skillsmith.drift.plugin_pages import stale_references
from skillsmith.subjects.tree import Tree

SEVERITY = "warning"
SCOPE = "tree"


def check(tree: Tree) -> Hits:
    return stale_references(tree)
