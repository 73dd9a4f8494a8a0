#include "storage/side_files.h"

#include "core/file.h"
#include "schema/describe.h"
#include "storage/record_reader.h"
#include "storage/record_writer.h"

#include <fmt/core.h>

#include <set>

namespace populace {
namespace {

/// `checkWhole` sees a file whose values are each valid, beside its nodes for their lines.
template <Described T>
Result<T> loadDescribed(const std::filesystem::path& file,
                        Diagnostics (*checkWhole)(const T&, const Node&)) {
    auto bytes = readFile(file);
    if (!bytes) {
        return bytes.diagnostics();
    }
    auto root = parseYaml(*std::move(bytes));
    if (!root) {
        return inFile(root.diagnostics(), file);
    }
    if (const auto fault = faultInVersion(*root)) {
        return inFile({*fault}, file);
    }
    std::erase_if(root->children, [](const Node& child) { return child.key == versionKey; });

    const Catalogue none;
    RecordReader reader(none);
    const Record record = reader.read(T::schema(), *root);
    if (hasErrors(reader.diagnostics())) {
        return inFile(reader.diagnostics(), file);
    }
    T loaded = resolve<T>(record);
    Diagnostics faults = checkWhole != nullptr ? checkWhole(loaded, *root) : Diagnostics{};
    return {std::move(loaded), inFile(std::move(faults), file)};
}

Diagnostics faultsInVisit(const Visit& visit, const Node& root) {
    Diagnostics faults;
    std::set<std::string> ids;
    for (std::size_t i = 0; i < visit.visitors.size(); ++i) {
        const auto& [id, keys] = visit.visitors[i];
        const auto fault = [&](std::string_view what) {
            faults.push_back(
                error(fmt::format("the visitor {} {}", inQuotes(visit.visitors[i].id), what),
                      root.children.front().children[i].mark));
        };
        if (!ids.insert(id).second) {
            fault("is listed twice; give each its own id");
        } else if (keys.empty()) {
            fault("has no keys; give it one with a time and a position");
        } else if (!std::ranges::is_sorted(keys, {}, &VisitKey::time)) {
            fault("has a key earlier than the one before it; put them in order of time");
        }
    }
    return faults;
}

} // namespace

Result<Visit> loadVisit(const std::filesystem::path& file) {
    return loadDescribed<Visit>(file, faultsInVisit);
}

Result<Memory> loadMemory(const std::filesystem::path& file) {
    std::error_code unknown;
    if (!std::filesystem::exists(file, unknown) && !unknown) {
        return Memory{};
    }
    return loadDescribed<Memory>(file, nullptr);
}

Status saveMemory(const Memory& memory, const std::filesystem::path& file) {
    const Catalogue none;
    RecordWriter writer(none);
    writer.writeLine(fmt::format("{}: {}", versionKey, formatVersion), nullptr);
    writer.writeKeys(Memory::schema(), capture(memory));
    return writeFile(file, writer.take());
}

} // namespace populace
