#include "document/preview_settings.h"

namespace fauna {

PreviewSettings::PreviewSettings(const Selection& selection) {
    connect(&selection, &Selection::selected, this,
            [this, &selection] { followSelection(selection.entity()); });
}

/// It sends no signal, since every view refreshes for the new selection anyway.
void PreviewSettings::followSelection(const EntityRef& entity) {
    if (entity != m_lastEntity)
        m_recipe = {seed()};
    m_lastEntity = entity;
    if (entity.section == Section::Biomes && entity.id != m_lastBiome) {
        m_lastBiome = entity.id;
        m_day = 0;
    }
}

void PreviewSettings::setSeed(Seed seed) {
    if (std::exchange(m_worldSeed, seed) == seed && m_recipe == Specimen{seed})
        return;
    m_recipe = {seed};
    Q_EMIT seedChanged();
}

void PreviewSettings::setRecipe(Specimen recipe) {
    if (recipe == m_recipe)
        return;
    m_recipe = std::move(recipe);
    Q_EMIT seedChanged();
}

void PreviewSettings::setMoment(Moment moment) {
    if (moment == m_moment)
        return;
    m_moment = moment;
    Q_EMIT momentChanged();
}

void PreviewSettings::setVision(Vision vision) {
    if (vision == m_vision)
        return;
    m_vision = vision;
    Q_EMIT visionChanged();
}

void PreviewSettings::setDay(int day) {
    if (day == m_day)
        return;
    m_day = day;
    Q_EMIT momentChanged();
}

void PreviewSettings::setSeries(std::optional<SeriesFile> series) {
    m_series = std::move(series);
    Q_EMIT momentChanged();
}

void PreviewSettings::setPictureOverride(std::optional<PreviewOverride> picture) {
    m_pictureOverride = std::move(picture);
    Q_EMIT pictureOverrideChanged();
}

} // namespace fauna
