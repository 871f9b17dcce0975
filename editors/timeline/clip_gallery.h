#pragma once

#include "document/specimen_player.h"
#include "timeline/clip_session.h"

#include <QTimer>
#include <QWidget>

namespace fauna {

class PixelView;
class SpecimenGrid;

/// The open clip as a game will show it, playing in all eight facings and for several seeds.
class ClipGallery : public QWidget {
    Q_OBJECT
public:
    explicit ClipGallery(ClipSession& session);

    void refresh();
    void advance(int ticks);

private:
    /// The lowest of the seeds that are shown, among which is the studio's.
    [[nodiscard]] Seed firstSeed() const;
    void refreshSeeds();
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

    ClipSession& m_session;
    PixelView* m_facings;
    SpecimenGrid* m_seeds;
    SpecimenPlayer m_player;
    QTimer
        m_seedDelay; ///< The seeds follow a drag a few times a second, which leaves the time to the canvas.
};

} // namespace fauna
