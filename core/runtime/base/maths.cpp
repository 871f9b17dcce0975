#include "base/maths.h"

#include <array>
#include <cassert>
#include <numbers>

namespace fauna {

/// Of the Taylor series of sin(x) / x, from x^16 down.
constexpr auto sineTerms = [] {
    std::array<double, 9> terms{};
    double term = 1;
    for (int i = 0; i < countOf(terms); ++i, term /= -2 * i * (2 * i + 1))
        terms[terms.size() - 1 - i] = term;
    return terms;
}();

double sinTurns(double turns) {
    double folded = fraction(turns);
    const double sign = folded < 0.5 ? 1 : -1;
    if (folded >= 0.5)
        folded -= 0.5;
    if (folded > 0.25)
        folded = 0.5 - folded;

    const double radians = folded * 2 * std::numbers::pi;
    const double square = radians * radians;
    double series = 0;
    for (const double term : sineTerms)
        series = series * square + term;
    return sign * std::min(radians * series, 1.0);
}

double cosTurns(double turns) {
    return sinTurns(turns + 0.25);
}

double naturalLog(double value) {
    assert(value > 0);
    int doublings = 0;
    const double mantissa = std::frexp(value, &doublings) * std::numbers::sqrt2;
    const double ratio = (mantissa - 1) / (mantissa + 1);
    double series = 0;
    for (int order = 19; order > 0; order -= 2)
        series = series * ratio * ratio + 1.0 / order;
    return 2 * ratio * series + (doublings - 0.5) * std::numbers::ln2;
}

double exponential(double value) {
    const double bounded = std::clamp(value, -700.0, 700.0);
    const int doublings = roundToInt(bounded / std::numbers::ln2);
    const double rest = bounded - doublings * std::numbers::ln2;
    double series = 1;
    for (int order = 13; order > 0; --order)
        series = 1 + series * rest / order;
    return std::ldexp(series, doublings);
}

double power(double base, double exponent) {
    return exponential(exponent * naturalLog(base));
}

} // namespace fauna
