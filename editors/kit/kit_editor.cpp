#include "kit/kit_editor.h"

#include "document/strings.h"
#include "widgets/pixel_view.h"
#include "widgets/stages.h"

#include <QHBoxLayout>
#include <QTreeWidget>

namespace fauna {
namespace {

/// Parents come before their children.
std::vector<Path> outlineOf(const Kit& kit) {
    std::vector<Path> paths;
    const auto list = [&](const Path& path, const auto& items) {
        paths.push_back(path);
        for (const auto& item : items)
            paths.push_back(path / item.first);
    };
    list({"parts"}, kit.parts);
    list({"bones"}, kit.bones);
    list({"genes"}, kit.genes);
    list({"slots"}, kit.slots);
    for (const auto& [id, slot] : kit.slots)
        for (const auto& option : slot.options)
            paths.push_back({"slots", id, "options", option.first});
    return paths;
}

} // namespace

KitEditor::KitEditor(Workspace workspace, EntityRef kit)
    : EntityView(workspace, std::move(kit)), m_stage(new PixelView), m_outline(new QTreeWidget) {
    m_stage->setHint(tr("This kit will show once the errors in Problems are mended."));
    m_outline->setHeaderHidden(true);
    m_outline->setFixedWidth(160);
    m_outline->setIndentation(12);
    connect(m_outline, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (item != nullptr)
            viewpoint().select(entity(), m_listed[item->data(0, Qt::UserRole).toInt()]);
    });
    auto* layout = new QHBoxLayout(this);
    layout->addWidget(m_outline);
    layout->addWidget(m_stage, 1);
}

void KitEditor::refresh() {
    m_performer.cast(modelFor(catalog(), entity()), viewpoint().seed());
    const auto kit = document().pack().kits.find(entity().id);
    if (kit == document().pack().kits.end() || outlineOf(*kit->second) == m_listed)
        return;
    const QSignalBlocker quiet(m_outline);
    m_listed = outlineOf(*kit->second);
    m_outline->clear();
    std::map<Path, QTreeWidgetItem*> items{{{}, m_outline->invisibleRootItem()}};
    for (int i = 0; i < countOf(m_listed); ++i) {
        const Path& path = m_listed[i];
        Path parent = path;
        while (!items.contains(parent))
            parent.pop_back();
        items[path] =
            new QTreeWidgetItem(items[parent], {toQt(path.size() == 1 ? asWords(path.back()) : path.back())});
        items[path]->setData(0, Qt::UserRole, i);
    }
    m_outline->expandToDepth(0);
}

void KitEditor::animate(int ticks) {
    m_performer.advance(ticks);
    m_stage->setPicture(m_performer ? facingSheet(m_performer, m_stage->size()) : QImage());
}

} // namespace fauna
