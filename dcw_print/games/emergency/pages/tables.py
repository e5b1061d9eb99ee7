"""A kit in; the tables that players only read out, as rows for any page that sets them."""

from dcw_print.games.emergency.model.kit import EmergencyKit
from dcw_print.games.emergency.pages.look import dice
from dcw_print.model.fields import Range
from dcw_print.model.words import bold, glyph, signed, true_minus
from dcw_print.printing.layout.frame import Frame

Rows = list[list[str | Frame]]


def specialty_rows(kit: EmergencyKit) -> Rows:
    body: Rows = [[_roll(row.roll), f"{glyph(row.icon)} {row.name}"] for row in kit.specialties]
    return [["Roll", "Specialty"], *body]


def severity_rows(kit: EmergencyKit) -> Rows:
    body: Rows = [
        [_roll(row.roll), row.name, bold(row.need), signed(row.fatigue), str(row.points)]
        for row in kit.severities
    ]
    return [["Roll", "Severity", "Need", "Fatigue", "Points"], *body]


def condition_rows(kit: EmergencyKit) -> Rows:
    body: Rows = []
    for row in kit.conditions:
        if_tended = "Holds" if row.tending_holds else "Worsens"
        body.append([_roll(row.roll), row.name, signed(row.modifier), if_tended])
    body.append([_roll(kit.arrest.roll), kit.arrest.name, "–", bold("Roll")])
    return [["Roll", "Condition", "Modifier", "If tended"], *body]


def fatigue_rows(kit: EmergencyKit) -> Rows:
    bands = sorted(kit.fatigue, key=lambda band: band.spaces.low)
    return [
        ["Space", *(str(band.spaces) for band in bands)],
        ["Modifier", *(bold(signed(band.modifier)) for band in bands)],
    ]


def point_rows(kit: EmergencyKit) -> Rows:
    costs = kit.costs
    return [
        ["When", "Points"],
        ["An operation succeeds", bold("Gain its points")],
        ["An operation fails", _lost(costs.failure)],
        ["A patient dies", _lost(costs.death)],
        ["A patient is turned away", _lost(costs.turned_away)],
        ["Each who stays on", _lost(costs.overtime)],
    ]


def _roll(faces: Range) -> Frame:
    return dice(faces, 11, 26)


def _lost(points: int) -> str:
    return bold(f"Lose {points}") if points else "Nothing"


def grade_rows(kit: EmergencyKit) -> Rows:
    rows: Rows = [["Score", "Grade"]]
    above = None
    for grade in kit.grades:
        if above is None:
            scores = f"{grade.at_least} or more"
        elif grade.at_least is None:
            scores = f"{above - 1} or less"
        elif grade.at_least == above - 1:
            scores = str(grade.at_least)
        else:
            scores = f"{grade.at_least} to {above - 1}"
        rows.append([true_minus(scores), grade.name])
        above = grade.at_least
    return rows
