#include "safety/file_safety_notices.h"

#include "document/qt_strings.h"
#include "safety/guarded_application.h"
#include "save/encoding_conversion.h"
#include "save/patch_source.h"
#include "widgets/encoding_choice.h"
#include "widgets/theme.h"

#include <QDialog>
#include <QFile>
#include <QFontDatabase>
#include <QGridLayout>
#include <QLabel>
#include <QLocale>
#include <QPlainTextEdit>
#include <QStandardPaths>
#include <QTextBlock>

namespace fauna {
namespace {

/// One side of a comparison, with the lines that the other side lacks marked.
QPlainTextEdit* sideOf(const QString& text, const QString& other) {
    auto* side = new QPlainTextEdit(text);
    side->setReadOnly(true);
    side->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    const QStringList lines = other.split('\n');
    const QSet<QString> shared(lines.begin(), lines.end());
    QList<QTextEdit::ExtraSelection> marks;
    for (QTextBlock line = side->document()->begin(); line.isValid(); line = line.next())
        if (!shared.contains(line.text())) {
            QTextEdit::ExtraSelection& mark =
                marks.emplace_back(QTextEdit::ExtraSelection{QTextCursor(line), {}});
            mark.cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
            mark.format.setBackground(QColor(220, 123, 54, 110));
        }
    side->setExtraSelections(marks);
    if (!marks.isEmpty())
        side->setTextCursor(QTextCursor(marks.front().cursor.block()));
    return side;
}

} // namespace

FileSafetyNotices::FileSafetyNotices(Document& document, NoticeBar& bar, std::function<bool()> mayDiscard)
    : m_document(document), m_bar(bar), m_mayDiscard(std::move(mayDiscard)),
      m_recovery(document,
                 QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery"),
      m_watcher(document) {
    connect(&document, &Document::conflictsChanged, this, &FileSafetyNotices::showClash);
    connect(&document, &Document::conflictsChanged, this, &FileSafetyNotices::offerConversion);
    if (auto* application = qobject_cast<GuardedApplication*>(QApplication::instance()))
        connect(application, &GuardedApplication::caught, this, &FileSafetyNotices::survive);
    connect(&document, &Document::changed, this, [this] {
        if (m_document.isReadOnly())
            m_bar.post(
                "read-only",
                tr("This pack is from a newer Faunakit, so it is read-only here. Update to change it."));
        else
            m_bar.dismiss("read-only");
    });
    connect(&m_recovery, &Recovery::failed, this, [this](const Diagnostics& problems) {
        report("no-copy", tr("No recovery copy could be kept."), problems);
    });
    connect(&m_watcher, &DiskWatcher::checked, this, [this](const Diagnostics& problems) {
        report("unreadable", tr("The pack can no longer be read from disk. Your copy is still here."),
               problems);
    });
}

void FileSafetyNotices::report(const QString& name, const QString& failure, const Diagnostics& problems) {
    if (problems.empty())
        return m_bar.dismiss(name);
    m_bar.post(name, failure + " " + toQt(describe(problems.front())),
               {{"dismiss", tr("Dismiss"), [this, name] { m_bar.dismiss(name); }}});
}

void FileSafetyNotices::offerRecovery() {
    const QList<Recovery::Orphan> orphans = m_recovery.orphans();
    if (orphans.isEmpty())
        return m_bar.dismiss("recovery");
    const Recovery::Orphan& orphan = orphans.front();
    const auto restore = [this, orphan] {
        if (m_mayDiscard())
            report("unrestored", tr("The work could not be restored."), m_recovery.restore(orphan));
        offerRecovery();
    };
    const auto discard = [this, orphan] {
        QFile::moveToTrash(orphan.file) || QFile::remove(orphan.file);
        offerRecovery();
    };
    const QString place = orphan.packPath.isEmpty() ? tr("never saved") : orphan.packPath;
    m_bar.post("recovery",
               tr("There is unsaved work on “%1” (%2), from %3.")
                   .arg(orphan.name, place, QLocale().toString(orphan.written, QLocale::ShortFormat)),
               {{"restore", tr("Restore"), restore},
                {"discard", tr("Discard"), discard},
                {"later", tr("Later"), [this] { m_bar.dismiss("recovery"); }}});
}

void FileSafetyNotices::survive(const QString& cause) {
    m_recovery.keep();
    m_bar.post(
        "fault",
        tr("Faunakit met a fault of its own (%1), and the last action may be incomplete. Your edits are "
           "still here: save them, then start the studio again.")
            .arg(cause),
        {{"dismiss", tr("Dismiss"), [this] { m_bar.dismiss("fault"); }}});
}

void FileSafetyNotices::offerConversion() {
    const StoredPack* stored = m_document.stored();
    const Names files = stored != nullptr ? filesNeedingConversion(stored->source()) : Names();
    if (files.empty())
        return m_bar.dismiss("conversion");
    const QString first = toQt(files.front());
    m_bar.post("conversion",
               files.size() == 1 ? tr("%1 is not UTF-8, so it was not read.").arg(first)
                                 : tr("%1 and %2 more are not UTF-8, so they were not read.")
                                       .arg(first, QString::number(files.size() - 1)),
               {{"convert", tr("Convert…"), [this] { convert(); }}});
}

void FileSafetyNotices::convert() {
    const StoredPack& stored = *m_document.stored();
    const std::string name = filesNeedingConversion(stored.source()).front();
    const std::optional<std::string> encoding = askEncoding(
        &m_bar, toQt(name), readFile(stored.pathOf(name)).value.value_or(""), tr("Convert to UTF-8"));
    if (!encoding)
        return;
    const Result<Names> converted = convertPack(stored, *encoding);
    report("unconverted", tr("Nothing was converted."), converted ? m_document.reload() : converted.problems);
}

void FileSafetyNotices::showClash() {
    if (m_document.conflicts().empty())
        return m_bar.dismiss("clash");
    const StoredPack::Conflict& conflict = m_document.conflicts().front();
    QList<NoticeBar::Choice> choices{
        {"compare", tr("Compare"), [this, conflict] { compare(conflict); }},
        {"keep-mine", tr("Keep mine"), [this] { m_document.resolveConflict(Winner::Mine); }}};
    if (conflict.error.empty())
        choices << NoticeBar::Choice{"take-theirs", tr("Take theirs"),
                                     [this] { m_document.resolveConflict(Winner::Theirs); }};
    const QString whatHappened = conflict.theirs ? tr("It changed on disk, and you have changed it too.")
                                                 : tr("It was deleted on disk, and you have changed it.");
    const QString cause = conflict.error.empty() ? whatHappened : asSentence(conflict.error);
    m_bar.post("clash", tr("%1, line %2: %3").arg(toQt(conflict.name), QString::number(conflict.line), cause),
               choices);
}

void FileSafetyNotices::compare(const StoredPack::Conflict& conflict) {
    const PackSource patched =
        patchSource(m_document.stored()->source(), m_document.pack()).value.value_or(PackSource{});
    const QString mine = patched.files.contains(conflict.entity)
                             ? toQt(patched.files.at(conflict.entity)->decoded.text)
                             : QString();
    const QString theirs = conflict.theirs ? toQt(conflict.theirs->decoded.text) : QString();
    auto* window = new QDialog(&m_bar);
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->setWindowTitle(toQt(conflict.name));
    window->resize(1000, 560);
    auto* grid = new QGridLayout(window);
    grid->addWidget(headingLabel(tr("Mine")), 0, 0);
    grid->addWidget(headingLabel(tr("Theirs, on disk")), 0, 1);
    grid->addWidget(sideOf(mine, theirs), 1, 0);
    grid->addWidget(sideOf(theirs, mine), 1, 1);
    window->show();
}

} // namespace fauna
