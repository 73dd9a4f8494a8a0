#pragma once

#include "bake/camera_baker.h"
#include "bake/figure_baker.h"
#include "bake/light_baker.h"
#include "bake/prop_baker.h"
#include "display/crowd_poser.h"

#include <deque>

namespace populace {

struct RunBakeOptions {
    FrameTimes range;
    std::vector<std::string> only; ///< As for an `IdFilter`.
    /// The poses wait on its disk until they are written.
    std::filesystem::path spoolFolder = std::filesystem::temp_directory_path();
};

/// Bakes a run for export, as a film would show it.
class RunBaker {
public:
    /// It records the run's first tick too.
    RunBaker(const Project& project, const ShownTick& start, const RunBakeOptions& options);

    /// Call it for every later tick up to `lastTick`.
    Status recordTick(const ShownTick& tick);
    Tick lastTick() const;
    /// Call it before the tick that an edit was made in is recorded. `authored` is the edited
    /// project's state before its first tick.
    void setProject(const Project& project, const State& authored, const ShownTick& tick);

    /// All but the figures. It fails if an id of `only` has named nothing.
    Result<BakedScene> scene();
    /// In the order in which they came. One who comes again is another figure, such as `ann_2`.
    /// The stream must not outlive this.
    FigureStream figures() const;

private:
    struct Track {
        std::string id;
        Tick firstTick = 0;
        FigureBaker baker;
    };

    void record(const ShownTick& tick);
    void recordFigures(const DisplayState& display, Tick tick);

    FrameTimes range_;
    Tick firstTick_;
    IdFilter filter_;
    SpoolFile spool_;
    BakedScene scene_;
    RetargetCache retargetCache_;
    SharedMeshes sharedMeshes_;
    CrowdPoser poser_;
    PropBaker props_;
    LightBaker lights_;
    CameraBaker cameras_;
    std::deque<Track> tracks_;
    std::unordered_map<std::size_t, Track*> presentTracks_; ///< By the serial of the stay.
};

} // namespace populace
