"""Today's casualties in; each of them out to a bed, to overflow, or to a death track."""

from math import ceil

from dcw_print.games.field_hospital.engine.hospital import Hospital, dice_shown, in_groups
from dcw_print.games.field_hospital.engine.site import Unit
from dcw_print.games.field_hospital.model.casualties import FIELDS, Casualties
from dcw_print.model.words import count
from dcw_print.play.choices import IllegalChoice, one_among, shared_out


def roll_casualties(hospital: Hospital, label: str, casualties: Casualties) -> dict[str, int]:
    rolled, shown = {}, []
    for field, name in FIELDS.items():
        dice = getattr(casualties, field)
        faces = hospital.casualty_chance.each(dice)
        if field == "or_hours":
            rolled[field] = max(0, sum(map(_even, faces)) + _even(dice.plus))
        else:
            rolled[field] = sum(faces) + dice.plus
        if hospital.logging and dice:
            rounded = " with odd numbers rounded up" * (rolled[field] > sum(faces) + dice.plus)
            shown.append(f"{name} {dice_shown(dice, faces, rolled[field])}{rounded}")
    if shown:
        hospital.say(f"{label}: {'; '.join(shown)}.")
    return rolled


def admit_today(hospital: Hospital, arrivals: dict[str, int]) -> None:
    """Admit these, with all that today's effects have added."""
    today = hospital.today
    for label, casualties in today.casualties:
        for field, number in roll_casualties(hospital, label, casualties).items():
            arrivals[field] = arrivals.get(field, 0) + number
    worsened = today.worsened
    today.worsened, today.casualties = 0, []
    admit(hospital, **arrivals, worsened=worsened)


def admit(
    hospital: Hospital,
    or_hours: int = 0,
    icu: int = 0,
    icw: int = 0,
    expectant: int = 0,
    worsened: int = 0,
) -> None:
    """Place casualties at the receiving site. Those who survive a wait go down to the next kind."""
    site = hospital.receiving
    hospital.arrived += icu + icw + expectant
    if expectant:
        headquarters = hospital.rules.kit.headquarters
        if hospital.logging:
            name = hospital.rules.kit.detachment_name(headquarters)
            hospital.say(f"Expectant: book {count(expectant, 'death')} to {name}.")
        hospital.book(expectant, "expectant", headquarters)
    icu += worsened + _join(hospital, _operate(hospital, _even(or_hours)), "ICU")
    without_icu_bed = _place(hospital, site.icus, icu, "ICU")
    icw += _join(hospital, _wait(hospital, "icu", without_icu_bed), "ICW")
    left = _place(hospital, site.icws, icw, "ICW")
    if left and (most := min(left, sum(ward.free for ward in site.icus))):
        lent = one_among(hospital.player.lend_icu_beds(hospital, left, most), range(most + 1))
        left += _place(hospital, site.icus, lent, "ICW") - lent
    if survivors := _wait(hospital, "icw", left):
        site.overflow += survivors
        if hospital.logging:
            hospital.say(f"Put {survivors} in overflow, which now holds {site.overflow}.")


def _join(hospital: Hospital, survivors: int, kind: str) -> int:
    if survivors and hospital.logging:
        hospital.say(f"{count(survivors, 'survivor joins', 'survivors join')} the {kind} arrivals.")
    return survivors


def _even(hours: int) -> int:
    return hours + hours % 2


def _operate(hospital: Hospital, hours: int) -> int:
    """Fill the ORs, and return the casualties who live through missing surgery."""
    site, rules = hospital.receiving, hospital.rules
    free = [room.free for room in site.ors]
    if fit := min(hours, sum(free)):
        shares = shared_out(hospital.player.schedule(hospital, site.ors, fit), fit, free)
        for room, share in zip(site.ors, shares, strict=True):
            if share % 2:
                raise IllegalChoice(f"{shares} are not hours in twos")
            room.load += share
        if hospital.logging:
            hospital.say(f"Schedule {fit} OR hours. Hours in each OR: {site.loads('or')}.")
    if fit == hours:
        return 0
    each = rules.tables.dow.hours_per_casualty
    groups = [ceil(group / each) for group in in_groups(hours - fit, rules.group["or"])]
    hospital.arrived += sum(groups)
    who = f"{hours - fit} hours with no OR ({count(sum(groups), 'casualty', 'casualties')})"
    deaths = hospital.roll_dow(site, "or", groups, who)
    hospital.book_by_choice(deaths, "no_surgery", "or")
    return sum(groups) - deaths


def _place(hospital: Hospital, wards: list[Unit], arrivals: int, kind: str) -> int:
    """Fill free beds, and return the arrivals who find none."""
    free = [ward.free for ward in wards]
    if fit := min(arrivals, sum(free)):
        shares = shared_out(hospital.player.place(hospital, wards, fit), fit, free)
        for ward, share in zip(wards, shares, strict=True):
            ward.load += share
        if hospital.logging:
            ward_kind = wards[0].kind
            lent = f" to {ward_kind.upper()} beds" * (ward_kind.upper() != kind)
            now = hospital.receiving.patients_now(ward_kind)
            hospital.say(f"Admit {count(fit, kind + ' arrival')}{lent}. {now}")
    return arrivals - fit


def _wait(hospital: Hospital, kind: str, arrivals: int) -> int:
    """Roll for arrivals without a bed, and return the survivors."""
    if not arrivals:
        return 0
    groups = in_groups(arrivals, hospital.rules.group[kind])
    who = f"{count(arrivals, kind.upper() + ' arrival')} with no bed"
    deaths = hospital.roll_dow(hospital.receiving, kind, groups, who)
    hospital.book_by_choice(deaths, "no_bed", kind)
    return arrivals - deaths
