"""A complete JSON sample does not parse.

An agent copies it as it stands. A sketch is not reported: a sample with a comment, a placeholder or
an ellipsis, a fragment, or several values in a row. Nor is a sample that is marked as wrong.

Failing:
    --- SKILL.md
    ```json
    {
      "day": 20
      "night": 16
    }
    ```

Passing:
    --- SKILL.md
    ```json
    {"day": <degrees>, "rooms": [...]}
    ```
"""

from skillsmith.core.finding import Hits
from skillsmith.drift.samples import sample_hits
from skillsmith.structure.samples.json_syntax import json_flaw
from skillsmith.subjects.folder import Folder

SEVERITY = "warning"
SCOPE = "documents"
FIXABLE = True


def check(folder: Folder) -> Hits:
    return sample_hits(folder, ("json",), lambda text, _: [json_flaw(text)])
