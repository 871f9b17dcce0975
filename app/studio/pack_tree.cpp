#include "studio/pack_tree.h"

#include "document/qt_strings.h"
#include "widgets/pixel_view.h"
#include "widgets/species_mime.h"
#include "widgets/theme.h"

#include <QApplication>
#include <QLineEdit>
#include <QMimeData>
#include <QScrollBar>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace fauna {
namespace {

constexpr std::array listedSections{Section::Biomes, Section::Species, Section::Kits, Section::Gaits,
                                    Section::Palettes};

constexpr int speciesRole = Qt::UserRole + 1;

/// Its species can be dragged into a spawn table.
class DraggingTree : public QTreeWidget {
    [[nodiscard]] QMimeData* mimeData(const QList<QTreeWidgetItem*>& items) const override {
        auto* data = new QMimeData;
        data->setData(speciesMimeType, items.front()->data(0, speciesRole).toByteArray());
        return data;
    }
};

bool looksTheSame(const Pack& a, const Pack& b, const EntityRef& entity) {
    return sameEntity(a, b, entity) && (entity.section != Section::Species || !contains(b, entity) ||
                                        sameEntity(a, b, {Section::Kits, b.species.at(entity.id)->kit}));
}

} // namespace

PackTree::PackTree(Workspace workspace)
    : LiveView(workspace, Urgency::Trailing), m_search(new QLineEdit), m_tree(new DraggingTree) {
    m_search->setPlaceholderText(tr("Search"));
    m_search->setAccessibleName(tr("Search the pack"));
    m_search->setClearButtonEnabled(true);
    m_tree->setHeaderHidden(true);
    m_tree->setDragDropMode(QAbstractItemView::DragOnly);
    m_tree->setIconSize({32, 32});
    m_tree->setIndentation(10);
    m_tree->setFrameShape(QFrame::NoFrame);
    m_tree->setAccessibleName(tr("Pack"));
    m_thumbnailDelay.setSingleShot(true);
    m_thumbnailDelay.setInterval(200);
    connect(&m_thumbnailDelay, &QTimer::timeout, this, &PackTree::drawThumbnails);
    connect(m_tree->verticalScrollBar(), &QScrollBar::valueChanged, this, &PackTree::drawThumbnails);
    connect(m_tree->verticalScrollBar(), &QScrollBar::rangeChanged, this, &PackTree::drawThumbnails,
            Qt::QueuedConnection);
    connect(m_tree, &QTreeWidget::itemExpanded, this, &PackTree::drawThumbnails);
    connect(m_tree, &QTreeWidget::itemCollapsed, this, &PackTree::drawThumbnails);
    connect(m_search, &QLineEdit::textChanged, this, [this] {
        applySearch();
        drawThumbnails();
    });
    const auto open = [this](const QTreeWidgetItem* item) {
        if (item != nullptr && item->data(0, Qt::UserRole).isValid())
            selection().select(m_listed[item->data(0, Qt::UserRole).toInt()]);
    };
    // A press may start a drag, so the mouse opens nothing until it is let go.
    connect(m_tree, &QTreeWidget::currentItemChanged, this, [open](const QTreeWidgetItem* item) {
        if (QApplication::mouseButtons() != Qt::LeftButton)
            open(item);
    });
    connect(m_tree, &QTreeWidget::itemClicked, this, open);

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
    const QSignalBlocker quiet(m_tree);
    if (entitiesOf(document().pack()) != m_listed)
        rebuild();
    for (const auto& [entity, item] : m_items)
        item->setText(0, toQt(entityName(document().pack(), entity)));
    if (const auto selected = m_items.find(selection().entity()); selected != m_items.end())
        m_tree->setCurrentItem(selected->second);
    applySearch();
    if (!m_drawn)
        drawThumbnails();
    else if (!m_thumbnailDelay.isActive())
        m_thumbnailDelay.start();
}

void PackTree::rebuild() {
    m_listed = entitiesOf(document().pack());
    m_tree->clear();
    m_current.clear();
    m_items = {{EntityRef{}, new QTreeWidgetItem(m_tree)}};
    m_drawn.reset();
    std::map<Section, QTreeWidgetItem*> folders;
    QFont bold = font();
    bold.setBold(true);
    for (const Section section : listedSections) {
        folders[section] = new QTreeWidgetItem(m_tree, {toQt(asWords(folderOf(section)))});
        folders[section]->setFlags(Qt::ItemIsEnabled);
        folders[section]->setFont(0, bold);
        folders[section]->setSizeHint(0, {0, 26});
    }
    for (int i = 0; i < countOf(m_listed); ++i) {
        const EntityRef& entity = m_listed[i];
        QTreeWidgetItem*& item = m_items[entity];
        item = item != nullptr ? item : new QTreeWidgetItem(folders[entity.section]);
        item->setData(0, Qt::UserRole, i);
        item->setData(0, speciesRole, toQt(entity.id));
        item->setFlags(item->flags().setFlag(Qt::ItemIsDragEnabled, entity.section == Section::Species));
        item->setToolTip(0, asTip(toQt(fileOfEntity(entity))));
        item->setSizeHint(
            0, {0, entity.section == Section::Species || entity.section == Section::Kits ? 34 : 26});
    }
    m_tree->expandAll();
}

void PackTree::applySearch() {
    const QString wanted = m_search->text().trimmed();
    for (const auto& [entity, item] : m_items)
        item->setHidden(!item->text(0).contains(wanted, Qt::CaseInsensitive) &&
                        !toQt(entity.id).contains(wanted, Qt::CaseInsensitive));
}

/// Only for the rows in view, so that a large pack opens quickly.
void PackTree::drawThumbnails() {
    const Pack& pack = catalog().pack;
    const bool redrawsAll = !m_drawn || m_drawn->pack.palettes != pack.palettes;
    if (m_drawn != document().catalog())
        std::erase_if(m_current, [&](const EntityRef& entity) {
            return redrawsAll || !looksTheSame(m_drawn->pack, pack, entity);
        });
    m_drawn = document().catalog();
    for (QTreeWidgetItem* item = m_tree->itemAt(0, 0);
         item != nullptr && m_tree->visualItemRect(item).top() < height(); item = m_tree->itemBelow(item))
        if (const QVariant row = item->data(0, Qt::UserRole);
            row.isValid() && m_current.insert(m_listed[row.toInt()]).second) {
            const EntityRef& entity = m_listed[row.toInt()];
            const QIcon thumbnail = thumbnailOf(catalog(), entity);
            item->setIcon(0, thumbnail.isNull() ? icon(toQt(nounOf(entity.section))) : thumbnail);
        }
}

} // namespace fauna
