"""Reads a manuscript, LaTeX or text with LaTeX math, into one document model. TeX is never run."""

from pathlib import Path

from orbitcheck.errors import InputError
from orbitcheck.manuscript.document import Manuscript


def is_latex(path: Path) -> bool:
    return path.suffix.lower() in (".tex", ".ltx", ".latex")


def read_manuscript(path: Path | str) -> Manuscript:
    """Read a LaTeX project from its main file, or a text or Markdown file."""
    path = Path(path)
    if path.suffix.lower() == ".pdf":
        raise InputError(f"{path} is a PDF; give the LaTeX source, or text with LaTeX math")
    if is_latex(path):
        from orbitcheck.manuscript.latex.reader import read_latex_manuscript

        return read_latex_manuscript(path)
    from orbitcheck.manuscript.text.reader import read_text_manuscript

    return read_text_manuscript(path)
