"""A hook runs a script that is not where the hook looks for it.

A hook runs in the user's project, so the path of a plugin's script starts at
`${CLAUDE_PLUGIN_ROOT}`. Commands that first test for the file, and files that git ignores, are
not reported.

Failing:
    --- /.claude-plugin/plugin.json
    {"name": "garden"}
    --- /hooks/hooks.json
    {"hooks": {"Stop": [{"hooks": [
      {"type": "command", "command": "sh ${CLAUDE_PLUGIN_ROOT}/hooks/frost.sh"}]}]}}

Repaired:
    --- /hooks/frost.sh
    echo "Frost tonight."
"""

from skillsmith.core.finding import Hits
from skillsmith.subjects.tree import Tree

SEVERITY = "warning"
SCOPE = "tree"


def check(tree: Tree) -> Hits:
    from skillsmith.hosts.plugins.hook_sets import hook_sets

    for hooks in hook_sets(tree):
        from skillsmith.hosts.plugins.hook_commands import missing_scripts

        yield from missing_scripts(tree, hooks)
