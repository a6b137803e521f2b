"""How the common classes number things, said in LaTeX. Their own files are typesetting code, and often absent."""

import re
from collections.abc import Collection

BASE = r"""
\newcounter{part} \newcounter{section} \newcounter{equation} \newcounter{parentequation}
\newcounter{figure} \newcounter{table} \newcounter{algorithm} \newcounter{secnumdepth} \setcounter{secnumdepth}{3}
\newcounter{subsection} \numberwithin{subsection}{section}
\newcounter{subsubsection} \numberwithin{subsubsection}{subsection}
\def\@empty{} \def\empty{} \def\space{ } \def\@gobble#1{} \def\@gobbletwo#1#2{}
\def\@firstoftwo#1#2{#1} \def\@secondoftwo#1#2{#2} \let\bgroup\begingroup \let\egroup\endgroup
\def\@thmcountersep{.} \def\@thmcounter#1{\arabic{#1}}
\def\@appendix{\setcounter{section}{0} \setcounter{subsection}{0} \gdef\thesection{\Alph{section}}}
"""
CHAPTER_APPENDIX = r"\gdef\@appendix{\setcounter{chapter}{0} \setcounter{section}{0} \gdef\thechapter{\Alph{chapter}}}"
CHAPTERS = rf"""\newcounter{{chapter}} {CHAPTER_APPENDIX} \setcounter{{secnumdepth}}{{2}}
\numberwithin{{section}}{{chapter}}
\numberwithin{{equation}}{{chapter}} \numberwithin{{figure}}{{chapter}} \numberwithin{{table}}{{chapter}}"""
_AMS_BOOK = rf"\newcounter{{chapter}} \@addtoreset{{section}}{{chapter}} {CHAPTER_APPENDIX}"
_ROMAN_SECTIONS = r"\def\thesection{\Roman{section}} \def\thetable{\Roman{table}}"


def _sharing(within: str, names: str) -> str:
    others = "".join(rf"\newtheorem{{{name}}}[theorem]{{{name.capitalize()}}}" for name in names.split())
    return rf"\newtheorem{{theorem}}{{Theorem}}[{within}]{others}"


def _appendix(extra: str) -> str:
    return rf"\let\@plainappendix\@appendix \def\@appendix{{\@plainappendix {extra}}}"


_SPRINGER_PARENTS = {"envcountsect": "section", "envcountchap": "chapter"}


def _springer(options: Collection[str], *, book: bool = False) -> str:
    names = "case conjecture corollary definition example exercise lemma note problem property proposition question"
    names += " solution remark"
    within = next((counter for option, counter in _SPRINGER_PARENTS.items() if option in options), "")
    own = "".join(rf"\newtheorem{{{name}}}{{{name.capitalize()}}}[{within}]" for name in f"theorem {names}".split())
    theorems = _sharing(within, names) if "envcountsame" in options else own
    return rf"{CHAPTERS if book else ''}{theorems} \newtheorem*{{claim}}{{Claim}}"


def _siam(options: Collection[str]) -> str:
    within = "" if "onethmnum" in options else "section"
    counters = (("equation", "oneeqnum"), ("figure", "onefignum"), ("table", "onetabnum"), ("algorithm", "onealgnum"))
    return (
        _sharing(within, "lemma corollary proposition definition")
        + "".join(rf"\numberwithin{{{name}}}{{section}}" for name, option in counters if option not in options)
        + r"\def\newsiamthm#1#2{\newtheorem{#1}[theorem]{#2}} \let\newsiamremark\newsiamthm"
        + (r"\def\thesection{SM\arabic{section}}" if "supplement" in options else "")
    )


def _lipics(options: Collection[str]) -> str:
    names = "lemma corollary proposition exercise definition conjecture observation example note remark claim"
    return _sharing("section" if "numberwithinsect" in options else "", names)


def _ieee(options: Collection[str]) -> str:
    sections = (
        r"\def\thesubsection{\thesection-\Alph{subsection}} \def\thesubsubsection{\thesubsection\arabic{subsubsection}}"
    )
    theorems = r"\def\@theoremsection{\arabic{section}}" + _appendix(r"\gdef\@theoremsection{\thesection}")
    return "" if "compsoc" in options else _ROMAN_SECTIONS + sections + theorems


_JMLR = (
    _sharing("", "lemma proposition remark corollary definition conjecture axiom") + r"\newtheorem{example}{Example}"
)
_REVTEX = _ROMAN_SECTIONS + _appendix(
    r"\@addtoreset{equation}{section} \gdef\theequation{\thesection\arabic{equation}}"
)


def class_preamble(name: str, options: Collection[str]) -> str | None:
    """What stands in for a class's own file, or None if we do not know the class."""
    known = {
        r"article|amsart|amsproc|scrartcl|extarticle|imsart|subfiles": "",
        r"book|report|memoir|scrbook|scrreprt|extbook|extreport": CHAPTERS,
        r"amsbook": _AMS_BOOK,
        r"llncs": _springer(options) + r"\setcounter{secnumdepth}{2}",
        r"svjour\d?|svproc|svmult": _springer(options),
        r"svmono": _springer(options, book=True),
        r"jmlr": _JMLR,
        r"siam(?:art|online|ltex)\w*": _siam(options),
        r"acmart": _sharing("section", "conjecture proposition lemma corollary example definition"),
        r"IEEEtran|ieeeconf": _ieee(options),
        r"elsarticle|cas-[sd]c": _appendix(r"\numberwithin{equation}{section}"),
        r"(?:lipics|oasics|tgdk)(?:-v\d+)?": _lipics(options),
        r"revtex[\d-]*": _REVTEX,
    }
    return next((preamble for pattern, preamble in known.items() if re.fullmatch(pattern, name)), None)


def missing_style_preamble(name: str) -> str:
    """Stands in for a style that is not beside the paper. One that is there is read, as authors adapt them."""
    if name == "knowledge":  # its links name the very macro that they stand in
        return r"\NewDocumentCommand\kl{s o m}{#3} \let\intro\kl \let\reintro\kl \def\knowledge#1#2{}"
    return _JMLR if re.fullmatch(r"jmlr2e|jmlrutils|(?:colt|alt|l4dc|clear)\d*|midl", name) else ""
