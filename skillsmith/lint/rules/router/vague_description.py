"""The description may not say when to use the skill.

An agent sees nothing else when it chooses. A second sentence or clause counts in any language, so
this is only a hint.

Failing:
    --- SKILL.md (frontmatter)
    description: A greeting helper.

Passing:
    --- SKILL.md (frontmatter)
    description: Greets people. Use when somebody arrives.
"""

import re

from skillsmith.core.finding import Hit, Hits
from skillsmith.core.patterns import pattern
from skillsmith.core.tokens import estimate
from skillsmith.subjects.skill import Skill

SEVERITY = "info"

_WHEN = pattern(
    r"\b(?:when|whenever|if|before|after|during|use (?:for|this|to)"
    r"|trigger\w*|wenn|bei|sobald|quand|lorsqu\w*"
    r"|cuando|quando|когда)\b|时|時|当|用于|适用|とき|場合|際|때|경우|وقتی|عند",
    re.I,
)
_SECOND_SENTENCE = pattern(r"[.!?;:—] \S|[。！？；：].")
_ENGLISH = pattern(r"\b(?:the|and|for|with|of|to)\b")
_FEWEST_TOKENS = 10


def check(skill: Skill) -> Hits:
    text, head = skill.description, skill.frontmatter
    if not text or _WHEN.search(text) or _SECOND_SENTENCE.search(text):
        return
    if head and (head.get("when_to_use") or head.get("disable-model-invocation")):
        return
    if (text.isascii() and _ENGLISH.search(text)) or estimate(text) < _FEWEST_TOKENS:
        found = "the description may not say when to use the skill"
        yield Hit(skill.at_key("description"), f"{found}; add the occasions, in a user's words")
