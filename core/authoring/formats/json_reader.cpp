#include "formats/json_reader.h"

#include "base/text.h"

#include <nlohmann/json.hpp>

#include <set>
#include <sstream>

namespace fauna {
namespace {

class TreeBuilder : public nlohmann::json::json_sax_t {
public:
    TreeBuilder(std::string_view text, std::istream& stream, const JsonOptions& options)
        : m_text(text), m_stream(stream), m_options(options) {}

    Tree root;
    Diagnostics problems;

    bool null() override { return add({}); }
    bool boolean(bool value) override { return add(Tree::ofFlag(value)); }
    bool number_integer(number_integer_t value) override {
        return add(Tree::ofNumber(static_cast<double>(value)));
    }
    bool number_unsigned(number_unsigned_t value) override {
        if (!isPacking())
            return add(Tree::ofNumber(static_cast<double>(value)));
        m_open.back().node->text += std::to_string(value) + ',';
        return true;
    }
    bool number_float(number_float_t value, const string_t& /*written*/) override {
        return add(Tree::ofNumber(value));
    }
    bool string(string_t& value) override { return add(Tree::ofText(value)); }
    bool binary(binary_t& /*value*/) override { return add({}); }
    bool start_object(std::size_t /*size*/) override { return open(Tree::ofMap()); }
    bool start_array(std::size_t /*size*/) override {
        const bool isMember = !m_open.empty() && m_open.back().node->isMap();
        const bool isPacked = isMember && !m_key.empty() && m_key == m_options.packedKey;
        return open(isPacked ? Tree::ofText({}) : Tree::ofList());
    }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& name) override {
        m_key = name;
        return m_open.back().keys.insert(name).second ||
               fail(offset(), "the key " + inQuotes(name) + " is given twice; keep one of the two");
    }

    bool parse_error(std::size_t position, const std::string& /*token*/,
                     const nlohmann::json::exception& error) override {
        const std::string what = error.what();
        const std::size_t dash = what.find(" - ");
        const std::string cause = dash == std::string::npos
                                      ? "a number is too large"
                                      : what.substr(dash + 3, what.find(';', dash) - dash - 3);
        return fail(position - 1, "this is not valid JSON (" + cause +
                                      "); look for a missing or extra comma, quote or bracket");
    }

private:
    struct Collection {
        Tree* node;
        std::set<std::string> keys = {};
    };

    [[nodiscard]] bool isPacking() const { return !m_open.empty() && !m_open.back().node->isContainer(); }

    /// The parser has read up to one character past the token.
    [[nodiscard]] std::size_t offset() const {
        const std::streamoff position = m_stream.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in);
        return static_cast<std::size_t>(std::max<std::streamoff>(position - 1, 0));
    }

    bool fail(std::size_t offset, std::string message) {
        const TextPosition at = LineIndex(m_text).at(offset);
        problems = failure(std::move(message), {}, at.line, at.column).problems;
        return false;
    }

    bool failAsTooLarge(const std::string& cause) {
        return fail(offset(), cause + "; " + std::string(m_options.remedyIfLarge));
    }

    bool add(Tree value) {
        if (isPacking())
            return fail(offset(),
                        inQuotes(m_options.packedKey) +
                            " holds something other than a whole number from 0 up; mend or remove it");
        value.origin.entry = static_cast<std::uint32_t>(offset());
        if (m_open.empty())
            root = std::move(value);
        else
            m_open.back().node->add(m_open.back().node->isMap() ? m_key : "", std::move(value));
        return ++m_values <= m_options.maxValues ||
               failAsTooLarge("the file holds more than " + std::to_string(m_options.maxValues) + " values");
    }

    bool open(Tree collection) {
        constexpr std::size_t deepest = 64;
        if (!add(std::move(collection)))
            return false;
        m_open.push_back({m_open.empty() ? &root : &m_open.back().node->children.back()});
        return m_open.size() <= deepest || failAsTooLarge("values are nested more than 64 deep");
    }

    bool close() {
        m_open.pop_back();
        return true;
    }

    std::string_view m_text;
    std::istream& m_stream;
    JsonOptions m_options;
    std::vector<Collection> m_open;
    std::string m_key;
    std::size_t m_values = 0;
};

} // namespace

Result<Tree> parseJson(std::string_view text, const JsonOptions& options) {
    std::istringstream stream{std::string(text)};
    TreeBuilder builder(text, stream, options);
    if (!nlohmann::json::sax_parse(stream, &builder, nlohmann::json::input_format_t::json, true, true))
        return Failure{std::move(builder.problems)};
    return {std::move(builder.root)};
}

} // namespace fauna
