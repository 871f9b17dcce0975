#include "populations/equilibrium.h"

namespace fauna {
namespace {

using Matrix = std::vector<std::vector<double>>;

/// Each member's growth for each animal.
Counts growthRates(const PopulationModel& model, const Counts& counts) {
    Counts rates(counts.size());
    model.forEachFlow(counts, {}, [&](int member, Cause, int, double rate) { rates[member] += rate; });
    return rates;
}

/// How each living member's growth answers to a share more of each. At an equilibrium it has the Jacobian's
/// eigenvalues.
Matrix sensitivities(const PopulationModel& model, const Counts& counts, const Counts& scales,
                     const std::vector<int>& living) {
    constexpr double nudge = 1e-5;
    Matrix matrix(living.size(), std::vector<double>(living.size()));
    for (std::size_t column = 0; column < living.size(); ++column) {
        Counts more = counts, fewer = counts;
        more[living[column]] += nudge * scales[living[column]];
        fewer[living[column]] -= nudge * scales[living[column]];
        const Counts above = growthRates(model, more), below = growthRates(model, fewer);
        for (std::size_t row = 0; row < living.size(); ++row)
            matrix[row][column] = (above[living[row]] - below[living[row]]) / (2 * nudge);
    }
    return matrix;
}

/// Gauss-Jordan elimination. Each row ends with its right-hand side.
std::optional<std::vector<double>> solved(Matrix rows) {
    for (std::size_t column = 0; column < rows.size(); ++column) {
        std::iter_swap(rows.begin() + column,
                       std::max_element(rows.begin() + column, rows.end(), [&](const auto& a, const auto& b) {
                           return std::abs(a[column]) < std::abs(b[column]);
                       }));
        if (!(std::abs(rows[column][column]) > 1e-13))
            return std::nullopt;
        for (std::size_t row = 0; row < rows.size(); ++row) {
            const double share = row != column ? rows[row][column] / rows[column][column] : 0;
            for (std::size_t i = column; i <= rows.size(); ++i)
                rows[row][i] -= share * rows[column][i];
        }
    }
    std::vector<double> answer;
    for (std::size_t row = 0; row < rows.size(); ++row)
        answer.push_back(rows[row].back() / rows[row][row]);
    return answer;
}

bool converge(const PopulationModel& model, Counts& counts, const Counts& scales,
              const std::vector<int>& living) {
    constexpr int maxRounds = 40;
    for (int round = 0; round < maxRounds; ++round) {
        Matrix rows = sensitivities(model, counts, scales, living);
        const Counts rates = growthRates(model, counts);
        for (std::size_t row = 0; row < rows.size(); ++row)
            rows[row].push_back(-rates[living[row]]);
        const std::optional<std::vector<double>> change = solved(std::move(rows));
        if (!change)
            return false;
        bool isStill = true;
        for (std::size_t i = 0; i < living.size(); ++i) {
            double& count = counts[living[i]];
            const double move = (*change)[i] * scales[living[i]];
            isStill = isStill && std::abs(move) < 1e-8 * (std::abs(count) + scales[living[i]]);
            count += move;
        }
        if (isStill)
            return true;
    }
    return false;
}

double largestOf(const Matrix& matrix) {
    double largest = 1e-300;
    for (const std::vector<double>& row : matrix)
        for (const double value : row)
            largest = std::max(largest, std::abs(value));
    return largest;
}

Matrix productOf(const Matrix& a, const Matrix& b, double scale, double diagonal) {
    Matrix product(a.size(), std::vector<double>(a.size()));
    for (std::size_t row = 0; row < a.size(); ++row) {
        for (std::size_t inner = 0; inner < a.size(); ++inner)
            for (std::size_t column = 0; column < a.size(); ++column)
                product[row][column] += a[row][inner] * b[inner][column] * scale;
        product[row][row] += diagonal;
    }
    return product;
}

/// The largest real part of the eigenvalues: how fast the matrix's exponential grows, squared again and
/// again.
double growthOfRipples(const Matrix& jacobian) {
    constexpr int terms = 8, squarings = 44;
    double years = 0.05 / largestOf(jacobian), logOfSize = 0;
    Matrix flow = productOf(jacobian, jacobian, 0, 1);
    for (int term = terms; term > 0; --term)
        flow = productOf(jacobian, flow, years / term, 1);
    for (int i = 0; i < squarings; ++i, years *= 2) {
        const double size = largestOf(flow);
        flow = productOf(flow, flow, 1 / size / size, 0);
        logOfSize = 2 * (logOfSize + std::log(size));
    }
    return logOfSize / years;
}

} // namespace

std::optional<Equilibrium> equilibriumNear(const FoodWeb& web, Counts guess) {
    constexpr std::size_t maxMembers = 100;
    constexpr double neutral = -1e-6;
    const PopulationModel model(web, 0);
    const double one = 1 / animalsPerUnitOf(web.settings);
    for (;;) {
        std::vector<int> living;
        for (int member = 0; member < countOf(guess); ++member)
            if (guess[member] > 0)
                living.push_back(member);
        Counts counts = guess;
        if (living.empty())
            return Equilibrium{counts};
        if (living.size() > maxMembers || !converge(model, counts, guess, living))
            return std::nullopt;
        const int rarest = *std::min_element(living.begin(), living.end(), [&](int a, int b) {
            return (counts[a] - one) / guess[a] < (counts[b] - one) / guess[b];
        });
        if (counts[rarest] >= one)
            return Equilibrium{counts,
                               growthOfRipples(sensitivities(model, counts, counts, living)) < neutral};
        guess[rarest] = 0;
    }
}

} // namespace fauna
