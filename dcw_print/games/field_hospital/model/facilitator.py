"""The content of the facilitator."""

from dcw_print.model.base import Model


class Facilitator(Model):
    """The facilitator."""
