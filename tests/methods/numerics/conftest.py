import pytest

from orbitcheck.formula.definitions import parse_definition
from orbitcheck.formula.parse import parse_chain, parse_declarations
from orbitcheck.formula.scope import Scope


@pytest.fixture(scope="session")
def sentence():
    """Builds a sentence from `claim | declarations | assumption | ...`, and any definitions."""

    def build(written, *definitions):
        claim, declared, *assumed = [*written.split(" | "), ""][: max(2, written.count(" | ") + 1)]
        scope = Scope([*(parse_declarations(declared) if declared else ()), *map(parse_definition, definitions)])
        return scope.sentence(parse_chain(claim)[0], [link for each in assumed for link in parse_chain(each)])

    return build
