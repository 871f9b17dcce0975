#include "species/legibility_page.h"

#include "analysis/coat_advice.h"
#include "document/qt_strings.h"
#include "widgets/pixel_view.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTableWidget>

namespace fauna {
namespace {

constexpr int pictureRole = Qt::UserRole;

/// Fills a cell with its picture in whole pixels, and puts its number on a chip in the corner.
class AnimalOnGroundDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const auto picture = index.data(pictureRole).value<QImage>();
        if (picture.isNull())
            return;
        painter->save();
        painter->setClipRect(option.rect);
        painter->fillRect(option.rect, picture.pixelColor(0, 0));
        drawPixels(
            *painter, picture, option.rect,
            wholeZoom({1, picture.height()}, option.rect.size(), painter->device()->devicePixelRatioF()));
        const QRect chip(option.rect.topLeft(),
                         option.fontMetrics.size(0, index.data().toString()) + QSize(8, 2));
        painter->fillRect(chip, option.palette.base());
        painter->setPen(option.palette.color(QPalette::Text));
        painter->drawText(chip, Qt::AlignCenter, index.data().toString());
        painter->restore();
    }
};

} // namespace

LegibilityPage::LegibilityPage(Workspace workspace, EntityRef species)
    : EntityView(workspace, std::move(species), Urgency::Trailing), m_vision(choiceBox(tr("See as"))),
      m_rival(choiceBox(tr("A species to compare with"))), m_table(new QTableWidget),
      m_warnings(warningLabel()) {
    m_vision->setObjectName("vision");
    m_rival->setObjectName("rival");
    for (const std::string_view vision : visionNames)
        m_vision->addItem(toQt(asWords(vision)));
    connect(m_vision, &QComboBox::activated, this,
            [this](int index) { previewSettings().setVision(static_cast<Vision>(index)); });
    connect(m_rival, &QComboBox::activated, this, &LegibilityPage::catchUp);
    m_table->setObjectName("sightings");
    m_table->setAccessibleName(tr("Contrast with each biome"));
    m_table->setItemDelegate(new AnimalOnGroundDelegate(m_table));
    m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_table->setTabKeyNavigation(false);
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_table->verticalHeader()->setDefaultSectionSize(84);

    auto* header = new QHBoxLayout;
    header->addWidget(m_vision, 1);
    header->addWidget(m_rival, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(header);
    layout->addWidget(m_table, 1);
    layout->addWidget(hintLabel(
        tr("Contrast with the ground: 0 is unseen, 100 black on white. Under 15 is hard to spot.")));
    layout->addWidget(m_warnings);
}

void LegibilityPage::refresh() {
    const QVariant chosen = m_rival->currentData();
    m_vision->setCurrentIndex(static_cast<int>(previewSettings().vision()));
    m_rival->clear();
    m_rival->addItem(tr("Compare with…"));
    for (const SpeciesPlan& other : catalog().species)
        m_rival->addItem(toQt(displayName(other.id, *other.source)), toQt(other.id));
    m_rival->setCurrentIndex(std::max(m_rival->findData(chosen), 0));

    std::vector<const SpeciesPlan*> shown{
        findPlan(catalog().species, entity().id),
        findPlan(catalog().species, m_rival->currentData().toString().toStdString())};
    std::erase(shown, nullptr);
    m_table->setRowCount(countOf(catalog().biomes));
    m_table->setColumnCount(2 * countOf(shown));
    QStringList columns, rows;
    for (const SpeciesPlan* species : shown) {
        rows.clear();
        for (const BiomePlan& biome : catalog().biomes) {
            const Specimen specimen = species->id == entity().id
                                          ? completeSpecimen(*species, previewSettings().recipe())
                                          : drawSpecimen(*species, previewSettings().seed());
            showSighting(
                countOf(rows), countOf(columns),
                animalOnGround(catalog(), *species, specimen, biome, previewSettings().moment().season));
            rows << toQt(displayName(biome.id, *biome.source));
        }
        const QString name =
            shown.size() > 1 ? toQt(displayName(species->id, *species->source)) + "\n" : QString();
        columns << name + tr("Day") << name + tr("Night");
    }
    m_table->setHorizontalHeaderLabels(columns);
    m_table->setVerticalHeaderLabels(rows);
    showWarnings(*m_warnings, shown.empty() ? QStringList() : warningsFor(*shown.front()));
}

void LegibilityPage::showSighting(int row, int firstColumn, const AnimalOnGround& picture) {
    const Vision vision = previewSettings().vision();
    for (const Period period : {Period::Day, Period::Night}) {
        const Legibility measured = legibilityOf(picture, period, vision);
        auto* item = new QTableWidgetItem(QString::number(roundToInt(measured.contrast)));
        item->setData(pictureRole,
                      toQImage(picture.picture(vision), seenWith(picture.palette.coloursAt(period), vision)));
        item->setToolTip(tr("Mean contrast %1; %2% of its pixels are lost against the ground")
                             .arg(measured.contrast, 0, 'f', 1)
                             .arg(roundToInt(100 * measured.lost)));
        m_table->setItem(row, firstColumn + (period == Period::Day ? 0 : 1), item);
    }
}

QStringList LegibilityPage::warningsFor(const SpeciesPlan& species) const {
    QStringList warnings;
    for (const Diagnostic& warning : adviceOnCoat(catalog(), species, previewSettings().vision()))
        warnings << asSentence(warning.message);
    for (const BiomePlan& biome : catalog().biomes)
        if (spawnsIn(*biome.source, species.id))
            for (const Diagnostic& warning : adviceOnLookAlikes(catalog(), biome, previewSettings().vision()))
                if (warning.message.find(inQuotes(species.id)) != std::string::npos)
                    warnings << asSentence(warning.message);
    return warnings;
}

} // namespace fauna
