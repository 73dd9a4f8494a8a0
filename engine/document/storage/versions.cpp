#include "storage/versions.h"

#include "core/language.h"
#include "core/text.h"

#include <cmath>

namespace populace {

std::span<const Upgrade> yamlUpgrades() {
    // To change what a key means, add its step here and an example under tests/frozen.
    static const std::vector<Upgrade> steps;
    return steps;
}

int formatVersion(std::span<const Upgrade> upgrades) {
    return static_cast<int>(upgrades.size()) + 1;
}

Result<std::span<const Upgrade>> pendingUpgrades(const Node& root,
                                                 std::span<const Upgrade> upgrades) {
    const int present = formatVersion(upgrades);
    const Node* version = root.form == Node::Form::Map ? root.find(versionKey) : nullptr;
    if (version == nullptr) {
        return error(say("this is not a Populace file; one starts with the line '{}: {}'",
                         versionKey, present),
                     {1, 1});
    }
    const double number = parseNumber(version->text).value_or(0);
    if (number > present) {
        return error(say("this file has format version {}, and this program reads up to {}; "
                         "use a newer Populace",
                         formatNumber(number), present),
                     version->mark);
    }
    if (number < 1 || number != std::floor(number)) {
        return error(say("'{}' gives the format version; write {}", versionKey, present),
                     version->keyMark);
    }
    return upgrades.subspan(static_cast<std::size_t>(number) - 1);
}

Result<Node> parseUpgraded(std::string bytes, Anchors& anchors, std::span<const Upgrade> upgrades) {
    auto root = parseYaml(std::move(bytes), anchors);
    const auto due = root ? pendingUpgrades(*root, upgrades) : root.diagnostics();
    if (!due) {
        return due.diagnostics();
    }
    for (const Upgrade upgrade : *due) {
        upgrade(*root);
    }
    return root;
}

} // namespace populace
