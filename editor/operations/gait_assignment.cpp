#include "operations/gait_assignment.h"

#include "core/language.h"
#include "document/edit_target.h"
#include "schema/describe.h"
#include "world/clips.h"
#include "world/inheritance.h"

namespace populace {
namespace {

bool isNamedAsIdle(const std::string& id) {
    return std::ranges::any_of(
        std::array{"idle", "stand", "relax", "breath"},
        [&](const char* word) { return lowerCase(id).find(word) != std::string::npos; });
}

List listOfIds(std::span<const std::string> ids) {
    return {ids.begin(), ids.end()};
}

} // namespace

std::vector<std::string> humanoidSpeciesOf(const World& world) {
    std::vector<std::string> ids;
    for (const auto& [handle, record] : world.all(Kind::Species)) {
        const auto traits = resolve<Species>(inheritedValues(world, record->text(idKey)));
        if (traits.body.travel == Locomotion::Walk &&
            traits.looks.form.value_or(Form::Humanoid) == Form::Humanoid) {
            ids.push_back(record->text(idKey));
        }
    }
    return ids;
}

GaitChoice chooseGaits(const Project& project, ClipCache& clipCache) {
    constexpr Vec2 slowWalk(0, 0.7F);
    GaitChoice choice;
    std::vector<std::string> withoutWalk;
    for (const std::vector<std::string>& skeleton : clipsBySkeleton(project)) {
        std::vector<std::string> takes;
        bool walks = false;
        for (const std::string& id : skeleton) {
            const MotionDatabase* alone = clipCache.database({&id, 1}, GaitUse::Set);
            if (alone != nullptr && (alone->travels() || alone->hasTurnsOnTheSpot())) {
                takes.push_back(id);
                walks = walks || alone->covers(slowWalk);
                continue;
            }
            choice.leftOut.push_back(id);
            // The shortest name wins: "idle" before "idle_sword".
            if (alone != nullptr && isNamedAsIdle(id) &&
                (choice.idle.empty() || id.size() < choice.idle.size())) {
                choice.idle = id;
            }
        }
        std::ranges::copy(takes,
                          std::back_inserter(walks ? choice.sets.emplace_back() : withoutWalk));
    }
    if (choice.sets.empty() && !withoutWalk.empty()) {
        choice.sets.emplace_back();
    }
    for (std::vector<std::string>& set : choice.sets) {
        std::ranges::copy(withoutWalk, std::back_inserter(set));
    }
    std::erase(choice.leftOut, choice.idle);
    return choice;
}

Transaction assignGaits(const World& world, const std::string& species, const GaitChoice& choice) {
    EditTarget target = editTargetOf(world, selectionOf(world, species).value());
    const PropertyPath animation{keyOf<&Traits::animation, Agent>()};
    const PropertyPath one = animation / keyOf<&Animation::locomotion>();
    const PropertyPath several = animation / keyOf<&Animation::locomotionSets>();
    if (choice.sets.size() == 1) {
        target.set(one, listOfIds(choice.sets.front()));
        target.set(several, std::nullopt);
    } else if (!choice.sets.empty()) {
        List sets;
        for (const std::vector<std::string>& takes : choice.sets) {
            sets.emplace_back(Record{{{keyOf<&LocomotionSet::takes>(), listOfIds(takes)}}});
        }
        target.set(several, sets);
        // An inherited list would come before the sets.
        target.set(one,
                   target.inherited(one) != nullptr ? std::optional<Value>(List()) : std::nullopt);
    }
    if (const PropertyPath idle = animation / keyOf<&Animation::idle>();
        !choice.idle.empty() && target.own(idle) == nullptr && target.inherited(idle) == nullptr) {
        target.set(idle, choice.idle);
    }
    return transactionFor(world, {&target, 1}, say("Assign captured gaits to {}", species));
}

} // namespace populace
