#pragma once

#include "formats/image_encoding.h"

namespace fauna {

/// What an exported picture was drawn from.
struct PictureRecipe {
    Pack pack; ///< One species, with its kit, gaits and palette.
    Specimen specimen;

    [[nodiscard]] const std::string& species() const { return pack.species.begin()->first; }
};

/// The text chunk that a picture of the specimen carries.
[[nodiscard]] PngText recipeOf(const Catalog& catalog, const SpeciesPlan& species, const Specimen& specimen);

/// Nothing if the bytes are not a PNG with a sound recipe.
[[nodiscard]] std::optional<PictureRecipe> recipeIn(std::string_view bytes);

/// Whether the pack's species of the recipe's id, which it must have, still has the same kit, size and coat.
[[nodiscard]] bool looksAsPictured(const Pack& pack, const PictureRecipe& recipe);

/// Adds the recipe's species under a free id, with whatever of its kit and gaits the pack lacks. Gives that
/// id.
std::string addRecipe(Pack& pack, PictureRecipe recipe);

} // namespace fauna
