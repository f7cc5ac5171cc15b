"""Claude Code has no room for the skill's description, so the skill will seldom trigger.

With a window of 200,000 tokens, about 1,700 columns of its list are left for the user's skills. It
adds their descriptions in the order of their names, and leaves out each that does not fit. This
counts the skills that are installed together: those of a plugin, of a project or of a collection.
It is silent until `claude` is named as a host.

Failing:
    --- /skillsmith.toml
    hosts = ["claude"]
    --- SKILL.md
    ---
    name: demo
    description: >
    --- SKILL.md (more, x55)
      问候每一位到来的客人并且奉上热茶。
    --- SKILL.md (more)
    ---
    Say hello.

Repaired:
    --- SKILL.md
    Say hello.
"""

from skillsmith.core.finding import Hit, Hits
from skillsmith.subjects.repository import Listing, Repository

SEVERITY = "warning"
SCOPE = "repository"
HOSTS = ("claude",)
NEEDS_HOST = True


def check(repository: Repository) -> Hits:
    groups: dict[str, list[Listing]] = {}
    for skill in (skill for skill in repository.skills if skill.list_line):
        groups.setdefault(skill.installed_with, []).append(skill)
    for group, skills in groups.items():
        from skillsmith.hosts.listing import ListLine, by_name_only
        from skillsmith.hosts.profiles import load_host

        lines = {n: ListLine(*one.list_line) for n, one in enumerate(skills) if one.list_line}
        for number in by_name_only(lines, load_host("claude").room or 0):
            skill = skills[number]
            found = f"Claude Code lists {skill.name} by name only in a window of 200,000 tokens"
            advice = "shorten the descriptions, or have users install fewer skills together"
            yield Hit(skill.description_at, f"{found}; {advice}", cause=f"list of {group}")
