#pragma once

#include "core/diagnostic.h"

#include <set>

namespace populace::vrml {

/// Thrown at a fault that nothing can mend. Whoever can do without the work catches it.
struct Refusal {
    Diagnostic cause;
};

[[noreturn]] void refuse(std::string message, Mark mark = {});

/// What an import mended or left out. The file runs once for each gesture, so a repeat says
/// nothing.
class Report {
public:
    void warn(std::string message, Mark mark = {});
    /// Names a feature that the file uses and the import does without.
    void lacks(std::string feature);

    Diagnostics warnings() const;

private:
    Diagnostics warnings_;
    bool overflowed_ = false;
    std::set<std::string> lacking_;
};

} // namespace populace::vrml
