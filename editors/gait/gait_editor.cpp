#include "gait/gait_editor.h"

#include "widgets/footfall_chart.h"
#include "widgets/pixel_view.h"
#include "widgets/stages.h"
#include "widgets/theme.h"

#include <QLabel>
#include <QVBoxLayout>

namespace fauna {

GaitEditor::GaitEditor(Workspace workspace, EntityRef gait)
    : EntityView(workspace, std::move(gait)), m_stage(new PixelView), m_chart(new FootfallChart(document())) {
    m_stage->setHint(tr("Add a species to see this gait in motion."));
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_stage, 1);
    layout->addWidget(m_chart);
    layout->addWidget(
        hintLabel(tr("Drag a bar to set when that foot lands. Drag its pale end to set the duty factor.")));
}

void GaitEditor::refresh() {
    m_performer.cast(modelFor(catalog(), entity()), viewpoint().recipe());
}

void GaitEditor::animate(int ticks) {
    constexpr int leastHeight = 60;
    m_performer.advance(ticks);
    m_chart->follow(m_performer);
    const int zoom = wholeZoom({leastHeight, leastHeight}, m_stage->size(), 1);
    const QSize size(m_stage->width() / zoom, m_stage->height() / zoom);
    m_stage->setPicture(m_performer ? treadmill(m_performer, Facing::East, size) : QImage());
}

} // namespace fauna
