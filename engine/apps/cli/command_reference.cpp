#include "apps/cli/command_reference.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <fmt/core.h>

namespace populace::cli {
namespace {

/// "WORLD", "FILE..." or "--seed N".
std::string usageOf(const CLI::Option& option) {
    if (!option.nonpositional()) {
        return option.get_name(true) + (option.get_items_expected_max() > 1 ? "..." : "");
    }
    std::string name = option.get_name(false, true);
    if (option.get_items_expected_max() == 0) {
        return name;
    }
    // The type name lists its validators after a colon.
    const std::string type = option.get_type_name();
    const bool whole = type.starts_with("INT") || type.starts_with("UINT");
    return name + ' ' +
           (whole                       ? "N"
            : type.starts_with("FLOAT") ? "NUMBER"
                                        : type.substr(0, type.find(':')));
}

std::string sectionOf(const CLI::App& command) {
    std::string call = "populace " + command.get_name();
    std::string rows;
    for (const bool flags : {false, true}) {
        for (const CLI::Option* option : command.get_options()) {
            if (option->nonpositional() == flags && option != command.get_help_ptr()) {
                const std::string usage = usageOf(*option);
                call += option->get_required() ? ' ' + usage.substr(usage.find(',') + 1) : "";
                rows += fmt::format("| `{}` | {} |\n", usage, option->get_description());
            }
        }
    }
    return fmt::format(
        "\n## `{}`\n\n{}.\n\n```sh\n{}\n```\n\n| Argument | Meaning |\n|---|---|\n{}",
        command.get_name(), command.get_description(), call, rows);
}

} // namespace

std::string commandReference(const CLI::App& program) {
    std::string page = "# Command reference\n\n`populace reference --commands` prints this page "
                       "from the parser's own tables. [Commands](commands.md) describes the "
                       "outputs, and the other programs.\n";
    for (const CLI::App* command : program.get_subcommands({})) {
        page += sectionOf(*command);
    }
    return page;
}

} // namespace populace::cli
