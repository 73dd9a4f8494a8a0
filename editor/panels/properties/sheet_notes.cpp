#include "panels/properties/sheet_notes.h"

#include "bodies/imported/own_gaits.h"
#include "document/edit_target.h"
#include "document/qt_text.h"
#include "operations/gait_assignment.h"
#include "panels/studio/clip_summary.h"
#include "retarget/creature.h"
#include "schema/lookup.h"
#include "sim/setup/spawn.h"
#include "sim/state.h"
#include "world/body_entry.h"

#include <QLocale>

namespace populace {
namespace {

Record drawnValuesOf(const Document& document, const Selection& selection) {
    const World& world = document.world();
    const AgentSpawn spawn = selection.member == 0
                                 ? agentSpawn(world, selection.handle)
                                 : memberSpawn(world, selection.handle, selection.member,
                                               tweaksOf(*world.find(selection.handle)));
    return capture(resolveAgent(world, spawn, document.layout().state().random));
}

std::map<const Property*, QString> guessesForClip(const Asset& asset) {
    const Result<Fit> fit = fitEntry(asset, {});
    if (!fit) {
        return {};
    }
    using Settings = ClipImportSettings;
    const SourceAxes& axes = fit->report.sourceAxes;
    const auto calibration =
        axes.droppedFrames > 0 ? Settings::Calibration::Drop : Settings::Calibration::Keep;
    return {{&rowOf<&Settings::up>(), nearestAxisName(axes.up)},
            {&rowOf<&Settings::unit>(), unitOf(axes.legLength)},
            {&rowOf<&Settings::frameRate>(),
             QLocale().toString(1 / asset.clips.front().frameTime, 'g', 4)},
            {&rowOf<&Settings::calibration>(),
             toQString(rowOf<&Settings::calibration>()
                           .names.at(static_cast<std::size_t>(calibration))
                           .label)},
            {&rowOf<&ClipCut::to>(), QLocale().toString(fit->clip.seconds(), 'f', 2)}};
}

std::map<const Property*, QString> guessesForBody(const Asset& asset, Kind kind) {
    const std::optional<Form> form =
        kind == Kind::Character ? Form::Humanoid : recogniseForm(asset);
    const Property& row = rowOf<&BodyEntry::form>();
    return {
        {&row, form ? toQString(row.names.at(static_cast<std::size_t>(*form)).label) : QString()}};
}

/// The clips of its own that a creature plays.
std::map<const Property*, QString> guessesForCreature(const Asset& asset) {
    std::map<const Property*, QString> guesses{
        {&rowOf<&Animation::idle>(), toQString(asset.gestureTable.notInMotion)}};
    for (const OwnGait& gait : findOwnGaits(asset, true, 1)) {
        guesses.try_emplace(gait.kind == GaitKind::Run ? &rowOf<&Animation::run>()
                                                       : &rowOf<&Animation::walk>(),
                            toQString(gait.gesture->name));
    }
    return guesses;
}

/// The asset that the selection is, or the creature that it wears. Otherwise it is empty.
std::string assetBehind(const World& world, const Selection& selection) {
    if (!selection.hasTraits()) {
        return isAsset(selection.handle.kind) && selection.handle.kind != Kind::Sound
                   ? idOf(world, selection)
                   : "";
    }
    const EditTarget editTarget = editTargetOf(world, selection);
    const Value* worn = editTarget.effective(
        rowOf<&Looks::character>(), {keyOf<&Traits::looks, Species>(), keyOf<&Looks::character>()});
    const std::string* body = worn != nullptr ? worn->as<std::string>() : nullptr;
    return body != nullptr && isCreatureModel(world, *body) ? *body : "";
}

} // namespace

void SheetNotes::update(const Document& document, const Selections& selections) {
    const Selection& selection = selections.back();
    const bool isAlone = selections.size() == 1;
    drawn_ = isAlone && selection.isInhabitant() && !selection.isNewcomer()
                 ? drawnValuesOf(document, selection)
                 : Record();

    const Assets& assets = document.project().assets;
    const Kind kind = selection.handle.kind;
    const auto found =
        isAlone ? assets.find(assetBehind(document.world(), selection)) : assets.end();
    const bool sameKind = std::exchange(guessedFor_, kind) == kind;
    if (found == assets.end()) {
        guessedFrom_ = nullptr;
        guesses_.clear();
    } else if (std::exchange(guessedFrom_, found->second) != found->second || !sameKind) {
        guesses_ = kind == Kind::Clip ? guessesForClip(*guessedFrom_)
                   : isAsset(kind)    ? guessesForBody(*guessedFrom_, kind)
                                      : guessesForCreature(*guessedFrom_);
    }
}

std::optional<double> SheetNotes::drawnAt(const PropertyPath& path) const {
    const Value* value = valueAt(drawn_, path);
    return value != nullptr && value->as<double>() != nullptr ? std::optional(*value->as<double>())
                                                              : std::nullopt;
}

QString SheetNotes::guessFor(const Property& property) const {
    const auto found = guesses_.find(&property);
    return found == guesses_.end() || found->second.isEmpty()
               ? QString()
               : tr("%1 (detected)").arg(found->second);
}

} // namespace populace
