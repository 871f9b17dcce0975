#include "formats/palette_export.h"

#include <iomanip>
#include <sstream>

namespace fauna {

std::string gplText(const Palette& palette, const std::string& name) {
    std::ostringstream text;
    text << "GIMP Palette\nName: " << replaced(replaced(name, "\r", " "), "\n", " ") << "\nColumns: 8\n#\n";
    for (const Ink ink : inkOrderOf(palette)) {
        const Colour colour = dayColoursOf(palette)[indexOf(ink)];
        text << std::setw(3) << +colour.red() << std::setw(4) << +colour.green() << std::setw(4)
             << +colour.blue() << '\t' << inkNamesOf(palette)[indexOf(ink)] << '\n';
    }
    return text.str();
}

std::string hexText(const Palette& palette) {
    std::string text;
    for (const Ink ink : inkOrderOf(palette))
        text += formatColour(dayColoursOf(palette)[indexOf(ink)]).substr(1) + "\n";
    return text;
}

} // namespace fauna
