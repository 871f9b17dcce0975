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
    void changeEvent(QEvent* event) override;
    void followTheme();
};

} // namespace fauna
