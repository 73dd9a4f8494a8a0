#include "net/server/venue.h"

#include "session/puppet.h"
#include "sim/keepsake.h"

namespace populace::net {
namespace {

std::shared_ptr<const Project> projectOf(const SharedPremises& premises) {
    return {premises, &premises->project};
}

} // namespace

Venue::Venue(SharedPremises premises, Host host)
    : premises_(std::move(premises)), host_(std::move(host)),
      author_(connectTo(host_, Rights::Author)) {}

Result<std::unique_ptr<Venue>> Venue::open(SharedPremises premises, const std::string& keepsake,
                                           Host::Records records, int threads) {
    // A take begins at tick 0 and holds only commands, so there the keepsake must be one.
    const bool recorded = records == Host::Records::Yes;
    State state = premises->state;
    Status reinstated =
        keepsake.empty() || recorded ? Done{} : reinstate(state, keepsake, Clockwork::Kept);
    std::unique_ptr<Venue> venue(
        new Venue(std::move(premises), Host(Simulation(std::move(state), threads), records)));
    if (recorded) {
        venue->first_ = projectOf(venue->premises_);
        reinstated = keepsake.empty() ? Done{} : venue->carryOut(Reinstate{keepsake});
    }
    return {std::move(venue), reinstated.diagnostics()};
}

const Census& Venue::censusOf(const std::shared_ptr<const Frame>& frame) {
    census_.take(frame, state().agents);
    return census_;
}

void Venue::step() {
    const State& now = state();
    const bool visited = std::any_of(now.reactions.begin() + now.agents, now.reactions.end(),
                                     [](const Reaction& one) { return one.mode != Mode::Absent; });
    if (visited || now.settings.visitors.runsEmpty) {
        host_.step();
    }
    author_.poll();
}

Status Venue::carryOut(const Command& command) {
    author_.send(command);
    host_.serve();
    author_.poll();
    return {Done{}, author_.takeRefusals()};
}

Status Venue::switchTo(SharedPremises premises) {
    Status revised = carryOut(Revise{projectOf(premises)});
    if (revised) {
        if (!std::ranges::equal(premises->state.roster, premises_->state.roster, {}, &Profile::id,
                                &Profile::id)) {
            ++cast_;
        }
        premises_ = std::move(premises);
        census_ = {};
        ++edition_;
    }
    return revised;
}

Status Venue::rewindAgents() {
    State fresh = premises_->state;
    fresh.tick = state().tick;
    fresh.memory = state().memory;
    fresh.blocks = state().blocks;
    return carryOut(Reinstate{keepsakeOf(fresh)});
}

Take Venue::take() {
    author_.poll();
    return {.project = first_, .beats = author_.beats()};
}

} // namespace populace::net
