"""A command in a shell sample is cut off from its next line.

The backslash is missing, or a space or a comment follows it. The shell then runs the command
without its last options, and the next line as a command of its own. A synopsis or a list of options
is not reported.

Failing:
    --- SKILL.md (escapes)
    ```sh
    git log \\\\\\x20
      --oneline
    ```

Passing:
    --- SKILL.md
    ```sh
    git log \\
      --oneline
    ```
"""

from skillsmith.core.finding import Hits
from skillsmith.drift.samples import sample_hits
from skillsmith.structure.samples.shell_syntax import POSIX, POWERSHELL, lost_continuations
from skillsmith.subjects.folder import Folder

SEVERITY = "warning"
SCOPE = "documents"
FIXABLE = True


def check(folder: Folder) -> Hits:
    return sample_hits(folder, (*POSIX, *POWERSHELL), lost_continuations)
