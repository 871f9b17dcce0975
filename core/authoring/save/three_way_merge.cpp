#include "save/three_way_merge.h"

namespace fauna {
namespace {

using Rows = std::vector<Tree>;

bool isSameValue(const Tree* a, const Tree* b) {
    return a != nullptr && b != nullptr ? *a == *b : a == b;
}

std::optional<Tree> copyOf(const Tree* value) {
    return value != nullptr ? std::optional(*value) : std::nullopt;
}

/// The keys of a map that another has too, in the first one's order.
Names sharedKeysOf(const Tree& map, const Tree& other) {
    Names keys;
    for (const Tree& entry : map.children)
        if (other.find(entry.key) != nullptr)
            keys.push_back(entry.key);
    return keys;
}

/// Whether rows have only been edited where they stood, with none added, removed or moved.
bool isEditedInPlace(const Rows& base, const Rows& edited) {
    if (base.size() != edited.size())
        return false;
    for (std::size_t row = 0; row < base.size(); ++row)
        if (edited[row] != base[row] && std::ranges::find(base, edited[row]) != base.end())
            return false;
    return true;
}

/// One change that turns a list into another: `rows` take the place of those from `first` up to `end`.
struct RowChange {
    std::ptrdiff_t first = 0, end = 0;
    Rows rows;
};

RowChange changeBetween(const Rows& base, const Rows& edited) {
    const std::ptrdiff_t head = std::ranges::mismatch(base, edited).in1 - base.begin();
    const std::ptrdiff_t tail =
        std::mismatch(base.rbegin(), base.rend() - head, edited.rbegin(), edited.rend() - head).first -
        base.rbegin();
    return {head, std::ssize(base) - tail, Rows(edited.begin() + head, edited.end() - tail)};
}

/// Each function takes the three versions of one value. Null stands for a value that is absent.
class TreeMerger {
public:
    explicit TreeMerger(Winner winner) : m_winner(winner) {}

    std::optional<Tree> merge(const Path& path, const Tree* base, const Tree* mine, const Tree* theirs) {
        if (isSameValue(base, theirs) || isSameValue(mine, theirs))
            return copyOf(mine);
        if (isSameValue(base, mine))
            return copyOf(theirs);
        if (mine != nullptr && theirs != nullptr) {
            // A map or a list that was empty is absent from its record.
            const Tree nothing;
            const Tree& before = base != nullptr ? *base : nothing;
            if (mine->isMap() && theirs->isMap())
                return mergeMaps(path, before, *mine, *theirs);
            if (hasRecords(*mine) && hasRecords(*theirs))
                if (std::optional<Rows> rows =
                        mergeRows(path, before.children, mine->children, theirs->children))
                    return Tree::ofList(std::move(*rows));
        }
        return settle(path, mine, theirs);
    }

    [[nodiscard]] const std::vector<Path>& clashes() const { return m_clashes; }

private:
    static bool hasRecords(const Tree& list) {
        return list.isList() && std::ranges::all_of(list.children, &Tree::isMap);
    }

    std::optional<Tree> settle(const Path& path, const Tree* mine, const Tree* theirs) {
        m_clashes.push_back(path);
        return copyOf(m_winner == Winner::Mine ? mine : theirs);
    }

    Tree mergeMaps(const Path& path, const Tree& base, const Tree& mine, const Tree& theirs) {
        const bool isReorderedByMe = sharedKeysOf(mine, base) != sharedKeysOf(base, mine);
        const Tree &leading = isReorderedByMe ? mine : theirs, &other = isReorderedByMe ? theirs : mine;
        Tree merged = Tree::ofMap();
        const auto add = [&](const std::string& key) {
            if (std::optional<Tree> value =
                    merge(path / key, base.find(key), mine.find(key), theirs.find(key)))
                merged.add(key, std::move(*value));
        };
        for (const Tree& entry : leading.children)
            add(entry.key);
        for (const Tree& entry : other.children)
            if (leading.find(entry.key) == nullptr)
                add(entry.key);
        return merged;
    }

    /// Rows have no ids, so nothing is merged within one. It gives nothing if the two changes overlap.
    std::optional<Rows> mergeRows(const Path& path, const Rows& base, const Rows& mine, const Rows& theirs) {
        if (isEditedInPlace(base, mine) && isEditedInPlace(base, theirs)) {
            Rows merged = mine;
            for (int row = 0; row < countOf(base); ++row)
                if (theirs[row] != base[row] && theirs[row] != mine[row])
                    merged[row] =
                        mine[row] == base[row] ? theirs[row] : *settle(path / row, &mine[row], &theirs[row]);
            return merged;
        }
        RowChange earlier = changeBetween(base, theirs), later = changeBetween(base, mine);
        if (std::pair(later.first, later.end) < std::pair(earlier.first, earlier.end))
            std::swap(earlier, later);
        if (earlier.end > later.first)
            return std::nullopt;
        Rows merged(base.begin(), base.begin() + earlier.first);
        merged.insert(merged.end(), earlier.rows.begin(), earlier.rows.end());
        merged.insert(merged.end(), base.begin() + earlier.end, base.begin() + later.first);
        merged.insert(merged.end(), later.rows.begin(), later.rows.end());
        merged.insert(merged.end(), base.begin() + later.end, base.end());
        return merged;
    }

    Winner m_winner;
    std::vector<Path> m_clashes;
};

} // namespace

std::vector<Path> mergeChanges(Pack& mine, const Pack& base, const Pack& theirs,
                               const std::vector<EntityRef>& entities, Winner winner) {
    TreeMerger merger(winner);
    for (const EntityRef& entity : entities) {
        if (sameEntity(base, theirs, entity))
            continue;
        std::array<Tree, 3> trees;
        const auto treeIn = [&](const Pack& pack, Tree& kept) -> const Tree* {
            return contains(pack, entity) ? &(kept = entityTree(pack, entity)) : nullptr;
        };
        const std::optional<Tree> merged = merger.merge(entity.path(), treeIn(base, trees[0]),
                                                        treeIn(mine, trees[1]), treeIn(theirs, trees[2]));
        if (!merged)
            eraseEntity(mine, entity);
        else
            setEntity(mine, entity, *merged,
                      contains(mine, entity) ? Provenance{} : provenanceOf(theirs, entity));
    }
    return merger.clashes();
}

} // namespace fauna
