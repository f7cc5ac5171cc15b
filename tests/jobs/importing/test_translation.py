import shutil

import pytest
from harness import rules, skillsmith, tree, write

from skillsmith.jobs.importing.run import Options, import_skills
from skillsmith.workspace import atomic


def router(name, description, body, extra="license: MIT\n"):
    return f"---\nname: {name}\ndescription: {description}\n{extra}---\n{body}"


SCRIPT = {"scripts/run.sh": "#!/bin/sh\necho ok\n"}
ENGLISH = SCRIPT | {
    "SKILL.md": router("forms", "Fills forms.", "Read `references/tips.md` first.\n"),
    "references/tips.md": "Check twice.\n",
    "NOTES.md": "Notes.\n",
}
GERMAN = ENGLISH | {
    "SKILL.md": router("forms-de", "Füllt Formulare aus.", "Lies zuerst `references/tips.md`.\n"),
    "references/tips.md": "Prüfe zweimal.\r\n".encode(),
}
CHINESE = ENGLISH | {
    "SKILL.md": router("forms-zh", "填写表单。", "请先阅读 `references/tips.md`。\n"),
    "NOTES.md": "备注。\n",
}


def held(folder):
    files = tree(folder)
    return files | {"SKILL.md": files["SKILL.md"][0].split(b"---\n", 2)[2]}


def succeeds(*args, cwd):
    done = skillsmith(*args, cwd=cwd)
    assert done.returncode == 0, done.stdout + done.stderr
    return done


def test_three_languages_move_in_with_one_command(tmp_path):
    skills = {"forms": ENGLISH, "forms-de": GERMAN, "forms-zh": CHINESE}
    before = {name: held(write(tmp_path / "skills" / name, f)) for name, f in skills.items()}
    write(tmp_path, {"skills/forms-api/SKILL.md": router("forms-api", "Calls it.", "Call.\n")})
    succeeds("import", "skills", "--translations", cwd=tmp_path)
    assert succeeds("build", cwd=tmp_path).stderr == ""
    assert {name: held(tmp_path / "skills" / name) for name in skills} == before
    assert "Füllt Formulare aus." in (tmp_path / "skills/forms-de/SKILL.md").read_text("utf-8")
    sources = {path.parent.name for path in tmp_path.glob("skills/_src/*/skill.yaml")}
    assert sources == {"forms", "forms-api"}
    write(tmp_path, {"skills/_src/forms/body.md": "Read `references/tips.md` last.\n"})
    assert rules(tmp_path).count("stale-translation") == 2


@pytest.mark.parametrize(
    "files",
    [
        "files:\n  # mine\n  NOTES.md:  # too\n  references/:\n  scripts/:\n",
        "files: {NOTES.md: 'Notes', references/: , scripts/: }  # mine\nimported: old\n",
        "files:  # mine\n    NOTES.md:\n        from: NOTES.md\n    references:\n    scripts:",
        "files:  # mine\n  NOTES.md: {translate: false}\n  references:\n  scripts:\nimported: []\n",
    ],
)
def test_an_edited_source_keeps_its_comments(tmp_path, files):
    succeeds("import", write(tmp_path / "old/forms", ENGLISH), cwd=tmp_path)
    source = tmp_path / "skills/_src/forms/skill.yaml"
    source.write_text(source.read_text().partition("files:")[0] + files)
    chinese = write(tmp_path / "old/zh/forms", CHINESE)
    succeeds("import", chinese, "--translation-of", "forms", cwd=tmp_path)
    succeeds("build", cwd=tmp_path)
    assert held(tmp_path / "skills/forms-zh") == held(chinese)
    assert "# mine" in source.read_text()


@pytest.mark.parametrize(
    ("change", "lang", "cause"),
    [
        ({"only.md": "Nur hier."}, "de", "only this one has only.md"),
        ({"NOTES.md": b"\0\1"}, "de", "NOTES.md differs"),
        ({"SKILL.md": router("x", "Y.", "Z.", "license: GPL\n")}, "de", "its license"),
        ({}, "en", "--lang"),
        ({}, "zh", "already translated"),
    ],
)
def test_what_a_side_file_cannot_hold_changes_nothing(tmp_path, change, lang, cause):
    write(tmp_path / "skills/forms", ENGLISH)
    write(tmp_path / "skills/forms-zh", CHINESE)
    succeeds("import", "skills", "--translations", cwd=tmp_path)
    other = write(tmp_path / "other", GERMAN | change)
    before = tree(tmp_path)
    done = skillsmith("import", other, "--translation-of", "forms", "--lang", lang, cwd=tmp_path)
    assert (done.returncode, tree(tmp_path)) == (1, before)
    assert cause in done.stderr


def test_a_translation_is_split_like_its_source(tmp_path):
    english = "# Forms\n\n## Start\n\nGo.\n\n## Details\n\n" + "- A line.\n" * 600
    german = "# Formulare\n\n## Anfang\n\nLos.\n\n## Einzelheiten\n\n" + "- Eine Zeile.\n" * 600
    write(tmp_path / "skills/forms", {"SKILL.md": router("forms", "Fills.", english)})
    write(tmp_path / "skills/forms-de", {"SKILL.md": router("forms-de", "Füllt.", german)})
    succeeds("import", "skills", "--translations", "--split", cwd=tmp_path)
    assert succeeds("build", cwd=tmp_path).stderr == ""
    built = tmp_path / "skills/forms-de"
    cue = "Lies `references/details.md`, wenn es um „Einzelheiten“ geht."
    assert cue in (built / "SKILL.md").read_text("utf-8")
    assert (built / "references/details.md").read_text().count("Eine Zeile") == 600


def test_sync_leaves_room_for_a_translation_that_has_not_moved_in_yet(tmp_path):
    write(tmp_path / "skills/forms", ENGLISH)
    write(tmp_path / "skills/forms-de", GERMAN)
    succeeds("import", "skills/forms", cwd=tmp_path)
    before = tree(tmp_path)
    done = skillsmith("i18n", "sync", "--lang", "de", cwd=tmp_path)
    assert (done.returncode, tree(tmp_path)) == (2, before)
    succeeds(*done.stderr.split("`")[1].split()[1:], cwd=tmp_path)
    succeeds("i18n", "sync", "--lang", "de", cwd=tmp_path)
    succeeds("build", cwd=tmp_path)


def test_a_further_language_keeps_how_the_other_files_were_saved(tmp_path):
    succeeds("import", write(tmp_path / "old/forms", ENGLISH), cwd=tmp_path)
    german = write(tmp_path / "old/forms-de", GERMAN)
    succeeds("import", german, "--translation-of", "forms", cwd=tmp_path)
    home = tmp_path / "skills/_src/forms"
    for path in (home / "skill.yaml", home / "skill.de.yaml"):
        text = f"\ufeff---\n{path.read_text('utf-8')}...\n"
        path.write_text(text, "utf-8", newline="\r\n")
    chinese = write(tmp_path / "old/forms-zh", CHINESE)
    succeeds("import", chinese, "--translation-of", "forms", cwd=tmp_path)
    assert succeeds("build", cwd=tmp_path).stderr == ""
    for path in (home / "skill.yaml", home / "skill.de.yaml"):
        data = path.read_bytes()
        assert data.startswith(b"\xef\xbb\xbf---\r\n")
        assert data.count(b"\n") == data.count(b"\r\n")
    assert held(tmp_path / "skills/forms-de") == held(german)


@pytest.mark.parametrize("writes", range(1, 7))
def test_an_interrupted_import_can_be_run_again(tmp_path, monkeypatch, writes):
    whole, broken = tmp_path / "whole", tmp_path / "broken"
    write(whole / "skills/forms", ENGLISH)
    write(whole / "skills/forms-de", GERMAN)
    succeeds("import", "skills", "--translations", cwd=whole)
    shutil.copytree(whole, broken)
    chinese, write_file = write(tmp_path / "forms-zh", CHINESE), atomic.write_file
    allowed = iter(range(writes))

    def write_until_interrupted(*args):
        if next(allowed, None) is None:
            raise KeyboardInterrupt
        write_file(*args)

    monkeypatch.setattr(atomic, "write_file", write_until_interrupted)
    with pytest.raises(KeyboardInterrupt):
        list(import_skills(chinese, Options(translation_of="forms"), broken))
    for project in (whole, broken):
        succeeds("import", chinese, "--translation-of", "forms", cwd=project)
    assert tree(broken) == tree(whole)
