#include "widgets/entity_view.h"

namespace fauna {

LiveView::LiveView(Workspace workspace) : m_workspace(workspace) {
    connect(&document(), &Document::changed, this, &LiveView::catchUp);
    for (const auto signal : {&Viewpoint::selected, &Viewpoint::seedChanged, &Viewpoint::momentChanged})
        connect(&viewpoint(), signal, this, &LiveView::catchUp);
    connect(&viewpoint(), &Viewpoint::ticked, this, [this](int ticks) {
        if (isVisible())
            animate(ticks);
    });
}

void LiveView::catchUp() {
    if (!isVisible())
        return;
    refresh();
    animate(0);
}

void LiveView::showEvent(QShowEvent* /*event*/) {
    catchUp();
}

void LiveView::resizeEvent(QResizeEvent* /*event*/) {
    catchUp();
}

} // namespace fauna
