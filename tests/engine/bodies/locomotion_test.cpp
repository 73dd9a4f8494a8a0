#include "bodies/imported/imported_actor.h"
#include "bodies/motion/playback_error.h"
#include "retarget/clip_meter.h"
#include "retarget/loop.h"
#include "sim/inspection/design_check.h"
#include "support/baked_runs.h"
#include "support/files.h"
#include "support/runner.h"
#include "support/takes.h"

#include <QTest>

namespace locomotion_test {

using namespace populace;
using test::BakedTrack;

namespace {

const std::string allTakes = "locomotion: [walk, brisk, corner, go, run]";

/// The share of frames in which the forearm is up, as in the takes.
float capturedShare(const BakedTrack& track, float from, float to) {
    const std::vector<Transform> hand = track.of("leftHand");
    const std::vector<Transform> elbow = track.of("leftLowerArm");
    float frames = 0;
    for (Tick frame = ticksIn(from); frame < ticksIn(to); ++frame) {
        frames += hand.at(frame).translation.y > elbow.at(frame).translation.y - 0.03F ? 1 : 0;
    }
    return frames / static_cast<float>(ticksIn(to) - ticksIn(from));
}

float worstUsualSlide(const BakedTrack& track) {
    const std::vector<float> slides = track.slides();
    return slides.at(slides.size() * 9 / 10);
}

std::string walker(const std::string& id, float x, const std::string& more) {
    return fmt::format(
        "  - {{id: {0}, position: [{1}, 0, -10], {2}, routine: {{kind: route, points: "
        "[[{1}, 0, -5], [{3}, 0, -5], [{3}, 0, -2]]}}}}\n",
        id, x, more, x + 4);
}

} // namespace

class LocomotionTest : public QObject {
    Q_OBJECT

    Assets takes_{
        {"walk", test::steadyTake(1)},
        {"brisk", test::steadyTake(1.5F)},
        {"corner", test::steadyTake(1, pi / 2)},
        {"run", test::steadyTake(3.2F)},
        {"go", test::recordTake({.seconds = 6, .direct = [](float time) {
                                     return test::Direction{
                                         {0, std::clamp(1.5F * std::min(time - 0.7F, 4.5F - time),
                                                        0.F, 1.1F)}};
                                 }})}};

    Gaits gaitsOf(ClipCache& cache, const Animation& animation) const {
        cache.setProject(test::projectWithClips(takes_, ""));
        return cache.gaitsOf(animation);
    }

private Q_SLOTS:
    void bodiesOfAnySizeStartTurnAndStopByTheTakes() {
        const std::string matched = "animation: {" + allTakes + "}";
        const auto run = test::bakedRunOf(
            test::projectWithClips(
                takes_, "agents:\n" + walker("usual", -20, matched) +
                            walker("child", -10,
                                   matched + ", body: {height: 1.1}, motion: {max_speed: 0.9}") +
                            walker("runner", 0, matched + ", motion: {max_speed: 3}") +
                            walker("stock", 10, "animation: {}")),
            18);
        for (const char* id : {"usual", "child", "runner"}) {
            const BakedTrack& track = run.at(id);
            QVERIFY2(capturedShare(track, 1, 5) > 0.8F, id);
            QVERIFY2(capturedShare(track, 17, 18) == 0, "no take has an idle");
            QVERIFY2(worstUsualSlide(track) < 0.01F, id);
            QVERIFY2(track.drift() <= MotionMatcher::maxDrift, id);
        }
        QVERIFY(run.at("usual").quickest("head") < 2.4F &&
                run.at("usual").quickest("leftHand") < 5);
        QCOMPARE(capturedShare(run.at("stock"), 1, 5), 0);
    }

    void theSearchFindsWhatTryingEveryFrameWould() {
        ClipCache cache;
        const MotionDatabase& set =
            *gaitsOf(cache, {.locomotion = {"walk", "corner", "go", "run"}}).set;
        for (std::uint64_t seed = 0; seed < 40; ++seed) {
            const auto frameOf = [&](Random random) {
                const MotionTake& take = set.takes()[random[0].bits() % set.takes().size()];
                return take.frames[random[1].bits() % take.frames.size()];
            };
            MotionDatabase::Query query{.features = frameOf(Random(seed)).features,
                                        .preference = Random(seed)};
            const float turn = Random(seed)["turn"].between(-1, 1);
            query.features.setTrajectory(
                {{{{0, 0.2F}, turn / 4}, {{turn / 8, 0.5F}, turn / 2}, {{turn / 3, 0.8F}, turn}}});
            float least = 1e9F;
            for (std::size_t take = 0; take < set.takes().size(); ++take) {
                const MotionTake& own = set.takes()[take];
                for (std::size_t frame = 0; frame + own.framesIn(0.25) < own.frames.size();
                     ++frame) {
                    least = std::min(least, set.costOf(query, {take, frame}));
                }
            }
            QCOMPARE(set.costOf(query, set.search(query).value()), least);
        }
    }

    void whatTheTakesLackIsSynthesisedUnlessOneHasIt() {
        Assets takes = takes_;
        takes["aside"] =
            test::recordTake({.direct = [](float) { return test::Direction{{0.5F, 0}}; }});
        takes["idle"] = test::recordTake({});
        ClipCache cache;
        cache.setProject(test::projectWithClips(takes, ""));
        const auto isMatched = [&](const std::vector<std::string>& ids, Vec2 velocity) {
            Actor actor(humanoid(), {}, 1.72F, {});
            AnimationInput input{.gaits = cache.gaitsOf({.locomotion = ids})};
            actor.reset(input, 0, [](Vec2) { return 0.F; });
            for (input.velocity = atHeight(velocity, 0); input.seconds < 2;
                 input.seconds += tickSeconds) {
                input.position += input.velocity * tickSeconds;
                actor.advance(input, [](Vec2) { return 0.F; });
            }
            return actor.isMatched();
        };
        QVERIFY(isMatched({"walk"}, {0, 0.4F}) && !isMatched({"walk"}, {0, 3}));
        QVERIFY(!isMatched({"walk"}, {0, 0}) && isMatched({"walk", "idle"}, {0, 0}));
        // The take steps to the left, so this is its mirror image.
        QVERIFY(!isMatched({"walk"}, {-0.5F, 0}) && isMatched({"walk", "aside"}, {-0.5F, 0}));
    }

    void aWalkMadeInPlaceIsPlantedInItsSlot() {
        Asset treadmill = *takes_.at("brisk");
        treadmill.clips[0] = withoutRootMotion(treadmill.clips[0]);
        const auto run = test::bakedRunOf(
            test::projectWithClips({{"w", std::make_shared<const Asset>(treadmill)}},
                                   "agents:\n" + walker("a", 0, "animation: {walk: w}")),
            8);
        QVERIFY(capturedShare(run.at("a"), 1, 4) == 1 && worstUsualSlide(run.at("a")) < 0.01F);
    }

    void feetLandOnSlopesAndStairs() {
        ClipCache cache;
        const Gaits gaits = gaitsOf(cache, {.locomotion = {"walk", "go"}});
        const auto stairs = [](Vec2 point) { return 0.17F * std::floor(point.y / 0.3F); };
        for (const GroundHeight& floor :
             {GroundHeight([](Vec2 point) { return 0.3F * point.y; }), GroundHeight(stairs),
              GroundHeight([&](Vec2 point) { return -stairs(point); })}) {
            Actor actor(humanoid(), {}, 1.72F, {});
            AnimationInput input{
                .position = {0, floor({0, 0}), 0}, .velocity = {0, 0, 0.6F}, .gaits = gaits};
            actor.reset(input, 0, floor);
            const Sole sole(actor.anatomy().rig);
            std::array<Transform, 2> before{};
            int still = 0;
            for (int frame = 0; frame < 300; ++frame) {
                input.seconds += tickSeconds;
                input.position += input.velocity * tickSeconds;
                input.position.y = floor(onGround(input.position));
                actor.advance(input, floor);
                bool anyStill = false;
                for (std::size_t side = 0; const Bone foot : {LeftFoot, RightFoot}) {
                    const Transform ankle = actor.rootTransform().toWorld(actor.poser().at(foot));
                    const Vec3 ball = ankle * sole.ball;
                    QVERIFY(ball.y > floor(onGround(ball)) - 0.02F);
                    const float highest = std::max(floor(onGround(ball) + Vec2(0, 0.04F)),
                                                   floor(onGround(ankle * sole.heel)));
                    for (const Vec3& point : {sole.heel, sole.ball}) {
                        anyStill = anyStill ||
                                   (glm::length(onGround(ankle * point - before.at(side) * point)) <
                                        0.001F &&
                                    (ankle * point).y < highest + 0.03F);
                    }
                    before.at(side++) = ankle;
                }
                still += anyStill ? 1 : 0;
            }
            QVERIFY2(actor.isMatched() && still > 270, qPrintable(QString::number(still)));
        }
    }

    void membersDrawSetsByWeightAndFallOutOfStep() {
        const Project project = test::projectWithClips(
            takes_,
            "ground: {size: [200, 200]}\n"
            "species: [{id: s, animation: {locomotion_sets: [{takes: [walk, brisk], weight: 3}, "
            "{takes: [run]}]}}]\n"
            "populations: [{id: p, species: s, position: [0, 0, 0], size: [80, 80], count: 400}]");
        const test::Scene crowd(project);
        const auto walking = std::ranges::count_if(crowd.state().roster, [](const Profile& one) {
            return one.style->animation.locomotion.size() == 2;
        });
        QVERIFY(walking > 270 && walking < 330);

        ClipCache cache;
        Vec2 phases(0);
        for (std::uint64_t one = 0; one < 30; ++one) {
            Actor actor(humanoid(), {}, 1.72F, Random(one));
            AnimationInput input{.velocity = {0, 0, 1.3F},
                                 .gaits = gaitsOf(cache, {.locomotion = {"walk", "brisk"}})};
            actor.reset(input, 0, [](Vec2) { return 0.F; });
            for (; input.seconds < 10; input.seconds += tickSeconds) {
                input.position += input.velocity * tickSeconds;
                actor.advance(input, [](Vec2) { return 0.F; });
            }
            phases += direction(2 * pi * actor.phase()) / 30.F;
        }
        QVERIFY(glm::length(phases) < 0.4F); // It is 1 for a squad that marches.
    }

    void uselessTakesAreNamedAndAnEmptySetFallsBack() {
        Plugins readers;
        readers.loadShipped("formats_bvh");
        Assets takes = takes_;
        takes["boxing"] =
            std::make_shared<const Asset>(*readers.read(test::testModel("BVH/Boxing_Toes.bvh")));
        takes["snake"] =
            std::make_shared<const Asset>(Asset{{{"head"}, {"tail", 0, {{0, 0, 1}}}},
                                                {{"slither", 0.1, 2, std::vector<Transform>(40)}}});
        const Project project = test::projectWithClips(
            takes, "agents:\n" + walker("a", 0, "animation: {locomotion: [walk, boxing]}") +
                       walker("b", 9, "animation: {locomotion: [snake, boxing]}"));
        const std::string warnings = toText(designWarnings(test::Scene(project).state()));
        VERIFY_HOLDS(warnings,
                     "the take 'boxing' is left out of the locomotion: it is not of a person");
        VERIFY_HOLDS(warnings, "the take 'snake' is left out");
        VERIFY_HOLDS(warnings, "no take is left in the locomotion of 'b'");
        QVERIFY(warnings.find("'walk'") == std::string::npos &&
                warnings.find("'a'") == std::string::npos);
        const auto run = test::bakedRunOf(project, 4);
        QVERIFY(capturedShare(run.at("a"), 1, 4) > 0.9F && capturedShare(run.at("b"), 1, 4) == 0);
    }

    /// Its clip's paws go back at an uneven pace, so no rate of playing it would keep them still.
    void aCreaturesPawsAreLocked() {
        const Archetype& dog = quadruped();
        const Rig rig = reframed(dog.rig, {1, 0, 0, 0}, 1.72F / dog.size);
        const std::vector<OwnLeg> legs = findOwnLegs(rig, restPose(rig));
        QCOMPARE(legs.size(), 4);
        const auto medianSpeed = [&](bool locked) {
            PawLock lock(rig, legs);
            std::vector<float> speeds;
            Transform before;
            for (int frame = 0; frame < 200; ++frame) {
                const float phase = 2 * pi * static_cast<float>(frame) / 24;
                Pose pose = restPose(rig);
                for (const OwnLeg& leg : legs) {
                    pose[leg.hip].rotation = turned(-0.3F * cosine(phase), toLeft);
                    pose[leg.knee].rotation = turned(std::max(-sine(phase), 0.F), toLeft);
                }
                const RootTransform root{
                    {0, 0, 1.5F * tickSeconds * static_cast<float>(frame) * legs[0].length}};
                if (locked) {
                    lock.apply(pose, root, {0, 1.5F * legs[0].length}, frame > 0 ? tickSeconds : 0,
                               [](Vec2) { return 0.F; });
                }
                const Transform paw = root.toWorld(toModelSpace(rig, pose)[legs[0].paw]);
                if (sine(phase) > 0.5F) {
                    speeds.push_back(glm::length(onGround(paw * legs[0].sole.heel -
                                                          before * legs[0].sole.heel)) /
                                     tickSeconds);
                }
                before = paw;
            }
            std::ranges::sort(speeds);
            return speeds[speeds.size() / 2];
        };
        QVERIFY(medianSpeed(false) > 0.2F && medianSpeed(true) < 0.02F);
    }
};

POPULACE_TEST(LocomotionTest)

} // namespace locomotion_test

#include "locomotion_test.moc"
