"""Finds the references that authors type out ("Lemmas 4.1 and 4.2", "(26)"), and resolves those of every form."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import accumulate

from orbitcheck.manuscript.document import Citation, Formula, Piece, Prose, Reference, Target
from orbitcheck.manuscript.kinds import DIVISIONS, KIND_OF_WORD, is_plural, kind_of

NUMBER = r"(?:(?:[A-Z]\.?|[IVX]+\.)?\d+(?:\.\d+)*[a-z]?|[A-Z])['′]?(?![\w]|\.\d)"
LIST_JOINT = r"(?:\([a-z\d]+\))?(?:,\s+(?:and\s+|or\s+)?|\s+(?:and|or|to|&)\s+|\s*(?:--|[-–—])\s*)"
_KIND_WORD = "|".join(sorted((re.escape(word.capitalize()) for word in KIND_OF_WORD), key=len, reverse=True))
_TYPED = re.compile(
    rf"\b(?P<kind>{_KIND_WORD})\s+(?P<number>{NUMBER})"
    r"|(?<![^\s(\[–—/-])\((?P<equation>(?:[A-Z]\.?)?\d{1,3}(?:\.\d+)*[a-z]?)\)"
    r"|(?<![\w\]])\[(?P<keys>[1-9]\d{0,2}(?:\s*[,–-]\s*\d{1,3})*)(?:[,;]\s[^\[\]]{1,80})?\](?![(:])"
)
_NEXT_IN_LIST = re.compile(rf"{LIST_JOINT}({NUMBER})")
_ENUMERATION = re.compile(r"(?:^|[:.;]\s+)\(1\)\s+(?!and\b|or\b|to\b|is\b|holds\b|implies\b|gives\b|follows\b)")
_IN_ANOTHER_WORK = re.compile(
    r"(?:\([a-z\d]+\))?\s+(?:of|in|from)\s+(?:the\s+(?:supplement|book|companion)"
    r"|(?:(?:van|von|der|de|and|et|al\.|&|[A-Z][\w'’-]+,?)\s+){0,6}(?:\ue000|\(?(?:19|20)\d\d))"
)
_AFTER_CITATION = re.compile(r"(?:\ue000|\b(?:19|20)\d\d\)?),\s*\(?$")


def typed_references(text: str, *, file: str, line: int, numeric: bool = True) -> Iterator[Piece]:
    """Split prose into plain prose, references and citations. Without `numeric`, "(2)" and "[2]" stay prose."""
    done = 0
    item = 1 if "(2)" in text and _ENUMERATION.search(text) else 0  # the next mark of a list run into the sentence
    for start, end, piece in _matches(text, file):
        if not numeric and piece.text[0] in "([":
            continue
        if item and piece.text == f"({item})":
            item += 1
            continue
        if start > done:
            yield _prose(text[done:start], file, line)
        line += text.count("\n", done, start)
        yield replace(piece, line=line)
        line += text.count("\n", start, end)
        done = end
    if done < len(text):
        yield _prose(text[done:], file, line)


def _prose(text: str, file: str, line: int) -> Prose:
    lengths = (len(" ".join(part.split())) + bool(part.strip()) for part in text.split("\n")[:-1])
    starts = tuple(accumulate(lengths, initial=int(text[0].isspace())))[1:]
    return Prose(text=_single_spaced(text), line_starts=starts, file=file, line=line)


def _single_spaced(text: str) -> str:
    return re.sub(r"\s+", " ", text)


def _matches(text: str, file: str) -> Iterator[tuple[int, int, Reference | Citation]]:
    position = 0
    while match := _TYPED.search(text, position):
        printed, position = _single_spaced(match[0]), match.end()
        if match["keys"]:
            yield (
                *match.span(),
                Citation(text=printed, keys=tuple(re.findall(r"\d+", match["keys"])), file=file, line=0),
            )
            continue
        kind, target = match["kind"] or "Equation", match["number"] or match["equation"]
        yield *match.span(), Reference(text=printed, kind=kind, target=target, file=file, line=0)
        while is_plural(kind) and (more := _NEXT_IN_LIST.match(text, position)):
            yield *more.span(1), Reference(text=more[1], kind=kind, target=more[1], file=file, line=0)
            position = more.end()


def mark_external(pieces: Sequence[Piece]) -> tuple[Piece, ...]:
    """Mark the typed references that point into another work: "Theorem 2 of Wald [7]", "[7], Lemma 3"."""
    marked = list(pieces)
    for position in reversed(range(len(marked))):
        piece = marked[position]
        if not isinstance(piece, Reference) or piece.by_label:
            continue
        after = marked[position + 1 : position + 3]
        listed = len(after) == 2 and re.fullmatch(LIST_JOINT, after[0].text) and getattr(after[1], "external", False)
        before = _context(marked[max(position - 2, 0) : position])
        if listed or _IN_ANOTHER_WORK.match(_context(after)) or _AFTER_CITATION.search(before[-12:]):
            marked[position] = replace(piece, external=True)
    return tuple(marked)


def _context(pieces: Sequence[Piece]) -> str:
    return "".join("\ue000" if isinstance(piece, Citation) else piece.text for piece in pieces)


def family(kind: str) -> str:
    """Kinds that authors use for one another: an appendix or a subsection may be called a section."""
    return "Section" if kind in DIVISIONS else kind


class Resolver:
    def __init__(self, targets: Sequence[Target]) -> None:
        # As in LaTeX, the last of two equal labels wins.
        self._by_key = {target.key: target for target in targets if target.key}
        numbered = [target for target in reversed(targets) if target.number and target.kind != "Item"]
        self._by_number = {(family(target.kind), target.number): target for target in numbered}
        self._statements = {target.number: target for target in numbered if target.statement is not None}

    def pieces(self, pieces: Iterable[Piece]) -> tuple[Piece, ...]:
        return tuple(map(self._piece, pieces))

    def _piece(self, piece: Piece) -> Piece:
        if isinstance(piece, Formula) and piece.references:
            return replace(piece, references=tuple(map(self.reference, piece.references)))
        if not isinstance(piece, Reference):
            return piece
        reference = self.reference(piece)
        if not reference.resolved and not piece.by_label and re.fullmatch(r"\([A-Z]\d+\)", piece.text):
            return Prose(text=piece.text, file=piece.file, line=piece.line)  # "(A1)" names a hypothesis
        return reference

    def reference(self, reference: Reference) -> Reference:
        """A reference by label arrives with `{number}` or `{label}` in its text, to be filled in here."""
        if reference.by_label:
            target = self._by_key.get(reference.target)
            number, label = (target.number, target.label) if target else ("??", "??")
            text = reference.text.replace("{number}", number).replace("{label}", label)
            return replace(reference, text=text, resolved=target, external=reference.external and not target)
        if reference.external:
            return reference
        kind = family(kind_of(reference.kind))
        target = self._by_number.get((kind, reference.target))
        if target is None and kind not in ("Section", "Equation", "Figure", "Table", "Algorithm"):
            target = self._statements.get(reference.target)
        return replace(reference, resolved=target)
