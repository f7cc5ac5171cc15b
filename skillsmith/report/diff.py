"""Repairs as a unified diff."""

import difflib
import re

from skillsmith.core.location import display_path
from skillsmith.core.printable import printable
from skillsmith.lint.fixes import Repair


def render_diff(repair: Repair, *, exact: bool) -> str:
    """With `exact`, a BOM and CRLF stay as they are, so that `git apply` takes the patch."""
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
    pieces = re.split("(\ufeff|\r\n)", "".join(rows)) if exact else ["".join(rows)]
    return "".join(piece if number % 2 else printable(piece) for number, piece in enumerate(pieces))
