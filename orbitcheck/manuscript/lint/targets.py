"""References and citations that lead nowhere or to the wrong kind of thing, and names given twice."""

from collections.abc import Iterator

from orbitcheck.manuscript import is_latex
from orbitcheck.manuscript.document import Citation, Finding, Manuscript, Reference, Target
from orbitcheck.manuscript.kinds import FLOATS, KIND_OF_WORD, kind_of
from orbitcheck.manuscript.references import family

# "Condition 3" and "Problem 3" are fair names for a numbered display or a list item.
_NEVER_A_DISPLAY = {"Theorem", "Lemma", "Proposition", "Corollary", "Remark", "Section", "Figure", "Table"}


def trusted_references(manuscript: Manuscript) -> set[Reference]:
    """Where most references go by \\label, a typed "Theorem 3" is usually some other work's."""
    references = [reference for paragraph in manuscript.paragraphs for reference in paragraph.references]
    labelled = sum(reference.by_label for reference in references) > len(references) / 2
    return {reference for reference in references if not reference.external and (reference.by_label or not labelled)}


def bad_references(manuscript: Manuscript) -> Iterator[Finding]:
    trusted = trusted_references(manuscript)
    present = {family(target.kind) for target in manuscript.targets}
    for reference in (each for paragraph in manuscript.paragraphs for each in paragraph.references if each in trusted):
        kind, target = family(kind_of(reference.kind)), reference.resolved
        if target and _is_wrong_kind(kind, target):
            message = f"{kind_of(reference.kind)} {target.number} is cited, but that is {target.label}"
            yield Finding.at(reference, "wrong-kind", message)
        elif target is None and reference.by_label:
            yield Finding.at(reference, "missing-target", f"the label {reference.target} does not exist")
        elif (
            target is None
            and (kind in present or kind not in (*FLOATS, "Section"))
            and kind_of(reference.kind) != "Chapter"
        ):
            name = (
                f"equation ({reference.target})"
                if kind == "Equation"
                else f"{kind_of(reference.kind)} {reference.target}"
            )
            yield Finding.at(reference, "missing-target", f"{name} does not exist")


def _is_wrong_kind(kind: str, target: Target) -> bool:
    actual = family(KIND_OF_WORD.get(target.kind.lower(), ""))
    if not kind or not actual or kind == actual:
        return False
    return kind in _NEVER_A_DISPLAY if actual == "Equation" else True


def duplicates(manuscript: Manuscript) -> Iterator[Finding]:
    """LaTeX counts for the author, so a number comes twice there only on purpose."""
    first: dict[tuple[str, str], Target] = {}
    for target in manuscript.targets:
        names = [("duplicate-label", f"the label {target.key}")] if target.key else []
        if target.number and not is_latex(manuscript.path):
            names.append(
                ("duplicate-number", f"equation {target.label}" if target.kind == "Equation" else target.label)
            )
        for rule, name in names:
            if (earlier := first.setdefault((rule, name), target)) is not target:
                yield Finding.at(
                    target, rule, f"{name} is a duplicate: it is first used at {earlier.file}:{earlier.line}"
                )


def bad_citations(manuscript: Manuscript) -> Iterator[Finding]:
    pieces = (piece for paragraph in manuscript.paragraphs for piece in paragraph.pieces)
    citations = [piece for piece in pieces if isinstance(piece, Citation)]
    if manuscript.bibliography is None or not citations:
        return
    if not manuscript.bibliography:
        message = (
            f"there is no bibliography for this citation, {citations[0].text}, or any other ({len(citations)} in all)"
        )
        yield Finding.at(citations[0], "missing-citation", message)
        return
    known = {key.lower() for key in manuscript.bibliography}
    for citation in citations:
        for key in citation.keys:
            if key.lower() not in known:
                yield Finding.at(citation, "missing-citation", f"the citation {key} is not in the bibliography")
