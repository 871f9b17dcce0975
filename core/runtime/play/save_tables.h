#pragma once

#include "base/diagnostic.h"
#include "base/text.h"
#include "pack/conditions.h"

#include <map>

// The container of a save: named tables of named columns. It knows nothing of worlds. A reader passes over
// columns that it does not know and gives defaults for those that are missing, so fields can come and go.
namespace fauna {

inline constexpr int saveFormat = 2;

/// Writes a save's tables, or reads them. One function lists the fields for both, so they cannot disagree.
class SaveTables {
public:
    /// For writing.
    SaveTables() = default;
    /// For reading. It fails if the bytes are damaged, or of a later format. They must outlive the result.
    [[nodiscard]] static Result<SaveTables> open(std::string_view bytes);

    [[nodiscard]] bool isReading() const { return m_isReading; }
    /// False once a value has been out of its range, or a table has been cut short or too long. A writer
    /// brings such a value into range, so that what it writes can always be read.
    [[nodiscard]] bool isSound() const { return m_isSound; }

    /// The bytes of all that has been written.
    [[nodiscard]] std::string finish(int simulation) const;

    /// `fields(tables, row)` must pass the same fields in the same order for every row.
    template <class Row, class Fields>
    void table(const char* name, std::vector<Row>& rows, int maxRows, Fields fields) {
        rows.resize(beginTable(name, rows.size(), maxRows));
        for (std::size_t row = 0; row < rows.size() && (m_isSound || !m_isReading); ++row) {
            m_nextField = 0;
            fields(*this, rows[row]);
        }
    }

    /// The columns that `fields` passes are named with `name` and a dot before them.
    template <class Fields> void group(const char* name, Fields fields) {
        m_groups.push_back(name);
        fields();
        m_groups.pop_back();
    }

    // Each of these passes one field of the present row. A reader leaves the value alone if there is no such
    // column.
    void number(const char* name, double& value, double least, double most);
    void text(const char* name, std::string& value);

    template <class Integer>
    void integer(const char* name, Integer& value, std::int64_t least, std::int64_t most) {
        auto wide = static_cast<std::int64_t>(value);
        wideInteger(name, wide, least, most);
        value = static_cast<Integer>(wide);
    }

    void flag(const char* name, bool& value) { integer(name, value, 0, 1); }

    /// It goes by its name, so enumerators may be reordered. One that is no longer known is left alone.
    template <Choice T> void choice(const char* name, T& value) {
        std::string word(nameOf(value));
        text(name, word);
        value = choiceNamed<T>(word, value);
    }

private:
    enum class ColumnType : char { Integer = 'i', Number = 'n', Text = 't' };

    struct Column {
        std::string name;
        ColumnType type = ColumnType::Integer;
        std::string written = {};
        std::string_view unread = {};
    };

    struct Table {
        std::string name;
        std::uint64_t rows = 0;
        std::vector<Column> columns = {};
    };

    [[nodiscard]] bool parse(std::string_view profile);
    /// Gives the number of rows to pass.
    [[nodiscard]] std::size_t beginTable(const char* name, std::size_t rows, int maxRows);
    /// The column of the row's next field. Null if a reader has none of that name.
    [[nodiscard]] Column* nextColumn(const char* name, ColumnType type);
    void wideInteger(const char* name, std::int64_t& value, std::int64_t least, std::int64_t most);
    /// A variable-length whole number; 0 if the bytes run out.
    [[nodiscard]] std::uint64_t takeCount(std::string_view& bytes);
    /// A count, and then that many bytes.
    [[nodiscard]] std::string_view takeBytes(std::string_view& bytes);

    bool m_isReading = false, m_isSound = true;
    Names m_texts; ///< Each is stored once, and columns refer to it by its place.
    std::map<std::string, int> m_textPlaces;
    std::uint64_t m_textAllowance = 0; ///< How many more bytes of text a reader may give out.
    std::vector<Table> m_tables;

    // The table that is being passed.
    int m_table = -1;
    std::vector<int> m_columnOfField; ///< Found on its first row; -1 for a missing column.
    std::size_t m_nextField = 0;
    std::vector<const char*> m_groups;
};

} // namespace fauna
