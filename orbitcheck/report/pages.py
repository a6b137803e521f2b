"""The documents for people: the HTML page, the Markdown report and the LaTeX errata."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from jinja2 import Environment, FileSystemBytecodeCache, PackageLoader, StrictUndefined
from markupsafe import Markup

from orbitcheck.claims.laws import Law
from orbitcheck.claims.results import Run, StatementResult
from orbitcheck.formula.definitions import Definition
from orbitcheck.formula.sentence import Relation
from orbitcheck.formula.tree import Node
from orbitcheck.report import charts, escaping, graph, phrases, typeset


def html(run: Run) -> str:
    return _render("report.html.jinja", run, autoescape=True)


def markdown(run: Run, *, summary_only: bool = False) -> str:
    return _render("report.md.jinja", run, {"summary_only": summary_only}, finalize=_escaped_by(escaping.markdown))


def errata(run: Run) -> str:
    # LaTeX is full of braces, so this template uses other marks.
    marks: dict[str, Any] = {
        "block_start_string": "<%",
        "block_end_string": "%>",
        "comment_start_string": "<#",
        "comment_end_string": "#>",
        "variable_start_string": "<<",
        "variable_end_string": ">>",
    }
    return _render("errata.tex.jinja", run, finalize=_escaped_by(escaping.latex), **marks)


def _render(template: str, run: Run, context: dict[str, Any] | None = None, **options: Any) -> str:
    environment = Environment(
        loader=PackageLoader(__package__),
        bytecode_cache=FileSystemBytecodeCache(),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        **options,
    )
    environment.globals |= {"run": run, "phrases": phrases, "charts": charts, "graph": graph}
    environment.tests |= {"law": lambda content: isinstance(content, Law)}
    environment.filters |= {
        "mathml": _mathml,
        "latex": lambda node: Markup(typeset.LATEX.of(node)),
        "code": lambda text: Markup(escaping.markdown_code(text)),
        "definitions": _definitions,
    }
    return environment.get_template(template).render(context or {})


def _escaped_by(escape: Callable[[object], str]) -> Callable[[object], str]:
    """Everything that a template prints is escaped, unless a filter has marked it as markup."""
    return lambda value: value if isinstance(value, Markup) else escape(value)


@lru_cache(maxsize=1 << 12)
def _mathml(node: Node, display: bool = False) -> Markup:
    opening = "<math displaystyle=true>" if display else "<math>"
    pieces = typeset.MATHML.halves(node) if display and isinstance(node, Relation) else [typeset.MATHML.of(node)]
    return Markup("<wbr>".join(f"{opening}{piece}</math>" for piece in pieces))


def _definitions(statement: StatementResult) -> list[Definition]:
    return list(dict.fromkeys(definition for each in statement.checks for definition in each.check.definitions))
