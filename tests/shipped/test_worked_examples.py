"""Every shipped skill, in every language, has a worked example, and it passes."""

import json

import pytest
from harness import REPO, skillsmith

SKILLS = sorted(path.parent.name for path in (REPO / "skills").glob("*/SKILL.md"))


def test_every_source_is_among_the_skills():
    sources = {path.parent.name for path in (REPO / "skills/_src").glob("*/skill.yaml")}
    assert sources
    assert {f"{name}{tag}" for name in sources for tag in ("", "-de", "-zh")} == set(SKILLS)


@pytest.mark.parametrize("name", SKILLS)
def test_worked_example_passes(name):
    done = skillsmith("test", "--format", "json", f"skills/{name}", cwd=REPO)
    assert done.returncode == 0, done.stdout + done.stderr
    assert json.loads(done.stdout)["passed"] >= 1
