#include "world/project.h"

#include "world/references.h"

namespace populace {

Diagnostics withLocations(Diagnostics diagnostics, const Project& project) {
    for (Diagnostic& diagnostic : diagnostics) {
        const std::string& id = diagnostic.entity;
        auto handle = project.world.handleOf(id);
        if (const auto member = splitMemberId(id)) {
            handle = project.world.handleOf(member->first);
        }
        if (handle && handle->serial < project.locations.size() && diagnostic.file.empty()) {
            diagnostic.mark = project.locations[handle->serial];
        }
    }
    return inFile(std::move(diagnostics), project.file);
}

} // namespace populace
