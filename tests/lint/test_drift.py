"""Doc drift, and the look-alikes that must stay quiet."""

import json

import pytest
from harness import findings, skill_md, skillsmith, write
from sample_source import edit, sample_project

from skillsmith.api import lint

TOOL = """\
    #!/usr/bin/env python3
    import argparse
    parser = argparse.ArgumentParser()
    parser.add_argument("--verbose", action="store_true")
    commands = parser.add_subparsers(required=True)
    stats = commands.add_parser("stats")
    stats.add_argument("path")
    stats.add_argument("-n", "--max-rows", type=int, default=250)
    stats.add_argument("--format", choices=["json", "text"], default="text")
    stats.add_argument("--wait", type=int, default=300)
    commands.add_parser("save").add_argument("--to", required=True)
    args = parser.parse_args()
    """
SERVER = """\
    # dependencies = ["mcp"]
    from mcp.server.fastmcp import FastMCP
    mcp = FastMCP("csv")
    @mcp.tool()
    def row_total(path: str) -> int: ...
    @mcp.tool()
    def list_columns(path: str) -> int: ...
    """
FILES = {
    "tidy/scripts/tool.py": TOOL,
    "tidy/scripts/server.py": SERVER,
    "tidy/scripts/wrap.sh": '#!/bin/sh\nexec pandoc "$@"\n',
    "tidy/references/guide.md": "# Guide\n\n## 日期 格式\n\n## Größe & more\n",
    "other/SKILL.md": skill_md("other"),
    "other/references/models.md": "Models.\n",
}


def sh(text):
    return f"```bash\n{text}\n```"


def drift(root, body):
    """Each finding with the text that it underlines."""
    write(root, {**FILES, "tidy/SKILL.md": (skill_md("tidy", "") + body + "\n").encode()})
    lines = (root / "tidy/SKILL.md").read_text("utf-8").split("\n")
    report = lint([root], select=["drift", "outside-path", "engine"], cache=False)
    return [
        (f.rule, lines[f.location.line - 1][f.location.column - 1 :][: f.location.length])
        for f in report.findings
        if f.severity != "info"
    ]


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
        "python ~/.claude/skills/old-name/scripts/tool.py",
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
        ("Read `../other/SKILL.md` first.", "outside-path", "../other/SKILL.md"),
        ("Deprecated, like [it](../other/SKILL.md).", "outside-path", "../other/SKILL.md"),
        (
            sh("python scripts/tool.py stats a") + "\n\nЧтобы сократить, передайте `--limit`.",
            "unknown-flag",
            "--limit",
        ),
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
        ("In your project:\n\n" + sh("bash scripts/tool.sh"), "missing-file", "scripts/tool.sh"),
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
    "body",
    [
        sh("python scripts/tool.py stats $(ls --all) --format $FORM | jq --raw  # --gone"),
        sh("python scripts/tool.py stats a --format <json|text> --max 5"),
        sh("python scripts/tool.py stats a --format json|text"),
        sh("python scripts/tool.py <command> [options]\npython scripts/tool.py save ..."),
        sh("cat <<EOF\npython scripts/tool.py --gone\nEOF"),
        sh("pytest scripts/tool.py --maxfail 1\nruff check scripts/tool.py --fix"),
        sh("sh scripts/wrap.sh --toc"),
        sh("# Wrong:\npython scripts/tool.py stats a --limit 5"),
        sh("python frontend/scripts/tool.py --port 80"),
        sh("cd my-app && python scripts/migrate.py"),
        "Run `python scripts/tool.py save` when you are done.",
        "```\nscripts/\n  tool.py     summarises a file\n```",
        "`scripts/tool.py` has no `--limit`.",
        "Run `scripts/tool.py`, then `git push`, with `--force` if need be.",
        sh("python scripts/tool.py stats a") + "\n\nThen use pandoc with `--toc`.",
        "## tool.py\n\nIt drops these:\n\n- `--sysroot`\n- `--target`\n- `-I`",
        "`scripts/tool.py`: `--wait` is the patience (default: 5 minutes).",
        "`scripts/tool.py`: `--format` picks a form (default: plain words).",
        "Call `mcp__github__create_issue`, `csv:row_total` and the `web_search` tool.",
        "Write your notes to `references/notes.md`. Later, read `references/notes.md`.",
        "Look for `scripts/deploy.py` in the user's project.",
        "Name it well, e.g. `scripts/fetch_rows.py`.",
        "Use `scripts/draw.py` from the `charts` skill.",
        "Read `references/*.md`, `references/<topic>.md` and `references/your-topic.md`.",
        "- `references/budget.md` (coming soon)",
        "```python\n# scripts/train.py\nprint()\n```",
        "````markdown\nSee [it](references/gone.md).\n```bash\npython scripts/gone.py\n```\n````",
        "[a](URL) [b](https://x.org/a.md) [c](/docs/a.md) [d](path/to/file.md) `[e](gone.md)`",
        (
            "[a]({baseDir}/references/guide.md#日期-格式) "
            "[b](references/guide.md#gr%C3%B6%C3%9Fe--more)"
        ),
        "<!-- [a](gone.md) scripts/gone.py -->",
        "错误示例：\n\n" + sh("python scripts/tool.py stats a --limit 5"),
        "不要运行 `python scripts/tool.py stats a --limit 5`。",
        sh("$ python scripts/tool.py --nope\ntool.py: error: unrecognized arguments: --nope"),
        sh("python scripts/tool.py save   # keeps the result"),
        "Run `python scripts/tool.py stats a`.\n\nIf pip complains, add `--user`.",
        "Run `scripts/tool.py`.\n\n## ffmpeg options\n\n| Flag | Use |\n|-|-|\n| `--preset` | s |",
        "`scripts/tool.py` に `--force` オプションはありません。",
        "## Roadmap\n\n- Add `--watch` to `scripts/tool.py`",
        "In `scripts/tool.py`, `--max-rows` caps rows, and the page size defaults to 100.",
        sh("test -f {baseDir}/local.md && cat .my-skills/tidy/local.md"),
        sh("python <other-skill-dir>/scripts/draw.py"),
        sh("pytest tests/\npython scripts/train.py --config prod.yaml"),
        sh("python scripts/tool.py save --to <host/v1> --help"),
        "#### ❌ INCORRECT\n\n" + sh("python scripts/tool.py stats a --format yaml"),
        "### Wrong: no target\n\n" + sh("python scripts/tool.py save\npython scripts/gone.py"),
        sh("# Error: the old name\npython scripts/tool.py stats a --limit 5"),
        sh("# 错误：缺少参数\npython scripts/tool.py stats a --limit 5"),
        sh("python scripts/tool.py stats <path from step 1> \\\n  -n 5"),
        sh("python scripts/tool.py save \\\n  --to <folder from step 1> \\\n  --to b"),
        sh("cd <REPO_PATH>\nbash scripts/build.sh"),
        sh("python ~/.claude/skills/other/scripts/tool.py --port 80"),
        sh('T="python scripts/tool.py stats"\n$T a --format json'),
        sh("T=scripts/tool.py\npython $T --verbose stats a\nT=other.py\npython $T --port 80"),
        "Copy the output of `scripts/tool.py` with `rsync` and its `--archive` option.",
        "У `scripts/tool.py` нет флага `--output`.",
        sh("python scripts/tool.py stats a") + "\n\nЕсли pip ругается, добавьте `--user`.",
        "## Change Log\n\n### 1.2.0\n\n- Fix `python scripts/tool.py stats --stdin`",
        "Start on loopback (`--host 127.0.0.1`) and verify with `scripts/tool.py`.",
        "See charter's `references/craft.md` and `references/live.md`.",
        "Minimal changes to `scripts/scripts.js`:",
        "| `references/old.md` | Removed |\n|-|-|\n| `references/older.md` | Removed |",
        "`references/roles.md` を新規作成します。",
        "## Output\n\n- `<skill-dir>/results.md`: the scores",
        "Run `scripts/tool.py`.\n\n## gone.sh\n\n### Options\n\n- `--wait`: patience (default: 9)",
        sh("cd ../other && python scripts/tool.py draw --port 80"),
        sh("cd ~/.pi/skills/monitor\npython tool.py watch"),
        "`scripts/tool.py`: `--format text` (the default of `scripts/tool.py`)",
        "`scripts/tool.py` **沒有** `--limit` 參數。",
        "Do not use `bash scripts/install.sh` here.",
        "- Create template: `references/mine.md`",
        "The queue persists at `~/.claude/skills/tidy/queue.jsonl`.",
        "Run `scripts/tool.py`, then `probe.py`: use `--runtime` there.",
        "The user says which `--flag` to pass to `scripts/tool.py`.",
        "```\n| * references/x.py  |\n```",
        "The full list is in `other`, under\n`references/models.md`.",
    ],
)
def test_look_alike_is_quiet(tmp_path, body):
    assert drift(tmp_path, body) == []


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
    (found,) = findings(write(tmp_path, {"a/SKILL.md": skill_md("a", body)}))
    assert found["message"].endswith("line 12 has it, but inside a code block")


@pytest.mark.parametrize(("folder", "severity"), [("references", "error"), ("docs", "warning")])
def test_link_is_certain_only_beside_a_reference(tmp_path, folder, severity):
    files = {"a/SKILL.md": skill_md("a", f"Read {folder}/."), f"a/{folder}/x.md": "[y](y.md)\n"}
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


README = "# csvtool\n\n```console\n$ csvtool stats a.csv --limit 5\n```\n"
HELP = (
    "usage: csvtool [-h] [--max-rows N] verb path\n\noptions:\n  "
    "-h, --help    help\n  --max-rows N  rows\n"
)


@pytest.mark.parametrize(
    ("files", "args"),
    [
        ({"src/cli.py": TOOL}, ["--against", "src/cli.py", "--command", "csvtool"]),
        (
            {"src/cli.py": TOOL.replace("Parser()", 'Parser(prog="csvtool")')},
            ["--against", "src/cli.py"],
        ),
        (
            {"src/cli.py": TOOL, "pyproject.toml": '[project.scripts]\ncsvtool = "cli:main"\n'},
            ["--against", "src/cli.py"],
        ),
        ({"src/cli.py": TOOL}, ["--against", "src/cli.py"]),
        ({"help.txt": HELP.encode("utf-16")}, ["--against", "help.txt"]),
        (
            {
                "cli.py": TOOL,
                "skillsmith.toml": (
                    '[[docs]]\npaths = ["*.md"]\nagainst = "cli.py"\ncommand = "csvtool"\n'
                ),
            },
            [],
        ),
    ],
)
def test_any_document_against_a_program(tmp_path, files, args):
    (found,) = findings(write(tmp_path, {"README.md": README, **files}), "README.md", *args)
    assert (found["rule"], found["path"], found["line"], found["column"]) == (
        "unknown-flag",
        "README.md",
        4,
        23,
    )


def test_document_against_a_tools_list(tmp_path):
    reply = json.dumps({"result": {"tools": [{"name": "row_total"}, {"name": "peek"}]}})
    write(tmp_path, {"tools.json": reply, "README.md": "Use the `count_rows` tool, or `peek`.\n"})
    found = findings(tmp_path, "README.md", "--against", "tools.json", info=True)
    assert [f["rule"] for f in found] == ["unknown-tool", "undocumented-tool"]


def test_unreadable_program_is_no_pass(tmp_path):
    write(tmp_path, {"README.md": README, "main.go": "package main\n"})
    done = skillsmith("lint", "README.md", "--against", "main.go", cwd=tmp_path)
    assert done.returncode == 2
    assert "saved --help text" in done.stderr


def test_finding_in_a_generated_skill_names_its_source(tmp_path):
    source = sample_project(tmp_path) / "skills/_src/notes"
    edit(source / "skill.yaml", "notes.py` first", "notes.py --all` first")
    edit(source / "skill.de.yaml", "notes.py`", "notes.py --all`")
    skillsmith("build", cwd=tmp_path)
    found = findings(tmp_path)
    places = [(f["source"]["path"], f["source"]["line"]) for f in found]
    assert places == [("skills/_src/notes/skill.de.yaml", 13), ("skills/_src/notes/skill.yaml", 6)]
    assert "skills/_src/notes/skill.yaml:6" in found[1]["message"]
