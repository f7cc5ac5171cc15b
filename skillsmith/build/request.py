"""What a build is asked to do."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from skillsmith.build import manifest
from skillsmith.core.location import relative_path
from skillsmith.source.model import Source
from skillsmith.workspace import bundled
from skillsmith.workspace.checkout import Checkout, read_checkout


@dataclass(frozen=True)
class Request:
    sources: Path
    """A `_src` folder."""
    out: Path
    names: tuple[str, ...] = ()
    languages: tuple[str, ...] = ()
    overrides: Mapping[str, str] = field(default_factory=dict)
    """Values by `SKILL.PARAM`."""
    as_recorded: bool = False
    """Take each folder's overrides from the manifest."""
    marketplace: bool = False
    parallel: bool = False
    accept_upstream: bool = False

    @property
    def project(self) -> Path:
        return self.sources.parent.parent

    @cached_property
    def label(self) -> str:
        """How the manifest names the sources."""
        if self.sources == bundled.SOURCES and self.out != self.sources.parent:
            return manifest.BUNDLED
        home, out = map(os.path.realpath, (self.sources.parent, self.out))
        return relative_path(Path(home, self.sources.name), out)

    @cached_property
    def checkout(self) -> Checkout:
        return read_checkout(self.sources)

    def name_of(self, source: Source, lang: str) -> str:
        """An edition's folder, from `out`. A source's `output` applies only in its own project."""
        if self.out != self.sources.parent or not source.outputs:
            return source.output_name(lang)
        return relative_path(source.output_folder(lang), self.out)

    def folder(self, name: str) -> Path:
        return manifest.folder_of(self.out, name)

    def wants(self, lang: str) -> bool:
        return not self.languages or lang.lower() in map(str.lower, self.languages)
