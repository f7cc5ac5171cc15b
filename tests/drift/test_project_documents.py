"""AGENTS.md, any other named document and a project's own skills, against their repository."""

import json

import pytest
from harness import findings, skill_md, skillsmith, write

PROJECT = {
    ".git/HEAD": "",
    ".gitignore": "src/generated/\n",
    "src/app.ts": "",
    "src/server/routes.ts": "",
    "scripts/seed.py": "",
    "web/src/page.tsx": "",
    "web/package.json": '{"scripts": {"storybook": "x"}}',
    "package.json": '{"scripts": {"build": "tsc", "test:unit": "vitest"}}',
    "Makefile": "include more.mk\nNAME := x\nlint check: deps\n\truff\ndocker-%:\n\tdocker\n",
    "more.mk": "deps:\n\tuv sync\n",
}
# Each quiet line stands beside a twin that is reported, and what the message then holds.
TWINS = [
    ("Edit `src/app.ts`.", "Edit `src/main.ts`.", "src/main.ts does not exist"),
    ("See `src/server/routes.ts:12`.", "See `src/routes.ts:12`.", "mean src/server/routes.ts?"),
    ("See `src/app.ts`.", "See `src/app.js`.", "did you mean src/app.ts?"),
    ("See `src/app.ts`.", "See `src/App.ts`.", "wrong letter case"),
    ("Models are in `src/server/`.", "Models are in `src/models/`.", "src/models/"),
    ("Create `src/new.ts`.", "Open `src/new.ts`.", "src/new.ts"),
    ("See `src/generated/api.ts`.", "See `src/written/api.ts`.", "src/written/api.ts"),
    ("See `src/page.tsx`.", "See `src/pages.tsx`.", "src/pages.tsx"),
    ("See `src/<name>.ts`.", "See `src/user.ts`.", "src/user.ts"),
    ("Use `vercel/next.js`.", "Use `web/next.js`.", "web/next.js"),
    ("Run `python scripts/seed.py`.", "Run `python tools/seed.py`.", "mean scripts/seed.py?"),
    ("[App](src/app.ts)", "[Guide](docs/guide.md)", "docs/guide.md"),
    ("Run `npm run build`.", "Run `npm run biuld`.", "did you mean build?"),
    ("Run `npm run storybook`.", "Run `npm run stories`.", "package.json has no script stories"),
    ("Run `npm run e2e --if-present`.", "Run `npm run e2e -- --headed`.", "e2e"),
    ("Run `pnpm test:unit`.", "Run `pnpm test:e2e`.", "test:e2e"),
    ("Run `pnpm eslint`.", "Run `pnpm run eslint`.", "eslint"),
    ("Run `cd app && npm run dev`.", "Run `cd web && npm run dev`.", "web/package.json"),
    ("Run `make deps`.", "Run `make dep`.", "Makefile has no target dep"),
    ("Run `make docker-up`.", "Run `make compose-up`.", "compose-up"),
    ("```sh\nmake -j4 lint check V=1\n```", "```sh\nmake -j4 lint types V=1\n```", "types"),
    ("```\nmake sure it works\n```", "```\nmake NAME\n```", "NAME"),
    ("Never run `make deploy`.", "Now run `make deploy`.", "deploy"),
]


@pytest.fixture(scope="module")
def by_document(tmp_path_factory):
    files = {
        f"{kind}{number}.md": f"# Notes\n\n{twin[column]}\n"
        for number, twin in enumerate(TWINS)
        for column, kind in enumerate(("quiet", "loud"))
    }
    found = findings(write(tmp_path_factory.mktemp("project"), PROJECT | files), *files)
    return {name: [one["message"] for one in found if one["path"] == name] for name in files}


@pytest.mark.parametrize("number", range(len(TWINS)), ids=[twin[1] for twin in TWINS])
def test_a_named_document_is_checked_against_its_repository(by_document, number):
    assert by_document[f"quiet{number}.md"] == []
    [message] = by_document[f"loud{number}.md"]
    assert TWINS[number][2] in message


def test_a_nested_document_may_start_its_paths_at_any_folder_above(tmp_path):
    text = "See `src/page.tsx`, `scripts/seed.py` and [it](src/app.ts). Run `npm run storybook`."
    write(tmp_path, PROJECT | {"web/AGENTS.md": text})
    done = skillsmith("lint", "AGENTS.md", cwd=tmp_path / "web")
    assert "1 document: no errors or warnings. Confirmed 1 command and 3 paths." in done.stdout
    why = skillsmith("lint", "--why", "web/AGENTS.md:1", cwd=tmp_path)
    assert "path scripts/seed.py: confirmed" in why.stdout


def test_only_a_projects_own_skill_is_checked_against_the_repository(tmp_path):
    body = "Run `npm run build` and `npm run e2e`. Then edit `src/routes.ts`."
    write(tmp_path, PROJECT | {"skills/ship/SKILL.md": skill_md("ship", body)})
    assert findings(tmp_path) == []
    write(tmp_path, {".claude/skills/own/SKILL.md": skill_md("own", body)})
    assert [one["rule"] for one in findings(tmp_path)] == ["unknown-target", "missing-file"]
    write(tmp_path, {".claude/skills/own/SKILL.md": skill_md("own", body, "license: MIT\n")})
    write(tmp_path, {".claude/skills/ship/SKILL.md": skill_md("ship", body)})
    assert findings(tmp_path) == []


def test_a_cached_result_follows_the_package_file(tmp_path):
    body = "Run `npm run build` and `npm run test:unit`."
    write(tmp_path, PROJECT | {".claude/skills/ship/SKILL.md": skill_md("ship", body)})
    assert findings(tmp_path) == []
    write(tmp_path, {"package.json": json.dumps({"scripts": {"build": "tsc"}})})
    assert [one["rule"] for one in findings(tmp_path)] == ["unknown-target"]


def test_the_hook_for_skills_passes_other_documents(tmp_path):
    write(tmp_path, PROJECT | {"notes.md": "[Guide](docs/guide.md)"})
    assert skillsmith("lint", "notes.md", cwd=tmp_path).returncode == 1
    assert skillsmith("lint", "--allow-empty", "notes.md", cwd=tmp_path).returncode == 0


def test_a_plugins_agent_is_checked_against_the_plugins_scripts(tmp_path):
    options = "p.add_argument('--out')\np.add_argument('--all')\n"
    script = f"import argparse\np = argparse.ArgumentParser()\n{options}p.parse_args()"
    commands = "".join(f"python {{baseDir}}/tools/go.py {flag} x\n" for flag in ("--out", "--to"))
    files = {
        ".claude-plugin/plugin.json": '{"name": "pots"}',
        "skills/a/tools/go.py": script,
        "agents/b.md": f"```sh\n{commands}```\n",
    }
    found = findings(write(tmp_path, files), "agents/b.md", info=True)
    assert [(f["rule"], f["path"], f["line"]) for f in found] == [
        ("unknown-flag", "agents/b.md", 3)
    ]
