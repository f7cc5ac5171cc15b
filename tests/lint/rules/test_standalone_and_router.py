"""Standing alone and routing: the cases beyond each rule's own two examples."""

import json

import pytest
from drift_skill import twins
from harness import skill_md, write

from skillsmith.api import lint

RUN = "Run `python scripts/go.py`.\n"


def found(root, body, files):
    write(root / "a", {"SKILL.md": skill_md("a", body), **files})
    return [f.rule for f in lint([root], cache=False).findings if f.severity != "info"]


GO, A = "scripts/go.py", "Read `references/a.md` when lost.\n"
FLAG = "\U0001f3f4\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
SOUND = {
    "imported": (RUN, {GO: "⟦from units import X¦⟧", "scripts/units.py": ""}),
    "opened by a pattern": (RUN, {GO: "open(f'⟦../assets/{name}.md¦x⟧')", "assets/de.md": ""}),
    "named by a glob": ("Fill in ⟦`templates/*.md`¦it⟧.", {"templates/letter.md": ""}),
    "its folder is named": ("模板都在⟦templates/目录下¦这里⟧。", {"templates/letter.md": ""}),
    "a licence": ("Hi.", {"⟦LICENSE¦letter⟧.md": "Hi."}),
    "a legal notice": ("Hi.", {"references/⟦TRADEMARK-NOTICE¦trademark-search⟧.md": "Hi."}),
    "maintainers' notes": ("Hi.", {"⟦SYNC¦REFERENCE⟧.md": "Hi."}),
    "evaluation notes": ("Hi.", {"references/⟦eval¦tone⟧-notes.md": "Hi."}),
    "test data": ("Hi.", {"⟦evaluations¦templates⟧/first.md": "Hi."}),
    "it checks the skill": ("Hi.", {"scripts/v.sh": "# Tries the queries of ⟦SKILL.md¦users⟧\n"}),
    "settings of a tool": ("Hi.", {"overlay.⟦yaml¦md⟧": "Hi."}),
    "named in the README": ("Hi.", {"README.md": "Try ⟦`assets/a.md`¦it⟧.", "assets/a.md": ""}),
    "ignored by git": ("Hi.", {".gitignore": "*.⟦md¦log⟧\n", "run.md": "Hi."}),
    "exported": ("Import `a`.", {"__init__.py": "⟦from .feed import x¦⟧", "feed.py": "x = 1"}),
    "declared in prose": (RUN + "It needs ⟦Pillow¦care⟧.", {GO: "import PIL"}),
    "in requirements": (RUN, {GO: "import yaml", "requirements.txt": "⟦PyYAML¦rich⟧"}),
    "in a manifest": (RUN, {GO: "import nibabel", "skill_manifest.yaml": "needs: [⟦nibabel¦⟧]"}),
    "in a lock file": (RUN, {GO: "import typer", "uv.lock": 'name = "⟦typer¦rich⟧"'}),
    "optional": (RUN, {GO: "⟦try:\n    import rich\nexcept ImportError:\n    pass¦import rich⟧"}),
    "another checkout's": (
        RUN,
        {GO: "import sys\n⟦sys.path.insert(0, sys.argv[1])¦⟧\nimport scripts.up"},
    ),
    "newer syntax": (RUN, {GO: "⟦type¦kind⟧ Rows = list[str]"}),
    "newer quotes": (RUN, {GO: 'print(⟦f¦⟧"{row["a"]}")'}),
    "newer quotes with a hash": (RUN, {GO: 'print(⟦f¦⟧"{"#" * 2} a")'}),
    "TypeScript as .js": (
        "Run `node scripts/go.ts`.",
        {"scripts/go.ts": 'import "./⟦lib¦x⟧.js"; // lib', "scripts/lib.ts": ""},
    ),
    "only to be read": (
        "⟦Adapt `¦Run `node ⟧references/w.ts`.",
        {"references/w.ts": 'import "../db";'},
    ),
    "braced or quoted": (
        "Run `sh scripts/go.sh`.",
        {"scripts/go.sh": "echo '$n）' \"⟦${n}¦$n⟧）\" # $n）\n"},
    ),
    "keywords as words": (
        "Run `sh scripts/go.sh`.",
        {"scripts/go.sh": "for f in a; do\n  echo if {\n⟦done¦⟧\n"},
    ),
    "a stock user": ("Clone to /home/⟦user¦mirela⟧/app.", {}),
    "a stock folder": ("Mount /home/⟦weights¦mirela⟧/qwen.", {}),
    "a URL": ("Open ⟦https://x.org¦⟧/home/mirela/a.", {}),
    "a web route": ("Call `⟦GET¦ls⟧ /home/featured/`.", {}),
    "a redacted user": ("Logs show /Users/⟦REDACTED¦mirela⟧/a.", {}),
    "a joiner in Persian": ("⟦نامه\u200cها¦a\u200cb⟧ را بخوانید.", {}),
    "a regional flag": (f"Hi ⟦{FLAG}¦{FLAG[1:]}⟧.", {}),
    "pasted text": (A, {"references/a.md": "Be⟦\u200b¦\u202e⟧ brief."}),
    "an escape": (A + "Match `⟦total\\.txt¦references\\a.md⟧`.", {"references/a.md": "Hi."}),
    "made from a sample": ("Edit `{baseDir}/a.md`.", {"⟦a¦b⟧.example.md": ""}),
    "kept by a script": (RUN + "See `{baseDir}/seen.json`.", {GO: "open('⟦seen¦a⟧.json', 'w')"}),
    "fetched by a script": (RUN + "See `{baseDir}/up/a.md`.", {GO: 'clone("⟦up¦a⟧")'}),
    "a user's own file": ("See [it](config/me.md).", {".gitignore": "⟦config¦cache⟧/\n"}),
    "in a template": (
        "Copy `templates/`. Run `python scripts/n.py`.",
        {"templates/⟦scripts¦lib⟧/n.py": ""},
    ),
    "in a clone": ("Run `⟦git clone¦curl⟧ $URL`.\n\n```sh\npython scripts/train.py\n```", {}),
    "another product's": ("```sh\n⟦pip install litgpt¦⟧\npython scripts/train.py\n```", {}),
    "a template's link": (
        "Read `⟦templates¦docs⟧/`.",
        {"⟦templates¦docs⟧/a.md": "See [it](../b.md)."},
    ),
    "a page from elsewhere": (
        A,
        {"references/a.md": "[a](b.md) [a](c.md) [a](d.md) ⟦[a](e.md) [a](f.md)¦⟧"},
    ),
    "a link in old notes": (A, {"references/a.md": "Hi.", "⟦eval_result¦README⟧.md": "[a](b.md)"}),
    "a translation": ("Hi.", {"⟦SKILL¦guide⟧-ja.md": "Hi."}),
    "a file of a scaffold": ("Hi.", {"templates/app/⟦page¦page-template⟧.html": ""}),
    "a cache": ("Look in `{baseDir}/data/seen.⟦json¦md⟧`.", {}),
    "the product's account": ("⟦Astro¦The image⟧ has /home/astro/bin/dbt.", {}),
    "relative to a sibling": (
        "Work in ⟦../b/¦b⟧.\n\nThen run `python scripts/go.py`.",
        {"../b/SKILL.md": skill_md("b", RUN), "../b/scripts/go.py": ""},
    ),
    "everybody's name": ("Follow ⟦CONTRIBUTING¦FORMS⟧.md.", {"⟦contributing¦forms⟧.md": "Hi."}),
    "a sentence's start": ("## ⟦Package¦PACKAGE⟧.json scripts", {"package.json": "{}"}),
    "a hub page": (
        A,
        {
            "references/a.md": "If red, read [b](b.md).⟦ If blue, read [c](c.md).¦⟧",
            "references/b.md": "See [c](c.md).",
            "references/c.md": "Hi.",
        },
    ),
    "a repeated list": (
        A + "\n⟦- ¦⟧" + "Greet each guest by name. " * 9,
        {"references/a.md": "⟦- ¦⟧" + "Greet each guest by name. " * 9},
    ),
}


@pytest.mark.parametrize("why", SOUND)
def test_sound_skill_is_quiet_and_its_twin_is_not(tmp_path, why):
    quiet, firing = map(json.loads, twins(json.dumps(SOUND[why], ensure_ascii=False)))
    assert found(tmp_path / "quiet", *quiet) == []
    assert found(tmp_path / "firing", *firing) != []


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
    assert found(tmp_path, "See [more](sub/SKILL.md).\n", inner) == []
    assert "broken-link" in found(
        tmp_path, "Hi.", {"sub/SKILL.md": skill_md("sub", "[a](../a.md)")}
    )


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
