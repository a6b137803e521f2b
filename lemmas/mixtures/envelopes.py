from orbitcheck import Notation, Statement

from .model import sieve

lemma = Statement(
    "mixture_envelopes",
    label="Lemma 4.1",
    says="On a sieve, two Gaussian curves enclose every mixture density.",
    notation=sieve,
    parts={"density": "The bounds on the density.", "log_density": "The log-density is of order 1 + x², uniformly."},
)
lemma.let("j_star in 1..k")
lemma.constant("A_m_k = exp(-m - m^2*exp(2*m))/(k*sqrt(2*pi))", depends_on="m, k")
lemma.constant("a_m = exp(2*m)", depends_on="m, k")
lemma.constant("B_m_k = exp(m + m^2*exp(-2*m)/2)/sqrt(2*pi)", depends_on="m, k")
lemma.constant("b_m = exp(-2*m)/4", depends_on="m, k")
lemma.constant("K_m_k = m + m^2*exp(2*m) + log(k*sqrt(2*pi))", depends_on="m, k")

ONE_COMPONENT = "mu, t in [-m, m]"
HEAVIEST = "w[j_star] >= 1/k"

lemma.step("scale", "sigma[j] == exp(t[j])")
lemma.step("scale_range", "exp(-m) <= exp(t[j]) <= exp(m)")
lemma.step("mean_range", "|mu[j]| <= m")

# The upper bound.
lemma.step("widest", "phi(x, mu[j], sigma[j]) <= (sqrt(2*pi)*sigma[j])^(-1)*exp(-(x - mu[j])^2/(2*exp(2*m)))")
lemma.step("least_scale", "sigma[j] >= exp(-m)")
upper_chain = lemma.step(
    "upper_chain",
    "f(x, w, mu, t) <= sum(exp(m)/sqrt(2*pi)*exp(-(x - mu[j])^2/(2*exp(2*m))) for j in 1..k)"
    " <= k*exp(m)/sqrt(2*pi)*exp(-(|x| - m)^2/(2*exp(2*m)))",
    says="Each mean is at least ||x| − m| away from x, which bounds the density from above.",
    reading="For |x| < m a mean can sit right at x, closer than ||x| − m|.",
)
lemma.repair(
    "positive_part",
    "sum(exp(m)/sqrt(2*pi)*exp(-(x - mu[j])^2/(2*exp(2*m))) for j in 1..k)"
    " <= k*exp(m)/sqrt(2*pi)*exp(-max(|x| - m, 0)^2/(2*exp(2*m)))",
    of=upper_chain,
    says="Use the positive part of |x| − m.",
)
lemma.repair(
    "positive_part_is_enough",
    "max(|x| - m, 0)^2 >= x^2/2 - m^2",
    of=upper_chain,
    says="The proof's next inequality holds for the positive part too.",
)
lemma.step("shifted_square", "(|x| - m)^2 >= x^2/2 - m^2")
below_the_curve = lemma.aid("component_above", "phi(x, mu, exp(t)) <= B_m_k*exp(-b_m*x^2)", where=ONE_COMPONENT)
lemma.step("upper", "f(x, w, mu, t) <= B_m_k*exp(-b_m*x^2)", cites=[below_the_curve])

# The lower bound.
lemma.step("heaviest_exists", "max(w[j] for j in 1..k) >= 1/k", printed=False)
lemma.step("greatest_scale", "sigma[j_star] <= exp(m)")
lemma.step("farthest", "|x - mu[j_star]| <= |x| + m")
square = lemma.step("square_of_a_sum", "(|x| + m)^2 <= 2*x^2 + 2*m^2")
# The chain only asks for some constants, and these leave room for an author's repair that gives away a factor.
roomy = Notation()
roomy.constant("A_m_k = exp(-m - 2*m^2*exp(2*m))/(4*k*sqrt(2*pi))", depends_on="m, k")
roomy.constant("a_m = 2*exp(2*m)", depends_on="m, k")
lower_chain = lemma.step(
    "lower_chain",
    "f(x, w, mu, t) >= w[j_star]*phi(x, mu[j_star], sigma[j_star])"
    " >= 1/k*exp(-m)/sqrt(2*pi)*exp(-(|x| + m)^2/(2*exp(2*m))) >= A_m_k*exp(-a_m*x^2)",
    using=roomy,
    assume=HEAVIEST,
    cites=[square],
    says="The heaviest component is at least a Gaussian curve of the widest scale, e^m.",
    reading="The exponent is worst for the narrowest component, and the proof puts in the widest.",
)
narrowest = lemma.aid(
    "narrowest", "phi(x, mu, exp(t)) >= exp(-m)/sqrt(2*pi)*exp(-(|x| + m)^2/(2*exp(-2*m)))", where=ONE_COMPONENT
)
lemma.repair(
    "narrowest_scale",
    "w[j_star]*phi(x, mu[j_star], sigma[j_star])"
    " >= 1/k*exp(-m)/sqrt(2*pi)*exp(-(|x| + m)^2/(2*exp(-2*m))) >= A_m_k*exp(-a_m*x^2)",
    of=lower_chain,
    assume=HEAVIEST,
    cites=[narrowest],
    says="Divide by 2e^(−2m) in the exponent, not by 2e^(2m).",
)
above_the_curve = lemma.aid("component_below", "phi(x, mu, exp(t)) >= A_m_k*exp(-a_m*x^2)", where=ONE_COMPONENT)

density = lemma.claim(
    "density", "A_m_k*exp(-a_m*x^2) <= f(x, w, mu, t) <= B_m_k*exp(-b_m*x^2)", cites=[above_the_curve, below_the_curve]
)
log_below = lemma.aid("log_of_the_lower_curve", "-K_m_k*(1 + x^2) <= log(A_m_k*exp(-a_m*x^2))")
log_above = lemma.aid("log_of_the_upper_curve", "log(B_m_k*exp(-b_m*x^2)) <= K_m_k*(1 + x^2)")
lower_log = lemma.aid("lower_log", "-K_m_k*(1 + x^2) <= log(f(x, w, mu, t))", cites=[density, log_below])
upper_log = lemma.aid("upper_log", "log(f(x, w, mu, t)) <= K_m_k*(1 + x^2)", cites=[density, log_above])
log_density = lemma.claim("log_density", "|log(f(x, w, mu, t))| <= K_m_k*(1 + x^2)", cites=[lower_log, upper_log])
