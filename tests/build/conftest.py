import pytest
from harness import skillsmith
from sample_source import sample_project


@pytest.fixture
def project(tmp_path):
    return sample_project(tmp_path / "project")


@pytest.fixture
def built(project):
    done = skillsmith("build", cwd=project)
    assert (done.returncode, done.stderr) == (0, "")
    return project


@pytest.fixture
def source(project):
    return project / "skills/_src/notes/skill.yaml"
