#include "play/saves.h"

#include "play/save_format.h"
#include "play/save_format_1.h"
#include "play/save_renames.h"

namespace fauna {

std::string saveWorld(const World& world, const Viewport& viewport) {
    return encodeSave(captureWorld(world, viewport)).bytes;
}

Result<std::unique_ptr<Scene>> restoreWorld(std::string_view bytes, const CatalogPtr& catalog,
                                            std::string_view exportFingerprint) {
    Result<SavedWorld> saved =
        isSaveFormat1(bytes) ? migrateSaveFormat1(bytes, *catalog, exportFingerprint) : decodeSave(bytes);
    if (!saved)
        return Failure{std::move(saved.problems)};
    followRenames(*saved, catalog->pack);
    Result<std::unique_ptr<Scene>> scene = fitSaveToPack(*saved, catalog);
    append(scene.problems, saved.problems);
    return scene;
}

} // namespace fauna
