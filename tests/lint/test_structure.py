"""Standing alone and routing: the cases beyond each rule's own two examples."""

import pytest
from harness import skill_md, write

from skillsmith.api import lint

RUN = "Run `python scripts/go.py`.\n"


def found(root, body, files):
    write(root / "a", {"SKILL.md": skill_md("a", body), **files})
    return [f.rule for f in lint([root], cache=False).findings if f.severity != "info"]


@pytest.mark.parametrize(
    ("body", "files"),
    [
        (
            RUN,
            {
                "scripts/go.py": "from units.table import X\n",
                "scripts/units/__init__.py": "",
                "scripts/units/table.py": "",
            },
        ),
        (RUN, {"scripts/go.py": "open(f'../data/{name}.json')\n", "data/de.json": "{}"}),
        (
            "Fill in one of `templates/*.txt`.\n",
            {"templates/letter.txt": "", "LICENSE.txt": "", "agents/openai.yaml": "{}"},
        ),
        ("模板都在templates/目录下。\n", {"templates/letter.txt": ""}),
        (RUN + "It needs Pillow.\n", {"scripts/go.py": "import PIL\n"}),
        (RUN, {"scripts/go.py": "import yaml\n", "requirements.txt": "PyYAML\n"}),
        (RUN, {"scripts/go.py": "try:\n    import rich\nexcept ImportError:\n    rich = None\n"}),
        (RUN, {"scripts/go.py": "type Rows = list[str]\n"}),
        (RUN, {"scripts/go.py": 'print(f"{row["a"]}")\n'}),
        (
            "Run `node scripts/go.ts`.\n",
            {"scripts/go.ts": 'import "./lib.js";\nimport fs from "fs";\n', "scripts/lib.ts": ""},
        ),
        (
            "`scripts/go.sh` counts; run it with `sh scripts/go.sh`.\n",
            {"scripts/go.sh": "echo '$n）' \"${n}）\" # $n）\n"},
        ),
        ("Clone to /home/user/app or /Users/you/app, then open https://x.org/home/alice/a.\n", {}),
        (
            (
                "نامه\u200cها را بخوانید. "
                "\U0001f3f4\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f\n"
            ),
            {},
        ),
        ("In `total\\.txt` the backslash is an escape.\n", {}),
        ("Run `sh scripts/go.sh`.\n", {"scripts/go.sh": "for f do\n  echo if {\ndone\n"}),
        ("Hi.\n", {"SPEC.md": "For maintainers.\n", "skill.sig": "", "skill.json": "{}"}),
        (RUN, {"scripts/go.py": "import nibabel\n", "skill_manifest.yaml": "needs: [nibabel]\n"}),
        (
            "Adapt `references/worker.ts`.\n",
            {"references/worker.ts": 'import db from "../db";\nimport { Hono } from "hono";\n'},
        ),
        ("Mount /home/weights/qwen and /Users/demo/a.mp4.\n", {}),
        ("Edit `{baseDir}/a.yaml`; `a.example.yaml` shows how.\n", {"a.example.yaml": ""}),
        (RUN + "See `{baseDir}/seen.json`.\n", {"scripts/go.py": "open('seen.json', 'w')\n"}),
        (
            "Copy `templates/`, then run `python scripts/count.py`.\n",
            {"templates/scripts/count.py": ""},
        ),
        ("```sh\ngit clone $URL\n```\n\n```sh\npython scripts/train.py\n```\n", {}),
        (
            "Copy `templates/`.\n",
            {"templates/CLAUDE.md": "See [it](../AGENTS.md).\n", "templates/AGENTS.md": "Hi.\n"},
        ),
        ("Follow CONTRIBUTING.md, not contributing.md.\n", {"contributing.md": "Hi.\n"}),
        ("Import `a`.\n", {"__init__.py": "from .lib.feed import x\n", "lib/feed.py": "x = 1\n"}),
        ("Hi.\n", {"evaluations/first.json": "{}", "expected_outputs/report.txt": ""}),
        ("## Package.json scripts\n", {"package.json": "{}"}),
        (
            "Hi.\n",
            {"README.md": "Try `assets/rows.csv`.\n", "assets/rows.csv": "", "test-a.json": ""},
        ),
        (
            "Read `references/a.md` when lost.\n",
            {"references/a.md": 'The key is "corpus".\n', "references/corpus/b1.md": "Hi.\n"},
        ),
        (RUN, {"scripts/go.py": "import typer\n", "uv.lock": 'name = "typer"\n', "SKILL.toon": ""}),
        ("Hi.\n", {".gitignore": "*.log\n", "run.log": ""}),
    ],
)
def test_sound_skill_is_quiet(tmp_path, body, files):
    assert found(tmp_path, body, files) == []


@pytest.mark.parametrize(
    ("body", "files", "rule"),
    [
        (
            "把会议录音的文字稿整理成结构清楚的纪要，列出议题、结论和负责人。\n" * 220,
            {},
            "oversized-router",
        ),
        (RUN, {"scripts/go.py": "import csvutil\n"}, "undeclared-dependency"),
        (RUN, {"scripts/go.py": "from .helpers import x\n"}, "missing-module"),
        (
            RUN,
            {
                "scripts/go.py": "import sys\nsys.path.append('../../lib')\nimport common\n",
                "../lib/common.py": "",
            },
            "outside-import",
        ),
        (RUN, {"scripts/go.py": "print 'hello'\n"}, "script-syntax"),
        (RUN, {"scripts/go.py": "DATA = '/home/mirela/data.csv'\n"}, "home-path"),
        (RUN, {"scripts/go.py": b"#!/usr/bin/env python3\r\nprint()\r\n"}, "crlf-script"),
        (
            "Run `sh scripts/go.sh`.\n",
            {"scripts/go.sh": '. "$(dirname "$0")/lib.sh"\n'},
            "missing-module",
        ),
        (
            "Run `node scripts/go.js`.\n",
            {"scripts/go.js": 'const x = require("sharp");\n'},
            "undeclared-dependency",
        ),
        ("Run `sh scripts/go.sh`.\n", {"scripts/go.sh": "if true; then\n  ls\n"}, "script-syntax"),
        ("Run `node scripts/go.js`.\n", {"scripts/go.js": "if (a) {\n  b();\n"}, "script-syntax"),
        (
            "Read [it](references/a.md) or [this](references/mysql.md).\n",
            {"references/a.md": ""},
            "broken-link",
        ),
        (
            RUN + "It handles user requests.\n",
            {"scripts/go.py": "import requests\n"},
            "undeclared-dependency",
        ),
        ("数据在/home/zhangwei/data.csv。\n", {}, "home-path"),
        ("Run `scripts/prepare.sh` first.\n", {}, "missing-file"),
        (
            "Run `node references/go.js`.\n",
            {"references/go.js": 'require("./gone");\n'},
            "missing-module",
        ),
        (
            "Read `references/a.md` when lost.\n",
            {"references/a.md": "See `assets/board.json`.\n"},
            "missing-file",
        ),
        (
            "Read `references/a.md` when lost.\n\n" + "Greet each guest by name. " * 9,
            {"references/a.md": "> Greet each guest\n> by name.\n" * 9},
            "repeated-passage",
        ),
        ("Delete\u200b nothing.\n", {}, "hidden-characters"),
        (
            "Read `references/a.md` when lost.\n",
            {"references/a.md": "Hi.\n", "references/b.md": "Hi.\n"},
            "unreached-file",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 25 else "",
)
def test_fault_is_found(tmp_path, body, files, rule):
    assert found(tmp_path, body, files) == [rule]


@pytest.mark.parametrize(
    ("body", "severity"), [(RUN, "error"), ("Copy `scripts/go.py` into the package.", "warning")]
)
def test_missing_module_is_proven_only_in_a_script_that_is_run(tmp_path, body, severity):
    write(tmp_path / "a", {"SKILL.md": skill_md("a", body), "scripts/go.py": "from .x import y\n"})
    (finding,) = lint([tmp_path], select=["missing-module"], cache=False).findings
    assert finding.severity == severity


@pytest.mark.parametrize("body", ["Ejecuta `./scripts/go.py`.", "`./scripts/go.py` を実行します。"])
def test_direct_run_is_seen_in_other_languages(tmp_path, body):
    rules = found(tmp_path, body, {"scripts/go.py": "print()\n"})
    assert rules == ["missing-shebang", "not-executable"]


def test_missing_module_is_proven_through_the_script_that_imports_its_importer(tmp_path):
    files = {"scripts/go.py": "from lib import rows\n", "scripts/lib/rows.py": "from .x import y\n"}
    write(tmp_path / "a", {"SKILL.md": skill_md("a", RUN), **files})
    (finding,) = lint([tmp_path], select=["missing-module"], cache=False).findings
    assert finding.severity == "error"


@pytest.mark.parametrize(
    ("folder", "severity"), [("b", "error"), ("template", "warning"), ("c/template", "info")]
)
def test_a_template_may_be_named_otherwise(tmp_path, folder, severity):
    write(tmp_path, {f"{folder}/SKILL.md": skill_md("a"), "c/SKILL.md": skill_md("c")})
    (finding,) = lint([tmp_path], select=["name-mismatch"], cache=False).findings
    assert finding.severity == severity


def test_nested_skill_may_link_within_the_outer_one(tmp_path):
    body = "Go [back](../SKILL.md) when done, and run `sh $SKILL_DIR/scripts/end.sh`.\n"
    inner = {"sub/SKILL.md": skill_md("sub", body), "scripts/end.sh": "echo\n"}
    assert found(tmp_path, "See [more](sub/SKILL.md).\n", inner) == ["nested-skill"]


def test_near_repeats_are_found_without_spaces_but_not_among_translations(tmp_path):
    text = "把会议录音的文字稿整理成结构清楚的会议纪要。当用户要求整理{}时使用。"
    for name, word in (("a", "记录"), ("a-zh", "记录"), ("b", "笔记")):
        write(
            tmp_path,
            {
                f"{name}/SKILL.md": (
                    f"---\nname: {name}\ndescription: {text.format(word)}\n---\n好。\n"
                )
            },
        )
    (finding,) = lint([tmp_path], select=["similar-description"], cache=False).findings
    assert (finding.location.path, finding.severity) == (str(tmp_path / "b/SKILL.md"), "info")
