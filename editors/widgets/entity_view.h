#pragma once

#include "document/workspace.h"

#include <QWidget>

namespace fauna {

/// A view of the workspace that does no work while it is hidden.
class LiveView : public QWidget {
    Q_OBJECT
public:
    /// A trailing view follows a drag a few times a second, which leaves the time to the editor.
    enum class Urgency { AtOnce, Trailing };

    explicit LiveView(Workspace workspace, Urgency urgency = Urgency::AtOnce);

protected:
    /// The pack, the selection, the seed, the moment or the vision has changed, or the view has been shown.
    virtual void refresh() = 0;
    /// Time has passed. It is also called, with 0, after each refresh and resize.
    virtual void animate(int /*ticks*/) {}

    [[nodiscard]] Workspace workspace() const { return m_workspace; }
    [[nodiscard]] Document& document() const { return m_workspace.document; }
    [[nodiscard]] Selection& selection() const { return m_workspace.selection; }
    [[nodiscard]] PlaybackClock& playback() const { return m_workspace.playback; }
    [[nodiscard]] PreviewSettings& previewSettings() const { return m_workspace.previewSettings; }
    [[nodiscard]] const Catalog& catalog() const { return *m_workspace.document.catalog(); }

    void catchUp();
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void followEdit();

    Workspace m_workspace;
    Urgency m_urgency;
    QTimer m_pause; ///< After a trailing view has refreshed.
    bool m_isBehind = false;
};

/// The page of one entity. It keeps the entity's id, never a pointer, so the pack may lack it for a moment.
class EntityView : public LiveView {
    Q_OBJECT
public:
    EntityView(Workspace workspace, EntityRef entity, Urgency urgency = Urgency::AtOnce)
        : LiveView(workspace, urgency), m_entity(std::move(entity)) {}

    [[nodiscard]] const EntityRef& entity() const { return m_entity; }

private:
    EntityRef m_entity;
};

} // namespace fauna
