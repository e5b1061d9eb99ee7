"""The placemat: each item that is in play, on the panels that the kit gives it."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from dcw_print.diagnostics import NOWHERE, Diagnostic
from dcw_print.games.field_hospital.kit import HospitalKit
from dcw_print.games.field_hospital.model.hospital import WARDS
from dcw_print.games.field_hospital.model.placemat import HELPERS, Shown
from dcw_print.games.field_hospital.pages.mat import (
    calendar,
    charts,
    piles,
    reminders,
    rolled,
    standing,
    tracks,
)
from dcw_print.games.field_hospital.pages.mat.cells import EDGE, WIDTH, Mat
from dcw_print.games.field_hospital.pages.mat.detachment import detachment
from dcw_print.games.field_hospital.pages.mat.packing import Block, Column, across, pack
from dcw_print.model.stock import Size
from dcw_print.model.template import Facts
from dcw_print.printing.layout.boxes import limited, stack
from dcw_print.printing.layout.frame import BOTTOM_LEFT, Frame
from dcw_print.printing.layout.parts import BOARD_FOOT, PANEL, PANEL_INSET, Board
from dcw_print.source.blame import blamed

_ITEMS: dict[str, tuple[Callable[..., Frame], str]] = {
    "title": (reminders.title, "unit"),
    "calendar": (calendar.calendar, "phases"),
    "readiness": (tracks.readiness, "tracks.training tracks.equipping tracks.manning"),
    "support": (charts.support, "capabilities tables.support"),
    "coordination": (tracks.coordination, "partners"),
    "dow": (rolled.dow, "tables.readiness tables.dow"),
    "mascal": (rolled.mascal, "tracks.mascal_training tables.mascal.drawn"),
    "declared-mascal": (rolled.declared_mascal, "tracks.declared_mascals tables.mascal.declared"),
    "movement": (rolled.movement, "tables.movement"),
    "total-deaths": (tracks.total_deaths, ""),
    "morale": (tracks.morale, "tracks.morale tracks.fatigue"),
    "fatigue": (tracks.fatigue, "tracks.fatigue"),
    "daily-fatigue": (charts.daily_fatigue, "tables.fatigue"),
    "overflow": (tracks.overflow, ""),
    "closures": (reminders.closures, ""),
    "today": (tracks.today, "tables.mascal.diversion"),
    "no-room": (reminders.no_room, ""),
    "cubes": (reminders.cubes, "supplies"),
    "fixed-cards": (piles.fixed_cards, ""),
    "lasting-cards": (piles.lasting_cards, ""),
    "standing-rules": (standing.other_rules, "rules"),
    "detachment": (detachment, "capabilities detachments tracks.deaths tracks.fatigue"),
    "deck": (piles.deck, "decks.{}"),
    "track": (standing.own_track, "tracks.{}"),
}
"""What draws each item, and the keys to blame if it outgrows its place. Some take an id."""
_PILES = ("deck", "fixed-cards")
"""What a mat for play without cards does without."""
_ROOMS = (1.0, 0.75, 0.5, 0.25, 0.0)
_LEAST_GAP, _WIDEST_GAP = 6.0, 30.0
_TOP = PANEL_INSET + EDGE
_FAR, _NEAR = PANEL[1] - 2 * _TOP, PANEL[1] - _TOP - BOARD_FOOT - EDGE
"""The height to fill in each row of panels. The press prints along the near edge."""


def placemat(kit: HospitalKit, facts: Facts, card: Size | None) -> Board:
    """The mat for cards of this size. With None, it has no places for cards."""
    mat = Mat(kit, {**facts, **_mat_facts(kit), "with_cards": bool(card)}, card)
    columns = pack(*_blocks(mat), _NEAR + _LEAST_GAP)
    far = across(len(columns))
    panels = [_panel(mat, column, _FAR if n < far else _NEAR) for n, column in enumerate(columns)]
    return Board("placemat", kit.say("mat.title"), kit.say("mat.advice"), True, far, panels)


def _mat_facts(kit: HospitalKit) -> Facts:
    more: dict[str, object] = {
        "nightly_dow": bool(kit.rules.turns_with("dow")),
        "rows_replace": any(kit.rules.fatigue.wards(kind).at_least[1:] for kind in WARDS),
    }
    for track in ("coordination", "mascal_training"):
        later = [phase for phase in kit.played_phases if track in kit.rules.resets(phase)]
        more[f"{track}_resets"] = kit.say.listed(map(kit.numeral, later))
    return more


def _blocks(mat: Mat) -> tuple[list[Column], Column]:
    """What the kit puts on each panel, and what is in play that it puts on none."""
    tight, given = replace(mat, room=0), []
    used = [name for name in mat.kit.table.items if mat.card or not name.startswith(_PILES)]

    def block(shows: Sequence[Shown]) -> Block:
        height = sum(frame.height + _LEAST_GAP for frame in _frames(tight, shows))
        return Block(shows, height, shows[0].name.startswith((*_PILES, "lasting-cards")))

    for panel in mat.kit.placemat.panels:
        runs: list[list[Shown]] = []
        for shown in panel.shows:
            if shown.name in used or (shown.note and not runs):
                runs.append([shown])
            elif shown.note:
                runs[-1].append(shown)
        given.append([found for found in map(block, runs) if found.height])
    placed = {found.shows[0].name for column in given for found in column}.union(HELPERS)
    return given, [block([Shown.named(name)]) for name in used if name not in placed]


def _frames(mat: Mat, shows: Sequence[Shown]) -> list[Frame]:
    frames = []
    for shown in shows:
        if shown.note:
            frame = mat.note(shown.note.fill(mat.facts))
        else:
            item, *which = shown.name.split(" ", 1)
            frame = _ITEMS[item][0](mat, *which)
        what = f"`{shown.name or 'note'}` on the placemat"
        limited(frame, WIDTH, _NEAR, what, NOWHERE, "make it smaller, or shorten its words")
        frame.faults = tuple(
            _blamed(fault, mat.kit, shown) if fault.span == NOWHERE else fault
            for fault in frame.faults
        )
        frames += [frame] if frame.height else []
    return frames


def _blamed(fault: Diagnostic, kit: HospitalKit, shown: Shown) -> Diagnostic:
    item, _, which = shown.name.partition(" ")
    paths = _ITEMS[item][1].split() if item else []
    suspects = [kit.at(*(key.format(which) for key in path.split("."))) for path in paths]
    suspects += [kit.placemat.at("captions", item)] if item in kit.placemat.captions else []
    place = kit.placemat.at() if shown.at() == NOWHERE else shown.at()
    # A key that the kit lacks is placed at the kit itself, which says nothing.
    return blamed(fault.moved(place), *(s for s in suspects if s != kit.at()), label="shown here")


def _panel(mat: Mat, column: Column, height: float) -> Frame:
    """A panel's items at the most spacious size that fits, with any cards on its near edge."""
    for room in _ROOMS:
        roomy, gap = replace(mat, room=room), _LEAST_GAP * (1 + room)
        frames = [stack(_frames(roomy, block.shows), gap) for block in column]
        whole = stack(frames, gap)
        if whole.height <= height and not whole.faults:
            break
    spare = height - sum(frame.height for frame in frames)
    gap = min(_WIDEST_GAP, spare / max(1, len(frames) - 1))
    split = sum(not block.holds_cards for block in column)
    body = Frame(WIDTH, height).place(stack(frames[:split], gap))
    body.align(stack(frames[split:], gap), BOTTOM_LEFT)
    at, hint = column[0].shows[-1].at(), "shorten the notes beneath its first item"
    body.faults = limited(whole, WIDTH, height, "a panel of the placemat", at, hint).faults
    return Frame(*PANEL).place(body, _TOP, _TOP)
