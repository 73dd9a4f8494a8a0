#pragma once

#include "core/diagnostic.h"

#include <set>

namespace populace::vrml {

/// Thrown at a fault that nothing can mend. Whoever can do without the work catches it.
struct ImportError {
    Diagnostic cause;
};

[[noreturn]] void throwImportError(std::string message, SourceLocation mark = {});

/// What an import mended or left out. The file runs once for each gesture, so a repeat says
/// nothing.
class Report {
public:
    void warn(std::string message, SourceLocation mark = {});
    /// Names a feature that the file uses and the import does without.
    void noteUnsupported(std::string feature);

    Diagnostics warnings() const;

private:
    Diagnostics warnings_;
    bool overflowed_ = false;
    std::set<std::string> unsupported_;
};

} // namespace populace::vrml
