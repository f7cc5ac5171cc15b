import json
import random
from fnmatch import fnmatchcase
from itertools import combinations, product

import pytest

LANGS = ("en", "zh", "de")


@pytest.fixture
def brief(built, tmp_path):
    def run(tasks, lang="en"):
        content = tasks if isinstance(tasks, bytes) else json.dumps(tasks).encode()
        (tmp_path / "tasks.json").write_bytes(content)
        return built("worker-handoff", lang).run("handoff.py", "brief", "tasks.json", cwd=tmp_path)

    return run


def task(*paths, goal="Fix it.", constraints=()):
    return {"goal": goal, "paths": list(paths), "constraints": list(constraints)}


@pytest.mark.parametrize("lang", LANGS)
def test_a_brief_holds_conduct_form_and_only_its_own_limits(built, brief, lang):
    tasks = [task("api/", goal="修复 {form}", constraints=["Größe {goal}"]), task("docs/")]
    first, second = json.loads(brief(tasks, lang).stdout)
    skill = built("worker-handoff", lang)
    words, tables = skill.settings["words"], skill.settings["tables"]
    assert list(first) == ["goal", "context"]
    assert first["goal"] == "修复 {form}"
    for text in ("修复 {form}", "Größe {goal}", "`api/`"):
        assert text in first["context"]
        assert text not in second["context"]
    for name in ("conduct", "form"):
        assert words[name].strip() in first["context"]
        assert words[name].strip() in skill.read("templates/report.md")
        assert (words[name] == skill.settings["source_words"][name]) == (lang == "en")
    for key, row in {**tables["status"], **tables["level"]}.items():
        assert key in words["form"]
        assert row["meaning"] in first["context"]
    assert all(operator in words["form"] for operator in tables["operator"])


def test_a_goal_alone_is_a_task_and_a_skipped_overlap_check_is_named(brief):
    alone = brief([{"goal": "Fix it."}])
    assert (alone.returncode, alone.stderr) == (0, "")
    context = json.loads(alone.stdout)[0]["context"]
    assert "Change only what the goal needs." in context
    assert "Commit before you report" in context
    beside = brief([{"goal": "Fix it.", "paths": "src/"}, {"goal": "Tidy up."}])
    assert len(json.loads(beside.stdout)) == 2
    assert beside.stderr == "Task 2 names no paths, so it was not checked for overlap.\n"


def test_a_task_with_an_empty_list_of_paths_is_read_only(brief):
    briefs = json.loads(brief([task(), task(".")]).stdout)
    assert "Change no files." in briefs[0]["context"]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("src/a.py", "src/a.py"),
        ("src", "src/api/a.py"),
        ("./src/", "src//api"),
        ("src\\api", "src/api/a.py"),
        ("docs/../src/a.py", "src/a.py"),
        (".", "README.md"),
        ("lib/v1.2", "lib/v1.2/a.py"),
        ("src/*.py", "src/a.py"),
        ("src/*.py", "src"),
        ("src/*", "src/api/a.py"),
        ("src/**", "src/api/a.py"),
        ("**/*.py", "docs/"),
        ("src/**.py", "src/api/a.py"),
        ("src/test_*", "src/*_api.py"),
        ("src/*.{ts,js}", "src/a.js"),
        ("log[0-5]", "log[4-9]"),
        ("app/[post-id]/*", "app/*/page.tsx"),
        ("a[z-a]", "a[z-a]"),
        ("app/[id]", "app/[id]/page.tsx"),
        ("caf\u00e9/", "cafe\u0301/menu"),
    ],
)
def test_overlapping_paths_yield_no_brief(brief, first, second):
    done = brief([task(first), task(), task("/elsewhere", second)])
    assert (done.returncode, done.stdout) == (1, "")
    assert f"Tasks 1 and 3 overlap: {first} and {second}." in done.stderr


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("src/api", "src/api2"),
        ("src/a.py", "src/a.pyi"),
        ("src/*.py", "src/*.md"),
        ("src/*.py", "src/api/"),
        ("src/**/*.py", "src/**/*.md"),
        ("**/*.py", "README.md"),
        ("src/*/a.py", "src/*/b.py"),
        ("src/{a,b}/", "src/c/"),
        ("log[0-3]", "log[4-9]"),
        ("log[!a]", "loga"),
        ("app/[user-id]/", "app/[post-id]/"),
        (".github", "github"),
    ],
)
def test_separate_paths_pass(brief, first, second):
    assert brief([task(first, first), task(second)]).returncode == 0


def test_links_and_absolute_paths_are_seen_through(brief, tmp_path):
    (tmp_path / "src").mkdir()
    (tmp_path / "alias").symlink_to("src")
    assert brief([task("alias/*.py"), task("src/a.py")]).returncode == 1
    assert brief([task(str(tmp_path / "src")), task("src/a.py")]).returncode == 1


def test_globs_overlap_exactly_when_a_name_matches_both(brief):
    chance = random.Random(7)
    pieces = ["a", "b", "?", "*", "[ab]", "[!a]"]
    globs = {"".join(chance.choices(pieces, k=3)).replace("**", "*") for _ in range(60)}
    globs = sorted(glob for glob in globs if "**" not in glob)
    names = ["".join(name) for size in range(1, 6) for name in product("abc", repeat=size)]
    matches = {glob: {name for name in names if fnmatchcase(name, glob)} for glob in globs}
    found = brief([task(glob) for glob in globs]).stderr
    for first, second in combinations(globs, 2):
        assert (f": {first} and {second}." in found) == bool(matches[first] & matches[second])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_tasks_as_windows_saves_them(brief, encoding):
    tasks = [task("src/", goal="Größe prüfen")]
    saved = json.dumps(tasks, indent=2, ensure_ascii=False).replace("\n", "\r\n")
    assert brief(saved.encode(encoding)).stdout == brief(tasks).stdout != ""


@pytest.mark.parametrize(
    ("tasks", "message"),
    [
        (b"", "is empty"),
        (b'[{"goal": "x",}]', "tasks.json:1:"),
        (b'[{"goal": "Gr\xf6\xdfe"}]', "save the file as UTF-8"),
        (b'[{"goal": "a", "goal": "b"}]', "appears twice"),
        pytest.param(b"[" * 200_000, "too deep", id="deep"),
        pytest.param(b" " * 9_000_000, "larger than", id="large"),
        ([], "holds no task"),
        (task("a"), "give a list"),
        (["x"], "tasks[0]"),
        ([{"id": "a", "goal": "x"}] * 2, "tasks[1].id"),
        ([{"goal": "x", "verify": [["make"]]}], "tasks[0].verify[0]"),
        ([task("a", goal=" ")], "tasks[0].goal"),
        ([{"goal": "x", "paths": 3}], "tasks[0].paths is 3"),
        ([task("a"), task(3)], "tasks[1].paths[0] is 3"),
        ([{**task("a"), "constraint": []}], "did you mean constraints?"),
        ([task("{a,b}" * 30)], "name the folder"),
        ([task("a" * 2000)], "shorten it"),
    ],
)
def test_bad_tasks_name_the_field_and_the_repair(brief, tasks, message):
    done = brief(tasks)
    assert (done.returncode, done.stdout) == (2, "")
    assert message in done.stderr
