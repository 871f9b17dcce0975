#pragma once

#include "base/number.h"
#include "command_line_parser.h"
#include "delivery/sheet_export.h"
#include "text/charsets.h"

#include <CLI/CLI.hpp>

#include <limits>

namespace fauna::cli {

/// The pack's own number grammar: CLI11 would read 010 as eight, and accept nan.
template <class T> T readNumber(const std::string& option, const std::string& text, T low, T high) {
    const std::optional<double> value = parseNumber(text);
    if (!value || *value < low || *value > high || (std::is_integral_v<T> && *value != std::floor(*value)))
        throw CLI::ValidationError(option + " needs a " + (std::is_integral_v<T> ? "whole " : "") +
                                   "number from " + formatNumber(low) + " to " + formatNumber(high) +
                                   ", not " + inQuotes(text));
    return static_cast<T>(*value);
}

/// Declares one command to CLI11, option by option. Each function adds one kind of option, with its checks.
class CommandOptions {
public:
    CommandOptions(CLI::App& app, Invocation& invocation, const std::string& name, Command command,
                   const std::string& help)
        : m_app(*app.add_subcommand(name, help)), m_arguments(invocation.arguments) {
        m_app.callback([&invocation, command] { invocation.command = command; });
        m_app.add_flag("--json", m_arguments.json, "Print one JSON object");
    }

    template <class T>
    CommandOptions& word(const std::string& name, T Arguments::*member, const std::string& help) {
        m_app.add_option(name, m_arguments.*member, help)->required()->type_name("");
        return *this;
    }

    CommandOptions& flag(const std::string& name, bool Arguments::*member, const std::string& help) {
        m_app.add_flag(name, m_arguments.*member, help);
        return *this;
    }

    template <class T>
    CommandOptions& number(const std::string& name, T& target, T low, T high, const std::string& help) {
        const auto read = [name, &target, low, high](const std::string& text) {
            target = readNumber(name, text, low, high);
        };
        m_app.add_option_function<std::string>(name, read, help + " (default " + formatNumber(target) + ")")
            ->type_name("N");
        return *this;
    }

    /// A number from -`most` to `most` that may be left out.
    CommandOptions& number(const std::string& name, std::optional<double>& target, double most,
                           const std::string& help) {
        const auto read = [name, &target, most](const std::string& text) {
            target = readNumber(name, text, -most, most);
        };
        m_app.add_option_function<std::string>(name, read, help)->type_name("N");
        return *this;
    }

    CommandOptions& land() {
        m_app
            .add_option(
                "BIOME", m_arguments.subject,
                "A biome's id, or several with commas between, to be placed by climate. A map needs none")
            ->type_name("");
        m_app.parse_complete_callback([&given = m_arguments] {
            if (given.subject.empty() && given.scene.map.empty())
                throw CLI::RequiredError("BIOME or --map");
        });
        return text("--map", m_arguments.scene.map, "One of the pack's maps, in place of generated land");
    }

    CommandOptions& sheetSpecies() {
        m_app.add_option("SPECIES", m_arguments.species, "The ids of one or more species")
            ->type_name("")
            ->delimiter(',');
        m_app.parse_complete_callback([&given = m_arguments] {
            if (given.species.empty() != given.all)
                throw CLI::ValidationError("name one or more species, or else give --all");
            if (namesOnePicture(given.output) && given.species.size() != 1)
                throw CLI::ValidationError("the sheets of several species go in a folder; give -o DIR");
            if (const FilePath output(given.output);
                output.has_extension() && !namesOnePicture(given.output) && !isFolder(output))
                throw CLI::ValidationError(
                    "--output: the name must end in .png, or be a folder's; end a new folder's name with /");
        });
        return flag("--all", &Arguments::all, "Every species of the pack");
    }

    CommandOptions& facings() {
        m_app
            .add_option("--facings", m_arguments.sheet.facings,
                        "East and west, those and south and north, or all (default 8)")
            ->check(CLI::IsMember({2, 4, 8}))
            ->type_name("N");
        return *this;
    }

    CommandOptions& view() {
        const auto read = [&view = m_arguments.scene.view](const std::string& text) {
            const Names sides = split(lowered(text), 'x');
            if (sides.size() == 2)
                view = {readNumber("--view", sides[0], minFrameSide, maxFrameLongSide),
                        readNumber("--view", sides[1], minFrameSide, maxFrameLongSide)};
            if (sides.size() != 2 || !view.isValid())
                throw CLI::ValidationError(
                    "--view needs a size such as 640x360, up to 1920x1080 either way up, not " +
                    inQuotes(text));
        };
        m_app
            .add_option_function<std::string>("--view", read, "The frame's size in pixels (default 320x180)")
            ->type_name("WxH");
        return *this;
    }

    CommandOptions& pack() { return word("PACK", &Arguments::pack, "A pack's folder, or an export"); }
    CommandOptions& species() { return word("SPECIES", &Arguments::subject, "A species' id"); }
    CommandOptions& biome() { return word("BIOME", &Arguments::subject, "A biome's id"); }
    CommandOptions& entity() {
        return word("ENTITY", &Arguments::subject, "Such as biomes/forest, or pack for the settings");
    }
    CommandOptions& seed() {
        return number<Seed>("--seed", m_arguments.seed, 0, std::numeric_limits<Seed>::max(), "The seed");
    }
    CommandOptions& scale() {
        return number("--scale", m_arguments.scale, 1, maxExportScale, "Enlarge the picture");
    }

    CommandOptions& text(const std::string& name, std::string& target, const std::string& help) {
        m_app.add_option(name, target, help)->type_name("ID");
        return *this;
    }

    template <Choice T> CommandOptions& choice(const std::string& name, T& target) {
        const Names known(names(Tag<T>{}).begin(), names(Tag<T>{}).end());
        const auto read = [name, known, &target](const std::string& text) {
            if (indexOf(known, lowered(text)) < 0)
                throw CLI::ValidationError(name + " cannot be " + inQuotes(text) + "; " +
                                           suggestion(text, known));
            target = choiceNamed<T>(lowered(text));
        };
        m_app
            .add_option_function<std::string>(
                name, read, joined(known, ", ") + " (default " + std::string(nameOf(target)) + ")")
            ->type_name("NAME");
        return *this;
    }

    CommandOptions& moment() {
        return choice("--season", m_arguments.moment.season)
            .number("--hour", m_arguments.moment.hour, 0.0, 24.0, "The hour, from 0 to 24");
    }

    CommandOptions& placements() {
        const auto read = [&placements = m_arguments.placements](const Names& texts) {
            for (const std::string& text : texts) {
                const std::size_t equals = text.rfind('=');
                if (equals == std::string::npos)
                    throw CLI::ValidationError("--place needs SPECIES=N, not " + inQuotes(text));
                placements.emplace_back(text.substr(0, equals),
                                        readNumber("--place", text.substr(equals + 1), 0, maxAnimals));
            }
        };
        m_app.add_option_function<Names>("--place", read, "Add N animals near the focus; may be repeated")
            ->type_name("SPECIES=N")
            ->allow_extra_args(false);
        return *this;
    }

    CommandOptions& file(const std::string& name, std::string& target, const std::string& help) {
        m_app.add_option(name, target, help)->type_name("PATH");
        return *this;
    }

    CommandOptions& ids(const std::string& name, Names& target, const std::string& help) {
        m_app.add_option(name, target, help)->type_name("ID")->delimiter(',')->allow_extra_args(false);
        return *this;
    }

    /// An option for each field of ArenaRules.
    CommandOptions& arenaRules() {
        forEachField<ArenaRules>([this](const auto& field) {
            const std::string name = "--" + replaced(field.info.key, "_", "-");
            auto& target = m_arguments.arena.rules.*field.member;
            using Value = std::remove_reference_t<decltype(target)>;
            if constexpr (Choice<Value>)
                choice(name, target);
            else
                number(name, target, static_cast<Value>(field.info.range.min),
                       static_cast<Value>(field.info.range.max),
                       std::string(field.info.help.substr(0, field.info.help.size() - 1)));
            m_app.get_option(name)->each([&keys = m_arguments.givenRules, key = field.info.key](
                                             const std::string& /*text*/) { keys.emplace_back(key); });
        });
        return *this;
    }

    /// With no `extensions`, any name will do.
    CommandOptions& output(const std::string& help, bool isRequired, const Names& extensions = {}) {
        const auto check = [extensions](const std::string& path) -> std::string {
            const bool fits =
                std::any_of(extensions.begin(), extensions.end(),
                            [&](const std::string& extension) { return lowered(path).ends_with(extension); });
            if (path.empty())
                return "the name is empty";
            return fits || extensions.empty() ? "" : "the name must end in " + joined(extensions, " or ");
        };
        m_app.add_option("-o,--output", m_arguments.output, help)
            ->required(isRequired)
            ->type_name("PATH")
            ->check(check);
        return force();
    }

    /// Every command that writes takes this, so that a script can pass it to them all.
    CommandOptions& force() {
        return flag("--force", &Arguments::force, "Replace other programs' files too, though never a pack's");
    }

    CommandOptions& encoding(const std::string& name, bool isRequired, const std::string& help) {
        const auto check = [](const std::string& charset) -> std::string {
            return isKnownCharset(charset)
                       ? ""
                       : "there is no encoding " + inQuotes(charset) + "; name one such as windows-1252";
        };
        m_app.add_option(name, m_arguments.reading.encoding, help)
            ->required(isRequired)
            ->type_name("NAME")
            ->check(check);
        return *this;
    }

    CommandOptions& outsideEncoding() {
        return encoding("--encoding", false, "The encoding of text with no byte-order mark (default UTF-8)");
    }

    CommandOptions& seriesChoices() {
        SeriesChoices& choices = m_arguments.reading.series;
        m_app.add_option("--year-column", choices.yearColumn, "The heading or number of a series' years")
            ->type_name("NAME");
        const auto readCodes = [&choices](const Names& texts) {
            constexpr double largest = 1e15;
            for (const std::string& text : texts)
                choices.missingCodes.push_back(readNumber("--missing", text, -largest, largest));
        };
        m_app
            .add_option_function<Names>("--missing", readCodes,
                                        "A number that stands for no count; may be repeated")
            ->type_name("N")
            ->allow_extra_args(false);
        return choice("--decimal", choices.decimalMark);
    }

private:
    CLI::App& m_app;
    Arguments& m_arguments;
};

} // namespace fauna::cli
