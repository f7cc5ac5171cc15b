"""Works out all that a build would change, without changing anything."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from skillsmith.build import manifest, marketplace
from skillsmith.build.compare import Difference, compare, compare_file
from skillsmith.build.journal import current_manifest
from skillsmith.build.manifest import Manifest, Record
from skillsmith.build.outputs import render_all
from skillsmith.build.readme import readme_changes
from skillsmith.build.render import File, Output
from skillsmith.build.request import Request
from skillsmith.build.upstream import reviewed_texts, upstream_changes
from skillsmith.build.versions import version_changes
from skillsmith.core.errors import Problem
from skillsmith.core.location import Location
from skillsmith.source.model import Source
from skillsmith.workspace.settings import find_settings


@dataclass(frozen=True)
class Plan:
    request: Request
    outputs: Mapping[str, Output]
    differences: Mapping[str, list[Difference]]
    """By folder name, for the folders that differ."""
    before: Manifest
    after: Manifest
    marketplace: Difference | None
    others: tuple[Difference, ...]
    """In the author's own files that a build keeps current: the README and versioned manifests."""

    @property
    def changed(self) -> list[str]:
        """The folders to write or remove."""
        folders = self.differences.items()
        return [name for name, found in folders if any(d.kind != "foreign" for d in found)]

    @property
    def all_differences(self) -> list[Difference]:
        in_folders = [difference for found in self.differences.values() for difference in found]
        return in_folders + ([self.marketplace] if self.marketplace else []) + list(self.others)

    @property
    def upstream(self) -> list[Problem]:
        found = (
            upstream_changes(o.source, self.after.skills[n].replaces)
            for n, o in self.outputs.items()
        )
        return sorted({problem for problems in found for problem in problems})


def make_plan(request: Request, loaded: Iterable[Source] = ()) -> Plan:
    """`loaded` are sources that the caller has already read."""
    before = current_manifest(request.out)
    sources, outputs = render_all(request, before, {s.folder: s for s in loaded})
    records = {
        name: _record(output, request, before.skills.get(name)) for name, output in outputs.items()
    }
    gone = [
        n for n, r in before.skills.items() if n not in outputs and _covers(request, r, sources)
    ]
    differences = {
        name: compare(
            request.folder(name),
            outputs.get(name),
            before.skills.get(name),
            request.checkout.has_modes,
        )
        for name in [*outputs, *gone]
    }
    kept = {name: record for name, record in before.skills.items() if name not in gone}
    after = replace(before, skills=kept | records)
    change = None
    if request.marketplace:
        after, change = _plan_marketplace(request, after)
    others = own_file_changes(request, outputs, differences)
    changed = {name: found for name, found in differences.items() if found}
    return Plan(request, outputs, changed, before, after, change, tuple(others))


def own_file_changes(
    request: Request, outputs: Mapping[str, Output], covered: Iterable[str]
) -> list[Difference]:
    """`covered` are the folders that the build writes or removes."""
    if not request.marketplace:
        return []
    changes = list(version_changes(request.project, find_settings(request.project)))
    if not request.names and not request.languages:
        generated = set(map(request.folder, [*outputs, *covered]))
        changes += readme_changes(request.project, outputs.values(), generated)
    return changes


def _covers(request: Request, record: Record, sources: list[Source]) -> bool:
    """Whether the recorded folder is among the sources and languages of this build."""
    named = not request.names or any(source.name == record.source for source in sources)
    return named and record.sources == request.label and request.wants(record.lang)


def _record(output: Output, request: Request, earlier: Record | None) -> Record:
    files = {name: manifest.digest(file.data) for name, file in output.files.items()}
    source = output.source
    # The source does not say which of its translations were imported, so all count if any was.
    originals, translations = source.imported[:1], source.imported[1:]
    was_imported = bool(originals if output.lang == source.lang else translations)
    adopted = was_imported or bool(earlier and earlier.adopted)
    replaces = reviewed_texts(source, None if request.accept_upstream else earlier)
    return Record(
        source.name, output.lang, request.label, files, output.overrides, adopted, replaces
    )


def _plan_marketplace(request: Request, after: Manifest) -> tuple[Manifest, Difference | None]:
    settings = find_settings(request.project)
    # A skill that is built outside skills/ is the project's own, or another plugin's.
    listed = {name: record for name, record in after.skills.items() if not name.startswith("../")}
    if not settings.marketplace.write or (after.skills and not listed and not after.marketplace):
        return replace(after, marketplace=None), None
    path = request.project / marketplace.PATH
    origin = Location(str(settings.path or request.project / "skillsmith.toml"))
    version, strict = settings.build.version, marketplace.needs_strict(request.project)
    file = File(
        marketplace.render_marketplace(settings.marketplace, listed, version, strict), origin
    )
    present = path if os.path.lexists(path) else None
    kind = compare_file(present, file, after.marketplace, request.checkout.has_modes)
    if kind == "edited" and after.marketplace is None:
        data = path.read_bytes() if path.is_file() else b""
        if not marketplace.is_rendered(settings.marketplace, listed, data):
            return after, None  # the file is hand-written
        kind = "outdated"  # generated, but the manifest was lost
    marketplace.check_name(settings)
    change = Difference(kind, path, file, origin) if kind else None
    return replace(after, marketplace=manifest.digest(file.data)), change
