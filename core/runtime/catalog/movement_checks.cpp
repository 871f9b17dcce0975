#include "catalog/movement_checks.h"

namespace fauna {

void checkMoves(const Kit& kit, const Path& path, Diagnostics& problems) {
    if (kit.moves.empty())
        problems.push_back(
            {.message = "'moves' is empty; write walk, swim, fly or still", .path = path / "moves"});
    Movements earlier;
    for (const Movement mode : kit.moves) {
        const Path place = path / "moves" / countOf(earlier);
        if (isListed(mode, earlier))
            problems.push_back(
                {.message = inQuotes(nameOf(mode)) + " is listed twice; keep one", .path = place});
        else if (mode == Movement::Still && kit.moves.size() > 1)
            problems.push_back(
                {.message = "a kit that is 'still' has no other way of moving; remove 'still' or the others",
                 .path = place});
        earlier.push_back(mode);
    }
}

void checkMoves(const Species& species, const Kit& kit, const Path& path, Diagnostics& problems) {
    for (int i = 0; i < countOf(species.moves); ++i) {
        const std::string name = inQuotes(nameOf(species.moves[i]));
        if (!isListed(species.moves[i], kit.moves))
            problems.push_back(
                {.message = "its kit's 'moves' lacks " + name + "; add it there, or remove it here",
                 .path = path / "moves" / i});
        else if (i == 0 && species.moves[i] != kit.usualMode())
            problems.push_back({.message = "the list must start with its kit's usual way of moving; put " +
                                           inQuotes(nameOf(kit.usualMode())) + " first",
                                .path = path / "moves" / i});
    }
}

} // namespace fauna
