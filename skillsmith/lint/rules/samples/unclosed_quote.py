"""A quote in a shell or PowerShell sample is never closed.

The shell waits for more input, or refuses the command. Comments, here-documents, output after a
prompt and apostrophes in words are not reported.

Failing:
    --- SKILL.md
    ```sh
    git commit -m "Add the notes
    ```

Passing:
    --- SKILL.md
    ```sh
    git commit -m "Add the notes"  # don't push yet
    ```
"""

from skillsmith.core.finding import Hits
from skillsmith.drift.samples import sample_hits
from skillsmith.structure.samples.shell_syntax import POSIX, POWERSHELL, open_quote
from skillsmith.subjects.folder import Folder

SEVERITY = "warning"
SCOPE = "documents"


def check(folder: Folder) -> Hits:
    return sample_hits(folder, (*POSIX, *POWERSHELL), lambda *sample: [open_quote(*sample)])
