"""A hook's command uses a variable that the host does not set for hooks.

`CLAUDE_SKILL_DIR` is filled in only in a skill's text. `CLAUDE_PLUGIN_ROOT` is the plugin's root,
or the skill's folder outside a plugin, and a project's hooks do not get it. The tool's name and
input arrive as JSON on standard input.

Failing:
    --- SKILL.md (frontmatter)
    hooks:
      Stop:
        - hooks:
            - type: command
              command: cat "${CLAUDE_SKILL_DIR}/SKILL.md"

Passing:
    --- SKILL.md (frontmatter)
    hooks:
      Stop:
        - hooks:
            - type: command
              command: cat "${CLAUDE_PLUGIN_ROOT}/SKILL.md"
"""

from skillsmith.core.finding import Hits
from skillsmith.subjects.tree import Tree

SEVERITY = "warning"
SCOPE = "tree"


def check(tree: Tree) -> Hits:
    from skillsmith.hosts.plugins.hook_sets import hook_sets

    for hooks in hook_sets(tree):
        from skillsmith.hosts.plugins.hook_commands import unset_variables

        yield from unset_variables(hooks)
