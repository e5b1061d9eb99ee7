"""The questions that an effect can ask, read from text such as `blood = 0 and day >= 5`."""

import operator
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Annotated

from dcw_print import limits
from dcw_print.diagnostics import choose_from
from dcw_print.games.field_hospital.model.setting import Setting
from dcw_print.games.field_hospital.model.tracks import TALLIES, movable, track_hint
from dcw_print.games.field_hospital.state.hospital import Hospital
from dcw_print.games.field_hospital.state.traits import partner_subject
from dcw_print.model.faults import Invalid
from dcw_print.model.fields import matching, scalar
from dcw_print.model.reading import Reading
from dcw_print.model.references import UNKNOWN_NAME, resolve
from dcw_print.source.spelling import keyword
from dcw_print.source.tree import Text

Values = frozenset[int]
Reach = Mapping[str, Values]
"""The values that each subject can have. A subject that is so or not counts 1 or 0."""

LIVING_SPACE = "short of living space"
COUNTS: dict[str, Callable[[Hospital], int]] = {
    "or_hours": lambda hospital: hospital.receiving.held("or"),
    "icu_patients": lambda hospital: hospital.receiving.held("icu"),
    "icw_patients": lambda hospital: hospital.receiving.held("icw"),
    "overflow": lambda hospital: hospital.receiving.overflow,
    "day": lambda hospital: hospital.turn.day or 0,
}
"""What can be counted besides tracks."""

_SIGNS = {
    ">=": (operator.ge, "≥", "<"),
    "<=": (operator.le, "≤", ">"),
    ">": (operator.gt, ">", "<="),
    "<": (operator.lt, "<", ">="),
    "=": (operator.eq, "=", "!="),
    "!=": (operator.ne, "≠", "="),
}
"""Each sign's test, its printed form and its opposite."""
_MOST_PARTS = 4
_HINT = "write `training >= 3`, `coordinated with engineers` or `short of living space`"
_SLIPS = {
    "[,;&]": "join conditions with `and` or `or`",
    "^[<>=!]|[<>][^<>]+[<>]|between": "name it each time, as in `day > 2 and day < 6`",
    "[<>=] ?[a-z]": "compare with a number, as in `morale >= 3`",
    "[a-z] [0-9]+( |$)": "compare with one of the signs >=, <=, >, <, = and !=",
}
"""What authors try in a condition, and the hint for each."""


def count_of(subject: str, hospital: Hospital) -> int:
    return hospital.tracks[subject] if subject in hospital.tracks else COUNTS[subject](hospital)


def name_of(subject: str, kit: Setting) -> str:
    track = kit.tracks.get(subject)
    return track.name if track else kit.say(f"effects.counts.{subject}")


def joined(first: Reach, *others: Reach) -> Reach:
    """What holds after any one of several ways."""
    return {
        subject: values.union(*differing) if differing else values
        for subject, values in first.items()
        for differing in [[other[subject] for other in others if other[subject] is not values]]
    }


class Condition:
    """A question with two answers."""

    @property
    def subjects(self) -> list[str]:
        raise NotImplementedError

    def holds(self, hospital: Hospital) -> bool:
        raise NotImplementedError

    def negated(self) -> "Condition":
        raise NotImplementedError

    def narrowed(self, reach: Reach) -> Reach | None:
        """What can hold when it is true; None if it cannot be."""
        raise NotImplementedError

    def clause(self, kit: Setting) -> str:
        """As it follows `If`."""
        raise NotImplementedError

    def question(self, kit: Setting) -> str:
        return kit.say("effects.question.any", clause=self.clause(kit))

    def answers(self, kit: Setting) -> tuple[str, str]:
        """What to print beside the branch for true, and beside the one for false."""
        return kit.say("effects.question.yes"), kit.say("effects.question.no")


@dataclass(frozen=True)
class Comparison(Condition):
    subject: str
    sign: str
    number: int

    def __str__(self) -> str:
        return f"{self.subject} {self.sign} {self.number}"

    @property
    def subjects(self) -> list[str]:
        return [self.subject]

    def is_true_at(self, value: int) -> bool:
        return bool(_SIGNS[self.sign][0](value, self.number))

    def holds(self, hospital: Hospital) -> bool:
        return self.is_true_at(count_of(self.subject, hospital))

    def negated(self) -> Condition:
        return replace(self, sign=_SIGNS[self.sign][2])

    def narrowed(self, reach: Reach) -> Reach | None:
        values = _true_among(self, reach[self.subject])
        return {**reach, self.subject: values} if values else None

    def clause(self, kit: Setting) -> str:
        name, sign = name_of(self.subject, kit), _SIGNS[self.sign][1]
        return kit.say("effects.clause.comparison", name=name, sign=sign, number=self.number)

    def question(self, kit: Setting) -> str:
        if self._bands(kit):
            return kit.say("effects.question.track", name=name_of(self.subject, kit))
        return super().question(kit)

    def answers(self, kit: Setting) -> tuple[str, str]:
        return self._bands(kit) or super().answers(kit)

    def _bands(self, kit: Setting) -> tuple[str, str] | None:
        """A track's cells on each side of the comparison, if it cuts the track in two."""
        if self.subject not in kit.tracks or self.sign in ("=", "!="):
            return None
        cells = range(kit.tracks[self.subject].max + 1)
        true, false = ([n for n in cells if self.is_true_at(n) == side] for side in (True, False))
        return (kit.say.runs(true), kit.say.runs(false)) if true and false else None


@dataclass(frozen=True)
class Fact(Condition):
    """That the player has a partner; or, without one, is short of living space."""

    partner: str = ""
    is_so: bool = True

    def __str__(self) -> str:
        return "not " * (not self.is_so) + self.subjects[0]

    @property
    def subjects(self) -> list[str]:
        return [partner_subject(self.partner) if self.partner else LIVING_SPACE]

    def holds(self, hospital: Hospital) -> bool:
        found = (
            self.partner in hospital.partners if self.partner else hospital.short_of_living_space
        )
        return found == self.is_so

    def negated(self) -> Condition:
        return replace(self, is_so=not self.is_so)

    def narrowed(self, reach: Reach) -> Reach | None:
        return Comparison(self.subjects[0], "=", self.is_so).narrowed(reach)

    def clause(self, kit: Setting) -> str:
        return self._said(kit, "clause" if self.is_so else "denial")

    def question(self, kit: Setting) -> str:
        return self._said(kit, "question")

    def answers(self, kit: Setting) -> tuple[str, str]:
        yes, no = super().answers(kit)
        return (yes, no) if self.is_so else (no, yes)

    def _said(self, kit: Setting, form: str) -> str:
        if self.partner:
            return kit.say(f"effects.{form}.partner", name=kit.partner_name(self.partner))
        return kit.say(f"effects.{form}.{'two_sites' if kit.has_two_sites else 'one_site'}")


@dataclass(frozen=True)
class Several(Condition):
    """Conditions joined by `and`, or by `or`."""

    word: str
    parts: tuple[Condition, ...]

    def __str__(self) -> str:
        return f" {self.word} ".join(f"({p})" if type(p) is Several else str(p) for p in self.parts)

    @property
    def subjects(self) -> list[str]:
        return [subject for part in self.parts for subject in part.subjects]

    def holds(self, hospital: Hospital) -> bool:
        return (all if self.word == "and" else any)(part.holds(hospital) for part in self.parts)

    def negated(self) -> Condition:
        word = "or" if self.word == "and" else "and"
        return Several(word, tuple(part.negated() for part in self.parts))

    def narrowed(self, reach: Reach) -> Reach | None:
        if self.word == "or":
            ways = [way for part in self.parts if (way := part.narrowed(reach))]
            return joined(*ways) if ways else None
        left: Reach | None = reach
        for part in self.parts:
            left = left and part.narrowed(left)
        return left

    def clause(self, kit: Setting) -> str:
        clauses = (
            f"({p.clause(kit)})" if type(p) is Several else p.clause(kit) for p in self.parts
        )
        return kit.say.listed(clauses, self.word)


@lru_cache(maxsize=1024)
def _true_among(comparison: Comparison, values: Values) -> Values:
    return frozenset(filter(comparison.is_true_at, values))


def read_subject(typed: str, reading: Reading) -> str:
    """A track, or one of the counts."""
    known = [*movable(reading), *COUNTS]
    for name in (typed, typed.replace(" ", "_"), typed.replace(" ", "-")):
        if name in known:
            return name
    if typed in TALLIES:
        raise Invalid(f"nothing can ask about `{typed}`", choose_from(known), UNKNOWN_NAME)
    hint = track_hint(typed, reading, COUNTS)
    raise Invalid(f"there is no track or count `{typed}`", hint, UNKNOWN_NAME)


def _read(node: Text, reading: Reading) -> Condition:
    """`not` binds tightest, then `and`, then `or`."""
    pieces = re.split(r"([()]|(?<![\w-])(?:and|or(?! hours)|not)(?![\w-]))", keyword(node))
    tokens = [piece.strip() for piece in reversed(pieces) if piece.strip()]
    if tokens.count("and") + tokens.count("or") >= _MOST_PARTS or len(tokens) > 6 * _MOST_PARTS:
        message = f"a condition asks at most {_MOST_PARTS} things"
        raise Invalid(message, "put a second `if` under `then` or `else`", limits.LIMIT)

    def takes(token: str) -> bool:
        return tokens[-1:] == [token] and bool(tokens.pop())

    def several(word: str) -> Condition:
        parts = [one() if word == "and" else several("and")]
        while takes(word):
            parts.append(one() if word == "and" else several("and"))
        return Several(word, tuple(parts)) if len(parts) > 1 else parts[0]

    def one() -> Condition:
        if takes("not"):
            return one().negated()
        if not takes("("):
            return _simple(tokens.pop() if tokens else "", node, reading)
        inner = several("or")
        if not takes(")"):
            raise Invalid("this bracket is never closed", "end it with `)`")
        return inner

    condition = several("or")
    if tokens:
        raise Invalid(f"`{tokens[-1]}` is out of place here", "join conditions with `and` or `or`")
    return condition


def _simple(value: str, node: Text, reading: Reading) -> Condition:
    if value == LIVING_SPACE:
        return Fact()
    if found := re.fullmatch("coordinated with (.+)", value):
        return Fact(resolve(found[1], node.span, "partners", "partner", reading))
    pattern = "([a-z0-9_ -]+?) ?(>=|<=|==?|!=|>|<) ?(-?[0-9]{1,4})"
    hint = next((hint for slip, hint in _SLIPS.items() if re.search(slip, value)), _HINT)
    subject, sign, number = matching(pattern, value, "a condition", hint).groups()
    return Comparison(read_subject(subject, reading), sign.replace("==", "="), int(number))


Question = Annotated[Condition, scalar(_read, {"type": "string"})]
