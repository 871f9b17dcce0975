#include "species/coat_page.h"

#include "analysis/coat_advice.h"
#include "creature/coat.h"
#include "document/qt_strings.h"
#include "edits/value_edits.h"
#include "species/countershading_editor.h"
#include "widgets/pixel_view.h"
#include "widgets/theme.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>
#include <QToolButton>

namespace fauna {

CoatPage::CoatPage(Workspace workspace, EntityRef species)
    : EntityView(workspace, std::move(species)), m_lines(new CountershadingEditor(document(), entity())),
      m_scroll(new QScrollArea), m_warnings(warningLabel()) {
    m_scroll->setWidgetResizable(true);
    m_scroll->setFrameShape(QFrame::NoFrame);
    m_scroll->setFixedWidth(17 * fontMetrics().height());
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(makeSchemes(), 0, 0, 1, 2);
    layout->addWidget(m_lines, 1, 0);
    layout->addWidget(m_scroll, 1, 1);
    layout->addWidget(m_warnings, 2, 0, 1, 2);
    layout->setRowStretch(1, 1);
}

QLayout* CoatPage::makeSchemes() {
    const std::array<std::array<QString, 3>, 4> schemes{
        {{"countershade", tr("Countershade"), tr("A dark back and a pale belly")},
         {"warning-bands", tr("Warning bands"),
          tr("The palette's most vivid red, orange or yellow, ringed with its darkest ink")},
         {"warning-spots", tr("Warning spots"), tr("The same colours, in spots")},
         {"camouflage", tr("Camouflage"),
          tr("One step off the ground, so that it changes with biome and season")}}};
    auto* row = new QHBoxLayout;
    for (int scheme = 0; scheme < countOf(schemes); ++scheme) {
        auto* button = new QPushButton(schemes[scheme][1]);
        button->setObjectName(schemes[scheme][0]);
        button->setToolTip(schemes[scheme][2]);
        connect(button, &QPushButton::clicked, this, [this, button, scheme] {
            edit(button->text(), [&](Species& species) {
                applyScheme(species, static_cast<Scheme>(scheme), rampOf("flank"), m_showcase.palette);
            });
        });
        row->addWidget(button);
    }
    return row;
}

void CoatPage::edit(const QString& label, const std::function<void(Species&)>& change, Gesture gesture) {
    document().edit(
        label, [&](Pack& pack) { pack.species.at(entity().id).update(change); }, gesture);
}

std::string CoatPage::rampOf(const std::string& colour) const {
    Materials materials(m_showcase.species, m_specimen);
    const Material material = materials.of(colour);
    return materials.ramps()[material];
}

void CoatPage::refresh() {
    const std::optional<Showcase> showcase = showcaseFor(catalog(), entity());
    setEnabled(showcase && contains(document().pack(), entity()));
    if (!showcase || !isEnabled())
        return;
    m_showcase = {showcase->species, inSeason(showcase->palette, previewSettings().moment().season)};
    m_specimen = completeSpecimen(m_showcase.species, previewSettings().recipe());
    m_lines->follow(m_showcase, m_specimen);

    Names shape = m_showcase.species.kit->roles;
    for (const Pattern& pattern : m_showcase.species.source->patterns)
        shape.emplace_back(nameOf(pattern.kind));
    if (std::exchange(m_shape, shape) != shape)
        rebuild();
    for (const auto& update : m_updates)
        update();

    QStringList warnings;
    for (const Diagnostic& warning : adviceOnCoat(catalog(), m_showcase.species, previewSettings().vision()))
        warnings << asSentence(warning.message);
    showWarnings(*m_warnings, warnings);
}

void CoatPage::rebuild() {
    constexpr int countershadedRoles = 3;
    auto* grid = new QGridLayout(new QWidget);
    grid->setContentsMargins(4, 0, 4, 0);
    grid->setVerticalSpacing(3);
    grid->setColumnStretch(1, 1);
    m_updates.clear();
    const Names& roles = m_showcase.species.kit->roles;
    for (const std::string& role : std::span(roles).first(countershadedRoles))
        addRampRow(*grid, toQt(asWords(role)), {"coat", role});
    addNumberRow(*grid, tr("Strength"), {"countershading", "strength"});
    for (int pattern = 0; pattern < countOf(m_showcase.species.source->patterns); ++pattern)
        addPatternRows(*grid, pattern);

    QPushButton* add = menuButton(tr("Add a pattern"), [this](QMenu& menu) {
        for (std::size_t kind = 0; kind < patternNames.size(); ++kind)
            menu.addAction(toQt(asWords(patternNames[kind])), this,
                           [this, kind] {
                               edit(tr("Add a pattern"), [&](Species& species) {
                                   species.patterns.push_back(
                                       {static_cast<PatternKind>(kind),
                                        rampOf("flank") == "black" ? "white" : "black"});
                               });
                           })
                ->setObjectName(toQt(patternNames[kind]));
    });
    add->setObjectName("add-pattern");
    grid->addWidget(add, grid->rowCount(), 0, 1, 2);
    for (const std::string& role : std::span(roles).subspan(countershadedRoles))
        addRampRow(*grid, toQt(asWords(role)), {"coat", role});
    grid->setRowStretch(grid->rowCount(), 1);
    if (QWidget* old = m_scroll->takeWidget())
        old->deleteLater();
    m_scroll->setWidget(grid->parentWidget());
}

void CoatPage::addPatternRows(QGridLayout& grid, int index) {
    const Path path = Path{"patterns"} / index;
    QToolButton* remove = iconButton("remove", tr("Remove this pattern"));
    connect(remove, &QToolButton::clicked, this, [this, path] { document().remove(entity(), path); });
    const int row = grid.rowCount();
    grid.addWidget(headingLabel(toQt(asWords(nameOf(m_showcase.species.source->patterns[index].kind)))), row,
                   0);
    grid.addWidget(remove, row, 1, Qt::AlignRight);
    addRampRow(grid, tr("Colour"), path / "colour");
    addNumberRow(grid, tr("Size"), path / "size");
    addNumberRow(grid, tr("Share"), path / "share");
}

void CoatPage::addRampRow(QGridLayout& grid, const QString& label, const Path& path) {
    QComboBox* box = choiceBox(tr("The ramp for: %1").arg(label), 7);
    box->setObjectName(toQt("ramp " + joined(path, ".")));
    box->setIconSize(swatchSize);
    box->setMaxVisibleItems(24);
    connect(box, &QComboBox::activated, this, [this, box, path] {
        const std::string ramp = box->currentData().toString().toStdString();
        if (ramp.empty())
            document().remove(entity(), path);
        else
            document().set(entity(), path, Tree::ofText(ramp));
    });
    m_updates.emplace_back([this, box, path] { listRamps(*box, path); });
    const int row = grid.rowCount();
    grid.addWidget(plainLabel(label), row, 0);
    grid.addWidget(box, row, 1);
}

/// A role starts with what it inherits, and a pattern with the role that it names.
void CoatPage::listRamps(QComboBox& box, const Path& path) const {
    const std::string own = getValue(catalog().pack, entity(), path).value_or(Tree{}).text;
    box.clear();
    if (path[0] == "coat")
        box.addItem(own.empty() ? rampSwatch(m_showcase.palette, rampOf(path[1])) : QIcon(), tr("As the kit"),
                    QString());
    else if (m_showcase.palette.ramps.find(own) == nullptr)
        box.addItem(rampSwatch(m_showcase.palette, rampOf(own)), toQt(own), toQt(own));
    for (const auto& ramp : m_showcase.palette.ramps)
        box.addItem(rampSwatch(m_showcase.palette, ramp.first), toQt(ramp.first), toQt(ramp.first));
    box.setCurrentIndex(std::max(box.findData(toQt(own)), 0));
}

void CoatPage::addNumberRow(QGridLayout& grid, const QString& label, const Path& path) {
    const Schema& schema = *schemaOf(Section::Species).at(path);
    const bool isStrength = path[0] == "countershading";
    const auto lines = [this] {
        return m_showcase.species.source->countershading.value_or(
            m_showcase.species.kit->source->countershading);
    };
    const ValueEditor editor =
        makeValueEditor(schema, {}, [this, path, isStrength, lines](const Tree& value, Gesture gesture) {
            if (!isStrength)
                return document().set(entity(), path, value, gesture);
            edit(
                tr("Change the countershading's strength"),
                [&](Species& species) {
                    species.countershading = {lines().backLine, lines().bellyLine, value.number};
                },
                gesture);
        });
    editor.widget->setObjectName(toQt("coat " + joined(path, ".")));
    editor.setName(toQt(asWords(path.back())));
    editor.widget->setToolTip(asTip(toQt(schema.info.help)));
    m_updates.emplace_back([this, path, isStrength, lines, show = editor.show] {
        show(isStrength ? Tree::ofNumber(lines().strength)
                        : getValue(catalog().pack, entity(), path).value_or(Tree{}));
    });
    const int row = grid.rowCount();
    grid.addWidget(plainLabel(label), row, 0);
    grid.addWidget(editor.widget, row, 1);
}

} // namespace fauna
