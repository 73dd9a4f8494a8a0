#include "session/offline_run.h"

namespace populace {

OfflineRun::OfflineRun(Simulation simulation, const Visit& visit, Host::Records records)
    : host_(std::move(simulation), records), author_(connectTo(host_, Rights::Author)),
      puppets_(puppetsOf(visit, host_)) {}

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

} // namespace populace
