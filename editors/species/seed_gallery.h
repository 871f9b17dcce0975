#pragma once

#include "document/showcase.h"
#include "modelling/specimen_breeding.h"
#include "widgets/entity_view.h"

class QLabel;
class QMenu;
class QPushButton;

namespace fauna {

class SpecimenGrid;

/// Two dozen specimens of a species, to lock, reroll, mutate, cross and pin. Pins come first.
class SeedGallery : public EntityView {
    Q_OBJECT
public:
    SeedGallery(Workspace workspace, EntityRef species);

    [[nodiscard]] const std::vector<Specimen>& specimens() const { return m_specimens; }

private:
    void refresh() override;
    void animate(int ticks) override;
    [[nodiscard]] QString lockCaption() const;
    void listLocks(QMenu& menu);
    /// Fills every cell but the pinned and the chosen with what `make` gives for a fresh seed.
    void refill(const std::function<Specimen(Seed)>& make);
    void togglePin();
    void showChoice();
    [[nodiscard]] const Specimen& chosen(std::size_t which = 0) const;

    std::optional<Showcase> m_showcase;
    std::vector<Specimen> m_recipes, m_specimens;
    TraitLocks m_locks;
    Seed m_nextSeed = 1;
    SpecimenGrid* m_grid;
    QLabel* m_caption;
    QPushButton *m_lock, *m_cross, *m_pin;
};

} // namespace fauna
