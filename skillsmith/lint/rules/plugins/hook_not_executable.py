"""A hook runs a script directly, but the script has no exec bit.

The hook then fails with "permission denied" each time its event comes.

Failing:
    --- /.claude-plugin/plugin.json
    {"name": "garden"}
    --- /hooks/hooks.json
    {"hooks": {"Stop": [{"hooks": [
      {"type": "command", "command": "${CLAUDE_PLUGIN_ROOT}/hooks/frost.sh"}]}]}}
    --- /hooks/frost.sh
    #!/bin/sh

Repaired:
    --- /hooks/frost.sh (executable)
    #!/bin/sh
"""

from skillsmith.core.finding import Fix, Hits
from skillsmith.subjects.tree import Tree

SEVERITY = "warning"
SCOPE = "tree"
FIXABLE = True


def check(tree: Tree) -> Hits:
    from skillsmith.hosts.plugins.hook_sets import hook_sets

    for hooks in hook_sets(tree):
        from skillsmith.hosts.plugins.hook_commands import direct_scripts

        for command, script in direct_scripts(tree, hooks):
            found = f"the hook runs {script} directly, but it is not executable"
            bit = tree.workspace.exec_bit(tree.path(script))
            if bit == "unset":
                fix = Fix("make-executable", tree.at(script))
                yield command.hit(f"{found}; give it the exec bit with chmod +x", fix=fix)
            elif bit == "unset in git":
                yield command.hit(f"{found} in git; run git update-index --chmod=+x on it")
