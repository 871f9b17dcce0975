#include "play/restore_orders.h"

namespace fauna {

void restoreOrders(const SavedWorld& saved, AnimalStore& store) {
    std::vector<std::vector<Place>> corners(saved.orders.size());
    for (const SavedCorner& corner : saved.corners)
        corners[corner.order].push_back(corner.at);
    for (std::size_t row = 0; row < saved.orders.size(); ++row) {
        Animal* animal = store.findAnimal(saved.orders[row].animal);
        if (animal == nullptr)
            continue;
        const AnimalProfile& profile = store.profileOf(*animal);
        Order order = saved.orders[row].order;
        order.route.corners = std::move(corners[row]);
        order.command.clip = profile.clipIndex(saved.orders[row].clip);
        const bool canObey = order.command.kind == Command::Kind::Play ? order.command.clip >= 0
                                                                       : profile.moves != Movement::Still;
        if (!canObey)
            order.command = {};
        animal->hasOrder = true;
        store.orders[animal->id] = std::move(order);
    }
}

std::vector<Lure> restoreLures(const SavedWorld& saved, const Catalog& catalog, Misfits& misfits) {
    std::vector<Lure> lures;
    for (const SavedLure& row : saved.lures) {
        Lure lure = row.lure;
        lure.species.clear();
        for (const std::string& id : split(row.species, ','))
            if (const SpeciesPlan* plan = findPlan(catalog.species, id))
                lure.species.push_back(static_cast<int>(plan - catalog.species.data()));
        if (row.species.empty() || !lure.species.empty())
            lures.push_back(std::move(lure));
        else
            misfits.add(std::string("lures for species that the pack no longer has are gone: ") +
                        Misfits::countMark + " in all");
    }
    return lures;
}

} // namespace fauna
