#pragma once

#include "core/result.h"

#include <string>
#include <string_view>

namespace populace {

/// What to make of bytes that are not Unicode.
enum class OtherEncodings { Refuse, ReadAsLatin1 };

/// Turns a text file's bytes into UTF-8 with `\n` line ends and no byte-order mark. It reads
/// UTF-8 and UTF-16, and refuses binary data.
Result<std::string> decodeText(std::string_view bytes,
                               OtherEncodings others = OtherEncodings::Refuse);

/// Text that was copied from a web page has no-break spaces in place of spaces.
std::string withPlainSpaces(std::string text);

bool isUtf8(std::string_view text);

/// A user's text, fit for one line of a terminal, a log or an XML file. Each control character
/// becomes a space, and whatever is no character at all becomes U+FFFD.
std::string printable(std::string_view text);

} // namespace populace
