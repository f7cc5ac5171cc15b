"""Neither the user nor the agent can start the skill.

`user-invocable: false` hides it from the user, and `disable-model-invocation: true` from the agent.
It is info if another skill or an agent reads it as a file, or if many of the repository's skills do
the same.

Failing:
    --- SKILL.md (frontmatter)
    user-invocable: false
    disable-model-invocation: true

Passing:
    --- SKILL.md (frontmatter)
    user-invocable: false
"""

from skillsmith.core.finding import Hit, Hits
from skillsmith.drift.user_only import is_user_only
from skillsmith.hosts.keys import USER_ONLY
from skillsmith.structure.catalog import catalog
from skillsmith.subjects.skill import Skill

SEVERITY = "warning"

_KEYS = ("\nuser-invocable: false", f"\n{USER_ONLY}: true")
_FEWEST_OTHERS = 3


def check(skill: Skill) -> Hits:
    head = skill.frontmatter
    if not (head and is_user_only(head) and head.text("user-invocable").lower() == "false"):
        return
    paths = {one.name: one.path for one in catalog(skill).members if one.name != skill.folder_name}
    others = list(map(skill.workspace.text, paths.values()))
    is_a_scheme = sum(all(key in text for key in _KEYS) for text in others) >= _FEWEST_OTHERS
    is_read = is_a_scheme or any(f"{skill.folder_name}/SKILL.md" in text for text in others)
    found = f"with user-invocable: false and {USER_ONLY}: true, nobody can start this skill"
    level = "info" if is_read else skill.severity_for("claude")
    yield Hit(skill.at_key(USER_ONLY), f"{found}; remove one of the two keys", level)
