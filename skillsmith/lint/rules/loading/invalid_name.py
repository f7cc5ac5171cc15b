"""The name is not lower-case letters and digits with single hyphens between them.

The reference validator refuses it, and the installer renames the folder. A name in another script
passes the validator, but `npx skills add` drops those letters from the folder's name. Capitals
that the skills beside it have too are a house style, and only advice. So is any name of a project's
own skill for Claude Code, if it is its folder's.

Failing:
    --- /skills/Say_Hello/SKILL.md
    Say hello.

Passing:
    --- /skills/say-hello/SKILL.md
    Say hello.
"""

import re
from collections.abc import Collection

from skillsmith.core.finding import Hit, Hits, Severity
from skillsmith.subjects.skill import Skill
from skillsmith.workspace.files import nfc

SEVERITY = "error"


def check(skill: Skill) -> Hits:
    name = nfc(skill.written_name)
    if not name or re.fullmatch(r"[a-z0-9]+(?:-[a-z0-9]+)*", name):
        return
    cleaned = re.sub(r"[\W_]+", "-", name.lower()).strip("-")
    if cleaned == name:
        found = f"the name {name[:80]} is not ASCII, so installers mangle its folder"
        yield Hit(skill.at_key("name"), f"{found}; use a-z and 0-9", "warning")
    else:
        allowed = "lower-case letters, digits and single hyphens"
        message = f"the name '{name[:80]}' may have only {allowed}"
        message += f"; write {cleaned[:80]}" if cleaned else ""
        # In a plugin, `group:name` is a namespace that its author chose.
        lower: Severity = "info" if name.endswith(f":{skill.folder_name}") else "warning"
        # The outer skill sends the agent to a nested one by its path, not by its name.
        is_page = skill.top != skill.root and not skill.standard
        is_strict = skill.standard or "skills-ref" in skill.settings.hosts
        is_style = not is_strict and _is_house_style(name, skill.names_beside().values())
        # Claude Code goes by the folder, and a project's own skill is not installed anywhere.
        is_local = skill.shipping.kind == "project" and skill.is_shipped_only_to("claude")
        is_local = is_local and name == skill.folder_name and not is_strict
        severity = (
            "info" if is_page or is_style or is_local else skill.severity_for("skills-ref", lower)
        )
        yield Hit(skill.at_key("name"), message, severity)


def _is_house_style(name: str, beside: Collection[str]) -> bool:
    shares_capitals = name != name.lower() and sum(one != one.lower() for one in beside) >= 2
    return shares_capitals or (":" in name and any(":" in one for one in beside))
