#include "formats/dwarf/creature.h"

#include "base/number.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace fauna::dwarf {
namespace {

/// The game's numbers are 32-bit.
constexpr double maxNumber = 2147483647;

struct Caste {
    std::string id = "DEFAULT";
    bool isSelected = true;
    double adultAge = -1;                 ///< In days.
    std::optional<double> adultSize = {}; ///< In cm³.
    std::string_view body = {};
};

double scaled(double value, double percent) {
    return std::min(value * percent / 100, maxNumber * maxNumber);
}

class CreatureReader {
public:
    explicit CreatureReader(const Token& heading)
        : m_heading(heading), m_creature{std::string(heading.rest()),
                                         heading.position.value_or(TextPosition())} {}

    Result<Creature> read(const Tokens& tokens) && {
        if (m_creature.id.empty())
            report(m_heading, "this creature has no id; give it one, as in [CREATURE:DEER]");
        for (const Token& token : tokens) {
            readSelection(token);
            readCasteToken(token);
            readCreatureToken(token);
        }
        const Caste* largest = nullptr;
        for (const Caste& caste : std::span(m_castes).subspan(m_castes.size() > 1 ? 1 : 0)) {
            m_creature.adultSizes.emplace(caste.id, caste.adultSize);
            if (largest == nullptr || caste.adultSize > largest->adultSize)
                largest = &caste;
        }
        m_creature.adultSize = largest->adultSize;
        m_creature.body = largest->body;
        if (hasErrors(m_problems))
            return Failure{std::move(m_problems)};
        return {std::move(m_creature), std::move(m_problems)};
    }

private:
    void report(const Token& token, std::string message, Severity severity = Severity::Error) {
        m_problems.push_back(problemAt(token.position ? token : m_heading, std::move(message), severity));
    }

    /// As many as `example` has; zeros, with an error, if the token lacks them.
    std::vector<double> numbersIn(const Token& token, std::string_view example) {
        const Names arguments = token.arguments();
        std::vector<double> numbers(split(example, ':').size());
        for (std::size_t i = 0; i < numbers.size(); ++i) {
            const double number = i < arguments.size() ? parseNumber(arguments[i]).value_or(-1) : -1;
            if (number < 0 || number > maxNumber || number != std::floor(number)) {
                report(token, inQuotes(token.text) + " is not usable; give whole numbers from 0 to " +
                                  formatNumber(maxNumber) + ", as in [" + std::string(token.name()) + ":" +
                                  std::string(example) + "]");
                return std::vector<double>(numbers.size());
            }
            numbers[i] = number;
        }
        return numbers;
    }

    Interval<int> rangeIn(const Token& token) {
        const std::vector<double> ends = numbersIn(token, "3:7");
        if (ends[0] > ends[1])
            report(token, inQuotes(token.text) + " has the larger number first; swap the two",
                   Severity::Warning);
        return {static_cast<int>(ends[0]), static_cast<int>(ends[1])};
    }

    void readCreatureToken(const Token& token) {
        constexpr std::string_view oldBiome = "BIOME_";
        if (token.matches("NAME"))
            m_creature.name = token.rest().substr(0, token.rest().find(':'));
        else if (token.matches("FREQUENCY"))
            m_creature.frequencyToken = m_creature.frequency = numbersIn(token, "50")[0];
        else if (token.matches("CHANGE_FREQUENCY_PERC"))
            m_creature.frequency = scaled(m_creature.frequency, numbersIn(token, "50")[0]);
        else if (token.matches("CLUSTER_NUMBER"))
            m_creature.cluster = rangeIn(token);
        else if (token.matches("POPULATION_NUMBER"))
            m_creature.population = rangeIn(token);
        else if (token.matches("BIOME"))
            m_creature.biomes.emplace_back(token.rest());
        else if (token.text.starts_with(oldBiome))
            m_creature.biomes.emplace_back(token.name().substr(oldBiome.size()));
        else if (token.matches("BODY_DETAIL_PLAN:VERTEBRATE_TISSUE_LAYERS:SCALE"))
            m_creature.hasScales = true;
        else if (token.rest().empty())
            m_creature.flags.emplace(token.name());
    }

    void readSelection(const Token& token) {
        const bool widens = token.matches("SELECT_ADDITIONAL_CASTE");
        if (token.matches("CASTE") || token.matches("USE_CASTE"))
            openCaste(token);
        else if (widens || token.matches("SELECT_CASTE"))
            for (Caste& caste : m_castes)
                caste.isSelected =
                    (widens && caste.isSelected) || token.rest() == "ALL" || token.rest() == caste.id;
    }

    /// [CASTE:id] starts from what all castes share, and [USE_CASTE:id:model] from another caste.
    void openCaste(const Token& token) {
        constexpr std::size_t maxCastes = 256;
        const Token ids{std::string(token.rest())};
        const auto named = [&](std::string_view id) {
            return std::find_if(m_castes.begin() + 1, m_castes.end(),
                                [&](const Caste& caste) { return caste.id == id; });
        };
        if (named(ids.name()) == m_castes.end()) {
            if (m_castes.size() > maxCastes) {
                report(m_heading,
                       "a creature may have up to " + std::to_string(maxCastes) + " castes; remove some");
                return;
            }
            const auto model = named(ids.rest());
            Caste caste = model != m_castes.end() ? *model : m_castes.front();
            caste.id = ids.name();
            m_castes.push_back(std::move(caste));
        }
        for (Caste& caste : m_castes)
            caste.isSelected = false;
        named(ids.name())->isSelected = true;
    }

    template <class Change> void changeSelected(Change change) {
        for (Caste& caste : m_castes)
            if (caste.isSelected)
                change(caste);
    }

    template <class Resize> void resizeSelected(Resize resize) {
        changeSelected([&](Caste& caste) {
            if (caste.adultSize)
                caste.adultSize = resize(*caste.adultSize);
        });
    }

    void readCasteToken(const Token& token) {
        constexpr double daysInYear = 336;
        if (token.matches("BODY")) {
            changeSelected([&](Caste& caste) { caste.body = token.rest(); });
        } else if (token.matches("BODY_SIZE")) {
            const std::vector<double> numbers = numbersIn(token, "2:0:70000");
            const double age = numbers[0] * daysInYear + numbers[1];
            changeSelected([&](Caste& caste) {
                if (age >= caste.adultAge) {
                    caste.adultAge = age;
                    caste.adultSize = numbers[2];
                }
            });
        } else if (token.matches("CHANGE_BODY_SIZE_PERC")) {
            resizeSelected(
                [percent = numbersIn(token, "200")[0]](double size) { return scaled(size, percent); });
        } else if (token.matches("GRAVITATE_BODY_SIZE")) {
            resizeSelected([goal = numbersIn(token, "70000")[0]](double size) { return (size + goal) / 2; });
        }
    }

    const Token& m_heading;
    Creature m_creature;
    std::vector<Caste> m_castes = {Caste()}; ///< The first holds what all share.
    Diagnostics m_problems;
};

} // namespace

bool Creature::isVermin() const {
    return !has("LARGE_ROAMING") &&
           std::ranges::any_of(flags, [](const std::string& flag) { return flag.starts_with("VERMIN_"); });
}

Names Creature::flagsAmong(Names wanted) const {
    std::erase_if(wanted, [this](const std::string& flag) { return !has(flag); });
    return wanted;
}

Result<Creature> readCreature(const Token& heading, const Tokens& tokens) {
    return CreatureReader(heading).read(tokens);
}

} // namespace fauna::dwarf
