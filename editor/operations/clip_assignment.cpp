#include "operations/clip_assignment.h"

#include "core/language.h"
#include "schema/lookup.h"
#include "world/entities.h"
#include "world/inheritance.h"

namespace populace {
namespace {

struct GaitSlot {
    std::string key;
    float typicalSpeed = 0; ///< In leg lengths a second.
    /// The speeds at which a clip matches whatever its name. Idle has none, since a wave or a dance
    /// also stays in place.
    std::optional<Range> speeds;
    std::vector<std::string> words;
};

const std::array<GaitSlot, 3>& gaitSlots() {
    static const std::array<GaitSlot, 3> all{
        {{keyOf<&Animation::idle>(), 0, {}, {"idle", "stand", "relax", "breath"}},
         {keyOf<&Animation::walk>(), 1.6F, Range{0.6, 2.4}, {"walk"}},
         {keyOf<&Animation::run>(), 4, Range{2.4, 12}, {"run", "jog"}}}};
    return all;
}

PropertyPath routinePath() {
    return {keyOf<&Traits::routine, Agent>(), keyOf<&Routine::clip>()};
}

PropertyPath pathOf(const GaitSlot& gait) {
    return {keyOf<&Traits::animation, Agent>(), gait.key};
}

bool takesAClip(const Property& property) {
    return std::ranges::count(property.refersTo, infoOf(Kind::Clip).key) > 0;
}

bool hasValue(const EditTarget& editTarget, const PropertyPath& path) {
    return editTarget.own(path) != nullptr || editTarget.inherited(path) != nullptr;
}

std::optional<ClipSlot> roleSlotOf(const EditTarget& editTarget, const Catalogue& catalogue) {
    const Property& role = rowOf<&Traits::role, Agent>();
    const Value* played = editTarget.effective(role, {role.key});
    const Schema* members =
        played != nullptr ? catalogue.membersOf(role, std::get<Record>(*played)) : nullptr;
    const auto clip =
        members != nullptr ? std::ranges::find_if(*members, takesAClip) : Schema::const_iterator();
    return members != nullptr && clip != members->end()
               ? std::optional(ClipSlot{say("Its role's performance"), {role.key, clip->key}})
               : std::nullopt;
}

/// The slot of the clip that it performs, if it performs.
std::optional<ClipSlot> performanceSlotOf(const EditTarget& editTarget,
                                          const Catalogue& catalogue) {
    const Value* does = editTarget.effective(rowOf<&Routine::kind>(),
                                             {routinePath().front(), keyOf<&Routine::kind>()});
    return *does == Value(choiceKey<&Routine::kind>(RoutineKind::Perform))
               ? ClipSlot{{}, routinePath()}
               : roleSlotOf(editTarget, catalogue);
}

/// How badly a clip matches a gait. Lower is better; none if it does not match.
std::optional<float> gaitMatchCost(const GaitSlot& gait, const std::string& id,
                                   const Mocap& mocap) {
    const bool named = std::ranges::any_of(gait.words, [&](const std::string& word) {
        return lowerCase(id).find(word) != std::string::npos;
    });
    if (!named &&
        (!gait.speeds || mocap.speed < gait.speeds->min || mocap.speed > gait.speeds->max)) {
        return std::nullopt;
    }
    // Among clips that are named after the gait, the shortest name wins: "walk" before "walk_back".
    return named
               ? static_cast<float>(id.size()) / 10 + std::abs(mocap.speed - gait.typicalSpeed) / 10
               : 100 + std::abs(mocap.speed - gait.typicalSpeed);
}

} // namespace

std::vector<ClipSlot> clipSlotsOf(const EditTarget& editTarget, const Catalogue& catalogue) {
    std::vector<ClipSlot> parts{{say("A performance on the spot"), routinePath()}};
    if (const auto role = roleSlotOf(editTarget, catalogue)) {
        parts.push_back(*role);
    }
    for (const Property& slot : Animation::schema()) {
        if (takesAClip(slot)) {
            parts.push_back({slot.label, {keyOf<&Traits::animation, Agent>(), slot.key}});
        }
    }
    return parts;
}

Transaction assignClip(const World& world, EditTarget editTarget, const ClipSlot& part,
                       const std::string& clip) {
    if (part.path == routinePath()) {
        editTarget.set({part.path.front(), keyOf<&Routine::kind>()},
                       choiceKey<&Routine::kind>(RoutineKind::Perform));
    }
    editTarget.set(part.path, clip);
    return transactionFor(world, {&editTarget, 1},
                          say("Assign {} to {}", clip, idOf(world, editTarget.selection())));
}

std::vector<std::pair<std::string, std::vector<std::string>>> missingGaits(const World& world) {
    std::vector<std::pair<std::string, std::vector<std::string>>> lacking;
    for (const auto& [handle, record] : world.all(Kind::Species)) {
        const auto traits = resolve<Species>(inheritedValues(world, record->text(idKey)));
        std::vector<std::string> words;
        for (const GaitSlot& gait : gaitSlots()) {
            if (!hasValue(editTargetOf(world, {handle}), pathOf(gait))) {
                words.push_back(midSentence(findProperty(Animation::schema(), gait.key)->label));
            }
        }
        if (!words.empty() && traits.body.travel == Locomotion::Walk &&
            traits.looks.form.value_or(Form::Humanoid) == Form::Humanoid) {
            lacking.emplace_back(record->text(idKey), words);
        }
    }
    return lacking;
}

Transaction assignGaitClips(const World& world, RetargetCache& retargetCache,
                            const std::string& species) {
    EditTarget editTarget = editTargetOf(world, selectionOf(world, species).value());
    const SharedRecord before = editTarget.record();
    for (const GaitSlot& gait : gaitSlots()) {
        std::optional<std::pair<float, std::string>> best;
        for (const auto& [handle, record] : world.all(Kind::Clip)) {
            const std::string& id = record->text(idKey);
            const Mocap* mocap = retargetCache.mocap(id);
            if (const auto misfit =
                    mocap != nullptr ? gaitMatchCost(gait, id, *mocap) : std::nullopt;
                misfit && (!best || *misfit < best->first)) {
                best = {*misfit, id};
            }
        }
        if (best && !hasValue(editTarget, pathOf(gait))) {
            editTarget.set(pathOf(gait), best->second);
        }
    }
    return editTarget.record() == before
               ? Transaction()
               : transactionFor(world, {&editTarget, 1},
                                say("Assign captured gaits to {}", species));
}

Selections performersWithoutClips(const World& world, const Catalogue& catalogue) {
    constexpr std::size_t maxAsked = 200;
    Selections agents;
    for (const auto& [handle, record] : world.all(Kind::Agent)) {
        if (agents.size() < maxAsked) {
            agents.push_back({handle});
        }
    }
    Selections performers;
    for (const EditTarget& editTarget : editTargetsOf(world, agents)) {
        if (const auto part = performanceSlotOf(editTarget, catalogue);
            part && !hasValue(editTarget, part->path)) {
            performers.push_back(editTarget.selection());
        }
    }
    return performers;
}

Transaction assignPerformerClips(const World& world, const Catalogue& catalogue,
                                 std::span<const std::string> clips) {
    EditTargets editTargets = clips.empty()
                                  ? EditTargets()
                                  : editTargetsOf(world, performersWithoutClips(world, catalogue));
    for (std::size_t turn = 0; EditTarget & editTarget : editTargets) {
        editTarget.set(performanceSlotOf(editTarget, catalogue).value().path,
                       clips[turn++ % clips.size()]);
    }
    return transactionFor(world, editTargets, say("Assign clips to the performers"));
}

} // namespace populace
