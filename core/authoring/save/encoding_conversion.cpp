#include "save/encoding_conversion.h"

#include "save/transaction.h"
#include "text/charsets.h"

namespace fauna {
namespace {

/// Whether the bytes are UTF-8 with a few strays. Converting those would garble the characters that are
/// right.
bool isMostlyUtf8(std::string_view bytes) {
    std::ptrdiff_t inCharacters = 0, strays = 0;
    while (!bytes.empty()) {
        const std::string_view valid = bytes.substr(0, validUtf8Length(bytes));
        inCharacters += std::ranges::count_if(valid, [](char c) { return !isAscii(c); });
        strays += valid.size() < bytes.size() ? 1 : 0;
        bytes.remove_prefix(std::min(valid.size() + 1, bytes.size()));
    }
    return strays > 0 && inCharacters > strays;
}

Result<std::string> asUtf8(const std::string& bytes, const std::string& charset) {
    const Result<DecodedText> decoded =
        isMostlyUtf8(bytes) && bytes.find('\0') == std::string::npos
            ? readUtf8Text(bytes, "the rest of the file is, so converting would garble it; retype this line")
            : decodeText(bytes, "name the encoding in which the file was saved", charset);
    if (!decoded)
        return Failure{decoded.problems};
    return {encodeText(decoded->text, {.newline = decoded->encoding.newline})};
}

} // namespace

Names filesNeedingConversion(const PackSource& source) {
    Names names;
    for (const auto& entry : source.files)
        if (needsNamedCharset(*entry.second->bytes))
            names.push_back(entry.second->name);
    return names;
}

Result<Names> convertPack(const StoredPack& stored, const std::string& charset) {
    std::vector<SourceFilePtr> files;
    std::vector<FileChange> changes;
    Names names;
    Diagnostics problems;
    for (const auto& [entity, file] : stored.source().files) {
        if (isUtf8(*file->bytes) && !needsNamedCharset(*file->bytes))
            continue;
        Result<std::string> converted = asUtf8(*file->bytes, charset);
        for (Diagnostic& problem : converted.problems)
            problem.file = stored.pathOf(file->name).string();
        append(problems, converted.problems);
        files.push_back(file);
        names.push_back(file->name);
        changes.push_back({file->name, std::move(converted.value)});
    }
    const auto checkUnchanged = [&] {
        for (const SourceFilePtr& file : files)
            if (readFile(stored.pathOf(file->name)).value != *file->bytes)
                return failure("another program changed this file, so nothing was converted; try again",
                               stored.pathOf(file->name).string())
                    .problems;
        return Diagnostics();
    };
    if (problems.empty() && !changes.empty())
        problems = changeFiles(stored.folder(), changes, checkUnchanged);
    if (!problems.empty())
        return Failure{std::move(problems)};
    return {std::move(names)};
}

} // namespace fauna
