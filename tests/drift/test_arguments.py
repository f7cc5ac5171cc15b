"""The number of positional arguments, and the types of values."""

import pytest
from drift_skill import FILES, drift, sh, twins
from harness import write

SCRIPTS = {
    "pair.py": """\
        import sys
        def main():
            args = sys.argv[1:]
            if len(args) != 2:
                sys.exit("Usage: pair.py FROM TO")
        if __name__ == "__main__":
            main()
        """,
    "lister.py": """\
        import sys
        if "--list" in sys.argv:
            sys.exit(0)
        if len(sys.argv) < 3:
            sys.exit("Usage: lister.py FROM TO")
        """,
    "pair.sh": 'set -e\nif [ "$#" -lt 2 ]; then\n  echo "usage" >&2\n  exit 1\nfi\n',
    "exact.sh": "[[ $# -eq 1 ]] || { echo usage; exit 1; }\n",
    "demand.sh": 'FROM="${1:?from}"\nTO="${2:?to}"\n',
    "asks.sh": "if [ $# -lt 2 ]; then\n  read -r TO\nfi\n",
    "pair.js": """\
        const args = process.argv.slice(2);
        if (args.length < 2) { console.error("usage"); process.exit(1); }
        """,
    "copy.js": """\
        const { program } = require("commander");
        program.argument("<from>").argument("<to>").parse();
        """,
    "greedy.py": """\
        import argparse
        parser = argparse.ArgumentParser()
        parser.add_argument("path")
        parser.add_argument("--tags", nargs="+")
        parser.parse_args()
        """,
}
TOOL = "python scripts/tool.py"
CASES = {
    "missing-argument": [
        sh(f"{TOOL} stats ⟦a.csv ¦⟧--format json"),
        sh(f"{TOOL} stats ⟦... ¦⟧--format json"),
        sh(f"{TOOL} stats ⟦--help¦--wait 1⟧"),
        sh(f"⟦ls | xargs ¦⟧{TOOL} stats --wait 1"),
        f"```⟦yaml¦sh⟧\nentry: {TOOL} stats --wait 1\n```",
        sh("python scripts/pair.py ⟦*.txt¦a.txt⟧"),
        sh("python scripts/pair.py ⟦<files>¦<file>⟧"),
        sh("python scripts/⟦lister.py --list¦pair.py list⟧"),
        sh("sh scripts/pair.sh a⟦ b¦⟧"),
        sh("sh scripts/demand.sh a⟦ b¦⟧"),
        sh("sh scripts/⟦asks¦pair⟧.sh a"),
        sh("node scripts/pair.js a⟦ b¦⟧"),
        sh("node scripts/copy.js a⟦ b¦⟧"),
        sh("python scripts/greedy.py ⟦a.txt --tags x y¦--tags x y a.txt⟧"),
    ],
    "extra-argument": [
        f"Run `{TOOL} stats a.csv⟦¦ b.csv⟧`.",
        sh(f"{TOOL} stats a.csv ⟦$MORE¦<more>⟧"),
        sh(f"{TOOL} stats a.csv ⟦[filters]¦output⟧"),
        sh(f"{TOOL} stats ⟦[input file]¦input file⟧"),
        "See `scripts/greedy.py a ⟦wrap()¦wrap⟧`.",
        sh("python scripts/pair.py a b⟦¦ c⟧"),
        sh("bash scripts/exact.sh a⟦¦ b⟧"),
    ],
    "invalid-value": [
        *(
            sh(f"{TOOL} stats a.csv --max-rows ⟦{quiet}¦{wrong}⟧")
            for quiet, wrong in [("5", "0.5"), ("N", "10k"), ("rows", "ten"), ("1-5", "all")]
        ),
        f"Run `{TOOL} stats --wait=⟦<seconds>¦30s⟧`.",
    ],
}


@pytest.mark.parametrize(("rule", "case"), [(r, case) for r in CASES for case in CASES[r]])
def test_fires_only_where_the_script_refuses(tmp_path, rule, case):
    write(tmp_path, FILES | {f"tidy/scripts/{name}": text for name, text in SCRIPTS.items()})
    quiet, firing = twins(case)
    assert drift(tmp_path, quiet) == []
    assert [found for found, _ in drift(tmp_path, firing)] == [rule]
