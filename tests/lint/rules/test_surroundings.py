"""What the files around a finding explain is no warning. Each case has a twin that fires."""

import pytest
from drift_skill import twins
from harness import findings, skill_md, write

PLUGIN = {".claude-plugin/plugin.json": '{"name": "pots"}'}
FOR_CODEX = {"../../.codex-plugin/plugin.json": '{"name": "pots"}'}
PARSER = "import argparse\np = argparse.ArgumentParser()\np.add_argument('--all')\np.parse_args()"
ABOUT = "Sends a text message to a phone. Use when the user wants to reach somebody who is away."


@pytest.mark.parametrize(
    ("rule", "files"),
    [
        ("missing-file", {"SKILL.md": '```⟦json¦sh⟧\n"${CLAUDE_PLUGIN_ROOT}/bin/go.sh"\n```'}),
        (
            "missing-file",
            {
                "SKILL.md": "Source `${CLAUDE_PLUGIN_ROOT}/lib/common.sh`.",
                "hooks.md": '```json\n"command": "⟦${CLAUDE_PLUGIN_ROOT}/¦⟧go.sh"\n```',
            },
        ),
        ("missing-file", {"⟦IMPROVEMENTS¦more⟧.md": "Read `references/gone.md`."}),
        ("missing-file", {"⟦.github/¦⟧x.yml": "", "docs/ideas.md": "Read `references/gone.md`."}),
        ("missing-file", {"SKILL.md": "See `${CLAUDE_SKILL_DIR}/scripts/x⟦-lock¦⟧.json`."}),
        ("home-path", {"⟦CREATION-LOG¦more⟧.md": "Run `cat /Users/mirela/a.md`."}),
        ("invalid-name", {"⟦¦../⟧b/SKILL.md": "---\nname: a/b\ndescription: Use it.\n---\nHi."}),
        ("powershell-encoding", {"go.ps1": '"你好"', "more.md": "Use PowerShell⟦ 7¦⟧."}),
        (
            "undeclared-dependency",
            {"SKILL.md": "Run `⟦npx -y bun¦node⟧ go.mjs`.", "go.mjs": 'import a from "pdf-lib"'},
        ),
        ("unreached-file", {"references/⟦INDEX¦x⟧.md": "Bow."}),
        ("powershell-encoding", {"go.ps1": '#!/bin/pwsh\n"你好"', "SKILL.md": "Use ⟦it¦5.1⟧."}),
        ("powershell-encoding", {"go.ps1": '⟦#!/usr/bin/env pwsh\n¦⟧"你好"'}),
        ("home-path", {"SKILL.md": "Run `ssh ⟦core¦root⟧@$NODE ls /home/core/x`."}),
        ("home-path", {"SKILL.md": "On ⟦Vega¦it⟧, go on.", "more.md": "Run `cat /home/vega/x`."}),
        ("missing-file", {"SKILL.md": '- ⟦"Shorten¦Shorten⟧ references/gone.md"'}),
        ("broken-link", {f"{n}/a.md": f"[All](./⟦all¦all{n}⟧.md)" for n in range(5)}),
        (
            "outside-path",
            {
                "SKILL.md": "[b](../../../b/x.md)",
                "../../../b/x.md": "Hi.",
                "../../../b/⟦SKILL¦y⟧.md": "",
            },
        ),
        ("name-mismatch", {"../⟦skill¦other⟧/SKILL.md": skill_md("b"), **FOR_CODEX}),
        (
            "invalid-yaml",
            {"../⟦templates/¦⟧b/SKILL.md": "---\nname: {{name}}\ndescription: A\n---\nHi."},
        ),
        ("missing-field", {"../../⟦examples¦more⟧/b/SKILL.md": "---\nname: b\n---\nHi."}),
        ("unreached-file", {"vitest⟦.config¦⟧.ts": "go()"}),
        ("unreached-file", {"x.md": "Bow.", "../b/SKILL.md": skill_md("b", "Read ../⟦a¦c⟧/x.md")}),
        ("outside-path", {"⟦README¦more⟧.md": "[it](../../../x.md)", "../../../x.md": "Hi."}),
        ("home-path", {"⟦AGENTS¦README⟧.md": "Run `cat /Users/mirela/a.md`."}),
        ("broken-link", {"⟦assets¦parts⟧/b/SKILL.md": skill_md("b", "[x](references/x.md)")}),
        (
            "missing-file",
            {
                "SKILL.md": "Read `references/x.md` of ⟦far¦near⟧.",
                "../../../q/skills/far/references/x.md": "",
            },
        ),
        (
            "missing-file",
            {
                "SKILL.md": "In `tools/⟦far¦near⟧`, read `references/x.md`.",
                "../../tools/far/references/x.md": "",
            },
        ),
        (
            "outside-path",
            {
                "SKILL.md": "[it](../../../x.md)",
                "../../../x.md": "Hi.",
                "../b/SKILL.md": skill_md("b", "[it](../⟦..¦a⟧/SKILL.md)"),
            },
        ),
        ("home-path", {"⟦.github/¦⟧x.yml": "", "docs/x.md": "Run `cat /Users/mirela/a.md`."}),
        ("missing-frontmatter", {"../../⟦.¦my-⟧skills/b/SKILL.md": "Hi."}),
        (
            "missing-module",
            {"SKILL.md": "Run `⟦cp¦node⟧ go.mjs src`.", "go.mjs": 'import "./log.js"'},
        ),
        (
            "undeclared-dependency",
            {"SKILL.md": "Get opensearch⟦-py¦⟧.", "go.py": "import opensearchpy"},
        ),
        (
            "unreached-file",
            {
                "go.py": "",
                "../../.github/workflows/ci.yml": "run: skills/⟦a¦b⟧/go.py",
                "../b/x": "",
            },
        ),
        (
            "missing-file",
            {"SKILL.md": "```sh\ncd ⟦lib¦skills⟧/a\n./scripts/x.sh -v\n```", "../../lib/a/x": ""},
        ),
        (
            "missing-file",
            {
                "SKILL.md": "It is for ⟦far¦us⟧.\n\nRead `references/x.md`.",
                "../far/references/x.md": "",
            },
        ),
        ("missing-field", {"../../⟦docs¦more⟧/b/SKILL.md": "---\nname: b\n---\nHi."}),
        (
            "invalid-name",
            {
                "../b/SKILL.md": skill_md("B"),
                "../c/SKILL.md": skill_md("C"),
                "../d/SKILL.md": skill_md("⟦D¦d⟧"),
            },
        ),
        (
            "similar-description",
            {
                f"../{n}/SKILL.md": f"---\nname: sms-⟦send-¦⟧{n}\ndescription: {ABOUT}\n---\nHi."
                for n in "bc"
            },
        ),
        ("unreached-file", {"references/x.md": "Bow.", "../b/references/x.md": "⟦Bow¦Nod⟧."}),
        (
            "unreached-file",
            {"use.md": "a", "../b/use.md": "b", "../c/use.md": "c", "../c/SKILL.md": "⟦x¦use.md⟧"},
        ),
        ("unreached-file", {"⟦examples¦references⟧/x.md": "Bow."}),
        ("unreached-file", {"references/x⟦-2026-01-05¦⟧.md": "Bow."}),
        ("unreached-file", {"install.sh": "", "⟦README¦CHANGELOG⟧.md": "Hi."}),
        ("missing-file", {"⟦research¦more⟧/x.md": "Read `references/gone.md`."}),
        ("missing-file", {"⟦upstream¦more⟧/x.md": "Read `references/gone.md`."}),
        ("broken-link", {"references/⟦upstream-¦⟧x.md": "[it](gone.md)"}),
        ("broken-link", {"templates/a.md": "[it](../x.md)", "⟦templates¦more⟧/x.md": ""}),
        (
            "missing-file",
            {"SKILL.md": "```sh\n[ -f ⟦go¦x⟧.sh ] && sh ${CLAUDE_SKILL_DIR}/go.sh\n```"},
        ),
        (
            "missing-file",
            {"SKILL.md": "Run `$REPO/skills/a/go.sh`.", "../../../skills/a/⟦go¦x⟧.sh": ""},
        ),
        ("missing-field", {"../../⟦template¦more⟧/SKILL.md": "---\nname: b\n---\nHi."}),
        ("name-mismatch", {"../b⟦_¦.⟧c/SKILL.md": skill_md("b-c"), **FOR_CODEX}),
        (
            "duplicate-name",
            {
                f"../{edition}/{name}/SKILL.md": skill_md(name, edition)
                for edition in ("en", "de")
                for name in ("b", "c", "⟦d¦c⟧")
            },
        ),
        ("hidden-characters", {"SKILL.md": "A `\ufeff` is ⟦a BOM¦nothing⟧."}),
        ("home-path", {"⟦research¦more⟧/x.md": "Run `cat /Users/mirela/a.md`."}),
        ("invalid-name", {"../../.⟦claude¦codex⟧/skills/b_c/SKILL.md": skill_md("b_c")}),
        ("name-mismatch", {"../../.⟦claude¦codex⟧/skills/b/SKILL.md": skill_md("c")}),
        (
            "bang-runs-command",
            {"../../.codex/skills/b/SKILL.md": skill_md("b", "⟦```¦Now:⟧\n!`date`\n")},
        ),
        (
            "misnumbered-step",
            {"SKILL.md": "- Step ⟦3¦x⟧: Rest\n\n## Step 1: A\n## Step 2: B\n## Step 4: C"},
        ),
        (
            "missing-field",
            {
                "../../out/README.md": "# Skills (⟦generated¦shared⟧, do not edit)",
                "../../out/skills/b/SKILL.md": "---\nname: b\n---\nHi.",
            },
        ),
        (
            "unreached-file",
            {"SKILL.md": "Read ⟦b/x¦x⟧.md", "b/SKILL.md": skill_md("b"), "b/x.md": "Bow."},
        ),
        ("broken-link", {"more.md": "<!-- ⟦Generated¦Reviewed⟧; do not edit. -->\n\n[x](x.md)"}),
        ("site-absolute-link", {"more.md": "> See https://a.example/⟦llms¦x⟧.txt\n\n[x](/docs/x)"}),
        ("unreached-file", {"more.md": "---\n⟦generated¦written⟧_at: noon\n---\nBow."}),
        ("missing-field", {"../../⟦upstream¦my⟧-copies/b/SKILL.md": "---\nname: b\n---\nHi."}),
        (
            "missing-field",
            {"../../dist/b/SKILL.md": "---\nname: b\n---\nHi.", "../../src/skills/⟦b¦c⟧/x": ""},
        ),
        ("missing-file", {"SKILL.md": "The `⟦far-away¦a⟧` skill has more: see `references/x.md`."}),
        ("undeclared-dependency", {"go.py": "def ⟦read_pdf¦main⟧():\n  import httpx"}),
        (
            "extra-argument",
            {"SKILL.md": "```\npython go.py now⟦\n  ↓¦⟧\n```", "go.py": PARSER},
        ),
        (
            "unknown-flag",
            {
                "../b/SKILL.md": skill_md(
                    "b",
                    "Run `go.py --all`.\n\n`go.py` takes `--oldest`.",
                    "⟦argument-hint: --oldest\n¦⟧",
                ),
                "../b/go.py": PARSER,
            },
        ),
        (
            "unknown-skill",
            {
                "SKILL.md": "Use the `pots-feed` skill.",
                "../../README.md": "⟦Install¦Try⟧ pots-feed.",
                **{
                    f"../pots-{n}/SKILL.md": skill_md(f"pots-{n}") for n in ("prick", "turn", "wax")
                },
            },
        ),
        (
            "misnumbered-step",
            {"SKILL.md": "## Step 0: A\n## Step ⟦A1¦A⟧: B\n## Step 2: C\n## Step 3: D"},
        ),
        ("lost-continuation", {"SKILL.md": "```sh\ntool --all\n  --scope ⟦| -s) go ;;¦x⟧\n```"}),
        ("invalid-marketplace", {"⟦evals¦more⟧/x/.claude-plugin/marketplace.json": "{}"}),
        (
            "unknown-skill",
            {"SKILL.md": "Run `/pots:readme`.", "../../commands/⟦readme¦x⟧.md": "Hi."},
        ),
        (
            "unknown-skill",
            {"SKILL.md": "Run `/pots:weed`.", "more.md": "⟦Upstream¦Here⟧ it is pots@garden."},
        ),
        (
            "extra-argument",
            {"SKILL.md": "```sh\npython go.py ⟦[scope]¦scope⟧\n```", "go.py": PARSER},
        ),
        ("extra-argument", {"SKILL.md": "```⟦¦sh⟧\npython go.py to check\n```", "go.py": PARSER}),
        ("wrong-case", {"SKILL.md": "Run `python ⟦SCRIPTS¦Scripts⟧/go.py`.", "scripts/go.py": ""}),
        ("broken-link", {"SKILL.md": "Files ⟦created¦needed⟧:\n\n- [x.json](./x.json)"}),
        ("undeclared-dependency", {"⟦code¦scripts⟧/go.py": "import httpx"}),
        ("undeclared-dependency", {"go.py": "import sys\n⟦sys.path.append(x)¦⟧\nimport httpx"}),
        (
            "unreached-file",
            {"SKILL.md": "See ⟦x_ja.md¦it⟧", "x_ja.md": "", "x_en.md": ""},
        ),
        (
            "misnumbered-step",
            {"SKILL.md": "## ⟦0¦1⟧.1 A\n## ⟦0¦1⟧.2 B\n## ⟦0¦1⟧.4 C"},
        ),
        ("broken-anchor", {"SKILL.md": "# x²\n\n[it](#x⟦¦2⟧)"}),
        ("broken-anchor", {"SKILL.md": "# A\n# A\n# A 1\n# A-1\n\n[it](#a-1-⟦2¦3⟧)"}),
        ("broken-anchor", {"SKILL.md": "(setup)⟦=¦⟧\n# Install\n\n[it](#setup)"}),
    ],
)
def test_it_is_no_warning_and_its_twin_is(tmp_path, rule, files):
    (tmp_path / ".git").mkdir()
    for side in (0, 1):
        own = {twins(name)[side]: twins(text)[side] for name, text in files.items()}
        own["SKILL.md"] = skill_md("a", own.get("SKILL.md", "Hi."))
        top = write(tmp_path / str(side) / "top", PLUGIN)
        write(write(top / "skills/a", {"SKILL.md": ""}), own)
        found = findings(top, "--select", rule, info=True)
        assert bool({"warning", "error"} & {f["severity"] for f in found}) == side


@pytest.mark.parametrize(("mode", "severity"), [(0o644, "info"), (0o755, "warning")])
def test_a_crlf_shebang_matters_only_in_a_script_that_can_be_run(tmp_path, mode, severity):
    write(tmp_path / "a", {"SKILL.md": skill_md("a"), "go.py": b"#!/usr/bin/env python3\r\n"})
    (tmp_path / "a/go.py").chmod(mode)
    [found] = findings(tmp_path, "--select", "crlf-script", info=True)
    assert found["severity"] == severity
