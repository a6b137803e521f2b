from orbitcheck import Statement

Statement(
    "compact_is_separable",
    label="Lemma A.1",
    says="A compact metric space has a countable dense subset.",
    unchecked="No finite content: a finite space is its own countable dense subset.",
)
Statement(
    "measurable_suprema",
    label="Lemma A.2",
    says="The supremum of a continuous random function over a compact space is measurable.",
    cites=["compact_is_separable"],
    unchecked="No finite content: on a finite space every set is measurable, and only the whole space is dense.",
)
Statement(
    "uses_of_the_uniform_law",
    label="Remark A.6",
    says="Where the main text applies the uniform law.",
    unchecked="Commentary. The two applications are checked as Theorem 3.10 and Proposition 4.3.",
)
