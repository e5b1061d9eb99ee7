"""Runs an engine's trials for a verdict on each card, then sees that the kit can be won."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle
from typing import NamedTuple

from dcw_print.diagnostics import Check, Diagnostic, Span
from dcw_print.model.kit import Kit
from dcw_print.play.chance import Extreme
from dcw_print.play.engine import Engine, Subject, Unplayable
from dcw_print.play.statistics import Tally

WHOLE_GAMES = (1, 1, 1, 1, 1, 1, 3, 2)
"""The players in each of the whole games, by its seed."""
MOST_TRIES = 60
"""A kit that careful play wins one time in ten loses this many in a row one time in 500."""
FEWEST_TRIES, HOPELESS = 12, 4
"""After the fewest, a limit that is this many standard deviations off is out of reach."""

UNRESOLVABLE = Check(
    "unresolvable",
    "The engine could not finish a turn: a choice had no legal option, a table had no row, a "
    "count went wrong, or the turn never ended. Players would be stuck at the same point. "
    "`verify` and `build` find this by playing; `check` finds only a MASCAL with no way out.",
    bad="",
    good="",
)
UNWINNABLE = Check(
    "unwinnable",
    f"The careful player, alone at the table, played up to {MOST_TRIES} games and won none, so "
    "people will all but never win. `verify` and `build` find this by playing; `check` does not.",
    bad="death_limit: 15\n",
    good="death_limit: 150\n",
    severity="warning",
    base="death-can-wait",
)


class Verdict(NamedTuple):
    deck: str
    id: str
    copies: int
    resolvable: bool
    branches: int
    branches_played: int
    by_hand: Sequence[str]


@dataclass(frozen=True)
class Proof:
    verdicts: list[Verdict]
    diagnostics: list[Diagnostic]
    games: int


class _Result(NamedTuple):
    branches: int
    played: int
    failure: tuple[str, Unplayable] | None


def prove(engine: Engine, kit: Kit) -> Proof:
    """Try every subject in each of its states, then play whole games if they all resolve."""
    results: dict[Hashable, tuple[_Result, Sequence[str]]] = {}
    passed: dict[Hashable, set[Hashable]] = {}
    verdicts, faults = [], []
    for subject in engine.subjects():
        if subject.likeness not in results:
            results[subject.likeness] = _try(subject, passed), subject.by_hand()
        (branches, played, failure), by_hand = results[subject.likeness]
        if subject.listed:
            card = subject.deck, subject.id, subject.copies
            verdicts.append(Verdict(*card, failure is None, branches, played, by_hand))
        if failure:
            faults.append(_fault(subject.span, f"`{subject.id}` does not resolve", *failure))
    if faults:
        return Proof(verdicts, faults, 0)
    alone = Tally(engine.measure, 1)
    for seed, (players, policy) in enumerate(_games(engine, alone)):
        try:
            outcome = engine.play(seed, players, policy)
        except Unplayable as error:
            fault = unfinished(error, seed, players, policy, kit.at("title"))
            return Proof(verdicts, [fault], seed)
        if (players, policy) == (1, engine.policies[0]):
            alone.add(outcome)
    return Proof(verdicts, [] if alone.wins else [_unwinnable(alone, kit)], seed + 1)


def _games(engine: Engine, alone: Tally) -> Iterator[tuple[int, str]]:
    """The players and policy of each whole game. Careful ones follow until one is won."""
    yield from zip(WHOLE_GAMES, cycle(engine.policies))
    while not alone.wins and alone.games < MOST_TRIES:
        gap = abs(alone.scores.mean - alone.measure.limit)
        if alone.games >= FEWEST_TRIES and gap > HOPELESS * max(1, alone.scores.deviation):
            return
        yield 1, engine.policies[0]


def _unwinnable(alone: Tally, kit: Kit) -> Diagnostic:
    name, key = alone.measure.name, alone.measure.key
    message = (
        f"careful play won none of {alone.games} games, with mean {name} {alone.scores.mean:.0f} "
        f"against a `{key}` of {alone.measure.limit}"
    )
    hint = f"make the game easier, or set `{key}` to about {alone.limit_for(0.7)}"
    return UNWINNABLE.at(kit.at(key), message, hint)


def unfinished(error: Unplayable, seed: int, players: int, policy: str, kit: Span) -> Diagnostic:
    """The fault for a whole game that got stuck, with the command that shows it."""
    state = f"the game of `play --seed {seed} --players {players} --policy {policy}`"
    return _fault(error.span or kit, "a game cannot be finished", state, error)


def _try(subject: Subject, passed: dict[Hashable, set[Hashable]]) -> _Result:
    branches = set(subject.branches())
    played: set[Hashable] = set()
    for trial in subject.trials():
        taken = passed.get(trial.likeness, set())
        for dice in () if taken else ("lowest", "highest"):
            try:
                taken.update(trial.run(Extreme(highest=dice == "highest")))
            except Unplayable as error:
                state = f"{trial.state}, with the {dice} dice"
                return _Result(len(branches), len(played & branches), (state, error))
        if trial.likeness is not None:
            passed[trial.likeness] = taken
        played |= taken
    return _Result(len(branches), len(played & branches), None)


def _fault(span: Span, what: str, state: str, error: Unplayable) -> Diagnostic:
    also = [(error.span, "the rule involved")] if error.span and error.span != span else []
    return UNRESOLVABLE.at(span, f"{what}: {error.reason} ({state})", error.hint, *also)
