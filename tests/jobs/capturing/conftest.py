import sys

import pytest
from harness import findings, skillsmith, write


@pytest.fixture
def capture(tmp_path):
    """Runs `capture` in the test's folder, and keeps what it prints in program.json."""

    def run(*command, options=(), env=None):
        command = [sys.executable if word == "python" else word for word in command]
        done = skillsmith("capture", *options, "--", *command, cwd=tmp_path, env=env)
        (tmp_path / "program.json").write_text(done.stdout, "utf-8")
        return done

    return run


@pytest.fixture
def check(tmp_path):
    """Lints commands against program.json. Gives each faulty one with its rule and word."""

    def run(*lines):
        write(tmp_path, {"doc.md": "```sh\n" + "\n".join(lines) + "\n```\n"})
        found = findings(tmp_path, "doc.md", "--against", "program.json")
        texts = ("", "```sh", *lines)
        return {
            texts[f["line"]]: f"{f['rule']} {texts[f['line']][f['column'] - 1 :].split()[0]}"
            for f in found
        }

    return run
