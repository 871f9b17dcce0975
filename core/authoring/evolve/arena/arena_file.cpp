#include "evolve/arena/arena_file.h"

#include "base/number.h"
#include "base/text.h"

#include <bit>
#include <zlib.h>

namespace fauna {
namespace {

static_assert(std::endian::native == std::endian::little, "arenas hold numbers as they lie in memory");
constexpr std::string_view arenaTitle = "Faunakit arena, format ";

void keepRules(Archive& archive, ArenaRules& rules) {
    forEachField<ArenaRules>([&](const auto& field) {
        auto& value = rules.*field.member;
        archive(value);
        if constexpr (Choice<std::remove_reference_t<decltype(value)>>)
            archive.require(indexOf(value) < names(Tag<std::remove_reference_t<decltype(value)>>{}).size());
        else
            archive.require(value >= field.info.range.min && value <= field.info.range.max);
    });
}

/// Nothing if the stream is cut short, fails its checksum or is past the limit.
std::optional<std::string> inflated(std::string_view packed) {
    z_stream stream{};
    if (inflateInit(&stream) != Z_OK)
        return std::nullopt;
    stream.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(packed.data()));
    stream.avail_in = static_cast<uInt>(packed.size());
    std::string plain;
    std::vector<char> chunk(1 << 18);
    int status = Z_OK;
    while (status == Z_OK && plain.size() <= maxArenaBytes) {
        stream.next_out = reinterpret_cast<Bytef*>(chunk.data());
        stream.avail_out = static_cast<uInt>(chunk.size());
        status = inflate(&stream, Z_NO_FLUSH);
        plain.append(chunk.data(), chunk.size() - stream.avail_out);
    }
    inflateEnd(&stream);
    return status == Z_STREAM_END ? std::optional(std::move(plain)) : std::nullopt;
}

} // namespace

void Arena::serialize(Archive& archive) {
    constexpr std::int64_t maxSteps = std::int64_t{1} << 50;
    archive(m_seed, m_steps, m_lastAnimalId, m_edits, m_history.stride, m_history.samples);
    for (const std::int64_t count : {m_steps, m_lastAnimalId, m_history.stride})
        archive.require(count >= 0 && count < maxSteps);
    archive.require(m_history.stride > 0 && m_history.samples.size() <= SampleHistory<Headcount>::maxSamples);
    archive.require(archive.isSound() && m_history.stepOf(m_history.samples.size()) >= m_steps);
    keepRules(archive, rules);
    m_board.serialize(archive);
    m_genomes.serialize(archive);
    serializeAnimals(archive);
}

void Arena::serializeAnimals(Archive& archive) {
    std::int32_t count = countOf(m_animals);
    archive(count);
    archive.require(count <= maxArenaAnimals);
    for (int place = 0; place < count && archive.isSound(); ++place) {
        ArenaAnimal& animal = archive.isReading() ? m_animals.emplace_back() : m_animals[place];
        Machine& machine = animal.machine;
        archive(animal.id, animal.genome, animal.at, animal.heading, animal.energy, animal.age,
                animal.lastMove, machine.registers, machine.counter, machine.message);
        Genome* genome = m_genomes.find(animal.genome);
        if (!archive.require(genome != nullptr && m_board.box().contains(animal.at) &&
                             isIndex(animal.heading, arenaHeadings) && animal.energy > 0 &&
                             animal.energy < 1e15 && animal.lastMove >= 0 && animal.lastMove <= animal.age &&
                             animal.age <= m_steps))
            return;
        std::uint8_t hasOwnCode = machine.program && *machine.program != *genome->program ? 1 : 0;
        archive(hasOwnCode);
        if (hasOwnCode != 0)
            keepProgram(archive, machine.program);
        if (archive.isReading() && archive.require(m_board[animal.at] == emptySquare)) {
            machine.program = machine.program ? machine.program : genome->program;
            ++genome->living;
            m_board.setAnimal(animal.at, place);
        }
    }
}

std::string encodeArena(Arena& arena) {
    Archive archive;
    std::int32_t size = arena.board().size();
    archive(size);
    arena.serialize(archive);
    const std::string& plain = archive.written();
    uLongf length = compressBound(plain.size());
    std::string packed(length, '\0');
    compress2(reinterpret_cast<Bytef*>(packed.data()), &length, reinterpret_cast<const Bytef*>(plain.data()),
              plain.size(), Z_BEST_SPEED);
    packed.resize(length);
    return std::string(arenaTitle) + std::to_string(arenaFormat) + "\n" + packed;
}

Result<Arena> decodeArena(std::string_view bytes, const std::string& file) {
    const std::size_t lineEnd = bytes.find('\n');
    if (!bytes.starts_with(arenaTitle) || lineEnd == std::string_view::npos)
        return failure("this is not a saved arena; choose a file that the lab saved", file);
    if (parseNumber(bytes.substr(arenaTitle.size(), lineEnd - arenaTitle.size())).value_or(0) > arenaFormat)
        return failure("a newer Faunakit saved this arena; upgrade to open it", file);
    const std::string plain = inflated(bytes.substr(lineEnd + 1)).value_or("");
    Archive archive(plain);
    std::int32_t size = 0;
    archive(size);
    if (archive.require(size >= minArenaSize && size <= maxArenaSize &&
                        plain.size() / size >= static_cast<std::size_t>(size))) {
        Arena arena(size, 0);
        arena.serialize(archive);
        if (archive.isSound())
            return {std::move(arena)};
    }
    return failure(
        "this arena is damaged or cut short; open an earlier copy, and copy arenas as binary files", file);
}

std::string arenaCsv(const SampleHistory<Headcount>& history) {
    std::string text = "step,animals,food,genomes\n";
    for (std::size_t i = 0; i < history.samples.size(); ++i) {
        const Headcount& count = history.samples[i];
        text += joined({std::to_string(history.stepOf(i)), std::to_string(count.animals),
                        std::to_string(count.food), std::to_string(count.genomes)},
                       ",") +
                "\n";
    }
    return text;
}

} // namespace fauna
