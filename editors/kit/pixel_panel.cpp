#include "kit/pixel_panel.h"

#include "document/qt_strings.h"
#include "kit/pixel_grid.h"
#include "modelling/clip_posing.h"
#include "timeline/clip_session.h"
#include "widgets/number_field.h"
#include "widgets/theme.h"

#include "document/showcase.h"
#include "modelling/pixel_edits.h"
#include "render/sprite.h"
#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace fauna {
namespace {

constexpr int maxStampSize = 8;

QSize sizeOf(const Picture& picture) {
    int width = 0;
    for (const std::string& row : picture)
        width = std::max(width, countOf(row));
    return {width, countOf(picture)};
}

void setItems(QComboBox& combo, const QStringList& items) {
    const int chosen = std::clamp(combo.currentIndex(), 0, std::max(countOf(items) - 1, 0));
    combo.clear();
    combo.addItems(items);
    combo.setCurrentIndex(chosen);
}

} // namespace

PixelPanel::PixelPanel(KitEditorContext& context, ClipSession& session)
    : m_context(context), m_session(session), m_grid(new PixelGrid),
      m_hint(hintLabel(tr("Select an eye or dots to paint its pixels, for every facing or for one. "
                          "In a kit with no parts, this paints a tiny animal frame by frame."))),
      m_controls(new QWidget), m_view(new QComboBox), m_frame(new QComboBox), m_brush(new QComboBox),
      m_seeded(new QCheckBox(tr("By seed"))), m_mirror(new QCheckBox(tr("Mirror"))),
      m_width(new NumberField({1, maxPictureSize}, true, "wide")),
      m_height(new NumberField({1, maxPictureSize}, true, "high")), m_add(new QPushButton(tr("Add frame"))),
      m_remove(new QPushButton) {
    m_width->setAccessibleName(tr("Width"));
    m_height->setAccessibleName(tr("Height"));
    m_seeded->setToolTip(tr("Paint cells that half of the seeds leave clear"));
    m_mirror->setToolTip(tr("Paint both halves at once"));
    auto* form = new QGridLayout(m_controls);
    form->setContentsMargins({});
    form->setSpacing(3);
    int place = 0;
    for (QWidget* control : std::initializer_list<QWidget*>{m_view, m_frame, m_width, m_height, m_add,
                                                            m_remove, m_seeded, m_mirror}) {
        form->addWidget(control, place / 2, place % 2);
        ++place;
    }
    form->addWidget(plainLabel(tr("Paint with")), place / 2, 0);
    form->addWidget(m_brush, place / 2, 1);
    for (const auto& [combo, name] : {std::pair{m_view, "facing"}, {m_frame, "frame"}, {m_brush, "brush"}}) {
        combo->setObjectName(name);
        combo->setAccessibleName(toQt(asWords(name)));
        combo->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        guardFromWheel(combo);
        connect(combo, &QComboBox::activated, this, &PixelPanel::refresh);
    }
    for (NumberField* field : {m_width, m_height})
        connect(field, &NumberField::edited, this,
                [this](double, Gesture gesture) { resizePictures(gesture); });
    connect(m_grid, &PixelGrid::painted, this, &PixelPanel::paint);
    connect(m_add, &QPushButton::clicked, this, &PixelPanel::addFrame);
    connect(m_remove, &QPushButton::clicked, this, &PixelPanel::removePicture);

    setAutoFillBackground(true);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->addWidget(m_hint);
    layout->addWidget(m_grid, 1);
    layout->addWidget(m_controls);
}

PixelPanel::Subject PixelPanel::subject() const {
    const Shared<Kit> kit = m_context.kit();
    if (const Part* part = findPart(*kit, m_context.selectedPath());
        part != nullptr && part->shape >= Shape::Dots)
        return Subject::Stamp;
    if (m_paintsClip)
        return kit->mask.side.empty() ? Subject::None : Subject::Clip;
    return kit->parts.empty() || !kit->mask.side.empty() ? Subject::Mask : Subject::None;
}

std::vector<Picture>& PixelPanel::framesIn(Kit& kit) const {
    if (subject() == Subject::Clip) {
        const std::string& id = m_session.listing().id;
        if (kit.clips.find(id) == nullptr)
            kit.clips.emplace(id, m_session.clip());
        kit.clips[id].frames = m_session.clip().frames;
        ensurePictures(kit.clips[id], kit.mask);
        return kit.clips[id].pictures;
    }
    if (kit.mask.side.empty())
        kit.mask.side = {Picture(5, ".......")};
    const std::array views{&kit.mask.side, &kit.mask.front, &kit.mask.back, &kit.mask.perch};
    std::vector<Picture>& frames =
        *views[isIndex(m_view->currentIndex(), views) ? m_view->currentIndex() : 0];
    if (frames.empty())
        frames = &frames == &kit.mask.perch ? std::vector<Picture>(1, kit.mask.side.front()) : kit.mask.side;
    return frames;
}

Picture& PixelPanel::pictureIn(Kit& kit) const {
    Picture* picture = nullptr;
    if (subject() == Subject::Clip) {
        picture = &framesIn(kit)[m_session.frame()];
    } else if (subject() == Subject::Mask) {
        std::vector<Picture>& frames = framesIn(kit);
        picture = &frames[std::clamp(m_frame->currentIndex(), 0, countOf(frames) - 1)];
    } else {
        Part& part = *findPart(kit, m_context.selectedPath());
        picture = m_view->currentIndex() > 0
                      ? &part.facingStamps[drawnFacingNames[m_view->currentIndex() - 1]]
                      : &part.stamp;
        if (picture->empty())
            *picture = part.stamp.empty() ? Picture{"x"} : part.stamp;
    }
    resizePicture(*picture, sizeOf(*picture).width(), sizeOf(*picture).height());
    return *picture;
}

void PixelPanel::listChoices(Subject subject) {
    const bool isMask = subject == Subject::Mask, isClip = subject == Subject::Clip;
    for (QWidget* control : std::initializer_list<QWidget*>{m_view, m_frame, m_add})
        control->setVisible(!isClip);
    m_remove->setToolTip(isClip ? tr("Delete the clip's painted frames, so that its keys play again")
                                : QString());
    if (isClip) {
        m_remove->setText(tr("Use keys"));
        m_remove->setEnabled(!m_session.clip().pictures.empty());
        return;
    }
    setItems(*m_view, isMask ? QStringList{tr("Side"), tr("Front"), tr("Back"), tr("Perched")}
                             : QStringList{tr("All facings"), tr("Side"), tr("Turned in"), tr("Front"),
                                           tr("Turned away"), tr("Back")});
    Kit kit = *m_context.kit();
    QStringList frames;
    for (int frame = 1; isMask && frame <= countOf(framesIn(kit)); ++frame)
        frames << tr("Frame %1").arg(frame);
    setItems(*m_frame, frames);
    m_frame->setEnabled(isMask);
    m_add->setEnabled(isMask && m_view->currentIndex() != 3);
    m_remove->setText(isMask ? tr("Delete") : tr("Reset"));
    m_remove->setEnabled(isMask ? !m_context.kit()->mask.side.empty() : m_view->currentIndex() > 0);
}

void PixelPanel::refresh() {
    const std::optional<Showcase> showcase =
        isVisible() ? showcaseFor(*m_context.workspace.document.catalog(), m_context.entity) : std::nullopt;
    const Subject shown = showcase ? subject() : Subject::None;
    m_hint->setVisible(shown == Subject::None);
    m_grid->setVisible(shown != Subject::None);
    m_controls->setVisible(shown != Subject::None);
    if (shown == Subject::None)
        return;
    listChoices(shown);

    Kit kit = *m_context.kit();
    const InkColours& colours = showcase->palette.coloursAt(Period::Day);
    Materials materials(showcase->species, completeSpecimen(showcase->species, m_context.shownSpecimen()));
    const auto colourOf = [&](std::string_view name) {
        const Material material = materials.of(name);
        const Ramp* ramp = showcase->palette.ramps.find(materials.ramps()[material]);
        return QColor(colours[static_cast<std::size_t>(ramp != nullptr ? ramp->base : Ink::Outline)].rgb);
    };
    std::map<char, PixelGrid::Swatch> swatches{
        {'x',
         {colourOf(shown != Subject::Stamp ? "flank" : findPart(kit, m_context.selectedPath())->colour)}}};
    for (const auto& [id, letter] : kit.legend)
        swatches.emplace(id.empty() ? ' ' : id.front(),
                         PixelGrid::Swatch{colourOf(letter.colour), letter.chance < 1});

    QStringList paints;
    for (const Names& names : {showcase->species.kit->roles, idsOf(showcase->palette.ramps)})
        for (const std::string& name : names)
            paints << toQt(name);
    setItems(*m_brush, paints);
    for (int i = 0; i < countOf(paints); ++i)
        m_brush->setItemData(i, colourOf(paints[i].toStdString()), Qt::DecorationRole);

    const Picture& picture = pictureIn(kit);
    m_width->setValue(sizeOf(picture).width());
    m_height->setValue(sizeOf(picture).height());
    m_grid->display(picture, std::move(swatches),
                    colours[static_cast<std::size_t>(backdropOf(showcase->species))].rgb);
}

void PixelPanel::paint(int x, int y, bool clears, Gesture gesture) {
    const Letter paint{m_brush->currentText().toStdString(), m_seeded->isChecked() ? 0.5 : 1, {}};
    m_context.edit(
        tr("Paint pixels"),
        [&](Kit& kit) {
            std::string& row = pictureIn(kit)[y];
            row[x] = clears ? '.' : letterFor(kit, paint);
            if (m_mirror->isChecked())
                row[row.size() - 1 - x] = row[x];
        },
        gesture);
}

/// The frames of one view share a size.
void PixelPanel::resizePictures(Gesture gesture) {
    const QSize size(roundToInt(*m_width->value()), roundToInt(*m_height->value()));
    m_context.edit(
        tr("Resize the grid"),
        [&](Kit& kit) {
            if (subject() == Subject::Stamp)
                resizePicture(pictureIn(kit), std::min(size.width(), maxStampSize),
                              std::min(size.height(), maxStampSize));
            else
                for (Picture& frame : framesIn(kit))
                    resizePicture(frame, size.width(), size.height());
        },
        gesture);
    refresh();
}

void PixelPanel::addFrame() {
    const int next = m_frame->currentIndex() + 1;
    m_context.edit(tr("Add a frame"), [&](Kit& kit) {
        const Picture copy = pictureIn(kit);
        std::vector<Picture>& frames = framesIn(kit);
        frames.insert(frames.begin() + next, copy);
    });
    m_frame->setCurrentIndex(next);
    refresh();
}

void PixelPanel::removePicture() {
    m_context.edit(tr("Delete pixels"), [&](Kit& kit) {
        if (subject() == Subject::Clip) {
            framesIn(kit).clear();
            return;
        }
        if (subject() == Subject::Stamp) {
            findPart(kit, m_context.selectedPath())
                ->facingStamps.erase(drawnFacingNames[m_view->currentIndex() - 1]);
            return;
        }
        std::vector<Picture>& frames = framesIn(kit);
        frames.erase(frames.begin() + m_frame->currentIndex());
    });
}

} // namespace fauna
