"""What a user can ask of an import."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class ImportOptions:
    """`missing` is keep or remove, for cards without a row. `prefer` is sheet or file."""

    extends: str | None = None
    plain: bool = False
    missing: str | None = None
    prefer: str | None = None
    columns: Sequence[str] = ()
    has_header: bool = True
