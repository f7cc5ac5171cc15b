"""Files that tools and file managers leave behind, and that are nobody's work."""

_NAMES = frozenset(
    {"__pycache__", ".DS_Store", "Thumbs.db", ".mypy_cache", ".pytest_cache", ".ruff_cache"}
)


def is_editor_file(name: str) -> bool:
    return name in _NAMES or (name.startswith(".skillsmith-") and name.endswith(".tmp"))
