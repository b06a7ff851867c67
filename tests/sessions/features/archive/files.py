import io
import zipfile

from sessions.features.archive.exporting import export_campaign


def unpack(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def pack(files):
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    output.seek(0)
    return output


def exported(seat):
    return unpack(b"".join(export_campaign(seat)))
