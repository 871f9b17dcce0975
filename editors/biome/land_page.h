#pragma once

#include "biome/biome_view.h"

class QGridLayout;
class QMenu;
class QPushButton;

namespace fauna {

/// A biome's ground, relief, vegetation, palette, climate and tags.
class LandPage : public BiomeView {
    Q_OBJECT
public:
    LandPage(Workspace workspace, EntityRef biome);

private:
    void refresh() override;
    void addField(QGridLayout& grid, const QString& label, const Path& path);
    void listTerrains();
    void listTags(QMenu& menu);
    void listPalettes(QMenu& menu);

    QPushButton *m_palette, *m_tags;
    QGridLayout* m_ground = nullptr; ///< A share for each terrain.
    IdMap<int> m_terrainRows;
    std::vector<std::function<void()>> m_updates;
};

} // namespace fauna
