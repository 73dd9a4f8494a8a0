#pragma once

#include "formats/vrml/baking/scene_sampler.h"
#include "formats/vrml/execution/event_runner.h"

namespace populace::vrml {

/// The time on the file's clock at which every recording begins. Most cycle lengths divide it, so a
/// timer that has looped since time 0 is then at its start.
constexpr double recordingStartTime = 7'207'200;

/// Runs a scene once for each trigger, and records what is seen.
class Recorder {
public:
    /// Runs the scene once to find the figure at rest.
    Recorder(const Scene& scene, Loader& loader, SceneSampler& sampler);

    /// Records what the scene does with no trigger. Call it before `record`.
    Result<Recording> recordIdle();
    /// The recording ends when the timers that the events started do, or with `all` when every
    /// timer does.
    Result<Recording> record(const std::vector<Event>& events, bool all);

private:
    Recording recordFrames(EventRunner& run, bool all);
    void countBytes(const Frame& frame, const InstanceStates& before);

    const Scene& scene_;
    SceneSampler& sampler_;
    Runtime runtime_;
    std::set<NodeId> runawaysAtRest_;
    std::set<NodeId> busy_;    ///< The timers that the last recording waited for.
    std::set<NodeId> ambient_; ///< Those that run with no trigger.
    std::size_t bytes_ = 0;    ///< The size of the recordings so far.
};

} // namespace populace::vrml
