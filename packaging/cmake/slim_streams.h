#pragma once

// Forced into yaml-cpp's parser and its one caller, for WebAssembly only. They use streams just to read a
// string and to build messages, but the standard ones bring every locale facet with them: 35 KB of the
// download.

#include <algorithm>
#include <charconv>
#include <istream>
#include <iterator>
#include <sstream>
#include <string>

namespace fauna {

/// As much of std::stringstream as the parser uses.
class SlimStream {
public:
    using traits_type = std::char_traits<char>;
    using int_type = traits_type::int_type;

    explicit SlimStream(std::string text = {}) : m_text(std::move(text)) {}

    [[nodiscard]] std::string str() const { return m_text; }
    [[nodiscard]] bool good() const { return m_state == 0; }
    explicit operator bool() const { return (m_state & std::ios_base::failbit) == 0; }
    void setstate(std::ios_base::iostate state) { m_state |= state; }
    void clear() { m_state = 0; }

    [[nodiscard]] int_type peek() const {
        return m_next < m_text.size() ? traits_type::to_int_type(m_text[m_next]) : traits_type::eof();
    }
    void putback(char) { --m_next; }

    int_type get() {
        const int_type next = peek();
        if (next == traits_type::eof())
            setstate(std::ios_base::eofbit | std::ios_base::failbit);
        else
            ++m_next;
        return next;
    }

    SlimStream* rdbuf() { return this; }

    std::streamsize sgetn(char* buffer, std::streamsize most) {
        const std::size_t count = m_text.copy(buffer, most, m_next);
        m_next += count;
        return static_cast<std::streamsize>(count);
    }

    SlimStream& operator>>(int& number) {
        const std::from_chars_result read =
            std::from_chars(m_text.data() + m_next, m_text.data() + m_text.size(), number);
        m_next = read.ptr - m_text.data();
        setstate(read.ec == std::errc{} ? 0 : std::ios_base::failbit);
        return *this;
    }

    template <class T> SlimStream& operator<<(const T& value) {
        if constexpr (std::is_arithmetic_v<T> && !std::is_same_v<T, char>)
            m_text += std::to_string(value);
        else
            m_text += value;
        return *this;
    }

private:
    std::string m_text;
    std::size_t m_next = 0;
    std::ios_base::iostate m_state = 0;
};

} // namespace fauna

namespace std {
using fauna::SlimStream;
}

#define istream SlimStream
#define istringstream SlimStream
#define streambuf SlimStream
#define stringstream SlimStream
