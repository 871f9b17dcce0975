#include "modelling/field_edits.h"

#include "modelling/kit_edits.h"
#include "modelling/species_edits.h"

namespace fauna {

bool editField(Pack& pack, const EntityRef& entity, const Path& path, Tree value) {
    if (!setValue(pack, entity, path, std::move(value)))
        return false;
    if (entity.section == Section::Kits && !path.empty() && path.back() == "capabilities")
        pack.kits.at(entity.id).update([&](Kit& kit) { giveMouthAHead(kit, path); });
    return true;
}

void clearField(Pack& pack, const EntityRef& entity, const Path& path) {
    if (entity.section == Section::Species && path.size() == 2 && path[0] == "eats")
        removePrey(pack, entity.id, path[1]);
    else
        removeValue(pack, entity, path);
}

} // namespace fauna
