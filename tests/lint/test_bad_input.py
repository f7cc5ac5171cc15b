"""Hostile and odd files: each is read or named, and the other skills are still checked."""

import ctypes
import os
import subprocess
import unicodedata

import pytest
from harness import findings, rules, skill_md, skillsmith, write

BROKEN = {"other/SKILL.md": skill_md("other", "Read [this](references/gone.md).\n")}
BOMB = "metadata:\n  a0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"  a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12)
)
C_LOCALE = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}


def small_memory():
    import resource

    resource.setrlimit(resource.RLIMIT_DATA, (300 * 2**20, 300 * 2**20))


def without_roots_powers():
    if os.geteuid() == 0:
        for capability in (1, 2):  # CAP_DAC_OVERRIDE and CAP_DAC_READ_SEARCH
            ctypes.CDLL(None).prctl(24, capability, 0, 0, 0)  # PR_CAPBSET_DROP


def causes(root):
    found = findings(write(root, BROKEN), preexec_fn=small_memory if os.name == "posix" else None)
    assert found[-1]["path"] == "other/SKILL.md"
    return [f"{f['rule']}: {f['message']}" for f in found[:-1]]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (skill_md("odd", extra=BOMB), "aliases expand to over 10,000"),
        (skill_md("odd", extra="metadata: " + "[" * 10_000 + "\n"), "nested over 40 levels"),
        (skill_md("odd").encode() + b"word " * 4_200_000, "the limit is 2 MiB"),
        (skill_md("odd").encode("utf-16"), "UTF-16"),
        (skill_md("odd").encode("utf-16-le"), "UTF-16"),
        (skill_md("odd", "整理会议纪要。\n").encode("gbk"), "GBK"),
        (skill_md("odd", "Grüße.\n").encode("latin-1"), "Latin-1"),
        (b"", "has no frontmatter"),
        ("---\nname: odd\ndescription：需要时使用。\n---\n好。\n", "an ASCII colon"),
        (skill_md("odd", extra="  license: MIT\n").encode(), "the key license is indented"),
        (skill_md("odd", extra="metadata:\n\tby: me\n").encode(), "indented with a tab"),
        (skill_md("odd", extra="license: MIT #1 or\n  the other\n"), "' #' starts a comment"),
        (skill_md("odd", extra="argument-hint: [a] [b]\n"), "put the whole value in quotes"),
        (skill_md("odd", extra='license: "MIT"\n  compatibility: any\n'), "is indented"),
        (skill_md("odd", extra='license: "C:\\Users"\n'), "this backslash"),
        (skill_md("odd", extra="license: 'the user's'\n"), "is not one quoted text"),
        (skill_md("odd", extra="license: a: b\n\n# Extra\nby me\n"), "license"),
        (skill_md("odd", extra="<!-- note -->\n"), "this line has no key"),
        (skill_md("odd").replace("name: odd", "name: {{name}}"), "name starts with {"),
        (skill_md("odd").replace("---", "\u2014"), "opens with '\\u2014'"),
        (skill_md("odd").replace("---\n", "", 1), "no opening delimiter"),
        (f"```skill\n{skill_md('odd')}```\n", "a code fence stands above"),
        ("---\nname: odd\n\n# Odd\nSay hello.\n\n---\nBye.\n", "never closed"),
    ],
    ids=lambda value: value[:24] if isinstance(value, str) else "bytes",
)
def test_one_finding_names_the_cause(tmp_path, content, cause):
    (found,) = causes(write(tmp_path, {"odd/SKILL.md": content}))
    assert cause in found


def test_a_frontmatter_of_too_many_values_is_not_parsed_to_its_end(tmp_path):
    write(tmp_path, {"a/SKILL.md": skill_md("a", extra="tags: [" + "a," * 30_000 + "a:b]\n")})
    (found,) = findings(tmp_path, "--select", "loading")
    assert "over 5,000 keys and values" in found["message"]


@pytest.mark.parametrize(
    ("text", "severity"),
    [
        (skill_md("a").replace("---", "--- ", 1), "warning"),
        (skill_md("a").replace("\n---", "\n--- "), "info"),
        (skill_md("a", extra="metadata:\n  version: 1.10\n"), "warning"),
        (skill_md("a", extra="metadata:\n  weight: 0.8\n"), "info"),
        (skill_md("a", extra="metadata:\n  draft: false\n"), "info"),
        (skill_md("a", extra="metadata:\n  country: NO\n"), "warning"),
        (skill_md("a", extra="metadata:\n  version: 1.9\n"), "warning"),
        (skill_md("a", extra="compatibility: Posts to #general\n"), "warning"),
        (skill_md("a", extra="allowed-tools: Read Grep #Bash\n"), "info"),
    ],
)
def test_a_trap_that_loses_nothing_is_only_advice(tmp_path, text, severity):
    found = findings(write(tmp_path, {"a/SKILL.md": text}), "--select", "loading", info=True)
    assert [f["severity"] for f in found] == [severity]


@pytest.mark.parametrize("name", ["SKILL.md", "notes.md"])
@pytest.mark.parametrize(
    ("make", "cause"),
    [
        pytest.param(
            lambda path: os.mkfifo(path), "FIFO", marks=pytest.mark.not_on_windows("needs FIFOs")
        ),
        (lambda path: path.symlink_to(path.name), "symlink loop"),
        (lambda path: path.symlink_to("."), "symlink loop"),
        (lambda path: path.symlink_to("gone"), "dangling"),
    ],
)
def test_special_file_is_named(tmp_path, name, make, cause):
    write(tmp_path, {"odd/SKILL.md": skill_md("odd", "Read [the notes](notes.md).\n")})
    (tmp_path / "odd" / name).unlink(missing_ok=True)
    make(tmp_path / "odd" / name)
    (found,) = causes(tmp_path)
    assert cause in found


def test_file_without_read_permission_is_named(tmp_path):
    write(tmp_path, {**BROKEN, "odd/SKILL.md": skill_md("odd")})
    (tmp_path / "odd/SKILL.md").chmod(0)
    found = findings(tmp_path, preexec_fn=without_roots_powers)
    assert [f["rule"] for f in found] == ["unreadable-file", "broken-link"]
    assert "Permission denied" in found[0]["message"]


def test_a_file_that_cannot_be_fixed_stops_no_other(tmp_path):
    write(tmp_path, {f"{name}/SKILL.md": skill_md(name).encode("utf-8-sig") for name in "ab"})
    (tmp_path / "a").chmod(0o555)
    done = skillsmith("lint", "--fix", cwd=tmp_path, preexec_fn=without_roots_powers)
    assert done.stderr.splitlines() == [
        "error: cannot fix a/SKILL.md: Permission denied",
        "notice: fixed b/SKILL.md (1 repair)",
    ]
    assert done.returncode == 1


@pytest.mark.parametrize(
    "body",
    [
        "[" * 10_000 + "a" + "](#x)" * 10_000,
        "# a" + " " * 40_000 + "b\n\n[a](#a)",
        "- a\n> b\n" * 2000 + "[a](#a)",
        "> " * 10_000 + "[a](#a)",
    ],
    ids=["brackets", "spaces", "lists and quotes", "quotes"],
)
def test_odd_markdown_is_simply_read(tmp_path, body):
    found = causes(write(tmp_path, {"odd/SKILL.md": skill_md("odd", body)}))
    assert {cause.partition(":")[0] for cause in found} <= {"oversized-router", "broken-anchor"}


def test_crlf_nfd_spaces_and_locale_change_nothing(tmp_path):
    body = "Lies [das](<references/Größe und Maß.md#maß>) und [dies](references/fehlt.md).\n"
    files = {"maße/SKILL.md": skill_md("maße", body), "maße/references/Größe und Maß.md": "# Maß\n"}
    clean = findings(write(tmp_path / "clean", files))
    saved = {
        unicodedata.normalize("NFD", k): v.replace("\n", "\r\n").encode() for k, v in files.items()
    }
    assert findings(write(tmp_path / "with space", saved), env=C_LOCALE) == clean
    assert [f["rule"] for f in clean] == ["invalid-name", "broken-link"]


def test_what_is_searched(tmp_path):
    folders = [
        ".claude/skills/a",
        "node_modules/b",
        "vendor/c",
        "ignored/d",
        ".well-known/skills/e",
    ]
    write(tmp_path, {f"{folder}/SKILL.md": "No frontmatter.\n" for folder in folders})
    write(tmp_path, {".gitignore": "ignored/\n[\n", "docs/skill.md": "# About skills\n"})
    (tmp_path / "skills/copy").mkdir(parents=True)
    (tmp_path / "skills/a").symlink_to("../.claude/skills/a")
    (tmp_path / "skills/copy/SKILL.md").symlink_to("../a/SKILL.md")
    assert [f["path"] for f in findings(tmp_path)] == [".claude/skills/a/SKILL.md"]
    assert rules(tmp_path, "ignored") == ["missing-frontmatter"]


@pytest.mark.parametrize("path", ["public/skill.md", ".claude/commands/skill.md", "skill.md"])
def test_a_page_named_skill_md_is_no_skill(tmp_path, path):
    write(tmp_path, {path: skill_md("shop"), "skills/a/SKILL.md": skill_md("a")})
    assert rules(tmp_path) == rules(tmp_path, path, "--allow-empty") == []


@pytest.mark.parametrize(("folder", "other"), [("a", "a/examples/x"), ("docs", "x")])
def test_a_skill_md_named_like_its_folder_is_a_misnamed_entry(tmp_path, folder, other):
    text = skill_md(folder).replace("\ndescription", " # ours\ndescription")
    write(tmp_path, {f"{folder}/skill.md": text, f"{other}/SKILL.md": skill_md("x")})
    assert "entry-file-name" in rules(tmp_path)


def test_a_named_link_that_dangles_is_the_cause(tmp_path):
    (tmp_path / "skills").mkdir()
    (tmp_path / "skills/a").symlink_to("gone")
    assert "skills/a is a dangling symlink" in skillsmith("lint", "skills/a", cwd=tmp_path).stderr
    assert rules(tmp_path, "skills/a", "--allow-empty") == ["unreadable-folder"]


def test_a_stray_skill_above_does_not_widen_the_run(tmp_path):
    folders = (".", "named/skills/a", "other/b")
    write(tmp_path, {f"{folder}/SKILL.md": "Bare.\n" for folder in folders})
    assert {f["path"] for f in findings(tmp_path, "named")} == {"named/skills/a/SKILL.md"}


@pytest.mark.parametrize("path", ["a/references", "a/references/notes.md"])
def test_a_linked_folder_belongs_to_the_skill_it_lies_in(tmp_path, path):
    write(tmp_path, {"a/SKILL.md": "Bare.\n", "shared/notes.md": "Notes.\n"})
    (tmp_path / "a/references").symlink_to("../shared")
    assert "missing-frontmatter" in rules(tmp_path, path)


def test_ignore_patterns_mean_what_they_mean_to_git(tmp_path):
    patterns = "*.py[cod]\n/top\nout*/\n!outline/\ndeep/**/x\n[^a-y]z\n\\#hash\n"
    folders = "a.pyc a.py top in/top output outline deep/a/b/x x zz az #hash".split()
    write(tmp_path, {".gitignore": patterns, **{f"{name}/SKILL.md": "Bare.\n" for name in folders}})
    subprocess.run(["git", "init", "-q"], cwd=tmp_path, check=True)
    listing = ["git", "ls-files", "--others", "--exclude-standard", "*/SKILL.md"]
    kept = subprocess.check_output(listing, cwd=tmp_path, text=True).split()
    assert [f["path"] for f in findings(tmp_path)] == kept
    assert len(kept) == 5


@pytest.mark.parametrize("path", [".", "notes.txt", "gone"])
def test_no_skill_is_no_pass(tmp_path, path):
    done = skillsmith(
        "lint",
        path,
        cwd=write(tmp_path, {"README.md": "Hello.\n", "notes.txt": "", "plugin.json": "{}"}),
    )
    assert (done.returncode, done.stdout) == (2, "")
    assert "no skill found" in done.stderr or "does not exist" in done.stderr


@pytest.mark.parametrize("style", ["text", "json", "sarif", "github"])
def test_control_characters_never_reach_the_terminal(tmp_path, style):
    body = "\x1b]0;title\x07\x9b2J \u202e [a](references/gone.md)\n"
    write(tmp_path, {"e\x1b[2Jvil/SKILL.md": skill_md("evil", body)})
    done = skillsmith("lint", "--format", style, cwd=tmp_path)
    assert "gone.md" in done.stdout
    assert not set("\x1b\x07\x9b\u202e") & set(done.stdout + done.stderr)


@pytest.mark.parametrize(
    ("line", "named"),
    [("ignore = [“drift”]", "left double quotation mark"), ('ignore ＝ ["ä，"]', "equals sign")],
)
def test_a_look_alike_of_a_sign_of_toml_is_named(tmp_path, line, named):
    write(tmp_path, {"skillsmith.toml": line, "a/SKILL.md": skill_md("a")})
    done = skillsmith("lint", cwd=tmp_path)
    assert done.returncode == 2
    assert named in done.stderr
