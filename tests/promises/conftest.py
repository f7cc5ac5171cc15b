import pytest
import release
from harness import skillsmith


def _runner(env):
    def run(line, cwd, code=0):
        done = skillsmith(*line.split(), cwd=cwd, env=env)
        assert done.returncode == code, f"{line}\n{done.stdout}{done.stderr}"
        return done.stdout

    return run


@pytest.fixture(scope="session")
def old():
    """`old("build --check", folder)` runs the first release, and gives what it printed."""
    return _runner(release.environment())


@pytest.fixture(scope="session")
def new():
    """The same with the present code."""
    return _runner({})
