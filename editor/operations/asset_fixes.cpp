#include "operations/asset_fixes.h"

#include "document/qt_text.h"
#include "levels/level_guess.h"
#include "storage/body_fixes.h"

namespace populace {

AssetFix upAxisFix() {
    return {BodyFix::ZUp, tr("Convert from Z-Up")};
}

std::vector<AssetFix> suggestedFixes(const Project& project, Handle asset) {
    const auto body = asset.kind == Kind::Model || asset.kind == Kind::Character
                          ? project.assets.find(idOf(project.world, {asset}))
                          : project.assets.end();
    if (body == project.assets.end() || project.file.empty()) {
        return {};
    }
    if (const LevelGuess guess =
            asset.kind == Kind::Model ? guessLevel(body->second->mesh) : LevelGuess();
        guess.isLevel) {
        return guess.reading.zUp ? std::vector{upAxisFix()} : std::vector<AssetFix>();
    }
    if (checkConventions(*body->second).empty()) {
        return {};
    }
    return {{BodyFix::Conventions, tr("Fix Origin and Facing")}};
}

void applyAssetFix(Document& document, Handle asset, BodyFix fix) {
    if (const auto fixing = fixBody(document.project(), asset, fix)) {
        document.commit(*fixing);
    } else {
        Q_EMIT document.editRejected(toQString(fixing.diagnostics().front().message));
    }
}

} // namespace populace
