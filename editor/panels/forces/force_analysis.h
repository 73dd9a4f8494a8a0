#pragma once

#include "document/document.h"
#include "sdk/fields.h"

namespace populace {

/// The result of parsing a force text as if it belonged to the selected thing.
struct ForceAnalysis {
    Diagnostics faults; ///< With their positions in that text.
    std::vector<FieldCurve> curves;
    bool ofWorld = false;

    /// Whether the curve's line number refers to that text.
    bool definesCurve(const FieldCurve& curve) const { return curve.inWorld == ofWorld; }
};

ForceAnalysis analyseForces(const Document& document, const Selection& selection,
                            const std::string& text);

} // namespace populace
