"""Editorial defects that can be found without a suite. Each rule keeps quiet when it cannot be sure."""

from orbitcheck.manuscript.document import Finding, Manuscript
from orbitcheck.manuscript.lint.brackets import mismatched_brackets
from orbitcheck.manuscript.lint.proofs import circular_proofs, nested_statements
from orbitcheck.manuscript.lint.targets import bad_citations, bad_references, duplicates
from orbitcheck.manuscript.lint.wording import doubled_words

RULES = (
    bad_references,
    duplicates,
    bad_citations,
    circular_proofs,
    nested_statements,
    mismatched_brackets,
    doubled_words,
)


def lint(manuscript: Manuscript) -> list[Finding]:
    findings = [*manuscript.problems, *(finding for rule in RULES for finding in rule(manuscript))]
    return sorted(findings, key=lambda finding: (finding.file, finding.line))
