"""Names for statements, claims and files. They follow the content, so that renumbering changes none."""

import keyword
import re
import textwrap
import unicodedata
from collections.abc import Iterable, Iterator

from orbitcheck.formula.sentence import Chain
from orbitcheck.formula.tree import FUNCTIONS, Apply, Call, Derivative, Limit, Node, Over, Variable, children
from orbitcheck.manuscript.document import Prose, Section, Statement
from orbitcheck.manuscript.kinds import KIND_OF_WORD
from orbitcheck.workflows.init.claims import DraftClaim

MOST_WORDS, LONGEST = 4, 40
_KIND_WORDS = {word.rstrip(".") for word in KIND_OF_WORD} | {"th", "lm", "eqn", "defn", "ass", "app", "subsec", "ex"}
_SMALL_WORDS = """a all an and any are as assume at be by each every exists fix for from given have hold holds if in is
it its let moreover of on or s some such suppose that the then there this to under we when where which with"""
_IGNORED = _KIND_WORDS | set(_SMALL_WORDS.split())
_UNUSABLE = {*keyword.kwlist, "conftest", "notation", "test", "aux", "con", "nul", "prn"}
_UNUSABLE |= {f"{device}{digit}" for device in ("com", "lpt") for digit in range(10)}


class Names:
    """Hands out each name once."""

    def __init__(self, taken: Iterable[str] = ()) -> None:
        self._uses = dict.fromkeys(taken, 1)

    def take(self, wanted: str) -> str:
        name = wanted
        while name in self._uses:
            self._uses[wanted] += 1
            name = f"{wanted}_{self._uses[wanted]}"
        self._uses[name] = 1
        return name


def subject_name(subject: Statement | Section, claims: Iterable[DraftClaim] = ()) -> str:
    if isinstance(subject, Section):
        return _usable(_slug(subject.title) or _slug(subject.key) or _slug(subject.label) or "text")
    stated = [_chain_name(each.chain).lower() for each in claims if not each.is_step]
    prose = " ".join(piece.text for part in subject.text for piece in part.pieces if isinstance(piece, Prose))
    options = (_slug(subject.key), _slug(subject.title), *stated[:1], _slug(prose), _slug(subject.kind, set()))
    return _usable(next(filter(None, options), "statement"))


def claim_name(claim: DraftClaim) -> str:
    return _slug(claim.row.key) or _chain_name(claim.chain)


def _chain_name(chain: Chain) -> str:
    """After its leading function, or else its first variable."""
    parts = [*_outermost_first(chain[0].left), *_outermost_first(chain[0].right)]
    variables = (each.name for each in parts if isinstance(each, Variable))
    leading = next(filter(None, map(_operation, parts)), "") or next(variables, "numeric")
    if any(isinstance(part, Limit) for part in parts):
        return f"{leading}_limit"
    return f"{leading}_{'identity' if all(link.operator == '==' for link in chain) else 'bound'}"


def _outermost_first(node: Node) -> Iterator[Node]:
    yield node
    for child in children(node):
        yield from _outermost_first(child)


def _operation(part: Node) -> str:
    match part:
        case Call(name, _, primes):
            return name.rstrip("_") + ("_derivative" if primes else "")
        case Over(operator):
            return operator
        case Derivative():
            return "derivative"
        case Apply(operator) if operator in FUNCTIONS - {"abs"}:
            return operator
    return ""


def _slug(text: str, ignored: set[str] = _IGNORED) -> str:
    plain = unicodedata.normalize("NFKD", re.sub(r"\$[^$]*\$|\\[A-Za-z]+", " ", text).replace("–", " "))
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", plain.encode("ascii", "ignore").decode())
    words = [word for word in re.findall(r"[a-z]+", spaced.lower()) if word not in ignored]
    name = textwrap.shorten(" ".join(words[:MOST_WORDS]), LONGEST, placeholder="").replace(" ", "_")
    return name if len(name) > 1 else ""


def _usable(name: str) -> str:
    """The loader passes over test_*.py, and Windows has no file called aux.py."""
    return f"the_{name}" if name in _UNUSABLE or name.startswith("test_") else name
