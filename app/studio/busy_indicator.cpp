#include "studio/busy_indicator.h"

#include "jobs/busy_scope.h"
#include "widgets/theme.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QTimer>

namespace fauna {

BusyIndicator::BusyIndicator() {
    constexpr int noticeableMs = 500;
    QLabel* label = plainLabel();
    auto* bar = new QProgressBar;
    bar->setRange(0, 0);
    bar->setFixedSize(70, 8);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(label);
    layout->addWidget(bar);
    hide();

    auto* clock = new QTimer(this);
    connect(clock, &QTimer::timeout, this, [this, label] {
        const QString what = BusyScope::lasting(noticeableMs);
        label->setText(what + "…");
        setVisible(!what.isEmpty());
    });
    clock->start(noticeableMs / 2);
}

} // namespace fauna
