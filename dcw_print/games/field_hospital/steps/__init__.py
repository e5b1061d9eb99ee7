"""The steps of a turn, and the MASCALs that replace some of them."""

from dcw_print.games.field_hospital.steps.admit import Admit
from dcw_print.games.field_hospital.steps.base import Procedure
from dcw_print.games.field_hospital.steps.cards import Draw, Spend
from dcw_print.games.field_hospital.steps.evening import Dow, Evacuate
from dcw_print.games.field_hospital.steps.fatigue import Fatigue
from dcw_print.games.field_hospital.steps.mascal import Declare
from dcw_print.games.field_hospital.steps.morning import Arrivals, Move, Support

PROCEDURES: tuple[type[Procedure], ...] = (
    *(Arrivals, Declare, Move, Support, Draw),
    *(Spend, Admit, Fatigue, Dow, Evacuate),
)
