"""`lint --since`, on real repositories."""

import json
import shutil

import pytest
from harness import commit, findings, git, skill_md, skillsmith, tree, write

OLD = "[Old](references/old.md)\n"
SCRIPT = """\
    import argparse, json, os
    parser = argparse.ArgumentParser()
    parser.add_argument("--keep-days")
    parser.add_argument("--force", action="store_true")
    parser.parse_known_args()
    print(os.environ.get("PRUNE_TOKEN"), json.load(open("c.json"))["max_rows"])
    """


def since(root, *args, ref="HEAD"):
    return [
        (one["rule"], one["path"], one["line"]) for one in findings(root, "--since", ref, *args)
    ]


@pytest.fixture
def repo(tmp_path):
    return commit(tmp_path / "repo", {"skills/a/SKILL.md": skill_md("a", OLD)})


def test_only_new_findings_are_reported_and_nothing_is_touched(repo):
    write(repo, {"skills/a/SKILL.md": skill_md("a", f"[New](references/new.md)\n\nSee {OLD}")})
    before = tree(repo)
    assert since(repo) == [("broken-link", "skills/a/SKILL.md", 6)]
    done = skillsmith("lint", "--since", "HEAD", cwd=repo / "skills")
    assert done.returncode == 1
    assert "1 error. 1 more from before this change." in done.stdout
    assert tree(repo) == before


def test_an_old_fault_that_is_made_again_is_new(repo):
    write(repo, {"skills/a/SKILL.md": skill_md("a", f"Also {OLD}\n{OLD}")})
    assert since(repo) == [("broken-link", "skills/a/SKILL.md", 6)]


def test_another_fault_in_the_place_of_a_mended_one_is_new(repo):
    write(repo, {"skills/a/SKILL.md": skill_md("a", "[Old](notes/old.md)")})
    assert since(repo) == [("broken-link", "skills/a/SKILL.md", 6)]


@pytest.mark.parametrize("paths", [(), ("plugins",), ("plugins/b/SKILL.md",)])
@pytest.mark.parametrize("is_committed", [False, True])
def test_a_moved_skill_keeps_its_findings(repo, paths, is_committed):
    commit(repo, {"skills/a/references/spare.md": "Bow.\n"})
    shutil.move(repo / "skills/a", repo / "plugins/b")
    write(repo, {"plugins/b/SKILL.md": skill_md("a", OLD).replace("name: a", "name: b")})
    write(repo, {"plugins/b/references/spare.md": "Rewritten from the first word on.\n"})
    if is_committed:
        commit(repo)
    assert len(findings(repo)) == 2
    assert since(repo, *paths, ref="HEAD~1" if is_committed else "HEAD") == []


def test_everything_is_new_where_the_commit_had_no_skill(tmp_path):
    write(commit(tmp_path, {"README.md": "Hi"}), {"a/SKILL.md": skill_md("a", OLD)})
    assert since(tmp_path) == since(tmp_path, "a") == [("broken-link", "a/SKILL.md", 6)]


def test_todays_settings_apply_to_the_commit_too(repo):
    commit(repo, {"skillsmith.toml": 'ignore = ["broken-link"]'})
    write(repo, {"skillsmith.toml": '[[docs]]\npaths = ["new.md"]\nagainst = "x.py"'})
    write(repo, {"new.md": "`x.py --forse`", "x.py": SCRIPT.replace("_known", "")})
    assert since(repo) == [("unknown-flag", "new.md", 1)]


def test_what_the_branch_has_not_merged_yet_is_no_removal(repo):
    commit(repo, {"README.md": "We plan a skill, `later-on`.\n"})
    git(repo, "branch", "work")
    commit(repo, {"skills/later-on/SKILL.md": skill_md("later-on")})
    git(repo, "checkout", "-q", "work")
    assert since(repo, ref="main") == []


def test_no_filter_or_hook_of_the_repository_runs(repo):
    commit(repo, {".gitattributes": "* filter=spy diff=spy\nskills export-ignore\n"})
    for key in ("filter.spy.clean", "filter.spy.smudge", "diff.spy.textconv", "core.fsmonitor"):
        git(repo, "config", key, f"touch {repo.parent / 'ran'}; cat")
    (repo / "skills").rename(repo / "moved")
    assert since(repo) == []
    assert not (repo.parent / "ran").exists()


def test_a_missing_commit_a_shallow_clone_and_no_repository_are_named(repo, tmp_path):
    commit(repo)
    git(tmp_path, "clone", "-q", "--depth", "1", repo.as_uri(), "shallow")
    write(tmp_path / "plain", {"SKILL.md": skill_md("plain")})
    for folder, ref, cause in (
        ("repo", "nope", "nope is not a commit here"),
        ("repo", "--all", "--all is not a commit here"),
        ("shallow", "HEAD~1", "this shallow clone does not have HEAD~1"),
        ("plain", "HEAD", "not a git repository"),
    ):
        done = skillsmith("lint", f"--since={ref}", cwd=tmp_path / folder)
        assert (done.returncode, done.stdout) == (2, "")
        assert cause in done.stderr


@pytest.mark.parametrize(
    ("old", "new", "stale", "sound"),
    [
        ("--keep-days", "--days", "Give `--keep-days` a number.", "Give `--days` a number."),
        ("--force", "--yes", "```\nscripts/p.py --force\n```", "```\ngit push --force\n```"),
        ("PRUNE_TOKEN", "API_KEY", "Set PRUNE_TOKEN.", "`PRUNE_TOKEN` was removed."),
        ("max_rows", "limit", '```json\n{"max_rows": 1}\n```', "Mind `max_rows_total`."),
    ],
)
def test_a_name_that_the_change_took_out_of_a_script(tmp_path, old, new, stale, sound):
    files = {"a/SKILL.md": skill_md("a", "See `scripts/p.py`, stale.md and sound.md.")}
    files |= {"a/stale.md": stale, "a/sound.md": sound, "a/scripts/p.py": SCRIPT}
    commit(tmp_path, files | {"b/SKILL.md": skill_md("b", stale), "b/scripts/p.py": f"{SCRIPT}# b"})
    write(tmp_path, {"a/scripts/p.py": SCRIPT.replace(old, new)})
    [found] = findings(tmp_path, "--since", "HEAD")
    assert found["path"] == "a/stale.md"
    assert old in found["message"]
    write(tmp_path, {"a/scripts/q.py": SCRIPT})
    assert "names-removed-item" not in [rule for rule, _, _ in since(tmp_path)]


def test_a_removed_file_or_skill_that_any_document_names(repo):
    notes = "Run tools/sync.sh first.\n\nThen ask for tidy-up.\n\nSee other/tools/sync.sh.\n"
    files = {"tools/sync.sh": "echo", "skills/tidy-up/SKILL.md": skill_md("tidy-up")}
    commit(repo, files | {"README.md": notes, "CHANGELOG.md": notes})
    git(repo, "rm", "-rq", *files)
    rule = "names-removed-item"
    assert since(repo) == [(rule, "README.md", 1), (rule, "README.md", 3)]
    write(repo, {"README.md": f"<!-- skillsmith: ignore-file {rule} -->\n{notes}"})
    assert since(repo) == []


def test_a_file_that_moves_with_its_skill_is_not_removed(repo):
    commit(
        repo, {"skills/a/SKILL.md": skill_md("a", "Run `p.py`."), "skills/a/scripts/p.py": SCRIPT}
    )
    shutil.move(repo / "skills/a", repo / "tools/a")
    assert since(repo) == []
    (repo / "tools/a/scripts/p.py").unlink()
    assert since(repo) == [("names-removed-item", "tools/a/SKILL.md", 6)]


def test_a_broken_link_to_a_removed_file_is_reported_once(repo):
    commit(repo, {"skills/a/references/old.md": "Bow.\n"})
    (repo / "skills/a/references/old.md").unlink()
    assert since(repo) == [("broken-link", "skills/a/SKILL.md", 6)]


def test_a_suppression_of_a_change_rule_is_not_unused_without_since(repo):
    body = "Hi. <!-- skillsmith: ignore names-removed-item -->"
    assert findings(write(repo, {"skills/a/SKILL.md": skill_md("a", body)})) == []


def test_a_copy_is_left_behind_but_a_licence_is_no_copy(repo):
    shared = {"scripts/p.py": SCRIPT, "LICENSE.txt": "All rights are granted to all.\n"}
    for name in "bc":
        write(repo / "skills" / name, shared | {"SKILL.md": skill_md(name, "Run `scripts/p.py`.")})
    commit(repo)
    write(repo / "skills/b", {name: f"{text}# 2027\n" for name, text in shared.items()})
    assert since(repo) == [("copy-left-behind", "skills/c/scripts/p.py", 1)]
    write(repo / "skills/c", {"scripts/p.py": f"{SCRIPT}# 2027\n"})
    assert since(repo) == []


def test_dead_entries_of_a_baseline_are_named(repo):
    write(repo, {"skills/b/SKILL.md": skill_md("b")})
    skillsmith("lint", "--baseline", "b.json", "--write-baseline", cwd=repo)
    assert skillsmith("lint", "--baseline", "b.json", cwd=repo).stderr == ""
    write(repo, {"skills/a/SKILL.md": skill_md("a")})
    done = skillsmith("lint", "--baseline", "b.json", "--strict", "--format", "json", cwd=repo)
    assert (done.returncode, json.loads(done.stdout)["dead_baseline_entries"]) == (0, 1)
    assert "the baseline has 1 entry for faults that are gone" in done.stderr
    assert skillsmith("lint", "skills/b", "--baseline", "b.json", cwd=repo).stderr == ""


def test_a_removed_file_that_the_plugins_agent_names(repo):
    agent = "Read `{baseDir}/references/x.md`.\n"
    commit(repo, {"skills/a/references/x.md": "Hi.", "agents/b.md": agent, "notes/b.md": agent})
    git(repo, "rm", "-q", "skills/a/references/x.md")
    assert since(repo) == [("names-removed-item", "agents/b.md", 1)]


def test_only_errors_and_warnings_are_counted_as_earlier(repo):
    assert "1 more from before" in skillsmith("lint", "--since", "HEAD", "-v", cwd=repo).stdout
    commit(repo, {"skills/a/notes.txt": "Unreached, which is info."})
    assert "1 more from before" in skillsmith("lint", "--since", "HEAD", "-v", cwd=repo).stdout
