"""Where a scenario begins, if not at the beginning, and how its end is scored."""

from collections.abc import Mapping
from typing import Annotated

from pydantic import Field

from dcw_print import limits
from dcw_print.games.field_hospital.model.hospital import PartnerId
from dcw_print.games.field_hospital.model.tracks import TrackId
from dcw_print.model.base import Model
from dcw_print.model.fields import Count, Positive, parsed

FacilityId = Annotated[str, parsed(str, {"type": "string"})]


class Start(Model):
    """The starting position. What it leaves out starts at nothing."""

    day: Positive | None = Field(None, description="The first day played; earlier turns are not.")
    tracks: Mapping[TrackId, Count] = Field({}, description="Each value.")
    partners: tuple[PartnerId, ...] = Field((), description="Those already coordinated with.")
    open: tuple[FacilityId, ...] = Field(
        (),
        max_length=limits.ROWS,
        description="What is open at the receiving site: `all`, detachments, or single "
        "capabilities such as `field-hospital/or-1`.",
    )
    patients: Mapping[FacilityId, Count] = Field(
        {}, description="Patients in each open ward, such as `field-hospital/icu`, or `overflow`."
    )


class Handover(Model):
    """Patients who are still in the hospital after the last day count against it."""

    patients_per_death: Positive = Field(description="Each full group of these counts one death.")
