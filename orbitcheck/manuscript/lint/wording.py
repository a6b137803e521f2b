"""Slips in the prose."""

import re
from collections.abc import Iterator

from orbitcheck.manuscript.document import Finding, Manuscript, Prose, Reference

_DOUBLED = re.compile(r"(?<![\w'’-])([^\W\d_]{2,}) (\1)(?![\w'’-])", re.I)
_MAY_REPEAT = {"that", "had", "log", "very", "many", "long", "not"}


def doubled_words(manuscript: Manuscript) -> Iterator[Finding]:
    for paragraph in manuscript.paragraphs:
        for piece, following in zip(paragraph.pieces, (*paragraph.pieces[1:], None), strict=True):
            if not isinstance(piece, Prose):
                continue
            reference = following.text if isinstance(following, Reference) else ""
            for match in _DOUBLED.finditer(piece.text + reference):
                is_name = match[1].istitle() and match[2].istitle() and match.end() <= len(piece.text)  # "Wei Wei"
                if match[1].lower() not in _MAY_REPEAT and not is_name:
                    line = piece.line + sum(offset <= match.start(2) for offset in piece.line_starts)
                    yield Finding(
                        rule="doubled-word", message=f'doubled word: "{match[0]}"', file=piece.file, line=line
                    )
