#pragma once

#include "document/showcase.h"
#include "inspector/value_editors.h"
#include "modelling/coat_schemes.h"
#include "widgets/entity_view.h"

class QComboBox;
class QGridLayout;
class QLabel;
class QScrollArea;

namespace fauna {

class CountershadingEditor;

/// A species' coat: schemes to start from, then its lines, the ramp of each role, and its patterns.
class CoatPage : public EntityView {
    Q_OBJECT
public:
    CoatPage(Workspace workspace, EntityRef species);

private:
    [[nodiscard]] QLayout* makeSchemes();
    void refresh() override;
    void rebuild();
    void addRampRow(QGridLayout& grid, const QString& label, const Path& path);
    void addNumberRow(QGridLayout& grid, const QString& label, const Path& path);
    void addPatternRows(QGridLayout& grid, int index);
    void listRamps(QComboBox& box, const Path& path) const;
    /// The ramp that a role or ramp comes to on the specimen shown.
    [[nodiscard]] std::string rampOf(const std::string& colour) const;
    void edit(const QString& label, const std::function<void(Species&)>& change,
              Gesture gesture = Gesture::None);

    Showcase m_showcase;
    Specimen m_specimen;
    CountershadingEditor* m_lines;
    QScrollArea* m_scroll;
    QLabel* m_warnings;
    Names m_shape; ///< What the form was built for.
    std::vector<std::function<void()>> m_updates;
};

} // namespace fauna
