#include "evolve/arena/assembly.h"

#include "base/colour.h"
#include "base/maths.h"
#include "base/number.h"
#include "base/text.h"
#include "text/charsets.h"

#include <map>

namespace fauna {
namespace {

struct Statement {
    int line = 1;
    Names words;
};

/// Thrown to give up on one line.
struct BadLine {
    std::string message;
};

Names wordsOf(std::string_view line) {
    std::string plain(line.substr(0, line.find('#')));
    plain = replaced(replaced(plain, "\u00a0", " "), ":", ": ");
    std::replace_if(
        plain.begin(), plain.end(), [](char c) { return c == ',' || isSpace(c); }, ' ');
    Names words = split(plain, ' ');
    std::erase(words, "");
    return words;
}

template <std::size_t Count>
Word codeOf(const std::string& word, const std::array<std::string_view, Count>& known,
            const std::string& noun) {
    for (Word code = 0; code < Count; ++code)
        if (lowered(known[code]) == lowered(word))
            return code;
    throw BadLine{"there is no " + noun + " " + inQuotes(word) + "; " +
                  suggestion(word, {known.begin(), known.end()})};
}

bool namesRegister(const std::string& word) {
    return word.size() > 1 && lowered(word).front() == 'r' &&
           std::all_of(word.begin() + 1, word.end(), isDigit);
}

Word registerOf(const std::string& word) {
    const double number =
        namesRegister(word) ? parseNumber(word.substr(1)).value_or(registerCount) : registerCount;
    if (number >= registerCount)
        throw BadLine{inQuotes(word) + " is not a register; use r0 to r31"};
    return static_cast<Word>(number);
}

std::string usageOf(Opcode opcode) {
    constexpr std::array kinds{" REGISTER", " NUMBER", " ADDRESS", " ACTION"};
    std::string usage(opcodeNames[static_cast<std::size_t>(opcode)]);
    for (const Operand& operand : operandsOf(opcode))
        usage += kinds[static_cast<std::size_t>(operand.kind)];
    return usage;
}

class Assembler {
public:
    Assembler(std::string_view text, std::string file) : m_file(std::move(file)) {
        int line = 0;
        for (const std::string& row : split(text, '\n'))
            if (Statement statement{++line, wordsOf(row)}; countOf(m_statements) <= longestProgram)
                note(std::move(statement));
    }

    Result<Program> result() {
        if (countOf(m_statements) > longestProgram)
            return failure("a genome has at most " + std::to_string(longestProgram) +
                               " instructions; shorten it",
                           m_file, m_statements.back().line);
        if (m_statements.empty())
            return failure("there are no instructions; write one, such as Trap Fwd", m_file);
        Program program;
        for (const Statement& statement : m_statements) {
            try {
                program.push_back(wordOf(statement.words, countOf(program)));
            } catch (const BadLine& bad) {
                program.push_back(0);
                append(m_problems, failure(bad.message, m_file, statement.line).problems);
            }
        }
        std::stable_sort(m_problems.begin(), m_problems.end(),
                         [](const Diagnostic& a, const Diagnostic& b) { return a.line < b.line; });
        return {m_problems.empty() ? std::optional(program) : std::nullopt, m_problems};
    }

private:
    void note(Statement statement) {
        constexpr std::size_t maxProblems = 100;
        for (Names& words = statement.words; !words.empty() && words.front().ends_with(':');
             words.erase(words.begin())) {
            const std::string label = lowered(words.front().substr(0, words.front().size() - 1));
            const bool isName =
                !label.empty() && isLetter(label.front()) && !namesRegister(label) && label != "rel";
            if (isName && m_labels.emplace(label, countOf(m_statements)).second)
                continue;
            if (m_problems.size() >= maxProblems)
                return;
            append(
                m_problems,
                failure("the label " + inQuotes(label) +
                            (isName ? " is given twice; rename one"
                                    : " must start with a letter, and not be a register or rel; rename it"),
                        m_file, statement.line)
                    .problems);
        }
        if (!statement.words.empty())
            m_statements.push_back(std::move(statement));
    }

    /// A label counts from `origin`.
    [[nodiscard]] Word numberOf(const std::string& word, Bits bits, int origin) const {
        if (const auto label = m_labels.find(lowered(word)); label != m_labels.end())
            return static_cast<Word>(label->second - origin);
        const std::optional<double> number = parseNumber(word);
        if (!number && isLetter(word.front())) {
            Names labels;
            for (const auto& label : m_labels)
                labels.push_back(label.first);
            throw BadLine{"there is no label " + inQuotes(word) + "; " +
                          (labels.empty() ? "put " + word + ": before a line" : suggestion(word, labels))};
        }
        const int reach = 1 << (bits.count - 1);
        if (!number || *number != std::floor(*number) || *number < -reach || *number >= reach)
            throw BadLine{inQuotes(word) + " does not fit; give a whole number from " +
                          std::to_string(-reach) + " to " + std::to_string(reach - 1)};
        return static_cast<Word>(roundToInt(*number));
    }

    [[nodiscard]] Word withOperand(Word word, Operand operand, const std::string& text, int here) const {
        using Kind = Operand::Kind;
        if (operand.kind == Kind::Register)
            return operand.bits.with(word, registerOf(text));
        if (operand.kind == Kind::Trap)
            return operand.bits.with(word, codeOf(text, trapNames, "action"));
        if (operand.kind == Kind::Address && namesRegister(text))
            return lastRegister.with(indirectBit.with(word, 1), registerOf(text));
        return operand.bits.with(word, numberOf(text, operand.bits, relativeBit.of(word) != 0 ? here : 0));
    }

    [[nodiscard]] Word wordOf(Names words, int here) const {
        Word word = opcodeBits.with(0, codeOf(words.front(), opcodeNames, "instruction"));
        const Opcode opcode = opcodeOf(word);
        std::optional<Word> spare = 0;
        if (words.back().starts_with('~')) {
            spare = parseHex(words.back().substr(1));
            words.pop_back();
        }
        if (!spare)
            throw BadLine{"spare bits are one to eight hexadecimal digits; write them as ~1f0"};
        const std::vector<Operand> operands = operandsOf(opcode);
        if (words.size() > 2 && operands.back().kind == Operand::Kind::Address &&
            lowered(words.end()[-2]) == "rel") {
            word = relativeBit.with(word, 1);
            words.erase(words.end() - 2);
        }
        if (words.size() == operands.size() && (opcode == Opcode::Nop || opcode == Opcode::Trap))
            words.emplace_back(opcode == Opcode::Nop ? "0" : "r0");
        if (words.size() != operands.size() + 1)
            throw BadLine{"this has the wrong number of operands; write " + usageOf(opcode)};
        for (std::size_t i = 0; i < operands.size(); ++i)
            word = withOperand(word, operands[i], words[i + 1], here);
        return word ^ *spare;
    }

    std::string m_file;
    std::vector<Statement> m_statements;
    std::map<std::string, int> m_labels;
    Diagnostics m_problems;
};

} // namespace

Result<Program> assemble(std::string_view bytes, const std::string& file) {
    constexpr std::size_t maxBytes = 200'000;
    if (bytes.size() > maxBytes)
        return failure("a genome's text has at most 200 KB; check that this is one", file);
    Result<DecodedText> decoded = decodeText(bytes);
    if (decoded)
        return Assembler(decoded->text, file).result();
    for (Diagnostic& problem : decoded.problems)
        problem.file = file;
    return Failure{std::move(decoded.problems)};
}

} // namespace fauna
