import re
from collections import Counter

import pytest
from harness import rules, skill_md, skillsmith, tree, write


def filler(word, count=520):
    return "".join(f"- {word} {number}\n" for number in range(count))


def split(project, body, files=(), ending="\n"):
    """The built skill's texts by path, and the import's run."""
    router = skill_md("demo", body).replace("\n", ending).encode()
    write(project / "skills/demo", {"SKILL.md": router, **dict(files)})
    done = skillsmith("import", "skills/demo", "--split", cwd=project)
    assert done.returncode == 0, done.stderr
    assert skillsmith("build", cwd=project).returncode == 0
    return {path: data.decode() for path, (data, _) in tree(project / "skills/demo").items()}, done


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_only_the_costliest_sections_move_and_every_line_is_kept(tmp_path, ending):
    big = f"## Big one\n\n```sh\n## no heading\n```\n\n{filler('big', 400)}"
    body = f"# Demo\n\n## Small\n\n{filler('small', 150)}\n{big}\n## End\n\nBye.\n"
    texts, done = split(tmp_path, body, ending=ending)
    assert set(texts) == {"SKILL.md", "references/big-one.md"}
    assert texts["references/big-one.md"] == big.replace("\n", ending)
    stub = "## Big one\n\nRead `references/big-one.md` when the task involves “Big one”.\n"
    assert texts["SKILL.md"].endswith(body.replace(big, stub).replace("\n", ending))
    before, after = re.search(r"(\d+) tokens before, (\d+) after", done.stdout).groups()
    assert int(before) > 2 * int(after)


def test_a_moved_section_is_still_asked_of_translators(tmp_path):
    split(tmp_path, f"# Demo\n\n## Big one\n\n{filler('big')}", {"references/old.md": "Old.\n"})
    assert skillsmith("i18n", "sync", "--lang", "de", cwd=tmp_path).returncode == 0
    status = skillsmith("i18n", "status", cwd=tmp_path).stdout
    assert "content.references/big-one.md" in status
    assert "references/old.md" not in status


LINKED = f"""# Demo

See [deep](#deep), [one](#one), [third](#example-2), [spot](#spot) and [the guide][Guide].

### Example

## One

Back to [top](#demo), [two](#two), [own](#example-1), [far](SKILL.md#example-2) and [site].[^1]
Run [it](./scripts/run.py "Run"), read [old](references/one.md#old) or ![x](<assets/a b.png>).
<img src="assets/a%20b.png"> `[code](scripts/run.py)` [web](https://example.com/a#b)

### Example

### Deep

{filler("one")}
[guide]: references/one.md

Two
---

<a id="spot"></a>Here.

### Example

{filler("two")}
## Last

[site]: scripts/run.py

[^1]: A note
  in two lines.
"""


def test_links_and_anchors_lead_where_they_did(tmp_path):
    files = {
        "scripts/run.py": "print(1)\n",
        "assets/a b.png": "x",
        "references/one.md": "# Old\n\n[a](../SKILL.md#deep) [b](../SKILL.md#one) [c](#old)\n",
    }
    texts, _ = split(tmp_path, LINKED, files)
    router, one, two = (texts[p] for p in ("SKILL.md", "references/one-2.md", "references/two.md"))
    assert re.findall(r"\]\((.*?)\)", router) == [
        "references/one-2.md#deep",
        "#one",
        "references/two.md#example",
        "references/two.md#spot",
    ]
    assert re.findall(r"\]\((.*?)\)", one) == [
        "../SKILL.md#demo",
        "two.md#two",
        "#example",
        "two.md#example",
        '../scripts/run.py "Run"',
        "one.md#old",
        "<../assets/a b.png>",
        "scripts/run.py",
        "https://example.com/a#b",
    ]
    assert 'src="../assets/a%20b.png"' in one
    assert router.endswith("\n\n[guide]: references/one.md\n")
    assert one.endswith(
        "[guide]: one.md\n\n[site]: ../scripts/run.py\n\n[^1]: A note\n  in two lines.\n"
    )
    assert "[a](one-2.md#deep) [b](../SKILL.md#one) [c](#old)" in texts["references/one.md"]
    assert two.startswith("Two\n---\n")
    assert "Two\n---\n\nRead `references/two.md`" in router
    assert "`assets/a b.png`" in router
    assert not [rule for rule in rules(tmp_path) if rule.startswith("broken")]


def test_a_link_in_a_heading_works_in_both_copies(tmp_path):
    body = f"## On [tips](references/tips.md)\n\n{filler('a')}\n## B\n\nShort.\n"
    texts, _ = split(tmp_path, body, {"references/tips.md": "Tips.\n"})
    assert "## On [tips](references/tips.md)\n" in texts["SKILL.md"]
    assert texts["references/on-tips.md"].startswith("## On [tips](tips.md)\n")


def test_the_cue_is_in_the_skills_language(tmp_path):
    texts, _ = split(
        tmp_path, f"# 示例\n\n## 常见问题\n\n{filler('问题')}\n## 细节\n\n{filler('细节')}"
    )
    assert "任务涉及“常见问题”时，阅读 `references/section.md`。" in texts["SKILL.md"]
    assert Counter(texts["references/section-2.md"].split())["细节"] == 521


def test_the_budget_comes_from_the_settings(tmp_path):
    write(tmp_path, {"skillsmith.toml": "[budgets]\nrouter-tokens = 200\n"})
    texts, _ = split(tmp_path, f"# Demo\n\n## Skill\n\n{filler('a', 60)}\n## B\n\nShort.\n")
    assert set(texts) == {"SKILL.md", "references/skill-2.md"}


@pytest.mark.parametrize(
    ("body", "notice"),
    [
        ("# Demo\n\n## A\n\nShort.\n\n## B\n\nShort.\n", ""),
        (filler("flat"), "in no section"),
        (f"## A\n\nUse $ARGUMENTS.\n\n{filler('a')}\n## B\n\nShort.\n", "$ARGUMENTS"),
    ],
    ids=["fits", "no headings", "substitution"],
)
def test_what_need_not_or_cannot_move_stays(tmp_path, body, notice):
    texts, done = split(tmp_path, body)
    assert list(texts) == ["SKILL.md"]
    assert texts["SKILL.md"].endswith(body)
    assert notice in done.stderr if notice else done.stderr == ""
