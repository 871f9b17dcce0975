#include "document/qt_strings.h"
#include "safety/file_safety_notices.h"
#include "safety/guarded_application.h"
#include "save/export_writer.h"
#include "save/system_files.h"
#include "studio/file_actions.h"
#include "studio/main_window.h"
#include "widgets/theme.h"

#include <QBuffer>
#include <QCommandLineParser>
#include <QEventLoop>
#include <QTabBar>
#include <QTabWidget>

#include <iostream>

using namespace fauna;

namespace {

constexpr int badContent = 1, wrongUsage = 2;

int refuse(const Diagnostics& problems) {
    for (const Diagnostic& problem : problems)
        std::cerr << describe(problem) << '\n';
    return badContent;
}

/// Help, the version and screenshots need no display.
void chooseDisplay(const QStringList& words) {
    const bool hasDisplay =
        qEnvironmentVariableIsSet("DISPLAY") || qEnvironmentVariableIsSet("WAYLAND_DISPLAY");
    const bool needsNone =
        std::any_of(words.begin(), words.end(), [](const QString& word) { return word.startsWith('-'); });
    if (!hasDisplay && needsNone && !qEnvironmentVariableIsSet("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
}

bool turnTo(QWidget& editor, const QString& page) {
    for (QTabBar* pages : editor.findChildren<QTabBar*>())
        for (int index = 0; index < pages->count(); ++index)
            if (pages->tabText(index).compare(page, Qt::CaseInsensitive) == 0) {
                pages->setCurrentIndex(index);
                return true;
            }
    return false;
}

/// The same few seconds in, whatever the machine's speed.
int takeScreenshot(MainWindow& window, const QString& file) {
    constexpr int ticks = 600, settleMs = 1500;
    window.playback().setPlaying(false);
    window.show();
    const auto letWorkersFinish = [] {
        QEventLoop loop;
        QTimer::singleShot(settleMs, &loop, &QEventLoop::quit);
        loop.exec();
    };
    letWorkersFinish();
    window.playback().advance(ticks);
    letWorkersFinish();
    window.playback().setPlaying(true);
    QBuffer png;
    window.grab().save(&png, "PNG");
    const Diagnostics problems =
        writeOutputs({{file.toStdString(), png.data().toStdString()}}, {window.document().stored()});
    return problems.empty() ? 0 : refuse(problems);
}

} // namespace

int main(int count, char** words) {
    chooseDisplay(QStringList(words + 1, words + count));
    surviveFileSizeLimit();
    const GuardedApplication application(count, words);
    QApplication::setOrganizationName("Faunakit");
    QApplication::setApplicationName("faunakit-studio");
    QApplication::setApplicationVersion(FAUNAKIT_VERSION);

    QCommandLineParser parser;
    parser.setApplicationDescription("Builds animals and the places where they live.");
    parser.addPositionalArgument(
        "PACK", "A pack's folder, or an export. Without one, the starter pack opens.", "[PACK]");
    parser.addOptions({{"screenshot", "Save the window as a PNG, and exit.", "FILE.png"},
                       {"open", "Open an entity, such as kits/hoofed, or the lab.", "ENTITY"},
                       {"page", "Go to a page of its editor, such as Coat. May be repeated.", "NAME"}});
    parser.addHelpOption();
    parser.addVersionOption();
    if (!parser.parse(QApplication::arguments()) || parser.positionalArguments().size() > 1) {
        std::cerr << "faunakit-studio: error: "
                  << (parser.errorText().isEmpty() ? "give one pack at most"
                                                   : parser.errorText().toStdString())
                  << "\nRun with --help for usage.\n";
        return wrongUsage;
    }
    parser.process(application);

    applyTheme(Theme::Dark);
    MainWindow window;
    if (!parser.positionalArguments().isEmpty()) {
        Result<StoredPack> stored = StoredPack::open(parser.positionalArguments().front().toStdString());
        if (!stored)
            return refuse(stored.problems);
        window.document().open(std::move(*stored));
    }
    if (parser.value("open") == "lab") {
        window.openLab();
    } else if (parser.isSet("open")) {
        const Result<EntityRef> entity =
            findEntity(window.document().pack(), parser.value("open").toStdString());
        if (!entity)
            return refuse(entity.problems);
        window.selection().select(*entity);
    }
    for (const QString& page : parser.values("page"))
        if (!turnTo(*window.centralWidget()->findChild<QTabWidget*>()->currentWidget(), page))
            return refuse(failure("this editor has no page " + inQuotes(page.toStdString()) +
                                  "; give the name on its switch")
                              .problems);
    if (parser.isSet("screenshot"))
        return takeScreenshot(window, parser.value("screenshot"));
    window.restoreLayout();
    window.safetyNotices().offerRecovery();
    window.offerLatestPack();
    window.show();
    return QApplication::exec();
}
