"""The flags that argparse's usage line shows without brackets."""

import re
from dataclasses import replace

from skillsmith.interfaces.help_text.screens import Screen
from skillsmith.interfaces.model import Option


def with_required(screen: Screen, options: list[Option]) -> list[Option]:
    """A usage line that the author wrote may show only one way to call it, and marks nothing."""
    usage = " ".join(screen.usage)
    shown = set(re.findall(r"(?<![\w-])--?\w[\w-]*", usage))
    bare = _outside_brackets(usage).split()
    is_generated = all(shown.intersection(option.names) for option in options)
    if not is_generated or len(screen.forms) > 1 or "|" in bare:
        return options
    # Some parsers take a required value from a variable instead, and say so.
    supplied = {entry.place for entry in screen.entries if "env var" in entry.text}
    return [
        replace(one, required=True)
        if set(bare).intersection(one.names) and not (one.exits or one.place in supplied)
        else one
        for one in options
    ]


def _outside_brackets(usage: str) -> str:
    """Parentheses hold flags of which any one will do."""
    kept, depth = [], 0
    for part in re.split(r"([\[\]()])", usage):
        if part in ("[", "("):
            depth += 1
        elif part in ("]", ")"):
            depth -= 1
        elif depth == 0:
            kept.append(part)
    return " ".join(kept)
