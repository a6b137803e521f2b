"""A statement of the paper, and the claims that check it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, TypedDict, Unpack

from orbitcheck.claims.arguments import one_or_more, require_type
from orbitcheck.claims.experiments import Implementation, Property
from orbitcheck.claims.laws import Law
from orbitcheck.claims.notation import Notation, require_printed
from orbitcheck.claims.origin import Origin, caller
from orbitcheck.errors import InputError
from orbitcheck.formula.definitions import parse_definition
from orbitcheck.formula.parse import parse_chain
from orbitcheck.formula.sentence import Chain

WHOLE = "whole"


class Role(StrEnum):
    STATEMENT = "statement"
    STEP = "step"
    REPAIR = "repair"


class Severity(StrEnum):
    """Worst first."""

    CONCLUSION = "conclusion"
    STEP = "step"
    HYPOTHESIS = "hypothesis"
    WORDING = "wording"


Content = str | Property | Law | None


class Options(TypedDict, total=False):
    says: str
    """The claim in the suite's own words."""
    part: str
    """Defaults to the claim's name if that is a part, else to the only part."""
    where: str
    """Declarations for this claim alone."""
    using: Notation
    """More notation for this claim alone."""
    assume: str | Sequence[str]
    cites: Sequence["Claim"]
    """Claims that a proof may use, once they are proved."""
    printed: str | bool
    """An equation's number or label, or a piece of its LaTeX. Left out: wherever the statement prints this formula.
    False: nowhere."""
    reading: str
    """How informal wording was read."""
    severity: str
    """What it would mean for the paper if this were false. The default follows the role."""
    draft: bool
    """The hypotheses are only proposed, so the claim never counts against the paper."""


@dataclass(frozen=True, eq=False)
class Claim:
    statement: "Statement"
    name: str
    role: Role
    content: Chain | Property | Law | Implementation | None
    """None if the formula is left to the manuscript."""
    notation: Notation
    assumptions: Chain
    part: str | None
    says: str
    cites: tuple["Claim", ...]
    printed: str | bool | None
    reading: str
    severity: Severity
    draft: bool
    ours: bool
    """Written by the suite and not asserted by the paper: a repair, an aid or a crosscheck."""
    repairs: "Claim | None"
    origin: Origin = field(default_factory=caller)

    @property
    def id(self) -> str:
        return f"{self.statement.name}/{self.name}"


@dataclass(frozen=True)
class Note:
    text: str
    severity: Severity
    backed_by: tuple[Claim, ...]


class Statement(Notation):
    """A lemma, theorem or remark, or the running text of one section.

    `parts` maps a name to a description of each thing that it asserts. `cites` has the names or labels of the
    statements that its proof relies on. `unchecked` says why nothing is run. `anchor` is its `\\label` or title in
    the manuscript, for when `label` is not enough to find it.
    """

    def __init__(
        self,
        name: str,
        *,
        label: str,
        says: str = "",
        notation: Notation | Sequence[Notation] = (),
        parts: Mapping[str, str] | None = None,
        cites: Sequence[str] = (),
        unchecked: str = "",
        anchor: str = "",
    ) -> None:
        super().__init__(*one_or_more(Notation, "a Notation or a Statement", "notation", notation))
        require_type(str, "a string", label=label, says=says, unchecked=unchecked, anchor=anchor)
        require_type(Mapping | None, "a dict from each part's name to its description", parts=parts)
        self.name, self.label, self.says, self.anchor = _identifier(name), label, says, anchor
        self.parts = dict(parts or {WHOLE: says})
        self.cites = one_or_more(str, "the names or labels of statements", "cites", cites)
        self.gaps = dict.fromkeys(self.parts, unchecked) if unchecked else {}
        self.claims: dict[str, Claim] = {}
        self.notes: list[Note] = []
        self.origin = caller()
        written.append(self)

    def claim(self, name: str, content: Content = None, **options: Unpack[Options]) -> Claim:
        """A part of the result, as printed."""
        return self._record(name, content, Role.STATEMENT, options)

    def step(self, name: str, content: Content = None, **options: Unpack[Options]) -> Claim:
        """A link or a chain of the proof, as printed."""
        return self._record(name, content, Role.STEP, options)

    def repair(self, name: str, content: Content, *, of: Claim, **options: Unpack[Options]) -> Claim:
        """Our corrected version of a false claim."""
        require_type(Claim, "a claim, as `claim` and `step` return it", of=of)
        return self._record(name, content, Role.REPAIR, options, ours=True, repairs=of)

    def aid(self, name: str, content: Content, **options: Unpack[Options]) -> Claim:
        """A step of our own, for other claims and notes to cite."""
        return self._record(name, content, Role.STEP, options, ours=True)

    def crosscheck(self, name: str, content: Content, **options: Unpack[Options]) -> Claim:
        """The same part again, on the estimators. It can fail a run, but leaves a proved part proved."""
        return self._record(name, content, Role.STATEMENT, options, ours=True)

    def define(
        self,
        definition: str,
        *,
        latex: str | Sequence[str] = (),
        printed: str | bool | None = None,
        implementation: Callable[..., Any] | None = None,
    ) -> None:
        super().define(definition, latex=latex, printed=printed)
        if implementation is not None:
            name = parse_definition(definition).name
            options = Options(says=f"The reference implementation computes {name}.")
            self._record(f"{name}_implemented", Implementation(name, implementation), Role.STEP, options, ours=True)

    def skip(self, part: str, reason: str) -> None:
        """Say why a part has no check."""
        self.gaps[self._known_part(part)] = reason

    def note(self, text: str, *, severity: str = "wording", backed_by: Sequence[Claim] = ()) -> None:
        """A gap or a point of wording. It changes no verdict."""
        self.notes.append(Note(text, _severity(severity), _claims("backed_by", backed_by)))

    def _record(
        self,
        name: str,
        content: Content | Implementation,
        role: Role,
        options: Options,
        ours: bool = False,
        repairs: Claim | None = None,
    ) -> Claim:
        if unknown := options.keys() - Options.__annotations__.keys():
            raise InputError(f"unknown option {min(unknown)!r}; a claim takes {', '.join(Options.__annotations__)}")
        if _identifier(name) in self.claims:
            raise InputError(f"{self.name} already has a claim named {name}")
        if not isinstance(content, Content | Implementation):
            raise InputError(f"{name} must be a formula in a string, a Property or a law, not {type(content).__name__}")
        require_printed(options.get("printed"))
        if content is None and not isinstance(options.get("printed"), str):
            raise InputError(f"{name} needs a formula, or printed= to point at one in the manuscript")
        notation = Notation(self, *one_or_more(Notation, "a Notation", "using", options.get("using", ())))
        if where := options.get("where"):
            notation.let(where)
        assume = one_or_more(str, "a relation in a string", "assume", options.get("assume", ()))
        self.claims[name] = Claim(
            statement=self,
            name=name,
            role=role,
            content=parse_chain(content) if isinstance(content, str) else content,
            notation=notation,
            assumptions=sum(map(parse_chain, assume), ()),
            part=self._part(name, role, options.get("part")),
            says=options.get("says", ""),
            cites=_claims("cites", options.get("cites", ())),
            printed=options.get("printed", False if ours else None),
            reading=options.get("reading", ""),
            severity=_severity(options.get("severity", "conclusion" if role is Role.STATEMENT else "step")),
            draft=options.get("draft", False),
            ours=ours,
            repairs=repairs,
        )
        return self.claims[name]

    def _part(self, claim: str, role: Role, given: str | None) -> str | None:
        if given is None and len(self.parts) == 1:
            return next(iter(self.parts))
        if given is None and role is not Role.STATEMENT:
            return None
        return self._known_part(given or claim)

    def _known_part(self, part: str) -> str:
        if part not in self.parts:
            raise InputError(f"{part!r} is not a part of {self.name}, whose parts are {', '.join(self.parts)}")
        return part


written: list[Statement] = []
"""Every statement made so far, which is how a suite's loader finds them, named or not."""


def _identifier(name: str) -> str:
    if not (isinstance(name, str) and name.isidentifier()):
        raise InputError(f"{name!r} is not a name; use letters, digits and underscores")
    return name


def _claims(option: str, given: object) -> tuple[Claim, ...]:
    return one_or_more(Claim, "claims, as `claim` and `step` return them", option, given)


def _severity(name: str) -> Severity:
    if name not in set(Severity):
        raise InputError(f"severity is one of {', '.join(Severity)}, not {name!r}")
    return Severity(name)
