"""marketplace.json lists a plugin or a skill that is not there.

`claude plugin validate` lets this pass, so it shows only when somebody installs the plugin.

Failing:
    --- /.claude-plugin/marketplace.json
    {"name": "garden", "owner": {"name": "gardeners"},
     "plugins": [{"name": "water", "source": "./", "skills": ["./skills/dem"]}]}

Passing:
    --- /.claude-plugin/marketplace.json
    {"name": "garden", "owner": {"name": "gardeners"},
     "plugins": [{"name": "water", "source": "./", "skills": ["./skills/demo"]}]}
"""

from itertools import islice

from skillsmith.core.finding import Hits
from skillsmith.subjects.repository import Repository

SEVERITY = "warning"
SCOPE = "repository"

_MOST = 200


def check(repository: Repository) -> Hits:
    for folder in repository.marketplaces:
        from skillsmith.hosts.marketplace import missing_paths

        yield from islice(missing_paths(folder), _MOST)
