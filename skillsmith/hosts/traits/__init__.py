"""The words in which a host's file says what it minds. Each names something a skill can have."""

from skillsmith.hosts.traits import contents, fields, form
from skillsmith.hosts.traits.model import Trait

TRAITS: dict[str, Trait] = form.TRAITS | fields.TRAITS | contents.TRAITS
