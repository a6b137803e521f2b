"""Environments: statements, proofs, lists and floats, which begin, end and take a number."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from orbitcheck.manuscript.displays import DISPLAYS
from orbitcheck.manuscript.document import Reference, Target, text_of
from orbitcheck.manuscript.latex.body.lists import item_markers
from orbitcheck.manuscript.latex.body.page import Page, plain
from orbitcheck.manuscript.latex.body.prose import ENVIRONMENT_ARGUMENTS
from orbitcheck.manuscript.latex.body.sections import Sections
from orbitcheck.manuscript.latex.expansion.expander import Macro, Parameter
from orbitcheck.manuscript.latex.expansion.mathematics import REFERENCE
from orbitcheck.manuscript.latex.expansion.tokens import Token, braced, placed, source_of
from orbitcheck.manuscript.latex.project.declarations import FLOATS, LISTS, Declarations, Theorem, key_values
from orbitcheck.manuscript.outline import Block, Heading
from orbitcheck.manuscript.references import NUMBER


@dataclass
class Environment:
    """One that is open, with what to restore at its end."""

    name: str
    at: Token
    target: Target
    heading: Heading | None
    block: Block | None = None
    items: Iterator[str] | None = None  # the markers of a numbered list
    equations: int | None = None  # where the equation counter resumes


class Structure:
    def __init__(self, page: Page, declarations: Declarations) -> None:
        self.page, self.tex, self.outline, self.declarations = page, page.tex, page.outline, declarations
        self.open: list[Environment] = []
        self.sections = Sections(page)
        self._restatables: dict[str, int | None] = {}
        self._restating: str | None = None
        self.commands: dict[str, Callable[[Token], object]] = {
            **self.sections.commands,
            **dict.fromkeys((r"\caption", r"\captionof"), self._caption),
            r"\item": self._item,
            r"\@restatable": self._restatable,
        }

    def begin(self, name: str, token: Token) -> None:
        if name.rstrip("*") in self.declarations.left_out:
            self.tex.environment_body(name, token)
        elif name.rstrip("*") in DISPLAYS:
            self._breqn_options(name, token)
            self.page.display(token, name, rf"\end{{{name}}}")
        elif name == "math":
            self.page.inline(token, r"\end{math}")
        elif name in ("restatable", "restatable*"):
            self._store_restatable(name, token)
        else:
            self.open.append(environment := Environment(name, token, self.page.current, self.page.current_heading))
            self.tex.begin_group()
            self._start(environment)

    def _breqn_options(self, name: str, token: Token) -> None:
        if name.startswith("dmath") and (options := self.tex.optional()):
            key = key_values(source_of(options)).get("label")
            self.tex.push(placed(rf"\label{{{key}}}", token) if key else [])

    def _start(self, environment: Environment) -> None:
        name, token, declarations = environment.name, environment.at, self.declarations
        if name not in declarations.theorems and declarations.guess(name, token) and not name.endswith("*"):
            message = f"no file that was read declares the environment {name}, so its numbers are a guess"
            self.page.report("undeclared-environment", message, token)
        if name in declarations.theorems:
            self._statement(environment, declarations.theorems[name])
        elif name in declarations.proofs or name == "@restatement":
            self.page.end_paragraph()
            self._proof_or_restatement(environment)
        elif name in LISTS:
            self._list(environment)
        elif name in ("subequations", "dgroup"):
            self._subequations(environment)
        elif name.rstrip("*") in FLOATS:
            self.tex.optional()
            self.page.aim(Target(kind=FLOATS[name.rstrip("*")].capitalize(), number="", file=token[1], line=token[2]))
        elif name == "abstract":
            self.sections.begin(Heading("Abstract", "", (), token[1], token[2]))
        elif name in ("appendix", "appendices", "APPENDICES"):
            self.sections.begin_appendix(token)
        else:
            self.tex.skip(ENVIRONMENT_ARGUMENTS.get(name, ""))

    def end(self, name: str, token: Token) -> None:
        if all(environment.name != name for environment in reversed(self.open)):
            self.page.report("unmatched-environment", rf"\end{{{name}}} has no \begin", token)
            return
        while self.open[-1].name != name:
            self.close_unended()
        self._close()

    def close_unended(self) -> None:
        self.page.report("unmatched-environment", rf"\begin{{{self.open[-1].name}}} is never ended", self.open[-1].at)
        self._close()

    def _close(self) -> None:
        environment = self.open.pop()
        if environment.block or environment.name in LISTS:
            self.page.end_paragraph()
        if environment.block:
            self.outline.end(environment.block)
            self.page.labelled = self.page.labelled or environment.block.role == "restatement"
        if environment.equations is not None:
            self.tex.counters["equation"] = environment.equations
        if environment.name == "abstract":
            self.sections.begin(Heading("Front matter", "", (), *environment.at[1:]))
        self.page.current, self.page.current_heading = environment.target, environment.heading
        self.tex.end_group()

    def _statement(self, environment: Environment, theorem: Theorem) -> None:
        tex, page, (_, file, line) = self.tex, self.page, environment.at
        page.end_paragraph()
        title, key = self._title_and_key(theorem)
        restating, self._restating = self._restating, None
        name = tex.text(theorem.name)
        if restating in self._restatables:
            environment.block = self.outline.begin_restatement(
                Heading(plain(name), "", (), file, line), self._restatables[restating]
            )
            environment.equations, page.labelled = tex.counters["equation"], False
            return
        if theorem.counter:
            tex.counters.step(theorem.counter)
        number = page.shown(theorem.counter, environment.at) if theorem.counter else ""
        if original := REFERENCE.search(f"{name} {number}"):
            reference = Reference(text="", kind="", target=original[1], by_label=True, file=file, line=line)
            environment.block = self.outline.begin_restatement(Heading("", "", (), file, line), reference)
            return
        heading = Heading(*_kind_and_number(plain(name), plain(number)), (), file, line)
        environment.block = self.outline.begin_statement(heading)
        target = Target(
            kind=heading.kind, number=heading.number, statement=environment.block.index, file=file, line=line
        )
        page.aim(target, heading, theorem.counter)
        heading.title = page.capture(title)
        if key:
            page.label(key, environment.at)
        if restating:
            self._restatables[restating] = environment.block.index

    def _title_and_key(self, theorem: Theorem) -> tuple[list[Token] | None, str]:
        title = self.tex.optional()
        if theorem.label_prefix is not None:
            title, key = self.tex.argument(), self.tex.word()
            return title, key and f"{theorem.label_prefix}:{key}"
        if not title or not re.match(r"\s*(?:name|label|note|restate)\s*=", source_of(title)):
            return title, ""
        keys = key_values(source_of(title))
        return placed(keys.get("name") or keys.get("note", ""), title[0]), keys.get("label", "")

    def _proof_or_restatement(self, environment: Environment) -> None:
        title = self.page.capture(self.tex.optional())
        original = next((piece for piece in title if isinstance(piece, Reference)), None)
        if environment.name != "@restatement":
            environment.block = self.outline.begin_proof(title)
        elif original:
            environment.block = self.outline.begin_restatement(Heading("", "", title, *environment.at[1:]), original)

    def _store_restatable(self, name: str, token: Token) -> None:
        """The body becomes a macro. It is a statement the first time that it is used, and a restatement afterwards."""
        tex = self.tex
        title, kind, command = tex.optional(), tex.word(), tex.word()
        opening = placed(rf"\@restatable{{{command}}}\begin{{{kind}}}", token)
        titled = (
            [*placed("[", token), *braced(title, token), *placed("]", token)] if title else placed(r"\relax", token)
        )
        body = (*titled, *tex.environment_body(name, token), *placed(rf"\end{{{kind}}}", token))
        tex.define(
            f"\\{command}", Macro((*(part[0] for part in opening), *body), (Parameter("flag", ("*",)),)), globally=True
        )
        if name == "restatable":
            tex.push([*opening, *body])
        else:  # a preview: the statement itself comes where the macro is used
            tex.push(placed(r"\relax", token))

    def _restatable(self, token: Token) -> None:
        self._restating = self.tex.word()

    def _subequations(self, environment: Environment) -> None:
        self.tex.optional()
        self.page.step("equation", environment.at)
        environment.equations = self.tex.counters["equation"]
        self.tex.define_text(r"\theparentequation", self.page.current.number, globally=False)
        self.tex.define_text(r"\theequation", rf"{self.page.current.number}\alph{{equation}}", globally=False)
        self.tex.counters["equation"] = 0

    def _item(self, token: Token) -> None:
        self.page.end_paragraph()
        items = next((outer.items for outer in reversed(self.open) if outer.name in LISTS), None)
        typed = self.tex.optional()
        if typed is not None or items is None:
            self.page.marker = text_of(self.page.capture(typed)) or "•"
            return
        self.page.marker = next(items)
        statement = self.outline.innermost.index if self.outline.innermost.role == "statement" else None
        number = self.page.marker.rstrip(".")
        self.page.aim(Target(kind="Item", number=number, statement=statement, file=token[1], line=token[2]))

    def _list(self, environment: Environment) -> None:
        self.page.end_paragraph()
        options = source_of(self.tex.optional() or ())
        if "enum" in environment.name:
            environment.items = item_markers(options, sum("enum" in outer.name for outer in self.open))

    def _caption(self, token: Token) -> None:
        starred = self.tex.take("*")
        floats = (FLOATS.get(outer.name.rstrip("*")) for outer in reversed(self.open))
        counter = self.tex.word() if token[0] == r"\captionof" else next(filter(None, floats), None)
        self.tex.optional()
        if counter and not starred and not any(outer.name.startswith("sub") for outer in self.open[-2:]):
            self.page.step(counter, token)
        else:
            self.page.aim(Target(kind=(counter or "").capitalize(), number="", file=token[1], line=token[2]))


def _kind_and_number(name: str, number: str) -> tuple[str, str]:
    """An unnumbered environment may carry its number in its name: `\\newtheorem*{main}{Theorem A}`."""
    named = None if number else re.fullmatch(rf"(.+) ({NUMBER})", name)
    return (named[1], named[2]) if named else (name, number.rstrip("."))
