#include "play/save_tables.h"

#include "base/digest.h"
#include "base/utf8_text.h"
#include "play/saved_world.h"

#include <cassert>

namespace fauna {
namespace {

constexpr std::string_view saveSignature = "Faunakit world\n";
constexpr std::size_t checksumSize = 16;

/// Seven bits to a byte, lowest first. The top bit says that more follow.
void putCount(std::string& bytes, std::uint64_t count) {
    for (; count >= 0x80; count >>= 7)
        bytes += static_cast<char>(count | 0x80);
    bytes += static_cast<char>(count);
}

void putBytes(std::string& bytes, std::string_view more) {
    putCount(bytes, more.size());
    bytes += more;
}

/// 0, -1, 1, -2 become 0, 1, 2, 3, so that small numbers of either sign are short.
std::uint64_t zigzag(std::int64_t value) {
    const auto doubled = static_cast<std::uint64_t>(value) << 1;
    return value < 0 ? ~doubled : doubled;
}

std::int64_t unzigzag(std::uint64_t code) {
    return static_cast<std::int64_t>((code & 1) != 0 ? ~(code >> 1) : code >> 1);
}

} // namespace

Result<SaveTables> SaveTables::open(std::string_view bytes) {
    if (!bytes.starts_with(saveSignature) || bytes.size() < saveSignature.size() + checksumSize)
        return damagedSave();
    std::string_view profile = bytes.substr(0, bytes.size() - checksumSize);
    if (fingerprintOf(profile) != bytes.substr(profile.size()))
        return damagedSave();
    profile.remove_prefix(saveSignature.size());

    SaveTables tables;
    tables.m_isReading = true;
    const std::uint64_t format = tables.takeCount(profile);
    if (format > saveFormat)
        return failure("this world was saved by a newer Faunakit; update the game to restore it", "save");
    if (format != saveFormat || !tables.parse(profile))
        return damagedSave();
    return {std::move(tables)};
}

bool SaveTables::parse(std::string_view profile) {
    // These bound the memory that a small save can ask for. One byte of a column can stand for a long text.
    constexpr std::size_t maxTexts = 200'000, maxTables = 256, maxColumns = 1024, maxTextPerByte = 64;
    m_textAllowance = std::uint64_t{maxTextPerByte} * profile.size();
    const auto takeText = [&] {
        const std::string_view text = takeBytes(profile);
        m_isSound = m_isSound && isUtf8(text);
        return std::string(m_isSound ? text : "");
    };
    const auto takeCountUpTo = [&](std::size_t most) {
        const std::uint64_t count = takeCount(profile);
        m_isSound = m_isSound && count <= most;
        return count;
    };

    std::ignore = takeCount(profile); // The simulation version only tells people what wrote it.
    for (std::uint64_t left = takeCountUpTo(maxTexts); left > 0 && m_isSound; --left)
        m_texts.push_back(takeText());
    for (std::uint64_t tables = takeCountUpTo(maxTables); tables > 0 && m_isSound; --tables) {
        Table table{takeText()};
        const std::size_t sizeBefore = profile.size();
        table.rows = takeCount(profile);
        for (std::uint64_t columns = takeCountUpTo(maxColumns); columns > 0 && m_isSound; --columns) {
            Column column{takeText()};
            column.type = static_cast<ColumnType>(takeCountUpTo('z'));
            column.unread = takeBytes(profile);
            table.columns.push_back(std::move(column));
        }
        // Each row takes a byte at least.
        m_isSound = m_isSound && table.rows <= sizeBefore - profile.size();
        m_tables.push_back(std::move(table));
    }
    return m_isSound && profile.empty();
}

std::string SaveTables::finish(int simulation) const {
    assert(!m_isReading);
    std::string bytes(saveSignature);
    putCount(bytes, saveFormat);
    putCount(bytes, simulation);
    putCount(bytes, m_texts.size());
    for (const std::string& text : m_texts)
        putBytes(bytes, text);
    putCount(bytes, m_tables.size());
    for (const Table& table : m_tables) {
        putBytes(bytes, table.name);
        putCount(bytes, table.rows);
        putCount(bytes, table.columns.size());
        for (const Column& column : table.columns) {
            putBytes(bytes, column.name);
            bytes += static_cast<char>(column.type);
            putBytes(bytes, column.written);
        }
    }
    return bytes + fingerprintOf(bytes);
}

std::size_t SaveTables::beginTable(const char* name, std::size_t rows, int maxRows) {
    m_columnOfField.clear();
    if (!m_isReading)
        m_tables.push_back({name, rows});
    const auto table =
        std::find_if(m_tables.begin(), m_tables.end(), [&](const Table& own) { return own.name == name; });
    m_table = static_cast<int>(table - m_tables.begin());
    if (table == m_tables.end())
        return 0;
    m_isSound = m_isSound && table->rows <= static_cast<std::uint64_t>(maxRows);
    return m_isSound || !m_isReading ? static_cast<std::size_t>(table->rows) : 0;
}

SaveTables::Column* SaveTables::nextColumn(const char* name, ColumnType type) {
    std::vector<Column>& columns = m_tables[m_table].columns;
    if (m_nextField == m_columnOfField.size()) {
        std::string fullName;
        for (const char* group : m_groups)
            fullName.append(group).append(".");
        fullName += name;
        if (!m_isReading)
            columns.push_back({fullName, type});
        const auto found = std::find_if(columns.begin(), columns.end(),
                                        [&](const Column& own) { return own.name == fullName; });
        m_columnOfField.push_back(found != columns.end() ? static_cast<int>(found - columns.begin()) : -1);
    }
    const int index = m_columnOfField[m_nextField++];
    if (index < 0)
        return nullptr;
    m_isSound = m_isSound && columns[index].type == type;
    return &columns[index];
}

void SaveTables::wideInteger(const char* name, std::int64_t& value, std::int64_t least, std::int64_t most) {
    Column* column = nextColumn(name, ColumnType::Integer);
    if (column != nullptr && m_isReading)
        value = unzigzag(takeCount(column->unread));
    m_isSound = m_isSound && value >= least && value <= most;
    value = std::clamp(value, least, most);
    if (column != nullptr && !m_isReading)
        putCount(column->written, zigzag(value));
}

void SaveTables::number(const char* name, double& value, double least, double most) {
    constexpr std::size_t size = sizeof(double);
    Column* column = nextColumn(name, ColumnType::Number);
    if (column != nullptr && m_isReading) {
        const std::string_view bytes = column->unread.substr(0, size);
        column->unread.remove_prefix(bytes.size());
        m_isSound = m_isSound && bytes.size() == size;
        std::uint64_t bits = 0;
        for (std::size_t i = 0; i < bytes.size(); ++i)
            bits |= std::uint64_t{static_cast<std::uint8_t>(bytes[i])} << (8 * i);
        value = __builtin_bit_cast(double, bits);
    }
    // Both comparisons are false for a value that is not a number.
    const bool isInRange = value >= least && value <= most;
    m_isSound = m_isSound && isInRange;
    if (!isInRange)
        value = std::clamp(std::isnan(value) ? 0 : value, least, most);
    if (column != nullptr && !m_isReading)
        for (std::size_t i = 0; i < size; ++i)
            column->written += static_cast<char>(__builtin_bit_cast(std::uint64_t, value) >> (8 * i));
}

void SaveTables::text(const char* name, std::string& value) {
    Column* column = nextColumn(name, ColumnType::Text);
    if (column == nullptr)
        return;
    if (m_isReading) {
        const std::uint64_t place = takeCount(column->unread);
        m_isSound = m_isSound && place < m_texts.size() && m_texts[place].size() <= m_textAllowance;
        if (m_isSound) {
            value = m_texts[place];
            m_textAllowance -= value.size();
        }
        return;
    }
    const auto [entry, isNew] = m_textPlaces.try_emplace(value, static_cast<int>(m_texts.size()));
    if (isNew)
        m_texts.push_back(value);
    putCount(column->written, entry->second);
}

std::uint64_t SaveTables::takeCount(std::string_view& bytes) {
    std::uint64_t count = 0;
    for (int shift = 0; shift < 64 && !bytes.empty(); shift += 7) {
        const auto byte = static_cast<std::uint8_t>(bytes.front());
        bytes.remove_prefix(1);
        count |= std::uint64_t{byte & 0x7fU} << shift;
        if (byte < 0x80)
            return count;
    }
    m_isSound = false;
    return 0;
}

std::string_view SaveTables::takeBytes(std::string_view& bytes) {
    const std::uint64_t size = takeCount(bytes);
    m_isSound = m_isSound && size <= bytes.size();
    const std::string_view taken = bytes.substr(0, m_isSound ? static_cast<std::size_t>(size) : 0);
    bytes.remove_prefix(taken.size());
    return taken;
}

} // namespace fauna
