"""The ways in which YAML surprises people who type it, each named by its cause."""

import re

import yaml

from dcw_print.diagnostics import Check, Diagnostic, File, Span, a_card

SYNTAX = Check(
    "yaml-syntax",
    "The file is not YAML. The usual causes are a tab, a line out of step with its neighbours, "
    "and text that needs quotes because it holds a colon or starts with a symbol.",
    bad=a_card("text: Warning: the bridge is out."),
    good=a_card('text: "Warning: the bridge is out."'),
)
NEEDS_QUOTES = Check(
    "needs-quotes",
    "YAML would silently drop or change part of this text: `#` starts a comment, `&` and `!` "
    "swallow the first word, and curly quotes are not quotes. A comment after unquoted text "
    "needs two spaces before its `#` and one after.",
    bad=a_card("text: Route #2 is closed."),
    good=a_card('text: "Route #2 is closed."'),
)

QUOTE_IT = 'put the whole text in straight quotes: "like this"'
_KEY_AND_VALUE = re.compile(r"\s*(?:- +)*(?:[\w-]+: +)?(?P<value>.*)")
_CURLY = "“”„‘’"
_CLEARLY_A_COMMENT = re.compile(r"\s{2,}#(\s|$)")
_ACCIDENTAL_ESCAPE = re.compile(r'\\[^"\\uUx]')


def explain_error(file: File, error: yaml.YAMLError) -> Diagnostic:
    """Say why the parser gave up, in the author's terms."""
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        return _unreadable_character(file)
    problem = error.problem or ""
    span = Span(file, error.problem_mark.line + 1, error.problem_mark.column + 1)
    opened = span
    if error.context_mark:
        opened = Span(file, error.context_mark.line + 1, error.context_mark.column + 1)
    line = span.source_line
    indentation = line[: len(line) - len(line.lstrip())]
    parts = _KEY_AND_VALUE.match(line)
    assert parts
    value, at_value = parts["value"], span._replace(column=parts.start("value") + 1)

    if "\t" in indentation or "tab" in problem or line[span.column - 1 : span.column] == "\t":
        return SYNTAX.at(span, "this line is indented with a tab", "replace each tab with spaces")
    if "\xa0" in indentation:
        message = "this line is indented with no-break spaces"
        return SYNTAX.at(span._replace(column=1), message, "retype the spaces at its start")
    if "escape" in problem or "hexdecimal" in problem:
        return _backslash(SYNTAX, span)
    if "quoted scalar" in (error.context or ""):
        return SYNTAX.at(opened, "this quote is never closed", "end the text with the same quote")
    if "simple key" in (error.context or ""):
        return SYNTAX.at(opened, "this line has no `key: value`", "put a colon and a space in it")
    if value[:1] and value[0] in _CURLY:
        return SYNTAX.at(at_value, "curly quotes do not quote text in YAML", QUOTE_IT)
    if "flow" in (error.context or "") and opened.line != span.line:
        return SYNTAX.at(opened, "this bracket is never closed", f"close it, or {QUOTE_IT}")
    if "mapping values" in problem and span.column > at_value.column:
        return SYNTAX.at(span, "a colon in unquoted text starts a new key", QUOTE_IT)
    if value[:1] in ("'", '"'):
        hint = "quote the whole text once, and write an inner \" as \\\" or an inner ' as ''"
        return SYNTAX.at(span, "the text goes on after its closing quote", hint)
    if value[:1] and value[0] in "[{*&!|>%@`-?,":
        return SYNTAX.at(
            at_value, f"YAML cannot read this text that starts with {value[0]}", QUOTE_IT
        )
    hint = "line it up with the keys beside it, and check that the line above has `key: value`"
    return SYNTAX.at(span, "this line's indentation does not fit the lines above", hint)


def doubt_about(event: yaml.ScalarEvent, span: Span, rest_of_line: str) -> Diagnostic | None:
    """The fault in a scalar that YAML read otherwise than it looks, should it be printed."""
    value = event.value
    if event.anchor or event.tag:
        sign = "&" if event.anchor else "!"
        return NEEDS_QUOTES.at(span, f"YAML would drop the word that starts with {sign}", QUOTE_IT)
    if event.style == '"':
        typed = span.source_line[span.column - 1 :][: span.length].replace("\\\\", "")
        return _backslash(NEEDS_QUOTES, span) if _ACCIDENTAL_ESCAPE.search(typed) else None
    if event.style:
        return None
    if rest_of_line.lstrip().startswith("#") and not (
        value and _CLEARLY_A_COMMENT.match(rest_of_line)
    ):
        lost = f"all after `{value.split()[-1]}`" if value.split() else "all of this text"
        message = f"`#` starts a comment, so YAML would drop {lost}"
        return NEEDS_QUOTES.at(span, message, f"{QUOTE_IT}; or move a comment to its own line")
    if len(value) > 1 and value[0] in _CURLY and value[-1] in _CURLY:
        hint = f"{QUOTE_IT}; keep the curly ones inside if they should be printed"
        return NEEDS_QUOTES.at(span, "curly quotes do not quote text in YAML", hint)
    return None


def _backslash(check: Check, span: Span) -> Diagnostic:
    hint = "write it twice, or use 'single quotes'; for several lines, start the text with |"
    return check.at(span, "a backslash inside double quotes changes the next character", hint)


def _unreadable_character(file: File) -> Diagnostic:
    found = yaml.reader.Reader.NON_PRINTABLE.search(file.text)
    at = found.start() if found else 0
    span = Span(file, file.text.count("\n", 0, at) + 1, at - file.text.rfind("\n", 0, at))
    message = f"the control character U+{ord(file.text[at]):04X} cannot stand in YAML"
    return SYNTAX.at(span, message, "delete it, or retype the line")
