#include "evolve/arena/genealogy.h"

#include <set>
#include <utility>

namespace fauna {

GenomeId Genealogy::addRoot(const Program& program, const std::string& comment, std::int64_t step) {
    constexpr int firstHue = 205, goldenAngle = 137;
    int roots = 0;
    for (const auto& [id, genome] : m_genomes) {
        if (genome.parent == 0 && *genome.program == program)
            return id;
        roots += genome.parent == 0 ? 1 : 0;
    }
    ++m_lastId;
    m_genomes[m_lastId] = {.id = m_lastId,
                           .program = std::make_shared<const Program>(program),
                           .hue = (firstHue + goldenAngle * roots) % 360,
                           .founded = step,
                           .comment = comment};
    return m_lastId;
}

GenomeId Genealogy::addChild(GenomeId parent, std::shared_ptr<const Program> program, int hueShift,
                             std::int64_t step) {
    Genome& elder = m_genomes.at(parent);
    ++elder.children;
    ++m_lastId;
    m_genomes[m_lastId] = {.id = m_lastId,
                           .parent = parent,
                           .program = std::move(program),
                           .hue = (elder.hue + hueShift + 360) % 360,
                           .mutations = elder.mutations + 1,
                           .founded = step};
    return m_lastId;
}

void Genealogy::noteBirth(GenomeId id, Vec2 at) {
    Genome& genome = m_genomes.at(id);
    ++genome.living;
    ++genome.births;
    genome.birthplaceSum = genome.birthplaceSum + at;
}

void Genealogy::noteLoss(GenomeId id) {
    Genome* genome = &m_genomes.at(id);
    --genome->living;
    while (genome->parent != 0 && genome->living == 0 && genome->children == 0) {
        const GenomeId dropped = genome->id;
        genome = &m_genomes.at(genome->parent);
        --genome->children;
        m_genomes.erase(dropped);
    }
}

Genome* Genealogy::find(GenomeId id) {
    const auto found = m_genomes.find(id);
    return found != m_genomes.end() ? &found->second : nullptr;
}

LineageStats Genealogy::deedsOfLineage(GenomeId id) const {
    LineageStats sum;
    std::set<GenomeId> lineage{id};
    for (const auto& [own, genome] : m_genomes) {
        if (own != id && !lineage.contains(genome.parent))
            continue;
        lineage.insert(own);
        for (const auto member :
             {&LineageStats::steps, &LineageStats::moves, &LineageStats::plantEnergy,
              &LineageStats::meatEnergy, &LineageStats::looks, &LineageStats::looksInCompany})
            sum.*member += genome.stats.*member;
    }
    return sum;
}

void Genealogy::serialize(Archive& archive) {
    constexpr GenomeId maxIds = 1'000'000'000;
    std::vector<GenomeId> ids;
    for (const auto& entry : m_genomes)
        ids.push_back(entry.first);
    archive(m_lastId, ids);
    archive.require(m_lastId >= 0 && m_lastId < maxIds);
    GenomeId last = 0;
    for (const GenomeId id : ids) {
        if (!archive.require(id > std::exchange(last, id) && id <= m_lastId))
            return;
        Genome& genome = m_genomes[id];
        genome.id = id;
        archive(genome.parent, genome.hue, genome.mutations, genome.founded, genome.comment, genome.births,
                genome.birthplaceSum, genome.stats);
        keepProgram(archive, genome.program);
        archive.require(genome.hue >= 0 && genome.hue < 360 && genome.mutations >= 0 &&
                        genome.mutations < id);
        if (archive.isReading() && genome.parent != 0 &&
            archive.require(genome.parent < id && m_genomes.contains(genome.parent)))
            ++m_genomes[genome.parent].children;
    }
}

void keepProgram(Archive& archive, std::shared_ptr<const Program>& program) {
    Program words = program ? *program : Program();
    archive(words);
    if (archive.isReading() && archive.require(!words.empty() && countOf(words) <= longestProgram))
        program = std::make_shared<const Program>(std::move(words));
}

} // namespace fauna
