"""Repairs as a unified diff."""

import difflib
import re

from skillsmith.lint.fixes import Repair
from skillsmith.location import display_path


def render_diff(repair: Repair) -> str:
    path = display_path(repair.path)
    rows = [f"diff --git a/{path} b/{path}\n"]
    if repair.mode_after != repair.mode_before:
        rows += ["old mode 100644\n", "new mode 100755\n"]
    old, new = (
        re.findall(r"[^\n]*\n|[^\n]+", d.decode(errors="replace"))
        for d in (repair.before, repair.after)
    )
    for row in difflib.unified_diff(old, new, f"a/{path}", f"b/{path}"):
        rows.append(row if row.endswith("\n") else f"{row}\n\\ No newline at end of file\n")
    return "".join(rows)
