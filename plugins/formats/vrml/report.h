#pragma once

#include "core/diagnostic.h"

#include <set>

namespace populace::vrml {

/// Thrown for an error that cannot be fixed. A caller that can do without the work catches it.
struct ImportError {
    Diagnostic cause;
};

[[noreturn]] void throwImportError(std::string message, SourceLocation mark = {});

/// The warnings about what an import fixed or left out. The file is run once for each gesture, so
/// repeats are dropped.
class Report {
public:
    void warn(std::string message, SourceLocation mark = {});
    /// Records a feature that the file uses and the importer does not support.
    void noteUnsupported(std::string feature);

    Diagnostics warnings() const;

private:
    Diagnostics warnings_;
    bool overflowed_ = false;
    std::set<std::string> unsupported_;
};

} // namespace populace::vrml
