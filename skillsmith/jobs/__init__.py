"""The author's commands beyond build and lint: new, import, pack and inspect."""
