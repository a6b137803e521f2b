"""LaTeX's mathematical symbols, each under one spelling."""

import unicodedata

from orbitcheck.formula.tree import FUNCTIONS


def _commands(names: str) -> frozenset[str]:
    return frozenset("\\" + name for name in names.split())


_GREEK = (
    "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi pi rho sigma tau upsilon phi chi psi "
    "omega Gamma Delta Theta Lambda Xi Pi Sigma Upsilon Phi Psi Omega"
)
LETTERS = {command: command[1:] for command in _commands(f"{_GREEK} ell vartheta varrho varsigma varpi hbar")}
LETTERS |= {r"\varepsilon": "epsilon", r"\varphi": "phi", "ϵ": "epsilon", "ϕ": "phi", "ℓ": "ell", "ℝ": "R_bb"}
LETTERS |= {
    unicodedata.lookup(f"greek {'capital' if name.istitle() else 'small'} letter {name.replace('mbd', 'md')}"): name
    for name in _GREEK.split()
}
LETTERS |= {letter: letter for letter in "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"} | {r"\Pr": "P_bb"}

ACCENTS = {"\\" + name: name for name in ("bar", "hat", "tilde", "check", "dot", "ddot", "vec", "breve")}
ACCENTS |= {r"\widehat": "hat", r"\widetilde": "tilde", r"\overline": "over", r"\underline": "under"}
ACCENTS |= {r"\mathbb": "bb", r"\mathbbm": "bb", r"\mathds": "bb", r"\mathcal": "cal", r"\mathscr": "scr"}
ACCENTS |= {r"\mathfrak": "frak", r"\mathbf": "bf", r"\boldsymbol": "bf", r"\bm": "bf"}

FUNCTION_SYNONYMS = {"ln": "log"} | {f"arc{name}": f"a{name}" for name in ("sin", "cos", "tan")}
FUNCTION_SYNONYMS |= {f"{arc}{name}": f"a{name}" for arc in ("arc", "ar") for name in ("sinh", "cosh", "tanh")}
BIG_OPERATORS = frozenset({"sum", "prod", "max", "min", "sup", "inf", "int", "lim"})
WORDS = (FUNCTIONS - {"sqrt"}) | FUNCTION_SYNONYMS.keys() | BIG_OPERATORS
WORDS |= {"arg", "argmax", "argmin", "liminf", "limsup", "det", "partial", "nabla", "bigcup", "bigcap"}

_SPELLINGS = {
    "≤": r"\le \leq \leqslant \leqq <= ⩽",
    "≥": r"\ge \geq \geqslant \geqq >= ⩾",
    "<": r"\lt",
    ">": r"\gt",
    "≠": r"\ne \neq",
    "=": r"\equiv ≡",
    ":=": r"\coloneqq \coloneq \triangleq ≔",
    "=:": r"\eqqcolon",
    "→": r"\to \rightarrow \longrightarrow",
    "↓": r"\downarrow \searrow",
    "↑": r"\uparrow \nearrow",
    "⇒": r"\Rightarrow \Longrightarrow \implies",
    "⇔": r"\Leftrightarrow \Longleftrightarrow \iff",
    "↦": r"\mapsto \longmapsto",
    "∈": r"\in",
    "-": "− –",
    "·": r"\cdot \cdotp ⋅",
    "×": r"\times",
    "/": r"\div \slash",
    "±": r"\pm",
    "∓": r"\mp",
    "*": r"\ast \star",
    "∞": r"\infty",
    "…": r"\dots \ldots \cdots \dotsc \dotsb ...",
    ":": r"\colon",
    "|": r"\vert \mid",
    "‖": r"\| \Vert \parallel",
    "{": r"\{ \lbrace",
    "}": r"\} \rbrace",
    "[": r"\lbrack",
    "]": r"\rbrack",
    r"\emptyset": r"\varnothing",
    r"\setminus": r"\backslash \smallsetminus",
    r"\top": r"\intercal",
    r"\quad": r"\qquad",
}
SIGNS = {spelling: sign for sign, spellings in _SPELLINGS.items() for spelling in spellings.split()}
GAP = r"\quad"

COMPARISONS = {"=": "==", ":=": "==", "=:": "==", "≠": "!=", "<": "<", "≤": "<=", ">": ">", "≥": ">="}
ARROWS = {"→": "", "↓": "+", "↑": "-"}
"""With the side that each approaches from."""
RELATIONS = frozenset({*COMPARISONS, *ARROWS, "∈", "⇒", "⇔", "↦"}) | _commands(
    "notin ni sim simeq approx asymp cong propto ll gg lesssim gtrsim subset subseteq subsetneq supset supseteq "
    "prec preceq succ succeq perp rightsquigarrow leadsto nleq ngeq nless ngtr"
)

IGNORED = frozenset({"~", "\\"}) | _commands(
    ", ; : ! > thinspace medspace thickspace enspace negthinspace displaystyle textstyle scriptstyle scriptscriptstyle "
    "limits nolimits small footnotesize allowbreak nobreak mathstrut qedhere"
)
TRANSPARENT = _commands("mathrm mathit mathsf mathop mathrel mathbin mathord boxed smash mathclap substack ensuremath")
"""They change how their argument looks, and not what it says."""
INVISIBLE = _commands("hspace hphantom vphantom phantom color")
FRACTIONS = _commands("frac tfrac dfrac cfrac nicefrac sfrac")

_SIZES = ("big", "Big", "bigg", "Bigg")
DELIMITER_SIDES = {f"\\{size}{side}": side for size in _SIZES for side in ("l", "r")} | {r"\left": "l", r"\right": "r"}
DELIMITER_SIDES |= {f"\\{size}{middle}": "" for size in _SIZES for middle in ("", "m")} | {r"\middle": ""}
SIDED_BARS = {r"\lvert": ("|", "l"), r"\rvert": ("|", "r"), r"\lVert": ("‖", "l"), r"\rVert": ("‖", "r")}
