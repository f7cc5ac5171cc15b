"""The words that the comparisons depend on, from wording.yaml."""

import re
from functools import cache
from pathlib import Path

from skillsmith.parsing.yaml.nodes import to_data
from skillsmith.parsing.yaml.parse import parse
from skillsmith.workspace import bundled


@cache
def _entries() -> dict[str, list[str]]:
    root = parse(bundled.data_files(str(Path(__file__).parent))["wording"]).root
    return dict(to_data(root)) if root else {}


def any_of(meaning: str) -> str:
    return f"(?:{'|'.join(_entries()[meaning])})"


@cache
def words(meaning: str, form: str = r"(?<![a-z]){}(?![a-z])") -> re.Pattern[str]:
    """A pattern for the words of one meaning, which stand in `form` at `{}`."""
    return re.compile(form.replace("{}", any_of(meaning)), re.I)
