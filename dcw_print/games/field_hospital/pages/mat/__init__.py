"""The placemat, and a picture of any one item on it."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from dcw_print.diagnostics import NOWHERE, Diagnostic
from dcw_print.games.field_hospital.in_play import items_in_play
from dcw_print.games.field_hospital.model.kit import HospitalKit
from dcw_print.games.field_hospital.model.placemat import COLUMNS, PANELS, Panel, Shown
from dcw_print.games.field_hospital.pages.mat import calendar, charts, reminders, rolled, tracks
from dcw_print.games.field_hospital.pages.mat.cells import EDGE, WIDTH, Mat
from dcw_print.games.field_hospital.pages.mat.detachment import care_track, detachment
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
}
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
    "detachment": "capabilities, detachments, tracks deaths, tracks fatigue",
}
"""The keys that can make each item outgrow its place, so that a scenario's own line is blamed."""
_ROOMS = (1.0, 0.75, 0.5, 0.25, 0.0)
_LEAST_GAP, _WIDEST_GAP = 6.0, 30.0
_TOP = PANEL_INSET + EDGE


def placemat(kit: HospitalKit, facts: Facts) -> Board:
    mat = _mat(kit, facts)
    panels = [_panel(mat, panel, n) for n, panel in enumerate(kit.placemat.panels)]
    panels += [Frame(*PANEL) for _ in range(PANELS - len(panels))]
    return Board("placemat", kit.say("mat.title"), kit.say("mat.advice"), True, COLUMNS, panels)


def picture_of(name: str, kit: HospitalKit, facts: Facts, width: float) -> Frame:
    """A picture of one thing on the mat, scaled to a width.

    `name` is one of `in_play.items_in_play(kit)`, such as `dow`, `deck operations` or
    `detachment field-hospital`; or an OR's or ward's id, such as `field-hospital/icu`.
    """
    return scaled(_item(_mat(kit, facts), name), width / WIDTH)


def _mat(kit: HospitalKit, facts: Facts) -> Mat:
    more = {}
    for track in ("coordination", "mascal_training"):
        later = [phase for phase in kit.played_phases[1:] if track in phase.resets]
        more[f"{track}_resets"] = kit.say.listed(map(kit.numeral, later))
    return Mat(kit, {**kit.say.names, **facts, **more}, items_in_play(kit))


def _item(mat: Mat, name: str) -> Frame:
    kind, _, which = name.partition(" ")
    if which:
        return (reminders.deck if kind == "deck" else detachment)(mat, which)
    if name in _ITEMS:
        return _ITEMS[name](mat)
    return care_track(mat, {facility.id: facility for facility in mat.kit.facilities}[name])


def _shown(mat: Mat, shown: Shown) -> Frame:
    frame = mat.note(shown.note.fill(mat.facts)) if shown.note else _item(mat, shown.name)
    limited(frame, WIDTH, frame.height, f"`{shown.name}`", NOWHERE, "shorten its names")
    frame.faults = tuple(
        _blamed(fault.moved(shown.at()), mat.kit, [shown]) if fault.span == NOWHERE else fault
        for fault in frame.faults
    )
    return frame


def _blamed(fault: Diagnostic, kit: HospitalKit, shows: Sequence[Shown]) -> Diagnostic:
    suspects = []
    for item in (shown.name.partition(" ")[0] for shown in shows):
        paths = _SHAPED_BY[item].split(", ") if item in _SHAPED_BY else []
        suspects += [kit.at(*path.split()) for path in paths]
        suspects += [kit.placemat.at("captions", item)] if item in kit.placemat.captions else []
    # A key that the kit lacks is placed at the kit itself, which says nothing.
    return blamed(fault, *(at for at in suspects if at != kit.at()), label="shown here")


def _panel(mat: Mat, panel: Panel, number: int) -> Frame:
    """A panel's items at the most spacious size that fits."""
    height = PANEL[1] - _TOP - (BOARD_FOOT + EDGE if number >= PANELS - COLUMNS else _TOP)
    shows = [shown for shown in panel.shows if shown.note or shown.name in mat.used]
    for room in _ROOMS:
        frames = [_shown(replace(mat, room=room), shown) for shown in shows]
        column = stack(frames, _LEAST_GAP * (1 + room))
        if column.height <= height:
            column = _spread(frames, height, int(bool(shows and shows[-1].deck)))
            break
    else:
        hint = "move one thing that it `shows` to another panel, or make it smaller"
        what = f"the placemat's panel `{panel.id}`"
        over = limited(Frame(WIDTH, column.height), WIDTH, height, what, panel.at("shows"), hint)
        if not column.faults:
            by_height = sorted(zip(frames, shows, strict=True), key=lambda pair: -pair[0].height)
            tallest_first = [shown for _, shown in by_height]
            column.fault(*(_blamed(fault, mat.kit, tallest_first) for fault in over.faults))
    return Frame(*PANEL).place(column, _TOP, _TOP)


def _spread(frames: Sequence[Frame], height: float, at_foot: int) -> Frame:
    """Frames from the top, with the last `at_foot` of them on the near edge."""
    spare = height - sum(frame.height for frame in frames)
    gap = min(_WIDEST_GAP, spare / max(1, len(frames) - 1))
    split = len(frames) - at_foot
    above, below = stack(frames[:split], gap), stack(frames[split:], gap)
    return Frame(WIDTH, height).place(above).align(below, BOTTOM_LEFT)
