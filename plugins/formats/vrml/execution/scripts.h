#pragma once

#include "formats/vrml/execution/host.h"

namespace populace::vrml {

/// The Script nodes of one run. Each call gives the events that the Script sent. One that fails
/// gives a warning, and one that reaches a limit joins the `runaways`.
class Scripts {
public:
    Scripts(Scene& scene, Runtime& runtime) : host_{scene, runtime} {}

    /// Compiles it, and runs what lies outside its functions.
    void load(NodeId script, double now);
    /// For `initialize` and `eventsProcessed`.
    std::vector<Event> call(NodeId script, const std::string& function, double now);
    /// Hands a Script the event that has just been put in one of its fields.
    std::vector<Event> receive(Port port, double now);

private:
    std::optional<std::string> sourceOf(const Node& script);
    bool mayRun(NodeId script) const;
    void attempt(NodeId script, double now, const std::function<void(JsEngine::Context)>& work);
    std::vector<Event> invoke(NodeId script, const std::string& function, double now,
                              std::optional<Port> event);

    Host host_;
    std::optional<JsEngine> heap_; ///< Most files have no Script, and need none.
    std::map<NodeId, JsEngine::Context> threads_;
};

} // namespace populace::vrml
