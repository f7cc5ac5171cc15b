"""Stops a build that would lose somebody's work."""

from collections.abc import Iterator

from skillsmith.build.compare import Difference, diff
from skillsmith.build.manifest import BUNDLED
from skillsmith.build.origin import is_from_shipped_base
from skillsmith.build.plan import Plan
from skillsmith.core.errors import Refusal
from skillsmith.core.location import display_path
from skillsmith.parsing.frontmatter import NOTICE
from skillsmith.workspace.discovery import MANIFEST


def guard(plan: Plan, force: bool) -> list[str]:
    """Raise a Refusal where work would be lost; otherwise say what is kept and what is dropped."""
    refusals = [] if force else list(_imported_without_source(plan))
    notices = []
    for difference in plan.all_differences:
        if difference.kind == "hand-written":
            refusals.append(_in_the_way(plan, difference))
        elif difference.kind == "edited" and force:
            path = display_path(difference.path)
            notices.append(f"discarded the edit of {path}:\n{diff(difference)}")
        elif difference.kind == "edited":
            refusals.append(_edited(plan, difference))
        elif difference.kind == "foreign":
            advice = "list it in the source, or delete it"
            notices.append(f"kept {display_path(difference.path)}, which no build wrote; {advice}")
    if refusals:
        raise Refusal("\n".join([*refusals, "Nothing was written."]))
    return notices


def _imported_without_source(plan: Plan) -> Iterator[str]:
    """Refuse to delete an imported skill: its source may have been deleted to undo the import."""
    editions = {(output.source.name, output.lang) for output in plan.outputs.values()}
    for name in (name for name in plan.changed if name not in plan.outputs):
        record = plan.before.skills[name]
        if record.adopted and (record.source, record.lang) not in editions:
            yield (
                f"{display_path(plan.request.folder(name))} was hand-written before its import, and"
                f" no source builds it now; to keep it, delete the line `{NOTICE}` from its"
                " SKILL.md, or else let --force delete it"
            )


def _in_the_way(plan: Plan, folder: Difference) -> str:
    name = next(name for name, found in plan.differences.items() if folder in found)
    path, source = display_path(folder.path), plan.outputs[name].source
    if source.imported:
        fault = f"{path} is not the folder that was imported, or has changed since"
        advice = f"move it away, or delete {display_path(source.folder)} and import it again"
    else:
        fault = f"{path} was not written by a build"
        advice = f"move it away, or rename {display_path(source.folder)}"
        if source.outputs:
            advice = f"move it away, or change output in {display_path(source.path)}"
    return f"{fault}; {advice}. Not even --force overwrites it."


def _edited(plan: Plan, edit: Difference) -> str:
    fault = "was edited by hand"
    if edit in plan.others:
        advice = "Move the edit outside the markers, or let --force discard it."
        return f"{display_path(edit.path)} {fault} between its markers:\n{diff(edit)}\n{advice}"
    name = next((name for name, found in plan.differences.items() if edit in found), None)
    if name and name not in plan.before.skills:
        fault = f"is outdated or was edited by hand ({MANIFEST} has no record of it)"
    advice = "No source builds it any more. Move it away, or let --force delete it."
    if edit.origin:
        way = _override(plan, name, edit) or f"make it in {display_path(edit.origin.path)}"
        advice = f"To keep an edit, {way}. Then build with --force."
    return f"{display_path(edit.path)} {fault}:\n{diff(edit)}\n{advice}"


def _override(plan: Plan, name: str | None, edit: Difference) -> str | None:
    """How to change a part of a shipped skill, whose own files the next upgrade replaces."""
    if name is None or name not in plan.outputs or edit.origin is None:
        return None
    source = plan.outputs[name].source
    if plan.request.label == BUNDLED:
        return f"make it in a source of your own that has `extends: bundled:{source.name}`"
    if not is_from_shipped_base(source, edit.origin):
        return None
    inner, own = edit.path.relative_to(plan.request.folder(name)).as_posix(), source.path
    if all(file.path != inner or file.content or file.blocks for file in source.files):
        return f"override the inherited text in {display_path(own)}"
    copy = f"copy it to {display_path(source.folder / inner)}"
    return f"override the inherited file: {copy}, and add `{inner}:` under files in {own.name}"
