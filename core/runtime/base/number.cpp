#include "base/number.h"

#include "base/maths.h"
#include "base/text.h"

#include <array>
#include <cstdio>
#include <cstdlib>

namespace fauna {
namespace {

/// The value `digits` x 10^`exponent`.
struct Decimal {
    std::string digits;
    int exponent = 0;

    /// The decimal point is the only part of strtod that depends on the locale, and this has none.
    [[nodiscard]] double value() const {
        return std::strtod((digits + "e" + std::to_string(exponent)).c_str(), nullptr);
    }
};

bool take(std::string_view& text, char wanted) {
    const bool found = text.starts_with(wanted);
    text.remove_prefix(found ? 1 : 0);
    return found;
}

int takeSign(std::string_view& text) {
    if (take(text, '-'))
        return -1;
    take(text, '+');
    return 1;
}

std::string takeDigits(std::string_view& text) {
    std::string digits(text.begin(), std::find_if_not(text.begin(), text.end(), isDigit));
    text.remove_prefix(digits.size());
    return digits;
}

Decimal shortestDecimal(double magnitude) {
    for (int places = 0;; ++places) {
        std::array<char, 48> buffer{};
        const int size = std::snprintf(buffer.data(), buffer.size(), "%.*e", places, magnitude);
        const std::string printed(buffer.data(), static_cast<std::size_t>(size));
        const std::size_t exponentAt = printed.find('e');
        Decimal decimal{printed.substr(0, exponentAt), std::stoi(printed.substr(exponentAt + 1)) - places};
        std::erase_if(decimal.digits, [](char c) { return !isDigit(c); });
        if (places == 16 || decimal.value() == magnitude)
            return decimal;
    }
}

} // namespace

std::optional<double> parseNumber(std::string_view text) {
    if (text.size() > 400)
        return std::nullopt;
    const int sign = takeSign(text);
    Decimal decimal{takeDigits(text)};
    if (take(text, '.')) {
        const std::string places = takeDigits(text);
        decimal.digits += places;
        decimal.exponent = -countOf(places);
    }
    if (take(text, 'e') || take(text, 'E')) {
        const int exponentSign = takeSign(text);
        const std::string exponent = takeDigits(text);
        if (exponent.empty() || exponent.size() > 4)
            return std::nullopt;
        decimal.exponent += exponentSign * std::stoi(exponent);
    }
    if (decimal.digits.empty() || !text.empty())
        return std::nullopt;
    const double magnitude = decimal.value();
    if (!std::isfinite(magnitude))
        return std::nullopt;
    return magnitude == 0 ? 0 : sign * magnitude;
}

std::string formatNumber(double value) {
    Decimal decimal = shortestDecimal(std::abs(value));
    std::string& text = decimal.digits;
    const int wholeDigits = countOf(text) + decimal.exponent;
    if (wholeDigits > 16 || wholeDigits < -9) {
        // YAML 1.1 readers take an exponent only after a point, and with a sign.
        text.insert(1, text.size() > 1 ? "." : ".0");
        text += (wholeDigits > 0 ? "e+" : "e") + std::to_string(wholeDigits - 1);
    } else if (decimal.exponent >= 0) {
        text.append(static_cast<std::size_t>(decimal.exponent), '0');
    } else if (wholeDigits > 0) {
        text.insert(static_cast<std::size_t>(wholeDigits), ".");
    } else {
        text = "0." + std::string(static_cast<std::size_t>(-wholeDigits), '0') + text;
    }
    return value < 0 ? "-" + text : text;
}

} // namespace fauna
