"""What the environments of a project are: statements, proofs, wrappers around others, or text to leave out."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from orbitcheck.manuscript.displays import DISPLAYS
from orbitcheck.manuscript.kinds import KIND_OF_WORD, STATEMENTS
from orbitcheck.manuscript.latex.expansion.definitions import latex_parameters, macro, xparse_parameters
from orbitcheck.manuscript.latex.expansion.expander import Expander, Parameter
from orbitcheck.manuscript.latex.expansion.primitives import new_counter
from orbitcheck.manuscript.latex.expansion.tokens import Token, placed, source_of

LISTS = {"enumerate", "compactenum", "inparaenum", "enumerate*", "itemize", "compactitem", "description"}
FLOATS = {
    **dict.fromkeys(("figure", "wrapfigure", "sidewaysfigure", "SCfigure"), "figure"),
    **dict.fromkeys(("table", "wraptable", "sidewaystable", "longtable"), "table"),
    **dict.fromkeys(("algorithm", "algorithm2e"), "algorithm"),
}
_BUILT_IN = {*DISPLAYS, *LISTS, *FLOATS, "document", "abstract", "proof", "thebibliography", "subequations", "appendix"}
_LEFT_OUT = """verbatim Verbatim BVerbatim lstlisting minted comment filecontents alltt tikzpicture picture pspicture
    pycode pyblock pyconsole sagesilent sageblock luacode asy CCSXML"""
_KIND = re.compile(rf"(?<![\\A-Za-z])({'|'.join(STATEMENTS)})\b")
_NAMED_LIKE_A_STATEMENT = re.compile("theorem|thm|lemma|corollary|prop|claim|definition|restate", re.I)


@dataclass(frozen=True, slots=True)
class Theorem:
    name: list[Token]  # as printed; it may hold macros that each use redefines
    counter: str  # empty if it has no number
    label_prefix: str | None = None  # tcolorbox takes the title and the label as arguments


class Declarations:
    def __init__(self, tex: Expander) -> None:
        self.tex = tex
        self.theorems: dict[str, Theorem] = {}
        self.proofs = {"proof", "proof*", "IEEEproof", "claimproof", "proofsketch", "appendixproof", "inlineproof"}
        self.left_out = set(_LEFT_OUT.split())
        self.commands: dict[str, Callable[[Token], object]] = {
            **{rf"\{name}": self._new_theorem for name in ("newtheorem", "renewtheorem", "newdefinition")},
            **{rf"\new{name}": self._new_theorem for name in ("mdtheoremenv", "shadetheorem", "framedtheorem")},
            **dict.fromkeys((r"\spnewtheorem", r"\newtheoremrep"), self._new_theorem),
            r"\declaretheorem": self._declare_theorem,
            r"\newtcbtheorem": self._new_boxed_theorem,
            r"\newproof": lambda token: self._enrol(self.proofs, "{"),
            **{rf"\{verb}environment": self._new_environment for verb in ("new", "renew")},
            **{rf"\{verb}DocumentEnvironment": self._new_environment for verb in ("New", "Renew", "Declare")},
            **dict.fromkeys((r"\NewEnviron", r"\RenewEnviron"), self._new_environ),
            r"\excludecomment": lambda token: self.left_out.add(tex.word()),
            r"\includecomment": lambda token: self.left_out.discard(tex.word()),
            r"\lstnewenvironment": lambda token: self._enrol(self.left_out, "[[{{"),
            r"\DefineVerbatimEnvironment": lambda token: self._enrol(self.left_out, "{{"),
        }

    def declare(
        self, environment: str, name: list[Token], *, shared: str = "", within: str = "", numbered: bool = True
    ) -> None:
        if "proof" in source_of(name).lower():
            self.proofs.add(environment)
            return
        if numbered and shared and shared != environment:
            self.tex.define_text(rf"\the{environment}", rf"\the{shared}")
            self.tex.counters.alias(environment, shared)
        elif numbered and not shared:
            new_counter(self.tex, environment, within)
            if self.tex.is_defined(rf"\@theorem{within}") and within and "amsthm" not in self.tex.packages:
                # IEEEtran's own \newtheorem prints Theorem 2.1 in Section II.
                self.tex.define_text(rf"\the{environment}", rf"\@theorem{within}.\arabic{{{environment}}}")
        self.theorems[environment] = Theorem(name, environment if numbered else "")
        self.tex.define(rf"\{environment}", self.tex.meanings.get(rf"\{environment}", rf"\{environment}"))
        for side in ("begin", "end"):
            self.tex.define(rf"\{side}:{environment}", None)

    def guess(self, environment: str, at: Token) -> bool:
        """Declare `lemma` or `lemma*` when nothing that we could read did."""
        word = environment.rstrip("*").lower()
        kind = KIND_OF_WORD.get(word) or KIND_OF_WORD.get(f"{word}.", "")
        if kind not in STATEMENTS or (word.endswith("s") and word != kind.lower()):
            return False
        self.declare(environment, placed(kind, at), numbered=not environment.endswith("*"))
        return True

    def _enrol(self, environments: set[str], other_arguments: str) -> None:
        environments.add(self.tex.word())
        self.tex.skip(other_arguments)

    def _new_theorem(self, token: Token) -> None:
        tex = self.tex
        tex.optional()
        numbered = not tex.take("*")
        environment, shared, name, within = tex.word(), tex.text(tex.optional()), tex.argument(), tex.optional()
        if token[0] == r"\spnewtheorem":
            tex.skip("{{")
        self.declare(environment, name, shared=shared, within=tex.text(within), numbered=numbered)
        if token[0] == r"\newtheoremrep":
            self.declare(f"{environment}rep", name, shared=environment)

    def _declare_theorem(self, token: Token) -> None:
        before, environments, after = self.tex.optional(), self.tex.word(), self.tex.optional()
        keys = key_values(source_of(before or after or ()))

        def first(*names: str) -> str:
            return next((keys[name] for name in names if name in keys), "")

        for environment in (name.strip() for name in environments.split(",")):
            self.declare(
                environment,
                placed(first("name", "title", "heading") or environment[:1].upper() + environment[1:], token),
                shared=first("sibling", "numberlike", "sharenumber", "sharecounter"),
                within=first("numberwithin", "parent", "within"),
                numbered=keys.get("numbered") != "no" and "unnumbered" not in keys,
            )

    def _new_boxed_theorem(self, token: Token) -> None:
        tex = self.tex
        keys = key_values(source_of(tex.optional() or ()))
        environment, name, _, prefix = tex.word(), tex.argument(), tex.argument(), tex.word()
        shared = keys.get("use counter from") or keys.get("use counter", "")
        self.declare(environment, name, shared=shared, within=keys.get("number within", ""))
        self.theorems[environment] = Theorem(name, environment, prefix)

    def _new_environ(self, token: Token) -> None:
        name, parameters, code = self.tex.word(), latex_parameters(self.tex), self.tex.argument()
        body = next((position for position, part in enumerate(code) if part[0] == r"\BODY"), None)
        if body is None:
            self.left_out.add(name)
        else:
            self._wrap(name, parameters, code[:body], code[body + 1 :])

    def _new_environment(self, token: Token) -> None:
        tex = self.tex
        tex.take("*")
        name = tex.word()
        parameters = xparse_parameters(tex) if "Document" in token[0] else latex_parameters(tex)
        opening, closing = tex.argument(), tex.argument()
        code = source_of(opening)
        wraps = any(inner in self.theorems or inner in self.proofs for inner in re.findall(r"\\begin\{(.*?)\}", code))
        if name.rstrip("*") in _BUILT_IN or (name in self.theorems and not wraps):
            return
        self.left_out.discard(name)
        if re.search(r"\\(?:comment|verbatim|setbox ?0=?\\vbox)\b", code):
            self.left_out.add(name)
        elif not wraps and (plain := self._plain_equivalent(name, code, len(parameters), token)):
            self._wrap(name, parameters, placed(rf"\begin{plain}", token), placed(rf"\end{plain.split('[')[0]}", token))
        else:
            self._wrap(name, parameters, opening, closing)

    def _plain_equivalent(self, name: str, code: str, count: int, at: Token) -> str:
        """`{environment}[title]` for what an environment typesets by hand, if we can tell."""
        arguments = " ".join(f"#{position + 1}" for position in range(count))
        bare = re.fullmatch(r"\s*\\(\w+)\s*", code)
        if bare and (bare[1] in DISPLAYS or bare[1] in self.theorems or bare[1] in self.proofs):
            return f"{{{bare[1]}}}"
        if "proof" in name.lower() or re.search(r"(?<![\\\w])Proof\b", code):
            return rf"{{proof}}[{arguments}]" if r"\ref{#" not in code else rf"{{proof}}[\ref{{#{count}}}]"
        kind, counter = _KIND.search(code), re.search(r"\\(?:ref)?stepcounter\{([^{}#]+)\}", code)
        if kind and counter:
            self.declare(f"@{name}", placed(kind[1], at), shared=counter[1])
            return f"{{@{name}}}[{arguments}]"
        if count and r"\begin" not in code and _NAMED_LIKE_A_STATEMENT.search(name):
            return (
                rf"{{@restatement}}[{arguments}]" if r"\ref{#" not in code else rf"{{@restatement}}[\ref{{#{count}}}]"
            )
        return ""

    def _wrap(self, name: str, parameters: list[Parameter], opening: list[Token], closing: list[Token]) -> None:
        self.tex.define(rf"\begin:{name}", macro(self.tex, opening, parameters))
        self.tex.define(rf"\end:{name}", macro(self.tex, closing))


def key_values(source: str) -> dict[str, str]:
    """`name={A, B}, numbered` as a dictionary."""
    entries = (entry.partition("=") for entry in re.findall(r"(?:\{(?:[^{}]|\{[^{}]*\})*\}|[^,])+", source))
    return {key.strip(): re.sub(r"^\{(.*)\}$", r"\1", value.strip()) for key, _, value in entries}
