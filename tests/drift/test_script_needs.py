"""Environment variables, imports and install prefixes, each beside a twin that stays quiet."""

import pytest
from drift_skill import sh, twins
from harness import rules, skill_md, skillsmith, write

from skillsmith.api import lint

RUN = "python scripts/go.py"
GETENV = 'import os\nos.getenv("%s")\n'
WORDS = {"scripts/words.py": "HELLO = 1\n"}
# The document, the script scripts/go.py, and further files.
CASES = {
    "unknown-variable": [
        ("Set `FERRY_API_⟦TOKEN¦KEY⟧`.", GETENV % "FERRY_API_TOKEN", {}),
        ("Set `FERRY_⟦PORT¦TIMEOUT⟧`.", GETENV % "FERRY_TIMEOUT_MS", {}),
        ("Set `FERRY_KEY`⟦ or `FERRY_TOKEN`¦⟧.", GETENV % "FERRY_TOKEN", {}),
        ("⟦Formerly¦Set⟧ `FERRY_KEY`.", GETENV % "FERRY_TOKEN", {}),
        ("Set `FERRY_KEY`.", "⟦import ferry\n¦⟧" + GETENV % "FERRY_TOKEN", {}),
        ("Set `FERRY_KEY`.", GETENV % "FERRY_TOKEN" + '⟦os.getenv("FERRY_" + kind)¦⟧', {}),
        ("Set `FERRY_KEY`.", GETENV % "FERRY_TOKEN", {"compose.yaml": "⟦FERRY_KEY¦X⟧: 1"}),
        ("Set `FERRY_KEY`.", '⟦"FERRY_TOKEN"¦os.environ["FERRY_TOKEN"]⟧  # environ', {}),
        (sh(f"OUT_DIR=out⟦\n¦ ⟧{RUN}"), GETENV % "REPORT_DIR", {}),
        (sh(f"export SEA_KEY=1\n{RUN}⟦\ncurl -u $SEA_KEY¦⟧"), GETENV % "FERRY_TOKEN", {}),
        ("Set `FERRY_⟦URL¦HOST⟧`.", "", {"scripts/a.js": "fetch(process.env.FERRY_URL)"}),
        ("Set `FERRY_⟦URL¦HOST⟧`.", "", {"scripts/a.sh": 'curl "${FERRY_URL:?}"'}),
    ],
    "failing-import": [
        (sh(f"⟦python -m scripts.go¦{RUN}⟧"), "from scripts.words import HELLO", WORDS),
        (sh(f"⟦python -m scripts.go¦{RUN}⟧"), "from .words import HELLO", WORDS),
        (sh(f"⟦{RUN}¦python -m scripts.go⟧"), "import words", WORDS),
        (sh(f"⟦PYTHONPATH=. ¦⟧{RUN}"), "import scripts.words", WORDS),
        (sh(RUN), "⟦import sys; sys.path.append('.')\n¦⟧import scripts.words", WORDS),
        (sh(RUN), "import words", {"scripts/words.py": "⟦¦import lib.a⟧", "lib/a.py": ""}),
        (sh(RUN), "import lib.a", {"lib/a.py": "", "⟦pyproject.toml¦notes.txt⟧": ""}),
        (
            sh("node scripts/a.mjs"),
            "",
            {"scripts/a.mjs": 'import "./b⟦.js¦⟧";', "scripts/b.js": ""},
        ),
    ],
    "wrong-script-path": [
        (sh("python ~/.claude/skills/⟦demo¦old⟧/scripts/go.py"), "", {}),
        (sh("python $HOME/.claude/⟦skills/demo/¦⟧scripts/go.py"), "", {}),
        (sh("python ~/.claude/skills/⟦<name>¦name-2⟧/scripts/go.py"), "", {}),
        (sh("⟦cp -r scripts ~/.tool\n¦⟧python ~/.tool/scripts/go.py"), "", {}),
        (
            sh("python ~/.claude/skills/⟦other¦gone⟧/scripts/go.py"),
            "",
            {"../other/SKILL.md": skill_md("other"), "../other/scripts/go.py": ""},
        ),
    ],
}


@pytest.mark.parametrize(("rule", "case"), [(r, case) for r in CASES for case in CASES[r]])
def test_twins(tmp_path, rule, case):
    body, script, others = case
    files = {"SKILL.md": skill_md("demo", body + "\n"), "scripts/go.py": script, **others}
    for side, expected in enumerate(([], [rule])):
        root = tmp_path / str(side) / "demo"
        root.mkdir(parents=True)
        write(root, {twins(name)[side]: twins(text)[side] for name, text in files.items()})
        report = lint([root], select=[rule, "engine"], cache=False)
        assert [one.rule for one in report.findings if one.severity != "info"] == expected


@pytest.mark.parametrize("prefix", [".codex", "./.claude/skills/demo", ".codex/skills/old"])
def test_the_path_of_a_projects_own_skill_is_mended(tmp_path, prefix):
    body = sh(f'python "{prefix}/scripts/go.py" today')
    skill = tmp_path / ".codex/skills/demo"
    write(skill, {"SKILL.md": skill_md("demo", body), "scripts/go.py": ""})
    assert rules(tmp_path, "--select", "wrong-script-path") == ["wrong-script-path"]
    skillsmith("lint", "--fix", cwd=tmp_path)
    assert '.codex/skills/demo/scripts/go.py" today' in (skill / "SKILL.md").read_text("utf-8")
    assert rules(tmp_path) == []
