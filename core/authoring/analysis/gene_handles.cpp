#include "analysis/gene_handles.h"

#include <map>

namespace fauna {
namespace {

/// The top, bottom, front or back of a point of a solid part.
struct Landmark {
    std::tuple<const PartPlan*, Side, std::size_t, std::size_t> key;
    Vec2 at;
    double reach = 0; ///< From the middle of its part.
};

struct Candidate {
    GeneHandle handle;
    double worth = 0;
};

void addLandmarks(std::vector<Landmark>& all, const Figure& figure, const Stroke& stroke) {
    constexpr std::array<Vec2, 4> outwards{{{0, -1}, {0, 1}, {1, 0}, {-1, 0}}};
    Vec2 middle;
    for (const Vec3 point : stroke.points)
        middle = middle + Vec2{point.x, point.y} * (1.0 / countOf(stroke.points));
    for (std::size_t i = 0; i < stroke.points.size(); ++i) {
        const Vec3 radius = stroke.part->points[i].radius * figure.frameOf(stroke, i).scale;
        for (std::size_t way = 0; way < outwards.size(); ++way) {
            const Vec2 at{stroke.points[i].x + outwards[way].x * radius.x,
                          stroke.points[i].y + outwards[way].y * radius.z};
            all.push_back({{stroke.part->plan, stroke.side, i, way}, at, length(at - middle)});
        }
    }
}

std::vector<Landmark> landmarksOf(const SpeciesPlan& species, const Specimen& specimen, const View& view) {
    const Rig rig = buildRig(species, specimen);
    const Figure figure = poseRig(rig, view, {});
    std::vector<Landmark> all;
    for (const Stroke& stroke : figure.strokes)
        if (!stroke.isFar && isSolid(stroke.style->shape))
            addLandmarks(all, figure, stroke);
    return all;
}

/// Longer legs lift the head too, but the hip is the place to grasp. So a landmark is worth more if the gene
/// stretches its part than if it only carries it along.
std::vector<Candidate> candidatesFor(const std::string& gene, const std::vector<Landmark>& before,
                                     const std::vector<Landmark>& nudged, double nudge) {
    constexpr double minSpeed = 0.1, worthOfBeingCarried = 0.01;
    std::map<decltype(Landmark::key), const Landmark*> after;
    for (const Landmark& landmark : nudged)
        after.emplace(landmark.key, &landmark);

    std::vector<Candidate> candidates;
    for (const Landmark& landmark : before) {
        const auto same = after.find(landmark.key);
        if (same == after.end())
            continue;
        const Vec2 perUnit = (same->second->at - landmark.at) * (1 / nudge);
        const double stretch = std::abs(same->second->reach - landmark.reach) / nudge;
        if (const double speed = length(perUnit); speed >= minSpeed)
            candidates.push_back(
                {{gene, landmark.at, perUnit}, (stretch + worthOfBeingCarried) * std::sqrt(speed)});
    }
    return candidates;
}

} // namespace

std::vector<GeneHandle> geneHandlesOf(const SpeciesPlan& species, const Specimen& specimen,
                                      const View& view) {
    constexpr double nudge = 0.25, minGap = 3;
    const std::vector<Landmark> landmarks = landmarksOf(species, specimen, view);
    std::vector<std::vector<Candidate>> byGene;
    for (const auto& gene : specimen.genes) {
        Specimen nudged = specimen;
        nudged.genes[gene.first] += nudge;
        byGene.push_back(candidatesFor(gene.first, landmarks, landmarksOf(species, nudged, view), nudge));
    }
    // The genes with the least choice go first.
    std::ranges::stable_sort(byGene, {}, [](const std::vector<Candidate>& own) { return own.size(); });
    std::vector<GeneHandle> handles;
    for (std::vector<Candidate>& candidates : byGene) {
        for (const GeneHandle& taken : handles)
            std::erase_if(candidates,
                          [&](const Candidate& one) { return length(one.handle.at - taken.at) < minGap; });
        if (!candidates.empty())
            handles.push_back(std::ranges::max(candidates, {}, &Candidate::worth).handle);
    }
    return handles;
}

} // namespace fauna
