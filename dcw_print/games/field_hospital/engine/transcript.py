"""A whole game, told turn by turn for `play`."""

from collections.abc import Sequence

from dcw_print.games.field_hospital.engine.game import Game
from dcw_print.games.field_hospital.engine.narration import Narrator
from dcw_print.games.field_hospital.mechanics.standing import RuleApplied
from dcw_print.games.field_hospital.model.setting import Setting
from dcw_print.games.field_hospital.phrases import phase_title
from dcw_print.games.field_hospital.rules import Rules
from dcw_print.games.field_hospital.state.events import Event, TrackMoved
from dcw_print.games.field_hospital.state.hospital import Hospital, Player
from dcw_print.play.engine import Line, Outcome
from dcw_print.play.luck import Luck


class Notes:
    """A reader that keeps each hospital's events, with their sentences, until they are taken."""

    def __init__(self) -> None:
        self._kept: dict[Hospital, list[tuple[Event, str]]] = {}

    def __call__(self, hospital: Hospital, event: Event) -> None:
        kept = self._kept.setdefault(hospital, [])
        match *(earlier for earlier, _ in kept[-2:]), event:
            case RuleApplied(), TrackMoved(track, by, before, wraps), TrackMoved() as more if (
                more.track == track and more.by * by > 0
            ):  # A rule that repeats is told as one move of the cube.
                kept.pop()
                event = TrackMoved(track, by + more.by, before, wraps + more.wraps)
        if said := Narrator(hospital).tell(event):
            kept.append((event, said))

    def take(self, hospital: Hospital) -> list[tuple[Event, str]]:
        return self._kept.pop(hospital, [])


def cause_name(kit: Setting, cause: str) -> str:
    """A track that wraps is a cause of death under its own name."""
    return kit.tracks[cause].name if cause in kit.tracks else kit.say(f"transcript.cause.{cause}")


def transcribed(
    rules: Rules,
    players: Sequence[Player],
    seed: int,
    log: list[Line],
    *,
    class_luck: Luck | None = None,
) -> Outcome:
    """Play a game into `log`. One that cannot be finished leaves what it got through."""
    kit, notes, several = rules.kit, Notes(), len(players) > 1
    game = Game(rules, players, seed, [notes], class_luck=class_luck)
    first = game.first_player()
    seats = [(first + n) % len(players) for n in range(len(players))]

    def write(seat: int, heading: str) -> None:
        heading = kit.say("transcript.seat", heading=heading, n=seat + 1) if several else heading
        log.append(Line(1, heading))
        log.extend(Line(2, said) for _, said in notes.take(game.table[seat]))

    if several:
        log.append(Line(0, kit.say("transcript.first", n=first + 1)))
    for clock, turn in enumerate(kit.turns):
        if turn.number == 1 or not clock:
            log.append(Line(0, phase_title(kit, turn.phase)))
        try:
            game.play_turn(clock)
        finally:
            for seat in seats:
                key = "transcript.day" if turn.day else "transcript.quarter"
                write(seat, kit.say(key, n=turn.day or turn.number))
                if deaths := game.table[seat].score:
                    log.append(Line(2, kit.say("transcript.so_far", n=deaths)))
    outcome = game.finish()
    log.append(Line(0, kit.say("transcript.result.heading")))
    for seat, hospital in enumerate(game.table):
        write(seat, kit.say("transcript.deaths", n=hospital.score))
        if causes := [f"{cause_name(kit, cause)} {n}" for cause, n in hospital.deaths.items() if n]:
            log.append(Line(2, kit.say("transcript.result.causes", causes=", ".join(causes))))
    scores = outcome.scores
    best = [seat for seat, score in enumerate(scores, 1) if score == min(scores)]
    verdict = "lost" if not outcome.won else "won_by" if several else "won"
    slots = {"limit": kit.death_limit, "worst": max(scores), "players": kit.say.listed(best)}
    log.append(Line(1, kit.say(f"transcript.result.{verdict}", n=len(best), **slots)))
    return outcome
