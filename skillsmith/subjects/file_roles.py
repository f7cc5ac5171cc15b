"""What a file of a skill is for, as far as its name shows."""

import re

from skillsmith.core.patterns import pattern

_SAMPLE = pattern(
    r"(?:^|/)(?:assets|templates?|examples?|samples?|fixtures?|evals?|tests?|scaffold|starter)/"
    r"|template|example|sample|skeleton|boilerplate|changelog",
    re.I,
)


def is_sample(name: str) -> bool:
    """Whether a file is there to be copied elsewhere or looked at, not to be followed."""
    return name != "SKILL.md" and _SAMPLE.search(name) is not None
