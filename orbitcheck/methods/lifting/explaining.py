"""A few lines that tell a reader how a proof goes."""

from collections.abc import Sequence

from orbitcheck.formula.sentence import Sentence

_LONGEST = 200
_PHRASES = {
    "termwise": "Sums and integrals are compared term by term, using linearity.",
    "simplex": "The weights sum to 1.",
    "positive_product": "A product of positive terms is exp of the sum of their logarithms.",
    "one_term": "One term bounds a maximum, a supremum, or a sum of terms that are not negative.",
    "every_term": "A bound on every term bounds their maximum or supremum.",
    "choose": "An index is chosen at which an extreme is attained, or a term is positive.",
    "along_path": "The supremum or infimum is approached along a path.",
    "continuity": "Finite limits follow from continuity.",
    "at_infinity": "Infinite limits follow from those of the parts.",
    "hopital": "L'Hôpital's rule settles the indeterminate quotients.",
    "antiderivative": "An integral is the difference of an antiderivative's limits.",
    "dominated": "An integral converges because one that dominates it does.",
    "algebra": "Identities hold by the exact normal form.",
}


def explain(rules: Sequence[str], cited: Sequence[Sentence]) -> tuple[str, ...]:
    lines = [f"Cites {_shortened(str(each.relation))}" for each in cited]
    lines += [phrase for rule, phrase in _PHRASES.items() if rule in rules]
    if count := rules.count("elementary"):
        lines.append(f"What remains is elementary ({count} in all), and proved on its whole domain.")
    return tuple(lines)


def _shortened(text: str) -> str:
    return text if len(text) <= _LONGEST else f"{text[:_LONGEST]}…"
