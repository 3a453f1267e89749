"""The zip file as releases up to 0.2.0 made it, with no backup inside."""

import io
import zipfile

from fivedice.services.backups.exports import BACKUP
from fivedice.services.people import privacy


async def released_export(tables, me):
    file = io.BytesIO()
    whole = zipfile.ZipFile(io.BytesIO(await privacy.export(tables, me)))
    with whole, zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name in whole.namelist():
            if name != BACKUP:
                archive.writestr(name, whole.read(name))
    return file.getvalue()
