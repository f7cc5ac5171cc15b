import hashlib
import json
import os
import shutil
import sys
import zipfile

import installer
import pytest
from harness import skill_md, skillsmith, tree, write

DEMO = {
    "SKILL.md": skill_md("demo", "Run `scripts/run.sh`, then read `references/说明.md`.\n"),
    "scripts/run.sh": "#!/bin/sh\necho ok\n",
    "references/说明.md": "Text.\n",
}
SOURCE = "format: 1\nlang: en\ntitle: Notes\nsummary: Writes notes.\n"


@pytest.fixture
def project(tmp_path):
    write(tmp_path / "skills/demo", DEMO)
    write(tmp_path / "skills/writing/other", {"SKILL.md": skill_md("other")})
    return tmp_path


def pack(project, *names, out="dist", code=0):
    done = skillsmith("pack", *names, "--out", out, cwd=project)
    assert done.returncode == code, done.stderr
    return done


def members(path):
    with zipfile.ZipFile(path) as archive:
        return {
            m.filename: (archive.read(m), m.external_attr >> 16 & 0o777) for m in archive.filelist
        }


def offered(out):
    indexes = [out / ".well-known" / tree / "index.json" for tree in ("skills", "agent-skills")]
    old, new = ([s["name"] for s in json.loads(path.read_text())["skills"]] for path in indexes)
    assert old == new == sorted(path.stem for path in out.glob("*.zip"))
    return new


def test_the_zip_and_both_trees_hold_the_skill(project):
    pack(project)
    skill, known = tree(project / "skills/demo"), project / "dist/.well-known"
    assert offered(project / "dist") == ["demo", "other"]
    assert members(project / "dist/demo.zip") == {f"demo/{n}": file for n, file in skill.items()}
    assert tree(known / "skills/demo") == members(known / "agent-skills/demo.zip") == skill
    entry = json.loads((known / "agent-skills/index.json").read_text())["skills"][0]
    archive = (known / "agent-skills" / entry["url"]).read_bytes()
    assert entry["digest"] == f"sha256:{hashlib.sha256(archive).hexdigest()}"


def test_times_and_the_umask_change_no_byte(project):
    pack(project, out="first")
    for path in (project / "skills/demo").rglob("*"):
        os.utime(path, (10**9, 10**9))
        path.chmod(path.stat().st_mode & 0o700)
    pack(project / "skills", out="../second")
    assert tree(project / "first") == tree(project / "second")


def test_caches_and_secrets_stay_home(project):
    junk = [".env", "scripts/.env.local", "prod.env", ".envrc", ".git/HEAD", ".DS_Store", "a.pyc"]
    junk += ["scripts/__pycache__/a.pyc", "node_modules/a/b.js", "env/pyvenv.cfg", ".cache/a"]
    junk += ["SKILL.md~", ".SKILL.md.swp"]
    skill = write(project / "skills/demo", dict.fromkeys([*junk, ".env.example"], "x"))
    (skill / "settings").symlink_to(".env")
    (skill / "run.sh").symlink_to("scripts/run.sh")
    assert "left out" in pack(project).stderr
    packed = set(members(project / "dist/.well-known/agent-skills/demo.zip"))
    assert packed == set(tree(project / "dist/.well-known/skills/demo"))
    assert packed == {*DEMO, ".env.example", "run.sh"}


def test_a_symlink_out_of_the_skill_is_not_followed(project):
    write(project, {"private.txt": "secret"})
    (project / "skills/demo/data.txt").symlink_to("../../private.txt")
    assert "data.txt" in pack(project, code=1).stderr
    assert offered(project / "dist") == ["other"]


def test_a_lint_error_refuses_that_skill_alone(project):
    write(project, {"skills/demo/SKILL.md": skill_md("demo", "Read [this](references/gone.md).\n")})
    assert "skills/demo/SKILL.md:6" in pack(project, code=1).stderr
    assert offered(project / "dist") == ["other"]


def test_a_translation_that_is_behind_is_refused(tmp_path):
    write(tmp_path / "skills/_src/notes", {"skill.yaml": SOURCE, "skill.de.yaml": "format: 1\n"})
    assert "skillsmith build" in pack(tmp_path, code=2).stderr
    skillsmith("build", cwd=tmp_path)
    assert "missing-translation" in pack(tmp_path, code=1).stderr
    assert offered(tmp_path / "dist") == ["notes"]


def test_generated_skills_wait_for_a_broken_source(project):
    sources = write(project / "skills/_src", {"a/skill.yaml": SOURCE, "b/skill.yaml": SOURCE})
    skillsmith("build", cwd=project)
    write(sources, {"a/skill.yaml": "format: [", "c/skill.yaml": SOURCE})
    write(sources, {"b/skill.yaml": SOURCE + "intro: Changed.\n"})
    assert "not built, so not packed: c" in pack(project, code=1).stderr
    assert offered(project / "dist") == ["demo", "other"]


def test_packing_again_changes_only_its_own_files(project):
    out = write(project / "dist", {"index.html": "mine", ".well-known/skills/demo/mine.txt": "too"})
    theirs = tree(out)
    pack(project, "demo")
    assert offered(out) == ["demo"]
    pack(project, "other")
    assert offered(out) == ["demo", "other"]
    (project / "skills/demo").rename(project / "retired")
    assert "removed demo" in pack(project).stderr
    pack(project, out="fresh")
    assert tree(out) == tree(project / "fresh") | theirs


def test_a_file_may_become_a_folder_and_back(project):
    path = write(project / "skills/demo", {"notes": "x"}) / "notes"
    pack(project)
    path.unlink()
    write(path, {"a.txt": "x"})
    pack(project)
    (path / "a.txt").replace(project / "moved")
    path.rmdir()
    (project / "moved").replace(path)
    pack(project)
    assert tree(project / "dist/.well-known/skills/demo") == tree(project / "skills/demo")


@pytest.mark.parametrize("path", ["demo.zip", ".well-known/skills/index.json", ".well-known"])
def test_a_strangers_file_is_never_replaced(project, path):
    before = tree(write(project / "dist", {path: "mine"}))
    assert "Nothing was written" in pack(project, code=1).stderr
    assert tree(project / "dist") == before


def test_a_damaged_record_deletes_nothing(project):
    files = {"../keep.txt": [hashlib.sha256(b"mine").hexdigest()]}
    record = json.dumps({"version": 1, "skills": {}, "files": files})
    write(project, {"keep.txt": "mine", "dist/.skillsmith-pack.json": record})
    assert "damaged" in pack(project, code=2).stderr
    assert (project / "keep.txt").exists()


def test_bad_usage_writes_nothing(project):
    before = tree(project)
    assert "did you mean demo?" in pack(project, "dmeo", code=2).stderr
    assert "outside skills/" in pack(project, out="skills/demo/dist", code=2).stderr
    assert tree(project) == before


# The server has to share the installer's empty network, whose loopback starts out down.
SERVE_AND_ADD = """
import fcntl, functools, http.server, socket, struct, subprocess, sys, threading
isolated, folder, *command = sys.argv[1:]
if isolated == "True":
    SET_FLAGS, UP = 0x8914, 1
    fcntl.ioctl(socket.socket(), SET_FLAGS, struct.pack("16sH22x", b"lo", UP))
handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=folder)
server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler)
threading.Thread(target=server.serve_forever, daemon=True).start()
url = f"http://127.0.0.1:{server.server_port}"
sys.exit(subprocess.call([*command, "add", url, "--skill", "demo", "other", "-a", "codex", "-y"]))
"""


@pytest.mark.parametrize(
    ("served", "hidden"), [("agent-skills", "skills"), ("skills", "agent-skills")]
)
def test_the_real_installer_installs_from_either_tree(project, served, hidden):
    if (node := installer.find_node()) is None:
        pytest.skip(installer.NO_NODE)
    program = installer.npm_package("skills", installer.VERSION) / "skills/bin/cli.mjs"
    pack(project)
    (project / "dist/.well-known" / hidden).rename(project / "hidden")
    user = write(project / "user", {"home/.keep": ""})
    server = [sys.executable, "-c", SERVE_AND_ADD, bool(installer.offline()), project / "dist"]
    done = installer.run_isolated([*server, node, program], cwd=user, home=user / "home")
    assert done.returncode == 0, done.stdout + done.stderr
    assert f'GET /.well-known/{served}/index.json HTTP/1.1" 200' in done.stderr
    for name, folder in {"demo": "demo", "other": "writing/other"}.items():
        installed, packed = tree(user / ".agents/skills" / name), tree(project / "skills" / folder)
        assert {n: data for n, (data, _) in installed.items()} == {
            n: data for n, (data, _) in packed.items()
        }


def test_a_file_that_git_ignores_is_packed_with_a_notice(project):
    write(project, {".gitignore": "private/\n", "skills/demo/private/key.json": "{}"})
    assert "packed, though git ignores it: private/key.json" in pack(project).stderr
    assert "demo/private/key.json" in members(project / "dist/demo.zip")


def test_an_untranslated_shared_rule_stops_only_the_skills_that_lack_it(tmp_path):
    german = (
        "title: {from: Notes, text: Notizen}\n"
        "summary: {from: Writes notes., text: Schreibt Notizen.}\n"
    )
    write(
        tmp_path / "skills/_src",
        {
            "_shared/proof.yaml": "must: Prove it.\n",
            "user/skill.yaml": SOURCE + "sections: {s: {title: S, rules: {r: {use: proof}}}}\n",
            "user/skill.de.yaml": german + "section.s.title: {from: S, text: T}\n",
            "other/skill.yaml": SOURCE,
            "other/skill.de.yaml": german,
        },
    )
    skillsmith("build", cwd=tmp_path)
    pack(tmp_path, code=1)
    assert offered(tmp_path / "dist") == ["other", "other-de", "user"]


def test_a_language_that_is_only_started_stops_no_other(tmp_path):
    for command in ("new notes", "build", "i18n sync --lang ja"):
        skillsmith(*command.split(), cwd=tmp_path)
    assert "1 skill packed." in pack(tmp_path).stdout


def test_no_baseline_lets_a_stale_translation_be_packed(tmp_path):
    side_file = 'title: {from: Notes, text: Notizen}\nsummary: {from: Old., text: "Alt."}\n'
    files = {
        "skills/_src/notes/skill.yaml": SOURCE,
        "skills/_src/notes/skill.de.yaml": side_file,
        "skillsmith.toml": 'baseline = "known.json"\n',
    }
    skillsmith("build", cwd=write(tmp_path, files))
    skillsmith("lint", "--write-baseline", cwd=tmp_path)
    assert skillsmith("lint", cwd=tmp_path).returncode == 0
    done = skillsmith("pack", "--out", "dist", cwd=tmp_path)
    assert (done.returncode, "stale-translation" in done.stderr) == (1, True)
    assert [path.name for path in tmp_path.glob("dist/*.zip")] == ["notes.zip"]


def test_a_deleted_source_stops_no_other_skill(tmp_path):
    write(tmp_path, {f"skills/_src/{name}/skill.yaml": SOURCE for name in ("a", "b")})
    skillsmith("build", cwd=tmp_path)
    shutil.rmtree(tmp_path / "skills/_src/b")
    write(tmp_path, {"skills/c/SKILL.md": skill_md("c", "[a](references/gone.md)\n")})
    assert skillsmith("pack", "--out", "dist", cwd=tmp_path).returncode == 1
    assert [path.name for path in tmp_path.glob("dist/*.zip")] == ["a.zip"]
