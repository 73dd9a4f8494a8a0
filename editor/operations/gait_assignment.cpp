#include "operations/gait_assignment.h"

#include "core/language.h"
#include "document/edit_target.h"
#include "schema/describe.h"
#include "world/body_entry.h"
#include "world/clips.h"
#include "world/inheritance.h"

namespace populace {
namespace {

bool isNamedAsIdle(const std::string& id) {
    return std::ranges::any_of(
        std::array{"idle", "stand", "relax", "breath"},
        [&](const char* word) { return lowerCase(id).find(word) != std::string::npos; });
}

/// Sitting down and standing up move the hips too, but by less than a stride.
bool holdsLocomotion(const MotionDatabase& clip) {
    constexpr double shortestWay = 1.2;
    const auto goesFar = [](const MotionTake& take) {
        double way = 0;
        for (const MotionTake::Frame& frame : take.frames) {
            way += glm::length(frame.velocity) * take.clip.frameTime;
        }
        return way > shortestWay;
    };
    return clip.hasTurnsOnTheSpot() ||
           (clip.travels() &&
            (!clip.cycles().empty() || std::ranges::any_of(clip.takes(), goesFar)));
}

/// The clips of one skeleton.
struct SkeletonGaits {
    std::vector<std::string> takes;
    std::vector<std::string> idles;
    bool walks = false;
    bool runs = false;
};

SkeletonGaits gaitsAmong(std::span<const std::string> clips, ClipCache& clipCache) {
    constexpr Vec2 slowWalk(0, 0.7F);
    SkeletonGaits gaits;
    for (const std::string& id : clips) {
        const MotionDatabase* alone = clipCache.database({&id, 1}, GaitUse::Set);
        if (alone != nullptr && holdsLocomotion(*alone)) {
            gaits.takes.push_back(id);
            gaits.walks =
                gaits.walks || (alone->covers(slowWalk) && !alone->nearestCycle(slowWalk)->isRun);
            gaits.runs =
                gaits.runs || std::ranges::any_of(alone->cycles(), &MotionDatabase::Cycle::isRun);
        } else if (alone != nullptr && isNamedAsIdle(id)) {
            gaits.idles.push_back(id);
        }
    }
    return gaits;
}

List listOfIds(std::span<const std::string> ids) {
    return {ids.begin(), ids.end()};
}

} // namespace

bool isCreatureModel(const World& world, const std::string& body) {
    const Record* model = world.find(Kind::Model, body);
    return model != nullptr && resolve<BodyEntry>(*model).form != Form::Humanoid;
}

bool isHumanoid(const World& world, const Traits& traits) {
    return traits.body.travel == Locomotion::Walk &&
           !isCreatureModel(world, traits.looks.character) &&
           traits.looks.form.value_or(Form::Humanoid) == Form::Humanoid;
}

std::vector<std::string> humanoidSpeciesOf(const World& world) {
    std::vector<std::string> ids;
    for (const auto& [handle, record] : world.all(Kind::Species)) {
        if (isHumanoid(world, resolve<Species>(inheritedValues(world, record->text(idKey))))) {
            ids.push_back(record->text(idKey));
        }
    }
    return ids;
}

GaitChoice chooseGaits(const Project& project, ClipCache& clipCache) {
    const auto skeletons = clipsBySkeleton(project);
    std::vector<SkeletonGaits> all;
    all.reserve(skeletons.size());
    for (const std::vector<std::string>& clips : skeletons) {
        all.push_back(gaitsAmong(clips, clipCache));
    }
    GaitChoice choice;
    std::vector<std::string> withoutWalk;
    for (const SkeletonGaits& gaits : all) {
        std::ranges::copy(gaits.takes, std::back_inserter(gaits.walks ? choice.sets.emplace_back()
                                                                      : withoutWalk));
    }
    // Another actor's takes only fill in for one who never ran.
    for (std::size_t set = 0; const SkeletonGaits& gaits : all) {
        if (gaits.walks && !gaits.runs) {
            std::ranges::copy(withoutWalk, std::back_inserter(choice.sets[set]));
        }
        set += gaits.walks ? 1 : 0;
    }
    if (choice.sets.empty() && !withoutWalk.empty()) {
        choice.sets.push_back(withoutWalk);
    }
    const auto isInASet = [&](const std::string& id) {
        return std::ranges::any_of(
            choice.sets, [&](const auto& set) { return std::ranges::count(set, id) > 0; });
    };
    for (const SkeletonGaits& gaits : all) {
        for (const std::string& id : gaits.idles) {
            // The shortest name wins: "idle" before "idle_sword".
            if ((gaits.takes.empty() || isInASet(gaits.takes.front())) &&
                (choice.idle.empty() || id.size() < choice.idle.size())) {
                choice.idle = id;
            }
        }
    }
    for (const std::vector<std::string>& clips : skeletons) {
        std::ranges::copy_if(clips, std::back_inserter(choice.leftOut), [&](const std::string& id) {
            return id != choice.idle && !isInASet(id);
        });
    }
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
