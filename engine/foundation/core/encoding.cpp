#include "core/encoding.h"

#include "core/language.h"

#include <unicode/uchar.h>
#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>
#include <unicode/unistr.h>
#include <unicode/ustring.h>

#include <algorithm>
#include <span>

namespace populace {
namespace {

/// ICU's name for the Unicode encoding that the bytes are in, or `otherwise`.
std::string detectUnicode(std::string_view bytes, const char* otherwise) {
    // The usual case, for which detection would take a tenth of the time to load a world.
    if (bytes.find('\0') == bytes.npos && isUtf8(bytes)) {
        return "UTF-8";
    }
    // ICU gives up to this confidence to plain ASCII, and to UTF-8 with invalid bytes in it.
    constexpr std::int32_t noEvidence = 25;
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    ucsdet_setText(detector.getAlias(), bytes.data(), static_cast<std::int32_t>(bytes.size()),
                   &status);
    std::int32_t count = 0;
    const UCharsetMatch** matches = ucsdet_detectAll(detector.getAlias(), &count, &status);
    for (const UCharsetMatch* match : std::span(matches, static_cast<std::size_t>(count))) {
        const std::string_view name = ucsdet_getName(match, &status);
        if (name.starts_with("UTF-") && ucsdet_getConfidence(match, &status) > noEvidence) {
            return std::string(name);
        }
    }
    return otherwise;
}

/// Converts up to the first invalid character, and returns whether there was none.
bool convertToUtf8(std::string_view bytes, const std::string& encoding, std::string& text) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUConverterPointer from(ucnv_open(encoding.c_str(), &status));
    const icu::LocalUConverterPointer to(ucnv_open("UTF-8", &status));
    ucnv_setToUCallBack(from.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr,
                        &status);
    text.resize(bytes.size() * (encoding == "UTF-8" ? 1 : 2) + 1);
    char* end = text.data();
    const char* next = bytes.data();
    ucnv_convertEx(to.getAlias(), from.getAlias(), &end, end + text.size(), &next,
                   next + bytes.size(), nullptr, nullptr, nullptr, nullptr, 1, 1, &status);
    text.resize(static_cast<std::size_t>(end - text.data()));
    return U_SUCCESS(status) != 0;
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

Result<std::string> decodeText(std::string_view bytes, OtherEncodings others) {
    const std::string encoding =
        detectUnicode(bytes, others == OtherEncodings::Refuse ? "UTF-8" : "ISO-8859-1");
    std::string text;
    const bool valid = bytes.empty() || convertToUtf8(bytes, encoding, text);
    if (text.starts_with("\uFEFF")) {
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
    if (!valid) {
        return error(encoding == "UTF-8"
                         ? say("this character is not UTF-8; save the file with the UTF-8 encoding")
                         : say("the {} text is damaged here; save it again as UTF-8", encoding),
                     markAt(text, text.size()));
    }
    return text;
}

std::string withPlainSpaces(std::string text) {
    constexpr std::string_view space = "\u00A0";
    for (auto at = text.find(space); at != text.npos; at = text.find(space, at)) {
        text.replace(at, space.size(), space.size(), ' ');
    }
    return text;
}

bool isUtf8(std::string_view text) {
    UErrorCode status = U_ZERO_ERROR;
    u_strFromUTF8(nullptr, 0, nullptr, text.data(), static_cast<std::int32_t>(text.size()),
                  &status);
    return status != U_INVALID_CHAR_FOUND;
}

std::string printable(std::string_view text) {
    icu::UnicodeString letters = icu::UnicodeString::fromUTF8(text);
    for (std::int32_t i = 0; i < letters.length(); ++i) {
        if (u_charType(letters[i]) == U_CONTROL_CHAR) {
            letters.setCharAt(i, u' ');
        } else if (letters[i] >= u'\uFFFE') {
            letters.setCharAt(i, u'\uFFFD');
        }
    }
    std::string shown;
    return letters.toUTF8String(shown);
}

} // namespace populace
