"""The words in which a host's file says what it minds. Each names something a skill can have.

Every public function of the three modules is a trait: `bare_tab` defines `bare-tab`.
"""

from skillsmith.hosts.traits import contents, fields, form
from skillsmith.hosts.traits.model import Trait

TRAITS: dict[str, Trait] = fields.WITH_ARGUMENTS | {
    name.replace("_", "-"): member
    for module in (form, fields, contents)
    for name, member in vars(module).items()
    if not name.startswith("_") and getattr(member, "__module__", None) == module.__name__
}
