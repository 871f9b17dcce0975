#pragma once

#include "commands.h"
#include "save/export_writer.h"

// Steps that commands share. Each throws CommandError where it cannot go on.
namespace fauna::cli {

void require(const Diagnostics& problems);

template <class T> T require(Result<T> result) {
    if (!result)
        throw CommandError{std::move(result.problems)};
    return std::move(*result);
}

struct OpenPack {
    explicit OpenPack(const std::string& path);

    /// The catalog of a pack with no errors.
    [[nodiscard]] const CatalogPtr& checked() const;
    [[nodiscard]] const SpeciesPlan& species(const std::string& id) const;
    [[nodiscard]] const BiomePlan& biome(const std::string& id) const;

    /// Gives files and lines to problems that have paths.
    [[nodiscard]] Diagnostics located(const Diagnostics& found) const;

    /// The value, or a refusal whose problems have files and lines.
    template <class T> [[nodiscard]] T made(Result<T> result) const {
        if (!result && !result.problems.front().path.empty())
            throw CommandError{located(result.problems)};
        return require(std::move(result));
    }

    /// Writes files by the overwrite rule.
    void write(const std::vector<Output>& outputs, const Arguments& arguments) const {
        require(writeOutputs(outputs, {&stored, arguments.force}));
    }

    /// Saves an edit, unless it adds an error. The pack may have had others already.
    void save(const Pack& edited, const Path& overwritten = {});

    StoredPack stored;
    Pack pack;
    CatalogPtr catalog;
    Diagnostics problems;
};

/// "3 species", "1 biome".
[[nodiscard]] std::string counted(std::size_t count, std::string_view one, std::string_view many);

} // namespace fauna::cli
