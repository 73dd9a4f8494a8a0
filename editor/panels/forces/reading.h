#pragma once

#include "document/document.h"
#include "sdk/fields.h"

namespace populace {

/// What the plugin makes of a text, were it the selected thing's.
struct ForceAnalysis {
    Diagnostics faults; ///< With their places in that text.
    std::vector<FieldCurve> curves;
    bool ofWorld = false;

    /// Whether its line is of that text.
    bool definesCurve(const FieldCurve& curve) const { return curve.inWorld == ofWorld; }
};

ForceAnalysis analyseForces(const Document& document, const Selection& selection,
                            const std::string& text);

} // namespace populace
