"""Follows \\documentclass, \\usepackage, \\input and their relatives."""

from collections.abc import Callable, Sequence
from pathlib import Path

from orbitcheck.errors import InputError
from orbitcheck.manuscript.document import Finding
from orbitcheck.manuscript.latex.expansion.expander import Expander
from orbitcheck.manuscript.latex.expansion.tokens import Token, placed, source_of
from orbitcheck.manuscript.latex.project.classes import class_preamble, missing_style_preamble
from orbitcheck.manuscript.latex.project.declarations import key_values
from orbitcheck.manuscript.latex.project.files import Project

MAX_NESTING = 30
_COMES_WITH_TEX = {
    "glyphtounicode",
    "xy",
    "xypic",
    "epsf",
    "pictex",
    "amssym",
    "amssym.def",
    "insbox",
    "binhex",
    "ulem.sty",
}
# We know what these do. A copy beside the paper is only the same typesetting code.
_STANDARD_PACKAGES = """amsmath amsthm amssymb mathtools thmtools thm-restate ntheorem cleveref hyperref natbib fancyhdr
    algorithm algorithmic algorithm2e algorithmicx algpseudocode subfigure subfig caption enumitem etoolbox xcolor url
    eso-pic forloop aliascnt comment breqn microtype booktabs multirow wrapfig lineno todonotes appendix"""


class Loader:
    def __init__(
        self, tex: Expander, project: Project, run: Callable[[Sequence[Token]], None], problems: list[Finding]
    ) -> None:
        self.tex, self.project, self._run, self._problems = tex, project, run, problems
        self.reading = [project.main]
        self.at_begin_document: list[Token] = []
        self._folder = project.main.parent
        self._options: set[str] = set()
        self._class_options: set[str] = set()
        self._option_code: dict[str, list[Token]] = {}
        self.commands: dict[str, Callable[[Token], object]] = {
            **dict.fromkeys(
                (r"\documentclass", r"\documentstyle", r"\LoadClass", r"\LoadClassWithOptions"), self._class
            ),
            **dict.fromkeys((r"\usepackage", r"\RequirePackage"), self._packages),
            **dict.fromkeys(
                (r"\input", r"\include", r"\subfile", r"\subfileinclude", r"\InputIfFileExists"), self._input
            ),
            **{
                rf"\{sub}{verb}": self._import for sub in ("", "sub") for verb in ("import", "inputfrom", "includefrom")
            },
            r"\endinput": lambda token: tex.stack.clear(),
            r"\DeclareOption": self._declare_option,
            r"\ExecuteOptions": lambda token: self._execute(set(key_values(tex.word()))),
            r"\ProcessOptions": lambda token: self._execute(self._options | self._class_options),
            **dict.fromkeys(
                (r"\AtBeginDocument", r"\AtEndPreamble"), lambda token: self.at_begin_document.extend(tex.argument())
            ),
        }

    def _class(self, token: Token) -> None:
        options, name = set(key_values(self.tex.text(self.tex.optional()))), self.tex.word()
        if name == "subfiles" and len(self.reading) == 1:
            raise InputError(f"{token[1]} is one part of a project; give its main file, {' '.join(options)}")
        if token[0] == r"\documentclass" and len(self.reading) > 1 and self.tex.packages:
            self._skip_preamble()
            return
        self._class_options |= options
        preamble = class_preamble(Path(name).name, self._class_options)
        if preamble is None:
            self._load(name, ".cls", options, token)
        else:
            self.tex.packages.add(name)
            self._run(placed(preamble, token))

    def _skip_preamble(self) -> None:
        """An included file may be a whole document, of which only the body counts."""
        at = self.tex.pop()
        if self.tex.until([r"\begin", "{", "document", "}"], across_paragraphs=True) is not None:
            body = self.tex.environment_body("document", at)
            self.tex.stack.clear()
            self.tex.push(body)

    def _packages(self, token: Token) -> None:
        options = set(key_values(self.tex.text(self.tex.optional())))
        for name in filter(None, map(str.strip, self.tex.word().split(","))):
            if name in _STANDARD_PACKAGES.split():
                self.tex.packages.add(name)
            elif name not in self.tex.packages:
                self._load(name, ".sty", options, token)

    def _load(self, name: str, suffix: str, options: set[str], token: Token) -> None:
        self.tex.packages.add(name)
        path = self.project.find(name, suffix, self._folder, token)
        if path is None:
            self._run(placed(missing_style_preamble(Path(name).name), token))
            return
        outer = self.tex.in_package, self._options, self._option_code
        self.tex.in_package, self._options, self._option_code = True, options, {}
        self._read(path, token)
        self.tex.in_package, self._options, self._option_code = outer

    def _declare_option(self, token: Token) -> None:
        name = "*" if self.tex.take("*") else self.tex.word()
        self._option_code[name] = self.tex.argument()

    def _execute(self, options: set[str]) -> None:
        self.tex.push([token for name, code in self._option_code.items() if name in options for token in code])

    def _input(self, token: Token) -> None:
        tex = self.tex
        name = tex.word() if tex.peek() == "{" else self._bare_name()
        path = self.project.find(name.strip('"'), ".tex", self._folder, token)
        if token[0] == r"\InputIfFileExists":
            if_found, if_missing = tex.argument(), tex.argument()
            self._run(if_missing if path is None else if_found)
        elif path is None and not tex.in_package and name.removesuffix(".tex") not in _COMES_WITH_TEX:
            message = f"{name} is included but does not exist, so it was not read"
            self._problems.append(Finding(rule="missing-file", message=message, file=token[1], line=token[2]))
        if path:
            self._read(path, token, path.parent if token[0].startswith(r"\subfile") else None)

    def _bare_name(self) -> str:
        """`\\input macros`, which a space ends."""
        self.tex.skip_spaces()
        name = []
        while self.tex.stack and self.tex.stack[-1][0][0] not in " \\}":
            name.append(self.tex.single())
        return source_of(name)

    def _import(self, token: Token) -> None:
        self.tex.take("*")
        outer = self._folder
        self._folder = (outer if token[0].startswith(r"\sub") else self.project.main.parent) / self.tex.word()
        self._input(token)
        self._folder = outer

    def _read(self, path: Path, token: Token, folder: Path | None = None) -> None:
        if path in self.reading or len(self.reading) > MAX_NESTING:
            chain = " → ".join(file.name for file in (*self.reading, path))
            cause = "form a cycle" if path in self.reading else f"nest more than {MAX_NESTING} deep"
            raise InputError(f"{token[1]}:{token[2]}: the includes {cause}: {chain}")
        tokens = self.project.tokens(path)
        self.tex.spend(len(tokens) + 200, token)
        outer, self._folder = self._folder, folder or self._folder
        self.reading.append(path)
        self._run(tokens)
        self.reading.pop()
        self._folder = outer
