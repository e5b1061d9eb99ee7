"""The colour, icon and name of each kind of care, the same on cards, boards and booklets."""

from typing import NamedTuple

from dcw_print.printing.layout.theme import ALERT


class Look(NamedTuple):
    color: str
    icon: str


LOOKS = {
    "or": Look("#00776B", "scalpel"),
    "icu": Look("#9B2F6E", "heart"),
    "icw": Look("#1C62AE", "bed"),
    "expectant": Look("#3D454D", "candle"),
    "overflow": Look(ALERT, "litter"),
}
LOOKS["or_hours"] = LOOKS["or"]
