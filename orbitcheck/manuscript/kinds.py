"""The words that name statements and other numbered things, with their plurals and abbreviations."""

RESULTS = ("Theorem", "Lemma", "Proposition", "Corollary", "Claim", "Fact", "Observation", "Sublemma")
COMMENTARY = (
    *("Definition", "Assumption", "Remark", "Example", "Conjecture", "Hypothesis", "Condition", "Axiom", "Exercise"),
    *("Problem", "Question", "Property", "Counterexample", "Postulate"),
)
STATEMENTS = RESULTS + COMMENTARY
DIVISIONS = ("Section", "Subsection", "Appendix", "Chapter")
FLOATS = ("Figure", "Table", "Algorithm")

_PLURALS = {"Corollary": "corollaries", "Hypothesis": "hypotheses", "Property": "properties", "Appendix": "appendices"}
_ABBREVIATIONS = {
    "Theorem": "thm",
    "Lemma": "lem",
    "Proposition": "prop",
    "Corollary": "cor",
    "Definition": "def",
    "Remark": "rem",
    "Section": "sec",
    "Figure": "fig",
    "Algorithm": "alg",
    "Equation": "eq",
}
KIND_OF_WORD = {
    **{
        word: kind
        for kind in (*STATEMENTS, *DIVISIONS, *FLOATS, "Equation")
        for word in (kind.lower(), _PLURALS.get(kind, f"{kind.lower()}s"))
    },
    **{f"{short}{ending}": kind for kind, short in _ABBREVIATIONS.items() for ending in (".", "s.")},
    "lemmata": "Lemma",
    "eqn.": "Equation",
    "§": "Section",
}


def kind_of(word: str) -> str:
    """The kind that a word names: "Lemma" for "lemmas" and "Lem."."""
    return KIND_OF_WORD.get(word.lower(), word)


def is_plural(word: str) -> bool:
    return word.lower() != kind_of(word).lower() and word.lower().endswith(("s", "s.", "ata"))
