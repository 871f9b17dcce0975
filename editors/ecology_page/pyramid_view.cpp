#include "ecology_page/pyramid_view.h"

#include <QPainter>

namespace fauna {

void PyramidView::plot(RunPtr run, double year) {
    m_run = std::move(run);
    m_year = year;
    update();
}

void PyramidView::paintEvent(QPaintEvent* /*event*/) {
    if (m_run == nullptr || m_run->members() == 0)
        return;
    const std::vector<int> levels = m_run->levels();
    const auto kilogramsOf = [&](int member) {
        return m_run->history.counts[member][m_run->sampleAt(m_year)] *
               m_run->speciesOf(member).source->massKg;
    };
    // The first tier is a year's plants, in the same kilograms.
    const Ecology& ecology = m_run->web.settings;
    std::vector<double> tiers(*std::max_element(levels.begin(), levels.end()) + 2);
    tiers[0] = 1000 * ecology.productivity * ecology.areaKm2 * ecology.abundance;
    for (int member = 0; member < m_run->members(); ++member)
        tiers[levels[member] + 1] += kilogramsOf(member);

    constexpr QRgb plantColour = 0x3f7549;
    QPainter painter(this);
    const double line = fontMetrics().height(), tierHeight = (height() - line) / countOf(tiers);
    const double widest = std::log1p(*std::max_element(tiers.begin(), tiers.end()));
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(rect(), Qt::AlignTop | Qt::AlignRight,
                     tr("Year %1; widths are logarithmic").arg(m_year, 0, 'f', 1));
    for (int tier = 0; tier < countOf(tiers); ++tier) {
        const double span = width() * std::log1p(tiers[tier]) / widest;
        const QRectF row(0, height() - (tier + 1) * tierHeight, width(), tierHeight - 3),
            bar((width() - span) / 2, row.top() + line, span, row.height() - line);
        painter.fillRect(bar, tier == 0 ? QColor(plantColour) : palette().mid().color());
        painter.setPen(palette().color(QPalette::Text));
        const QStringList titles{tr("Plants grown in a year"), tr("Plant-eaters"), tr("Hunters")};
        const QString title = titles.value(tier, tr("Hunters of hunters"));
        painter.drawText(row, Qt::AlignTop | Qt::AlignHCenter,
                         tiers[tier] < 1000 ? tr("%1: %2 kg").arg(title, toQt(roughly(tiers[tier])))
                                            : tr("%1: %2 t").arg(title, toQt(roughly(tiers[tier] / 1000))));
        QRectF part(bar.topLeft(), QSizeF(0, bar.height()));
        painter.setPen(Qt::black);
        for (int member = 0; member < m_run->members(); ++member)
            if (levels[member] + 1 == tier && tiers[tier] > 0) {
                part = {part.right(), part.top(), span * kilogramsOf(member) / tiers[tier], part.height()};
                painter.fillRect(part, m_run->colourOf(member));
                if (fontMetrics().horizontalAdvance(m_run->nameOf(member)) < part.width())
                    painter.drawText(part, Qt::AlignCenter, m_run->nameOf(member));
            }
    }
}

} // namespace fauna
