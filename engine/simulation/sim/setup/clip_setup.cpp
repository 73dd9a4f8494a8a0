#include "sim/setup/clip_setup.h"

#include "core/language.h"
#include "core/text.h"
#include "sdk/plugins.h"
#include "sim/minds/compiled_mind.h"
#include "sim/phases/performers.h"
#include "sim/setup/spawn.h"
#include "world/clips.h"

#include <set>

namespace populace {
namespace {

void warnAbout(State& state, const std::string& entity, std::string message) {
    constexpr std::size_t maxWarnings = 200;
    if (state.clips.warnings.size() < maxWarnings) {
        state.clips.warnings.push_back(
            {.severity = Severity::Warning, .message = std::move(message), .entity = entity});
    }
}

std::set<std::string> performedClips(const State& state) {
    std::set<std::string> ids;
    for (const Profile& profile : state.roster) {
        ids.insert(profile.clip);
    }
    for (const PlacedActivity& activity : state.street.activities) {
        ids.insert(activity.clip);
    }
    for (const auto& mind : state.minds.compiledMinds) {
        for (const CompiledTask& task : mind->tasks) {
            ids.insert(task.action.clip);
        }
    }
    return ids;
}

/// Each leader's followers. One who names a follower joins that one's leader.
std::map<Inhabitant, std::vector<Inhabitant>>
followersByLeader(const State& state,
                  std::span<const std::pair<Inhabitant, std::string>> partners) {
    std::map<Inhabitant, Inhabitant> leaders;
    const auto leaderOf = [&](Inhabitant one) {
        for (auto next = leaders.find(one); next != leaders.end(); next = leaders.find(one)) {
            one = next->second;
        }
        return one;
    };
    for (const auto& [agent, id] : partners) {
        if (const Inhabitant named = state.find(id); named != nobody && leaderOf(named) != agent) {
            leaders[agent] = leaderOf(named);
        }
    }
    std::map<Inhabitant, std::vector<Inhabitant>> followers;
    for (const auto& [agent, leader] : leaders) {
        followers[leaderOf(leader)].push_back(agent);
    }
    return followers;
}

Result<std::vector<RootPath>> pathsOf(const State& state, const Project& project,
                                      std::span<const Inhabitant> ensemble) {
    if (ensemble.size() > maxEnsemble) {
        return error(say("at most {} can share one capture", maxEnsemble));
    }
    std::vector<ClipSource> clips;
    for (const Inhabitant one : ensemble) {
        const Profile& profile = state.roster[one];
        const std::optional<ClipSource> clip = clipSourceOf(project, profile.clip);
        if (!clip || !profile.staging || profile.form() != Form::Humanoid) {
            return error(say("{} is not a humanoid whose routine is to perform a clip",
                             inQuotes(profile.id)));
        }
        clips.push_back(*clip);
    }
    return state.plugins->motionMeter().rootPaths(clips);
}

/// They take the leader's spot and timing, and one length of stride.
void stageEnsemble(State& state, std::span<const Inhabitant> ensemble,
                   std::vector<RootPath> paths) {
    const Inhabitant leader = ensemble.front();
    Staging staging = *state.roster[leader].staging;
    staging.inTime = state.clips.anyInTime = true;
    staging.ensemble = {ensemble.begin(), ensemble.end()};
    const auto shared = std::make_shared<const Staging>(std::move(staging));
    float strideScale = 0;
    for (const Inhabitant one : ensemble) {
        strideScale += state.roster[one].strideScale / static_cast<float>(ensemble.size());
    }
    for (std::size_t i = 0; const Inhabitant one : ensemble) {
        Profile& profile = state.roster[one];
        profile.staging = shared;
        profile.strideScale = strideScale;
        const float heading = wrapped(state.routines[leader].homeHeading + paths[i].facing);
        state.clips.ensemblePaths[one] = std::move(paths[i++]);
        state.routines[one].home = state.routines[leader].home;
        state.routines[one].homeHeading = heading;

        const Vec3 mark = performersMark(state, one).value();
        const BodyCylinder body = standingAt(profile.body, onGround(mark), mark.y, *state.scenery);
        if (one != leader && state.scenery->isFree(body)) {
            state.kinematics[one] = {.position = body.position,
                                     .look = atHeight(direction(heading), 0),
                                     .heading = heading};
        }
    }
}

} // namespace

float strideScaleOf(const Profile& profile, const Clips& clips) {
    constexpr float legShareOfHeight = 0.42F;
    const auto character = clips.legRatios.find(profile.style->looks.character);
    const float longer = legFactor(profile.genes);
    return profile.body.stature() / Body().height * heightFactor(profile.genes) *
           (character != clips.legRatios.end() ? character->second
                                               : longer / glm::mix(1.F, longer, legShareOfHeight));
}

void loadClips(State& state, const Project& project) {
    for (const auto& [handle, record] : project.world.all(Kind::Clip)) {
        if (const std::optional<ClipSource> clip = clipSourceOf(project, record->text(idKey))) {
            const ClipEntry& entry = clip->entry;
            state.clips.seconds[entry.id] = static_cast<float>(loopDuration(*clip->asset, entry));
            if (entry.cut.travel == ClipCut::RootMotion::AppliedToAgent) {
                state.clips.rootMotionSpeeds[entry.id] =
                    state.plugins->motionMeter().rootMotionSpeed(*clip);
            }
        }
    }
}

void loadPerformances(State& state, const Project& project,
                      std::span<const std::pair<Inhabitant, std::string>> partners) {
    if (!state.clips.seconds.empty()) {
        const MotionMeter& meter = state.plugins->motionMeter();
        for (const std::string& id : performedClips(state)) {
            const std::optional<ClipSource> clip = clipSourceOf(project, id);
            if (auto paths = clip && clip->entry.cut.travel == ClipCut::RootMotion::Followed
                                 ? meter.rootPaths({&*clip, 1})
                                 : Diagnostics()) {
                state.clips.soloPaths[id] = std::move(paths->front());
            }
        }
        for (Inhabitant agent = 0; agent < state.agents; ++agent) {
            Profile& profile = state.roster[agent];
            const std::string& character = profile.style->looks.character;
            if (const auto asset = project.assets.find(character);
                asset != project.assets.end() && !state.clips.legRatios.contains(character)) {
                state.clips.legRatios[character] = meter.legRatio(asset->second);
            }
            profile.strideScale = strideScaleOf(profile, state.clips);
        }
    }
    for (auto& [leader, ensemble] : followersByLeader(state, partners)) {
        ensemble.insert(ensemble.begin(), leader);
        if (auto paths = pathsOf(state, project, ensemble)) {
            stageEnsemble(state, ensemble, *std::move(paths));
        } else {
            const std::string& id = state.roster[ensemble[1]].id;
            warnAbout(state, id,
                      say("{} performs alone, and not with {}: {}", inQuotes(id),
                          inQuotes(state.roster[leader].id), paths.diagnostics().front().message));
        }
    }
}

void checkLocomotionSets(State& state, const Project& project) {
    std::map<std::string, bool> usable;
    const auto isUsable = [&](const std::string& id) {
        const auto [known, fresh] = usable.try_emplace(id);
        // A take whose file is missing has a message of its own.
        if (const auto take = fresh ? clipSourceOf(project, id) : std::nullopt) {
            const Status status = state.plugins->motionMeter().checkLocomotion(*take);
            known->second = static_cast<bool>(status);
            if (!status) {
                warnAbout(state, id,
                          say("the take {} is left out of the locomotion: {}", inQuotes(id),
                              status.diagnostics().front().message));
            }
        }
        return known->second;
    };
    std::set<const Style*> checked;
    for (Inhabitant agent = 0; agent < state.agents; ++agent) {
        const Profile& profile = state.roster[agent];
        const std::vector<std::string>& takes = profile.style->animation.locomotion;
        if (!takes.empty() && checked.insert(profile.style.get()).second &&
            std::ranges::count_if(takes, isUsable) == 0) {
            const std::int32_t species = state.identities[agent].species;
            const std::string& id = species == noSpecies
                                        ? profile.id
                                        : state.species[static_cast<std::size_t>(species)];
            warnAbout(state, id,
                      say("no take is left in the locomotion of {}, so it has the stock motion; "
                          "add takes of a person who walks or runs",
                          inQuotes(id)));
        }
    }
}

} // namespace populace
