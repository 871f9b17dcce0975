#include "biome/hour_map.h"

#include "document/qt_strings.h"

#include <QKeyEvent>
#include <QPainter>

namespace fauna {

HourMap::HourMap(Workspace workspace, EntityRef biome, BackgroundSurvey& survey)
    : SurveyedView(workspace, std::move(biome), survey, Urgency::Trailing) {
    setAccessibleName(tr("Species by hour and season"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
}

/// A cell stands for the middle of its hour.
void HourMap::refresh() {
    for (std::size_t season = 0; season < m_species.size(); ++season)
        for (int hour = 0; hour < hours; ++hour) {
            std::optional<QStringList>& names = m_species[season][hour];
            const std::optional<SpawnedRows> spawned = spawnedAt({hour + 0.5, static_cast<Season>(season)});
            names.reset();
            if (!spawned)
                continue;
            std::map<std::string, double> shares;
            for (const SpeciesOdds& odds : bySpecies(catalog(), *plan(), *spawned))
                if (odds.shares.animals > 0)
                    shares[odds.id] = std::max(shares[odds.id], odds.shares.animals);
            names.emplace();
            for (const auto& [id, share] : shares)
                *names << tr("%1 %2%").arg(toQt(nameOfSpecies(id)), QString::number(100 * share, 'f', 0));
        }
    update();
}

QRectF HourMap::cellRect(int hour, Season season) const {
    const double left = fontMetrics().horizontalAdvance(tr("Summer")) + 8, line = fontMetrics().height();
    const QSizeF each((width() - left) / hours,
                      std::min((height() - 2.4 * line) / seasonNames.size(), 2 * line));
    return {QPointF(left + hour * each.width(), line + static_cast<int>(season) * each.height()), each};
}

void HourMap::paintEvent(QPaintEvent* /*event*/) {
    const QColor empty(0xc8483c), lonely(0xe6b84c), lively(0x4f9d69);
    QPainter painter(this);
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.85);
    for (std::size_t index = 0; index < m_species.size(); ++index) {
        const auto season = static_cast<Season>(index);
        const QRectF first = cellRect(0, season);
        painter.setFont(font());
        painter.setPen(palette().color(QPalette::Text));
        painter.drawText(QRectF(0, first.top(), first.left(), first.height()), Qt::AlignVCenter,
                         toQt(asWords(nameOf(season))));
        painter.setFont(small);
        for (int hour = 0; hour < hours; ++hour) {
            const QRectF cell = cellRect(hour, season).adjusted(0.5, 0.5, -0.5, -0.5);
            const std::optional<QStringList>& species = speciesAt(hour, season);
            if (!species) {
                painter.fillRect(cell, palette().base());
                continue;
            }
            const int count = countOf(*species);
            const QColor sparse = count == 0 ? empty : lonely;
            painter.fillRect(cell, count <= 1 ? sparse : lively.darker(190 - 9 * std::min(count, 10)));
            painter.setPen(count == 1 ? Qt::black : Qt::white);
            painter.drawText(cell, Qt::AlignCenter, QString::number(count));
        }
    }
    painter.setPen(palette().color(QPalette::PlaceholderText));
    for (int hour = 0; hour < hours; hour += 3)
        painter.drawText(cellRect(hour, Season::Spring).topLeft() - QPointF(0, 3),
                         QString::asprintf("%02d:00", hour));
    painter.setFont(font());
    painter.drawText(QPointF(0, cellRect(0, Season::Winter).bottom() + fontMetrics().height()),
                     tr("Species that spawn. Red is empty; yellow has only one."));
    painter.setPen(QPen(palette().text(), 2));
    painter.drawRect(cellRect(std::min(floorToInt(previewSettings().moment().hour), hours - 1),
                              previewSettings().moment().season));
}

std::optional<Moment> HourMap::momentAt(QPointF position) const {
    for (std::size_t season = 0; season < m_species.size(); ++season)
        for (int hour = 0; hour < hours; ++hour)
            if (cellRect(hour, static_cast<Season>(season)).contains(position))
                return Moment{hour + 0.5, static_cast<Season>(season)};
    return std::nullopt;
}

void HourMap::mousePressEvent(QMouseEvent* event) {
    previewSettings().setMoment(momentAt(event->position()).value_or(previewSettings().moment()));
}

void HourMap::mouseMoveEvent(QMouseEvent* event) {
    const std::optional<Moment> moment = momentAt(event->position());
    setToolTip(
        moment ? asTip(speciesAt(floorToInt(moment->hour), moment->season).value_or(QStringList()).join(", "))
               : QString());
}

void HourMap::keyPressEvent(QKeyEvent* event) {
    constexpr std::array<Pixel, 4> steps{{{hours - 1, 0}, {0, 3}, {1, 0}, {0, 1}}};
    if (event->key() < Qt::Key_Left || event->key() > Qt::Key_Down)
        return QWidget::keyPressEvent(event);
    const Pixel step = steps[event->key() - Qt::Key_Left];
    const Moment now = previewSettings().moment();
    previewSettings().setMoment({(floorToInt(now.hour) + step.x) % hours + 0.5,
                                 static_cast<Season>((indexOf(now.season) + step.y) % seasonNames.size())});
}

} // namespace fauna
