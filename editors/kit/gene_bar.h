#pragma once

#include "kit/kit_editor_context.h"

#include <QWidget>

class QComboBox;
class QSlider;

namespace fauna {

class ElidedLabel;

/// Chooses what a drag on the canvas changes: the drawing, or a gene or pose at the slider's value.
class GeneBar : public QWidget {
    Q_OBJECT
public:
    explicit GeneBar(KitEditorContext& context);

    /// Selecting a gene or pose in the outline starts to record it.
    void refresh();

Q_SIGNALS:
    void recordingChanged();

private:
    void choose(const std::string& morph);

    KitEditorContext& m_context;
    Path m_followed;
    QComboBox* m_morphs;
    QSlider* m_slider;
    ElidedLabel* m_hint;
};

} // namespace fauna
