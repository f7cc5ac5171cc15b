"""A Mermaid sample starts with a word that is nearly a kind of diagram.

Mermaid shows an error in place of the diagram. The rest of the sample is not checked.

Failing:
    --- SKILL.md
    ```mermaid
    sequencediagram
      A->>B: Hello
    ```

Passing:
    --- SKILL.md
    ```mermaid
    sequenceDiagram
      A->>B: Hello
    ```
"""

from skillsmith.core.finding import Hits
from skillsmith.drift.samples import sample_hits
from skillsmith.structure.samples.mermaid import diagram_flaw
from skillsmith.subjects.folder import Folder

SEVERITY = "warning"
SCOPE = "documents"


def check(folder: Folder) -> Hits:
    return sample_hits(folder, ("mermaid",), lambda text, _: [diagram_flaw(text)])
