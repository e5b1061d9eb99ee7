"""Rule text whose numbers Jinja fills in from the content, so that they cannot go stale.

Jinja's sandbox bounds neither time nor memory. So a template may only look values up, compare
them and choose between texts. Jinja parses it, and it is never compiled to Python.
"""

import operator
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Annotated, Any

from dcw_print import limits
from dcw_print.diagnostics import Check, Refused, Span, a_card, suggest
from dcw_print.model.faults import Invalid
from dcw_print.model.fields import read_printed, scalar
from dcw_print.model.reading import Reading
from dcw_print.model.words import BOLD, END_BOLD
from dcw_print.source.tree import Text, text

if TYPE_CHECKING:
    import jinja2

BAD_TEMPLATE = Check(
    "bad-template",
    "Rule text may fill in a value with `{{ name }}` and choose with `{% if name %}`. Anything "
    "more could make a build hang or differ from run to run, and an unknown name would print "
    "a blank where a number belongs.",
    bad='advice: "Deal {{ range(9) }} cards."\n' + a_card(),
    good='advice: "Deal the cards of {{ title }}."\n' + a_card(),
)

Facts = Mapping[str, Any]
"""What a template can name: text, numbers, yes-or-no values, and mappings of more of these."""

_FILTERS = {"lower": str.lower, "upper": str.upper, "capitalize": str.capitalize}
_COMPARE: dict[str, Callable[[Any, Any], Any]] = {
    "eq": operator.eq,
    "ne": operator.ne,
    "gt": operator.gt,
    "gteq": operator.ge,
    "lt": operator.lt,
    "lteq": operator.le,
    "in": lambda part, whole: part in whole,
    "notin": lambda part, whole: part not in whole,
}
_NODES = {"Output", "TemplateData", "Name", "Getattr", "Const", "Filter", "If", "CondExpr"}
_NODES |= {"Compare", "Operand", "And", "Or", "Not"}
_HINT = "use only {{ name.part }}, {% if ... %} and the filters " + ", ".join(_FILTERS)
_PART = re.compile(r"\w+|[^\s\w]")
_TAG = re.compile(r"""\{[{%](?:"[^"]*"|'[^']*'|[^}%]|%(?!})|}(?!}))*+""")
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
        try:
            filled = _emphasized(self.typed)
            if "{" in filled:
                filled = _written(_parsed(self.typed).body, facts)
        except TypeError:
            message, hint = "this compares a number with text", "compare like with like"
            raise Refused(BAD_TEMPLATE.at(self.span, message, hint)) from None
        except Invalid as fault:
            raise Refused(BAD_TEMPLATE.at(self.span, fault.message, fault.hint)) from None
        if len(filled) > limits.TEXT_LENGTH:
            raise Refused(limits.exceeded(self.span, "characters of text", limits.TEXT_LENGTH))
        return text(filled, self.span)


def _emphasized(typed: str) -> str:
    """Emphasis is read before the facts go in, so that their asterisks stay asterisks."""
    return _EMPHASIS.sub(rf"{BOLD}\1{END_BOLD}", typed)


def _written(statements: Iterable[Any], facts: Facts) -> str:
    texts = []
    for node in statements:
        if type(node).__name__ == "Output":
            texts += [_printable(_value(part, facts)) for part in node.nodes]
        else:
            chosen = (way.body for way in (node, *node.elif_) if _value(way.test, facts))
            texts.append(_written(next(chosen, node.else_), facts))
    return "".join(texts)


def _value(node: Any, facts: Facts) -> Any:
    match type(node).__name__:
        case "TemplateData":
            return node.data
        case "Name":
            return _look_up(facts, node.name)
        case "Getattr":
            return _look_up(_value(node.node, facts), node.attr)
        case "Filter":
            return _FILTERS[node.name](_printable(_value(node.node, facts)))
        case "Not":
            return not _value(node.node, facts)
        case "And":
            return _value(node.left, facts) and _value(node.right, facts)
        case "Or":
            return _value(node.left, facts) or _value(node.right, facts)
        case "CondExpr":
            chosen = node.expr1 if _value(node.test, facts) else node.expr2
            return _value(chosen, facts) if chosen else ""
        case "Compare":
            sides = [_value(side, facts) for side in (node.expr, *(op.expr for op in node.ops))]
            return all(_COMPARE[op.op](*sides[n : n + 2]) for n, op in enumerate(node.ops))
    return node.value


def _look_up(facts: Any, name: str) -> Any:
    known = facts if isinstance(facts, Mapping) else {}
    if name not in known:
        raise Invalid(f"there is no value `{name}` to fill in", suggest(name, known))
    return known[name]


def _printable(value: Any) -> str:
    if isinstance(value, Mapping):
        raise Invalid("this names a group of values, not one", "add one of ." + ", .".join(value))
    if value is None or isinstance(value, bool):
        raise Invalid("this is a yes or no, not text", "ask it with {% if ... %}")
    return str(value)


@cache
def _environment() -> "jinja2.Environment":
    from jinja2 import Environment

    return Environment()


def _parts(typed: str) -> int:
    """The words and signs inside its braces, which is what it costs to parse."""
    return sum(len(_PART.findall(tag)) for tag in _TAG.findall(typed))


@lru_cache(maxsize=limits.TEMPLATES)
def _parsed(typed: str) -> "jinja2.nodes.Template":
    from jinja2 import TemplateSyntaxError, nodes

    if "{#" in typed:
        raise Invalid("`{#` would hide the text after it", "put a space after {", BAD_TEMPLATE)
    if _parts(typed) > limits.TEMPLATE_PARTS:
        message = f"more than {limits.TEMPLATE_PARTS} words and signs in one template's braces"
        raise Invalid(message, "that is the limit: split the text", limits.LIMIT)
    try:
        tree = _environment().parse(_emphasized(typed))
        is_allowed = all(_is_allowed(node, typed) for node in tree.find_all(nodes.Node))
    except (TemplateSyntaxError, SyntaxError, RecursionError) as error:
        message = f"this template is broken: {getattr(error, 'message', 'it cannot be read')}"
        raise Invalid(message, _HINT, BAD_TEMPLATE) from None
    if not is_allowed:
        raise Invalid("a template cannot do this", _HINT, BAD_TEMPLATE)
    return tree


def _is_allowed(node: Any, typed: str) -> bool:
    kind = type(node).__name__
    if kind == "Filter":
        return node.name in _FILTERS and not (node.args or node.dyn_args or node.dyn_kwargs)
    if kind == "Const" and isinstance(node.value, str):
        # An escape could make a character that was never checked against the fonts.
        return set(node.value) <= set(_emphasized(typed))
    return kind in _NODES


def charge_template(typed: str, span: Span, reading: Reading) -> None:
    """Count a template against its kit's allowance."""
    reading.templates[typed] = _parts(typed)
    if len(reading.templates) > limits.TEMPLATES:
        raise Refused(limits.exceeded(span, "templates in one kit", limits.TEMPLATES))
    if sum(reading.templates.values()) > limits.ALL_TEMPLATE_PARTS:
        what = "words and signs in the braces of a kit's templates"
        raise Refused(limits.exceeded(span, what, limits.ALL_TEMPLATE_PARTS))


def _read(node: Text, reading: Reading) -> Template:
    typed = read_printed(node, reading)
    if "{" in typed:
        charge_template(typed, node.span, reading)
        _parsed(typed)
    return Template(typed, node.span)


RuleText = Annotated[Template, scalar(_read, {"type": "string"})]
