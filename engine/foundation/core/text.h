#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace populace {

/// Parses the entire text as a finite decimal number, independent of the locale.
std::optional<double> parseNumber(std::string_view text);
/// The shortest text that `parseNumber` reads back as the same number.
std::string formatNumber(double number);
/// Converts a float through its shortest decimal form: 1.4 for 1.4F, where a cast gives 1.39999998.
double shortestDouble(float number);

/// Changes ASCII letters only.
std::string lowerCase(std::string_view text);
bool equalsIgnoringCase(std::string_view a, std::string_view b);
std::string_view trimmed(std::string_view text);

/// A user's text for a message: in quotes, on one line, and cut short if it is long.
std::string inQuotes(std::string_view text);
/// Joins words as "a, b or c", with `last` as the conjunction.
std::string joinWords(std::span<const std::string> words, std::string_view last);
/// The candidate that `word` is most likely a misspelling of.
std::optional<std::string> closestMatch(std::string_view word,
                                        std::span<const std::string> candidates);
/// A CSV cell that a spreadsheet will not take for a formula.
std::string csvCell(std::string_view text);

} // namespace populace
