"""Codex would drop a value of agents/openai.yaml, or the whole file.

The skill still loads, and Codex says nothing. Broken YAML or one value of the wrong type discards
the file, policy included. An overlong text, a colour that is not `#RRGGBB` and an icon outside
assets/ are dropped one by one.

Failing:
    --- agents/openai.yaml
    policy:
      allow_implicit_invocation: "false"

Passing:
    --- agents/openai.yaml
    policy:
      allow_implicit_invocation: false
"""

from itertools import islice

from skillsmith.core.finding import Hit, Hits
from skillsmith.subjects.skill import Skill

SEVERITY = "warning"

_MOST = 20


def check(skill: Skill) -> Hits:
    if "agents/openai.yaml" not in skill.files:
        return
    from skillsmith.hosts.openai_yaml import PATH, faults

    for offset, message in islice(faults(skill), _MOST):
        yield Hit(skill.at(PATH, offset), message, skill.severity_for("codex"))
