"""The proof's driver: an engine's trials in; a verdict on each card, and diagnostics, out."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from dcw_print.diagnostics import Check, Diagnostic, Span
from dcw_print.play.chance import Extreme
from dcw_print.play.engine import Engine, Subject, Unplayable

WHOLE_GAMES = (1, 1, 1, 1, 1, 1, 3, 2)
"""The players in each of the whole games, by its seed."""

UNRESOLVABLE = Check(
    "unresolvable",
    "The engine could not finish a turn: a choice had no legal option, a table had no row, a "
    "count went wrong, or the turn never ended. Players would be stuck at the same point. "
    "`verify` and `build` find this by playing; `check` finds only a MASCAL with no way out.",
    bad="",
    good="",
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


def prove(engine: Engine, kit_span: Span) -> Proof:
    """Try every subject in each of its states, then play whole games if they all resolve."""
    results: dict[Hashable, _Result] = {}
    verdicts, faults = [], []
    for subject in engine.subjects():
        if (result := results.get(subject.likeness)) is None:
            result = results[subject.likeness] = _try(subject)
        branches, played, failure = result
        if subject.listed:
            card = subject.deck, subject.id, subject.copies
            verdicts.append(Verdict(*card, failure is None, branches, played, subject.by_hand()))
        if failure:
            faults.append(_fault(subject.span, f"`{subject.id}` does not resolve", *failure))
    if faults:
        return Proof(verdicts, faults, 0)
    for seed, players in enumerate(WHOLE_GAMES):
        policy = engine.policies[seed % len(engine.policies)]
        try:
            engine.play(seed, players, policy)
        except Unplayable as error:
            return Proof(verdicts, [unfinished(error, seed, players, policy, kit_span)], seed)
    return Proof(verdicts, [], len(WHOLE_GAMES))


def unfinished(error: Unplayable, seed: int, players: int, policy: str, kit: Span) -> Diagnostic:
    """The fault for a whole game that got stuck, with the command that shows it."""
    state = f"the game of `play --seed {seed} --players {players} --policy {policy}`"
    return _fault(error.span or kit, "a game cannot be finished", state, error)


def _try(subject: Subject) -> _Result:
    branches = set(subject.branches())
    played: set[Hashable] = set()
    for trial in subject.trials():
        for dice in ("lowest", "highest"):
            try:
                played.update(trial.run(Extreme(highest=dice == "highest")))
            except Unplayable as error:
                state = f"{trial.state}, with the {dice} dice"
                return _Result(len(branches), len(played & branches), (state, error))
    return _Result(len(branches), len(played & branches), None)


def _fault(span: Span, what: str, state: str, error: Unplayable) -> Diagnostic:
    also = [(error.span, "the rule involved")] if error.span and error.span != span else []
    return UNRESOLVABLE.at(span, f"{what}: {error.reason} ({state})", error.hint, *also)
