#include "replay/take.h"

namespace populace {
namespace {

/// Null for a command that is for no body.
Inhabitant* bodyOf(Command& command) {
    return std::visit(
        [](auto& it) -> Inhabitant* {
            if constexpr (requires { it.visitor; }) {
                return &it.visitor;
            }
            return nullptr;
        },
        command);
}

} // namespace

std::uint32_t digestOf(const State& state) {
    constexpr std::uint64_t stirrer = 0x9e3779b97f4a7c15;
    std::uint64_t digest = state.tick % ticksPerSecond == 0 ? hashOf(state) : 0;
    for (Inhabitant one = 0; one < state.size(); ++one) {
        const Kinetics& body = state.kinetics[one];
        const std::uint64_t place =
            std::bit_cast<std::uint64_t>(std::array{body.position.x, body.position.z});
        const std::uint64_t rest =
            std::bit_cast<std::uint64_t>(std::array{body.position.y, body.heading}) +
            static_cast<std::uint64_t>(state.reactions[one].mode);
        digest = std::rotl(digest, 23) ^ (place * stirrer + std::rotl(rest * stirrer, 31));
    }
    return static_cast<std::uint32_t>((digest * stirrer) >> 32U);
}

Order orderOf(const State& state, const Command& command) {
    Order order{{}, command};
    if (Inhabitant* body = bodyOf(order.command); body != nullptr && *body < state.size()) {
        order.who = state.roster[std::exchange(*body, nobody)].id;
    }
    return order;
}

Command commandOf(const State& state, const Order& order) {
    Command command = order.command;
    if (Inhabitant* body = bodyOf(command)) {
        *body = state.find(order.who);
    }
    return command;
}

Take retakeOf(Take take, const Project& project) {
    take.project = std::make_shared<const Project>(project);
    for (Beat& beat : take.beats) {
        std::erase_if(beat.orders, [](const Order& order) {
            return std::holds_alternative<Revise>(order.command);
        });
    }
    return take;
}

} // namespace populace
