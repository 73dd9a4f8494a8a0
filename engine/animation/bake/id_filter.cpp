#include "bake/id_filter.h"

#include "core/language.h"
#include "core/text.h"

namespace populace {

IdFilter::IdFilter(const std::vector<std::string>& ids) {
    for (const std::string& id : ids) {
        used_[id] = false;
    }
}

bool IdFilter::takes(const std::string& name) {
    if (used_.empty()) {
        return true;
    }
    bool taken = false;
    for (const std::string& id : {name, name.substr(0, name.find_first_of("/:"))}) {
        if (const auto found = used_.find(id); found != used_.end()) {
            taken = found->second = true;
        }
    }
    return taken;
}

Diagnostics IdFilter::unusedIds() const {
    Diagnostics errors;
    for (const auto& [id, used] : used_) {
        if (!used) {
            errors.push_back(
                error(say("nothing that is shown in this run has the id {}", inQuotes(id))));
        }
    }
    return errors;
}

} // namespace populace
