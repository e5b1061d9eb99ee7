"""A fault that involves several files in; the same fault, in the file that caused it, out."""

from dataclasses import replace

from dcw_print.diagnostics import Diagnostic, Span
from dcw_print.source.tree import KitFile


def age(span: Span) -> float:
    """How many `extends` lead from the file that was named to the one that holds this place."""
    return span.file.age if isinstance(span.file, KitFile) else float("inf")


def blamed(fault: Diagnostic, *suspects: Span, label: str = "it affects this") -> Diagnostic:
    """Move a fault to the newest of its own places and the suspects, since the rest came first.

    The place that it leaves becomes a note with this label, so its message must suit them all.
    """
    cause = min((fault.span, *(span for span, _ in fault.also), *suspects), key=age)
    if cause is fault.span:
        return fault
    others = (note for note in fault.also if note[0] != cause)
    return replace(fault, span=cause, also=((fault.span, label), *others))
