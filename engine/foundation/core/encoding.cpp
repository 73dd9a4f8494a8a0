#include "core/encoding.h"

#include "core/language.h"

#include <iconv.h>

#include <algorithm>
#include <array>
#include <bit>

namespace populace {
namespace {

/// Converts as much as is valid, and returns how many bytes that was.
std::size_t convert(std::string_view bytes, const char* from, const char* to, std::string* out) {
    iconv_t converter = iconv_open(to, from);
    char* next = const_cast<char*>(bytes.data());
    std::size_t left = bytes.size();
    for (bool more = true; more;) {
        std::array<char, 16384> piece; // NOLINT: iconv fills it
        char* end = piece.data();
        std::size_t room = piece.size();
        iconv(converter, &next, &left, &end, &room);
        more = left > 0 && end != piece.data();
        if (out != nullptr) {
            out->append(piece.data(), end);
        }
    }
    iconv_close(converter);
    return bytes.size() - left;
}

std::size_t validUtf8(std::string_view text) {
    const bool ascii = std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
    return ascii ? text.size() : convert(text, "UTF-8", "UTF-16LE", nullptr);
}

/// Without a byte-order mark, UTF-16 shows by the zero half of its first two letters.
const char* utf16Flavour(std::string_view bytes) {
    const auto zerosAt = [&](std::size_t i) {
        return bytes.size() >= 4 && bytes[i] == 0 && bytes[i + 2] == 0 && bytes[1 - i] != 0;
    };
    if (bytes.starts_with("\xff\xfe") || zerosAt(1)) {
        return "UTF-16LE";
    }
    return bytes.starts_with("\xfe\xff") || zerosAt(0) ? "UTF-16BE" : nullptr;
}

void unifyLineEnds(std::string& text) {
    if (text.find('\r') == std::string::npos) {
        return;
    }
    std::size_t kept = 0;
    char previous = 0;
    for (const char letter : text) {
        if (letter != '\n' || previous != '\r') {
            text[kept++] = letter == '\r' ? '\n' : letter;
        }
        previous = letter;
    }
    text.resize(kept);
}

SourceLocation markAt(std::string_view text, std::size_t offset) {
    const std::string_view before = text.substr(0, offset);
    return {static_cast<int>(std::ranges::count(before, '\n')) + 1,
            static_cast<int>(offset - before.rfind('\n'))};
}

} // namespace

Result<std::string> decodeText(std::string bytes, OtherEncodings others) {
    std::string text;
    if (const char* flavour = utf16Flavour(bytes)) {
        if (convert(bytes, flavour, "UTF-8", &text) != bytes.size()) {
            return error(say("the UTF-16 text is damaged here; save it again as UTF-8"),
                         markAt(text, text.size()));
        }
    } else {
        text = std::move(bytes);
    }
    if (text.starts_with("\xef\xbb\xbf")) {
        text.erase(0, 3);
    }
    if (text.ends_with('\x1a')) { // The end-of-file mark of DOS.
        text.pop_back();
    }
    unifyLineEnds(text);

    const auto binary = std::ranges::find_if(
        text, [](unsigned char byte) { return byte < ' ' && byte != '\n' && byte != '\t'; });
    if (binary != text.end()) {
        return error(say("this is binary data or a control character, where text was expected"),
                     markAt(text, static_cast<std::size_t>(binary - text.begin())));
    }
    const std::size_t valid = validUtf8(text);
    if (valid == text.size()) {
        return text;
    }
    if (others == OtherEncodings::Refuse) {
        return error(say("this character is not UTF-8; save the file with the UTF-8 encoding"),
                     markAt(text, valid));
    }
    std::string converted;
    convert(text, "ISO-8859-1", "UTF-8", &converted);
    return converted;
}

std::string withPlainSpaces(std::string text) {
    constexpr std::string_view space = "\u00A0";
    for (auto at = text.find(space); at != text.npos; at = text.find(space, at)) {
        text.replace(at, space.size(), space.size(), ' ');
    }
    return text;
}

bool isUtf8(std::string_view text) {
    return validUtf8(text) == text.size();
}

std::string printable(std::string_view text) {
    std::string shown;
    while (!text.empty()) {
        const auto first = static_cast<unsigned char>(text.front());
        const std::string_view letter =
            text.substr(0, static_cast<std::size_t>(std::max(1, std::countl_one(first))));
        const bool whole = isUtf8(letter);
        if (!whole || letter == "\uFFFE" || letter == "\uFFFF") {
            shown += "\uFFFD";
        } else {
            shown += letter < " " || (letter >= "\x7f" && letter < "\u00A0") ? " " : letter;
        }
        text.remove_prefix(whole ? letter.size() : 1);
    }
    return shown;
}

} // namespace populace
