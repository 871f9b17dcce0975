#include "save/source_tree_edit.h"

#include "base/maths.h"
#include "load/apply_schema.h"

#include <numeric>

namespace fauna {
namespace {

using Kind = Schema::Kind;

const Tree* findWritten(const Tree& source, const Schema& schema, std::string_view key) {
    for (const Tree& entry : source.children)
        if (canonicalKey(schema, entry.key) == key)
            return &entry;
    return nullptr;
}

/// A new value in an old one's place.
Tree inPlaceOf(const Tree& source, Tree value) {
    value.key = source.key;
    value.origin = source.origin;
    value.origin.style = Style::None;
    return value;
}

Tree withoutChildren(const Tree& source) {
    return {.kind = source.kind, .key = source.key, .origin = source.origin};
}

/// A default that is an absence is dropped from the text; any other is written out, which keeps its comment.
bool isAbsence(const Schema& field) {
    const Tree& fallback = field.fallback;
    return fallback.isNull() || (field.kind == Kind::Text && fallback.text.empty()) ||
           (field.kind != Kind::Record && fallback.isContainer() && fallback.children.empty());
}

Tree carryRecord(const Tree& source, const Tree& before, const Tree& after, const Schema& schema) {
    Tree result = source;
    std::ptrdiff_t nextPlace = 0;
    for (const Schema& field : schema.children) {
        const Tree *was = before.find(field.info.key), *now = after.find(field.info.key);
        const Tree &oldValue = was != nullptr ? *was : field.fallback,
                   &newValue = now != nullptr ? *now : field.fallback;
        const Tree* written = findWritten(result, schema, field.info.key);
        const auto place =
            result.children.begin() + (written != nullptr ? written - result.children.data() : nextPlace);
        const std::ptrdiff_t following = std::max(nextPlace, place - result.children.begin() + 1);
        if (written == nullptr && oldValue == newValue)
            continue;
        if (written == nullptr) {
            result.children.insert(place, newValue)->key = field.info.key;
        } else if (now == nullptr && was != nullptr && isAbsence(field)) {
            nextPlace -= place - result.children.begin() < nextPlace ? 1 : 0;
            result.children.erase(place);
            continue;
        } else {
            *place = applyChangeToSource(*written, oldValue, newValue, field);
        }
        nextPlace = following;
    }
    return result;
}

Tree carryMap(const Tree& source, const Tree& before, const Tree& after, const Schema& schema) {
    Tree result = withoutChildren(source);
    for (std::size_t i = 0; i < after.children.size(); ++i) {
        const Tree& now = after.children[i];
        const Tree* was = before.find(now.key);
        const bool isRenamed =
            was == nullptr && i < before.children.size() && after.find(before.children[i].key) == nullptr;
        if (isRenamed)
            was = &before.children[i];
        const Tree* written = was != nullptr ? findWritten(source, schema, was->key) : nullptr;
        if (written == nullptr)
            result.children.push_back(now);
        else
            result.add(isRenamed ? now.key : written->key,
                       applyChangeToSource(*written, *was, now, schema.children.front()));
    }
    for (const Tree& entry : source.children)
        if (before.find(canonicalKey(schema, entry.key)) == nullptr && result.find(entry.key) == nullptr)
            result.children.push_back(entry);
    return result;
}

bool sharesAnEntry(const Tree& a, const Tree& b) {
    return a.isMap() && std::any_of(a.children.begin(), a.children.end(), [&](const Tree& entry) {
               const Tree* other = b.find(entry.key);
               return other != nullptr && *other == entry;
           });
}

/// For each item of `after`, the item of `before` that it came from, or -1. The surest matches go first.
std::vector<int> matchItems(const std::vector<Tree>& before, const std::vector<Tree>& after) {
    std::vector<int> from(after.size(), -1);
    std::vector<bool> isTaken(before.size());
    const auto match = [&](auto&& belongTogether) {
        for (int now = 0; now < countOf(after); ++now)
            for (int was = 0; was < countOf(before) && from[now] < 0; ++was)
                if (!isTaken[was] && belongTogether(was, now)) {
                    from[now] = was;
                    isTaken[was] = true;
                }
    };
    const bool sameLength = before.size() == after.size();
    match([&](int was, int now) { return sameLength && was == now && before[was] == after[now]; });
    match([&](int was, int now) { return before[was] == after[now]; });
    match([&](int was, int now) { return sameLength && was == now; });
    match([&](int was, int now) { return sharesAnEntry(before[was], after[now]); });
    return from;
}

Tree carryList(const Tree& source, const Tree& before, const Tree& after, const Schema& schema) {
    const Schema& itemSchema = schema.kind == Kind::List ? schema.children.front() : schema;
    std::vector<int> from = matchItems(before.children, after.children);
    // The numbers of a range or a vector are known by their places, not by their values.
    if (schema.kind != Kind::List && before.children.size() == after.children.size())
        std::iota(from.begin(), from.end(), 0);
    Tree result = withoutChildren(source);
    for (std::size_t i = 0; i < from.size(); ++i)
        result.children.push_back(from[i] < 0 ? after.children[i]
                                              : applyChangeToSource(source.children[from[i]],
                                                                    before.children[from[i]],
                                                                    after.children[i], itemSchema));
    return result;
}

/// Makes a value new to the text, while it keeps the style that gives its scalars their types.
void forgetPlaces(Tree& value) {
    value.origin = {.style = value.origin.style};
    for (Tree& child : value.children)
        forgetPlaces(child);
}

void restoreValue(Tree& written, const Tree& wanted) {
    if (written == wanted)
        return;
    const auto keyOf = &Tree::key;
    if (written.isContainer() && written.kind == wanted.kind && written.origin.style != Style::Alias &&
        std::ranges::equal(written.children, wanted.children, {}, keyOf, keyOf)) {
        for (std::size_t i = 0; i < written.children.size(); ++i)
            restoreValue(written.children[i], wanted.children[i]);
        return;
    }
    Tree value = wanted;
    forgetPlaces(value);
    written = inPlaceOf(written, std::move(value));
    written.origin.style = wanted.origin.style;
}

} // namespace

void restoreUnknownValues(Tree& written, const Tree& wanted, const Schema& schema) {
    for (std::size_t i = 0; i < written.children.size() && written.kind == wanted.kind; ++i) {
        Tree& child = written.children[i];
        const std::string step = written.isMap() ? child.key : std::to_string(i);
        const bool keptItsPlace = i < wanted.children.size() && wanted.children[i].key == child.key;
        const Tree* original = keptItsPlace ? &wanted.children[i] : wanted.find(step);
        if (original == nullptr)
            continue;
        if (const Schema* known = schema.child(canonicalKey(schema, step)))
            restoreUnknownValues(child, *original, *known);
        else if (written.isMap())
            restoreValue(child, *original);
    }
}

Tree applyChangeToSource(const Tree& source, const Tree& before, const Tree& after, const Schema& schema) {
    if (before == after)
        return source;
    if (source.isMap() && after.isMap())
        return schema.kind == Kind::Record ? carryRecord(source, before, after, schema)
                                           : carryMap(source, before, after, schema);
    if (source.isList() && after.isList() && source.children.size() == before.children.size())
        return carryList(source, before, after, schema);
    return inPlaceOf(source, after);
}

} // namespace fauna
