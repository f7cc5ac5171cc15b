"""The frontmatter is valid YAML, but the reference validator's parser refuses it.

`agentskills validate` takes no `[a, b]` or `{}`, no anchors or tags and no tabs outside quotes, and
wants mappings side by side to be indented alike. The hosts accept all of these.

Failing:
    --- SKILL.md (frontmatter)
    allowed-tools: [Read, Grep]

Passing:
    --- SKILL.md (frontmatter)
    allowed-tools: Read Grep
"""

from skillsmith.core.finding import Hit, Hits
from skillsmith.hosts.strict_yaml import bare_tabs, flow_collections, uneven_mappings
from skillsmith.subjects.skill import Skill

SEVERITY = "info"
HOSTS = ("skills-ref",)

_MOST = 20


def check(skill: Skill) -> Hits:
    head, text = skill.frontmatter, skill.text(skill.entry) or ""
    if head is None or head.root is None or head.faults:
        return
    flow = [node.start for node in flow_collections(head.root)]
    uneven = [node.start for node in uneven_mappings(text, head.root)]
    places = {
        "flow style; write one item a line, or quote the text": flow,
        "anchors, aliases and tags; write the value out": list(head.decorated),
        "a tab outside quotes; use a space": list(bare_tabs(text, head.root, head.start, head.end)),
        "uneven indentation; indent this like the mapping before it": uneven,
    }
    for what, offsets in places.items():
        for offset in offsets[:_MOST]:
            yield Hit(skill.at(skill.entry, offset, 1), f"the reference validator refuses {what}")
