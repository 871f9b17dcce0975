#include "palette/ink_layout.h"

#include "document/qt_strings.h"

#include <QObject>

namespace fauna {
namespace {

using Kind = InkCell::Kind;
constexpr double gap = 3;

} // namespace

InkLayout::InkLayout(const PalettePlan& palette, Lower lower, double width, double lineHeight)
    : m_width(width), m_line(lineHeight) {
    const double margin = lower == Lower::Remaps ? 4.2 * m_line : 0;
    addInks(*palette.source, margin);
    if (lower == Lower::Remaps)
        addRemaps(*palette.source, margin);
    addSpares(*palette.source);
    if (lower == Lower::Ramps)
        addRamps(palette);
}

void InkLayout::addInks(const Palette& palette, double margin) {
    const double each = (m_width - margin) / inkNames.size(), tall = 2.2 * m_line;
    double x = margin;
    for (const Ink ink : inkOrderOf(palette)) {
        captions.push_back({{x, 0, each - gap, m_line}, toQt(asWords(nameOf(ink))), Qt::AlignCenter, true});
        cells.push_back({Kind::Ink,
                         Path{"inks"} / nameOf(ink),
                         ink,
                         {x, m_line + 2, each - gap, tall},
                         palette.inks.*inkMembers[indexOf(ink)]});
        x += each;
    }
    if (margin > 0)
        captions.push_back({{0, m_line + 2, margin, tall}, QObject::tr("Day"), Qt::AlignVCenter});
    height = m_line + 2 + tall + gap;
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
                             palette.source->inks.*inkMembers[indexOf(ramp.*member)]});
            at.rx() += size;
        }
        height = at.y() + size + gap;
    }
}

void InkLayout::addRemaps(const Palette& palette, double margin) {
    const std::array<std::pair<const char*, const IdMap<Colour>*>, 7> remaps{{{"dawn", &palette.dawn},
                                                                              {"dusk", &palette.dusk},
                                                                              {"night", &palette.night},
                                                                              {"spring", &palette.spring},
                                                                              {"summer", &palette.summer},
                                                                              {"autumn", &palette.autumn},
                                                                              {"winter", &palette.winter}}};
    for (const auto& [name, changes] : remaps) {
        captions.push_back({{0, height, margin, m_line}, toQt(asWords(name)), Qt::AlignVCenter});
        for (std::size_t column = 0; column < inkNames.size(); ++column) {
            const InkCell day = cells[column];
            const Colour* changed = changes->find(nameOf(day.ink));
            cells.push_back({Kind::Remap,
                             Path{name} / nameOf(day.ink),
                             day.ink,
                             {day.rect.left(), height, day.rect.width(), m_line},
                             changed != nullptr ? *changed : day.colour,
                             changed != nullptr});
        }
        height += m_line + gap;
    }
}

} // namespace fauna
