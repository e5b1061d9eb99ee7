"""A checksum inside each PDF and PNG that we write, which shows that nobody has changed it."""

import hashlib
import zlib
from collections.abc import Iterable
from pathlib import Path

from dcw_print.writing import contents

_PNG = b"\x89PNG"


def sealed(data: bytes, kind: str) -> bytes:
    """The file with its seal. `kind` keeps a report, say, from being taken for a rulebook."""
    end = _end(data)
    return data[:end] + _seal(data, kind) + data[end:]


def unchanged(paths: Iterable[Path], kind: str) -> list[Path]:
    """Those of the files that are just as `sealed` made them."""
    return [path for path in paths if is_sealed(contents(path) or b"", kind)]


def is_sealed(data: bytes, kind: str) -> bool:
    end = _end(data)
    start = end - len(_seal(data[: len(_PNG)], kind))
    return start > 0 and sealed(data[:start] + data[end:], kind) == data


def _end(data: bytes) -> int:
    """Before a PNG's closing chunk or a PDF's closing lines, where a seal moves no offset."""
    return len(data) - 12 if data.startswith(_PNG) else data.rfind(b"startxref")


def _seal(data: bytes, kind: str) -> bytes:
    text = f"dcw-print {kind} {hashlib.sha256(data).hexdigest()}".encode()
    if not data.startswith(_PNG):
        return b"% " + text + b"\n"
    chunk = b"tEXtComment\0" + text
    return (len(chunk) - 4).to_bytes(4) + chunk + zlib.crc32(chunk).to_bytes(4)
