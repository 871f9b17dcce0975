#include "lab/arena_tools.h"

#include "document/qt_strings.h"
#include "widgets/flow_layout.h"
#include "widgets/number_field.h"
#include "widgets/theme.h"

#include <QHBoxLayout>
#include <QTabBar>
#include <QToolButton>

namespace fauna {

QWidget* arenaTools(ArenaCanvas& canvas) {
    using Tool = ArenaCanvas::Tool;
    const auto text = [](const char* source) { return ArenaCanvas::tr(source); };
    auto* row = new FlowLayout(new QWidget);
    QTabBar* tools = segmentedSwitch(
        {text("Inspect"), text("Food"), text("Animals"), text("Barriers"), text("Line"), text("Erase")});
    tools->setObjectName("arena-tool");
    tools->setAccessibleName(text("Tool"));
    tools->setTabToolTip(static_cast<int>(Tool::Inspect),
                         text("Click an animal to look inside it. Drag to pan."));
    tools->setTabToolTip(static_cast<int>(Tool::Animals), text("Scatter animals of the selected genome"));
    tools->setTabToolTip(static_cast<int>(Tool::Line), text("Drag a level or upright line of barriers"));
    row->addWidget(tools);

    const auto addField = [&](const QString& name, Range range, std::string_view unit, double value,
                              const std::function<void(double)>& set) {
        auto* field = new NumberField(range, true, unit);
        field->setAccessibleName(name);
        field->setToolTip(name);
        field->setValue(value);
        field->setMaximumWidth(field->fontMetrics().horizontalAdvance("0000" + toQt(unit)) + 14);
        QObject::connect(field, &NumberField::edited, &canvas, set);
        row->addWidget(field);
        return field;
    };
    ArenaCanvas::Brush& brush = canvas.brush;
    QWidget* width = addField(text("The brush's width"), {1, 1000}, "wide", brush.width,
                              [&brush](double cells) { brush.width = roundToInt(cells); });
    QWidget* cover = addField(text("The share of cells that it fills"), {1, 100}, "% full", 100 * brush.cover,
                              [&brush](double percent) { brush.cover = percent / 100; });
    QWidget* value =
        addField(text("The energy in each cell of food"), {1, richestFood}, "energy", brush.foodValue,
                 [&brush](double energy) { brush.foodValue = roundToInt(energy); });
    const auto choose = [=, &canvas](int index) {
        canvas.tool = static_cast<Tool>(index);
        canvas.setCursor(canvas.tool == Tool::Inspect ? Qt::OpenHandCursor : Qt::CrossCursor);
        width->setVisible(canvas.tool != Tool::Inspect && canvas.tool != Tool::Line);
        cover->setVisible(canvas.tool >= Tool::Food && canvas.tool <= Tool::Barriers);
        value->setVisible(canvas.tool == Tool::Food);
    };
    QObject::connect(tools, &QTabBar::currentChanged, &canvas, choose);
    choose(0);

    auto* zooms = new QHBoxLayout(&canvas);
    zooms->setContentsMargins(2, 2, 2, 2);
    zooms->setSpacing(0);
    zooms->addStretch();
    for (const auto& [name, purpose, steps] : {std::tuple{"zoom_out", "Zoom out", -1},
                                               {"zoom_in", "Zoom in", 1},
                                               {"fit", "Show the whole arena", 0}}) {
        QToolButton* button = iconButton(name, text(purpose));
        QObject::connect(button, &QToolButton::clicked, &canvas,
                         [&canvas, by = steps] { by == 0 ? canvas.fit() : canvas.zoomBy(by); });
        button->setAutoFillBackground(true);
        button->setCursor(Qt::ArrowCursor);
        zooms->addWidget(button, 0, Qt::AlignTop);
    }
    return row->parentWidget();
}

} // namespace fauna
