#pragma once

#include "core/diagnostic.h"

#include <map>

namespace populace {

/// What an export holds: everything, or only what some ids name.
class IdFilter {
public:
    explicit IdFilter(const std::vector<std::string>& ids = {});

    /// The id `crowd` also takes `crowd/7`, and `lift` takes `lift:car`.
    bool takes(const std::string& name);
    /// An error for each id that has taken nothing so far.
    Diagnostics unusedIds() const;

private:
    std::map<std::string, bool> used_;
};

} // namespace populace
