#include "studio/export_form.h"

#include "document/qt_strings.h"
#include "widgets/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLabel>
#include <QListWidget>
#include <QScopedValueRollback>

namespace fauna {
namespace {

const SetOf<ExportKind> onlySheets{ExportKind::Sheet}, onlyClips{ExportKind::Gif},
    onlyScenes{ExportKind::Scene}, scenesAndSites{ExportKind::Scene, ExportKind::Site};

QStringList inWords(std::span<const std::string_view> ids) {
    QStringList words;
    for (const std::string_view id : ids)
        words << toQt(asWords(id));
    return words;
}

/// Makes a list offer these ids, and keeps its items if it does already.
void offerIds(QListWidget& list, const Names& ids,
              const std::function<std::string(const std::string&)>& nameOfId) {
    Names listed;
    for (int row = 0; row < list.count(); ++row)
        listed.push_back(list.item(row)->data(Qt::UserRole).toString().toStdString());
    if (listed == ids)
        return;
    list.clear();
    for (const std::string& id : ids)
        (new QListWidgetItem(toQt(nameOfId(id)), &list))->setData(Qt::UserRole, toQt(id));
}

void showTicks(QListWidget& list, const Names& ticked) {
    for (int row = 0; row < list.count(); ++row) {
        QListWidgetItem& item = *list.item(row);
        item.setCheckState(indexOf(ticked, item.data(Qt::UserRole).toString().toStdString()) >= 0
                               ? Qt::Checked
                               : Qt::Unchecked);
    }
}

} // namespace

ExportForm::ExportForm(CatalogPtr catalog) : m_catalog(std::move(catalog)), m_layout(new QFormLayout(this)) {
    m_layout->setContentsMargins(0, 0, 6, 0);
    m_layout->setVerticalSpacing(4);
    const SetOf<ExportKind> everyKind{ExportKind::Pack, ExportKind::Site, ExportKind::Sheet, ExportKind::Gif,
                                      ExportKind::Scene};
    addChoice(
        "kind", tr("Export"), everyKind,
        {tr("The pack, for the runtime"), tr("A web site that plays it"), tr("Sprite sheets"),
         tr("A GIF of a clip"), tr("A GIF of the scene")},
        [this] { return static_cast<int>(m_job.kind); },
        [this](int kind) { m_job.kind = static_cast<ExportKind>(kind); });
    addExplanation(ExportKind::Pack,
                   tr("One YAML file with all of the pack. A game loads it with Faunakit's runtime, and gets "
                      "animals that live on its map and answer to its player."));
    addExplanation(ExportKind::Site,
                   tr("A folder for any static web server. Whoever has the link can wander through your "
                      "world on a phone. It opens at the place and time below."));
    addSubjectRows();
    addSceneRows();
    addNumber("scale", tr("Scale"), {ExportKind::Sheet, ExportKind::Gif, ExportKind::Scene}, m_job.scale, 1,
              maxExportScale)
        ->setSuffix("×");
    addSheetRows();
}

void ExportForm::addExplanation(ExportKind kind, const QString& text) {
    QLabel* label = hintLabel();
    label->setText(text);
    m_layout->addRow(label);
    m_rows.push_back({label, {kind}, [] {}});
}

void ExportForm::addSubjectRows() {
    const Names ids = idsOf(m_catalog->pack.species);
    const auto nameOfSpecies = [this](const std::string& id) {
        return entityName(m_catalog->pack, {Section::Species, id});
    };
    addFlag("all", tr("Every species"), onlySheets, m_job.takesAllSpecies);
    QListWidget* species = addTicks("species", tr("Species"), m_job.species);
    offerIds(*species, ids, nameOfSpecies);
    m_rows.back().show = [this, species, ids] {
        showTicks(*species, m_job.takesAllSpecies ? ids : m_job.species);
        species->setEnabled(!m_job.takesAllSpecies);
        if (m_job.species.size() == 1 && !species->hasFocus())
            species->scrollToItem(species->item(indexOf(ids, m_job.species.front())),
                                  QListView::PositionAtCenter);
    };
    QStringList names;
    for (const std::string& id : ids)
        names << toQt(nameOfSpecies(id));
    addChoice(
        "one-species", tr("Species"), onlyClips, names,
        [this, ids] { return m_job.species.size() == 1 ? indexOf(ids, m_job.species.front()) : -1; },
        [this, ids](int row) {
            m_job.species = {ids[row]};
            m_job.gait.clear();
        });

    addNumber("seed", tr("Seed"), {ExportKind::Sheet, ExportKind::Gif}, m_job.recipe.seed, 0,
              std::numeric_limits<Seed>::max());
    addNumber("seeds", tr("How many seeds"), onlySheets, m_job.seeds, 1, maxSeedsInExport);
    addFlag("pins", tr("Its pins, if it has any"), onlySheets, m_job.takesPins);

    QListWidget* clips = addTicks("clips", tr("Clips (all, if\nnone is ticked)"), m_job.sheet.clips);
    m_rows.back().show = [this, clips] {
        offerIds(*clips, Names{std::string(standingClip)} / clipsOnOffer(), asWords);
        showTicks(*clips, m_job.sheet.clips);
    };
    QComboBox* clip = addChoice(
        "clip", tr("Clip"), onlyClips, {}, [] { return 0; },
        [this](int row) {
            m_job.clip = row > 0 ? clipsOnOffer()[row - 1] : "";
            m_job.gait.clear();
        });
    m_rows.back().show = [this, clip] {
        const Names offered = clipsOnOffer();
        clip->clear();
        clip->addItem(m_job.gait.empty() ? tr("Its usual gait") : toQt(asWords(m_job.gait)));
        for (const std::string& id : offered)
            clip->addItem(toQt(asWords(id)));
        clip->setCurrentIndex(indexOf(offered, m_job.clip) + 1);
    };
    addChoice(
        "facing", tr("Facing"), onlyClips,
        {tr("East"), tr("South-east"), tr("South"), tr("South-west"), tr("West"), tr("North-west"),
         tr("North"), tr("North-east")},
        [this] { return static_cast<int>(m_job.facing); },
        [this](int facing) { m_job.facing = static_cast<Facing>(facing); });
    addNumber("fps", tr("Frames a second"), onlyClips, m_job.framesPerSecond, 0, 50)
        ->setSpecialValueText(tr("The clip's own"));
}

void ExportForm::addSheetRows() {
    addChoice(
        "facings", tr("Facings"), onlySheets,
        {tr("2: east and west"), tr("4: and south and north"), tr("All 8")},
        [this] { return m_job.sheet.facings / 4; }, [this](int row) { m_job.sheet.facings = 2 << row; });
    addChoice(
        "layout", tr("Layout"), onlySheets, {tr("A compact grid"), tr("A strip for each animation")},
        [this] { return static_cast<int>(m_job.sheet.layout); },
        [this](int row) { m_job.sheet.layout = static_cast<SheetLayout>(row); });
    addNumber("padding", tr("Padding"), onlySheets, m_job.sheet.padding, 0, maxSheetPadding)
        ->setSuffix(tr(" px"));
    addNumber("max-size", tr("Longest side"), onlySheets, m_job.sheet.maxSize, minSheetSize, maxSheetSize)
        ->setSuffix(tr(" px"));
    addFlag("godot", tr("Add a SpriteFrames file for Godot 4"), onlySheets, m_job.writesGodot);
}

void ExportForm::addSceneRows() {
    SceneRun& scene = m_job.scene;
    std::vector<std::pair<std::string, std::string>> lands; // A biome, or else a map.
    QStringList names;
    for (const BiomePlan& biome : m_catalog->biomes) {
        lands.emplace_back(biome.id, "");
        names << toQt(displayName(biome.id, *biome.source));
    }
    for (const MapPlan& map : m_catalog->maps) {
        lands.emplace_back("", map.id);
        names << tr("%1 (map)").arg(toQt(displayName(map.id, *map.source)));
    }
    addChoice(
        "land", tr("Biome or map"), scenesAndSites, names,
        [&scene, lands] {
            return static_cast<int>(std::ranges::find(lands, std::pair(scene.biome, scene.map)) -
                                    lands.begin());
        },
        [&scene, lands](int row) { std::tie(scene.biome, scene.map) = lands[row]; });
    addNumber("world-seed", tr("Seed"), scenesAndSites, scene.seed, 0, std::numeric_limits<Seed>::max());
    addNumber("hour", tr("Hour"), scenesAndSites, scene.moment.hour, 0, 24)->setDecimals(2);
    addChoice(
        "season", tr("Season"), scenesAndSites, inWords(seasonNames),
        [&scene] { return static_cast<int>(scene.moment.season); },
        [&scene](int season) { scene.moment.season = static_cast<Season>(season); });
    QStringList lengths;
    for (int seconds = 1; seconds * ticksPerSecond <= maxFilmedTicks; ++seconds)
        lengths << tr("%1 s").arg(seconds);
    addChoice(
        "length", tr("Length"), onlyScenes, lengths, [&scene] { return scene.ticks / ticksPerSecond - 1; },
        [&scene](int row) { scene.ticks = (row + 1) * ticksPerSecond; });
    // Within these limits any view is valid.
    addNumber("width", tr("Width"), onlyScenes, scene.view.width, minFrameSide, maxFrameLongSide)
        ->setSuffix(tr(" px"));
    addNumber("height", tr("Height"), onlyScenes, scene.view.height, minFrameSide, maxFrameShortSide)
        ->setSuffix(tr(" px"));
}

void ExportForm::addRow(const QString& name, const QString& label, Row row) {
    row.control->setObjectName("export-" + name);
    row.control->setAccessibleName(label);
    m_layout->addRow(qobject_cast<QCheckBox*>(row.control) != nullptr ? QString() : label, row.control);
    m_rows.push_back(std::move(row));
}

template <class Number>
QDoubleSpinBox* ExportForm::addNumber(const QString& name, const QString& label, SetOf<ExportKind> kinds,
                                      Number& value, double least, double most) {
    auto* box = new QDoubleSpinBox;
    box->setDecimals(0);
    box->setRange(least, most);
    box->setKeyboardTracking(false);
    guardFromWheel(box);
    connect(box, &QDoubleSpinBox::valueChanged, this, [this, &value](double typed) {
        if (m_isRefreshing)
            return;
        value = static_cast<Number>(typed);
        edited();
    });
    addRow(name, label, {box, kinds, [box, &value] { box->setValue(value); }});
    return box;
}

void ExportForm::addFlag(const QString& name, const QString& label, SetOf<ExportKind> kinds, bool& value) {
    auto* box = new QCheckBox(label);
    connect(box, &QCheckBox::clicked, this, [this, &value](bool isOn) {
        value = isOn;
        edited();
    });
    addRow(name, label, {box, kinds, [box, &value] { box->setChecked(value); }});
}

QComboBox* ExportForm::addChoice(const QString& name, const QString& label, SetOf<ExportKind> kinds,
                                 const QStringList& choices, const std::function<int()>& chosen,
                                 const std::function<void(int)>& choose) {
    QComboBox* box = choiceBox(label);
    box->addItems(choices);
    connect(box, &QComboBox::activated, this, [this, choose](int row) {
        choose(row);
        edited();
    });
    addRow(name, label, {box, kinds, [box, chosen] { box->setCurrentIndex(chosen()); }});
    return box;
}

QListWidget* ExportForm::addTicks(const QString& name, const QString& label, Names& ticked) {
    auto* list = new QListWidget;
    list->setFixedHeight(6 * fontMetrics().height() + 8);
    connect(list, &QListWidget::itemChanged, this, [this, list, &ticked] {
        if (m_isRefreshing)
            return;
        ticked.clear();
        for (int row = 0; row < list->count(); ++row)
            if (list->item(row)->checkState() == Qt::Checked)
                ticked.push_back(list->item(row)->data(Qt::UserRole).toString().toStdString());
        edited();
    });
    addRow(name, label, {list, onlySheets, {}});
    return list;
}

Names ExportForm::clipsOnOffer() const {
    Names ids;
    for (const SpeciesPlan& species : m_catalog->species)
        if ((m_job.kind == ExportKind::Sheet && m_job.takesAllSpecies) ||
            indexOf(m_job.species, species.id) >= 0)
            for (const ClipPlan& clip : clipsOf(species))
                if (indexOf(ids, clip.id) < 0)
                    ids.push_back(clip.id);
    return ids;
}

void ExportForm::showJob(const ExportJob& job) {
    m_job = job;
    m_shown = job;
    refresh();
}

void ExportForm::edited() {
    // Traits that were fixed in the gallery belong to one specimen of one species.
    if (m_job.species != m_shown.species || m_job.takesAllSpecies || m_job.recipe.seed != m_shown.recipe.seed)
        m_job.recipe = {m_job.recipe.seed};
    if (m_job.kind == ExportKind::Gif && m_job.species.size() > 1)
        m_job.species.resize(1);
    const Names offered = Names{std::string(standingClip)} / clipsOnOffer();
    std::erase_if(m_job.sheet.clips, [&](const std::string& id) { return indexOf(offered, id) < 0; });
    if (indexOf(offered, m_job.clip) < 0)
        m_job.clip.clear();
    refresh();
    Q_EMIT changed();
}

void ExportForm::refresh() {
    const QScopedValueRollback refreshing(m_isRefreshing, true);
    for (const Row& row : m_rows) {
        const bool isShown = row.kinds.has(m_job.kind);
        if (isShown)
            row.show();
        row.control->setVisible(isShown);
        if (QWidget* label = m_layout->labelForField(row.control))
            label->setVisible(isShown);
    }
}

} // namespace fauna
