"""Moved to `field_hospital.kit`."""

from dcw_print.games.field_hospital.kit import HospitalKit as HospitalKit
