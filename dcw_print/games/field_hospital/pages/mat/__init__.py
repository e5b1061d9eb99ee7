"""The placemat, and a picture of any one item on it."""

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
from dcw_print.games.field_hospital.pages.mat.detachment import care_track, detachment
from dcw_print.games.field_hospital.pages.mat.packing import Block, Column, across, pack
from dcw_print.model.stock import Size
from dcw_print.model.template import Facts
from dcw_print.printing.layout.boxes import limited, scaled, stack
from dcw_print.printing.layout.frame import BOTTOM_LEFT, Frame
from dcw_print.printing.layout.parts import BOARD_FOOT, PANEL, PANEL_INSET, Board
from dcw_print.source.blame import blamed

_ITEMS: dict[str, Callable[[Mat], Frame]] = {
    "title": reminders.title,
    "calendar": calendar.calendar,
    "readiness": tracks.readiness,
    "support": charts.support,
    "coordination": tracks.coordination,
    "dow": rolled.dow,
    "mascal": rolled.mascal,
    "declared-mascal": rolled.declared_mascal,
    "movement": rolled.movement,
    "total-deaths": tracks.total_deaths,
    "morale": tracks.morale,
    "fatigue": tracks.fatigue,
    "daily-fatigue": charts.daily_fatigue,
    "overflow": tracks.overflow,
    "closures": reminders.closures,
    "today": tracks.today,
    "no-room": reminders.no_room,
    "cubes": reminders.cubes,
    "fixed-cards": piles.fixed_cards,
    "lasting-cards": piles.lasting_cards,
    "standing-rules": standing.other_rules,
}
_BY_ID: dict[str, Callable[[Mat, str], Frame]] = {
    "detachment": detachment,
    "deck": piles.deck,
    "track": standing.own_track,
}
_PILES = ("deck", "fixed-cards")
"""What a mat for play without cards does without."""
_SHAPED_BY = {
    "title": "unit",
    "calendar": "phases",
    "readiness": "tracks training, tracks equipping, tracks manning",
    "support": "capabilities, tables support",
    "coordination": "partners",
    "dow": "tables readiness, tables dow",
    "mascal": "tracks mascal_training, tables mascal drawn",
    "declared-mascal": "tracks declared_mascals, tables mascal declared",
    "movement": "tables movement",
    "morale": "tracks morale, tracks fatigue",
    "fatigue": "tracks fatigue",
    "daily-fatigue": "tables fatigue",
    "today": "tables mascal diversion",
    "cubes": "supplies",
    "standing-rules": "rules",
    "detachment": "capabilities, detachments, tracks deaths, tracks fatigue",
}
"""The keys that can make each item outgrow its place, so that a scenario's own line is blamed."""
_ROOMS = (1.0, 0.75, 0.5, 0.25, 0.0)
_LEAST_GAP, _WIDEST_GAP = 6.0, 30.0
_TOP = PANEL_INSET + EDGE
_FAR, _NEAR = PANEL[1] - 2 * _TOP, PANEL[1] - _TOP - BOARD_FOOT - EDGE
"""The height to fill in each row of panels. The press prints along the near edge."""


def placemat(kit: HospitalKit, facts: Facts, card: Size | None) -> Board:
    """The mat for cards of this size. With None, it has no places for cards."""
    mat = _mat(kit, facts, card)
    columns = pack(*_blocks(mat), _NEAR + _LEAST_GAP)
    far = across(len(columns))
    panels = [_panel(mat, column, _FAR if n < far else _NEAR) for n, column in enumerate(columns)]
    return Board("placemat", kit.say("mat.title"), kit.say("mat.advice"), True, far, panels)


def picture_of(name: str, kit: HospitalKit, facts: Facts, width: float) -> Frame:
    """A picture of one thing on the mat, scaled to a width.

    `name` is that of an item in play, such as `dow`, `deck operations` or
    `detachment field-hospital`; or an OR's or ward's id, such as `field-hospital/icu`.
    """
    return scaled(_item(_mat(kit, facts, piles.BUSINESS_CARD), name), width / WIDTH)


def _mat(kit: HospitalKit, facts: Facts, card: Size | None) -> Mat:
    more: dict[str, object] = {
        "with_cards": bool(card),
        "marks_shift": kit.rules.earns_readiness,
        "nightly_dow": bool(kit.rules.turns_with("dow")),
        "rows_replace": any(kit.rules.fatigue.wards(kind).at_least[1:] for kind in WARDS),
    }
    for track in ("coordination", "mascal_training"):
        later = [phase for phase in kit.played_phases if track in kit.rules.resets(phase)]
        more[f"{track}_resets"] = kit.say.listed(map(kit.numeral, later))
    return Mat(kit, {**facts, **more}, card)


def _blocks(mat: Mat) -> tuple[list[Column], Column]:
    """What the kit puts on each panel, and what is in play that it puts on none."""
    tight, given = replace(mat, room=0), []
    used = [name for name in mat.kit.table.items if mat.card or not name.startswith(_PILES)]

    def block(shows: Sequence[Shown]) -> Block:
        height = sum(frame.height + _LEAST_GAP for frame in _frames(tight, shows))
        return Block(
            shows[0].name, shows, height, shows[0].name.startswith((*_PILES, "lasting-cards"))
        )

    for panel in mat.kit.placemat.panels:
        runs: list[list[Shown]] = []
        for shown in panel.shows:
            if shown.name in used or (shown.note and not runs):
                runs.append([shown])
            elif shown.note:
                runs[-1].append(shown)
        given.append([found for found in map(block, runs) if found.height])
    placed = {found.name for column in given for found in column}.union(HELPERS)
    return given, [block([Shown.named(name)]) for name in used if name not in placed]


def _item(mat: Mat, name: str) -> Frame:
    kind, _, which = name.partition(" ")
    if which:
        return _BY_ID[kind](mat, which)
    if name in _ITEMS:
        return _ITEMS[name](mat)
    return care_track(mat, {facility.id: facility for facility in mat.kit.facilities}[name])


def _frames(mat: Mat, shows: Sequence[Shown]) -> list[Frame]:
    frames = []
    for shown in shows:
        frame = mat.note(shown.note.fill(mat.facts)) if shown.note else _item(mat, shown.name)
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
    paths = _SHAPED_BY.get(item, f"{item}s {which}" if which else "").split(", ")
    suspects = [kit.at(*path.split()) for path in paths]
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
