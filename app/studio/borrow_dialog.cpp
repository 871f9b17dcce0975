#include "studio/borrow_dialog.h"

#include "bundled/bundled_files.h"
#include "catalog/compile.h"
#include "creature/specimen.h"
#include "document/qt_strings.h"
#include "document/showcase.h"
#include "kit/kit_outline.h"
#include "modelling/clipping.h"
#include "modelling/kit_bones.h"
#include "render/sprite.h"
#include "studio/message_boxes.h"
#include "widgets/pixel_view.h"
#include "widgets/theme.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>

namespace fauna {
namespace {

/// The animal or plant of an item. For a piece of a kit, all but that piece is dimmed.
QImage portraitOf(const Catalog& catalog, const PackItem& item) {
    const std::optional<Showcase> showcase = showcaseFor(catalog, item.entity);
    if (!showcase)
        return {};
    Specimen recipe{1};
    if (item.path.size() >= 4 && item.path[0] == "slots")
        recipe.choices[item.path[1]] = item.path[3];
    const Rig rig = buildRig(showcase->species, completeSpecimen(showcase->species, recipe));
    const Sprite sprite = paintSprite(rig, Facing::SouthEast, {}, showcase->palette);
    Image stage(Box{-22, -36, 23, 6}.unitedWith(boxWithShadow(sprite).grown(2)),
                static_cast<std::uint8_t>(backdropOf(showcase->species)));
    drawWithShadow(stage, sprite, {});
    QImage picture =
        toQImage(stage, showcase->palette.coloursAt(Period::Day)).convertToFormat(QImage::Format_RGB32);
    if (item.path.size() < 2 ||
        (item.path[0] != "parts" && item.path[0] != "slots" && item.path[0] != "bones"))
        return picture;
    const auto isChosen = [&](Pixel at) {
        if (!sprite.parts.box().contains(at) || sprite.parts[at] < 0)
            return false;
        const RigPart& part = rig.parts[sprite.parts[at]];
        if (item.path[0] == "bones")
            return hangsFrom(*rig.kit->source, std::string(rig.bones[part.points.front().bone].plan->id),
                             item.path[1]);
        return std::ranges::mismatch(item.path, part.plan->path).in1 == item.path.end();
    };
    forEachPixel(stage.box(), [&](Pixel at) {
        const QPoint point(at.x - stage.box().left, at.y - stage.box().top);
        if (!isChosen(at))
            picture.setPixelColor(point, picture.pixelColor(point).darker(260));
    });
    return picture;
}

} // namespace

BorrowDialog::BorrowDialog(QString kitName, QWidget* window)
    : QDialog(window), m_kitName(std::move(kitName)), m_title(headingLabel({})), m_summary(hintLabel()),
      m_tree(new OutlineView), m_picture(new PixelView) {
    setWindowTitle(tr("Borrow"));
    resize(680, 540);
    auto* search = new QLineEdit;
    search->setPlaceholderText(tr("Search, for a palm or an ear"));
    search->setAccessibleName(tr("Search"));
    search->setClearButtonEnabled(true);
    connect(search, &QLineEdit::textChanged, m_tree, &OutlineView::setFilter);
    m_tree->keepSelectedRowsShown();
    m_tree->setIconSize({32, 32});
    m_tree->setAccessibleName(tr("What can be borrowed"));
    m_tree->outline().iconOf = [this](const PackItem& item) {
        return item.path.empty() ? iconOf(*m_catalog, item.entity) : QIcon();
    };
    connect(m_tree->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &BorrowDialog::showChoice);
    m_picture->setHint(tr("Pick what to borrow; Ctrl+click picks more. Open a kit to see its parts."));
    m_summary->setMinimumHeight(3 * fontMetrics().lineSpacing());
    m_summary->setAlignment(Qt::AlignTop);
    QPushButton* source = menuButton(tr("From"), [this](QMenu& menu) {
        menu.addAction(tr("The starter pack"), this, [this] { showPack(starterPack()); });
        menu.addAction(tr("A pack's folder…"), this, [this] {
            openPack(QFileDialog::getExistingDirectory(this, tr("Borrow from a pack")));
        });
        menu.addAction(tr("An export…"), this, [this] {
            openPack(QFileDialog::getOpenFileName(this, tr("Borrow from an export"), {},
                                                  tr("Exports (*.yaml *.yml)")));
        });
    });
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_borrow = buttons->addButton(tr("Borrow"), QDialogButtonBox::AcceptRole);
    for (QPushButton* other : {source, buttons->button(QDialogButtonBox::Cancel)})
        other->setAutoDefault(false);
    m_borrow->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* layout = new QGridLayout(this);
    layout->addWidget(m_title, 0, 0);
    layout->addWidget(source, 0, 1, Qt::AlignRight);
    layout->addWidget(search, 1, 0);
    layout->addWidget(m_tree, 2, 0, 2, 1);
    layout->addWidget(m_picture, 1, 1, 2, 1);
    layout->addWidget(m_summary, 3, 1);
    layout->addWidget(buttons, 4, 0, 1, 2);
    layout->setColumnStretch(0, 1);
    layout->setColumnStretch(1, 1);
    layout->setRowStretch(2, 1);
    showPack(starterPack());
    search->setFocus();
}

void BorrowDialog::openPack(const QString& path) {
    if (path.isEmpty())
        return;
    const Result<StoredPack> stored = StoredPack::open(path.toStdString());
    if (!succeeded(this, tr("The pack could not be opened."), stored.problems))
        return;
    const Pack pack = packOf(stored->source());
    if (succeeded(this, tr("That pack has errors. Open it and mend them first."),
                  locate(stored->source(), compile(pack).problems)))
        showPack(pack);
}

void BorrowDialog::showPack(const Pack& pack) {
    m_tree->clearSelection();
    m_catalog = *compile(pack);
    m_title->setText(toQt(entityName(pack, {})));
    std::vector<OutlineEntry> entries = outlineOf(pack, false);
    for (int i = 0, count = countOf(entries); i < count; ++i)
        if (const EntityRef kit = entries[i].item.entity;
            kit.section == Section::Kits && !entries[i].isHeading)
            addKitOutline(entries, i, kit, *m_catalog->kits.at(kit.id));
    m_tree->setEntries(std::move(entries));
    m_tree->outline().forgetIcons([](const PackItem&) { return true; });
    showChoice();
}

PackItems BorrowDialog::chosen() const {
    return m_tree->selectedItems();
}

void BorrowDialog::showChoice() {
    const Clipping clipping = copyFrom(lender(), chosen());
    const bool arePieces = !clipping.items.empty() && clipping.kind() == Clipping::Kind::KitPieces;
    m_borrow->setEnabled(!clipping.items.empty() && (!arePieces || !m_kitName.isEmpty()));
    m_picture->setPicture(chosen().empty() ? QImage() : portraitOf(*m_catalog, chosen().back()));
    QStringList along;
    for (const EntityRef& entity : entitiesOf(clipping.pack))
        if (!entity.isSettings() && std::ranges::count(clipping.items, entity, &PackItem::entity) == 0)
            along << toQt(entity.text());
    constexpr int maxListed = 6;
    if (arePieces)
        m_summary->setText(m_kitName.isEmpty() ? tr("Open one of your kits first, to borrow parts for it.")
                                               : tr("It goes into the kit %1.").arg(m_kitName));
    else if (along.size() > maxListed)
        m_summary->setText(tr("It brings along %1 and %2 more.")
                               .arg(along.mid(0, maxListed).join(", "))
                               .arg(along.size() - maxListed));
    else
        m_summary->setText(along.isEmpty() ? QString() : tr("It brings along %1.").arg(along.join(", ")));
}

} // namespace fauna
