"""Which skills keep their description in the list that a host sends to its model."""

from collections.abc import Mapping
from typing import Literal, NamedTuple, TypeVar

from skillsmith.core.printable import cell_width
from skillsmith.hosts.predict import view_of
from skillsmith.hosts.profiles import Host
from skillsmith.hosts.traits import TRAITS
from skillsmith.subjects.skill import Skill

Listed = Literal["with description", "by name only", "not at first"]
_Key = TypeVar("_Key")


class ListLine(NamedTuple):
    """A skill's line in the list. Widths are in columns, so a Chinese character counts twice."""

    label: str
    width: int
    """Without the description."""
    description_width: int


def list_line(skill: Skill, host: Host) -> ListLine | None:
    """None if the host's first list leaves the skill out."""
    view, refused = view_of(skill, host)
    if refused or any(next(TRAITS[trait](view), None) for trait in host.unlisted):
        return None
    label, name = skill.folder_name, view.text("name").strip()
    if skill.shipping.namespace:
        label = f"{skill.shipping.namespace}:{name or label}"
    elif name not in ("", label):
        label = f"{label} ({name})"
    [cut] = host.cuts
    text = " - ".join(filter(None, (view.text(key).strip() for key in cut.keys)))[: cut.over]
    return ListLine(label, cell_width(f"- {label}\n"), cell_width(f": {text}"))


def by_name_only(lines: Mapping[_Key, ListLine], room: int) -> list[_Key]:
    """Every name is listed. Then, in order, each description is added if it still fits."""
    left, bare = room - sum(line.width for line in lines.values()), []
    for key in sorted(lines, key=lambda key: lines[key].label):
        if lines[key].description_width <= left:
            left -= lines[key].description_width
        else:
            bare.append(key)
    return bare
