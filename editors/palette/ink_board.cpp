#include "palette/ink_board.h"

#include "document/qt_strings.h"
#include "modelling/palette_edits.h"

#include <QColorDialog>
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>

namespace fauna {
namespace {

using Kind = InkCell::Kind;

QIcon swatchOf(Colour colour) {
    QPixmap swatch(16, 16);
    swatch.fill(QColor(colour.rgb));
    return swatch;
}

QString tipFor(const InkCell& cell) {
    const QString colour = toQt(formatColour(cell.colour));
    if (cell.kind == Kind::Ink && isExtra(cell.ink))
        return colour + " " + InkBoard::tr("An extra ink, for ramps and terrain to use.");
    if (cell.kind == Kind::Ink)
        return colour + " " + toQt(schemaOf(Section::Palettes).at(cell.path)->info.help);
    if (cell.kind == Kind::Tone)
        return toQt(asWords(cell.path[2]) + ": ")
            .append(toQt(schemaOf(Section::Palettes).at(cell.path)->info.help));
    return cell.isSet ? colour : InkBoard::tr("As by day. Click to change it.");
}

} // namespace

InkBoard::InkBoard(Document& document, EntityRef palette)
    : m_document(document), m_entity(std::move(palette)) {
    setAccessibleName(tr("Inks"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
}

void InkBoard::refresh(InkLayout::Lower lower) {
    m_lower = lower;
    if (contains(m_document.pack(), m_entity))
        m_palette = planPalette(m_entity.id, m_document.pack().palettes.at(m_entity.id),
                                sharedColoursOf(m_document.pack()));
    m_layout = InkLayout(m_palette, lower, width(), fontMetrics().height());
    m_current = std::min(m_current, countOf(m_layout.cells) - 1);
    setFixedHeight(ceilToInt(m_layout.height));
    update();
}

void InkBoard::resizeEvent(QResizeEvent* /*event*/) {
    refresh(m_lower);
}

QPoint InkBoard::placeOf(const Path& path) const {
    const auto cell = std::find_if(m_layout.cells.begin(), m_layout.cells.end(),
                                   [&](const InkCell& each) { return each.path == path; });
    return cell != m_layout.cells.end() ? cell->rect.center().toPoint() : QPoint();
}

std::vector<InkCell> InkBoard::inkCells() const {
    std::vector<InkCell> inks;
    std::ranges::copy_if(m_layout.cells, std::back_inserter(inks),
                         [](const InkCell& cell) { return cell.kind == Kind::Ink; });
    return inks;
}

int InkBoard::cellAt(QPointF position) const {
    for (int cell = 0; cell < countOf(m_layout.cells); ++cell)
        if (m_layout.cells[cell].rect.contains(position))
            return cell;
    return -1;
}

void InkBoard::edit(const QString& label, const std::function<void(Palette&)>& change) {
    m_document.edit(label, [&](Pack& pack) { pack.palettes.at(m_entity.id).update(change); });
}

bool InkBoard::accepts(const InkCell& target, const InkCell& dragged) {
    if (target.kind == Kind::Tone)
        return dragged.kind == Kind::Ink || dragged.kind == Kind::Tone;
    return target.kind == Kind::Remap ||
           (target.kind == Kind::Ink && (dragged.kind == Kind::Ink || dragged.kind == Kind::Spare));
}

void InkBoard::drop(const InkCell& dragged, const InkCell& target) {
    if (target.kind == Kind::Remap) {
        m_document.set(m_entity, target.path, Tree::ofText(formatColour(dragged.colour)));
    } else if (target.kind == Kind::Tone) {
        // A standard ramp is copied whole, so that its other tones stay.
        Ramp ramp = *m_palette.ramps.find(target.path[1]);
        *std::array{&ramp.light, &ramp.base, &ramp.shade,
                    &ramp.edge}[indexOf({"light", "base", "shade", "edge"}, target.path[2])] = dragged.ink;
        edit(tr("Change the ramp %1").arg(toQt(target.path[1])),
             [&](Palette& palette) { palette.ramps[target.path[1]] = namedInks(palette, ramp); });
    } else if (dragged.kind == Kind::Spare) {
        edit(tr("Use a spare colour"),
             [&](Palette& palette) { swapForSpare(palette, target.ink, positionOf(dragged.path[1])); });
    } else {
        edit(tr("Reorder the inks"), [&](Palette& palette) {
            const std::vector<Ink> order = inkOrderOf(palette);
            moveInk(palette, dragged.ink,
                    static_cast<int>(std::ranges::find(order, target.ink) - order.begin()));
        });
    }
}

/// A colour is picked; a ramp's tone or a spare chooses an ink.
void InkBoard::open(const InkCell& cell) {
    if (cell.kind == Kind::Ink || cell.kind == Kind::Remap)
        return pickColour(cell);
    QMenu menu(this);
    if (cell.kind == Kind::Spare && countOf(inkCells()) < maxInks)
        menu.addAction(tr("Add as an extra ink"), this, [this, cell] {
            edit(tr("Add an ink"), [&](Palette& palette) { addInk(palette, cell.colour); });
        });
    for (const InkCell& ink : inkCells())
        menu.addAction(swatchOf(ink.colour),
                       (cell.kind == Kind::Spare ? tr("Use as %1") : tr("%1")).arg(toQt(ink.path.back())),
                       this,
                       [this, cell, ink] { cell.kind == Kind::Spare ? drop(cell, ink) : drop(ink, cell); });
    menu.exec(mapToGlobal(cell.rect.bottomLeft().toPoint()));
}

/// Everything follows the dialog as it changes, in one undo step that vanishes on Cancel.
void InkBoard::pickColour(const InkCell& cell) {
    const Gesture gesture = beginGesture();
    const Pack before = m_document.pack();
    QColorDialog dialog(QColor(cell.colour.rgb), this);
    connect(&dialog, &QColorDialog::currentColorChanged, this, [&](const QColor& colour) {
        if (cell.kind != Kind::Ink)
            return m_document.set(m_entity, cell.path, Tree::ofText(colour.name().toStdString()), gesture);
        const auto recolour = [&](Pack& pack) {
            pack.palettes.at(m_entity.id).update([&](Palette& palette) {
                palette = *before.palettes.at(m_entity.id);
                recolourInk(palette, cell.ink, {colour.rgb() & 0xffffff});
            });
        };
        m_document.edit(tr("Change the ink %1").arg(toQt(cell.path.back())), recolour, gesture);
    });
    if (dialog.exec() != QDialog::Accepted)
        m_document.edit(
            {}, [&](Pack& pack) { pack = before; }, gesture);
}

void InkBoard::reset(const InkCell& cell) {
    if (cell.kind != Kind::Ink)
        m_document.remove(m_entity, {cell.path[0], cell.path[1]});
    else if (isExtra(cell.ink))
        edit(tr("Remove an ink"), [&](Palette& palette) { removeInk(palette, cell.ink); });
}

void InkBoard::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    for (const InkCaption& caption : m_layout.captions) {
        painter.setPen(palette().color(caption.isStrong ? QPalette::Text : QPalette::PlaceholderText));
        painter.drawText(
            caption.rect, static_cast<int>(caption.alignment),
            fontMetrics().elidedText(caption.text, Qt::ElideRight, roundToInt(caption.rect.width())));
    }
    painter.setPen(palette().color(QPalette::Mid));
    for (const InkCell& cell : m_layout.cells) {
        painter.setBrush(cell.isSet ? QBrush(QColor(cell.colour.rgb)) : Qt::NoBrush);
        painter.drawRect(cell.rect.toRect().adjusted(0, 0, cell.kind == Kind::Tone ? 0 : -1, -1));
    }
    const int target = m_draggedTo ? cellAt(*m_draggedTo) : -1;
    int marked = hasFocus() ? m_current : -1;
    if (m_draggedTo)
        marked = target >= 0 && accepts(m_layout.cells[target], m_layout.cells[m_current]) ? target : -1;
    painter.setPen(QPen(palette().text(), 2));
    painter.setBrush(Qt::NoBrush);
    if (marked >= 0)
        painter.drawRect(m_layout.cells[marked].rect.adjusted(1, 1, -1, -1));
    painter.setBrush(QColor(m_layout.cells[m_current].colour.rgb));
    if (m_draggedTo)
        painter.drawEllipse(*m_draggedTo + QPointF(9, -9), 8, 8);
}

void InkBoard::mousePressEvent(QMouseEvent* event) {
    if (const int cell = cellAt(event->position()); cell >= 0 && event->button() == Qt::LeftButton) {
        m_current = cell;
        m_pressedAt = event->position();
        update();
    }
}

void InkBoard::mouseMoveEvent(QMouseEvent* event) {
    constexpr double slack = 4;
    if (m_pressedAt && (m_draggedTo || (event->position() - *m_pressedAt).manhattanLength() > slack)) {
        m_draggedTo = event->position();
        update();
    }
    const int cell = cellAt(event->position());
    setToolTip(cell >= 0 ? asTip(tipFor(m_layout.cells[cell])) : QString());
}

void InkBoard::mouseReleaseEvent(QMouseEvent* event) {
    const bool wasPressed = std::exchange(m_pressedAt, std::nullopt).has_value(),
               wasDragged = std::exchange(m_draggedTo, std::nullopt).has_value();
    const InkCell held = m_layout.cells[m_current];
    const int target = cellAt(event->position());
    update();
    if (wasPressed && !wasDragged)
        open(held);
    else if (wasPressed && target >= 0 && target != m_current && accepts(m_layout.cells[target], held))
        drop(held, InkCell(m_layout.cells[target]));
}

void InkBoard::contextMenuEvent(QContextMenuEvent* event) {
    const int index = event->reason() == QContextMenuEvent::Mouse ? cellAt(event->pos()) : m_current;
    if (index < 0)
        return;
    const InkCell cell = m_layout.cells[index];
    QMenu menu(this);
    if (cell.kind != Kind::Ink || isExtra(cell.ink))
        menu.addAction(cell.kind == Kind::Spare || cell.kind == Kind::Ink ? tr("Remove") : tr("Reset"), this,
                       [this, cell] { reset(cell); });
    for (const InkCell& other : inkCells())
        if (cell.kind == Kind::Ink && other.ink != cell.ink)
            menu.addAction(swatchOf(other.colour), tr("Swap jobs with %1").arg(toQt(other.path.back())), this,
                           [this, cell, other] {
                               edit(tr("Swap two inks' jobs"),
                                    [&](Palette& palette) { swapJobs(palette, cell.ink, other.ink); });
                           });
    menu.exec(event->globalPos());
}

void InkBoard::keyPressEvent(QKeyEvent* event) {
    const InkCell cell = m_layout.cells[m_current];
    const int key = event->key(), step = key == Qt::Key_Left || key == Qt::Key_Up ? -1 : 1;
    if (key == Qt::Key_Return || key == Qt::Key_Space) {
        open(cell);
    } else if (key == Qt::Key_Delete) {
        reset(cell);
    } else if (key >= Qt::Key_Left && key <= Qt::Key_Down) {
        const int stride = key == Qt::Key_Up || key == Qt::Key_Down ? jobCount : 1;
        m_current = std::clamp(m_current + step * stride, 0, countOf(m_layout.cells) - 1);
        if (event->modifiers().testFlag(Qt::ControlModifier) && cell.kind == Kind::Ink &&
            m_layout.cells[m_current].kind == Kind::Ink)
            drop(cell, InkCell(m_layout.cells[m_current]));
        update();
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace fauna
