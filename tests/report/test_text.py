"""Grouped repeats, the overview of a long run, and the counts of what was checked."""

import json

from drift_skill import FILES, sh
from harness import findings, skill_md, skillsmith, write


def lint(root, *args):
    return skillsmith("lint", *args, cwd=root).stdout


def test_links_to_one_missing_file_are_shown_once(tmp_path):
    write(tmp_path, {f"s{n}/SKILL.md": skill_md(f"s{n}", "[a](../gone/a.md)") for n in range(8)})
    write(tmp_path, {"t/SKILL.md": skill_md("t", "[a](../gone/b.md)")})
    text = lint(tmp_path)
    assert text.count("[broken-link]") == 2
    assert "the same cause in 7 more places:" in text
    assert "s5/SKILL.md:6:5\n    and 2 more" in text
    assert "s7/SKILL.md:6:5" in lint(tmp_path, "--verbose")
    assert len(findings(tmp_path)) == 9


def test_one_undeclared_package_is_shown_once(tmp_path):
    for name, package in (("a", "httpx"), ("b", "httpx"), ("c", "rich")):
        router = skill_md(name, f"Run `python {name}.py`.")
        write(tmp_path / name, {"SKILL.md": router, f"{name}.py": f"import {package}\n"})
    assert lint(tmp_path).count("[undeclared-dependency]") == 2


def test_a_mirrored_folder_is_shown_once_but_not_another_skill(tmp_path):
    for folder in (".claude/skills/a", ".codex/skills/a", ".codex/skills/b"):
        write(tmp_path / folder, {"SKILL.md": skill_md(folder[-1]), "spare.md": folder[-1]})
    text = lint(tmp_path)
    assert text.count("[unreached-file]") == 2
    assert "1 more place:\n    .codex/skills/a/spare.md:1:1" in text


def test_only_a_long_run_ends_with_an_overview(tmp_path, snapshot):
    def with_links(count):
        links = "".join(f"[a](references/{n}.md)\n" for n in range(count))
        return skill_md("a", links + "See [it](FORMS.md).")

    write(tmp_path, {"a/SKILL.md": with_links(3), "a/forms.md": "Hi.", "b/SKILL.md": skill_md("c")})
    assert "By rule" not in lint(tmp_path)
    text = lint(write(tmp_path, {"a/SKILL.md": with_links(30)}))
    snapshot.assert_match(text[text.index("By rule") :], "overview.snap")


BODY = sh("""python scripts/tool.py stats a -n 5
python scripts/tool.py stats a --limit 5
sh scripts/wrap.sh --toc""")


def test_confirmed_and_skipped_claims_are_counted_and_explained(tmp_path):
    body = f"{BODY}\n\nRead [it](references/guide.md). Save it as `references/out.md`."
    write(tmp_path, {**FILES, "tidy/SKILL.md": skill_md("tidy", body)})
    for _ in ("fresh", "cached"):
        assert "Confirmed 1 command and 4 paths. Skipped 1 command and 1 path." in lint(tmp_path)
        data = json.loads(lint(tmp_path, "--format", "json", "--verbose"))
        assert data["checked"] == {
            "commands": {"confirmed": 1, "reported": 1, "skipped": 1},
            "paths": {"confirmed": 4, "reported": 0, "skipped": 1},
        }
        assert [(s["kind"], s["line"]) for s in data["skipped"]] == [("command", 9), ("path", 12)]
    text = lint(tmp_path, "--verbose")
    assert "scripts/wrap.sh passes its arguments to another program (scripts/wrap.sh:2)" in text
    assert "Confirmed 0 commands and 0 paths." in lint(tmp_path, "--select", "loading")


def test_rules_that_text_output_leaves_out_still_count_where_they_matter(tmp_path):
    dated = {"references/a-2025-03-14.md": "<!-- skillsmith: ignore-file dated-file-name -->\n"}
    write(tmp_path / "a", {"SKILL.md": skill_md("a", "Read `references/` when lost."), **dated})
    assert "no errors or warnings" in lint(tmp_path)
    write(tmp_path, {"a/references/a-2025-03-14.md": "Hi.\n"})
    assert "dated-file-name" not in lint(tmp_path)
    write(tmp_path, {"skillsmith.toml": 'severity = {router = "warning"}'})
    assert "warning[dated-file-name]" in lint(tmp_path)


def test_a_rule_of_info_is_shown_when_it_is_selected_alone(tmp_path):
    write(tmp_path, {"a/SKILL.md": skill_md("a"), "a/references/notes-2026-01-02.md": "Hi."})
    assert "info[dated-file-name]" in lint(tmp_path, "--select", "dated-file-name")
    assert "info[" not in lint(tmp_path, "--select", "dated-file-name,broken-link")


def test_explain_lists_a_family(tmp_path):
    listed = skillsmith("explain", "router", cwd=tmp_path).stdout
    assert ("unreached-file" in listed, "broken-link" in listed) == (True, False)
