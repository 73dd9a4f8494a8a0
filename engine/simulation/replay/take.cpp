#include "replay/take.h"

#include "sim/state.h"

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

std::uint32_t tickChecksum(const State& state) {
    constexpr std::uint64_t multiplier = 0x9e3779b97f4a7c15;
    std::uint64_t checksum = state.tick % ticksPerSecond == 0 ? hashOf(state) : 0;
    for (Inhabitant one = 0; one < state.size(); ++one) {
        const Kinematics& body = state.kinematics[one];
        const std::uint64_t place =
            std::bit_cast<std::uint64_t>(std::array{body.position.x, body.position.z});
        const std::uint64_t rest =
            std::bit_cast<std::uint64_t>(std::array{body.position.y, body.heading}) +
            static_cast<std::uint64_t>(state.reactions[one].mode);
        checksum =
            std::rotl(checksum, 23) ^ (place * multiplier + std::rotl(rest * multiplier, 31));
    }
    return static_cast<std::uint32_t>((checksum * multiplier) >> 32U);
}

RecordedCommand toRecorded(const State& state, const Command& command) {
    RecordedCommand recorded{{}, command};
    if (Inhabitant* body = bodyOf(recorded.command); body != nullptr && *body < state.size()) {
        recorded.bodyId = state.roster[std::exchange(*body, nobody)].id;
    }
    return recorded;
}

Command fromRecorded(const State& state, const RecordedCommand& recorded) {
    Command command = recorded.command;
    if (Inhabitant* body = bodyOf(command)) {
        *body = state.find(recorded.bodyId);
    }
    return command;
}

Take retakeOf(Take take, const Project& project) {
    take.project = std::make_shared<const Project>(project);
    for (TickRecord& tickRecord : take.tickRecords) {
        std::erase_if(tickRecord.commands, [](const RecordedCommand& recorded) {
            return std::holds_alternative<UpdateProject>(recorded.command);
        });
    }
    return take;
}

} // namespace populace
