#include "species/seed_gallery.h"

#include "analysis/specimen_description.h"
#include "document/qt_strings.h"
#include "modelling/beast_generator.h"
#include "modelling/kit_edits.h"
#include "widgets/specimen_grid.h"
#include "widgets/theme.h"

#include "modelling/species_edits.h"
#include <QHBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>

namespace fauna {
namespace {

constexpr int cells = 24;

} // namespace

SeedGallery::SeedGallery(Workspace workspace, EntityRef species)
    : EntityView(workspace, std::move(species)), m_grid(new SpecimenGrid), m_caption(hintLabel()) {
    auto* buttons = new QHBoxLayout;
    const auto add = [&](const QString& name, const QString& text, const QString& tip,
                         const std::function<void()>& run) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        button->setToolTip(tip);
        connect(button, &QPushButton::clicked, this, [this, run] {
            if (m_showcase && run)
                run();
        });
        buttons->addWidget(button);
        return button;
    };
    m_lock = add("lock", {}, tr("Choose the traits that new specimens take from the selected one"), {});
    m_lock->setMenu(new QMenu(m_lock));
    connect(m_lock->menu(), &QMenu::aboutToShow, this, [this] { listLocks(*m_lock->menu()); });
    add("reroll-rest", tr("Reroll"), tr("Draw all that is not locked again"),
        [this] { refill([parent = chosen(), this](Seed seed) { return reroll(parent, m_locks, seed); }); });
    add("mutate", tr("Mutate"), tr("Fill the grid with small variations of the selected specimen"), [this] {
        refill([parent = chosen(), this](Seed seed) {
            return mutate(m_showcase->species, parent, m_locks, seed);
        });
    });
    m_cross =
        add("cross", tr("Cross"),
            tr("Fill the grid with the offspring of two specimens. Ctrl+click picks the second."), [this] {
                refill([first = chosen(), second = chosen(1), this](Seed seed) {
                    return crossOf(first, second, m_locks, seed);
                });
            });
    m_pin = add(
        "pin", {},
        tr("Keep the selected specimens in the pack, whatever is added to the kit. Ctrl+click selects more."),
        [this] { togglePin(); });
    connect(m_grid, &SpecimenGrid::chose, this, [this] {
        previewSettings().setRecipe(m_recipes[m_grid->choices().front()]);
        showChoice();
    });
    m_caption->setFixedHeight(3 * fontMetrics().lineSpacing());
    m_caption->setAlignment(Qt::AlignTop);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(buttons);
    layout->addWidget(m_grid, 1);
    layout->addWidget(m_caption);
}

const Specimen& SeedGallery::chosen(std::size_t which) const {
    return m_specimens[m_grid->choices()[which]];
}

void SeedGallery::refresh() {
    m_showcase = showcaseFor(catalog(), entity());
    const bool isFirstFill = m_showcase && m_recipes.empty();
    if (isFirstFill) {
        m_nextSeed = previewSettings().seed();
        for (const auto& pin : m_showcase->species.source->pins)
            m_recipes.push_back({pin.second.seed});
        for (; countOf(m_recipes) < cells; ++m_nextSeed)
            if (pinWith(*m_showcase->species.source, m_nextSeed).empty())
                m_recipes.push_back({m_nextSeed});
    }
    m_specimens.clear();
    QStringList captions;
    for (const Specimen& recipe : m_showcase ? m_recipes : std::vector<Specimen>()) {
        m_specimens.push_back(completeSpecimen(m_showcase->species, recipe));
        captions << (pinWith(*m_showcase->species.source, recipe.seed).empty() ? "" : "★ ") +
                        QString::number(recipe.seed);
    }
    m_grid->setSpecimen(m_showcase, m_showcase ? m_recipes : std::vector<Specimen>(), captions);
    // It opens on the specimen that the other pages show.
    if (const auto shown = std::ranges::find(m_recipes, previewSettings().seed(), &Specimen::seed);
        isFirstFill && shown != m_recipes.end())
        m_grid->setChoice(static_cast<int>(shown - m_recipes.begin()));
    showChoice();
}

void SeedGallery::animate(int ticks) {
    m_grid->advance(ticks);
}

void SeedGallery::showChoice() {
    m_lock->setText(lockCaption());
    m_cross->setEnabled(m_grid->choices().size() == 2);
    const std::string pin = m_showcase ? pinWith(*m_showcase->species.source, chosen().seed) : "";
    m_pin->setText(pin.empty() ? tr("Pin") : tr("Unpin"));
    if (m_showcase) {
        const std::string name = pin.empty() ? inventName(chosen().seed) : asWords(pin);
        m_caption->setText(toQt(name + ": " + describe(m_showcase->species, chosen())));
    } else {
        m_caption->clear();
    }
}

QString SeedGallery::lockCaption() const {
    const auto locked = m_locks.genes.size() + m_locks.slots.size();
    if (locked == 0 || !m_showcase)
        return tr("Lock");
    const auto isExactly = [&](const TraitLocks& group) {
        return m_locks.includes(group) && group.includes(m_locks);
    };
    if (isExactly(bodyLocks(*m_showcase->species.kit)))
        return tr("Body locked");
    return isExactly(coatLocks(*m_showcase->species.kit)) ? tr("Coat locked") : tr("%1 locked").arg(locked);
}

void SeedGallery::listLocks(QMenu& menu) {
    menu.clear();
    if (!m_showcase)
        return;
    const auto add = [&](const QString& text, const TraitLocks& group) {
        QAction* action = menu.addAction(asCaption(text), this, [this, group](bool isLocked) {
            m_locks.set(group, isLocked);
            showChoice();
        });
        action->setCheckable(true);
        action->setChecked(m_locks.includes(group) && !TraitLocks().includes(group));
    };
    const KitPlan& kit = *m_showcase->species.kit;
    add(tr("Body"), bodyLocks(kit));
    add(tr("Coat and face"), coatLocks(kit));
    if (!m_showcase->species.source->variants.empty())
        add(tr("Variant"), {{}, {}, true});
    menu.addSeparator();
    for (const auto& gene : kit.source->genes)
        add(tr("Gene: %1").arg(toQt(gene.first)), {{gene.first}, {}});
    for (const auto& slot : kit.source->slots)
        add(tr("Slot: %1").arg(toQt(slot.first)), {{}, {slot.first}});
}

void SeedGallery::refill(const std::function<Specimen(Seed)>& make) {
    const Species& species = *m_showcase->species.source;
    const std::vector<int>& kept = m_grid->choices();
    for (int cell = 0; cell < countOf(m_recipes); ++cell) {
        while (!pinWith(species, m_nextSeed).empty())
            ++m_nextSeed;
        if (pinWith(species, m_recipes[cell].seed).empty() &&
            std::find(kept.begin(), kept.end(), cell) == kept.end())
            m_recipes[cell] = make(m_nextSeed++);
    }
    catchUp();
}

/// All that are selected follow the first.
void SeedGallery::togglePin() {
    const bool pins = pinWith(*m_showcase->species.source, chosen().seed).empty();
    std::vector<Specimen> selected;
    for (const int cell : m_grid->choices()) {
        selected.push_back(m_specimens[cell]);
        // The cell keeps its looks either way: by its pin, or by naming every trait.
        m_recipes[cell] = pins ? Specimen{selected.back().seed} : selected.back();
    }
    document().edit(pins ? tr("Pin specimens") : tr("Unpin specimens"), [&](Pack& pack) {
        pack.species.at(entity().id).update([&](Species& species) {
            for (const Specimen& specimen : selected)
                if (pins)
                    addPin(species, specimen);
                else
                    species.pins.erase(pinWith(species, specimen.seed));
        });
    });
}

} // namespace fauna
