"""One run of autonomous-loop in a scratch project."""

import json
import subprocess
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from harness import write

AGREEMENT = {
    "goal": "Port the parser.",
    "scope": ["src/"],
    "deliverables": ["A passing suite"],
    "exclusions": ["Releases"],
    "criteria": [{"id": "tests", "text": "pytest passes"}, {"id": "docs", "text": "README is new"}],
    "allowed": ["Edit src/"],
    "needs_approval": ["Push"],
    "assumptions": [],
    "sources": ["README.md"],
    "limits": {"rounds": 1000, "tokens": 1000},
}
FIXED = {"id": "tests", "text": "The value is right", "check": "sh tests/check.sh"}
PROJECT = {
    "src/value": "wrong\n",
    "tests/check.sh": "grep -x right src/value || { echo the value is wrong; exit 3; }\n",
    "README.md": "Old\n",
    ".gitignore": "*.log\n",
}
_numbers = count(1)


@dataclass(frozen=True)
class Run:
    skill: object
    project: Path

    @property
    def record_file(self):
        return self.project / ".loop" / "state.json"

    @property
    def saved(self):
        return json.loads(self.record_file.read_bytes())

    def command(self, *args):
        return self.skill.command("loop.py", *args, "--state", self.record_file.parent)

    def __call__(self, *args, code=0, **options):
        done = self.skill.run("loop.py", *args, "--state", ".loop", cwd=self.project, **options)
        assert done.returncode == code, done.stdout + done.stderr
        return done

    def agree(self, **changes):
        content = json.dumps({**AGREEMENT, **changes})
        (self.project / "agreement.json").write_text(content, encoding="utf-8")

    def start(self, **changes):
        self.agree(**changes)
        self("init", "agreement.json")
        return self

    def git(self, *args):
        identity = ("-c", "user.name=Kim", "-c", "user.email=kim@example.com")
        subprocess.run(["git", *identity, *args], cwd=self.project, check=True, capture_output=True)

    def repository(self):
        write(self.project, PROJECT)
        self.git("init")
        self.git("add", ".")
        self.git("commit", "-m", "Start")
        return self

    def guarded(self, **changes):
        """Start a run whose one check fails until `fix` is called."""
        terms = {"criteria": [FIXED], "paths": ["src/"], "protected": ["tests/"]}
        return self.start(**terms | changes)

    def fix(self):
        write(self.project, {"src/value": "right\n"})
        return self

    def idle(self, *args):
        return self("record", "--action", "Tried", *args)

    def advance(self, *args):
        return self.idle("--progress", f"pytest: one more passes ({next(_numbers)})", *args)

    def ruling(self, command="gate", *args):
        done = self.skill.run(
            "loop.py", "--state", ".loop", command, *args, "--json", cwd=self.project
        )
        result = json.loads(done.stdout)
        assert done.returncode == (1 if result["decision"] == "stop" else 0)
        return result

    def gate(self):
        result = self.ruling()
        return result["decision"], result["code"]
