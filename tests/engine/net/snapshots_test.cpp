#include "net/protocol.h"
#include "net/snapshots/replica.h"
#include "net/snapshots/sender.h"
#include "storage/project_files.h"
#include "support/crowds.h"
#include "support/files.h"
#include "support/runner.h"

#include <QTest>

#include <deque>

namespace snapshots_test {

using namespace populace;

namespace {

/// A sender and a replica, with a link between them that loses, delays and reorders.
class Watcher {
public:
    explicit Watcher(float loss, std::shared_ptr<net::EntityTable> entityTable =
                                     std::make_shared<net::EntityTable>())
        : loss_(loss), entityTable_(std::move(entityTable)) {}

    void watch(const State& state, Vec2 from) {
        watch(std::make_shared<const Frame>(frameOf(state)), state, from);
    }

    void watch(const std::shared_ptr<const Frame>& frame, const State& state, Vec2 from) {
        const OwnFigure own{.figure = {.position = atHeight(from, 0)}};
        entityTable_->update(frame, state.agents);
        for (net::SnapshotPacket& packet : sender_.encodeSnapshot(*entityTable_, own, from)) {
            const std::size_t size = net::encode(packet).size();
            largest = std::max(largest, size);
            allBits += packet.bits;
            bytes += size + net::Cipher::overhead + 40;
            if (const Random chance(packet.sequence); chance.unit() >= loss_) {
                flying_.insert(chance[1U].unit() < loss_ ? flying_.begin() : flying_.end(), packet);
            }
        }
        for (; flying_.size() > (loss_ > 0 ? 4U : 0U); flying_.pop_front()) {
            sound = replica.receivePacket(flying_.front()) && sound;
        }
        if (Random(static_cast<std::uint64_t>(state.tick))[2U].unit() >= loss_) {
            sender_.acknowledge(replica.ack());
        }
    }

    net::Replica replica;
    std::size_t largest = 0;
    std::size_t bytes = 0;
    std::string allBits;
    bool sound = true;

private:
    float loss_;
    std::shared_ptr<net::EntityTable> entityTable_;
    net::SnapshotSender sender_;
    std::deque<net::SnapshotPacket> flying_;
};

void playWatched(test::Scene& scene, double seconds, Watcher& watcher,
                 const std::function<void()>& then = {}) {
    scene.play(seconds, [&] {
        if (scene.state().tick % net::snapshotEvery == 0) {
            watcher.watch(scene.state(), {});
            if (then) {
                then();
            }
        }
    });
}

} // namespace

class SnapshotsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anyTwoEntityStatesHaveADelta() {
        for (std::uint64_t seed = 0; seed < 2000; ++seed) {
            const Random random(seed);
            std::array<net::EntityState, 2> pair;
            for (std::uint64_t i = 0; net::EntityState & one : pair) {
                for (std::int32_t& number : one.numbers) {
                    const std::uint64_t bits = random[++i].bits();
                    number = static_cast<std::int32_t>(bits) >> (bits >> 59U);
                }
                one.numbers[net::EntityState::Heading] &= 0xff;
                if (const std::size_t size = random[++i].bits() % 3) {
                    one.extra = std::make_shared<const std::string>(size, '\xff');
                }
            }
            net::BitWriter writer;
            net::writeDelta(writer, pair[0], pair[1]);
            net::BitReader reader{writer.bytes};
            const net::EntityState read = net::readDelta(reader, pair[1]);
            QVERIFY(reader.ok && reader.count == writer.count && read.numbers == pair[0].numbers);
            QCOMPARE(read.extra ? *read.extra : "", pair[0].extra ? *pair[0].extra : "");
        }
    }

    void aCrowdFitsTheBudgetAndTheNearAreExact() {
        test::Scene scene(test::plaza(4000, Random(3)).project());
        Watcher watcher(0);
        playWatched(scene, 4, watcher);
        QVERIFY(watcher.sound && watcher.largest <= net::maxUnreliableSize);
        QVERIFY(watcher.bytes > 4 * 25'000 && watcher.bytes <= 4 * 31'000);
        const auto& counts = watcher.replica.counts();
        QVERIFY(counts.snapshots == 60 && counts.bits < 80 * counts.updates);

        const Frame seen = watcher.replica.frame(scene.state().agents, scene.state().size());
        int near = 0;
        for (Inhabitant one = 0; one < seen.figures.size(); ++one) {
            const Figure truth = figureOf(scene.state(), one);
            const float distance = glm::length(truth.position);
            const float miss = glm::distance(truth.position, seen.figures[one].position);
            QVERIFY(distance > 30 || (seen.figures[one].mode == truth.mode && miss < 1.5F));
            QVERIFY(distance < 60 || seen.figures[one].mode == Mode::Absent);
            if (distance < 6) {
                ++near;
                QVERIFY(miss < 0.01F && std::abs(seen.figures[one].gaze - truth.gaze) < 0.02F);
            }
        }
        QVERIFY(near > 10);
    }

    void lossAndReorderingCorruptNothing() {
        test::Scene scene(test::plaza(900, Random(4)).project());
        Watcher watcher(0.3F);
        std::map<Tick, Frame> truths;
        float worst = 0;
        int compared = 0;
        playWatched(scene, 12, watcher, [&] {
            truths[scene.state().tick] = frameOf(scene.state());
            const Frame seen = watcher.replica.frame(scene.state().agents, scene.state().size());
            for (std::size_t one = 0; seen.tick > 60 && one < seen.figures.size(); ++one) {
                if (const Vec3& truth = truths.at(seen.tick).figures[one].position;
                    glm::length(truth) < 6) {
                    worst = std::max(worst, glm::distance(truth, seen.figures[one].position));
                    ++compared;
                }
            }
        });
        QVERIFY(watcher.sound && compared > 1000);
        QVERIFY2(worst < 0.6F, qPrintable(QString::number(worst)));
    }

    void clientsThatShareDeltasAreSentWhatEachWouldBeAlone() {
        test::Scene scene(test::plaza(1500, Random(5)).project());
        const auto table = std::make_shared<net::EntityTable>();
        std::array sharing{Watcher(0, table), Watcher(0.3F, table), Watcher(0.1F, table)};
        std::array alone{Watcher(0), Watcher(0.3F), Watcher(0.1F)};
        scene.play(4, [&] {
            const auto frame = std::make_shared<const Frame>(frameOf(scene.state()));
            for (std::size_t i = 0; i < alone.size(); ++i) {
                sharing.at(i).watch(frame, scene.state(), {9 * i, 0});
                alone.at(i).watch(frame, scene.state(), {9 * i, 0});
            }
        });
        for (std::size_t i = 0; i < alone.size(); ++i) {
            QVERIFY(sharing.at(i).sound && sharing.at(i).allBits.size() > 50'000);
            QVERIFY(sharing.at(i).allBits == alone.at(i).allBits);
        }
    }

    void bodiesAndStringsTravelToo() {
        test::Scene scene(
            *loadProject(test::sourceFile("projects/forces"), test::plugins().catalogue()));
        Watcher watcher(0);
        playWatched(scene, 2, watcher);
        const Dynamics truth = frameOf(scene.state()).dynamics;
        const Dynamics seen =
            watcher.replica.frame(scene.state().agents, scene.state().size()).dynamics;
        QVERIFY(truth.bodies.size() > 3 && seen.bodies.size() == truth.bodies.size());
        for (std::size_t i = 0; i < truth.bodies.size(); ++i) {
            QCOMPARE(seen.bodies[i].id, truth.bodies[i].id);
            QVERIFY(glm::distance(seen.bodies[i].centre, truth.bodies[i].centre) < 0.01F);
            QVERIFY(std::abs(glm::dot(seen.bodies[i].rotation, truth.bodies[i].rotation)) > 0.999F);
        }
        QVERIFY(glm::distance(seen.strings.at(0)[1], truth.strings.at(0)[1]) < 0.01F);
    }

    void noiseMakesNoFigureOutOfBounds() {
        net::Replica replica;
        int taken = 0;
        for (std::uint32_t sequence = 1; sequence < 3000; ++sequence) {
            net::SnapshotPacket packet{.sequence = sequence, .tick = 9, .count = 1};
            for (std::uint64_t i = 0; i < 60; ++i) {
                packet.bits += static_cast<char>(Random(sequence)[i].bits());
            }
            taken += replica.receivePacket(packet) ? 1 : 0;
            for (const Figure& figure : replica.frame(10, 12).figures) {
                QVERIFY((figure.focus == nobody || figure.focus < 12) &&
                        figure.mode <= Mode::Absent && figure.gesture <= Gesture::Kick &&
                        glm::length(figure.position) < 1e5F);
            }
        }
        QVERIFY(taken > 0 && taken < 2999);
    }
};

POPULACE_TEST(SnapshotsTest)

} // namespace snapshots_test

#include "snapshots_test.moc"
