from orbitcheck import Notation, Statement

limit_contrast = Statement(
    "limit_contrast", label="Section D.5", says="The limit contrast, a quadratic less a quartic, falls to −∞."
)
limit_contrast.let("sigma_0 in (0, oo); t, Z in R")
limit_contrast.define("a = 1/(2*sigma_0^4)")
limit_contrast.define("b = 1/(4*sigma_0^4)")
limit_contrast.define("Psi_Z(t) = a*Z*t^2 - b*t^4")
limit_contrast.claim("right_tail", "limit(Psi_Z(t) for t -> oo) == -oo")
limit_contrast.claim("left_tail", "limit(Psi_Z(t) for t -> -oo) == -oo", printed=False)

lemma = Statement(
    "limit_maximizer",
    label="Lemma D.5",
    says="The limit contrast peaks at 0 when Z ≤ 0, and at ±√Z otherwise.",
    notation=limit_contrast,
    parts={
        "nonpositive": "For Z ≤ 0, only t = 0 maximizes it.",
        "positive": "For Z > 0, exactly the two points ±√(aZ/(2b)) do.",
        "closed_form": "The nonnegative maximizer is √Z₊, which is 2^(1/4)·σ₀·√W₊ for the standardized W.",
    },
)
lemma.define("T_star(Z) = sqrt(max(a*Z, 0)/(2*b))")
lemma.define("peak = sqrt(a*Z/(2*b))", printed=False)

NONPOSITIVE, POSITIVE = "Z in (-oo, 0]", "Z in (0, oo)"

standardized = Notation()
standardized.let("W in R")
standardized.define("Z = sqrt(2)*sigma_0^2*W", printed=False)

lemma.step("slope", "Psi_Z'(t) == 2*a*Z*t - 4*b*t^3 == 2*t*(a*Z - 2*b*t^2)")
lemma.step("critical_points", "Psi_Z'(0) == Psi_Z'(peak) == Psi_Z'(-peak) == 0", where=POSITIVE, printed=False)
critical = Notation()
critical.define("t = peak", printed=False)
critical.spell(r"\pm\sqrt{g}", "sqrt(g)")
lemma.step(
    "critical_pair",
    "t == sqrt(a*Z/(2*b))",
    using=critical,
    where=POSITIVE,
    reading="t is the positive one of the critical points that the step before checks.",
)
lemma.step("never_positive", "a*Z*t^2 - b*t^4 <= 0", where=NONPOSITIVE)
lemma.step("at_zero", "Psi_Z(0) == 0", where=POSITIVE)
lemma.step("height", "Psi_Z(sqrt(a*Z/(2*b))) == (a*Z)^2/(4*b) > 0", where=POSITIVE)
lemma.step("mirrored_height", "Psi_Z(-sqrt(a*Z/(2*b))) == (a*Z)^2/(4*b)", where=POSITIVE)
shortfall = lemma.aid("shortfall", "Psi_Z(peak) - Psi_Z(t) == b*(t^2 - a*Z/(2*b))^2", where=POSITIVE)

lemma.claim("nonpositive", "Psi_Z(t) < Psi_Z(0)", where=NONPOSITIVE, assume="t != 0", printed=False)
lemma.claim("equal_peaks", "Psi_Z(-peak) == Psi_Z(peak)", where=POSITIVE, part="positive", printed=False)
lemma.claim(
    "positive",
    "Psi_Z(t) < Psi_Z(peak)",
    where=POSITIVE,
    assume="t^2 != a*Z/(2*b)",
    cites=[shortfall],
    printed=r"\begin{cases}",
    reading="The set of maximizers is checked case by case: its points tie, and every other point is lower.",
)

# The printed set of maximizers is read through its two ends.
MAXIMIZERS, CASES = r"\arg\max_{t\in\mathbb{R}}\Psi_Z(t)", r"\begin{cases}\{0\},&Z\le0,\\ \{p,q\},&Z>0.\end{cases}"
for end, value, extreme in [("least", "-T_star(Z)", "min"), ("greatest", "T_star(Z)", "max")]:
    one_end = Notation()
    one_end.spell(MAXIMIZERS, value)
    for cases in (CASES, CASES.replace("&", r"&\text{if }")):
        one_end.spell(cases, f"{extreme}(p, q)")
    lemma.step(
        f"{end}_maximizer",
        f"{value} == {extreme}(-sqrt(a*Z/(2*b)), sqrt(a*Z/(2*b)))",
        using=one_end,
        where=POSITIVE,
        says=f"The {end} of the printed maximizers is {value}.",
    )

lemma.claim("maximizes", "Psi_Z(t) <= Psi_Z(T_star(Z))", part="closed_form", printed=False)
lemma.claim(
    "closed_form",
    "T_star(Z) == sqrt(max(Z, 0)) == 2^(1/4)*sigma_0*sqrt(max(W, 0))",
    using=standardized,
    reading="W is Z over its standard deviation √2·σ₀², so the equality in law holds pointwise.",
)
