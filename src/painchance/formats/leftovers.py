"""The backups and copies that editors, file managers and version control leave in a project."""

from __future__ import annotations

import re
from collections.abc import Iterable

from painchance.formats.text import path_key

# What macOS and Windows leave in a folder, and whatever else is hidden. No port reads these.
LITTER = re.compile(r"(?:^|/)(?:\.(?!\./)|__MACOSX/|(?:thumbs\.db|desktop\.ini)$)", re.IGNORECASE)

_FOLDER = re.compile(
    r"(?:^|/)(?:_*(?:backups?|bak|old|orig|trash|autosaves?)|cvs|rcs|_svn|_darcs|\$recycle\.bin)/"
)
_BACKUP = re.compile(
    r"~$|^~\$|^#.*#$"
    r"|\.(?:bak|bk|bkp|bck|backup|orig|old|te?mp|autosave|cache|rej|sw[op])[-_]?\d*(?:\.|$)"
    r"|\.(?:save|crdownload|kate-swp|disabled)$|\.\w{2,3}\.(?:mine|r\d+|part)$"
    r"|\.sync-conflict-|conflicted copy|___jb_\w+___$"
)
_WORDS = r"(?:old|bak|backup|orig|original|te?mp|copy|kopie|kopia|copie|copia|cópia|копия)"
_END = r"(?=\.|$)"
# A name with one of these may be a file's only one, as that of a second download is.
_COPY_MARK = re.compile(
    rf"^(?:copy|backup)(?: \(\d+\))? of |^{_WORDS}[-_ ]"
    rf"| ?\((?:\d+|(?:another |\d+\w\w )?{_WORDS}(?: \d+)?)\){_END}"
    rf"|[-_ .]{{1,3}}{_WORDS}(?:[-_ ]?\d[-_\d]*)?{_END}|_(?:base|local|remote)_\d+{_END}"
    r"|(?<=\.\w\w\w)\.\d[-_\d]*$"
)


def leftovers(paths: Iterable[str]) -> set[str]:
    """Those among a folder's paths that are backups, or copies of another of them."""
    keys = {path: path_key(path) for path in paths}
    present = set(keys.values())
    present |= {key[: slash.start()] for key in present for slash in re.finditer("/", key)}
    originals = {it: _is_copy(it, present) for it in present}

    def is_leftover(key: str) -> bool:
        if _FOLDER.search(key) or _BACKUP.search(key.rpartition("/")[2]):
            return True
        while key and not originals[key]:
            key = key.rpartition("/")[0]
        return bool(key)

    return {path for path, key in keys.items() if is_leftover(key)}


def _is_copy(key: str, present: set[str]) -> bool:
    folder, slash, name = key.rpartition("/")
    while (plain := _COPY_MARK.sub("", name, count=1)) != name:
        name = plain
        # A lump's file may have no extension, and its copy one.
        if folder + slash + name in present or folder + slash + name.partition(".")[0] in present:
            return True
    return False
