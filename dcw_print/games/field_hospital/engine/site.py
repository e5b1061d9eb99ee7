"""One place on the mat: the blocks that have reached it, and the patients who lie there."""

from dcw_print.games.field_hospital.engine.rules import Plan, Rules


class Unit:
    """One OR, ward or section at one site. Its `load` is its patients, or an OR's hours."""

    __slots__ = (
        "blocks",
        "closed",
        "dow_from",
        "equipment",
        "facility",
        "kind",
        "load",
        "marks",
        "name",
        "personnel",
        "pieces",
        "row",
        "size",
    )

    def __init__(self, row: int, plan: Plan) -> None:
        self.row = row
        self.facility, self.name, self.kind, self.size, self.dow_from, self.marks, full = plan
        self.pieces, self.blocks = full
        self.equipment = self.personnel = self.load = self.closed = 0

    def __str__(self) -> str:
        return self.name

    @property
    def free(self) -> int:
        free = self.size - self.load - self.closed
        return free if free > 0 else 0

    def fill(self) -> None:
        """Put all its equipment and personnel here."""
        self.equipment, self.personnel = self.pieces, self.blocks


class Site:
    """Call `survey` after blocks come or go: it works out all that follows from them."""

    __slots__ = (
        "established",
        "has_blocks",
        "icus",
        "icws",
        "name",
        "open",
        "ors",
        "overflow",
        "rules",
        "short",
        "short_of_living_space",
        "units",
        "wards",
    )

    def __init__(self, name: str, rules: Rules) -> None:
        self.name, self.rules = name, rules
        self.units = [Unit(row, plan) for row, plan in enumerate(rules.plans)]
        self.overflow = 0
        self.survey()

    def __str__(self) -> str:
        return f"the {self.name} site"

    def survey(self) -> None:
        self.ors: list[Unit] = []
        self.icus: list[Unit] = []
        self.icws: list[Unit] = []
        self.open = {"or": self.ors, "icu": self.icus, "icw": self.icws}
        self.established = True
        pieces = blocks = sleepers = 0
        for unit in self.units:
            pieces += unit.equipment
            blocks += unit.personnel
            if unit.kind == "quarters":
                sleepers += unit.size * unit.equipment
            if unit.equipment < unit.pieces or unit.personnel < unit.blocks:
                self.established = False
            elif unit.kind in self.open:
                self.open[unit.kind].append(unit)
        self.wards = self.icus + self.icws
        self.has_blocks = pieces + blocks > 0
        self.short_of_living_space = blocks * self.rules.tables.support.people_per_block > sleepers
        self.short: list[str] | None = None

    def short_sections(self) -> list[str]:
        """The support sections that shift this site's DOW rolls."""
        if self.short is None:
            needs = self.rules.needs(len(self.ors), len(self.wards))
            self.short = [
                section.capability.short
                for section, need in zip(self.rules.sections, needs, strict=True)
                if not self.has(section.rows, *need)
            ]
        return self.short

    def has(self, rows: tuple[int, ...], equipment: int, personnel: int) -> bool:
        """Whether these rows of the tracker, taken together, have that much here."""
        for row in rows:
            equipment -= self.units[row].equipment
            personnel -= self.units[row].personnel
        return equipment <= 0 and personnel <= 0

    @property
    def in_beds(self) -> int:
        patients = 0
        for ward in self.wards:
            patients += ward.load
        return patients

    @property
    def patients(self) -> int:
        return self.in_beds + self.overflow

    def patients_now(self, kind: str) -> str:
        return f"Patients in each {kind.upper()}: {self.loads(kind)}."

    def loads(self, kind: str) -> str:
        """Each OR's or ward's load, in the order of the mat, with a dash if it is not open."""
        units = (unit for unit in self.units if unit.kind == kind)
        return ", ".join(str(unit.load) if unit in self.open[kind] else "–" for unit in units)
