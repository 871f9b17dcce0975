#include "widgets/encoding_choice.h"

#include "base/text.h"
#include "document/qt_strings.h"
#include "text/charsets.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QVBoxLayout>

namespace fauna {
namespace {

/// The first lines that would read differently in another encoding, or else the first lines.
QString tellingLinesOf(const std::string& text) {
    constexpr int maxLines = 12, longestLine = 200;
    QStringList accented, all;
    for (const std::string& line : split(text, '\n')) {
        if (all.size() < maxLines)
            all << toQt(line).left(longestLine);
        if (accented.size() < maxLines && !std::ranges::all_of(line, isAscii))
            accented << toQt(line).left(longestLine);
    }
    return (accented.isEmpty() ? all : accented).join('\n');
}

} // namespace

EncodingBox::EncodingBox() {
    setObjectName("encoding");
    setAccessibleName(tr("Encoding"));
    setEditable(true);
    setInsertPolicy(NoInsert);
    addItems({tr("windows-1252 (Western Europe and the Americas)"), tr("windows-1250 (Central Europe)"),
              tr("windows-1251 (Cyrillic)"), tr("macintosh (older Macs)"), tr("IBM437 (DOS)"),
              tr("Shift_JIS (Japanese)"), tr("GBK (Simplified Chinese)"), tr("Big5 (Traditional Chinese)"),
              tr("EUC-KR (Korean)"), "UTF-16LE", "UTF-16BE"});
}

std::string EncodingBox::encoding() const {
    return currentText().trimmed().section(' ', 0, 0).toStdString();
}

std::optional<std::string> askEncoding(QWidget* parent, const QString& fileName, const std::string& bytes,
                                       const QString& action) {
    QDialog dialog(parent);
    dialog.setWindowTitle(QObject::tr("Choose an encoding"));
    dialog.resize(560, 320);
    auto* question =
        new QLabel(QObject::tr("%1 is not UTF-8. Choose the encoding in which these lines read correctly.")
                       .arg(fileName));
    question->setTextFormat(Qt::PlainText);
    question->setWordWrap(true);
    auto* box = new EncodingBox;
    auto* sample = new QPlainTextEdit;
    sample->setReadOnly(true);
    sample->setAccessibleName(QObject::tr("Sample"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(action);
    auto* layout = new QVBoxLayout(&dialog);
    for (QWidget* widget : std::initializer_list<QWidget*>{question, box, sample, buttons})
        layout->addWidget(widget);

    const auto showSample = [&] {
        const Result<DecodedText> decoded = decodeText(bytes, "choose another encoding", box->encoding());
        sample->setPlainText(decoded ? tellingLinesOf(decoded->text)
                                     : QObject::tr("Line %1: %2")
                                           .arg(QString::number(decoded.problems.front().line),
                                                asSentence(decoded.problems.front().message)));
        buttons->button(QDialogButtonBox::Ok)->setEnabled(decoded.value.has_value());
    };
    QObject::connect(box, &QComboBox::currentTextChanged, &dialog, showSample);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    showSample();
    return dialog.exec() == QDialog::Accepted ? std::optional(box->encoding()) : std::nullopt;
}

} // namespace fauna
