#include "session/offline_run.h"

namespace populace {

OfflineRun::OfflineRun(Simulation simulation, const Visit& visit)
    : host_(std::move(simulation)), author_(connect(Rights::Author)) {
    // The order in the file must change nothing.
    std::vector<ScriptedVisitor> scripts = visit.visitors;
    std::ranges::sort(scripts, {}, &ScriptedVisitor::id);
    for (ScriptedVisitor& script : scripts) {
        puppets_.emplace_back(std::move(script), connect(Rights::Visitor));
    }
}

Status OfflineRun::settle() {
    const Tick now = simulation().state().tick;
    if (std::exchange(acted_, now) != now) {
        for (Puppet& puppet : puppets_) {
            puppet.act(now);
        }
    }
    host_.serve();
    author_.poll();
    for (Puppet& puppet : puppets_) {
        if (const Diagnostics refusals = puppet.listen(); !refusals.empty()) {
            return refusals.front();
        }
    }
    return Done{};
}

Status OfflineRun::playTo(Tick tick) {
    Status status = acted_ ? Done{} : settle();
    for (Tick now = simulation().state().tick; status && now < tick; ++now) {
        host_.step();
        host_.serve();
        status = settle();
    }
    return status;
}

Client OfflineRun::connect(Rights rights) {
    Connection connection = connectInMemory();
    host_.admit(std::move(connection.hostEnd), rights);
    return Client(std::move(connection.clientEnd));
}

} // namespace populace
