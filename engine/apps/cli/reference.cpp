#include "apps/cli/commands.h"
#include "apps/cli/console.h"
#include "scenario/scenario.h"
#include "schema/validate.h"
#include "storage/plain_values.h"
#include "world/kinds.h"
#include "world/memory.h"
#include "world/visit.h"

#include <fmt/core.h>

#include <set>

namespace populace::cli {
namespace {

/// Prints a table for each schema, and once only for one that several use.
class ReferencePage {
public:
    explicit ReferencePage(const Catalogue& catalogue) : catalogue_(catalogue) {}

    void section(const std::string& title, const Schema& schema) {
        if (!printed_.insert(&schema).second) {
            return;
        }
        fmt::print("\n## {}\n\n| Key | Value | Default | Meaning |\n|---|---|---|---|\n", title);
        for (const Property& property : schema) {
            fmt::print("| `{}` | {} | {} | {} |\n", property.key, valueOf(property),
                       defaultOf(property), property.help);
        }
        for (const Property& property : schema) {
            if (property.type == Type::Group) {
                section(fmt::format("`{}`", property.key), *property.members);
            } else if (property.type == Type::Extension) {
                for (const Extension* extension : catalogue_.extensionsFor(property)) {
                    section(fmt::format("`{}`: `{}`", property.key, extension->name.key),
                            extension->schema);
                }
            }
        }
    }

private:
    static std::string valueOf(const Property& property) {
        if (property.type == Type::Group || property.type == Type::Extension) {
            return property.list ? "a list of groups" : "a group";
        }
        const std::string one = property.refersTo.empty()
                                    ? describeExpected(property)
                                    : "an id from " + joinWords(property.refersTo, "or");
        return property.list ? "a list: " + one : one;
    }

    static std::string defaultOf(const Property& property) {
        if (property.required) {
            return "required";
        }
        const std::string text = property.defaultValue ? plainText(*property.defaultValue) : "";
        return text.empty() || text == "\"\"" ? "" : "`" + text + "`";
    }

    const Catalogue& catalogue_;
    std::set<const Schema*> printed_;
};

} // namespace

ExitStatus reference() {
    const Plugins plugins = shippedPlugins("behaviour");
    fmt::print("# Key reference\n\n`populace reference` prints this page from the property tables. "
               "[Formats](formats.md) says how the files are laid out.\n");
    ReferencePage page(plugins.catalogue());
    page.section("The top of a world", infoOf(Kind::Settings).schema);
    page.section("`agents`", infoOf(Kind::Agent).schema);
    for (const Kind kind : collections) {
        page.section(kind == Kind::Model ? "`models` and `characters`"
                                         : fmt::format("`{}`", infoOf(kind).key),
                     infoOf(kind).schema);
    }
    page.section("The top of a visit", Visit::schema());
    page.section("The top of a scenario", ScenarioText::schema());
    page.section("The top of a memory", Memory::schema());
    return Succeeded;
}

} // namespace populace::cli
