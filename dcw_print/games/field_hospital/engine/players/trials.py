"""What `simulate --decisions` needs: a kit's choices, and the kit with one track held still."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from dcw_print.games.field_hospital.kit import HospitalKit
from dcw_print.games.field_hospital.model.tracks import TALLIES, Track, Tracks
from dcw_print.games.field_hospital.phrases import phase_title
from dcw_print.games.field_hospital.state.decisions import ChooseOption, Decision
from dcw_print.games.field_hospital.state.hospital import Hospital, Player


class _Still(Track):
    def moved(self, cell: int, by: int) -> tuple[int, int]:
        return cell, 0


def moving_tracks(kit: HospitalKit) -> list[str]:
    return [name for name in kit.tracks if name in kit.rules.changed and name not in TALLIES]


def frozen(kit: HospitalKit, track: str) -> HospitalKit:
    """The track ends where its cube starts, so that nobody plans to spend a point on it."""
    still = _Still.model_construct(None, **dict(kit.tracks[track], max=kit.starting_cells[track]))
    fields = {name: getattr(kit, name) for name in type(kit).model_fields}
    return type(kit).model_construct(
        None, **dict(fields, tracks=Tracks(kit.tracks | {track: still}))
    )


def own_names(kit: HospitalKit) -> dict[str, str]:
    """Phases that share a name have their numerals too."""
    shared = Counter(phase.name for phase in kit.phases)
    names = {p.id: phase_title(kit, p) if shared[p.name] > 1 else p.name for p in kit.phases}
    names |= {f"{ChooseOption.kind}/{rule.id}": rule.title for rule in kit.standing}
    names |= {f"{ChooseOption.kind}/{card.id}": card.title for card in kit.distinct_cards}
    return names | {name: track.name for name, track in kit.tracks.items()}


class Choices:
    """Counts the options that players take. `ids` names each effect that offers some."""

    def __init__(self, ids: Mapping[Any, str]) -> None:
        self.ids = ids
        self.taken: dict[str, dict[str, int]] = {}

    def watched(self, player: Player) -> Player:
        def decide(hospital: Hospital, decision: Decision[Any]) -> Any:
            answer = player(hospital, decision)
            if type(decision) is ChooseOption:
                times = self.taken.setdefault(self.ids[decision.effect], {})
                for n, option in enumerate(decision.effect.choose):
                    times[option.label] = times.get(option.label, 0) + (n == answer)
            return answer

        return decide if self.ids else player
