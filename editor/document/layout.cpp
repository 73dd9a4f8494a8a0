#include "document/layout.h"

#include "sim/instantiate.h"
#include "sim/simulation.h"

namespace populace {

Layout layOut(const Project& project, const Plugins& plugins) {
    auto state = instantiate(project, plugins);
    Layout layout{.problems = state.diagnostics()};
    if (state) {
        layout.state = *std::move(state);
    } else {
        takeScenery(layout.state, project);
    }
    layout.frame = frameOf(layout.state);
    return layout;
}

} // namespace populace
