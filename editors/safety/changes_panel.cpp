#include "safety/changes_panel.h"

#include "catalog/compile.h"
#include "document/qt_strings.h"
#include "widgets/pixel_view.h"
#include "widgets/theme.h"

#include <QLabel>
#include <QScrollArea>
#include <QVBoxLayout>

namespace fauna {

ChangesPanel::ChangesPanel(Workspace workspace)
    : LiveView(workspace, Urgency::Trailing), m_text(plainLabel()), m_picture(new QLabel) {
    m_text->setObjectName("changes");
    m_text->setWordWrap(true);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* page = new QVBoxLayout(new QWidget);
    page->addWidget(m_text);
    page->addWidget(m_picture);
    page->addStretch();
    auto* scroller = new QScrollArea;
    scroller->setWidget(page->parentWidget());
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    (new QVBoxLayout(this))->addWidget(scroller);
    layout()->setContentsMargins({});
    for (const auto signal : {&Document::saved, &Document::conflictsChanged})
        connect(&document(), signal, this, [this] {
            m_compared.reset();
            catchUp();
        });
}

void ChangesPanel::setExposed(bool isExposed) {
    m_isExposed = isExposed;
    catchUp();
}

void ChangesPanel::refresh() {
    if (document().isStale()) {
        m_job.cancel();
        m_compared.reset();
        m_picture->clear();
        return m_text->setText(tr("The changes will show once the errors in Problems are mended."));
    }
    if (!m_isExposed || std::exchange(m_compared, document().catalog()) == document().catalog())
        return;
    m_text->setText(tr("Comparing with the saved pack…"));
    m_job.start(
        [saved = document().savedPack(), now = m_compared](const std::atomic_bool& cancelled) {
            const Result<CatalogPtr> before = compile(saved, now.get());
            return before ? std::optional(reportChanges(**before, *now, cancelled)) : std::nullopt;
        },
        [this](const std::optional<ChangeReport>& report) {
            if (report)
                show(*report);
            else
                m_text->setText(tr("The saved pack has errors, so it cannot be compared."));
        });
}

void ChangesPanel::show(const ChangeReport& report) {
    const Names lines = linesOf(report);
    m_text->setText(lines.empty() ? tr("Nothing has changed since the last save.")
                                  : toQt(joined(lines, "\n")));
    QPixmap picture =
        report.looks.empty()
            ? QPixmap()
            : QPixmap::fromImage(toQImage(enlarged(pictureOf(report), roundToInt(2 * devicePixelRatioF())),
                                          report.coloursAfter));
    picture.setDevicePixelRatio(devicePixelRatioF());
    m_picture->setPixmap(picture);
}

} // namespace fauna
