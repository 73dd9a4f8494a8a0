#pragma once

#include "formats/vrml/execution/js_engine.h"
#include "formats/vrml/execution/runtime.h"

namespace populace::vrml {

/// All that a Script can reach outside its engine: the scene, and the report.
struct Host {
    Scene& scene;
    Runtime& runtime;
    NodeId script = 0;       ///< The one that is running.
    std::vector<Event> sent; ///< By the running call.
    /// The bytes of the values that Scripts have sent and that are still alive.
    std::shared_ptr<std::size_t> held = std::make_shared<std::size_t>(0);
};

/// Pushes the object that the JavaScript files know as `host`. The heap's owner must be a `Host`.
void pushHostObject(JsEngine::Context context);

} // namespace populace::vrml
