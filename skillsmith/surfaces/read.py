"""Pick the reader for a file."""

from __future__ import annotations

from skillsmith.surfaces.model import Files, Surface

__all__ = ["Files", "read_surface"]


def read_surface(path: str, files: Files) -> Surface | None:
    """Return what the program at `path` accepts, or None if no reader understands the file."""
    return None
