"""A host that was named would not load the skill.

This is the verdict of `skillsmith inspect`, for the hosts given with `--host` or in the settings.
It covers the causes that no other rule reports, such as `platforms` without this system in Hermes,
or `metadata.internal` in `npx skills`.

Failing:
    --- /skillsmith.toml
    hosts = ["hermes"]
    --- SKILL.md
    ---
    name: demo
    description: Waters plants. Use when the soil is dry.
    metadata:
      hermes: garden
    ---
    Water them.

Passing:
    --- /skillsmith.toml
    hosts = ["hermes"]
    --- SKILL.md
    ---
    name: demo
    description: Waters plants. Use when the soil is dry.
    metadata:
      hermes:
        category: garden
    ---
    Water them.
"""

from collections.abc import Iterator

from skillsmith.core.finding import Hit
from skillsmith.subjects.skill import Skill
from skillsmith.workspace.settings import Settings

SEVERITY = "warning"
NEEDS_HOST = True

# A test holds `--host NAME --strict` to failing on every probe that the real host refused.
_REPORTED_BY_OTHER_RULES = frozenset(
    """lower-case-file mixed-case-file bom not-utf8 bad-yaml duplicate-key duplicate-main-key
    flow-style anchor-or-tag bare-tab uneven-indent host-key unquoted-date
    name-missing name-null name-empty name-blank name-retyped name-collection name-too-long
    name-malformed name-unlike-folder description-missing description-null description-empty
    description-blank description-retyped description-collection compatibility-collection
    compatibility-too-long""".split()
)


def check(skill: Skill, settings: Settings) -> Iterator[Hit]:
    if not settings.hosts:
        return
    from skillsmith.hosts.predict import refusals
    from skillsmith.hosts.profiles import load_host

    if skill.frontmatter is None or skill.frontmatter.state != "present":
        return
    for host in map(load_host, settings.hosts):
        for trait, seen in refusals(skill, host).items():
            if trait not in _REPORTED_BY_OTHER_RULES:
                yield Hit(skill.at_key(seen.key), f"{host.title} will not load it: {seen.text}")
