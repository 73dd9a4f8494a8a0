#include "formats/vrml/execution/event_runner.h"

#include "core/language.h"
#include "formats/vrml/execution/interpolators.h"
#include "formats/vrml/import_limits.h"

#include <utility>

namespace populace::vrml {

EventRunner::EventRunner(Scene scene, Runtime& runtime, double now)
    : scene_(std::move(scene)), runtime_(runtime), scripts_(scene_, runtime), now_(now) {
    settle();
}

void EventRunner::send(const Event& event) {
    deliver(event, std::nullopt);
    settle();
}

void EventRunner::advanceTo(double time) {
    now_ = time;
    events_ = 0;
    settle();
}

void EventRunner::startNewNodes() {
    const auto end = static_cast<NodeId>(scene_.nodes.size());
    const NodeId first = std::exchange(started_, end);
    for (NodeId id = first; id < end; ++id) {
        if (scene_.nodes[id].is("TimeSensor")) {
            timers_.try_emplace(id, scene_, id, now_);
        } else if (scene_.nodes[id].is("Script")) {
            runtime_.checkTime();
            scripts_.load(id, now_);
        }
    }
    for (NodeId id = first; id < end; ++id) {
        if (scene_.nodes[id].is("Script")) {
            runtime_.checkTime();
            deliverAll(scripts_.call(id, "initialize", now_), id);
        }
    }
    // The viewer is assumed to be near the figure, and looking at it.
    for (NodeId id = first; id < end; ++id) {
        const Node& node = scene_.nodes[id];
        if ((node.is("VisibilitySensor") || node.is("ProximitySensor")) &&
            node["enabled"].isTrue()) {
            deliverAll({{*scene_.port(id, "isActive"), makeScalar(BaseType::Bool, 1)},
                        {*scene_.port(id, "enterTime"), makeScalar(BaseType::Time, now_)}},
                       id);
        }
    }
}

/// Timers start timers and Scripts make nodes, so this repeats until nothing more happens.
void EventRunner::settle() {
    constexpr int maxRounds = 4;
    for (int round = 0; round < maxRounds; ++round) {
        const std::size_t before = events_;
        runtime_.checkTime();
        startNewNodes();
        for (auto& [id, timer] : timers_) {
            deliverAll(timer.tick(now_), id);
        }
        for (const NodeId script : std::exchange(pendingScripts_, {})) {
            runtime_.checkTime();
            deliverAll(scripts_.call(script, "eventsProcessed", now_), script);
        }
        if (events_ == before && started_ == scene_.nodes.size()) {
            return;
        }
    }
}

void EventRunner::deliverAll(const std::vector<Event>& events, NodeId sender) {
    for (const Event& event : events) {
        deliver(event, sender);
    }
}

void EventRunner::deliver(const Event& event, std::optional<NodeId> sender) {
    Field& field = scene_[event.port];
    const auto timer = timers_.find(event.port.node);
    if (field.busy || (timer != timers_.end() && !timer->second.accepts(field, *event.value))) {
        return;
    }
    if (++events_ > maxEventsAtOnce || depth_ == maxEventChain) {
        throwImportError(say("its events are over the limit of {} at once, or {} in a chain; use "
                             "fewer ROUTEs",
                             maxEventsAtOnce, maxEventChain));
    }
    if (constexpr std::size_t eventsPerCheck = 256; events_ % eventsPerCheck == 0) {
        runtime_.checkTime();
    }
    ++depth_;
    field.busy = true;
    field.value = event.value;
    scene_.nodes[event.port.node].revision = ++runtime_.revisions;
    if (field.access == Access::In || (field.access != Access::Out && sender != event.port.node)) {
        react(event.port, *event.value);
    }
    // A Script may change the routes on the way.
    for (const Port to : std::vector(field.routes)) {
        deliver({to, event.value}, std::nullopt);
    }
    field.busy = false;
    --depth_;
}

void EventRunner::react(Port port, const Value& value) {
    const Node& node = scene_.nodes[port.node];
    const std::string& name = scene_[port].name;
    if (node.origin != Origin::Standard) {
        return;
    }
    if (node.is("Script")) {
        runtime_.checkTime();
        pendingScripts_.insert(port.node);
        deliverAll(scripts_.receive(port, now_), port.node);
    } else if (const auto timer = timers_.find(port.node); timer != timers_.end()) {
        deliverAll(timer->second.stopIfRequested(now_), port.node);
    } else if (name == "addChildren" || name == "removeChildren") {
        editChildren(port, value);
    } else if (name == "set_fraction") {
        if (SharedValue result = interpolated(node, value.number())) {
            deliver({*scene_.port(port.node, "value_changed"), std::move(result)}, port.node);
        }
    }
}

void EventRunner::editChildren(Port port, const Value& nodes) {
    const auto children = scene_.port(port.node, "children");
    if (!children) {
        return;
    }
    Value group = *scene_[*children].value;
    for (const NodeId node : nodes.nodes) {
        if (scene_[port].name == "removeChildren") {
            std::erase(group.nodes, node);
        } else if (std::ranges::count(group.nodes, node) == 0) {
            group.nodes.push_back(node);
        }
    }
    deliver({*children, makeShared(std::move(group))}, port.node);
}

} // namespace populace::vrml
