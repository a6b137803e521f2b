"""Counterexamples that need more than one evaluation: integrals, series, suprema, limits and sign changes.

A certificate gives a `point`, and the `tolerance`, `boxes` and `hints` of an `Enclosure`. With a `bracket`, one
variable is known only to lie between two numbers, where an equation changes sign.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from flint import arb, ctx

from orbitcheck.formula.parse import parse_expression
from orbitcheck.formula.sentence import OPPOSITE, Relation, Sentence, is_elementary
from orbitcheck.formula.tree import Apply, walk
from orbitcheck.kernel.analysis.bounds import Bounds
from orbitcheck.kernel.analysis.brackets import at_root
from orbitcheck.kernel.analysis.enclosure import Enclosure
from orbitcheck.kernel.points import Undefined, at_point, read_point
from orbitcheck.kernel.rejection import require

PRECISION, MOST_BOXES = 256, 20_000


def replay(sentence: Sentence, certificate: Mapping[str, Any], cited: Sequence[Sentence] = ()) -> str:
    check_failure(sentence, certificate)
    return "refuted"


def check_failure(sentence: Sentence, certificate: Mapping[str, Any]) -> tuple[Bounds, ...]:
    """Bounds on the two sides where the claim fails. There are none if it is undefined there, or is `!=` at a root."""
    point = read_point(certificate["point"])
    hints = {name: [parse_expression(each) for each in texts] for name, texts in certificate["hints"].items()}
    with ctx.workprec(PRECISION):
        enclosure = Enclosure(arb(2) ** int(certificate["tolerance"]), min(certificate["boxes"], MOST_BOXES), hints)
        if "bracket" not in certificate:
            return _failing_sides(at_point(sentence, point), enclosure)
        relation = at_root(sentence, point, certificate["bracket"], enclosure)
        return _failing_sides(relation, enclosure) if relation else ()


def _failing_sides(relation: Relation, enclosure: Enclosure) -> tuple[Bounds, ...]:
    try:
        left, right = enclosure(relation.left), enclosure(relation.right)
    except Undefined:
        derivatives = [each for each in walk(relation) if isinstance(each, Apply) and each.operator == "derivative"]
        require(all(map(is_elementary, derivatives)), "perhaps only a derivative's rule is undefined")
        return ()
    require(left.shows(OPPOSITE[relation.operator], right), "the claim is not shown to fail at the point")
    return left, right
