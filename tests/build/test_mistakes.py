import pytest
from harness import skillsmith, tree, write
from sample_source import edit

MANY = """\
format: 1
lang: en
titel: Notes
summary: Close ticket #4 first.
params:
  limit: {value: 9, max: 5}
  version: 1.10
tables:
  kinds:
    columns: {key: Kind, advice: Advice}
    rows:
      feat: {advice: Read, then write}
      fix: {}
sections:
  ../escape:
    title: Out
    read_when: never
  main:
    title: Main
    table: kind
    file: gone.md
    rules:
      one: {must: "Stop at {{ limt }}."}
      one: {must: Again.}
      two: {use: evidense}
      three: {must: "{% if x %}Maybe.{% endif %}"}
      four: {must: "{{ limit.__class__ }}"}
      five: {why: No rule.}
      six:
        must: Note: this is a mapping.
"""


def test_all_mistakes_are_listed_in_one_run(project, source, snapshot):
    files = "files:\n  ../secret.txt: Outside.\n  scripts/note.py: Misspelt.\n"
    source.write_text(
        MANY.replace("Note: this", "{note: this").replace("mapping.", "mapping}") + files
    )
    write(
        project,
        {"skills/_src/Other/skill.yaml": "format: 1\nlang: English\ntitle: T\nsummary: S\n"},
    )
    write(project, {"skills/_src/third/skill.yaml": MANY})
    before = tree(project)
    done = skillsmith("build", cwd=project)
    assert (done.returncode, done.stdout, tree(project)) == (2, "", before)
    snapshot.assert_match(done.stderr, "mistakes.snap")
    assert skillsmith("lint", cwd=project).returncode == 2


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("format: 1", "format: 2", "upgrade skillsmith"),
        ("format: 1", "format:", "format must be 1"),
        ("format: 1\n", "", "needs the key format"),
        ("      group:", "\tgroup:", "spaces, not tabs"),
        ("title: Release notes", "title: " + "[" * 10_000, "nested over 40 levels"),
        ("title: Release notes", 'title: "C:\\bin"', "control character U+0008"),
        ("title: Release notes", "title: !important notes", "drops the first word"),
        ("title: Release notes", "title:\u00a0Release notes", "no-break space"),
        ("  license: MIT", "  name: other", "comes from the folder's name"),
        ("cuts a release.", "x" * 1100, "the limit is 1024"),
        (
            "  scripts/notes.py:",
            "  SKILL.md: {from: form.md}\n  scripts/notes.py:",
            "would overwrite",
        ),
        ("      group:", "      short:", "duplicate key short"),
        ("    table: change", "    rules: {short: {must: Again.}}", "duplicate id rule.short"),
    ],
    ids=lambda value: value[:20],
)
def test_mistake_names_its_cause(project, source, old, new, cause):
    edit(source, old, new)
    done = skillsmith("build", cwd=project)
    assert done.returncode == 2
    assert cause in done.stderr
    assert "Traceback" not in done.stderr
    assert not (project / "skills/notes").exists()


def test_symlink_cannot_lead_out_of_the_source(project, tmp_path):
    write(tmp_path, {"secret.txt": "secret"})
    script = project / "skills/_src/notes/scripts/notes.py"
    script.unlink()
    script.symlink_to(tmp_path / "secret.txt")
    assert "leaves the source folder" in skillsmith("build", cwd=project).stderr


def test_other_encoding_is_named(project, source):
    source.write_bytes(source.read_text("utf-8").encode("utf-16"))
    assert "saved in UTF-16" in skillsmith("build", cwd=project).stderr


def test_translation_and_source_cannot_share_a_folder(project):
    write(
        project, {"skills/_src/notes-de/skill.yaml": "{format: 1, lang: de, title: T, summary: S}"}
    )
    assert "notes-de is also built from another source" in skillsmith("build", cwd=project).stderr


def test_manifest_cannot_lead_elsewhere(built):
    edit(built / "skills/.skillsmith-manifest.json", '"notes-de":', '"../..":')
    done = skillsmith("build", cwd=built)
    assert done.returncode == 2
    assert "is damaged" in done.stderr


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("file: form.md", 'file: "form\\0.md"', "control character U+0000"),
        ("stop early.", "stop at\n          #4 at the latest.", "YAML drops rule.short.why"),
        ("why: Readers stop early.", "why: null", "YAML reads rule.short.why as empty"),
        ("value: 12, min: 1, max: 50", "value: ~", "YAML reads param max_items as empty"),
        ("bump: minor", "bump: 1.10", "would be shown as 1.1, not 1.10"),
        ("format: 1", "```yaml\nformat: 1", "code fence"),
        ("{use: evidence}", "use:\u00a0evidence", "no-break space"),
    ],
)
def test_text_that_would_change_is_refused_with_the_cause(project, source, old, new, cause):
    edit(source, old, new)
    done = skillsmith("build", cwd=project)
    assert (done.returncode, cause in done.stderr) == (2, True), done.stderr


def test_a_key_that_is_commented_out_cuts_nothing(project, source):
    edit(source, "stop early.", "stop early.\n        #why: An older reason.")
    assert skillsmith("build", cwd=project).returncode == 0


@pytest.mark.parametrize("tools", ["[Read]", "[Bash(git:*)]"])
def test_a_tab_is_a_blank_whichever_parser_reads_it(project, source, tools):
    edit(source, "license: MIT", f"license:\tMIT\tor BSD\t\n  allowed-tools: \t{tools}\t# why")
    assert skillsmith("build", cwd=project).returncode == 0
    router = (project / "skills/notes/SKILL.md").read_text("utf-8")
    assert f'license: "MIT\\tor BSD"\nallowed-tools:\n  - "{tools[1:-1]}"\n' in router
