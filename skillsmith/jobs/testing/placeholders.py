"""Fills in the names by which an example's commands refer to the skill's own folder."""

import re
from collections.abc import Sequence

from skillsmith.structure.paths import split_prefix
from skillsmith.subjects.skill import Skill

_PLACEHOLDER = re.compile(
    # Hosts replace these in the text, so they work in single quotes and without a slash too.
    r"\$\{(?:CLAUDE|HERMES)_SKILL_DIR\}|(?<![${])\{baseDir\}"
    r"|(?<![\w${/])(?:\{\{[\w -]+\}\}|\{[\w-]+\}|<[\w /-]+>|\[[\w -]+\]|%\w+%|[A-Z]+_[A-Z_]+)(?=/)"
)
_VARIABLE = re.compile(r'\$\{?([A-Za-z_]\w*)\}?"?/', re.A)


def with_skill_folder(
    commands: Sequence[str], skill: Skill, folder: str
) -> tuple[list[str], dict[str, str]]:
    """The commands, and the shell variables to set. The names are those that lint accepts."""
    block = "\n".join(commands)

    def means_folder(written: str) -> bool:
        return split_prefix(skill, f"{written}/x") == ("x", True)

    def filled(found: re.Match[str]) -> str:
        # A program in the example may have a variable of that name, as in f"{base_dir}/x".
        name = found[0].strip("${}<>[]% ")
        is_own = re.search(rf"\b{re.escape(name)}(?: *=| in\b)", block)
        return folder if means_folder(found[0]) and not is_own else found[0]

    variables = {name: folder for name in _VARIABLE.findall(block) if means_folder(f"${name}")}
    return [_PLACEHOLDER.sub(filled, command) for command in commands], variables
