"""The committed pages of the core skills."""

import re

import pytest
from harness import REPO, skillsmith

SKILLS = ("autonomous-loop", "multithink", "worker-handoff")
MOST_CHARACTERS = 8000
NEEDS_A_SCRIPT = r"python3?\b|\.py\b|(?:scripts|references|templates)/|`--[a-z]"


@pytest.mark.parametrize("suffix", ["", "-de", "-zh"])
@pytest.mark.parametrize("skill", SKILLS)
def test_the_page_is_current_and_stands_alone(tmp_path, skill, suffix):
    done = skillsmith("export", skill + suffix, "--bundled", cwd=tmp_path)
    assert (done.returncode, done.stderr) == (0, "")
    page = (REPO / "docs/pages" / f"{skill}{suffix}.md").read_text("utf-8")
    assert page == done.stdout, "run scripts/export_pages"
    assert re.findall(NEEDS_A_SCRIPT, page) == []
    assert suffix or len(page) <= MOST_CHARACTERS
