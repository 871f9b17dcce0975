#include "land/living_map.h"

#include "widgets/map_colours.h"
#include "widgets/pixel_view.h"

namespace fauna {
namespace {

QRgb halfAndHalf(QRgb a, QRgb b) {
    return qRgb((qRed(a) + qRed(b)) / 2, (qGreen(a) + qGreen(b)) / 2, (qBlue(a) + qBlue(b)) / 2);
}

} // namespace

void LivingMap::follow(const CatalogPtr& catalog, const std::string& mapId, const PreviewSettings& settings) {
    WorldSetup setup{.biome = {}, .seed = settings.worldSeed(), .moment = settings.moment(), .mapId = mapId};
    const bool isAlike = setup.seed == m_setup.seed && setup.moment.season == m_setup.moment.season &&
                         periodAt(setup.moment.hour) == periodAt(m_setup.moment.hour);
    if (m_scene && isAlike && m_scene->world().adopt(catalog))
        return;
    m_setup = setup;
    m_scene = putOnMap(setup, *catalog, mapId).empty() ? std::make_unique<Scene>(catalog, setup) : nullptr;
    if (m_scene)
        allowSpawningInView();
}

void LivingMap::allowSpawningInView() {
    AreaRules areas = m_scene->world().environment().areas;
    areas.noSpawning.from = areas.noSpawning.to = {};
    m_scene->world().setAreas(areas, nullptr);
}

void LivingMap::advance(int ticks) {
    for (int tick = 0; tick < ticks; ++tick)
        m_scene->world().step();
}

void LivingMap::lookAt(Box screen) {
    const int width = std::clamp(screen.width(), minFrameSide, maxFrameLongSide);
    const int height = std::clamp(screen.height(), minFrameSide, maxFrameShortSide);
    const Viewport& viewport = m_scene->renderer().viewport();
    const Pixel middle{screen.left + screen.width() / 2, screen.top + screen.height() / 2};
    m_scene->world().setFocus(Place{} + viewport.projection.groundUnder(middle), std::nullopt);
    if (viewport.width != width || viewport.height != height) {
        m_scene->renderer().resize(width, height);
        m_scene->world().setReach(reachFor(viewport));
    }
    m_scene->world().followFocus();
}

QTransform LivingMap::tilesToScreen() const {
    const TileLayout& layout = m_scene->world().map().layout();
    const double depthScale = m_scene->renderer().viewport().projection.depthScale;
    const Vec2 u = layout.toGround({1, 0}), v = layout.toGround({0, 1});
    return {u.x, u.y * depthScale, v.x, v.y * depthScale, 0, 0};
}

int LivingMap::heightShownAt(Pixel screen) const {
    const LandCache& land = m_scene->renderer().land();
    return land.heights().box().contains(screen - land.corner()) ? land.heights()[screen - land.corner()] : 0;
}

Box LivingMap::frameBox() const {
    return m_scene->renderer().viewport().box().moved(m_scene->renderer().land().corner());
}

QImage LivingMap::frame(const TileTint& tint, bool hasGround) {
    constexpr int hatchSpacing = 4;
    const Image& inks = m_scene->draw({.ground = hasGround});
    QImage picture = toQImage(inks, m_scene->colours()).convertToFormat(QImage::Format_ARGB32_Premultiplied);
    if (!tint)
        return picture;
    const Renderer& renderer = m_scene->renderer();
    const TileMap& map = m_scene->world().map();
    const Pixel corner = renderer.land().corner();
    for (int y = 0; y < picture.height(); ++y) {
        auto* row = reinterpret_cast<QRgb*>(picture.scanLine(y));
        // The lines are fixed to the land, and pass behind whatever stands on it.
        for (int x = -(corner.x + corner.y + y) & (hatchSpacing - 1); x < picture.width();
             x += hatchSpacing) {
            if (inks[{x, y}] != (hasGround ? renderer.land().inks()[{x, y}] : clear))
                continue;
            const TileCoord tile = map.tileOf(renderer.groundAt({x, y}));
            if (const QRgb colour = map.contains(tile) ? tint(tile) : 0; colour != 0)
                row[x] = colour;
        }
    }
    return picture;
}

QImage LivingMap::plan(const TileTint& tint) const {
    constexpr int lighterForEachTerrace = 14, darkerIfBlocked = 260, darkerForScenery = 140;
    const TileMap& map = m_scene->world().map();
    const TerrainTable& terrains = *m_scene->world().catalog().terrains;
    const auto colourOf = [&](MapCell cell) {
        const QColor plain = planColourOf(terrains[cell.terrain])
                                 .lighter(100 + lighterForEachTerrace * std::max(cell.level - lowland, 0));
        return (cell.isBlocked ? plain.darker(darkerIfBlocked)
                               : plain.darker(cell.scenery >= 0 ? darkerForScenery : 100))
            .rgb();
    };
    QImage picture(map.columns(), map.rows(), QImage::Format_RGB32);
    // Most tiles are like the one before, whose colour is kept.
    MapCell last = map.cells().front();
    QRgb colour = colourOf(last);
    for (int v = 0; v < map.rows(); ++v) {
        auto* row = reinterpret_cast<QRgb*>(picture.scanLine(v));
        for (int u = 0; u < map.columns(); ++u) {
            if (const MapCell cell = map.cellAt({u, v}); std::exchange(last, cell) != cell)
                colour = colourOf(cell);
            const QRgb mark = tint ? tint({u, v}) : 0;
            row[u] = mark != 0 ? halfAndHalf(colour, mark) : colour;
        }
    }
    return picture;
}

} // namespace fauna
