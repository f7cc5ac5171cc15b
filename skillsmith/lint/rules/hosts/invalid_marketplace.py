"""Claude Code refuses .claude-plugin/marketplace.json.

It needs a `name`, an `owner` object and `plugins`. Each plugin needs a name of its own and a
`source`. Local paths start with `./`; `npx skills` passes over the others too.

Failing:
    --- /.claude-plugin/marketplace.json
    {"name": "garden", "owner": {"name": "gardeners"},
     "plugins": [{"name": "water", "source": "skills/demo"}]}

Passing:
    --- /.claude-plugin/marketplace.json
    {"name": "garden", "owner": {"name": "gardeners"},
     "plugins": [{"name": "water", "source": "./skills/demo"}]}
"""

from itertools import islice

from skillsmith.core.finding import Hits
from skillsmith.subjects.repository import Repository

SEVERITY = "error"
SCOPE = "repository"

_MOST = 200


def check(repository: Repository) -> Hits:
    for folder in repository.marketplaces:
        from skillsmith.hosts.marketplace import schema_faults

        yield from islice(schema_faults(folder), _MOST)
