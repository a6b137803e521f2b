"""`orbitcheck lint`: editorial defects in a manuscript, without a suite."""

import argparse
import json
import os
from dataclasses import asdict
from pathlib import Path

from orbitcheck.manuscript import read_manuscript
from orbitcheck.manuscript.document import Statement
from orbitcheck.manuscript.lint import lint


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paper", type=Path, help="the main .tex file, or a text or Markdown file with LaTeX math")
    parser.add_argument("--json", action="store_true", help="print the statements and the findings as JSON")


def run(options: argparse.Namespace) -> int:
    manuscript = read_manuscript(options.paper)
    findings = lint(manuscript)
    numbered = [statement for statement in manuscript.statements if statement.number]
    if options.json:
        report = {
            "format": 1,
            "statements": [_entry(statement) for statement in numbered],
            "unnumbered": [_entry(statement) for statement in manuscript.statements if not statement.number],
            "findings": [asdict(finding) for finding in findings],
        }
        print(json.dumps(report, indent=2))
    else:
        for finding in findings:
            file = os.path.normpath(options.paper.parent / finding.file)
            print(f"{file}:{finding.line}: {finding.message} [{finding.rule}]")
        print(f"{_count(len(numbered), 'numbered statement')}, {_count(len(findings), 'finding')}")
    return int(bool(findings))


def _entry(statement: Statement) -> dict[str, object]:
    return {name: getattr(statement, name) for name in ("label", "number", "file", "line", "kind", "title", "key")}


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"
