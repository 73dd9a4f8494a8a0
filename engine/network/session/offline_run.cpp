#include "session/offline_run.h"

namespace populace {

OfflineRun::OfflineRun(Simulation simulation, const Visit& visit, Host::Records records)
    : host_(std::move(simulation), records), author_(connectTo(host_, Rights::Author)),
      scriptedClients_(makeScriptedClients(visit, host_)) {}

Status OfflineRun::exchangeMessages() {
    const Tick now = simulation().state().tick;
    if (std::exchange(acted_, now) != now) {
        for (ScriptedClient& scriptedClient : scriptedClients_) {
            scriptedClient.act(now);
        }
    }
    host_.serve();
    author_.poll();
    for (ScriptedClient& scriptedClient : scriptedClients_) {
        if (const Diagnostics refusals = scriptedClient.pollRefusals(); !refusals.empty()) {
            return refusals.front();
        }
    }
    return Done{};
}

Status OfflineRun::playTo(Tick tick) {
    Status status = acted_ ? Done{} : exchangeMessages();
    for (Tick now = simulation().state().tick; status && now < tick; ++now) {
        host_.step();
        host_.serve();
        status = exchangeMessages();
    }
    return status;
}

} // namespace populace
