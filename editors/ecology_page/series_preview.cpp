#include "ecology_page/series_preview.h"

#include "base/maths.h"
#include "base/number.h"
#include "document/qt_strings.h"
#include "formats/format_detection.h"
#include "formats/time_series/table_layout.h"
#include "save/file_reading.h"
#include "widgets/encoding_choice.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QTableWidget>

namespace fauna {
namespace {

/// The table as it is written, over the choices of how to read it and what comes of them.
class SeriesPreview : public QDialog {
public:
    SeriesPreview(QWidget* parent, const QString& fileName, std::string text, const series::Table& table)
        : QDialog(parent), m_text(std::move(text)) {
        setWindowTitle(tr("Read %1 as a series").arg(fileName));
        resize(620, 560);
        makeChoices(table);
        m_outcome->setObjectName("outcome");
        m_outcome->setTextFormat(Qt::PlainText);
        m_outcome->setWordWrap(true);
        m_buttons->button(QDialogButtonBox::Ok)->setText(tr("Lay it over the chart"));

        auto* form = new QFormLayout(this);
        form->addRow(viewOf(table));
        form->addRow(tr("&Years"), m_years);
        form->addRow(tr("&Decimal mark"), m_mark);
        form->addRow(tr("&Missing counts"), m_codes);
        form->addRow(tr("&Counts"), m_columns);
        form->addRow(m_outcome);
        form->addRow(m_buttons);

        for (QComboBox* box : {m_years, m_mark})
            connect(box, &QComboBox::currentIndexChanged, this, [this] { read(); });
        connect(m_codes, &QLineEdit::textChanged, this, [this] { read(); });
        connect(m_columns, &QListWidget::itemChanged, this, [this] { allowAccepting(); });
        connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        read();
    }

    /// With only the columns that are ticked.
    [[nodiscard]] Result<SeriesFile> chosen() const {
        Result<SeriesFile> file = m_file;
        if (file)
            std::erase_if(file->columns,
                          [this](const SeriesFile::Column& column) { return isUnticked(toQt(column.name)); });
        return file;
    }

private:
    static QTableWidget* viewOf(const series::Table& table) {
        constexpr int maxRows = 200;
        auto* view = new QTableWidget(std::min(countOf(table.rows), maxRows), countOf(table.headings));
        view->setAccessibleName(tr("The file's table"));
        view->setEditTriggers(QAbstractItemView::NoEditTriggers);
        view->setSelectionMode(QAbstractItemView::NoSelection);
        for (int column = 0; column < view->columnCount(); ++column)
            view->setHorizontalHeaderItem(column, new QTableWidgetItem(toQt(table.headings[column])));
        for (int row = 0; row < view->rowCount(); ++row) {
            view->setVerticalHeaderItem(row, new QTableWidgetItem(QString::number(table.rows[row].number)));
            for (int column = 0; column < view->columnCount(); ++column)
                view->setItem(row, column, new QTableWidgetItem(toQt(table.rows[row].cells[column])));
        }
        return view;
    }

    void makeChoices(const series::Table& table) {
        m_years->setObjectName("years");
        m_years->addItem(tr("Find the column"), QString());
        for (int column = 0; column < countOf(table.headings); ++column) {
            const std::string& heading = table.headings[column];
            const bool isDistinct =
                !heading.empty() && std::ranges::count(table.headings, lowered(heading), lowered) == 1;
            m_years->addItem(heading.empty() ? tr("Column %1").arg(column + 1) : toQt(heading),
                             isDistinct ? toQt(heading) : QString::number(column + 1));
        }
        m_mark->setObjectName("decimal");
        m_mark->addItems({tr("Find it"), tr("Point: 1,475.5"), tr("Comma: 1.475,5")});
        m_codes->setObjectName("missing");
        m_codes->setPlaceholderText(tr("Codes besides the usual ones such as -999, with spaces between"));
        m_columns->setObjectName("columns");
        m_columns->setMaximumHeight(90);
    }

    [[nodiscard]] bool isUnticked(const QString& name) const {
        const QList<QListWidgetItem*> items = m_columns->findItems(name, Qt::MatchExactly);
        return !items.isEmpty() && items.front()->checkState() == Qt::Unchecked;
    }

    void read() {
        SeriesChoices choices{m_years->currentData().toString().toStdString(),
                              static_cast<DecimalMark>(m_mark->currentIndex())};
        for (const std::string& word : split(m_codes->text().toStdString(), ' '))
            if (const std::optional<double> code = parseNumber(word))
                choices.missingCodes.push_back(*code);
        m_file = readSeriesFile(m_text, choices);
        listColumns();
        showOutcome();
        allowAccepting();
    }

    void listColumns() {
        QList<QListWidgetItem*> items;
        for (const SeriesFile::Column& column : m_file.value.value_or(SeriesFile()).columns) {
            items << new QListWidgetItem(toQt(column.name));
            items.back()->setCheckState(isUnticked(toQt(column.name)) ? Qt::Unchecked : Qt::Checked);
        }
        m_columns->clear();
        for (QListWidgetItem* item : items)
            m_columns->addItem(item);
    }

    void showOutcome() {
        constexpr int maxLines = 4;
        QStringList lines;
        if (m_file)
            lines << tr("%1 rows, from %2 to %3.")
                         .arg(QString::number(m_file->years.size()),
                              toQt(formatNumber(m_file->years.front())),
                              toQt(formatNumber(m_file->years.back())));
        for (const Diagnostic& problem : m_file.problems) {
            // A remedy that names a flag of the command line is one of the choices here.
            const std::size_t remedy = problem.message.rfind(';');
            const bool namesFlag = problem.message.find(" --", remedy) != std::string::npos;
            const std::string message =
                namesFlag ? problem.message.substr(0, remedy) + "; choose above" : problem.message;
            if (m_file || problem.severity == Severity::Error)
                lines << tr("Line %1: %2.").arg(QString::number(problem.line), toQt(message));
        }
        m_outcome->setText(lines.mid(0, maxLines).join('\n'));
    }

    void allowAccepting() {
        m_buttons->button(QDialogButtonBox::Ok)->setEnabled(m_file && !chosen()->columns.empty());
    }

    std::string m_text;
    Result<SeriesFile> m_file;
    QComboBox* m_years = new QComboBox;
    QComboBox* m_mark = new QComboBox;
    QLineEdit* m_codes = new QLineEdit;
    QListWidget* m_columns = new QListWidget;
    QLabel* m_outcome = new QLabel;
    QDialogButtonBox* m_buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
};

Result<SeriesFile> askHowToRead(QWidget* parent, const std::string& path, Previewing previewing) {
    const Result<std::string> bytes = readFile(path);
    if (!bytes)
        return Failure{bytes.problems};
    const QString fileName = QFileInfo(toQt(path)).fileName();
    std::optional<std::string> encoding = "";
    if (needsEncodingChoice(path, *bytes))
        encoding = askEncoding(parent, fileName, *bytes, QObject::tr("Read it"));
    if (!encoding)
        return {};
    const Result<DecodedText> decoded = decodeExternalText(*bytes, *encoding);
    const Result<series::Table> table =
        decoded ? series::readTable(decoded->text) : Failure{decoded.problems};
    if (!table)
        return Failure{table.problems};
    if (Result<SeriesFile> file = readSeriesFile(decoded->text); file && previewing == Previewing::IfNeeded)
        return file;
    SeriesPreview preview(parent, fileName, decoded->text, *table);
    return preview.exec() == QDialog::Accepted ? preview.chosen() : Result<SeriesFile>();
}

} // namespace

Result<SeriesFile> readSeriesAsking(QWidget* parent, const std::string& path, Previewing previewing) {
    Result<SeriesFile> file = askHowToRead(parent, path, previewing);
    for (Diagnostic& problem : file.problems)
        problem.file = path;
    return file;
}

} // namespace fauna
