"""Rule text whose numbers Jinja fills in from the content, so that they cannot go stale.

Jinja's sandbox bounds neither time nor memory. So a template may only look values up, compare
them and choose between texts: it has no loops, calls or arithmetic.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Annotated, Any

from dcw_print import limits
from dcw_print.diagnostics import Check, Refused, Span, suggest
from dcw_print.model.base import Invalid, Reading
from dcw_print.model.fields import read_printed, scalar
from dcw_print.model.words import BOLD, END_BOLD
from dcw_print.source.tree import Text

if TYPE_CHECKING:
    import jinja2

BAD_TEMPLATE = Check(
    "bad-template",
    "Rule text may fill in a value with `{{ name }}` and choose with `{% if name %}`. Anything "
    "more could make a build hang or differ from run to run, and an unknown name would print "
    "a blank where a number belongs.",
    bad='advice: "Deal {{ range(9) }} cards."',
    good='advice: "Deal the cards of {{ title }}."',
)

Facts = Mapping[str, Any]
"""What a template can name: text, numbers, yes-or-no values, and mappings of more of these."""

_FILTERS = ("lower", "upper", "capitalize")
_NODES = {"Output", "TemplateData", "Name", "Getattr", "Const", "Filter", "If", "CondExpr"}
_NODES |= {"Compare", "Operand", "And", "Or", "Not"}
_HINT = "use only {{ name.part }}, {% if ... %} and the filters " + ", ".join(_FILTERS)
_EMPHASIS = re.compile(r"\*\*(.+?)\*\*", re.DOTALL)


@dataclass(frozen=True)
class Template:
    """Text with `{{ values }}` and `**emphasis**`."""

    typed: str
    span: Span = field(compare=False)

    def __str__(self) -> str:
        return self.typed

    def fill(self, facts: Facts) -> str:
        """The text to print. Raises `Refused` if it names something that the facts lack."""
        # Emphasis is read first, so that asterisks in the facts stay asterisks.
        source = _EMPHASIS.sub(rf"{BOLD}\1{END_BOLD}", self.typed)
        try:
            filled = _compiled(source).render(facts=facts) if "{" in source else source
        except TypeError:
            message, hint = "this compares a number with text", "compare like with like"
            raise Refused(BAD_TEMPLATE.at(self.span, message, hint)) from None
        except Invalid as fault:
            raise Refused(BAD_TEMPLATE.at(self.span, fault.message, fault.hint)) from None
        if len(filled) > limits.TEXT_LENGTH:
            raise Refused(limits.exceeded(self.span, "characters of text", limits.TEXT_LENGTH))
        result = Text(filled)
        result.span, result.doubt = self.span, None
        return result


def _look_up(facts: Any, name: str) -> Any:
    known = facts if isinstance(facts, Mapping) else {}
    if name not in known:
        raise Invalid(f"there is no value `{name}` to fill in", suggest(name, known))
    return known[name]


def _printable(value: Any) -> Any:
    if isinstance(value, Mapping):
        raise Invalid("this names a group of values, not one", "add one of ." + ", .".join(value))
    return value


@cache
def _environment() -> "jinja2.Environment":
    from jinja2 import StrictUndefined
    from jinja2.sandbox import SandboxedEnvironment

    environment = SandboxedEnvironment(
        undefined=StrictUndefined, finalize=_printable, optimized=False
    )
    # Attributes are the facts' keys and nothing else, so no Python object is in reach.
    environment.getattr = _look_up  # type: ignore[method-assign,assignment]
    return environment


@lru_cache(maxsize=limits.TEMPLATES)
def _compiled(source: str) -> "jinja2.Template":
    from jinja2 import TemplateSyntaxError, nodes

    if "{#" in source:
        raise Invalid("`{#` would hide the text after it", "put a space after {", BAD_TEMPLATE)
    if len(re.findall(r"[(\[.|]|\b(?:not|if|and|or)\b", _code(source))) > limits.TEMPLATE_PARTS:
        message = f"more than {limits.TEMPLATE_PARTS} parts in one template"
        raise Invalid(message, "that is the limit: split the text", limits.LIMIT)
    try:
        tree = _environment().parse(source)
        for node in list(tree.find_all(nodes.Node)):
            is_filter = isinstance(node, nodes.Filter)
            if type(node).__name__ not in _NODES or (is_filter and not _is_plain_filter(node)):
                raise Invalid("a template cannot do this", _HINT, BAD_TEMPLATE)
        return _environment().from_string(_through_facts(tree))
    except (TemplateSyntaxError, SyntaxError, RecursionError) as error:
        message = f"this template is broken: {getattr(error, 'message', 'it nests too deeply')}"
        raise Invalid(message, _HINT, BAD_TEMPLATE) from None


def _code(source: str) -> str:
    return " ".join(re.findall(r"\{[{%][^}]*", source))


def _is_plain_filter(node: Any) -> bool:
    return node.name in _FILTERS and not (node.args or node.dyn_args or node.dyn_kwargs)


def _through_facts(tree: Any) -> Any:
    """Turn each `name` into `facts.name`, which keeps Jinja's own globals out of reach too."""
    from jinja2 import nodes
    from jinja2.visitor import NodeTransformer

    class Names(NodeTransformer):
        def visit_Name(self, node: nodes.Name) -> nodes.Node:
            facts = nodes.Name("facts", "load", lineno=node.lineno)
            return nodes.Getattr(facts, node.name, "load", lineno=node.lineno)

    return Names().visit(tree).set_environment(_environment())


def _read(node: Text, reading: Reading) -> Template:
    typed = read_printed(node, reading)
    reading.templates += "{" in typed
    if reading.templates > limits.TEMPLATES:
        raise Refused(limits.exceeded(node.span, "templates in one kit", limits.TEMPLATES))
    if "{" in typed:
        _compiled(_EMPHASIS.sub(rf"{BOLD}\1{END_BOLD}", typed))
    return Template(typed, node.span)


RuleText = Annotated[Template, scalar(_read, {"type": "string"})]
