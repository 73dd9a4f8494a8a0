#include "support/baked_runs.h"
#include "support/files.h"
#include "support/runner.h"

#include <QTest>

namespace run_test {

using namespace populace;

namespace {

const std::string walkers = R"(
props: [{id: crate, position: [9, 0, 9]}, {id: case, position: [9, 0, -9]}]
species: [{id: folk}]
populations: [{id: crowd, species: folk, position: [-12, 0, 0], size: [6, 6], count: 12}]
agents:
  - {id: mira, position: [0, 0, 0], heading: 90, routine: {kind: route, points: [[20, 0, 0]]}}
)";

BakedScene baked(const std::string& yaml, const RunBakeOptions& options) {
    return test::bakedSceneOf(test::projectOf(yaml), options);
}

template <class Thing>
const Thing& named(const std::vector<Thing>& things, const std::string& name) {
    return things.at(std::ranges::find(things, name, &Thing::name) - things.begin());
}

Vec3 placeAt(const BakedScene& scene, const std::string& id, std::size_t frame) {
    return named(scene.figures, id).clip.pose(frame).front().translation;
}

} // namespace

class RunTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aPartOfARunIsTheSameAsInTheWhole() {
        const BakedScene whole = baked(walkers, {{0, 3}});
        const BakedScene part = baked(walkers, {{1, 3, 10}, {"mira", "case"}});
        QVERIFY(part.frames == 21 && part.figures.size() == 1 && part.props.size() == 1);
        QVERIFY(part.scenery.empty() && !part.sun && whole.sun);
        for (std::size_t frame = 0; frame < part.frames; ++frame) {
            QVERIFY(std::ranges::equal(part.figures[0].clip.pose(frame),
                                       named(whole.figures, "mira").clip.pose(30 + 3 * frame)));
        }
        const BakedScene fine = baked(walkers, {{0, 3, 60}, {"mira", "crowd"}});
        QVERIFY(fine.figures.size() == 13 && fine.figures[0].clip.frames() == 181);
        QVERIFY(glm::distance(placeAt(fine, "mira", 121),
                              (placeAt(whole, "mira", 60) + placeAt(whole, "mira", 61)) / 2.F) <
                1e-4F);
    }

    void copiesShareTheirMeshes() {
        const BakedScene scene =
            baked("props: [{id: a}, {id: b, position: [4, 0, 0], heading: 30}]\n"
                  "species: [{id: s, genes: {clothes: 0.1, hair: 0.1}}]\n"
                  "populations: [{id: p, species: s, position: [0, 0, 9], count: 2}]",
                  {{0, 0}});
        const BakedPart& first = scene.figures.at(0).parts.front();
        const BakedPart& second = scene.figures.at(1).parts.front();
        QVERIFY(first.mesh == second.mesh && first.materialColours != second.materialColours);
        QVERIFY(scene.props.at(0).parts == scene.props.at(1).parts);
    }

    void whatMovesOrComesAndGoesIsRecorded() {
        const Project project = test::projectOf(R"(
visitors: {carry: true, build: true}
props:
  - {id: ball, shape: ball, position: [6, 3, 0], size: [1, 1, 1], forces: "use body"}
  - {id: key, position: [0, 0, 1], size: [0.2, 0.2, 0.2], use: item}
)");
        test::Scene scene(project);
        test::Recording recording(project, scene, 4);
        const auto play = [&] { scene.play(1, [&] { recording.note(); }); };
        play();
        scene.enter("ann", {0, 0}, 0);
        scene.command(Carry{scene.indexOf("ann")});
        scene.command(Build{scene.indexOf("ann"), {4, 0, 0}, 2});
        scene.steer("ann", {-3, 0}, 0);
        play();
        scene.command(Demolish{});
        scene.command(Leave{scene.indexOf("ann")});
        play();
        scene.enter("ann", {0, -5}, 0);
        play();

        const BakedScene run = recording.finish();
        const auto placeOf = [&](const char* prop, std::size_t frame) {
            return named(run.props, prop).placements.at(frame).place.translation;
        };
        QVERIFY(glm::distance(placeOf("ball", 0), {6, 3, 0}) < 1e-4F && placeOf("ball", 24).y < 1);
        QVERIFY(placeOf("key", 60).x < -2 && placeOf("key", 60).y > 0.5F);
        const BakedProp& block = named(run.props, "blocks:4,0,0");
        QVERIFY(block.firstFrame == 31 && block.endFrame == 61 && block.placements.size() == 1);
        QVERIFY(named(run.figures, "ann").firstFrame == 31 &&
                named(run.figures, "ann").clip.frames() == 30);
        QCOMPARE(named(run.figures, "ann_2").firstFrame, 91U);
    }

    void sceneryThatIsEditedInARunChangesThen() {
        const auto world = [](const std::string& crate, const std::string& more) {
            return test::projectOf("look: realistic\nprops: [{id: post, position: [-9, 0, 0]}, "
                                   "{id: crate, position: " +
                                   crate + "}]\n" + more);
        };
        const Project before = world("[3, 0, 0]", "walls: [{id: fence}]\nlamps: [{id: bulb}]");
        const Project after =
            world("[7, 0, 0]", "walls: [{id: hedge, height: 1}]\nlamps: [{id: bulb, strength: 9}]");
        test::Scene scene(before);
        test::Recording recording(before, scene, 2);
        scene.play(1, [&] { recording.note(); });
        scene.command(UpdateProject{std::make_shared<const Project>(after)});
        recording.noteEdit(after);
        scene.play(1, [&] { recording.note(); });

        const BakedScene run = recording.finish();
        const std::vector<BakedPlacement>& crate = named(run.props, "crate").placements;
        QVERIFY(crate.at(30).place.translation.x == 3 && crate.at(31).place.translation.x == 7);
        QCOMPARE(named(run.props, "fence").endFrame, 31U);
        QCOMPARE(named(run.props, "hedge").firstFrame, 31U);
        QVERIFY(run.props.size() == 4 && named(run.props, "post").endFrame == SIZE_MAX);
        QVERIFY(run.scenery.size() == 1 && run.scenery.front().name == "ground");
        QVERIFY(run.lights.size() == 2 && run.lights[0].endFrame == run.lights[1].firstFrame);
        QCOMPARE(run.lights[1].light.strength, 9.F);
    }

    void theSunFollowsTheClock() {
        const BakedSun sun = baked("clock: {start: 7, day_length: 24}", {{0, 5}}).sun.value();
        QVERIFY(sun.toward.size() == 151 && sun.toward.back().y > sun.toward.front().y + 0.3F);
        QVERIFY(sun.colours.back().z > sun.colours.front().z);
    }

    void camerasMoveThroughTheirKeysAndShotsCutBetweenThem() {
        const BakedScene scene = baked(walkers + R"(
cameras:
  - id: fly
    keys:
      - {time: 2, position: [8, 2, 0], target: [8, 2, 5], lens: 60}
      - {time: 0, position: [0, 2, 0], target: [0, 2, 5]}
      - {time: 1, position: [4, 2, 4], target: [4, 2, 9]}
  - {id: chase, follow: mira, position: [-3, 2, 0]}
  - {id: watch, look_at: mira, position: [0, 1, -9]}
shots: [{id: second, camera: chase, time: 1.5}, {id: first, camera: fly}]
)",
                                       {{0, 3}});
        const BakedCamera& fly = named(scene.cameras, "fly");
        const auto stepAt = [&](std::size_t frame) {
            return fly.places[frame + 1].translation - fly.places[frame].translation;
        };
        QVERIFY(fly.places[30].translation == Vec3(4, 2, 4) && fly.places[90] == fly.places[60]);
        QVERIFY(glm::length(stepAt(0)) < 0.03F && glm::length(stepAt(30)) > 0.1F);
        QVERIFY(glm::distance(stepAt(29), stepAt(30)) < 0.04F);
        QVERIFY(fly.focalLengths[0] == 28 && fly.focalLengths[60] == 60);
        const Vec3 mira = placeAt(scene, "mira", 80);
        const BakedCamera& chase = named(scene.cameras, "chase");
        QVERIFY(glm::distance(chase.places[80].translation, mira + Vec3(-3, 2, 0)) < 0.01F);
        const Transform& watch = named(scene.cameras, "watch").places[80];
        const Vec3 aimedAt = watch * Vec3(0, 0, -glm::distance(watch.translation, mira));
        QVERIFY(glm::distance(aimedAt, mira + Vec3(0, 1.2F, 0)) < 0.3F);
        const BakedCamera& shots = named(scene.cameras, "shots");
        QVERIFY(shots.places.at(44) == fly.places[44] && shots.places.at(45) == chase.places[45]);
    }

    void aFixChangesOneFigureAndNobodyElse() {
        const BakedScene plain = baked(walkers, {{0, 4}});
        const auto fixed = [](const std::string& keys) {
            return baked(walkers + "fixes: [{id: f, figure: mira, " + keys + "}]", {{0, 3}});
        };
        const BakedScene moved = fixed("offset: [0, 0, 2], colour: '#123456'");
        QVERIFY(glm::distance(placeAt(moved, "mira", 60),
                              placeAt(plain, "mira", 60) + Vec3(0, 0, 2)) < 1e-4F);
        QCOMPARE(toText(named(moved.figures, "mira").parts[0].materialColours.at(2)), "#123456");
        QVERIFY(placeAt(moved, "crowd/3", 90) == placeAt(plain, "crowd/3", 90));
        const BakedScene later = fixed("delay: 1");
        QVERIFY(placeAt(later, "mira", 20) == Vec3(0));
        QVERIFY(placeAt(later, "mira", 90) == placeAt(plain, "mira", 60));
        QVERIFY(placeAt(fixed("delay: -1"), "mira", 90) == placeAt(plain, "mira", 120));
        QCOMPARE(fixed("hide: true").figures.size(), 12U);
        QCOMPARE(fixed("hide: true, enabled: false").figures.size(), 13U);
    }
};

POPULACE_TEST(RunTest)

} // namespace run_test

#include "run_test.moc"
