#pragma once

#include "asset/conventions.h"
#include "document/document.h"

namespace populace {

/// A correction that an imported model or character seems to need, for a button.
struct AssetFix {
    BodyFix fix = BodyFix::Conventions;
    QString label;
};

/// Empty for anything but a model or a character.
std::vector<AssetFix> suggestedFixes(const Project& project, Handle asset);
AssetFix upAxisFix();
/// As one undo step. If it fails, the document's `editRejected` says why.
void applyAssetFix(Document& document, Handle asset, BodyFix fix);

} // namespace populace
