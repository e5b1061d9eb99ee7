"""Moved to `mechanics.cards`."""

from dcw_print.games.field_hospital.mechanics.cards import HospitalCard as HospitalCard
