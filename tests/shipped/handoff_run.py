"""Workers' reports, and the repositories that they describe."""

import subprocess

from harness import write

PARTS = {
    "Status": "success",
    "Branch": "fix/retry_loop",
    "What I did": "Capped the retries.",
    "Measurements": "retries: 9 → 3",
    "Verification": "unit-test-verified\npytest tests/test_retry.py: 4 passed",
}


def report(shape="## {}\n{}\n", **changes):
    parts = {**PARTS, **{name.replace("_", " "): text for name, text in changes.items()}}
    return "\n".join(shape.format(name, text) for name, text in parts.items() if text is not None)


def git(repo, *args):
    identity = ["-c", "user.name=t", "-c", "user.email=t@example.com", "-c", "commit.gpgsign=false"]
    return subprocess.check_output(["git", *identity, *args], cwd=repo, text=True).strip()


def commit(repo, files):
    write(repo, files)
    git(repo, "add", "-A")
    git(repo, "commit", "-m", "Work")
