"""Walks a LaTeX project token by token, handing each command to the part that knows it."""

from collections.abc import Callable, Sequence
from pathlib import Path

from orbitcheck.errors import InputError
from orbitcheck.manuscript.document import Manuscript
from orbitcheck.manuscript.latex.body.page import Page
from orbitcheck.manuscript.latex.body.prose import ACCENTS, CHARACTERS, SILENT, accented
from orbitcheck.manuscript.latex.body.structure import Structure
from orbitcheck.manuscript.latex.expansion.macros import new_expander
from orbitcheck.manuscript.latex.expansion.tokens import END, Token, placed
from orbitcheck.manuscript.latex.project.classes import BASE
from orbitcheck.manuscript.latex.project.declarations import Declarations
from orbitcheck.manuscript.latex.project.files import Project
from orbitcheck.manuscript.latex.project.loading import Loader
from orbitcheck.manuscript.outline import Outline


def read_latex_manuscript(path: Path) -> Manuscript:
    project = Project(path)
    try:
        manuscript = _Reader(path, project, {}).read()
        compiled = project.compiled_numbers()
        return _Reader(path, project, compiled).read() if _corrects(compiled, manuscript) else manuscript
    except RecursionError:
        raise InputError(f"{path}: a macro expands without end, or arguments nest too deeply") from None


def _corrects(compiled: dict[str, str], manuscript: Manuscript) -> bool:
    """Whether an .aux was made from this text, with its statements in this order, and differs from our count."""
    keys = [statement.key for statement in manuscript.statements if statement.key and statement.number]
    known = set(keys)
    if not compiled or [key for key in compiled if key in known] != keys:
        return False
    counted = (target for target in manuscript.targets if target.number and target.kind != "Item")
    return any(compiled.get(target.key, target.number) != target.number for target in counted)


class _Reader:
    def __init__(self, path: Path, project: Project, compiled: dict[str, str]) -> None:
        self.project, self.tex, self.outline = project, new_expander(), Outline(path)
        tex = self.tex
        self.page = Page(tex, self.outline, self.run, compiled)
        self.loader = Loader(tex, project, self.run, self.outline.problems)
        declarations = Declarations(tex)
        self.structure = Structure(self.page, declarations)
        self.in_body = self.finished = False
        self.title: list[Token] = []
        self.bibliography: set[str] | None = set()
        self.anywhere: dict[str, Callable[[Token], object]] = {
            **declarations.commands,
            **self.loader.commands,
            r"\title": self._title,
            r"\externaldocument": self._companion,
            r"\begin{document}": self._begin_document,
            **dict.fromkeys((r"\bibliography", r"\addbibresource"), self._bibliography),
        }
        self.in_text: dict[str, Callable[[Token], object]] = {
            **self.page.commands,
            **self.structure.commands,
            **dict.fromkeys(("{", r"\begingroup"), lambda token: tex.begin_group()),
            **dict.fromkeys(("}", r"\endgroup"), lambda token: tex.end_group()),
            r"\end{document}": self._end_document,
            r"\begin{thebibliography}": self._typed_bibliography,
            r"\footnote": self._footnote,
            "\\\\": self._line_break,
        }
        tex.reserved = {*self.anywhere, *self.in_text, r"\maketitle", r"\relax", r"\tag", r"\nonumber"}

    def read(self) -> Manuscript:
        tokens = self.project.tokens(self.project.main)
        self.run(placed(BASE, ("", self.outline.path.name, 1)))
        self.in_body = _is_fragment(tokens)
        self.run(tokens)
        if not self.in_body:
            raise InputError(rf"{self.outline.path} has no \begin{{document}}")
        while self.structure.open:
            self.structure.close_unended()
        self.page.end_paragraph()
        self.finished = False
        self.outline.title = self.page.capture(self.title)
        return self.outline.finish(
            self.project.files, None if self.bibliography is None else frozenset(self.bibliography)
        )

    def run(self, tokens: Sequence[Token]) -> None:
        tex = self.tex
        with tex.only(tokens):
            while not self.finished and (token := tex.next())[0] != END:
                if token[0][0] in "\\{}$~&":
                    self._command(token)
                elif self.in_body:
                    self.page.pieces.write(token)

    def _command(self, token: Token) -> None:
        tex, name = self.tex, token[0]
        if name in tex.commands:
            tex.commands[name](tex, token)
        elif handler := self.anywhere.get(name):
            handler(token)
        elif name in SILENT:
            tex.skip(SILENT[name])
        elif not self.in_body:
            self._in_preamble(token)
        elif handler := self.in_text.get(name) or self.page.defaults.get(name):
            handler(token)
        elif name in CHARACTERS or name in ACCENTS:
            text = CHARACTERS.get(name) or accented(tex.name().lstrip("\\"), name)
            self.page.pieces.write((text, token[1], token[2]))
        elif name.endswith("}") and "{" in name:
            side, environment = name[:-1].split("{", 1)
            (self.structure.begin if side == r"\begin" else self.structure.end)(environment, token)

    def _in_preamble(self, token: Token) -> None:
        self.tex.preamble_depth = max(self.tex.preamble_depth + (token[0] == "{") - (token[0] == "}"), 0)
        environment = token[0].removeprefix(r"\begin{").removesuffix("}")
        if environment.rstrip("*") in self.structure.declarations.left_out:
            self.tex.environment_body(environment, token)

    def _title(self, token: Token) -> None:
        self.tex.optional()
        self.title = self.tex.argument()

    def _companion(self, token: Token) -> None:
        self.tex.skip("[[{")
        self.page.has_companion = True

    def _begin_document(self, token: Token) -> None:
        hooks, self.loader.at_begin_document = self.loader.at_begin_document, []
        self.run(hooks)
        self.in_body, self.tex.preamble_depth = True, 0

    def _end_document(self, token: Token) -> None:
        self.finished = True

    def _line_break(self, token: Token) -> None:
        self.tex.skip("*[")
        self.page.pieces.write((" ", token[1], token[2]))

    def _footnote(self, token: Token) -> None:
        self.tex.optional()
        self.tex.push([*placed("~(", token), *self.tex.argument(), *placed(")", token)])

    def _bibliography(self, token: Token) -> None:
        self.tex.optional()
        for name in self.tex.word().split(","):
            keys = self.project.bibliography_keys(name.strip(), token)
            self.bibliography = None if keys is None or self.bibliography is None else self.bibliography | keys

    def _typed_bibliography(self, token: Token) -> None:
        with self.tex.only(self.tex.environment_body("thebibliography", token)):
            while self.tex.stack:
                if self.tex.pop()[0] == r"\bibitem" and self.bibliography is not None:
                    self.tex.optional()
                    self.bibliography.add(self.tex.name())


def _is_fragment(tokens: Sequence[Token]) -> bool:
    """A file with no preamble, such as one chapter, is all body."""
    texts = [token[0] for token in tokens]
    has_body = any(
        texts[position - 1 : position + 1] == ["{", "document"]
        for position, text in enumerate(texts)
        if text == "document"
    )
    return not has_body and r"\documentclass" not in texts
