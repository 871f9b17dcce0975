#include "timeline/timeline_panel.h"

#include "document/qt_strings.h"
#include "timeline/dope_sheet.h"
#include "timeline/timeline_commands.h"
#include "widgets/flow_layout.h"
#include "widgets/number_field.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QListWidget>
#include <QToolButton>

namespace fauna {

TimelinePanel::TimelinePanel(ClipSession& session)
    : m_session(session), m_commands(new TimelineCommands(session, *this)), m_list(new QListWidget),
      m_sheet(new DopeSheet(session)), m_ease(choiceBox(tr("How the clip gets to the selected keys"), 7)),
      m_loops(new QCheckBox(tr("Loop"))), m_frames(new NumberField({1, maxClipFrames}, true, "frames")),
      m_seconds(new NumberField({0.05, 60}, false, "s")) {
    m_sheet->addActions(m_commands->forKeys());
    m_sheet->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_sheet->setMinimumHeight(DopeLayout::headerHeight + 2 * DopeLayout::channelHeight);
    m_sheet->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    connect(m_sheet, &DopeSheet::keyWanted, m_commands->named("add-key"), &QAction::trigger);
    connect(m_sheet, &DopeSheet::eventWanted, m_commands->named("add-event"), &QAction::trigger);
    connect(m_sheet, &DopeSheet::eventRenameWanted, m_commands->named("rename-event"), &QAction::trigger);
    connectFields();

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(makeClipColumn());
    auto* right = new QVBoxLayout;
    right->setSpacing(3);
    right->addWidget(makeControls());
    right->addWidget(m_sheet, 1);
    layout->addLayout(right, 1);
}

QToolButton* TimelinePanel::buttonFor(const QString& command) const {
    auto* button = new QToolButton;
    button->setDefaultAction(m_commands->named(command));
    button->setObjectName(command + "-button");
    button->setAutoRaise(true);
    return button;
}

QWidget* TimelinePanel::makeClipColumn() {
    m_list->setObjectName("clips");
    m_list->setAccessibleName(tr("Clips"));
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_list->addActions(m_commands->forClips());
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(m_list, &QListWidget::currentRowChanged, this, [this](int row) {
        if (isIndex(row, m_listed))
            m_session.openClip(std::string(m_listed[row].id));
    });
    connect(m_list, &QListWidget::itemDoubleClicked, m_commands->named("rename-clip"), &QAction::trigger);

    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(0);
    QToolButton* copy = buttonFor("copy-stock-clip");
    copy->setAutoRaise(false);
    buttons->addWidget(copy);
    buttons->addWidget(buttonFor("new-clip"));
    buttons->addWidget(buttonFor("delete-clip"));
    auto* column = new QVBoxLayout(new QWidget);
    column->setContentsMargins({});
    column->setSpacing(3);
    column->addLayout(buttons);
    column->addWidget(m_list, 1);
    return column->parentWidget();
}

QWidget* TimelinePanel::makeControls() {
    m_ease->setObjectName("ease");
    m_ease->addItems({tr("Smooth"), tr("Linear"), tr("Ease in"), tr("Ease out"), tr("Hold")});
    static_assert(easeNames.size() == 5, "the box lists them in order");
    m_loops->setObjectName("loops");
    m_loops->setToolTip(tr("Lead from the last key back to the first"));
    m_frames->setObjectName("frames");
    m_frames->setAccessibleName(tr("Frames"));
    m_frames->setToolTip(tr("Adds or removes frames at the end, at the same frame rate"));
    m_frames->setFixedWidth(fontMetrics().horizontalAdvance("000 frames") + 12);
    m_seconds->setObjectName("seconds");
    m_seconds->setAccessibleName(tr("Seconds"));
    m_seconds->setToolTip(tr("Plays the same frames faster or slower"));
    m_seconds->setFixedWidth(fontMetrics().horizontalAdvance("00.000 s") + 12);

    auto* row = new FlowLayout(new QWidget);
    for (QWidget* control : std::initializer_list<QWidget*>{
             buttonFor("play-clip"), buttonFor("add-key"), buttonFor("add-event"), buttonFor("delete-keys"),
             m_ease, m_frames, m_seconds, m_loops, buttonFor("onion-skin")})
        row->addWidget(control);
    return row->parentWidget();
}

void TimelinePanel::connectFields() {
    connect(m_ease, &QComboBox::activated, this, [this](int ease) {
        m_session.edit(tr("Change the easing"), [&](Clip& clip) {
            for (const int key : m_session.keys())
                clip.keys[key].ease = static_cast<Ease>(ease);
        });
    });
    connect(m_loops, &QCheckBox::clicked, this, [this](bool loops) {
        m_session.edit(tr("Change looping"), [&](Clip& clip) { clip.loops = loops; });
    });
    connect(m_frames, &NumberField::edited, this, [this](double frames, Gesture gesture) {
        retime(gesture, [&](Clip& clip) { setClipFrames(clip, roundToInt(frames)); });
    });
    connect(m_seconds, &NumberField::edited, this, [this](double seconds, Gesture gesture) {
        retime(gesture, [&](Clip& clip) { setClipSeconds(clip, seconds); });
    });
}

void TimelinePanel::retime(Gesture gesture, const std::function<void(Clip&)>& change) {
    if (std::exchange(m_retiming, gesture) != gesture || gesture == Gesture::None)
        m_beforeRetiming = m_session.clip();
    m_session.edit(
        tr("Change the clip's length"),
        [&](Clip& clip) {
            clip = m_beforeRetiming;
            change(clip);
        },
        gesture);
}

/// The kit's own clips are in bold.
void TimelinePanel::listClips() {
    const QSignalBlocker quiet(m_list);
    if (m_listed != m_session.clips()) {
        m_listed = m_session.clips();
        m_list->clear();
        for (const ClipSession::Listed& clip : m_listed) {
            auto* item = new QListWidgetItem(toQt(asWords(clip.id)), m_list);
            QFont weighted = font();
            weighted.setBold(clip.isOwn);
            item->setFont(weighted);
            item->setToolTip(clip.isOwn ? tr("The kit's own clip") : tr("A stock clip"));
        }
    }
    m_list->setCurrentRow(
        static_cast<int>(std::ranges::find(m_listed, m_session.listing()) - m_listed.begin()));
}

void TimelinePanel::refresh() {
    const Clip& clip = m_session.clip();
    const KeySet keys = m_session.keys();
    listClips();
    m_commands->refresh();
    m_sheet->refresh();
    m_ease->setEnabled(!keys.empty());
    if (!keys.empty())
        m_ease->setCurrentIndex(static_cast<int>(clip.keys[*keys.begin()].ease));
    m_loops->setChecked(clip.loops);
    m_frames->setValue(clip.frames);
    m_seconds->setValue(clip.seconds);
}

} // namespace fauna
