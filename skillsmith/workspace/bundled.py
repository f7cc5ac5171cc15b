"""Where the layouts and skill sources that ship with the package are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries them inside the package; a clone has them beside it.
_ROOT = _PACKAGE / "_bundled" if (_PACKAGE / "_bundled").is_dir() else _PACKAGE.parent

TEMPLATES = _ROOT / "templates"
SOURCES = _ROOT / "skills" / "_src"


def data_files(folder: str) -> dict[str, str]:
    """The YAML files in one of the package's own folders, by their names without the suffix."""
    paths = (path for path in sorted(Path(folder).iterdir()) if path.suffix == ".yaml")
    return {path.stem: path.read_text("utf-8") for path in paths}
