"""The questions that a card can ask, read from text such as `training >= 3`."""

from __future__ import annotations

import operator
import re
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated

from dcw_print.diagnostics import suggest
from dcw_print.games.field_hospital.model.hospital import TRACKS
from dcw_print.model.faults import Invalid
from dcw_print.model.fields import scalar
from dcw_print.model.reading import Reading
from dcw_print.model.references import UNKNOWN_NAME, resolve
from dcw_print.model.words import bold
from dcw_print.source.spelling import keyword
from dcw_print.source.tree import Text

if TYPE_CHECKING:
    from dcw_print.games.field_hospital.engine.hospital import Hospital
    from dcw_print.games.field_hospital.model.kit import HospitalKit

_COMPARE = {
    ">=": operator.ge,
    "<=": operator.le,
    ">": operator.gt,
    "<": operator.lt,
    "=": operator.eq,
}
_HINT = "write `training >= 3`, `coordinated with engineers` or `short of living space`"


class Condition:
    """A question with two answers."""

    def question(self, kit: HospitalKit) -> str:
        raise NotImplementedError

    def holds(self, hospital: Hospital) -> bool:
        raise NotImplementedError

    def answers(self, kit: HospitalKit) -> tuple[str, str]:
        """What to print beside the branch for true, and beside the one for false."""
        return "YES", "NO"


@dataclass(frozen=True)
class Comparison(Condition):
    track: str
    sign: str
    number: int

    def __str__(self) -> str:
        return f"{self.track} {self.sign} {self.number}"

    def is_true_at(self, value: int) -> bool:
        return bool(_COMPARE[self.sign](value, self.number))

    def holds(self, hospital: Hospital) -> bool:
        return self.is_true_at(hospital.tracks[self.track])

    def question(self, kit: HospitalKit) -> str:
        name = bold(kit.tracks[self.track].name)
        if self._bands(kit):
            return f"How high is your {name}?"
        sign = {">=": "≥", "<=": "≤"}.get(self.sign, self.sign)
        return f"Is your {name} {sign} {self.number}?"

    def answers(self, kit: HospitalKit) -> tuple[str, str]:
        return self._bands(kit) or super().answers(kit)

    def _bands(self, kit: HospitalKit) -> tuple[str, str] | None:
        """The track's cells on each side of the comparison, if it cuts the track in two."""
        cells = range(kit.tracks[self.track].max + 1)
        true, false = ([n for n in cells if self.is_true_at(n) == side] for side in (True, False))
        if self.sign == "=" or not true or not false:
            return None
        return _band(true), _band(false)


@dataclass(frozen=True)
class Coordinated(Condition):
    partner: str

    def __str__(self) -> str:
        return f"coordinated with {self.partner}"

    def holds(self, hospital: Hospital) -> bool:
        return self.partner in hospital.partners

    def question(self, kit: HospitalKit) -> str:
        return f"Coordinated with {bold(kit.partner_name(self.partner))}?"


@dataclass(frozen=True)
class ShortOfLivingSpace(Condition):
    def __str__(self) -> str:
        return "short of living space"

    def holds(self, hospital: Hospital) -> bool:
        return hospital.short_of_living_space

    def question(self, kit: HospitalKit) -> str:
        who = "Is any site" if kit.has_two_sites else "Are you"
        return f"{who} short of {bold('living space')}?"


def _band(cells: list[int]) -> str:
    return f"{cells[0]}–{cells[-1]}" if len(cells) > 1 else str(cells[0])


def _read(node: Text, reading: Reading) -> Condition:
    value = keyword(node)
    if value == str(ShortOfLivingSpace()):
        return ShortOfLivingSpace()
    if value.startswith("not "):
        raise Invalid("a condition cannot start with `not`", "drop it, and swap `then` and `else`")
    if re.search(" (and|or) .*([<>=]|coordinated with|short of)", value):
        raise Invalid("a condition asks one thing", "put a second `if` under `then` or `else`")
    if found := re.fullmatch("coordinated with (.+)", value):
        return Coordinated(resolve(found[1], node.span, "partners", "partner", reading))
    if found := re.fullmatch("([a-z_ ]+?) ?(>=|<=|==?|>|<) ?(-?[0-9]{1,4})", value):
        track = found[1].replace(" ", "_")
        if track not in TRACKS:
            raise Invalid(f"there is no track `{track}`", suggest(track, TRACKS), UNKNOWN_NAME)
        return Comparison(track, found[2].replace("==", "="), int(found[3]))
    raise Invalid(f"`{value}` is not a condition", _HINT)


Question = Annotated[Condition, scalar(_read, {"type": "string"})]
