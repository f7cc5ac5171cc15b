"""A code block ends too early, or never.

A block cannot hold another with a fence of the same length: the inner one ends it, and from there
on code and prose change places. An open block with nothing but code after it is info. `--fix`
lengthens the fences of a Markdown sample whose end is clear.

Failing:
    --- SKILL.md
    ```markdown
    Start it:

    ```sh
    make serve
    ```
    ```

Passing:
    --- SKILL.md
    ````markdown
    Start it:

    ```sh
    make serve
    ```
    ````
"""

from skillsmith.core.finding import Hits
from skillsmith.drift.samples import flaw_hits
from skillsmith.structure.samples.fences import fence_flaws
from skillsmith.subjects.folder import Folder

SEVERITY = "warning"
SCOPE = "documents"
FIXABLE = True


def check(folder: Folder) -> Hits:
    return flaw_hits(folder, fence_flaws)
