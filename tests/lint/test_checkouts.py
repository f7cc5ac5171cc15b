"""Checkouts as git makes them on Windows: without file modes, or with CRLF."""

import pytest
from harness import commit, findings, git, skill_md

FILES = {"a/SKILL.md": skill_md("a", "Run `./go.sh`."), "a/go.sh": "#!/bin/sh\necho hi\n"}


@pytest.mark.parametrize("on_disk", [0o777, 0o644])
def test_without_modes_the_exec_bit_is_the_one_in_git(tmp_path, on_disk):
    commit(tmp_path, FILES)
    git(tmp_path, "config", "core.fileMode", "false")
    (tmp_path / "a/go.sh").chmod(on_disk)
    assert findings(tmp_path) == []
    git(tmp_path, "update-index", "--chmod=-x", "a/go.sh")
    [found] = findings(tmp_path)
    assert "git update-index --chmod=+x" in found["message"]
    assert not found["fixable"]


def test_line_endings_that_git_made_are_no_fault_of_the_repository(tmp_path):
    commit(tmp_path / "origin", FILES)
    git(tmp_path, "clone", "-q", "-c", "core.autocrlf=true", "origin", "clone")
    [found] = findings(tmp_path / "clone", "--select", "crlf-script", info=True)
    assert (found["severity"], found["fixable"]) == ("info", False)
    assert "core.autocrlf" in found["message"]
    commit(tmp_path / "origin", {"a/go.sh": b"#!/bin/sh\r\necho hi\r\n"})
    git(tmp_path / "clone", "pull", "-q")
    assert [one["severity"] for one in findings(tmp_path / "clone")] == ["error"]
