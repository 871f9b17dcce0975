#include "kit/gene_bar.h"

#include "document/qt_strings.h"
#include "widgets/elided_label.h"
#include "widgets/theme.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QSlider>

namespace fauna {
namespace {

constexpr double stepsPerUnit = 20;

Interval<double> rangeOf(const Kit& kit, const std::string& morph) {
    const Gene* gene = kit.genes.find(morph);
    return gene != nullptr ? Interval<double>{std::min(gene->range.low, 0.0), std::max(gene->range.high, 0.0)}
                           : Interval<double>{0, 1};
}

} // namespace

GeneBar::GeneBar(KitEditorContext& context)
    : m_context(context), m_morphs(new QComboBox), m_slider(new QSlider(Qt::Horizontal)),
      m_hint(new ElidedLabel) {
    m_morphs->setAccessibleName(tr("What dragging changes"));
    m_morphs->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_morphs->setMinimumContentsLength(11);
    m_slider->setAccessibleName(tr("The gene's value"));
    m_slider->setFixedWidth(130);
    guardFromWheel(m_morphs);
    guardFromWheel(m_slider);
    connect(m_morphs, &QComboBox::activated, this, [this] {
        choose(m_morphs->currentData().toString().toStdString());
        Q_EMIT recordingChanged();
    });
    connect(m_slider, &QSlider::valueChanged, this, [this](int steps) {
        m_context.recording.value = steps / stepsPerUnit;
        Q_EMIT recordingChanged();
    });
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_morphs);
    layout->addWidget(m_slider);
    layout->addWidget(m_hint, 1);
}

void GeneBar::choose(const std::string& morph) {
    const Interval<double> range = rangeOf(*m_context.kit(), morph);
    const double extreme = range.high > 0 ? range.high : range.low;
    m_context.recording = {morph, morph.empty() ? 0 : extreme};
}

void GeneBar::refresh() {
    const Shared<Kit> kit = m_context.kit();
    const Path selection = m_context.selectedPath();
    if (std::exchange(m_followed, selection) != selection && selection.size() == 2 &&
        (selection[0] == "genes" || selection[0] == "poses"))
        choose(selection[1]);

    m_morphs->clear();
    m_morphs->addItem(tr("As drawn"), QString());
    for (const auto& gene : kit->genes)
        m_morphs->addItem(tr("Gene: %1").arg(toQt(gene.first)), toQt(gene.first));
    for (const auto& pose : kit->poses)
        m_morphs->addItem(tr("Pose: %1").arg(toQt(pose.first)), toQt(pose.first));
    if (m_morphs->findData(toQt(m_context.recording.morph)) <= 0)
        choose({});
    const MorphTarget& recording = m_context.recording;
    m_morphs->setCurrentIndex(std::max(m_morphs->findData(toQt(recording.morph)), 0));

    const QSignalBlocker quiet(m_slider);
    const Interval<double> range = rangeOf(*kit, recording.morph);
    m_slider->setVisible(!recording.morph.empty());
    m_slider->setRange(roundToInt(range.low * stepsPerUnit), roundToInt(range.high * stepsPerUnit));
    m_slider->setValue(roundToInt(recording.value * stepsPerUnit));
    m_hint->setForegroundRole(recording.isMorph() ? QPalette::Highlight : QPalette::PlaceholderText);
    if (recording.isMorph())
        m_hint->setFullText(tr("Drags record %1 = %2").arg(toQt(recording.morph)).arg(recording.value));
    else if (kit->parts.empty() && !kit->mask.side.empty())
        m_hint->setFullText(tr("Paint it in Pixels"));
    else
        m_hint->setFullText(tr("Drag points, radii or ◆ bones"));
}

} // namespace fauna
