import codecs
import json
import os
import shutil

import pytest
from harness import REPO, findings, rules, skillsmith, tree, write
from ruamel.yaml import YAML
from sample_source import edit, sample_project


def output(root):
    return {name: file for name, file in tree(root).items() if "_src" not in name}


def frontmatter(path):
    return YAML(typ="safe", pure=True).load(path.read_text("utf-8").split("---")[1])


def test_output_is_pinned(built, snapshot):
    files = output(built)
    text = "".join(
        f"=== {name} ({mode:o})\n{data.decode()}" for name, (data, mode) in files.items()
    )
    snapshot.assert_match(text, "output.snap")
    assert findings(built) == []


def test_two_builds_give_the_same_bytes_and_modes(built, tmp_path):
    other = sample_project(tmp_path / "else where")
    environment = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    skillsmith("build", cwd=other / "skills/_src", env=environment, umask=0o077)
    assert output(other) == output(built)


def test_bom_and_crlf_build_the_same_bytes(built, tmp_path):
    other = sample_project(tmp_path / "windows")
    for path in (*other.rglob("*.yaml"), *other.rglob("*.md")):
        path.write_bytes(codecs.BOM_UTF8 + path.read_bytes().replace(b"\n", b"\r\n"))
    skillsmith("build", cwd=other)
    assert output(other) == output(built)


def test_set_reaches_prose_and_script_and_stales_nothing(project, tmp_path):
    out = tmp_path / "out"
    before = tree(project)
    done = skillsmith("build", "--set", "notes.max_items=3", "--out", out, cwd=project)
    assert (done.returncode, done.stderr) == (0, "")
    assert "at most 3 changes" in (out / "notes/SKILL.md").read_text("utf-8")
    assert "bis zu 3 Punkte" in (out / "notes-de/SKILL.md").read_text("utf-8")
    params = json.loads((out / "notes-de/scripts/params.json").read_text("utf-8"))
    assert (params["params"], params["words"]) == (
        {"max_items": 3},
        {"too_many": "{count} ist über 3."},
    )
    assert tree(project) == before
    assert findings(out) == []
    assert skillsmith("build", "--check", "--out", out, cwd=project).returncode == 0
    again = skillsmith("build", "--out", out, cwd=project)
    assert "no --set for max_items" in again.stderr
    assert "at most 12 changes" in (out / "notes/SKILL.md").read_text("utf-8")


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["--set", "notes.max_items=99"], "above its max of 50"),
        (["--set", "notes.max_items=many"], "must be a whole number"),
        (["--set", "notes.max_item=3"], "did you mean max_items?"),
        (["--set", "note.max_items=3"], "did you mean notes?"),
        (["--set", "max_items=3"], "SKILL.PARAM=VALUE"),
        (["--lang", "fr"], "choose from de, en"),
        (["note"], "did you mean notes?"),
        (["--out", "skills/_src/x"], "outside skills/_src/"),
    ],
)
def test_bad_usage_writes_nothing(project, args, cause):
    before = tree(project)
    done = skillsmith("build", *args, cwd=project)
    assert (done.returncode, tree(project)) == (2, before)
    assert cause in done.stderr


def test_lang_builds_one_language_and_keeps_the_others(built, source):
    edit(source, "value: 12", "value: 7")
    assert skillsmith("build", "--lang", "de", cwd=built).stdout.startswith(
        "built skills/notes-de\n"
    )
    assert "at most 12" in (built / "skills/notes/SKILL.md").read_text("utf-8")


def test_stale_unit_is_built_from_the_new_source(built, source):
    edit(source, "Group the changes by kind.", "Group the changes by area.")
    done = skillsmith("build", cwd=built)
    assert "1 stale translation, built from the source text: rule.group" in done.stderr
    assert "Group the changes by area." in (built / "skills/notes-de/SKILL.md").read_text("utf-8")
    assert rules(built) == ["stale-translation"]


def test_rewrapping_stales_nothing(built, source):
    edit(source, "most {{ max_items }} changes", "most\n          {{max_items}}  changes")
    assert skillsmith("build", cwd=built).stderr == ""


AWKWARD = [
    'say "hi": it\'s #1',
    "a | b --- c",
    "{one} {#two#} 50% ${x}",
    "\\n & <b>",
    "no",
    "1.10",
    "*",
]


@pytest.mark.parametrize("text", AWKWARD)
def test_authors_text_stays_text(tmp_path, text):
    quoted = json.dumps(text)
    source = f"""\
        format: 1
        lang: en
        title: {quoted}
        summary: {quoted}
        params: {{value: {quoted}}}
        tables:
          t: {{columns: {{a: A}}, rows: {{r: {{a: {quoted}}}}}}}
        sections:
          s: {{title: S, text: "<{{{{ value }}}}>", table: t}}
        """
    write(tmp_path, {"skills/_src/odd/skill.yaml": source})
    assert skillsmith("build", cwd=tmp_path).returncode == 0
    router = tmp_path / "skills/odd/SKILL.md"
    assert frontmatter(router)["description"] == text
    lines = router.read_text("utf-8").split("\n")
    assert {f"# {text}", f"<{text}>", "| " + text.replace("|", "\\|") + " |"} <= set(lines)


def test_literal_braces_and_folded_chinese(tmp_path):
    source = """\
        format: 1
        lang: zh
        title: 1.10
        summary: >
          把合并的改动
          整理成发布说明。
        use_when: 发布时使用。
        intro: '{{ "{{" }} a }} {% raw %}{{ b | c }}{% endraw %}'
        """
    write(tmp_path, {"skills/_src/zh/skill.yaml": source})
    skillsmith("build", cwd=tmp_path)
    router = tmp_path / "skills/zh/SKILL.md"
    assert frontmatter(router)["description"] == "把合并的改动整理成发布说明。发布时使用。"
    assert router.read_text("utf-8").endswith("# 1.10\n\n{{ a }} {{ b | c }}\n")


def test_own_marketplace_is_left_alone(project):
    write(project, {".claude-plugin/marketplace.json": '{"name": "mine"}'})
    assert skillsmith("build", cwd=project).returncode == 0
    assert (project / ".claude-plugin/marketplace.json").read_text("utf-8") == '{"name": "mine"}'


def test_project_can_move(built, tmp_path):
    moved = shutil.move(built, tmp_path / "renamed")
    assert skillsmith("build", "--check", cwd=moved).returncode == 0


def test_shipped_skills_are_thin():
    done = skillsmith("inspect", "--format", "json", "skills", cwd=REPO)
    skills = json.loads(done.stdout)["skills"]
    assert len(skills) == 3 * len([n for n in os.listdir(REPO / "skills/_src") if n[0] != "_"])
    for skill in skills:
        assert skill["tokens"]["router"] < (1600 if skill["name"][-3:] in ("-zh", "-de") else 1200)
        interface = YAML(typ="safe").load(REPO / skill["path"] / "agents/openai.yaml")["interface"]
        assert len(interface["short_description"]) <= 60


def test_a_listed_folder_ships_neither_editor_files_nor_translations(project, source):
    edit(source, "file: form.md", "file: docs/form.md")
    listed = "  docs/:\n  docs/guide.md: {translate: true}\n  docs/TERMS: {translate: true}\n"
    edit(source, "files:\n", f"files:\n{listed}")
    shipped = ["TERMS", "form.md", "guide.go.md", "guide.md", "guide.old.md", "other.de.md"]
    others = ["TERMS.de", "form.de.md", "guide.pt-BR.md", ".guide.md.swp", "guide.md~", "#a.md#"]
    write(source.parent / "docs", dict.fromkeys(shipped + others, "Text.\n"))
    (source.parent / "docs/.#guide.md").symlink_to("me@host.1")
    assert skillsmith("build", cwd=project).returncode == 0
    assert list(tree(project / "skills/notes/docs")) == shipped


@pytest.mark.parametrize(("text", "reason"), [("null", None), ("~", None), ('"null"', "null")])
def test_null_is_no_translation(project, source, text, reason):
    edit(source.with_name("skill.de.yaml"), '"Leser hören früh auf."', text)
    done = skillsmith("build", cwd=project)
    assert ("1 missing translation" in done.stderr) == (reason is None)
    router = (project / "skills/notes-de/SKILL.md").read_text("utf-8")
    assert f"Grund: {reason or 'Readers stop early.'}\n" in router
