"""One skill: a folder with an entry file, and the way in which it is shipped."""

import os
from collections.abc import Callable
from functools import cached_property

from skillsmith.core.finding import Severity
from skillsmith.core.location import Location
from skillsmith.interfaces.model import Interface
from skillsmith.parsing.frontmatter import Frontmatter, read_frontmatter
from skillsmith.parsing.markdown.document import Document
from skillsmith.subjects.authorship import is_rendered_from_rules
from skillsmith.subjects.file_roles import is_sample, is_to_be_filled_in
from skillsmith.subjects.folder import MARKDOWN, Folder
from skillsmith.subjects.outside_programs import with_hidden
from skillsmith.subjects.shipping import Shipping
from skillsmith.workspace.discovery import ENTRY, SkillFolder
from skillsmith.workspace.files import Workspace, is_within
from skillsmith.workspace.program_settings import OutsideProgram
from skillsmith.workspace.settings import DEFAULTS, Settings

_FEWEST_BESIDE = 3


class Skill(Folder):
    def __init__(
        self,
        place: SkillFolder,
        workspace: Workspace | None = None,
        shipping: Shipping | None = None,
        settings: Settings = DEFAULTS,
    ) -> None:
        super().__init__(place.root, place.files, workspace)
        self.entry = place.entry
        self.top = place.top
        self.nested = place.nested
        self.shipping = shipping or Shipping("collection", place.top)
        self.settings = settings
        self.standard = settings.standard or is_rendered_from_rules(
            self.workspace, self.root, self.text(self.entry) or ""
        )

    def is_shipped_to(self, host: str) -> bool:
        return self.standard or self.shipping.reaches(host)

    def severity_for(self, host: str, otherwise: Severity = "info") -> Severity | None:
        """For a fault that only this host minds: the rule's own, if the skill is shipped there."""
        return None if self.is_shipped_to(host) else otherwise

    def is_shipped_only_to(self, host: str) -> bool:
        return not self.standard and set(self.shipping.hosts) == {host}

    def contains(self, path: str) -> bool:
        return is_within(path, self.top)

    def travels_with(self, path: str) -> bool:
        return is_within(path, self.top if self.standard else self.shipping.boundary)

    def link_roots(self, document: Document) -> list[str]:
        """An agent follows a link from the document or from the skill's folder."""
        here = os.path.dirname(document.path)
        # A part of a skill may have a references folder of its own, and start its paths there.
        part = os.path.dirname(here) if os.path.basename(here) == "references" else here
        return list(dict.fromkeys((here, self.root, self.top, part)))

    @cached_property
    def outside_programs(self) -> dict[str, list[OutsideProgram]]:
        """Those of the settings that a document may name, by the file that describes them."""
        found: dict[str, list[OutsideProgram]] = {}
        for entry in self.settings.programs:
            # Other skills then do not read the file, and stay cached when it changes.
            signs = (entry.command.split()[0], "mcp__")
            if any(sign in document.text for document in self.documents for sign in signs):
                found.setdefault(self.relative(entry.file(self.settings.path)), []).append(entry)
        return found

    @property
    def programs(self) -> list[str]:
        return list(dict.fromkeys((*self.scripts, *self.outside_programs)))

    def commands_for(self, script: str) -> list[str]:
        return [entry.command for entry in self.outside_programs.get(script, ())]

    def command_names(self, script: str) -> list[str]:
        outside = [command.split()[0] for command in self.commands_for(script)]
        return outside + super().command_names(script) * (not outside or script in self.scripts)

    def display_name(self, script: str) -> str:
        return next(iter(self.commands_for(script)), script)

    def interface(self, script: str) -> Interface | None:
        found, entries = super().interface(script), self.outside_programs.get(script, ())
        return self.remember(("hidden", script), lambda: with_hidden(found, entries))

    def is_sample(self, name: str) -> bool:
        is_page = name != self.entry and name.endswith(MARKDOWN)
        return is_sample(name) or (is_page and is_to_be_filled_in(self.text(name) or ""))

    @cached_property
    def own(self) -> list[str]:
        return [name for name in super().own if self.owns(name)]

    def owns(self, name: str) -> bool:
        return not any(name.startswith(f"{folder}/") for folder in self.nested)

    @cached_property
    def frontmatter(self) -> Frontmatter | None:
        """None when the entry file cannot be read."""
        text = self.text(self.entry)
        return None if text is None else read_frontmatter(text)

    @property
    def written_name(self) -> str:
        """Empty where the frontmatter has none that can be read."""
        head = self.frontmatter
        return head.text("name").strip() if head and not head.is_faulty("name") else ""

    @property
    def name(self) -> str:
        return self.written_name or self.folder_name

    @property
    def description(self) -> str:
        return self.frontmatter.text("description").strip() if self.frontmatter else ""

    def names_beside(self) -> dict[str, str]:
        return {folder: head.text("name") for folder, head in self.frontmatter_beside.items()}

    def has_house_style(self, holds: Callable[[Frontmatter], bool]) -> bool:
        """Whether there are several skills beside it, and something holds for them all."""
        heads = self.frontmatter_beside.values()
        return not self.standard and len(heads) >= _FEWEST_BESIDE and all(map(holds, heads))

    @cached_property
    def frontmatter_beside(self) -> dict[str, Frontmatter]:
        """That of the first twenty other skills in the same folder, by their own folder's name."""
        around = os.path.dirname(self.root)
        others = [one for one in self.workspace.names(around) or () if one != self.folder_name][:20]
        texts = {one: self.workspace.text(os.path.join(around, one, ENTRY)) for one in others}
        return {one: read_frontmatter(text) for one, text in texts.items() if text}

    def at_key(self, key: str) -> Location:
        """The place of a frontmatter key, or else the top of the file."""
        offset = self.frontmatter.key_offset(key) if self.frontmatter else 0
        return self.at(self.entry, offset, len(key) if offset else 0)

    def _body_start(self, name: str) -> int | None:
        return self.frontmatter.body_start if name == self.entry and self.frontmatter else None
