import json

import pytest
from harness import rules, skill_md, skillsmith, tree, write

from skillsmith.api import build
from skillsmith.core.errors import Refusal, SourceError

HEAD = "format: 1\nlang: en\ntitle: T\nsummary: Does it.\n"
PREAMBLE = """\
title: Before you start
params: {tries: 2, tool: git}
text: Try {{ tries }} times with {{ tool }}.
sections:
  voice:
    title: Voice
    rules: {plain: {must: Write plainly.}}
"""
USE = HEAD + "sections: {first: {use: preamble}}\n"


def sources(root, **texts):
    return write(root / "skills/_src", {f"{name}/skill.yaml": t for name, t in texts.items()})


def page(root, name):
    return (root / "skills" / name / "SKILL.md").read_text("utf-8")


def test_a_shared_section_takes_the_nearest_value_of_each_param(tmp_path):
    own = USE + "params: {tries: 3}\n"
    folder = sources(
        tmp_path, a=USE, b=own, c=own.replace("preamble", "preamble, params: {tries: 4}")
    )
    write(folder, {"_shared/preamble.yaml": PREAMBLE})
    write(tmp_path, {"skillsmith.toml": '[params]\ntool = "hg"\n'})
    build(tmp_path)
    for name, tries in (("a", 2), ("b", 3), ("c", 4)):
        wanted = (
            f"## Before you start\n\nTry {tries} times with hg.\n\n### Voice\n\n- Write plainly.\n"
        )
        assert page(tmp_path, name).endswith(wanted)


def test_a_shared_section_is_translated_once(tmp_path):
    folder = write(sources(tmp_path, a=USE, b=USE), {"_shared/preamble.yaml": PREAMBLE})
    assert skillsmith("i18n", "sync", "--lang", "de", cwd=tmp_path).returncode == 0
    side = folder / "_shared/preamble.de.yaml"
    old = 'plainly."\n  text: ""'
    side.write_text(side.read_text().replace(old, 'plainly."\n  text: Schreibe schlicht.'))
    build(tmp_path)
    assert all("- Schreibe schlicht." in page(tmp_path, name) for name in ("a-de", "b-de"))


@pytest.mark.parametrize(
    ("source", "shared", "message"),
    [
        (USE.replace("preamble", "preambel"), PREAMBLE, "did you mean preamble?"),
        (USE.replace("preamble", "preamble, params: {trys: 1}"), PREAMBLE, "did you mean tries?"),
        (USE.replace("preamble", "preamble, title: X"), PREAMBLE, "takes no title"),
        (USE, "must: Go.", "holds a rule"),
        (USE, "sections: {again: {use: preamble}}", "cycle: preamble -> preamble"),
        (USE, "title: T\ntext: '{{ nope }}'", "preamble.yaml:2:8: unknown param nope"),
        (HEAD + "intro: '{{ skill.b }}'", "", "no source b"),
        (HEAD + "params: {limit: 1}\nfrontmatter: {x: '{{ limt }}'}", "", "did you mean limit?"),
        ("format: 1\nlang: en\nverbatim: true\nsections: {}", "", "import --structured"),
    ],
)
def test_mistakes_are_named_and_nothing_is_written(tmp_path, source, shared, message):
    write(sources(tmp_path, a=source), {"_shared/preamble.yaml": shared})
    before = tree(tmp_path)
    with pytest.raises(SourceError) as error:
        build(tmp_path)
    assert message in str(error.value)
    assert tree(tmp_path) == before


def test_one_version_feeds_skills_and_manifests(tmp_path):
    more = "frontmatter: {metadata: {version: '{{ version }}'}, argument-hint: '{{file}}'}"
    sources(tmp_path, a=HEAD + more)
    plugin = b'{\r\n\t"name": "p",\r\n\t"version": "0.1"\r\n}'
    settings = 'version = "1.10"\nversioned = ["plugin.json"]\n'
    write(tmp_path, {"skillsmith.toml": settings, "plugin.json": plugin})
    assert "file is no param" in build(tmp_path).notices[0]
    assert '  version: "1.10"\nargument-hint: "{{file}}"' in page(tmp_path, "a")
    assert (tmp_path / "plugin.json").read_bytes() == plugin.replace(b"0.1", b"1.10")
    marketplace = json.loads((tmp_path / ".claude-plugin/marketplace.json").read_text())
    assert marketplace["plugins"][0]["version"] == "1.10"


def test_each_edition_names_its_sibling_in_its_own_language(tmp_path):
    folder = sources(
        tmp_path, a=HEAD + "intro: See {{ skill.b }} or {{ skill.c }}.", b=HEAD, c=HEAD
    )
    write(folder, {"a/skill.de.yaml": "", "b/skill.de.yaml": ""})
    build(tmp_path, ["a"])
    assert "See b or c." in page(tmp_path, "a")
    assert "See b-de or c." in page(tmp_path, "a-de")


def test_the_readme_is_kept_current_between_its_markers(tmp_path):
    sources(tmp_path, a=HEAD)
    marks = "<!-- skillsmith:begin {0} --><!-- skillsmith:end {0} -->"
    text = f"We have {marks.format('count')} skills.\n\n{marks.format('skills')}\n\nEnd.\n"
    readme = write(tmp_path, {"README.md": text, "skills/b/SKILL.md": skill_md("b")}) / "README.md"
    build(tmp_path)
    assert "-->2<!--" in readme.read_text()
    assert (
        "| [a](skills/a/SKILL.md) | Does it. |\n| [b](skills/b/SKILL.md) | Handles b."
        in readme.read_text()
    )
    sources(tmp_path, c=HEAD)
    assert readme in [difference.path for difference in build(tmp_path, check=True).differences]
    readme.write_text(readme.read_text().replace("Does it.", "My words."))
    with pytest.raises(Refusal, match="between its markers"):
        build(tmp_path)
    assert "edited-output" in rules(tmp_path)


def test_a_no_break_space_in_a_side_file_is_named(tmp_path):
    side = "title:\n  from:\u00a0T\n  # A comment.\n\n\n  text: Titel\n"
    write(sources(tmp_path, a=HEAD), {"a/skill.de.yaml": side})
    with pytest.raises(SourceError, match=r"de.yaml:2:8: .*no-break space"):
        build(tmp_path)


def test_a_shared_sections_missing_param_names_each_skill_that_lacks_it(tmp_path):
    folder = sources(tmp_path, a=USE, b=USE + "params: {log: x}\n", c=USE)
    write(folder, {"_shared/preamble.yaml": "title: First\ntext: Write {{ log }}.\n"})
    done = skillsmith("build", cwd=tmp_path)
    assert done.returncode == 2
    for line, name in zip(done.stderr.splitlines(), "ac", strict=True):
        assert "_shared/preamble.yaml:2:" in line
        assert f"unknown param log where skills/_src/{name}/skill.yaml uses preamble;" in line
