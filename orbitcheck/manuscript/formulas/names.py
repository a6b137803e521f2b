"""The names that printed symbols have in a suite: `\\hat\\mu_n` is mu_hat_n."""

from functools import lru_cache

from orbitcheck.manuscript.formulas.atoms import COMMAS, Atom, Row

_INTERCHANGEABLE_ACCENTS = (("_over", "_bar"), ("_bar", "_over"))


def name_of(atom: Atom) -> str:
    """Of a letter or word with all of its scripts, or "" if they are more than labels."""
    if atom.kind not in ("letter", "word", "prose"):
        return ""
    if not atom.has_scripts:
        return atom.text
    starred = len(atom.sup) == 1 and atom.sup[0].text == "*"
    labels = [*["prime"] * atom.primes, *["star"] * starred, *_labels(atom.sub)]
    if atom.sup and not starred:
        labels += [each.text if each.kind in ("word", "prose") and len(atom.sup) == 1 else "" for each in atom.sup]
    return "_".join([atom.text, *labels]) if all(labels) else ""


def _labels(script: Row) -> list[str]:
    return [
        atom.text if atom.kind == "number" and atom.text.isdigit() and not atom.has_scripts else name_of(atom)
        for atom in script
        if not atom.is_sign(COMMAS)
    ]


@lru_cache(maxsize=1 << 12)
def alternatives(name: str) -> tuple[str, ...]:
    """A bar and an overline are one accent, unless a paper uses both on the same letter."""
    return (name, *(name.replace(old, new) for old, new in _INTERCHANGEABLE_ACCENTS if old in name))
