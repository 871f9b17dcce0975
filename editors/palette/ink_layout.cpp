#include "palette/ink_layout.h"

#include "document/qt_strings.h"
#include "modelling/palette_edits.h"

#include <QObject>

namespace fauna {
namespace {

using Kind = InkCell::Kind;
constexpr double gap = 3;

} // namespace

InkLayout::InkLayout(const PalettePlan& palette, Lower lower, double width, double lineHeight)
    : m_width(width), m_line(lineHeight) {
    const double margin = lower == Lower::Remaps ? 4.2 * m_line : 0;
    // The inks go in rows of eight, each over its own hours and seasons.
    const std::vector<Ink> order = inkOrderOf(*palette.source);
    for (std::size_t first = 0; first < order.size(); first += jobCount) {
        const auto inks =
            std::span(order).subspan(first, std::min<std::size_t>(jobCount, order.size() - first));
        addInks(*palette.source, inks, margin);
        if (lower == Lower::Remaps)
            addRemaps(*palette.source, inks.size(), margin);
    }
    addSpares(*palette.source);
    if (lower == Lower::Ramps)
        addRamps(palette);
}

void InkLayout::addInks(const Palette& palette, std::span<const Ink> inks, double margin) {
    const double each = (m_width - margin) / jobCount,
                 tall = (palette.extraInks.empty() ? 2.2 : 1.4) * m_line;
    const double top = height + m_line + 2;
    const InkColours colours = dayColoursOf(palette);
    double x = margin;
    for (const Ink ink : inks) {
        const Path path = pathOfInk(palette, ink);
        captions.push_back(
            {{x, height, each - gap, m_line}, toQt(asWords(path.back())), Qt::AlignCenter, !isExtra(ink)});
        cells.push_back({Kind::Ink, path, ink, {x, top, each - gap, tall}, colours[indexOf(ink)]});
        x += each;
    }
    if (margin > 0)
        captions.push_back({{0, top, margin, tall}, QObject::tr("Day"), Qt::AlignVCenter});
    height = top + tall + gap;
}

void InkLayout::addSpares(const Palette& palette) {
    if (palette.spares.empty())
        return;
    const double left = 3.6 * m_line, size = palette.spares.size() > 64 ? m_line / 2 : m_line;
    const int across = std::max(floorToInt((m_width - left) / (size + 1)), 1);
    height += gap;
    captions.push_back({{0, height, left, m_line}, QObject::tr("Spares"), Qt::AlignVCenter});
    for (int i = 0; i < countOf(palette.spares); ++i) {
        const int row = i / across;
        cells.push_back({Kind::Spare,
                         Path{"spares"} / i,
                         {},
                         {left + i % across * (size + 1), height + row * (size + 1), size, size},
                         palette.spares[i]});
    }
    height = std::max(cells.back().rect.bottom(), height + m_line) + gap;
}

void InkLayout::addRamps(const PalettePlan& palette) {
    constexpr std::array<std::pair<const char*, Ink Ramp::*>, 4> tones{
        {{"light", &Ramp::light}, {"base", &Ramp::base}, {"shade", &Ramp::shade}, {"edge", &Ramp::edge}}};
    const double size = 1.3 * m_line;
    const int across = std::max(floorToInt(m_width / (4 * size + 5.6 * m_line)), 1);
    const double each = m_width / across, top = height + 2 * gap;
    const InkColours colours = dayColoursOf(*palette.source);
    int index = 0;
    for (const auto& [id, ramp] : palette.ramps) {
        const int row = index / across;
        QPointF at(index++ % across * each, top + row * (size + gap));
        captions.push_back({{at + QPointF(4 * size + 6, 0), QSizeF(each - 4 * size - 8, size)},
                            toQt(id),
                            Qt::AlignVCenter,
                            palette.source->ramps.find(id) != nullptr});
        for (const auto& [tone, member] : tones) {
            cells.push_back({Kind::Tone,
                             {"ramps", id, tone},
                             ramp.*member,
                             {at, QSizeF(size, size)},
                             colours[indexOf(ramp.*member)]});
            at.rx() += size;
        }
        height = at.y() + size + gap;
    }
}

void InkLayout::addRemaps(const Palette& palette, std::size_t inks, double margin) {
    const std::size_t first = cells.size() - inks;
    for (const auto& [name, changes] : paletteRemaps) {
        captions.push_back({{0, height, margin, m_line}, toQt(asWords(name)), Qt::AlignVCenter});
        for (std::size_t column = 0; column < inks; ++column) {
            const InkCell day = cells[first + column];
            const Colour* changed = (palette.*changes).find(day.path.back());
            cells.push_back({Kind::Remap,
                             {std::string(name), day.path.back()},
                             day.ink,
                             {day.rect.left(), height, day.rect.width(), m_line},
                             changed != nullptr ? *changed : day.colour,
                             changed != nullptr});
        }
        height += m_line + gap;
    }
}

} // namespace fauna
