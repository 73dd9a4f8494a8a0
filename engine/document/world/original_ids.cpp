#include "world/original_ids.h"

#include "world/references.h"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

namespace populace {
namespace {

std::optional<std::string> convertId(const std::map<std::string, std::string>& table,
                                     const std::string& id) {
    const auto member = table.empty() ? std::nullopt : splitMemberId(id);
    const auto found = table.find(member ? member->first : id);
    if (found == table.end()) {
        return std::nullopt;
    }
    return member ? memberId(found->second, member->second) : found->second;
}

} // namespace

const std::string& originalIdOf(const Record& entity) {
    const std::string& original = entity.text(originalIdKey);
    return original.empty() ? entity.text(idKey) : original;
}

std::vector<Handle> inOriginalOrder(const World& world, std::initializer_list<Kind> kinds) {
    std::vector<std::tuple<std::string_view, std::string_view, Handle>> sorted;
    for (const Kind kind : kinds) {
        for (const auto& [handle, record] : world.all(kind)) {
            sorted.emplace_back(originalIdOf(*record), record->text(idKey), handle);
        }
    }
    std::ranges::sort(sorted);
    std::vector<Handle> handles(sorted.size());
    std::ranges::transform(sorted, handles.begin(),
                           [](const auto& entry) { return std::get<Handle>(entry); });
    return handles;
}

OriginalIds::OriginalIds(const World& world) {
    // A copy that was made by hand may have the same original id. The first renamed one keeps it.
    const auto add = [&](const std::string& id, const std::string& original) {
        const std::string distinct =
            presents_.contains(original) ? fmt::format("{} ({})", original, id) : original;
        originals_[id] = distinct;
        presents_[distinct] = id;
    };
    for (const Kind kind : collections) {
        for (const auto& [handle, record] : world.all(kind)) {
            const std::string& original = record->text(originalIdKey);
            if (original.empty() || original == record->text(idKey)) {
                continue;
            }
            add(record->text(idKey), original);
            if (const auto namesake = world.handleOf(original);
                namesake && originalIdOf(*world.find(*namesake)) == original) {
                add(original, original);
            }
        }
    }
}

std::string OriginalIds::originalOf(const std::string& id) const {
    return convertId(originals_, id).value_or(id);
}

std::string OriginalIds::presentOf(const std::string& original) const {
    return convertId(presents_, original).value_or(convertId(originals_, original) ? "" : original);
}

Memory OriginalIds::withPresentIds(Memory memory) const {
    // One whose agent is not known by its original id stays with the agent of its name. It comes
    // last, so that it does not hide that agent's own.
    std::vector<Recollection> byName;
    std::vector<Recollection> byOriginal;
    for (Recollection& one : memory.recollections) {
        const std::string present = presentOf(one.originalId.value_or(one.agent));
        one.agent = present.empty() ? one.agent : present;
        (present.empty() ? byName : byOriginal).push_back(std::move(one));
    }
    memory.recollections = std::move(byOriginal);
    std::ranges::move(byName, std::back_inserter(memory.recollections));
    return withOriginalIds(std::move(memory));
}

Memory OriginalIds::withOriginalIds(Memory memory) const {
    for (Recollection& one : memory.recollections) {
        one.originalId = convertId(originals_, one.agent);
    }
    return memory;
}

} // namespace populace
