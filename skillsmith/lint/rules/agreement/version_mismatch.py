"""One plugin or skill has different versions in different files.

It compares a plugin's manifests, its marketplace entry, its package file, its README's badge and
its changelog, and the copies of a skill. The lower version is reported. That is a warning, and an
error among files that `[[version-groups]]` in the settings names.

Failing:
    --- /.claude-plugin/plugin.json
    {"name": "garden", "version": "1.5.0"}
    --- /.codex-plugin/plugin.json
    {"name": "garden", "version": "1.2.0"}

Repaired:
    --- /.codex-plugin/plugin.json
    {"name": "garden", "version": "1.5.0"}
"""

from skillsmith.core.finding import Hits
from skillsmith.drift.agreement.groups import declared_groups
from skillsmith.structure.copies import copy_groups
from skillsmith.subjects.manifests import plugin_files
from skillsmith.subjects.tree import Tree

SEVERITY = "error"
SCOPE = "tree"


def check(tree: Tree) -> Hits:
    declared: set[str] = set()
    if declared_groups(tree):
        from skillsmith.drift.agreement.declared import version_faults, version_groups

        yield from version_faults(tree)
        declared = {tree.path(one.file) for group, _ in version_groups(tree) for one in group}
    if plugin_files(tree) or copy_groups(tree) or tree.named("CHANGELOG.md"):
        from skillsmith.drift.agreement.versions import mismatches

        yield from (hit for hit in mismatches(tree) if hit.location.path not in declared)
