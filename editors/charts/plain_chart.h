#pragma once

#include <QChartView>

namespace fauna {

/// A chart with no chrome of its own, in the studio's theme.
class PlainChart : public QChartView {
    Q_OBJECT
public:
    explicit PlainChart(const QString& name);

protected:
    void addAxis(QAbstractAxis* axis, Qt::Alignment side);

private:
    /// The scene has no tooltips of its own, and would hide the ones that a chart shows.
    bool viewportEvent(QEvent* event) override {
        return event->type() == QEvent::ToolTip || QChartView::viewportEvent(event);
    }
    void changeEvent(QEvent* event) override;
    void followTheme();
};

} // namespace fauna
