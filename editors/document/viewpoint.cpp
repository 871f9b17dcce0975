#include "document/viewpoint.h"

#include "world/animal.h"

namespace fauna {

Viewpoint::Viewpoint() {
    m_timer.setInterval(1000 / ticksPerSecond);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &Viewpoint::followClock);
}

void Viewpoint::select(EntityRef entity, Path path) {
    if (entity != m_entity)
        m_recipe = {seed()};
    if (entity.section == Section::Species)
        m_lastSpecies = entity.id;
    if (entity.section == Section::Biomes && std::exchange(m_lastBiome, entity.id) != entity.id)
        m_day = 0;
    m_entity = std::move(entity);
    m_path = std::move(path);
    Q_EMIT selected();
}

void Viewpoint::setRecipe(Specimen recipe) {
    if (recipe == m_recipe)
        return;
    m_recipe = std::move(recipe);
    Q_EMIT seedChanged();
}

void Viewpoint::setMoment(Moment moment) {
    if (std::exchange(m_moment, moment) != moment)
        Q_EMIT momentChanged();
}

void Viewpoint::setDay(int day) {
    if (std::exchange(m_day, day) != day)
        Q_EMIT momentChanged();
}

void Viewpoint::setSeries(std::optional<SeriesFile> series) {
    m_series = std::move(series);
    Q_EMIT momentChanged();
}

void Viewpoint::setExhibit(std::optional<Exhibit> exhibit) {
    m_exhibit = std::move(exhibit);
    Q_EMIT exhibitChanged();
}

void Viewpoint::setVision(Vision vision) {
    if (std::exchange(m_vision, vision) != vision)
        Q_EMIT visionChanged();
}

void Viewpoint::setPlaying(bool playing) {
    if (playing == isPlaying())
        return;
    m_clock.start();
    playing ? m_timer.start() : m_timer.stop();
    Q_EMIT playingChanged();
}

void Viewpoint::followClock() {
    // After a stall, time is dropped rather than caught up.
    constexpr qint64 longestStepMs = 100;
    m_ticksOwed +=
        static_cast<double>(std::min(m_clock.restart(), longestStepMs)) * m_speed * ticksPerSecond / 1000;
    const int ticks = floorToInt(m_ticksOwed);
    m_ticksOwed -= ticks;
    if (ticks > 0)
        advance(ticks);
}

} // namespace fauna
