"""Each kind of doc drift is found, at its own column and with its own severity."""

import pytest
from drift_skill import TOOL, drift, sh
from harness import findings, skill_md, skillsmith, write
from sample_source import edit, sample_project


@pytest.mark.parametrize(
    "command",
    [
        "python scripts/tool.py",
        "python3 ./scripts/tool.py",
        "$ uv run --with rich tool.py",
        "./scripts/tool.py",
        "python {baseDir}/scripts/tool.py",
        'python "${CLAUDE_SKILL_DIR}/scripts/tool.py"',
        "python $TOOLS/scripts/tool.py",
        "python <skill dir>/scripts/tool.py",
        "python skills/tidy/scripts/tool.py",
        "python ~/.claude/skills/tidy/scripts/tool.py",
        "python /path/to/scripts/tool.py",
        "cd scripts && python tool.py",
        "python -m scripts.tool",
        "cat a | DEBUG=1 python scripts/tool.py \\\n ",
        "env -u http_proxy -u no_proxy python scripts/tool.py",
        "torchrun --nproc_per_node 2 scripts/tool.py",
        'python "$(dirname "$SKILL_PATH")/scripts/tool.py"',
        "python /opt/skills/old-name/scripts/tool.py",
        'export TOOL="$HOME/.codex/skills/tidy/scripts/tool.py"\n```\n\n```bash\npython "$TOOL"',
        'CSV="uv run scripts/tool.py"  # once\n${CSV}',
        "alias sums='python3 scripts/tool.py'\nsums",
        "rows=$(python scripts/tool.py",
    ],
)
def test_every_spelling_of_a_script_is_followed(tmp_path, command):
    assert drift(tmp_path, sh(f"{command} stats a.csv --limit 5")) == [("unknown-flag", "--limit")]


@pytest.mark.parametrize(
    ("body", "rule", "text"),
    [
        ("> - 运行 `python scripts/tool.py stats a --limit=5`。", "unknown-flag", "--limit"),
        (sh("python scripts/tool.py stats <file> [--limit N] [-n N]"), "unknown-flag", "--limit"),
        ("Pass `--limit` to `scripts/tool.py`.", "unknown-flag", "--limit"),
        ("给 scripts/tool.py 加上--limit参数。", "unknown-flag", "--limit"),
        (
            sh("python scripts/tool.py stats a") + "\n\nAdd `--limit` for less.",
            "unknown-flag",
            "--limit",
        ),
        (
            "## tool.py\n\n| Flag | Use |\n|---|---|\n| `-l`, `--limit` | Rows |",
            "unknown-flag",
            "--limit",
        ),
        (sh("python scripts/tool.py stats a --verbose"), "misplaced-flag", "--verbose"),
        (sh("python scripts/tool.py head a"), "unknown-subcommand", "head"),
        (sh('python scripts/tool.py stats a --format "yaml"'), "invalid-choice", "yaml"),
        (sh("python scripts/tool.py save"), "missing-option", "scripts/tool.py"),
        ("`scripts/tool.py`:\n\n- `-n`, `--max-rows`：行数（默认 100）", "wrong-default", "100"),
        ("`scripts/tool.py`: `--format` picks a form (Standard: json).", "wrong-default", "json"),
        (
            "## tool.py\n\n| Flag | Default |\n|-|-|\n| `--max-rows` | `1,000` |",
            "wrong-default",
            "1,000",
        ),
        ("Call `mcp__csv__count_rows`.", "unknown-tool", "count_rows"),
        ("Call `csv:count_rows`.", "unknown-tool", "count_rows"),
        ("Start `scripts/server.py` and call the `count_rows` tool.", "unknown-tool", "count_rows"),
        (
            "- `row_total`: counts\n- `list_columns`: lists\n- `sum_up`: sums",
            "unknown-tool",
            "sum_up",
        ),
        ("详见references/dates.md。然后继续。", "missing-file", "references/dates.md"),
        ("Generate a chart with `scripts/chart.py`.", "missing-file", "scripts/chart.py"),
        ("Read `references/vue.md` for your framework.", "missing-file", "references/vue.md"),
        (sh("cat {baseDir}/data/rules.json"), "missing-file", "{baseDir}/data/rules.json"),
        ("See `assets/board.json`.", "missing-file", "assets/board.json"),
        ("## Resources\n\n- `templates/a.txt`: a start", "missing-file", "templates/a.txt"),
        ("Read **references/auth.md** first.", "missing-file", "references/auth.md"),
        ("See `references/guide.md#nope`.", "broken-anchor", "#nope"),
        (sh("python ../gone/scripts/draw.py"), "outside-path", "../gone/scripts/draw.py"),
        (sh("python scripts/tool.py stats a [--format json|text|xml]"), "invalid-choice", "xml"),
        ("## tool.py\n\n- `--format`: `json`, `text` or `xml`", "invalid-choice", "xml"),
        ("```\ntool.py [options]\n\nOptions:\n  --limit N   rows\n```", "unknown-flag", "--limit"),
        ("Run `scripts/tool.py`.\n\n## Options\n\n- **--limit**: rows", "unknown-flag", "--limit"),
        ("See references/Guide.md.", "wrong-case", "references/Guide.md"),
        ("See [it][x].\n\n[x]: references/gone.md", "broken-link", "references/gone.md"),
        ('<img src="assets/logo.png">', "broken-link", "assets/logo.png"),
        ("[日期](references/guide.md#时间)", "broken-anchor", "references/guide.md#时间"),
        (
            "Read [it](references/gone.md) for planned maintenance.",
            "broken-link",
            "references/gone.md",
        ),
        ("Read the writing guide at `references/gone.md`.", "missing-file", "references/gone.md"),
        ("## Database migration\n\nRun `python scripts/up.py`.", "missing-file", "scripts/up.py"),
        (sh("# Before the winter\npython scripts/tool.py stats a -x"), "unknown-flag", "-x"),
        ("Add [charts](../charts.md) where they help.", "broken-link", "../charts.md"),
        ("`scripts/tool.py`: `--max-rows` (по умолчанию 25).", "wrong-default", "25"),
        ("`scripts/tool.py`: `--max-rows` (por defecto, 25).", "wrong-default", "25"),
        ("`scripts/server.py`: вызовите инструмент `sum_up`.", "unknown-tool", "sum_up"),
        ("# Changelog\n\n" + sh("python scripts/tool.py stats a -x"), "unknown-flag", "-x"),
        ("## Write a roadmap\n\n" + sh("python scripts/tool.py stats a -x"), "unknown-flag", "-x"),
        ("See the skill's `references/craft.md`.", "missing-file", "references/craft.md"),
        ("## roadmap\n\n" + sh("python scripts/tool.py roadmap"), "unknown-subcommand", "roadmap"),
        (sh("python scripts/tool.py stats a -x  # no --wait needed"), "unknown-flag", "-x"),
        ("See `references/gone.md` for what persists.", "missing-file", "references/gone.md"),
        ("Use `../../scripts/check.py`.", "outside-path", "../../scripts/check.py"),
        ("No disk left → [disks](disks.md)", "broken-link", "disks.md"),
        ("Setup → `references/setup.md`", "missing-file", "references/setup.md"),
        ("Read `references/tips.md`, then the user's repo.", "missing-file", "references/tips.md"),
        ("## Migration\n\nLoad `references/v2.md`.", "missing-file", "references/v2.md"),
        ("**Full example:** See `templates/all.json`", "missing-file", "templates/all.json"),
        ("## Scripts and tools\n\n- `assets/a.css`: looks", "missing-file", "assets/a.css"),
        (
            "Files on writing:\n\n- `scripts/tool.py`: sums\n- `scripts/lint.py`: checks",
            "missing-file",
            "scripts/lint.py",
        ),
        (
            "## Error handling\n\n" + sh("python scripts/tool.py stats a --limit 5"),
            "unknown-flag",
            "--limit",
        ),
    ],
)
def test_drift_is_found_at_its_own_column(tmp_path, body, rule, text):
    assert drift(tmp_path, body) == [(rule, text)]


@pytest.mark.parametrize(
    ("actual", "stated"),
    [("1_000_000_000", "1B"), ('"1024,1024"', "`1024,1024`"), ('"/out/tree.md"', "`tree.md`")],
)
def test_default_may_be_spelt_otherwise(tmp_path, actual, stated):
    def rules_for(default):
        script = TOOL.replace("type=int, default=300", f"default={default}")
        body = f"`scripts/tool.py`: `--wait` sets it (default: {stated})."
        write(tmp_path, {"a/SKILL.md": skill_md("a", body), "a/scripts/tool.py": script})
        return [f["rule"] for f in findings(tmp_path)]

    assert rules_for(actual) == []
    assert rules_for('"other.md"' if "md" in actual else "7") == ["wrong-default"]


def test_advice_names_no_namesake_of_another_skills_file(tmp_path):
    body = "See [tasks](../gone/TASKS.md), [ours](TASKS.md#setup) and [more](a/README.md)."
    files = {"TASKS.md": "# Setup on a Mac with no admin\n", "b/README.md": "Hi.\n"}
    write(tmp_path / "a", {"SKILL.md": skill_md("a", body), **files})
    assert [f["message"].partition("; ")[2] for f in findings(tmp_path)] == [
        "correct the link, or add the file",
        "did you mean #setup-on-a-mac-with-no-admin?",
        "correct the link, or add the file",
    ]


def test_heading_that_a_fence_swallows_is_named_as_the_cause(tmp_path):
    body = "See [limits](#limits).\n\n````sh\nls\n```\n\n## Limits\n"
    write(tmp_path, {"a/SKILL.md": skill_md("a", body)})
    (found,) = findings(tmp_path, "--select", "broken-anchor")
    assert found["message"].endswith("line 12 has it, but inside a code block")


@pytest.mark.parametrize(("folder", "severity"), [("references", "error"), ("docs", "warning")])
def test_link_is_certain_only_beside_a_reference(tmp_path, folder, severity):
    files = {
        "a/SKILL.md": skill_md("a", f"Read {folder}/."),
        f"a/{folder}/x.md": "[y](y.md) [x](x.md)\n",
    }
    (found,) = findings(write(tmp_path, files))
    assert (found["rule"], found["severity"]) == ("broken-link", severity)


@pytest.mark.parametrize(
    ("body", "expected"), [("Hi.", []), ("Read 01_TASKS.md.", ["unknown-flag"])]
)
def test_a_plan_is_checked_only_if_the_router_sends_the_agent_there(tmp_path, body, expected):
    plan = "- [ ] Test: `python scripts/tool.py stats a --watch`\n"
    files = {"SKILL.md": skill_md("a", body), "01_TASKS.md": plan, "scripts/tool.py": TOOL}
    write(tmp_path / "a", files)
    assert [f["rule"] for f in findings(tmp_path, "--select", "drift")] == expected


@pytest.mark.parametrize(
    ("router", "other", "page", "expected"),
    [
        ("Notes are in MEMORY.md.", "Hi.", "Hi.", ["wrong-case"]),
        ("Hi.", "See MEMORY.md.", "Hi.", ["wrong-case"]),
        ("Hi.", "The host writes MEMORY.md.", "Hi.", []),
        ("See MEMORY.md.", "Hi.", "The host keeps a MEMORY.md.", []),
    ],
)
def test_a_page_may_be_about_its_namesake(tmp_path, router, other, page, expected):
    write(tmp_path / "a", {"SKILL.md": skill_md("a", router), "b.md": other, "memory.md": page})
    assert [f["rule"] for f in findings(tmp_path, "--select", "drift")] == expected


@pytest.mark.parametrize(
    ("topic", "severity"), [("Hi. ", "error"), ("Write SKILL.md. ", "warning")]
)
def test_wrong_case_is_not_proven_in_a_guide_to_skills(tmp_path, topic, severity):
    write(
        tmp_path / "a", {"SKILL.md": skill_md("a", topic * 4 + "[a](FORMS.md)"), "forms.md": "Hi."}
    )
    assert [f["severity"] for f in findings(tmp_path, "--select", "wrong-case")] == [severity]


def test_hand_parsed_subcommand(tmp_path):
    script = """\
        import sys
        if sys.argv[1] == "add":
            print("added")
        elif sys.argv[1] == "list":
            print("listed")
        else:
            sys.exit("unknown command")
        """
    body = sh("python scripts/todo.py purge")
    write(tmp_path, {"a/SKILL.md": skill_md("a", body), "a/scripts/todo.py": script})
    assert [f["rule"] for f in findings(tmp_path)] == ["unknown-subcommand"]


def test_finding_in_a_generated_skill_names_its_source(tmp_path):
    source = sample_project(tmp_path) / "skills/_src/notes"
    edit(source / "skill.yaml", "notes.py` first", "notes.py --all` first")
    edit(source / "skill.de.yaml", "notes.py`", "notes.py --all`")
    skillsmith("build", cwd=tmp_path)
    found = findings(tmp_path)
    places = [(f["source"]["path"], f["source"]["line"]) for f in found]
    assert places == [("skills/_src/notes/skill.de.yaml", 13), ("skills/_src/notes/skill.yaml", 6)]
    assert "skills/_src/notes/skill.yaml:6" in found[1]["message"]
