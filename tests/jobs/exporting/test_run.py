import pytest
from harness import skill_md, skillsmith, tree, write
from sample_source import edit, sample_project

PAGE = """\
# Release notes

Turn merged changes into release notes. Use when the user cuts a release.

Run `python3 scripts/notes.py` first.

## Write the notes

1. List at most 12 changes. Reason: Readers stop early.
2. Recommended: Group the changes by kind.
3. Check each entry against the log.

## Kinds of change

Read *Kinds of change* when a change fits no heading.

| Kind | Heading | Bump |
|---|---|---|
| `feat` | New things | `minor` |

## Form

Copy *Form* when you start the notes.

```markdown
## {{ version }}

- ...
```
"""


@pytest.fixture
def project(tmp_path):
    return sample_project(tmp_path)


def export(project, *args, code=0):
    done = skillsmith("export", *args, cwd=project)
    assert done.returncode == code, done.stdout + done.stderr
    return done


def test_the_page_holds_every_section_and_names_the_rule_that_needs_a_script(project):
    before = tree(project)
    done = export(project, "notes")
    assert done.stdout == PAGE
    assert "names scripts/notes.py, which it does not hold (in intro)" in done.stderr
    assert tree(project) == before


def test_export_wording_is_used_and_translated(project):
    source = project / "skills/_src/notes/skill.yaml"
    edit(source, "frontmatter:", "export: false\nfrontmatter:")
    edit(source, "        why:", '        export: "Count to {{ max_items }}."\n        why:')
    done = export(project, "notes")
    assert "1. Count to 12.\n2." in done.stdout
    assert ("notes.py" in done.stdout, done.stderr) == (False, "")
    assert "1 missing translation" in export(project, "notes", "--lang", "de").stderr
    with (source.parent / "skill.de.yaml").open("a", encoding="utf-8") as side:
        side.write('rule.short.export:\n  from: "Count to {{ max_items }}."\n')
        side.write('  text: "Zähle bis {{ max_items }}."\n')
    german = export(project, "notes-de")
    assert ("1. Zähle bis 12.\n" in german.stdout, german.stderr) == (True, "")


def test_the_references_of_an_imported_skill_join_the_page(tmp_path):
    body = "# Fill\n\nSee [fields](references/a.md), `references/a.md` or references/a.md.\n"
    files = {
        "fill/SKILL.md": skill_md("fill", body),
        "fill/references/a.md": "Fields\n===\n\nMore\n---\n\n[Dates](b.md#iso)\n\n```\n# x\n```\n",
        "fill/references/b.md": "## ISO\n\nYear first.\n",
        "fill/README.md": "For people.\n",
    }
    assert skillsmith("import", "fill", cwd=write(tmp_path, files)).returncode == 0
    done = export(tmp_path, "fill")
    assert done.stdout == (
        "# Fill\n\nHandles fill. Use when the user asks for fill.\n\n"
        "See [fields](#fields), *Fields* or *Fields*.\n\n"
        "## Fields\n\n### More\n\n[Dates](#iso)\n\n```\n# x\n```\n\n"
        "## b\n\n### ISO\n\nYear first.\n"
    )
    assert done.stderr == ""


@pytest.mark.parametrize("saved", [b"# Ours\n", b"\xef\xbb\xbf# Ours\r\n\r\nNo last newline", b""])
def test_into_touches_only_its_own_block(project, saved):
    file, into = project / "AGENTS.md", ("notes", "--into", "AGENTS.md")
    file.write_bytes(saved)
    assert "does not hold notes" in export(project, *into, "--check", code=1).stdout
    export(project, *into)
    first = file.read_bytes()
    assert first.startswith(saved)
    assert PAGE in file.read_text("utf-8")
    assert (b"\n" in first.replace(b"\r\n", b"")) == (b"\r" not in saved)
    file.write_bytes(first + b"After.  ")
    export(project, *into, "--check")
    edit(project / "skills/_src/notes/skill.yaml", "value: 12", "value: 7")
    assert "behind" in export(project, *into, "--check", code=1).stdout
    assert file.read_bytes() == first + b"After.  "
    export(project, *into)
    assert file.read_bytes().startswith(saved)
    assert file.read_bytes().endswith(first[-30:] + b"After.  ")
    assert "at most 7 " in file.read_text("utf-8")
    assert "at most 12" not in file.read_text("utf-8")


def test_a_hand_edit_is_kept(project):
    file, into = project / "docs/AGENTS.md", ("notes", "--into", "docs/AGENTS.md")
    export(project, *into)
    export(project, *into, "--lang", "de")
    written = file.read_bytes()
    edit(file, "at most 12", "at most 13")
    edited = file.read_bytes()
    assert "AGENTS.md:1:1: the text marked notes" in export(project, *into, code=1).stderr
    assert "edited by hand" in export(project, *into, "--check", code=1).stdout
    export(project, *into, "--lang", "de", "--check")
    assert file.read_bytes() == edited
    export(project, *into, "--force")
    assert file.read_bytes() == written


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        ("nots", "did you mean notes?"),
        ("notes --lang fr", "notes is not in fr; choose from de, en"),
        ("notes-de --lang en", "write notes --lang en"),
        ("multithink", "add --bundled"),
        ("plain", "skillsmith import skills/plain"),
        ("notes --check", "--check needs --into"),
        ("notes --into skills", "is a folder"),
        ("notes --into latin.md", "save it as UTF-8"),
    ],
)
def test_bad_input_names_its_cause_and_changes_nothing(project, args, cause):
    write(project, {"skills/plain/SKILL.md": skill_md("plain"), "latin.md": b"Gr\xfc\xdfe\n"})
    before = tree(project)
    assert cause in export(project, *args.split(), code=2).stderr
    assert tree(project) == before


@pytest.mark.parametrize("name", ["AGENTS.md", "CLAUDE.md"])
def test_a_hand_edit_is_shown_when_it_is_refused_and_when_it_is_discarded(project, name):
    export(project, "notes", "--into", "AGENTS.md")
    if name != "AGENTS.md":
        (project / name).symlink_to("AGENTS.md")
    edit(project / "AGENTS.md", "against the log", "twice")
    change = "-3. Check each entry against the log.\n+3. Check each entry twice.\n"
    assert change in export(project, "notes", "--into", name, code=1).stderr
    forced = export(project, "notes", "--into", name, "--force").stderr
    assert f"discarded the edit of {name}:" in forced
    assert change in forced
