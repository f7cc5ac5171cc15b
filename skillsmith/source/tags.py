"""Language tags as people type them."""

import re

from skillsmith.core.errors import SkillsmithError
from skillsmith.source import keys


def language_tag(written: str) -> str:
    """The tag in its usual spelling. Raises if it is not a valid tag."""
    tag = usual_spelling(written)
    if not re.fullmatch(keys.LANGUAGE, tag):
        raise SkillsmithError(f"'{written}' is no language tag; write one such as de, zh or pt-BR")
    return tag


def usual_spelling(written: str) -> str:
    """Turns `pt_br` into `pt-BR`."""
    language, *subtags = re.split("[-_]", written.strip().lower())
    casing = {2: str.upper, 4: str.title}  # a region, a script
    return "-".join([language, *(casing.get(len(part), str)(part) for part in subtags)])
