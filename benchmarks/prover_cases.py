"""Inequalities and identities from the literature, and near misses of them. The truth values are model-labelled.

A line is `name | claim | domains | assumption | ...`.
"""

TRUE = """
Napier | 1/y < (log(y) - log(x))/(y - x) | x, y in (0, oo) | x < y
Padé for exp | exp(x) >= (1 + x/2 + x^2/12)/(1 - x/2 + x^2/12) | x in [0, oo)
Taylor for log | log(1 + x) <= x - x^2/2 + x^3/3 | x in (-1, oo)
Log near 0 | log(1 + x) >= x - x^2 | x in [-1/2, oo)
Artanh series | log((1 + x)/(1 - x)) <= 2*x + 2*x^3/(3*(1 - x^2)) | x in [0, 1)
Stirling's step | (x + 1/2)*log(1 + 1/x) - 1 < 1/(12*x*(x + 1)) | x in (0, oo)
Pólya-Szegő for e | E - (1 + 1/x)^x < E/(2*x + 1) | x in [1, oo)
Exp against a power | x^E <= exp(x) | x in (0, oo)
Exp remainder | exp(x) - 1 - x <= x^2/2*exp(abs(x)) | x in R
Chernoff's quadratic | exp(x) <= 1 + x + (E - 2)*x^2 | x in (-oo, 1]
Chi-square cumulant | -x - log(1 - 2*x)/2 <= x^2/(1 - 2*x) | x in [0, 1/2)
Langevin | coth(x) - 1/x < x/3 | x in (0, oo)
Padé for tanh | tanh(x) >= 3*x/(3 + x^2) | x in [0, oo)
Hyperbolic Cusa | sinh(x)/x < (2 + cosh(x))/3 | x in (0, oo)
Hyperbolic Huygens | 2*sinh(x) + tanh(x) > 3*x | x in (0, oo)
Sech against sinc | sin(x)/x > 1/cosh(x) | x in (0, pi/2)
Sinc against sinhc | sin(x)/x < x/sinh(x) | x in (0, pi)
Second Wilker | (x/sin(x))^2 + x/tan(x) > 2 | x in (0, pi/2)
Refined Jordan | sin(x)/x >= 2/pi + (pi^2 - 4*x^2)/pi^3 | x in (0, pi/2]
Steckin | tan(x) >= 4*x/(pi*(pi - 2*x)) | x in (0, pi/2)
Cosine parabola | cos(x) <= 1 - 2*x^2/pi^2 | x in [-pi, pi]
Bhaskara | abs(sin(x) - 16*x*(pi - x)/(5*pi^2 - 4*x*(pi - x))) < 0.00164 | x in [0, pi]
Aristarchus | sin(x)/sin(y) < x/y | x, y in (0, pi/2) | y < x
Fejér-Jackson, n = 3 | sin(x) + sin(2*x)/2 + sin(3*x)/3 > 0 | x in (0, pi)
De la Vallée Poussin | 3 + 4*cos(x) + cos(2*x) >= 0 | x in R
Arctangent tail | pi/2 - atan(x) < 1/x | x in (0, oo)
Arcsine | asin(x) <= x/sqrt(1 - x^2) | x in [0, 1)
Gordon | erfc(x/sqrt(2))/2 > x/(1 + x^2)*exp(-x^2/2)/sqrt(2*pi) | x in [0, oo)
Birnbaum | sqrt(pi/2)*exp(x^2/2)*erfc(x/sqrt(2)) > (sqrt(x^2 + 4) - x)/2 | x in [0, oo)
Chu | erf(x)^2 >= 1 - exp(-x^2) | x in R
Chiani | erfc(x) <= exp(-2*x^2)/2 + exp(-x^2)/2 | x in [0, oo)
Bretagnolle-Huber | (p - q)^2 <= 1 - exp(-(p*log(p/q) + (1 - p)*log((1 - p)/(1 - q)))) | p, q in (0, 1)
Kullback's pointwise | 3*(x - 1)^2 <= (4 + 2*x)*(x*log(x) - x + 1) | x in (0, oo)
Gibbs, pointwise | x*log(x/y) >= x - y | x, y in (0, oo)
Hellinger, pointwise | (x - y)*(log(x) - log(y)) >= 4*(sqrt(x) - sqrt(y))^2 | x, y in (0, oo)
Entropy is concave | (x + y)*log((x + y)/2) <= x*log(x) + y*log(y) | x, y in (0, oo)
Hermite-Hadamard for exp | (exp(x) - exp(y))/(x - y) < (exp(x) + exp(y))/2 | x, y in R | x != y
Identric mean | (x*log(x) - y*log(y))/(x - y) - 1 < log((x + y)/2) | x, y in (0, oo) | y < x
Seiffert mean | (x - y)/(2*asin((x - y)/(x + y))) < (x + y)/2 | x, y in (0, oo) | y < x
Hoeffding's chord | exp(t*x) <= cosh(t) + x*sinh(t) | t in R; x in [-1, 1]
Tanh is subadditive | tanh(x + y) <= tanh(x) + tanh(y) | x, y in [0, oo)
Log is subadditive | log(1 + x + y) <= log(1 + x) + log(1 + y) | x, y in [0, oo)
Peter-Paul | a*b <= a^2/(2*t) + t*b^2/2 | a, b in R; t in (0, oo)
Titu | (a + b)^2/(x + y) <= a^2/x + b^2/y | a, b in R; x, y in (0, oo)
Root mean square | (a + b + c)/3 <= sqrt((a^2 + b^2 + c^2)/3) | a, b, c in R
Padoa | (a + b - c)*(b + c - a)*(c + a - b) <= a*b*c | a, b, c in (0, oo)
Iran 1996 | (a*b + b*c + c*a)*(1/(a + b)^2 + 1/(b + c)^2 + 1/(c + a)^2) >= 9/4 | a, b, c in (0, oo)
Weierstrass product | (1 - x)*(1 - y)*(1 - z) >= 1 - x - y - z | x, y, z in [0, 1]
Mahler | sqrt(a*b) + sqrt(c*d) <= sqrt((a + c)*(b + d)) | a, b, c, d in [0, oo)
Peetre | 1 + x^2 <= 2*(1 + y^2)*(1 + (x - y)^2) | x, y in R
Himmelblau's box | (x^2 + y - 11)^2 + (x + y^2 - 7)^2 <= 891 | x, y in [-5, 5]
Hastings' arctangent | abs(atan(x) - x/(1 + 0.28*x^2)) <= 0.005 | x in [-1, 1]
Artanh | atanh(x) == log((1 + x)/(1 - x))/2 | x in (-1, 1)
Double arctangent | 2*atan(x) == asin(2*x/(1 + x^2)) | x in [-1, 1]
Tangent sum | tan(x + y) == (tan(x) + tan(y))/(1 - tan(x)*tan(y)) | x, y in (-pi/4, pi/4)
Logistic | 1/(1 + exp(-x)) == (1 + tanh(x/2))/2 | x in R
"""

FALSE = """
Napier, closed | 1/y < (log(y) - log(x))/(y - x) | x, y in (0, oo) | x <= y
Log near 0, wider | log(1 + x) >= x - x^2 | x in [-0.6839, oo)
Stirling's step, smaller | (x + 1/2)*log(1 + 1/x) - 1 < 1/((12 + 1e-9)*x*(x + 1)) | x in (0, oo)
Exp against a power, strict | x^E < exp(x) | x in (0, oo)
Exp against a larger power | x^2.718281829 <= exp(x) | x in (0, oo)
Chernoff's quadratic, rounded | exp(x) <= 1 + x + 0.718281828*x^2 | x in (-oo, 1]
Langevin, smaller | coth(x) - 1/x < x/(3 + 1e-30) | x in (0, oo)
Hyperbolic Cusa, reweighted | sinh(x)/x < (2 + 1e-12 + cosh(x))/(3 + 1e-12) | x in (0, oo)
Refined Jordan, strict | sin(x)/x > 2/pi + (pi^2 - 4*x^2)/pi^3 | x in (0, pi/2]
Bhaskara, tighter | abs(sin(x) - 16*x*(pi - x)/(5*pi^2 - 4*x*(pi - x))) < 0.0016317 | x in [0, pi]
De la Vallée Poussin, strict | 3 + 4*cos(x) + cos(2*x) > 0 | x in R
Arctangent tail, smaller | pi/2 - atan(x) < (1 - 1e-40)/x | x in (0, oo)
Arcsine, closed | asin(x) <= x/sqrt(1 - x^2) | x in [0, 1]
Gordon, larger | erfc(x/sqrt(2))/2 > (1 + 1e-10)*x/(1 + x^2)*exp(-x^2/2)/sqrt(2*pi) | x in [0, oo)
Kullback's pointwise, larger | (3 + 1e-10)*(x - 1)^2 <= (4 + 2*x)*(x*log(x) - x + 1) | x in (0, oo)
Hellinger, larger | (x - y)*(log(x) - log(y)) >= (4 + 1e-9)*(sqrt(x) - sqrt(y))^2 | x, y in (0, oo)
Gibbs, shifted | x*log(x/y) >= x - y + 1e-400 | x, y in (0, oo)
Hoeffding's chord, wider | exp(t*x) <= cosh(t) + x*sinh(t) | t in R; x in [-1, 1.000001]
Titu, strict | (a + b)^2/(x + y) < a^2/x + b^2/y | a, b in [1, 2]; x, y in [3, 5]
Iran 1996, larger | (a*b + b*c + c*a)*(1/(a + b)^2 + 1/(b + c)^2 + 1/(c + a)^2) >= 2.25 + 1e-15 | a, b, c in (0, oo)
Peetre, smaller | 1 + x^2 <= 1.3333*(1 + y^2)*(1 + (x - y)^2) | x, y in R
Himmelblau's minimum | (x^2 + y - 11)^2 + (x + y^2 - 7)^2 >= 1e-20 | x, y in [-5, 0]
Double arctangent, wider | 2*atan(x) == asin(2*x/(1 + x^2)) | x in [-1, 1.0000001]
Tangent sum, closed | tan(x + y) == (tan(x) + tan(y))/(1 - tan(x)*tan(y)) | x, y in [0, pi/4]
"""
