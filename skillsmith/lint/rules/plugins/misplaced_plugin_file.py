"""A manifest or a part of a plugin lies where the host does not look.

Manifests belong in a folder such as `.claude-plugin/`. Skills, agents, commands and `hooks/` belong
beside that folder and not in it.

Failing:
    --- /.claude-plugin
    {"name": "garden"}

Passing:
    --- /.claude-plugin/plugin.json
    {"name": "garden"}
"""

from skillsmith.core.finding import Hits
from skillsmith.subjects.tree import Tree

SEVERITY = "warning"
SCOPE = "tree"


def check(tree: Tree) -> Hits:
    from skillsmith.hosts.plugins.places import misplaced_files

    yield from misplaced_files(tree)
