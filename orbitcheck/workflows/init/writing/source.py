"""Writes out the files of a drafted suite."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import PurePosixPath

from orbitcheck.formula.sentence import Declaration, Family
from orbitcheck.formula.substitution import free_names
from orbitcheck.formula.text import chain_text, text
from orbitcheck.formula.tree import REALS
from orbitcheck.manuscript.document import Located, Section, Statement
from orbitcheck.workflows.init.claims import DraftClaim
from orbitcheck.workflows.init.hypotheses.facts import Meaning, Unread
from orbitcheck.workflows.init.outline import Entry
from orbitcheck.workflows.init.writing.naming import Names, claim_name, subject_name
from orbitcheck.workflows.init.writing.placement import Symbols, shared_meanings, statement_symbols
from orbitcheck.workflows.init.writing.python import Name, assignment, call, comment

MOST_FILES_IN_ONE_FOLDER = 20
_GUIDE = '''"""A suite drafted by `orbitcheck init`.

A claim with `draft=True` has hypotheses that were only proposed from the wording, and never counts against the paper.
Compare its `let`, `where=` and `assume=` with the paper, mend them, and remove the flag.
"""
'''


def suite_source(title: str, entries: Sequence[Entry]) -> dict[PurePosixPath, str]:
    shared = shared_meanings(entries)
    files = {PurePosixPath("__init__.py"): f"{_GUIDE}\n{assignment('TITLE', title)}\n"}
    if shared:
        head = '"""The definitions that several statements share."""\n\nfrom orbitcheck import Notation\n\n'
        lines = ["notation = Notation()", *(_define("notation", each) for each in shared.values())]
        files[PurePosixPath("notation.py")] = head + "\n".join(lines) + "\n"
    names, folder_names = Names(each.subject.label for each in entries), Names()
    chapters = {each.chapter.label: each.chapter for each in entries} if len(entries) > MOST_FILES_IN_ONE_FOLDER else {}
    folders = {label: folder_names.take(subject_name(chapter)) for label, chapter in chapters.items()}
    files |= {PurePosixPath(folder, "__init__.py"): "" for folder in folders.values()}
    for entry in sorted(entries, key=lambda each: not isinstance(each.subject, Statement)):
        name = names.take(subject_name(entry.subject, entry.harvest.claims))
        path = PurePosixPath(folders.get(entry.chapter.label, ""), f"{name}.py")
        files[path] = _statement_file(entry, name, shared, depth=len(path.parts))
    return files


def _statement_file(entry: Entry, name: str, shared: dict[str, Meaning], depth: int) -> str:
    subject, claims = entry.subject, entry.harvest.claims
    variable = _variable_for(subject)
    own = statement_symbols(entry, shared)
    visible: Symbols = {**shared, **own}
    extras = [
        {key: each for key, each in claim.hypotheses.entries.items() if visible.get(key) != each} for claim in claims
    ]
    scopes = dict.fromkeys(filter(None, map(_meanings, extras)))
    scope_names = {each: Name(f"redefined_{serial}") for serial, each in enumerate(scopes, start=1)}
    header = call(
        f"{variable} = Statement",
        name,
        label=subject.label,
        anchor=entry.anchor,
        says=subject.title if isinstance(subject, Statement) else "",
        notation=Name("notation") if shared else "",
        cites=entry.cites,
        unchecked=_gap(entry),
    )
    declared = [call(f"{variable}.let", declarations)] if (declarations := _declarations(own)) else []
    blocks = [
        "from orbitcheck import Notation, Statement" if scopes else "from orbitcheck import Statement",
        f"from {'.' * depth}notation import notation" if shared else "",
        "\n".join([comment(_place(subject)), header, *declared, *(_define(variable, each) for each in _meanings(own))]),
        *(
            "\n".join([f"{scope} = Notation()", *(_define(scope, each) for each in meanings)])
            for meanings, scope in scope_names.items()
        ),
    ]
    left_out = [each for claim in claims for each in claim.hypotheses.unread]
    blocks.append("\n".join(_unread("Hypotheses that were not read, and that the claims below may need:", left_out)))
    names = Names()
    for claim, extra in zip(claims, extras, strict=True):
        using = scope_names.get(_meanings(extra), "")
        blocks.append("\n".join([_remark(claim), _claim(variable, names.take(claim_name(claim)), claim, extra, using)]))
    blocks.append("\n".join(_unread("Not read:", entry.harvest.unread)))
    return "\n\n".join(filter(None, blocks)) + "\n"


def _variable_for(subject: Statement | Section) -> str:
    if isinstance(subject, Section):
        return "text"
    return "lemma" if subject.kind == "Lemma" else "statement"


def _gap(entry: Entry) -> str:
    if entry.only_supposes:
        return "It defines or assumes, and asserts nothing."
    if all(each.is_step for each in entry.harvest.claims):
        return "No claim covers it yet."
    return "Part of what it asserts has no claim yet." if entry.harvest.is_partial else ""


def _claim(variable: str, name: str, claim: DraftClaim, extra: Symbols, using: str) -> str:
    assumptions = [text(each) for each in claim.hypotheses.assumptions]
    return call(
        f"{variable}.{'step' if claim.is_step else 'claim'}",
        name,
        chain_text(claim.chain),
        where=_declarations(extra),
        assume=assumptions[0] if len(assumptions) == 1 else assumptions,
        using=using,
        draft=True,
    )


def _remark(claim: DraftClaim) -> str:
    unstated = claim.hypotheses.unstated
    return comment(_place(claim.row) + (f": no range was found for {', '.join(unstated)}" if unstated else ""))


def _unread(heading: str, unread: Sequence[Unread]) -> Iterator[str]:
    places: dict[str, dict[tuple[str, int], None]] = {}
    for each in unread:
        places.setdefault(each.reason, {})[each.place.file, each.place.line] = None
    if unread:
        yield comment(heading)
    for reason, lines in places.items():
        by_file = groupby(lines, key=lambda place: place[0])
        where = "; ".join(f"{file}:{', '.join(str(line) for _, line in group)}" for file, group in by_file)
        yield comment(f"{where}: {reason}")


def _place(place: Located) -> str:
    return f"{place.file}:{place.line}"


def _meanings(symbols: Symbols) -> tuple[Meaning, ...]:
    return tuple(each for each in symbols.values() if isinstance(each, Meaning))


def _define(owner: str, meaning: Meaning) -> str:
    definition = meaning.definition
    head = f"{definition.name}[{definition.parameters[0]}]" if meaning.indexed else text(definition.head)
    return call(f"{owner}.define", f"{head} = {text(definition.body)}", latex=meaning.latex)


def _declarations(symbols: Symbols) -> str:
    """`a, b in (0, oo); t in R`, with a variable before those whose domains mention it."""
    by_domain: dict[str, list[str]] = {}
    declared = [each for each in symbols.values() if isinstance(each, Declaration)]
    for each in sorted(declared, key=lambda each: (len(free_names(each.domain)), each.variable.name.lower())):
        domain = text(each.domain)
        if (each.domain.each if isinstance(each.domain, Family) else each.domain) is REALS:
            domain = domain.replace(text(REALS), "R", 1)
        by_domain.setdefault(domain, []).append(each.variable.name)
    return "; ".join(f"{', '.join(names)} in {domain}" for domain, names in by_domain.items())
