#pragma once

#include "bake/figure_baker.h"
#include "bake/shared_meshes.h"
#include "sim/simulation.h"

namespace populace {

constexpr std::size_t maxRecordedInhabitants = 1000;
constexpr std::size_t maxRecordedPoses = 500'000;     ///< Inhabitants times frames.
constexpr std::size_t maxRecordedJoints = 60'000'000; ///< Their joints times frames.

/// Bakes a run for export, as the editor would show it from close by, with a frame for each tick.
class RunBaker {
public:
    /// Bakes the scenery. Fails at once for a run that would be over the limits.
    static Result<RunBaker> begin(const Project& project, const State& state, std::size_t visitors,
                                  Tick lastTick);

    /// Call at tick 0 and after every later tick. Fails if the bodies bring the scene over the
    /// limit on triangles or joints.
    Status recordTick(const Simulation& simulation);

    std::size_t inhabitants() const { return figureBakers_.size(); }

    /// Its figures are the inhabitants, and then the cars of the lifts.
    BakedScene finish() &&;

private:
    Status addNewInhabitants(const State& state);

    BakedScene scene_;
    std::map<std::string, BakedFigure> liftCars_; ///< By the id of the lift.
    std::size_t triangles_ = 0;
    std::size_t jointFrames_ = 0;
    Tick lastTick_ = 0;
    std::unique_ptr<SharedMeshes> sharedMeshes_ = std::make_unique<SharedMeshes>();
    RetargetCache retargetCache_;
    std::vector<std::unique_ptr<FigureBaker>> figureBakers_; ///< In the order of the roster.
};

} // namespace populace
