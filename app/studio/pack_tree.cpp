#include "studio/pack_tree.h"

#include "widgets/outline_view.h"
#include "widgets/pixel_view.h"

#include <QLineEdit>
#include <QVBoxLayout>

namespace fauna {
namespace {

bool looksTheSame(const Pack& a, const Pack& b, const EntityRef& entity) {
    return sameEntity(a, b, entity) && (entity.section != Section::Species || !contains(b, entity) ||
                                        sameEntity(a, b, {Section::Kits, b.species.at(entity.id)->kit}));
}

} // namespace

PackTree::PackTree(Workspace workspace)
    : LiveView(workspace, Urgency::Trailing), m_search(new QLineEdit), m_tree(new OutlineView),
      m_drawn(document().catalog()) {
    m_search->setPlaceholderText(tr("Search"));
    m_search->setAccessibleName(tr("Search the pack"));
    m_search->setClearButtonEnabled(true);
    m_tree->setDragDropMode(QAbstractItemView::DragOnly);
    m_tree->setIconSize({32, 32});
    m_tree->setAccessibleName(tr("Pack"));
    m_tree->outline().iconOf = [this](const PackItem& item) { return iconOf(catalog(), item.entity); };
    m_thumbnailDelay.setSingleShot(true);
    m_thumbnailDelay.setInterval(200);
    connect(&m_thumbnailDelay, &QTimer::timeout, this, &PackTree::dropStaleThumbnails);
    connect(&document(), &Document::replaced, this, &PackTree::dropStaleThumbnails);
    connect(m_search, &QLineEdit::textChanged, m_tree, &OutlineView::setFilter);
    connect(m_tree, &OutlineView::picked, this,
            [this](const PackItems& items) { selection().selectAll(items); });

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 2, 0, 4);
    layout->addWidget(m_search);
    layout->addWidget(m_tree);
}

void PackTree::focusSearch() {
    m_search->setFocus();
    m_search->selectAll();
}

void PackTree::refresh() {
    m_tree->setEntries(outlineOf(document().pack(), true));
    PackItems entities;
    for (const PackItem& item : selection().items())
        if (entities.empty() || entities.back().entity != item.entity)
            entities.push_back({item.entity});
    m_tree->showSelection(entities);
    if (!m_thumbnailDelay.isActive())
        m_thumbnailDelay.start();
}

void PackTree::dropStaleThumbnails() {
    const CatalogPtr before = std::exchange(m_drawn, document().catalog());
    const bool hasNewColours = before->pack.palettes != m_drawn->pack.palettes ||
                               defaultBiomePalette(*before).id != defaultBiomePalette(*m_drawn).id;
    m_tree->outline().forgetIcons([&](const PackItem& item) {
        return hasNewColours || !looksTheSame(before->pack, m_drawn->pack, item.entity);
    });
}

} // namespace fauna
