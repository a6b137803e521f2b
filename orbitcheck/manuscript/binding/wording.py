"""The little English that binding needs: which words set up a hypothesis, and which change what a formula claims."""

import re
from collections.abc import Iterator

ASSUMPTIONS = ("Assumption", "Hypothesis", "Condition", "Axiom")

_SENTENCE_END = re.compile(r"(?<!\be\.g)(?<!\bi\.e)(?<!\bcf)[.!?](?:\s+(?=[A-Z])|\s*$)")
_WORD = re.compile(r"[^\s.,;:!?()\[\]\"“”‘’'`*_∎–—-]+")
_SUPPOSING = re.compile(
    r"\b(?:if|for|all|every|each|some|any|fix|when|whenever|(?:assume|suppose|provided)(?: that)?)$"
)
_SETTING_UP = re.compile(
    r"\b(?:if|for|fix|let|when|whenever|assum\w*|suppos\w*|provided|choose|take|case|with|where)\b"
)
_CONCLUDING = re.compile(r"\b(?:then|so|hence|thus|therefore|have|has|gives|yields|implies)\b")

_PROPERTIES = {"positive", "negative", "nonnegative", "nonpositive", "nonzero", "integer", "unbounded", "infinite"}
_PROPERTIES |= {"increasing", "decreasing", "nonincreasing", "nondecreasing", "concave", "convex", "odd"}
_PROPERTIES |= {"degenerate", "nondegenerate"}
_LOGIC = frozenset(["not", "no", "never", "cannot", "unless", "except", "some", "or", "strictly", "false", "fails"])
_SYNONYMS = {"integers": "integer"} | dict.fromkeys(["exists", "exist", "suitable", "appropriate", "certain"], "some")
_IDIOMS = re.compile(r"\b(?:not (?:hard|difficult)|no loss|some (?:algebra|calculations?|computations?|work))\b")

_CONTRASTS = (
    "upper lower; most least; larger smaller; largest smallest; maximum minimum; maximal minimal;"
    " maximizer minimizer; maximizers minimizers; maximized minimized; maximizes minimizes; supremum infimum; even odd;"
    " open closed compact; bounded unbounded; finite infinite countable; independent dependent; equal unequal distinct;"
    " continuous discontinuous differentiable measurable isometric; converges diverges; known unknown; once twice;"
    " singular nonsingular; regular nonregular; necessary sufficient; all some no; always never; iff if"
)
_RIVALS = {word: group.split() for group in _CONTRASTS.split(";") for word in group.split()}
_RESTRICTIONS = (
    "finite",
    "compact",
    "continuous",
    "bounded",
    "unique",
    "independent",
    "i i d",
    "almost",
    "and only if",
)


def sentences(text: str) -> list[str]:
    """The words between sentence ends, without case, punctuation or line breaks. An entry may be empty."""
    return [words(sentence) for sentence in _SENTENCE_END.split(text)]


def words(text: str) -> str:
    return " ".join(_WORD.findall(text.lower()))


def supposes(before: str) -> bool:
    """Whether a formula right after these words is a condition, and so never a claim."""
    return bool(_SUPPOSING.search(before[-20:]))


def sets_up(sentence: str) -> bool:
    """Whether a formula later in this sentence may be a hypothesis."""
    return bool(_SETTING_UP.search(_CONCLUDING.split(sentence)[-1]))


def qualifiers(text: str, logical: bool) -> str:
    """The words that rephrasing keeps. "For all" is not among them, since it goes without saying."""
    found = {_SYNONYMS.get(word, word) for word in _IDIOMS.sub("", text).replace("non ", "non").split()}
    return " ".join(sorted(found & (_PROPERTIES | _LOGIC if logical else _PROPERTIES)))


def reversals(text: str) -> Iterator[str]:
    """What these words were, if one of them has been turned into a contrary, or a restriction has been dropped."""
    said = text.split()
    for at in range(len(said) + 1):
        yield from (" ".join([*said[:at], dropped, *said[at:]]) for dropped in _RESTRICTIONS)
    for at, word in enumerate(said):
        rivals = [*_RIVALS.get(word, ()), *["i i d"] * word.endswith("dependent")]
        yield from (" ".join([*said[:at], rival, *said[at + 1 :]]) for rival in rivals if rival != word)
