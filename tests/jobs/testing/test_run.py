"""`skillsmith test` on real folders, with real commands."""

import json
import signal
import socket
import subprocess
import sys
import time

import psutil
import pytest
from harness import skill_md, skillsmith, tree, write

HELLO = "import sys\nprint('Hello,', *sys.argv[1:] or ['world'])\n"


def block(text, info="console test"):
    return f"```{info}\n{text}\n```\n\n"


def demo(root, body, **files):
    """The body starts on line 6."""
    files = {"SKILL.md": (skill_md("demo", "") + body).encode(), "scripts/hello.py": HELLO, **files}
    return write(root / "demo", files)


def report(root, *args, code, **options):
    done = skillsmith("test", "--format", "json", *args, cwd=root, **options)
    assert done.returncode == code, done.stdout + done.stderr
    return json.loads(done.stdout)


def failures(root, *args):
    return [one for e in report(root, *args, code=1)["examples"] for one in e["failures"]]


def test_only_marked_blocks_run(tmp_path):
    others = ["console", "bash", 'console title="a test run"', "console tests", "python test"]
    body = block("$ python3 scripts/hello.py\nHello, ...")
    body += "".join(block("$ false", info) for info in others)
    body += f"````markdown\n{block('$ false')}````\n\n<!--\n{block('$ false')}-->\n"
    demo(tmp_path, body)
    done = skillsmith("test", cwd=tmp_path)
    assert done.stdout == "passed  demo/SKILL.md:6\nRan 1 example of 1 skill: 1 passed, 0 failed.\n"
    assert done.returncode == 0


def test_a_difference_is_shown_at_its_line_in_each_format(tmp_path):
    demo(tmp_path, block("$ printf 'one\\n2\\nthree\\n'\none\ntwo\nth..."))
    done = skillsmith("test", cwd=tmp_path)
    assert done.returncode == 1
    assert "  demo/SKILL.md:9: the output of `printf" in done.stdout
    assert "      one\n    - two\n    + 2\n      th...\n" in done.stdout
    annotation = skillsmith("test", "--format", "github", cwd=tmp_path).stdout
    assert annotation.startswith("::error file=demo/SKILL.md,line=9,")
    assert "%0A- two%0A+ 2" in annotation
    [one] = failures(tmp_path)
    assert (one["cause"], one["line"], one["command_line"]) == ("output", 9, 7)
    assert one["output"] == "one\n2\nthree\n"


def test_exit_codes(tmp_path):
    passing = (
        "$ echo no >&2; (exit 3)\nno\n[3]\n$ echo $?\n3\n$ exit 4\n[4]\n$ echo '[1]'\n[1]\n[0]"
    )
    demo(tmp_path, block(passing) + block("$ false") + block("$ true\n[2]"))
    assert [(f["cause"], f["exit_code"]) for f in failures(tmp_path)] == [
        ("exit-code", 1),
        ("exit-code", 0),
    ]


def test_commands_of_a_block_share_a_shell_and_blocks_share_files(tmp_path):
    first = (
        "# set up\n$ cd scripts\n$ name=Ada\n\n$ python3 hello.py \\\n    $name\nHello, Ada\n"
        "$ cat > ../a <<'EOF'\n$ one\nEOF\n$ cat >> ../a <<EOF\n> two\n> EOF\n"
        "$ for n in 1 2; do\n> echo $n\n> done\n1\n2\n$ echo '> false'\n> false\n$ cat\n"
        "$ yes | head -1\ny\n$ sleep 60 &\n$ kill $!; wait $! 2>/dev/null\n[143]"
    )
    second = '$ echo "[$name]"; cat ${CLAUDE_SKILL_DIR}/a\n[]\n...$ one\ntwo'
    other = block("$ ls\nSKILL.md\nother.md\nscripts")
    demo(tmp_path, block(first) + block(second), **{"other.md": other})
    assert report(tmp_path, code=0)["passed"] == 3


def test_a_skill_is_alone_and_the_original_is_safe(tmp_path):
    write(
        tmp_path, {"shared.txt": "x\n", "other/SKILL.md": skill_md("other"), ".gitignore": "*.db"}
    )
    (tmp_path / ".git").mkdir()
    needs = ["../shared.txt", "../other/SKILL.md", "outside", "local.db"]
    body = "".join(block(f"$ test -e {path}") for path in needs)
    body += block("$ cat vendor/lib.txt\nlib\n$ echo x > inside; echo x > outside; rm -r scripts")
    skill = demo(tmp_path, body, **{"local.db": "", "vendor/lib.txt": "lib\n"})
    (skill / "outside").symlink_to(tmp_path / "shared.txt")
    (skill / "inside").symlink_to(skill / "scripts/hello.py")
    before = tree(tmp_path)
    result = report(tmp_path, code=1)
    assert [one["status"] for one in result["examples"]] == ["failed"] * 4 + ["passed"]
    assert "outside" in result["examples"][2]["note"]
    assert result["without_examples"] == ["other"]
    assert tree(tmp_path) == before


def test_the_environment_is_empty_and_the_copy_is_removed(tmp_path):
    demo(tmp_path, block('$ echo "[$MY_SETTING]"; ls -A ~; touch ~/x\n[]'))
    home, temporary = write(tmp_path / "home", {"mine": ""}), tmp_path / "temporary"
    temporary.mkdir()
    env = {"MY_SETTING": "1", "HOME": str(home), "TMPDIR": str(temporary)}
    assert report(tmp_path, code=0, env=env)["passed"] == 1
    assert (list(tree(home)), list(temporary.iterdir())) == (["mine"], [])


def test_the_report_says_truly_whether_the_network_was_cut_off(tmp_path):
    script = """\
        import socket, sys
        own = socket.create_server(("127.0.0.1", 0))
        socket.create_connection(own.getsockname())
        sys.exit(socket.socket().connect_ex(("127.0.0.1", int(sys.argv[1]))) == 0)
        """
    with socket.create_server(("127.0.0.1", 0)) as ours:
        demo(tmp_path, block(f"$ python3 net.py {ours.getsockname()[1]}"), **{"net.py": script})
        result = json.loads(skillsmith("test", "--format", "json", cwd=tmp_path).stdout)
    assert result["passed"] == (result["offline"] and sys.platform == "linux")


def running(word):
    processes = psutil.process_iter(["cmdline"])
    return [one for one in processes if word in (one.info["cmdline"] or ())]


def test_a_hang_a_flood_and_a_child_are_ended_and_named(tmp_path):
    word = str(tmp_path / "child")
    files = {
        "wait.py": "import time; time.sleep(99)",
        "daemon.py": "import subprocess, sys\n"
        "subprocess.Popen([sys.executable, 'wait.py', sys.argv[1]], start_new_session=True)",
    }
    commands = [f"trap '' TERM; python3 wait.py {word}", "yes", f"python3 daemon.py {word}"]
    body = "".join(block(f"$ {command}\n$ echo next\nnext") for command in commands)
    demo(tmp_path, body + block("$ true"), **files)
    result = report(tmp_path, "--timeout", "3", code=1)
    found = [one for example in result["examples"] for one in example["failures"]]
    assert [one["cause"] for one in found] == ["timeout", "output-limit", "left-behind"]
    assert all(f"`{text}`" in one["message"] for text, one in zip(commands, found, strict=True))
    assert f"wait.py {word}`" in found[2]["message"]
    assert (result["passed"], running(word)) == (1, [])


def test_a_cancelled_run_leaves_no_process(tmp_path):
    word = str(tmp_path / "child")
    demo(tmp_path, block(f"$ python3 -c 'import time; time.sleep(99)' {word}"))
    with subprocess.Popen([sys.executable, "-m", "skillsmith", "test"], cwd=tmp_path) as run:
        while not running(word):
            assert run.poll() is None
            time.sleep(0.05)
        run.send_signal(signal.SIGTERM)
    assert (run.returncode, running(word)) == (130, [])


def test_no_example_is_no_pass(tmp_path):
    demo(tmp_path, block("$ true", "console"))
    done = skillsmith("test", cwd=tmp_path)
    assert (done.returncode, done.stdout) == (2, "")
    assert "no example found in demo" in done.stderr
    assert report(tmp_path, code=2)["without_examples"] == ["demo"]


@pytest.mark.parametrize("text", ["", "python3 scripts/hello.py"])
def test_a_marked_block_without_a_command_fails(tmp_path, text):
    demo(tmp_path, block(text))
    assert [(f["cause"], f["line"]) for f in failures(tmp_path)] == [("unreadable", 6)]


def test_excluded_skills_and_fixtures_are_not_run(tmp_path):
    for folder in ("tests/fixtures", "old"):
        demo(tmp_path / folder, block("$ false"))
    demo(tmp_path / "skills", block("$ true"))
    write(tmp_path, {"skillsmith.toml": 'exclude = ["old"]\n'})
    assert report(tmp_path, code=0)["skills"] == 1


@pytest.mark.parametrize(
    "saved", [lambda t: t, lambda t: "\ufeff" + t.replace("\n", "\r\n"), lambda t: t.rstrip()]
)
def test_update_changes_only_what_differs(tmp_path, saved):
    def body(first, second, third):
        quoted = block(f"$ echo a; echo; echo b{second}").rstrip().replace("\n", "\n   > ")
        listed = f"1. Run:\n\n   > {quoted}\n\n".replace("> \n", ">\n")
        text = block(f"$ seq 5; date +at%s\n{first}\n...\nat...") + listed
        return saved(skill_md("demo", "") + text + block(f"$ echo x; (exit 2){third}")).encode()

    skill = write(tmp_path / "demo", {"SKILL.md": body("0", "", "\nx\nold\n[2]")})
    assert report(tmp_path, "--update", code=0)["updated"] == 3
    assert (skill / "SKILL.md").read_bytes() == body("1", "\na\n\nb", "\nx\n[2]")
    assert report(tmp_path, code=0)["passed"] == 3


def test_output_that_update_writes_stays_output(tmp_path):
    output = "> one\n$ false\n```\n\x1b[1mbold\n[7]\n"
    skill = demo(tmp_path, block("$ pwd\n$ cat out.txt") + "After.\n", **{"out.txt": output})
    assert report(tmp_path, "--update", code=0)["updated"] == 1
    written = (
        "$ pwd\n.../skills/demo\n$ cat out.txt\n...> one\n...$ false\n...```\n...[1mbold\n[7]\n[0]"
    )
    assert (skill / "SKILL.md").read_text().endswith(block(written) + "After.\n")
    assert report(tmp_path, code=0)["passed"] == 1


def test_update_records_no_accident(tmp_path):
    demo(tmp_path, block("$ echo new\nold\n$ yes") + block("$ no-such-program\nold"))
    before = tree(tmp_path)
    result = report(tmp_path, "--update", code=1)
    assert [one["note"].startswith("not updated") for one in result["examples"]] == [True, True]
    assert tree(tmp_path) == before


def test_update_keeps_an_edit_made_during_the_run(tmp_path):
    path = tmp_path / "demo/SKILL.md"
    demo(tmp_path, block(f"$ echo Mine. >> {path}; echo new\nold"))
    assert "was edited" in report(tmp_path, "--update", code=1)["examples"][0]["note"]
    assert path.read_text().endswith("old\n```\n\nMine.\n")


@pytest.mark.parametrize("folder", ["skills/greet", "plugins/p/skills/greet"])
def test_a_generated_skill_fails_at_its_source_and_is_not_updated(tmp_path, folder):
    source = """\
        format: 1
        lang: en
        title: Greet
        summary: Greets.
        intro: |
          ```console test
          $ echo one
          one
          $ echo two
          one
          ```
        """
    source += f"output: {folder}\n" * folder.startswith("plugins")
    path = write(tmp_path, {"skills/_src/greet/skill.yaml": source}) / "skills/_src/greet"
    assert skillsmith("build", cwd=tmp_path).returncode == 0
    before = tree(tmp_path)
    done = skillsmith("test", "--update", folder, cwd=tmp_path)
    assert done.returncode == 1
    assert "  skills/_src/greet/skill.yaml:10: the output" in done.stdout
    assert "edit skills/_src/greet/skill.yaml:10, and run `skillsmith build`" in done.stdout
    assert tree(tmp_path) == before
    [one] = failures(tmp_path, path)
    assert (one["path"], one["source"]["line"]) == (f"{folder}/SKILL.md", 10)
    write(path, {"skill.yaml": source.replace("echo two", "echo one")})
    assert "run `skillsmith build`" in report(tmp_path, code=1)["examples"][0]["note"]


GREET = "format: 1\nlang: en\ntitle: Greet\nsummary: Greets.\nfiles: {scripts/: }\n"
EXAMPLE = 'intro: "```console test\\n$ python3 scripts/hello.py\\nHello, world\\n```"\n'


def built_greet(root, source):
    folder = write(root / "skills/_src/greet", {"skill.yaml": source, "scripts/hello.py": HELLO})
    assert skillsmith("build", cwd=root).returncode == 0
    return folder


@pytest.mark.parametrize("path", [".", "skills/_src/greet", "skills/greet"])
def test_output_that_is_behind_its_source_is_no_pass(tmp_path, path):
    source = built_greet(tmp_path, GREET + EXAMPLE)
    assert report(tmp_path, path, code=0)["behind"] == []
    write(source, {"scripts/hello.py": "raise SystemExit(1)\n"})
    done = skillsmith("test", path, cwd=tmp_path)
    assert done.returncode == 1
    assert "skills/greet is behind its source" in done.stderr
    assert "run `skillsmith build`" in done.stderr
    assert report(tmp_path, path, "--update", code=1)["behind"] == ["skills/greet"]


def test_an_example_that_is_not_yet_built_asks_for_a_build(tmp_path):
    write(built_greet(tmp_path, GREET), {"skill.yaml": GREET + EXAMPLE})
    done = skillsmith("test", "skills/_src/greet", cwd=tmp_path)
    assert (done.returncode, "mark one" in done.stderr) == (1, False)
    assert "run `skillsmith build`" in done.stderr


def test_an_unbuilt_or_broken_source_counts_only_where_it_is_tested(tmp_path):
    built_greet(tmp_path, GREET + EXAMPLE)
    other = tmp_path / "skills/_src/other"
    write(other, {"skill.yaml": GREET + EXAMPLE, "scripts/hello.py": HELLO})
    assert report(tmp_path, code=1)["behind"] == ["skills/other"]
    write(other, {"skill.yaml": GREET + "titel: x\n"})
    done = skillsmith("test", cwd=tmp_path)
    assert (done.returncode, "other/skill.yaml:6" in done.stderr) == (2, True)
    assert report(tmp_path, "skills/greet", code=0)["passed"] == 1


@pytest.mark.parametrize("expected", ["", "\nHello, world", "\n[1]"])
def test_update_records_no_new_failure(tmp_path, expected):
    demo(tmp_path, block(f"$ python3 scripts/helo.py{expected}"))
    before = tree(tmp_path)
    [example] = report(tmp_path, "--update", code=1)["examples"]
    assert "end its output with `[2]`" in example["note"]
    assert tree(tmp_path) == before


def test_update_records_that_a_command_no_longer_fails(tmp_path):
    skill = demo(tmp_path, block("$ echo well\nill\n[1]"))
    assert report(tmp_path, "--update", code=0)["updated"] == 1
    assert (skill / "SKILL.md").read_text().endswith(block("$ echo well\nwell"))


def test_each_name_for_the_skills_folder_works_in_each_document(tmp_path):
    names = ["{baseDir}", "${CLAUDE_SKILL_DIR}", "$CLAUDE_SKILL_DIR", "<skill-dir>", '"$SKILL_DIR"']
    names += ["{{skill_dir}}", "SKILL_DIR"]
    body = "".join(block(f"$ cd; python3 {n}/scripts/hello.py\nHello, world") for n in names)
    demo(tmp_path, body, **{"references/more.md": body})
    assert report(tmp_path, code=0)["passed"] == 2 * len(names)


def test_an_examples_own_variables_keep_their_values(tmp_path):
    commands = [
        "$ SKILL_DIR=mine; echo $SKILL_DIR/x\nmine/x",
        "$ for skill in a; do echo ${skill}/x; done\na/x",
        """$ python3 -c 'base_dir = "b"; print(f"{base_dir}/x")'\nb/x""",
        "$ echo {other}/x\n{other}/x",
        "$ test -d $SKILL_ROOT/scripts && printenv SKILL_ROOT\n[1]",
    ]
    demo(tmp_path, "".join(map(block, commands)))
    assert report(tmp_path, code=0)["passed"] == len(commands)
