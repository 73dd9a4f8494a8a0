#pragma once

#include <string>

namespace CLI {
class App;
} // namespace CLI

namespace populace::cli {

/// Every command with its arguments and flags, as Markdown.
std::string commandReference(const CLI::App& program);

} // namespace populace::cli
