"""The text of the rulebook, and of the set-up page that a scenario may need."""

from pydantic import Field

from dcw_print.model.booklet import Booklet


class Rulebook(Booklet):
    """The rules, in chapters."""

    set_up_page: Booklet = Field(description="Printed for a kit with a `start` or fixed-day cards.")
