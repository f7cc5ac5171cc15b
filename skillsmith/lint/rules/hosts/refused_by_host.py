"""A host that was named would not load the skill.

This is the verdict of `skillsmith inspect`, for the hosts given with `--host` or in the settings.
It covers the causes that no other rule reports, such as `platforms` without this system in Hermes,
or `metadata.internal` in `npx skills`.

Failing:
    --- /skillsmith.toml
    hosts = ["hermes"]
    --- SKILL.md (frontmatter)
    metadata:
      hermes: garden

Repaired:
    --- SKILL.md (frontmatter)
    metadata:
      hermes:
        category: garden
"""

from skillsmith.core.finding import Hit, Hits
from skillsmith.subjects.skill import Skill

SEVERITY = "warning"
NEEDS_HOST = True

# A test holds `--host NAME --strict` to failing on every probe that the real host refused.
_REPORTED_BY_OTHER_RULES = frozenset(
    """lower-case-file mixed-case-file bom not-utf8 bad-yaml duplicate-key duplicate-main-key
    flow-style anchor-or-tag bare-tab uneven-indent host-key unquoted-date
    name-missing name-null name-empty name-blank name-retyped name-collection name-too-long
    name-malformed name-unlike-folder description-missing description-null description-empty
    description-bare description-blank description-retyped description-collection
    compatibility-collection compatibility-too-long hint-not-text""".split()
)


def check(skill: Skill) -> Hits:
    if not skill.settings.hosts:
        return
    from skillsmith.hosts.predict import refusals
    from skillsmith.hosts.profiles import load_host

    if skill.frontmatter is None or skill.frontmatter.state != "present":
        return
    if "claude" in skill.settings.hosts:  # Its validator refuses these, and it loads them.
        keys = (key for key in ("allowed-tools", "shell") if skill.frontmatter.get(key))
        yield from (Hit(skill.at_key(key), "", "silent") for key in keys)
    for host in map(load_host, skill.settings.hosts):
        for trait, seen in refusals(skill, host).items():
            if trait not in _REPORTED_BY_OTHER_RULES:
                yield Hit(skill.at_key(seen.key), f"{host.title} will not load it: {seen.text}")
