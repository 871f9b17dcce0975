#include "formats/dwarf/variation.h"

#include <algorithm>
#include <charconv>

namespace fauna::dwarf {
namespace {

struct Conversion {
    bool holds = true;
    std::string master = {}, target = {}, replacement = {};
};

/// Takes the number that opens `text`. Gives the argument that it counts to from 1, if there is one.
const std::string* takeArgument(std::string_view& text, const Names& arguments) {
    std::size_t number = 0;
    const char* end = std::from_chars(text.data(), text.data() + text.size(), number).ptr;
    text.remove_prefix(static_cast<std::size_t>(end - text.data()));
    return number >= 1 && number <= arguments.size() ? &arguments[number - 1] : nullptr;
}

/// Stops once the text is longer than a token may be.
std::string withArguments(std::string_view text, const Names& arguments) {
    constexpr std::string_view mark = "!ARG";
    std::string filled;
    for (std::size_t at = text.find(mark); at != std::string_view::npos && filled.size() <= maxTokenBytes;
         at = text.find(mark)) {
        filled += text.substr(0, at);
        text.remove_prefix(at + mark.size());
        if (const std::string* argument = takeArgument(text, arguments))
            filled += replaced(*argument, "|", ":");
    }
    return filled.append(text);
}

/// Takes the `number:value:` that opens a conditional rule, and says whether that argument has that value.
bool takeCondition(std::string_view& text, const Names& arguments) {
    const std::string* argument = takeArgument(text, arguments);
    text.remove_prefix(text.starts_with(':') ? 1 : 0);
    const std::string_view wanted = text.substr(0, text.find(':'));
    text.remove_prefix(std::min(wanted.size() + 1, text.size()));
    return argument != nullptr && *argument == wanted;
}

} // namespace

bool isVariationRule(const Token& token) {
    return token.text.starts_with("CV_") || token.text.starts_with("CVCT_");
}

void applyVariation(TokenEditor& editor, const Tokens& rules, const Names& arguments, WorkBudget& budget) {
    std::vector<Conversion> conversions;
    Tokens additions;
    for (const Token& rule : rules) {
        const std::string_view name = rule.name();
        std::string_view rest = rule.rest();
        const bool holds = !name.ends_with("_CTAG") || takeCondition(rest, arguments);
        Token subject{withArguments(rest, arguments), rule.position};
        if (subject.text.size() > maxTokenBytes)
            budget.exhaust();
        if (!budget.spend(rule.text.size()) || !budget.spendOn(subject))
            return;

        if (name.starts_with("CV_CONVERT_"))
            conversions.push_back({holds});
        else if (name.starts_with("CV_REMOVE_") && holds)
            editor.remove(subject.text);
        else if ((name.starts_with("CV_NEW_") || name.starts_with("CV_ADD_")) && holds)
            additions.push_back(std::move(subject));
        else if (name == "CVCT_MASTER" && !conversions.empty())
            conversions.back().master = subject.text;
        else if (name == "CVCT_TARGET" && !conversions.empty())
            conversions.back().target = subject.text;
        else if (name == "CVCT_REPLACEMENT" && !conversions.empty())
            conversions.back().replacement = subject.text;
    }
    std::reverse(conversions.begin(), conversions.end());
    for (const auto& conversion : conversions)
        if (conversion.holds)
            editor.convert(conversion.master, conversion.target, conversion.replacement);
    for (const Token& addition : additions)
        editor.insert(addition);
}

} // namespace fauna::dwarf
