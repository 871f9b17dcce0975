#pragma once

#include "delivery/export_job.h"

#include <QWidget>

class QComboBox;
class QDoubleSpinBox;
class QFormLayout;
class QListWidget;

namespace fauna {

/// The options of one export. It shows only those that its kind has.
class ExportForm : public QWidget {
    Q_OBJECT
public:
    explicit ExportForm(CatalogPtr catalog);

    /// The form edits all of it but its output and its name.
    void showJob(const ExportJob& job);
    /// Options of other kinds keep what was last chosen.
    [[nodiscard]] const ExportJob& job() const { return m_job; }

Q_SIGNALS:
    void changed();

private:
    /// A control that stands for one part of the job.
    struct Row {
        QWidget* control = nullptr;
        SetOf<ExportKind> kinds;
        std::function<void()> show;
    };

    void addExplanation(ExportKind kind, const QString& text);
    void addSubjectRows();
    void addSheetRows();
    void addSceneRows();
    void addRow(const QString& name, const QString& label, Row row);
    template <class Number>
    QDoubleSpinBox* addNumber(const QString& name, const QString& label, SetOf<ExportKind> kinds,
                              Number& value, double least, double most);
    void addFlag(const QString& name, const QString& label, SetOf<ExportKind> kinds, bool& value);
    /// `chosen` gives the position of the present choice, and `choose` takes that of a new one.
    QComboBox* addChoice(const QString& name, const QString& label, SetOf<ExportKind> kinds,
                         const QStringList& choices, const std::function<int()>& chosen,
                         const std::function<void(int)>& choose);
    /// A list of ids with a tick for each that is in `ticked`.
    QListWidget* addTicks(const QString& name, const QString& label, Names& ticked);

    void edited();
    void refresh();
    /// The clips that any of the job's species has.
    [[nodiscard]] Names clipsOnOffer() const;

    CatalogPtr m_catalog;
    ExportJob m_job{};
    ExportJob m_shown{}; ///< As it was given, before any edit.
    QFormLayout* m_layout;
    std::vector<Row> m_rows;
    bool m_isRefreshing = false;
};

} // namespace fauna
