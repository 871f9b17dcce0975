#pragma once

#include "timeline/clip_session.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QListWidget;
class QToolButton;

namespace fauna {

class DopeSheet;
class NumberField;
class TimelineCommands;

/// The clip list and the dope sheet, under a row of controls.
class TimelinePanel : public QWidget {
    Q_OBJECT
public:
    explicit TimelinePanel(ClipSession& session);

    void refresh();
    [[nodiscard]] const TimelineCommands& commands() const { return *m_commands; }

private:
    [[nodiscard]] QToolButton* buttonFor(const QString& command) const;
    [[nodiscard]] QWidget* makeClipColumn();
    [[nodiscard]] QWidget* makeControls();
    void connectFields();
    /// Each step of a drag starts from the clip as it was, so that keys which it cut off come back.
    void retime(Gesture gesture, const std::function<void(Clip&)>& change);
    void listClips();

    ClipSession& m_session;
    TimelineCommands* m_commands;
    QListWidget* m_list;
    DopeSheet* m_sheet;
    QComboBox* m_ease;
    QCheckBox* m_loops;
    NumberField *m_frames, *m_seconds;
    std::vector<ClipSession::Listed> m_listed;
    Gesture m_retiming = Gesture::None;
    Clip m_beforeRetiming;
};

} // namespace fauna
