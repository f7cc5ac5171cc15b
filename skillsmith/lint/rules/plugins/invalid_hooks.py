"""Hooks have a shape or an event that the host does not know, so they never run.

This covers a plugin's hooks, a project's, and `hooks:` in the frontmatter of a skill or an agent.
Events stand under a `hooks` key. Each holds a list of groups, and each group a `hooks` list.

Failing:
    --- /.claude-plugin/plugin.json
    {"name": "garden"}
    --- /hooks/hooks.json
    {"hooks": {"OnStop": [{"hooks": [
      {"type": "command", "command": "date"}]}]}}

Repaired:
    --- /hooks/hooks.json
    {"hooks": {"Stop": [{"hooks": [
      {"type": "command", "command": "date"}]}]}}
"""

from skillsmith.core.finding import Hits
from skillsmith.subjects.tree import Tree

SEVERITY = "error"
SCOPE = "tree"


def check(tree: Tree) -> Hits:
    from skillsmith.hosts.plugins.hook_sets import hook_sets

    for hooks in hook_sets(tree):
        from skillsmith.hosts.plugins.hook_shapes import shape_faults

        yield from shape_faults(hooks)
