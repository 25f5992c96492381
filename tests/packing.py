"""Small archives for tests."""

import io
import struct
import zipfile


def make_zip(files):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return stream.getvalue()


def make_pak(files):
    body = directory = b""
    for name, data in files.items():
        directory += struct.pack("<56sii", name.encode(), 12 + len(body), len(data))
        body += data
    return struct.pack("<4sii", b"PACK", 12 + len(body), len(directory)) + body + directory
