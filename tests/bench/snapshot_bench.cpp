#include "net/snapshots/replica.h"
#include "net/snapshots/sender.h"
#include "support/crowds.h"

#include <fmt/core.h>

#include <deque>

// How far what a visitor is shown lies from the truth, in the middle of a plaza of 10,000 who all
// walk. Receipts come back after 300 ms. It needs no socket, and gives the same on every machine.

using namespace populace;

namespace {

constexpr std::array<float, 4> rings{5, 10, 20, 35};

void measure(float loss) {
    test::Scene scene(test::plaza(10'000, Random(1)).project());
    net::EntityTable entityTable;
    net::SnapshotSender sender;
    net::Replica replica;
    std::deque<net::SnapshotAck> receipts(5);
    std::array<std::vector<float>, rings.size()> misses;
    scene.play(20, [&] {
        const State& state = scene.state();
        if (state.tick % net::snapshotEvery != 0) {
            return;
        }
        entityTable.update(std::make_shared<const Frame>(frameOf(state)), state.agents);
        for (const net::SnapshotPacket& packet : sender.encodeSnapshot(entityTable, {}, {})) {
            if (Random(packet.sequence).unit() >= loss) {
                replica.receivePacket(packet);
            }
        }
        receipts.push_back(replica.ack());
        sender.acknowledge(receipts.front());
        receipts.pop_front();
        const Frame seen = replica.frame(state.agents, state.size());
        for (Inhabitant one = 0; one < state.size() && state.tick > 90; ++one) {
            const Vec3& truth = state.kinematics[one].position;
            const Figure& shown = seen.figures[one];
            const auto ring = std::ranges::upper_bound(rings, glm::length(truth));
            if (ring != rings.end() && shown.mode != Mode::Absent) {
                const auto late = static_cast<float>(secondsAt(state.tick - seen.tick));
                misses.at(static_cast<std::size_t>(ring - rings.begin()))
                    .push_back(glm::distance(truth, shown.position + shown.velocity * late));
            }
        }
    });
    fmt::print(
        "{:.0f}% loss: {:.1f} bits an update, against 80 before deltas in Fiedler's\n", 100 * loss,
        static_cast<double>(replica.counts().bits) / static_cast<double>(replica.counts().updates));
    for (std::size_t i = 0; std::vector<float> & ring : misses) {
        std::ranges::sort(ring);
        fmt::print("  up to {:2} m: median {:5.1f} cm, 99th percentile {:5.1f} cm\n", rings.at(i++),
                   100 * ring.at(ring.size() / 2), 100 * ring.at(ring.size() * 99 / 100));
    }
}

} // namespace

int main() {
    for (const float loss : {0.F, 0.05F, 0.25F}) {
        measure(loss);
    }
}
