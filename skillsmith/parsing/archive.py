"""What a zip archive holds, without unpacking more than its SKILL.md files."""

import io
import posixpath
import zipfile
import zlib
from typing import NamedTuple

from skillsmith.workspace.discovery import ENTRY
from skillsmith.workspace.textfile import MAX_BYTES, Unreadable, decode

_MOST_SKILLS = 500
_MOST_OF_AN_ENTRY = MAX_BYTES // 16


class PackedSkill(NamedTuple):
    folder: str
    """Inside the archive. It is empty where SKILL.md lies at the top."""
    text: str
    checksums: dict[str, int]
    """By its path in the skill, the CRC-32 of each file."""


def packed_skills(data: bytes) -> list[PackedSkill]:
    """Raises Unreadable."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = {one.filename.replace("\\", "/"): one for one in archive.infolist()}
            files = {
                path: member.CRC
                for path, member in members.items()
                if not path.endswith("/") and not path.startswith("__MACOSX/")
            }
            skills = []
            for entry in [path for path in files if posixpath.basename(path) == ENTRY][
                :_MOST_SKILLS
            ]:
                with archive.open(members[entry]) as file:
                    text = decode(file.read(_MOST_OF_AN_ENTRY)).text
                prefix = entry.removesuffix(ENTRY)
                own = {p[len(prefix) :]: crc for p, crc in files.items() if p.startswith(prefix)}
                skills.append(PackedSkill(prefix.rstrip("/"), text, own))
            return skills
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, ValueError, OSError) as error:
        raise Unreadable(f"cannot be unpacked ({error})") from None


def checksums_of(data: bytes) -> set[int]:
    """With either kind of line ending, since git may have changed them."""
    unix = data.replace(b"\r\n", b"\n")
    return {zlib.crc32(form) for form in (data, unix, unix.replace(b"\n", b"\r\n"))}
