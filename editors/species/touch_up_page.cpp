#include "species/touch_up_page.h"

#include "analysis/touch_up_checks.h"
#include "creature/specimen.h"
#include "document/qt_strings.h"
#include "modelling/species_edits.h"
#include "render/sprite_set.h"
#include "species/touch_up_canvas.h"
#include "widgets/pixel_view.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>
#include <QTabBar>

namespace fauna {
namespace {

QString captionOf(const TouchUp& touchUp) {
    return TouchUpPage::tr("%1: %2, facing %3, frame %4, at %5×")
        .arg(toQt(asWords(touchUp.pin)), toQt(touchUp.clip), toQt(nameOf(touchUp.facing)).toUpper())
        .arg(touchUp.frame + 1)
        .arg(touchUp.scale);
}

} // namespace

TouchUpPage::TouchUpPage(Workspace workspace, EntityRef species)
    : EntityView(workspace, std::move(species)), m_canvas(new TouchUpCanvas),
      m_pin(choiceBox(tr("Specimen"), 8)), m_clip(choiceBox(tr("Clip"), 6)),
      m_facing(choiceBox(tr("Facing"), 2)), m_frameNumber(new QSpinBox),
      m_size(segmentedSwitch({tr("Sheet"), tr("World")})),
      m_tool(segmentedSwitch({tr("Restore"), tr("Erase"), tr("Paint")})), m_inks(new QListWidget),
      m_status(hintLabel()), m_keep(new QPushButton(tr("Keep it"))),
      m_remove(new QPushButton(tr("Clear the frame"))) {
    m_tool->setObjectName("touch-up-tool");
    m_tool->setAccessibleName(tr("Tool"));
    m_tool->setCurrentIndex(static_cast<int>(TouchedPixel::Kind::Painted));
    m_inks->setObjectName("touch-up-inks");
    m_inks->setAccessibleName(tr("Inks"));
    m_inks->setIconSize(swatchSize);
    m_inks->setFixedWidth(8 * fontMetrics().height());
    m_inks->setFrameShape(QFrame::NoFrame);
    m_inks->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(m_inks, &QListWidget::currentRowChanged, this,
            [this] { m_tool->setCurrentIndex(static_cast<int>(TouchedPixel::Kind::Painted)); });
    connect(m_canvas, &TouchUpCanvas::stroked, this, &TouchUpPage::paint);
    connect(m_canvas, &TouchUpCanvas::inkPicked, this,
            [this](Ink ink) { m_inks->setCurrentRow(static_cast<int>(ink)); });
    connect(&selection(), &Selection::selected, this, &TouchUpPage::followSelection);

    auto* middle = new QHBoxLayout;
    middle->addWidget(m_canvas, 1);
    middle->addWidget(m_inks);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(makeFrameChoices());
    layout->addLayout(middle, 1);
    layout->addLayout(makeFooter());
    layout->addWidget(m_status);
    followSelection();
}

QLayout* TouchUpPage::makeFrameChoices() {
    for (const std::string_view facing : drawnFacingNames)
        m_facing->addItem(toQt(facing).toUpper());
    m_facing->setToolTip(tr("The western facings mirror the eastern ones"));
    m_size->setAccessibleName(tr("Size"));
    m_size->setToolTip(tr("Animals are drawn anew at the world's size. A frame that is touched up at only "
                          "one size has it scaled to the other."));
    m_frameNumber->setAccessibleName(tr("Frame"));
    m_frameNumber->setPrefix(tr("Frame "));
    m_frameNumber->setWrapping(true);
    m_pin->setObjectName("touch-up-pin");
    m_clip->setObjectName("touch-up-clip");
    m_frameNumber->setObjectName("touch-up-frame");
    m_size->setObjectName("touch-up-size");

    connect(m_pin, &QComboBox::activated, this,
            [this] { previewSettings().setRecipe({m_pin->currentData().toUInt()}); });
    const auto turn = [this] {
        m_frame.clip = m_clip->currentData().toString().toStdString();
        m_frame.facing = static_cast<DrawnFacing>(m_facing->currentIndex());
        m_frame.frame = m_frameNumber->value() - 1;
        catchUp();
    };
    connect(m_clip, &QComboBox::activated, this, turn);
    connect(m_facing, &QComboBox::activated, this, turn);
    connect(m_frameNumber, &QSpinBox::valueChanged, this, turn);
    connect(m_size, &QTabBar::currentChanged, this, [this](int size) {
        m_frame.scale = size == 0 ? 1 : catalog().pack.settings->sceneScale;
        catchUp();
    });
    auto* row = new QHBoxLayout;
    for (QWidget* choice : std::initializer_list<QWidget*>{m_pin, m_clip, m_facing, m_frameNumber, m_size})
        row->addWidget(choice, choice == m_pin || choice == m_clip ? 1 : 0);
    return row;
}

QLayout* TouchUpPage::makeFooter() {
    m_keep->setObjectName("keep-touch-up");
    m_keep->setToolTip(tr("It still fits, so stop flagging it"));
    connect(m_keep, &QPushButton::clicked, this, [this] {
        editShown(tr("Keep a touch-up"), [this](Species& species, int shown) {
            species.touchUps[shown].paintedOver = m_frame.paintedOver;
        });
    });
    connect(m_remove, &QPushButton::clicked, this, [this] {
        editShown(tr("Remove a touch-up"), [](Species& species, int shown) {
            species.touchUps.erase(species.touchUps.begin() + shown);
        });
    });
    auto* row = new QHBoxLayout;
    row->addWidget(m_tool);
    row->addStretch();
    row->addWidget(m_keep);
    row->addWidget(m_remove);
    row->addWidget(menuButton(tr("Go to"), [this](QMenu& menu) {
        for (const TouchUp& touchUp : document().pack().species.at(entity().id)->touchUps)
            menu.addAction(asCaption(captionOf(touchUp)), this, [this, touchUp] { turnTo(touchUp); });
        if (menu.isEmpty())
            menu.addAction(tr("No frame has been touched up"))->setEnabled(false);
    }));
    return row;
}

void TouchUpPage::followSelection() {
    const Path& path = selection().path();
    if (selection().entity() != entity() || path.size() < 2 || path[0] != "touch_ups" ||
        !contains(document().pack(), entity()))
        return;
    const Shared<Species> species = document().pack().species.at(entity().id);
    if (isIndex(positionOf(path[1]), species->touchUps))
        turnTo(species->touchUps[positionOf(path[1])]);
}

void TouchUpPage::turnTo(const TouchUp& touchUp) {
    m_frame = {
        .clip = touchUp.clip, .facing = touchUp.facing, .frame = touchUp.frame, .scale = touchUp.scale};
    if (const Specimen* pin = document().pack().species.at(entity().id)->pins.find(touchUp.pin))
        previewSettings().setRecipe({pin->seed});
    catchUp();
}

void TouchUpPage::listChoices(const SpeciesPlan& species) {
    const QSignalBlocker quietNumber(m_frameNumber), quietSize(m_size);
    m_pin->clear();
    for (const auto& [name, pin] : species.source->pins)
        m_pin->addItem("★ " + toQt(asWords(name)), pin.seed);
    if (m_frame.pin.empty())
        m_pin->addItem(tr("Seed %1").arg(m_specimen.seed), m_specimen.seed);
    m_pin->setCurrentIndex(m_pin->findData(m_specimen.seed));

    const std::vector<ClipPlan> clips = clipsOf(species);
    m_clip->clear();
    for (const ClipPlan& clip : clips)
        m_clip->addItem(toQt(asWords(clip.id)), toQt(clip.id));
    m_clip->setCurrentIndex(std::max(findClip(clips, m_frame.clip), 0));
    const ClipPlan& clip = clips[m_clip->currentIndex()];
    m_frame.clip = clip.id;
    m_frame.frame = std::clamp(m_frame.frame, 0, clip.frames - 1);
    m_frameNumber->setRange(1, clip.frames);
    m_frameNumber->setSuffix(tr(" of %1").arg(clip.frames));
    m_frameNumber->setValue(m_frame.frame + 1);
    m_facing->setCurrentIndex(static_cast<int>(m_frame.facing));
    m_size->setCurrentIndex(m_frame.scale == 1 ? 0 : 1);
}

void TouchUpPage::listInks(const PalettePlan& palette) {
    const Names names = inkNamesOf(*palette.source);
    const QSignalBlocker quiet(m_inks);
    if (std::exchange(m_listedInks, palette.coloursAt(Period::Day)) == palette.coloursAt(Period::Day))
        return;
    const int chosen = std::clamp(m_inks->currentRow(), 0, countOf(names) - 1);
    m_inks->clear();
    for (const std::string& name : names)
        m_inks->addItem(new QListWidgetItem(inkSwatch(palette, name), toQt(asWords(name))));
    m_inks->setCurrentRow(chosen);
}

void TouchUpPage::refresh() {
    const SpeciesPlan* own = document().isStale() ? nullptr : findPlan(catalog().species, entity().id);
    setEnabled(own != nullptr);
    if (own == nullptr)
        return;
    m_frame.pin = pinWith(*own->source, previewSettings().seed());
    m_specimen = completeSpecimen(*own, m_frame.pin.empty() ? previewSettings().recipe()
                                                            : Specimen{previewSettings().seed()});
    listChoices(*own);
    const PalettePlan& palette = defaultBiomePalette(catalog());
    listInks(palette);

    // A specimen that is not pinned yet is drawn as it will be once it is.
    SpeciesPlan pinned = *own;
    pinned.source.update([&](Species& species) { addPin(species, m_specimen); });
    TouchUp frame = m_frame;
    frame.pin = pinWith(*pinned.source, m_specimen.seed);
    m_frame.paintedOver = fingerprintUnder(catalog(), pinned, frame);
    m_shown = frameWith(pinned, frame, palette).value_or(Image());
    m_bare = frameUnder(pinned, frame, palette).value_or(Image());
    m_canvas->showFrame(m_shown, m_bare, palette.coloursAt(Period::Day), backdropOf(*own));

    const int shown = findTouchUp(*own->source, m_frame);
    const std::string paintedOver = shown >= 0 ? own->source->touchUps[shown].paintedOver : "";
    const bool isFlagged = !paintedOver.empty() && paintedOver != m_frame.paintedOver;
    m_keep->setVisible(isFlagged);
    m_remove->setEnabled(shown >= 0);
    m_status->setForegroundRole(isFlagged ? QPalette::Highlight : QPalette::PlaceholderText);
    if (isFlagged)
        m_status->setText(
            tr("The body has changed under this touch-up. Repaint it, or keep it if it still fits."));
    else if (m_frame.pin.empty())
        m_status->setText(
            tr("Painting pins this specimen, so that it keeps its looks. Alt+click picks an ink."));
    else
        m_status->setText(
            tr("It shows in sheets, and this specimen joins the world's herds. Alt+click picks an ink."));
}

void TouchUpPage::paint(const std::vector<Pixel>& pixels, Gesture gesture) {
    const Names inks = inkNamesOf(*defaultBiomePalette(catalog()).source);
    const auto change = [&](Species& species) {
        addPin(species, m_specimen);
        TouchUp frame = m_frame;
        frame.pin = pinWith(species, m_specimen.seed);
        std::vector<TouchedPixel> touched;
        // A first stroke at this size keeps what the other size has lent it.
        if (findTouchUp(species, frame) < 0)
            forEachPixel(m_shown.box().unitedWith(m_bare.box()), [&](Pixel at) {
                const std::uint8_t ink = inkAt(m_shown, at);
                if (ink != inkAt(m_bare, at))
                    touched.push_back(ink == clear
                                          ? TouchedPixel{at, TouchedPixel::Kind::Erased}
                                          : TouchedPixel{at, TouchedPixel::Kind::Painted, inks[ink]});
            });
        for (const Pixel at : pixels)
            touched.push_back(
                {at, static_cast<TouchedPixel::Kind>(m_tool->currentIndex()), inks[m_inks->currentRow()]});
        touchUp(species, frame, touched);
    };
    document().edit(
        tr("Touch up a frame"), [&](Pack& pack) { pack.species.at(entity().id).update(change); }, gesture);
}

void TouchUpPage::editShown(const QString& label, const std::function<void(Species&, int)>& change) {
    document().edit(label, [&](Pack& pack) {
        Shared<Species>& species = pack.species.at(entity().id);
        if (const int shown = findTouchUp(*species, m_frame); shown >= 0)
            species.update([&](Species& own) { change(own, shown); });
    });
}

} // namespace fauna
