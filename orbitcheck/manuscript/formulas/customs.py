"""The range that each index has by custom in a manuscript, so that writing out or dropping it changes no gist."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping

from orbitcheck.manuscript.formulas.atoms import Atom, Row, rebuilt, sign
from orbitcheck.manuscript.formulas.links import Link

Customs = Mapping[str, str]
"""An index, and the letter that it runs up to from 1."""

_LIMITS = re.compile(r"_\{\s*([a-z])\s*=\s*1\s*\}\s*\^\{?\s*([A-Za-z])\s*(?![A-Za-z0-9_^+-])")
OPERATORS = ("sum", "prod", "max", "min")


def customs_of(formulas: Iterable[str]) -> dict[str, str]:
    counts = Counter(limits for latex in formulas for limits in _LIMITS.findall(latex))
    return dict(sorted(counts, key=lambda limits: (counts[limits], limits)))


def written_out(link: Link, customs: Customs) -> Link:
    """With `Σ_i` and `Σ_{1 ≤ i ≤ n}` both as `Σ_{i=1}^n`."""

    def change(atom: Atom) -> Atom:
        if atom.text not in OPERATORS or atom.sup:
            return atom
        texts = [each.text for each in atom.sub]
        if len(texts) == 1 and texts[0] in customs:
            return _counted(atom, atom.sub[0], (Atom("letter", customs[texts[0]]),))
        return _counted(atom, atom.sub[2], atom.sub[4:]) if texts[:2] + texts[3:4] == ["1", "≤", "≤"] else atom

    return link._replace(left=rebuilt(link.left, change), right=rebuilt(link.right, change))


def _counted(operator: Atom, index: Atom, last: Row) -> Atom:
    return operator._replace(sub=(index, sign("="), Atom("number", "1")), sup=last)
