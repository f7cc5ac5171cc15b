"""Runs beside skills-ref. Prints the folders that `agentskills validate` accepts."""

import json
import sys
from pathlib import Path

from click.testing import CliRunner
from skills_ref.cli import main

if __name__ == "__main__":
    folders = sorted(Path(sys.argv[1]).iterdir())
    results = {f.name: CliRunner().invoke(main, ["validate", str(f)]) for f in folders}
    print(json.dumps([name for name, result in results.items() if result.exit_code == 0]))
