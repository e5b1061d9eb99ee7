"""The words of the deployment tracker. Its rows and columns follow from the hospital."""

from pydantic import Field

from dcw_print.model.base import Model
from dcw_print.model.fields import Name
from dcw_print.model.template import RuleText


class Tracker(Model):
    """The sheet on which a player writes when each block arrives."""

    title: Name = Field(description="Its heading.")
    instructions: RuleText = Field(description="How to fill it in, beneath the heading.")
    note: RuleText | None = Field(None, description="A few words beside the movement table.")
