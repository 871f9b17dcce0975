#pragma once

#include "document/document.h"
#include "ecology_page/population_run.h"
#include "populations/ecology_parameters.h"

#include <QTreeWidget>

namespace fauna {

class NumberField;

/// Each species with its verdict. Under it are its rates, each with its origin and a field that overrides it.
class RatesTree : public QTreeWidget {
    Q_OBJECT
public:
    RatesTree(Document& document, EntityRef biome);

    void follow(const PopulationRun& run);
    /// By member of the run last followed.
    void setVerdicts(const std::vector<Verdict>& verdicts);
    /// -1 if no member is current.
    [[nodiscard]] int pickedMember() const;
    void pick(int member) { setCurrentItem(topLevelItem(member + 1)); }

Q_SIGNALS:
    void edited(const fauna::Path& path);

private:
    void rebuild(const PopulationRun& run);
    void showRows();
    [[nodiscard]] NumberField* fieldFor(QTreeWidgetItem& item, const Path& path);

    Document& m_document;
    EntityRef m_biome;
    QStringList m_names; ///< By member.
    std::vector<Parameter> m_parameters;
    std::vector<QTreeWidgetItem*> m_rows; ///< By parameter.
};

} // namespace fauna
