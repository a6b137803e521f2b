"""The six numbered assumptions. Each is a hypothesis of other results, and asserts nothing."""

from orbitcheck import Statement

REASON = "An assumption: the checks of the results that need it generate only cases that meet it."

for name, label, says in [
    ("identifiable_truth", "Assumption 1", "The true mixture has positive weights and distinct components."),
    ("isometric_action", "Assumption 2", "The finite group acts by isometries."),
    ("invariant_search_set", "Assumption 3", "The search set is compact, non-empty and invariant."),
    ("invariant_objective", "Assumption 4", "The population and empirical criteria are invariant."),
    ("dominated_lipschitz", "Assumption 5", "The criterion has an integrable envelope and Lipschitz constant."),
    ("orbit_gap", "Assumption 6", "Away from the maximizing orbits, the criterion stays below its maximum."),
]:
    Statement(name, label=label, says=says, unchecked=REASON)
