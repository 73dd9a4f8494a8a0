#pragma once

#include "formats/vrml/execution/runtime.h"

#include <algorithm>

namespace populace::vrml {

/// The state of one TimeSensor. Its calls give the events that it sends.
class Timer {
public:
    Timer(const Scene& scene, NodeId node, double now)
        : scene_(&scene), node_(node), lastTick_(now) {}

    std::vector<Event> tick(double now);
    /// A running timer ignores some events.
    bool accepts(const Field& target, const Value& value) const;
    /// Call after an event has reached the node.
    std::vector<Event> stopIfRequested(double now);

    NodeId node() const { return node_; }
    /// Whether it is running, or will start within so many seconds.
    bool isBusy(double now, double within) const;
    /// Whether it goes on until something stops it.
    bool isEndless() const;
    double cycle() const { return std::max(field("cycleInterval"), shortestCycle); }
    /// When it last began to run.
    double began() const { return began_; }

private:
    static constexpr double shortestCycle = 1e-3;

    double field(std::string_view name) const { return scene_->nodes[node_][name].number(); }
    /// When it is to stop, which may be never.
    double end() const;
    Event event(std::string_view name, BaseType sort, double number) const;
    std::vector<Event> progress(double time, double now) const;

    const Scene* scene_;
    NodeId node_;
    bool active_ = false;
    double lastTick_; ///< The time of its last tick.
    double began_ = 0;
    double cycles_ = 0;              ///< Whole cycles since its start.
    std::optional<double> finished_; ///< The start time of its last completed run.
};

} // namespace populace::vrml
