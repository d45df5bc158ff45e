"""The source archive that goes beside the site's pages: the clone as it was last committed."""

import io
import zipfile

from aoc2024_tools.git import git
from aoc2024_tools.site.pages import SIGNATURE
from aoc2024_tools.workspace.copies import is_clone
from aoc2024_tools.written_maps import holds_a_map
from helpers.errors import InputError
from helpers.reading.shipped import SHIPPED

ARCHIVE = "aoc2024-notebooks.zip"


def source_archive() -> bytes | None:
    """Return a zip of the clone's last commit, or None if we are not running from a clone."""
    if not (is_clone(SHIPPED) and (SHIPPED / ".git").exists()):
        return None
    prefix = ARCHIVE.removesuffix(".zip")
    if not (committed := git(SHIPPED, "archive", "--format=zip", f"--prefix={prefix}/", "HEAD")):
        return None
    with zipfile.ZipFile(packed := io.BytesIO(committed), "a") as archive:
        archive.comment = SIGNATURE.encode()  # so that a later build may replace it
        for name in archive.namelist():
            if holds_a_map(archive.read(name).decode("latin-1")):
                raise InputError(
                    f"Nothing was exported: as last committed, {name.partition('/')[2]} holds a "
                    "puzzle-sized map that is not ours. Take it out, and commit that."
                )
    return packed.getvalue()
