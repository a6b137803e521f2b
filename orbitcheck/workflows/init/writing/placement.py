"""Decides where each definition and declaration is written: in the shared notation, in a statement, or on a claim."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from orbitcheck.formula.sentence import Declaration, Family
from orbitcheck.manuscript.document import Section
from orbitcheck.workflows.init.claims import DraftClaim
from orbitcheck.workflows.init.hypotheses.facts import Meaning
from orbitcheck.workflows.init.outline import Entry

Symbol = Declaration | Meaning
Symbols = dict[str, Symbol]


def shared_meanings(entries: Sequence[Entry]) -> dict[str, Meaning]:
    """Those that more than one statement has, and the functions that the running text or a definition introduces."""
    users = Counter(meaning for entry in entries for meaning in _meanings(entry))
    general = {
        meaning
        for entry in entries
        for meaning in entry.harvest.meanings
        if entry.only_supposes or (isinstance(entry.subject, Section) and meaning.definition.parameters)
    }
    uses = _Uses(claim for entry in entries for claim in entry.harvest.claims)
    chosen: dict[str, Meaning] = {}
    for meaning, count in users.most_common():
        if (count > 1 or meaning in general) and not uses.would_mislead(meaning.name, meaning):
            chosen.setdefault(meaning.name, meaning)
    return {meaning.name: meaning for meaning in users if chosen.get(meaning.name) == meaning}


def statement_symbols(entry: Entry, shared: dict[str, Meaning]) -> Symbols:
    """For each name, what the statement's own claims take it to be, or else most of its steps."""
    claims, uses = entry.harvest.claims, _Uses(entry.harvest.claims)
    votes: Counter[tuple[str, Symbol]] = Counter({(each.name, each): 0 for each in _meanings(entry)})
    for claim in claims:
        votes.update(dict.fromkeys(claim.hypotheses.entries.items(), 1 if claim.is_step else len(claims)))
    chosen: Symbols = {}
    for (name, symbol), _ in votes.most_common():
        if not uses.would_mislead(name, symbol):
            chosen.setdefault(name, symbol)
    return {name: each for name, each in votes if chosen.get(name) == each and shared.get(name) != each}


def _meanings(entry: Entry) -> dict[Meaning, None]:
    used = (meaning for claim in entry.harvest.claims for meaning in claim.hypotheses.meanings.values())
    return dict.fromkeys(each for each in (*entry.harvest.meanings, *used) if not each.is_substitution)


class _Uses:
    def __init__(self, claims: Iterable[DraftClaim]) -> None:
        self.named: dict[str, set[DraftClaim]] = defaultdict(set)
        self.indexed: dict[str, set[DraftClaim]] = defaultdict(set)
        for claim in claims:
            for name, symbol in claim.hypotheses.entries.items():
                self.named[name].add(claim)
                if symbol.indexed if isinstance(symbol, Meaning) else isinstance(symbol.domain, Family):
                    self.indexed[name].add(claim)

    def would_mislead(self, name: str, symbol: Symbol) -> bool:
        """Whether it would change how another claim is read: a_i hides a member of a, and s_n^2 a square."""
        affected = self.named if isinstance(symbol, Meaning) and symbol.latex else self.indexed
        return not affected[name.rpartition("_")[0]] <= self.named[name]
