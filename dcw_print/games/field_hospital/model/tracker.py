"""The content of the tracker."""

from dcw_print.model.base import Model


class Tracker(Model):
    """The tracker."""
