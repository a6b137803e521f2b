"""The pieces of typeset mathematics, in LaTeX and in MathML. Every method takes and returns markup."""

import re
import unicodedata
from html import escape

GREEK = re.compile(
    r"alpha|beta|[Gg]amma|[Dd]elta|epsilon|zeta|eta|[Tt]heta|iota|kappa|[Ll]ambda|mu|nu|[Xx]i|[Pp]i|rho|[Ss]igma|tau"
    r"|[Pp]hi|chi|[Pp]si|[Oo]mega"
)
_COMMANDS = {"≤": r"\leq", "≥": r"\geq", "≠": r"\neq", "∈": r"\in", "→": r"\to", "↓": r"\downarrow", "↑": r"\uparrow"}
_COMMANDS |= {"·": r"\cdot", "∑": r"\sum", "∏": r"\prod", "∫": r"\int", "∂": r"\partial", "∞": r"\infty", "−": "-"}
_COMMANDS |= {"…": r"\ldots", "ℝ": r"\mathbb{R}", "ℓ": r"\ell", "⋆": r"\star", "′": r"\prime", "{": r"\{", "}": r"\}"}


class Latex:
    def word(self, word: str) -> str:
        if GREEK.fullmatch(word):
            return r"\varepsilon" if word == "epsilon" else f"\\{word}"
        return _COMMANDS.get(word, word) if len(word) == 1 or word.isdigit() else rf"\mathrm{{{word}}}"

    def sign(self, sign: str, prefix: bool = False) -> str:
        return _COMMANDS.get(sign, f"\\{sign}" if sign.isalpha() else sign)

    def row(self, *parts: str) -> str:
        return " ".join(parts)

    def space(self) -> str:
        return r"\,"

    def fraction(self, top: str, bottom: str) -> str:
        return rf"\frac{{{top}}}{{{bottom}}}"

    def root(self, inner: str) -> str:
        return rf"\sqrt{{{inner}}}"

    def scripts(self, base: str, below: str = "", above: str = "", stacked: bool = False) -> str:
        base = base if re.fullmatch(r"\\?\w+", base) else f"{{{base}}}"
        subscript = f"_{{{below}}}" if below else ""
        superscript = f"^{{{above}}}" if above else ""
        return base + subscript + superscript

    def accent(self, kind: str, base: str) -> str:
        return rf"\{kind + 'line' if kind in ('under', 'over') else kind}{{{base}}}"

    def fenced(self, inner: str, fences: str, tall: bool = False) -> str:
        opening, closing = map(self.sign, fences)
        return rf"\left{opening}{inner}\right{closing}" if tall or fences == "||" else f"{opening}{inner}{closing}"


class MathML:
    def word(self, word: str) -> str:
        if GREEK.fullmatch(word):
            case = "CAPITAL" if word[0].isupper() else "SMALL"
            word = unicodedata.lookup(f"GREEK {case} LETTER {word.replace('bda', 'da')}")
        return f"<mn>{word}</mn>" if word.isdigit() else f"<mi>{escape(word)}</mi>"

    def sign(self, sign: str, prefix: bool = False) -> str:
        if sign.isalpha():
            return f'<mo movablelimits="true" lspace="0" rspace="0.17em">{sign}</mo>'
        return f'<mo lspace="0" rspace="0">{escape(sign)}</mo>' if prefix else f"<mo>{escape(sign)}</mo>"

    def row(self, *parts: str) -> str:
        return f"<mrow>{''.join(parts)}</mrow>"

    def space(self) -> str:
        return '<mspace width="0.17em"/>'

    def fraction(self, top: str, bottom: str) -> str:
        return f"<mfrac>{top}{bottom}</mfrac>"

    def root(self, inner: str) -> str:
        return f"<msqrt>{inner}</msqrt>"

    def scripts(self, base: str, below: str = "", above: str = "", stacked: bool = False) -> str:
        low, high = ("under", "over") if stacked else ("sub", "sup")
        tag = f"m{low if below else ''}{high if above else ''}"
        return f"<{tag}>{base}{below}{above}</{tag}>"

    def accent(self, kind: str, base: str) -> str:
        if kind not in ("hat", "tilde"):  # Browsers and fonts disagree on which character makes a bar.
            return f'<mrow class="{"under" if kind == "under" else "over"}lined">{base}</mrow>'
        return f'<mover accent="true">{base}<mo stretchy="false">{"^" if kind == "hat" else "~"}</mo></mover>'

    def fenced(self, inner: str, fences: str, tall: bool = False) -> str:
        opening, closing = (f"<mo>{each}</mo>" if tall else f'<mo stretchy="false">{each}</mo>' for each in fences)
        return self.row(opening, inner, closing)
