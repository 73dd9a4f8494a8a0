#include "net/server/hosted_world.h"

#include "session/scripted_client.h"
#include "sim/persistence/saved_state.h"

namespace populace::net {
namespace {

std::shared_ptr<const Project> projectOf(const SharedLoadedWorld& loadedWorld) {
    return {loadedWorld, &loadedWorld->project};
}

} // namespace

HostedWorld::HostedWorld(SharedLoadedWorld loadedWorld, Host host)
    : loadedWorld_(std::move(loadedWorld)), host_(std::move(host)),
      author_(connectTo(host_, Rights::Author)) {}

Result<std::unique_ptr<HostedWorld>> HostedWorld::open(SharedLoadedWorld loadedWorld,
                                                       const std::string& savedState,
                                                       Host::Records records, int threads) {
    // A take begins at tick 0 and holds only commands, so there the saved state must be restored by
    // a command.
    const bool recorded = records == Host::Records::Yes;
    State state = *loadedWorld->state;
    Status restored = savedState.empty() || recorded
                          ? Done{}
                          : restoreState(state, savedState, ClockMode::Restore);
    std::unique_ptr<HostedWorld> hostedWorld(new HostedWorld(
        std::move(loadedWorld), Host(Simulation(std::move(state), threads), records)));
    if (recorded) {
        hostedWorld->first_ = projectOf(hostedWorld->loadedWorld_);
        restored =
            savedState.empty() ? Done{} : hostedWorld->applyCommand(RestoreState{savedState});
    }
    return {std::move(hostedWorld), restored.diagnostics()};
}

const EntityTable& HostedWorld::entityTableOf(const std::shared_ptr<const Frame>& frame) {
    entityTable_.update(frame, state().agents);
    return entityTable_;
}

void HostedWorld::step() {
    const State& now = state();
    const bool visited = std::any_of(now.reactions.begin() + now.agents, now.reactions.end(),
                                     [](const Reaction& one) { return one.mode != Mode::Absent; });
    if (visited || now.settings.visitors.runsEmpty) {
        host_.step();
    }
    author_.poll();
}

Status HostedWorld::applyCommand(const Command& command) {
    author_.send(command);
    host_.serve();
    author_.poll();
    return {Done{}, author_.takeRefusals()};
}

Status HostedWorld::switchTo(SharedLoadedWorld loadedWorld) {
    Status revised = applyCommand(UpdateProject{projectOf(loadedWorld)});
    if (revised) {
        if (!std::ranges::equal(loadedWorld->state->roster, loadedWorld_->state->roster, {},
                                &Profile::id, &Profile::id)) {
            ++rosterVersion_;
        }
        loadedWorld_ = std::move(loadedWorld);
        entityTable_.forgetDepartures();
        ++worldVersion_;
    }
    return revised;
}

Status HostedWorld::resetAgents() {
    State fresh = *loadedWorld_->state;
    fresh.tick = state().tick;
    fresh.memory = state().memory;
    fresh.blocks = state().blocks;
    return applyCommand(RestoreState{serializeState(fresh)});
}

Take HostedWorld::recordedTake() {
    author_.poll();
    return {.project = first_, .tickRecords = author_.tickRecords()};
}

} // namespace populace::net
