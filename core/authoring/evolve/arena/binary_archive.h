#pragma once

#include <cstdint>
#include <cstring>
#include <map>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace fauna {

/// Writes plain values as bytes, or reads them back. One function serves both ways, so they cannot disagree.
class Archive {
public:
    /// For writing.
    Archive() = default;
    /// For reading. The bytes must outlive it.
    explicit Archive(std::string_view bytes) : m_isReading(true), m_unread(bytes) {}

    [[nodiscard]] bool isReading() const { return m_isReading; }
    /// False once a read has run past the end, or a requirement has failed.
    [[nodiscard]] bool isSound() const { return m_isSound; }
    [[nodiscard]] const std::string& written() const { return m_written; }
    bool require(bool holds) { return m_isSound = m_isSound && holds; }

    template <class... T> void operator()(T&... values) { (pass(values), ...); }

private:
    void passBytes(void* bytes, std::size_t size) {
        if (!m_isReading) {
            m_written.append(static_cast<const char*>(bytes), size);
        } else if (size > 0 && require(size <= m_unread.size())) {
            std::memcpy(bytes, m_unread.data(), size);
            m_unread.remove_prefix(size);
        }
    }

    std::uint32_t passCount(std::size_t size, std::size_t bytesEach) {
        auto count = static_cast<std::uint32_t>(size);
        pass(count);
        return !m_isReading || require(count <= m_unread.size() / bytesEach) ? count : 0;
    }

    template <class T> void pass(T& value) {
        static_assert(std::is_trivially_copyable_v<T>);
        passBytes(&value, sizeof value);
    }

    template <class T> void pass(std::vector<T>& values) {
        static_assert(std::is_trivially_copyable_v<T>);
        values.resize(passCount(values.size(), sizeof(T)));
        passBytes(values.data(), values.size() * sizeof(T));
    }

    void pass(std::string& text) {
        text.resize(passCount(text.size(), 1));
        passBytes(text.data(), text.size());
    }

    template <class Key, class T> void pass(std::map<Key, T>& entries) {
        auto next = entries.begin();
        for (std::uint32_t left = passCount(entries.size(), sizeof(Key)); left > 0; --left) {
            Key key = m_isReading ? Key{} : next++->first;
            pass(key);
            pass(entries[key]);
        }
    }

    bool m_isReading = false, m_isSound = true;
    std::string_view m_unread;
    std::string m_written;
};

} // namespace fauna
