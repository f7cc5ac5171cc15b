import signal
import subprocess
import sys
import threading

import pytest
from harness import skillsmith

from skillsmith.workspace import atomic


def next_round(process):
    """What the watcher says on stderr until it waits again."""
    said = ""
    while "watching" not in (line := process.stderr.readline()):
        assert line, f"the watcher ended: {said}"
        said += line
    return said


@pytest.mark.skipif(sys.platform == "win32", reason="sends SIGINT")
@pytest.mark.parametrize("linked", [False, True])
def test_it_builds_on_save_survives_mistakes_and_ends_quietly(tmp_path, linked):
    skillsmith("new", "notes", cwd=tmp_path)
    if linked:
        folder = tmp_path / "skills/_src/notes"
        folder.symlink_to(folder.rename(tmp_path / "elsewhere"))
    source, router = tmp_path / "skills/_src/notes/skill.yaml", tmp_path / "skills/notes/SKILL.md"
    text = source.read_bytes()
    with subprocess.Popen(
        [sys.executable, "-m", "skillsmith", "build", "--watch"],
        cwd=tmp_path,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        text=True,
        # A shell's background jobs inherit an ignored SIGINT.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        watchdog = threading.Timer(120, process.kill)
        watchdog.start()
        try:
            assert next_round(process) == ""
            atomic.write_file(source, text.replace(b"summary:", b"sumary:"))
            assert "unknown key sumary" in next_round(process)
            assert "at most 3 questions" in router.read_text()
            atomic.write_file(source, text.replace(b"value: 3", b"value: 7"))
            assert next_round(process) == ""
            assert "at most 7 questions" in router.read_text()
            process.send_signal(signal.SIGINT)
            assert (process.stderr.read(), process.wait()) == ("", 0)
        finally:
            watchdog.cancel()
            process.kill()


@pytest.mark.parametrize(
    ("flags", "cause"),
    [([], "no skills/_src"), (["--check"], "with --check"), (["--force"], "with --force")],
)
def test_what_no_save_can_mend_ends_it_at_once(tmp_path, flags, cause):
    done = skillsmith("build", "--watch", *flags, cwd=tmp_path, timeout=120)
    assert done.returncode == 2
    assert cause in done.stderr
