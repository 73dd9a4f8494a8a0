#pragma once

#include "formats/vrml/execution/scripts.h"
#include "formats/vrml/execution/timer.h"

namespace populace::vrml {

/// Runs the events of a copy of a scene, as a browser would with it in view. It throws an
/// `ImportError` at a limit, and is unusable after that.
class EventRunner {
public:
    /// Starts its Scripts and sensors.
    EventRunner(Scene scene, Runtime& runtime, double now);

    /// Sends an event from outside at the current time. The whole cascade runs before it returns.
    void send(const Event& event);
    void advanceTo(double time);

    const Scene& scene() const { return scene_; }
    const std::map<NodeId, Timer>& timers() const { return timers_; }
    double now() const { return now_; }

private:
    void startNewNodes();
    void settle();
    void deliver(const Event& event, std::optional<NodeId> sender);
    void deliverAll(const std::vector<Event>& events, NodeId sender);
    void react(Port port, const Value& value);
    void editChildren(Port port, const Value& nodes);

    Scene scene_;
    Runtime& runtime_;
    Scripts scripts_;
    std::map<NodeId, Timer> timers_;
    std::set<NodeId> pendingScripts_; ///< The Scripts that have had events since `eventsProcessed`.
    double now_;
    NodeId started_ = 0; ///< How many nodes have been started.
    std::size_t events_ = 0;
    int depth_ = 0;
};

} // namespace populace::vrml
