"""The content of the placemat."""

from dcw_print.model.base import Model


class Placemat(Model):
    """The placemat."""
