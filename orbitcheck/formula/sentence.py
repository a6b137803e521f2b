"""Relations, domains, and the sentences made of them."""

from orbitcheck.formula.tree import INFINITY, Expr, Interval, Item, Limit, Node, Over, Variable, walk

OPPOSITE = {"<": ">=", "<=": ">", "==": "!=", "!=": "==", ">=": "<", ">": "<="}


class Relation(Node):
    operator: str
    left: Expr
    right: Expr

    @property
    def mirrored(self) -> "Relation":
        """The same relation, read from right to left."""
        return Relation(self.operator.translate(str.maketrans("<>", "><")), self.right, self.left)


Chain = tuple[Relation, ...]


class Family(Node):
    """`size` members, each in one interval. On a simplex they also sum to 1."""

    size: Expr
    each: Interval
    simplex: bool


class Declaration(Node):
    """The domain may mention variables declared earlier."""

    variable: Variable
    domain: Interval | Family


class Sentence(Node):
    """At every point of the declared domain where the assumptions are defined and true, so is the relation."""

    declarations: tuple[Declaration, ...]
    assumptions: tuple[Relation, ...]
    relation: Relation

    @property
    def domains(self) -> dict[str, Interval | Family]:
        return {each.variable.name: each.domain for each in self.declarations}


def is_elementary(node: Node) -> bool:
    """Whether it is free of families, sums, integrals, suprema and limits."""
    return not any(isinstance(part, Family | Item | Over | Limit) for part in walk(node))


def membership(value: Expr, interval: Interval) -> Chain:
    """The bounds that the interval's finite ends put on a value."""
    low = Relation("<=" if interval.includes_low else "<", interval.low, value)
    high = Relation("<=" if interval.includes_high else "<", value, interval.high)
    return (low,) * (interval.low is not -INFINITY) + (high,) * (interval.high is not INFINITY)
