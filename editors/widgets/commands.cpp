#include "widgets/commands.h"

#include "delivery/clipping_text.h"
#include "document/qt_strings.h"
#include "formats/spawn_table_csv.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QMessageBox>
#include <QMimeData>

namespace fauna {
namespace {

constexpr const char* clippingMimeType = "application/x-faunakit+yaml";

std::string clipboardText() {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    if (data == nullptr)
        return {};
    return data->hasFormat(clippingMimeType) ? data->data(clippingMimeType).toStdString()
                                             : data->text().toStdString();
}

/// Such as "Wolf", "ear" or "3 things".
QString inWords(const Pack& pack, const PackItems& items) {
    const PackItem& first = items.front();
    if (items.size() > 1)
        return QObject::tr("%1 things").arg(items.size());
    if (first.isSpawnRow())
        return QObject::tr("a row");
    return toQt(first.path.empty() ? entityName(pack, first.entity) : first.path.back());
}

void refuse(QWidget* window, const std::string& reason) {
    QMessageBox box(QMessageBox::Information, QObject::tr("Nothing was added"), asSentence(reason),
                    QMessageBox::Ok, window);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

/// Gives the reason if it cannot.
std::string add(Workspace workspace, const QString& verb, const Clipping& clipping, const PackItem& target,
                OnClash onClash) {
    if (std::string refusal = refusalOfPaste(workspace.document.pack(), clipping, target); !refusal.empty())
        return refusal;
    PackItems pasted;
    workspace.document.edit(verb + " " + inWords(clipping.pack, clipping.items),
                            [&](Pack& pack) { pasted = paste(pack, clipping, target, onClash); });
    if (!pasted.empty() && contains(workspace.document.pack(), pasted.front().entity))
        workspace.selection.selectAll(pasted);
    return {};
}

} // namespace

QAction* makeCommand(QObject& owner, const QString& name, const QString& text, const QKeySequence& keys,
                     const std::function<void()>& run) {
    auto* action = new QAction(text, &owner);
    action->setObjectName(name);
    action->setShortcut(keys);
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    if (!keys.isEmpty())
        action->setToolTip(
            QObject::tr("%1 (%2)").arg(action->iconText(), keys.toString(QKeySequence::NativeText)));
    QObject::connect(action, &QAction::triggered, &owner, run);
    return action;
}

bool copyItems(const Pack& pack, const PackItems& items) {
    const Clipping clipping = copyFrom(pack, items);
    if (clipping.items.empty())
        return false;
    const std::string yaml = clippingText(clipping);
    auto* data = new QMimeData;
    data->setData(clippingMimeType, QByteArray::fromStdString(yaml));
    data->setText(toQt(clipping.kind() == Clipping::Kind::SpawnRows
                           ? spawnSheetText(clipping.pack.biomes.begin()->second->spawns)
                           : yaml));
    QGuiApplication::clipboard()->setMimeData(data);
    return true;
}

bool clipboardHoldsItems() {
    return looksLikeClipping(clipboardText());
}

void pasteItems(Workspace workspace, QWidget* window) {
    const Result<Clipping> clipping =
        clipboardHoldsItems() ? readClipping(clipboardText()) : Result<Clipping>{Clipping{}};
    if (!clipping) {
        const Diagnostic& error = *std::ranges::max_element(clipping.problems, {}, &Diagnostic::severity);
        return refuse(window,
                      "on line " + std::to_string(error.line) + " of the clipboard, " + error.message);
    }
    const std::string refusal =
        add(workspace, QObject::tr("Paste"), *clipping, workspace.selection.items().back(), OnClash::AddCopy);
    if (!refusal.empty())
        refuse(window, refusal);
}

void borrowItems(Workspace workspace, const Pack& lender, const PackItems& items, QWidget* window) {
    const std::string refusal = add(workspace, QObject::tr("Borrow"), copyFrom(lender, items),
                                    workspace.selection.items().back(), OnClash::ReuseIfSame);
    if (!refusal.empty())
        refuse(window, refusal);
}

void duplicateItems(Workspace workspace, const PackItems& items) {
    if (!items.empty())
        add(workspace, QObject::tr("Duplicate"), copyFrom(workspace.document.pack(), items), items.back(),
            OnClash::AddCopy);
}

void deleteItems(Workspace workspace, const PackItems& items) {
    if (items.empty() || items.front().path.empty())
        return;
    workspace.document.edit(QObject::tr("Delete %1").arg(inWords(workspace.document.pack(), items)),
                            [&](Pack& pack) { removeItems(pack, items); });
    if (items.size() > 1 || items.front().isSpawnRow())
        workspace.selection.select(items.front().entity);
}

} // namespace fauna
