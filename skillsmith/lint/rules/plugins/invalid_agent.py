"""An agent's frontmatter is missing, broken, or has a key that only skills have.

Claude Code chooses an agent by its description, and drops all fields if the YAML does not parse.
It ignores `allowed-tools` in an agent, which then gets every tool.

Failing:
    --- /.claude/agents/weeder.md
    ---
    name: weeder
    description: Finds weeds.
    allowed-tools: Read
    ---

Repaired:
    --- /.claude/agents/weeder.md
    ---
    name: weeder
    description: Finds weeds.
    tools: Read
    ---
"""

from skillsmith.core.finding import Hits
from skillsmith.subjects.manifests import plugin_files
from skillsmith.subjects.tree import Tree

SEVERITY = "warning"
SCOPE = "tree"


def check(tree: Tree) -> Hits:
    if plugin_files(tree) or any(".claude/agents/" in name for name in tree.own):
        from skillsmith.hosts.plugins.agents import agent_faults

        yield from agent_faults(tree)
