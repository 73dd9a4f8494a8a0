#include "storage/side_files.h"

#include "core/file.h"
#include "core/language.h"
#include "storage/schema_file.h"

#include <set>

namespace populace {

Diagnostics validateVisitors(std::span<const ScriptedVisitor> visitors, const Node* list) {
    Diagnostics faults;
    std::set<std::string> ids;
    for (std::size_t i = 0; i < visitors.size(); ++i) {
        const auto& [id, keys] = visitors[i];
        const auto fault = [&](fmt::format_string<std::string> wording) {
            faults.push_back(
                error(say(wording, inQuotes(visitors[i].id)), list->children.at(i).mark));
        };
        if (!ids.insert(id).second) {
            fault(marked("the visitor {} is listed twice; give each its own id"));
        } else if (keys.empty()) {
            fault(marked("the visitor {} has no keys; give it one with a time and a position"));
        } else if (!std::ranges::is_sorted(keys, {}, &VisitKey::time)) {
            fault(marked("the visitor {} has a key earlier than the one before it; put them in "
                         "order of time"));
        }
    }
    return faults;
}

Diagnostics withoutKnownVisitors(Diagnostics diagnostics, const Visit& visit) {
    std::erase_if(diagnostics, [&](const Diagnostic& diagnostic) {
        return diagnostic.severity == Severity::Warning && diagnostic.mark.line > 0 &&
               std::ranges::count(visit.visitors, diagnostic.entity, &ScriptedVisitor::id) > 0;
    });
    return diagnostics;
}

Result<Visit> loadVisit(const std::filesystem::path& file) {
    auto bytes = readFile(file);
    const auto text =
        bytes ? parseSchemaFile(*std::move(bytes), Visit::schema()) : bytes.diagnostics();
    if (!text) {
        return inFile(text.diagnostics(), file);
    }
    const auto visit = resolve<Visit>(text->record);
    return {
        visit,
        inFile(validateVisitors(visit.visitors, text->root.find(keyOf<&Visit::visitors>())), file)};
}

Status saveVisit(const Visit& visit, const std::filesystem::path& file) {
    return writeFile(file, schemaFileText(Visit::schema(), capture(visit)));
}

Result<Memory> parseMemory(std::string bytes) {
    const auto text = parseSchemaFile(std::move(bytes), Memory::schema());
    return text ? Result<Memory>(resolve<Memory>(text->record)) : text.diagnostics();
}

std::string memoryText(const Memory& memory) {
    return schemaFileText(Memory::schema(), capture(memory));
}

std::filesystem::path memoryFileOf(std::filesystem::path world) {
    return world.empty() ? world : world.replace_extension("memory.yaml");
}

Result<Memory> loadMemory(const std::filesystem::path& file) {
    std::error_code unknown;
    if (!std::filesystem::exists(file, unknown) && !unknown) {
        return Memory{};
    }
    auto bytes = readFile(file);
    const auto memory = bytes ? parseMemory(*std::move(bytes)) : bytes.diagnostics();
    return memory ? memory : inFile(memory.diagnostics(), file);
}

Status saveMemory(const Memory& memory, const std::filesystem::path& file) {
    return writeFile(file, memoryText(memory));
}

} // namespace populace
