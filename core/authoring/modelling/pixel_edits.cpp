#include "modelling/pixel_edits.h"

namespace fauna {

void resizePicture(Picture& picture, int width, int height) {
    std::ranges::reverse(picture);
    picture.resize(height);
    std::ranges::reverse(picture);
    for (std::string& row : picture)
        row.resize(width, '.');
}

char letterFor(Kit& kit, const Letter& paint) {
    // Besides `x`, YAML would read a row that is just `y` or `n` as a flag.
    constexpr std::string_view reserved = "xyn";
    for (const auto& [id, letter] : kit.legend)
        if (letter == paint)
            return id.front();
    // The colour's own initial is the easiest to remember, so it is tried first.
    for (const char letter : paint.colour.substr(0, 1) + "abcdefghijklmopqrstuvwzABCDEFGHIJKLMOPQRSTUVWZ") {
        const bool isFree =
            reserved.find(letter) == std::string_view::npos && kit.legend.find({&letter, 1}) == nullptr;
        if (isLetter(letter) && isFree) {
            kit.legend.emplace({letter}, paint);
            return letter;
        }
    }
    return 'x';
}

} // namespace fauna
