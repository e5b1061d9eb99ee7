"""What the proof, the transcript and the statistics ask of a game's engine."""

from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from dcw_print.diagnostics import Span
from dcw_print.play.chance import Chance

RANDOM, FROZEN = "random", "frozen"
"""Policies. `random:ID` makes only that decision at random, and `frozen:ID` holds a track still."""


class Unplayable(Exception):
    """The engine cannot finish a turn. `span` is the content most to blame, where it knows."""

    def __init__(self, reason: str, hint: str, span: Span | None = None) -> None:
        super().__init__(reason, hint, span)
        self.reason, self.hint, self.span = reason, hint, span


class Line(NamedTuple):
    """A line of a transcript. Depth 0 heads a phase, 1 a turn, and 2 is what happens in it."""

    depth: int
    text: str


@dataclass(frozen=True)
class Measure:
    """What a game counts, such as `deaths`, and what a winner must stay under or reach."""

    name: str
    lower_is_better: bool
    limit: int
    key: str
    """The key that sets the limit in content."""


@dataclass
class Outcome:
    """One finished game. Each sequence has an item for each player."""

    won: bool
    scores: Sequence[int]
    by_cause: Mapping[str, float]
    """The score's parts, as a mean over the players; likewise `by_phase`."""
    by_phase: Mapping[str, float]
    series: Mapping[str, Sequence[float]] = field(default_factory=dict)
    """Named figures at the end of each turn, such as beds in use, as a mean over the players."""
    drawn: Sequence[Sequence[tuple[str, str]]] = ()
    """The deck and id of each card that a player drew."""
    dealt: Sequence[Sequence[tuple[str, str]]] = ()
    """If choices can change how many cards are drawn: those that luck alone put within reach."""
    counts: Mapping[str, Mapping[str, float]] = field(default_factory=dict)
    """What the game counts besides its score, each by cause, as a mean over the players."""
    chosen: Mapping[str, Mapping[str, int]] = field(default_factory=dict)
    """For each choice that an author wrote, the times that each of its options was taken."""
    turn_name: str = "turn"
    first_turn: int = 1
    """What the items of each series are called, and the number of the first."""


class Trial(NamedTuple):
    """One state to try. `run` plays the turn from it and returns the branches that it took."""

    state: str
    run: Callable[[Chance], Collection[Hashable]]
    likeness: Hashable = None
    """Trials that share one play alike, whatever their subjects, and are run once."""


class Subject(NamedTuple):
    """A card or table row to prove. Subjects with the same `likeness` are proved once."""

    deck: str
    id: str
    span: Span
    copies: int
    likeness: Hashable
    branches: Callable[[], Collection[Hashable]]
    trials: Callable[[], Iterable[Trial]]
    listed: bool = True
    """False for a rule that is tried like a card, but is only mentioned if it fails."""
    by_hand: Callable[[], Sequence[str]] = tuple
    """The tasks that it leaves to the people at the table."""


class Engine(Protocol):
    @property
    def policies(self) -> Sequence[str]:
        """The players that it offers. The first is the default."""

    @property
    def decisions(self) -> Sequence[str]:
        """The ids of those that its players can meet."""

    @property
    def tracks(self) -> Sequence[str]:
        """The ids of those that play can move."""

    @property
    def names(self) -> Mapping[str, str]:
        """The kit's own words for the ids in its outcomes, decisions and tracks."""

    @property
    def measure(self) -> Measure: ...

    def play(self, seed: int, players: int, policy: str, log: list[Line] | None = None) -> Outcome:
        """One whole game. Raises `Unplayable` if it cannot be finished."""

    def subjects(self) -> Iterable[Subject]: ...
