"""The content of the rulebook."""

from dcw_print.model.base import Model


class Rulebook(Model):
    """The rulebook."""
