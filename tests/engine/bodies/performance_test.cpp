#include "bodies/motion/playback_error.h"
#include "bodies/motion/stock_animations.h"
#include "retarget/beat.h"
#include "retarget/clip_meter.h"
#include "retarget/entry_fit.h"
#include "sim/inspection/design_check.h"
#include "support/baked_runs.h"
#include "support/files.h"
#include "support/runner.h"
#include "support/takes.h"
#include "world/clips.h"

#include <QTest>

namespace performance_test {

using namespace populace;
using test::BakedTrack;

namespace {

Vec3 palmAt(const BakedTrack& track, const std::string& hand, float seconds, float scale = 1) {
    return track.of(hand).at(ticksIn(seconds)) *
           Vec3((hand == "leftHand" ? 0.06F : -0.06F) * scale, 0, 0);
}

/// How far behind the front of the trunk's or the head's own mesh a palm is.
float deepestPalm(const Poser& poser, const Anatomy& anatomy) {
    const std::vector<Affine> joints = anatomy.skinning(poser.pose());
    const Skin& skin = humanoid().bodies.front();
    const auto at = [&](std::uint32_t vertex) -> Vec3 {
        return joints[skin.bindings[vertex].joint] *
               glm::vec4(skin.mesh.vertices[vertex].position, 1);
    };
    float depth = 0;
    for (const Limb& arm : {leftArm, rightArm}) {
        const Vec3 palm = palmOf(poser.at(arm.end), arm);
        for (const auto [a, b, c] : skin.mesh.triangles) {
            const Vec3 shares =
                glm::inverse(glm::mat3(at(b) - at(a), at(c) - at(a), -toFront)) * (palm - at(a));
            if (skin.bindings[a].joint <= Head && shares.x >= 0 && shares.y >= 0 &&
                shares.x + shares.y <= 1) {
                depth = std::max(depth, shares.z);
            }
        }
    }
    return depth;
}

std::string performer(const std::string& id, float x, const std::string& routine,
                      const std::string& more = "") {
    return fmt::format("  - {{id: {}, position: [{}, 0, 0], routine: {{kind: perform, {}}}, {}}}\n",
                       id, x, routine, more);
}

} // namespace

class PerformanceTest : public QObject {
    Q_OBJECT

    Assets clips_{{"shuffle", test::recordTake({.seconds = 8, .direct = test::shuffle})},
                  {"lead", test::partnerTake(false, 1)},
                  {"follow", test::partnerTake(true, 100)},
                  {"walk", test::steadyTake(1.2F)}};

private Q_SLOTS:
    void aLoopGoesOnFromWhereItEndedAndStaysNearItsSpot() {
        const auto run = test::bakedRunOf(
            test::projectWithClips(clips_, "agents:\n" + performer("a", 0, "clip: shuffle") +
                                               performer("b", 15, "clip: walk")),
            40);
        for (const auto& [id, reach, quickest] : {std::tuple("a", 3.F, 1.1F), {"b", 5.F, 1.7F}}) {
            const BakedTrack& track = run.at(id);
            const std::vector<Transform> root = track.of("root");
            const float furthest =
                glm::distance(root.front().translation,
                              std::ranges::max(root, {}, [&](const Transform& place) {
                                  return glm::distance(place.translation, root.front().translation);
                              }).translation);
            QVERIFY2(furthest > 1.5F && furthest < reach, id);
            QVERIFY2(track.drift() < 0.15F && track.quickest("hips") < quickest, id);
            QVERIFY2(track.slides().at(track.slides().size() * 9 / 10) < 0.01F, id);
        }
    }

    void aDancerIsStoppedByAWallAndOthersGoRoundIt() {
        test::Scene scene(test::projectWithClips(
            clips_, "walls: [{id: w, from: [8, 1], to: [12, 1]}]\nagents:\n" +
                        performer("a", 0, "clip: shuffle") + performer("b", 10, "clip: shuffle") +
                        "  - {id: c, position: [-6, 0, 1.4], heading: 90, routine: {kind: route, "
                        "points: [[6, 0, 1.4]]}}"));
        scene.play(
            12, [&] { QVERIFY(scene.between("a", "c") > 0.58F && scene.placeOf("b").y < 0.62F); });
        QVERIFY(scene.placeOf("c").x > 5 && scene["b"].action == Action::Perform);
    }

    void theReportedSlideIsThatOfTheOutput() {
        ClipCache cache;
        cache.setProject(test::projectWithClips(clips_, ""));
        Mocap mocap = *cache.mocap("shuffle");
        QVERIFY(measurePlaybackError(mocap, {humanoid()}).footSlide < 0.01F);
        // With no contacts and no path, the feet slide as fast as the actor went.
        std::ranges::fill(mocap.footing, FootStates());
        mocap.path = {};
        QVERIFY(measurePlaybackError(mocap, {humanoid()}).footSlide > 0.3F);

        Asset skater = *clips_.at("walk");
        for (std::size_t frame = 0; frame < skater.clips[0].frames(); ++frame) {
            skater.clips[0].poses[frame * skater.rig.size()].translation.x +=
                0.5F * tickSeconds * static_cast<float>(frame);
        }
        const FitError error = fitEntry(skater, {})->report.fitError;
        QVERIFY(std::abs(error.footSlide - 0.5F) < 0.1F &&
                std::abs(error.sourceFootSlide - 0.5F) < 0.1F);
        QVERIFY(fitEntry(*clips_.at("walk"), {})->report.fitError.footSlide < 0.1F);
    }

    void aCouplesHandsMeetWhateverTheirHeights() {
        const Project project = test::projectWithClips(
            clips_,
            "agents:\n" +
                performer("a", 0, "clip: lead",
                          "heading: 40, body: {height: 2}, genes: {height: 0.5, legs: 0.5}") +
                performer("b", 9, "clip: follow, with: a",
                          "body: {height: 1.4}, genes: {height: 0.5, legs: 0.5}"));
        QCOMPARE(toText(designWarnings(test::Scene(project).state())), "");
        const auto run = test::bakedRunOf(project, 14);
        const auto gap = [&](float seconds) {
            return glm::distance(palmAt(run.at("a"), "leftHand", seconds, 2 / 1.72F),
                                 palmAt(run.at("b"), "rightHand", seconds, 1.4F / 1.72F));
        };
        for (const float seconds : {2.2F, 3.F, 4.1F, 4.9F, 10.5F, 12.F}) {
            QVERIFY2(gap(seconds) < 0.035F,
                     qPrintable(QString("%1 at %2").arg(gap(seconds)).arg(seconds)));
        }
        QVERIFY(gap(0.5F) > 0.3F && run.at("b").quickest("rightHand") < 2.5F);
        QVERIFY(std::abs(glm::distance(run.at("a").of("root")[90].translation,
                                       run.at("b").of("root")[90].translation) -
                         0.55F) < 0.05F);
    }

    void aHandHoldsOnlyTheNearerOfTwo() {
        const Project project = test::projectWithClips(
            {{"lead", test::partnerTake(false, 1)}, {"follow", test::partnerTake(true, 1)}}, "");
        std::vector<FittedClip> takes = *fittedClipsOf(std::array{
            clipSourceOf(project, "lead").value(), clipSourceOf(project, "follow").value()});
        const auto holdWristsAt = [](FittedClip& take, float left, float right) {
            Fit fit = *take.fit;
            std::ranges::fill(fit.report.sourceWrists[0], Vec3(0, left, 0));
            std::ranges::fill(fit.report.sourceWrists[1], Vec3(0, right, 0));
            take.fit = std::make_shared<const Fit>(std::move(fit));
        };
        holdWristsAt(takes[0], 1, 2);
        holdWristsAt(takes[1], 0.78F, 1.2F);
        const std::vector<HandContact> holds = ensembleOf(takes)->contacts;
        QCOMPARE(holds.size(), 1U);
        QVERIFY(holds[0].hand == EnsembleHand(0, 0) && holds[0].other == EnsembleHand(1, 1));
    }

    void takesThatWereNotCapturedTogetherAreNamed() {
        const test::Scene scene(
            test::projectWithClips(clips_, "agents:\n" + performer("a", 0, "clip: lead") +
                                               performer("b", 5, "clip: walk, with: a") +
                                               performer("c", 10, "clip: lead") +
                                               performer("d", 15, "clip: lead, with: c")));
        const std::string warnings = toText(designWarnings(scene.state()));
        VERIFY_HOLDS(warnings,
                     "'b' performs alone, and not with 'a': 'walk' and 'lead' differ in length");
        VERIFY_HOLDS(warnings, "'lead' and 'lead' stand in one place");
    }

    void aPinnedHandHoldsItsPlaceAndLetsGoGradually() {
        const auto run = test::bakedRunOf(
            test::projectWithClips(
                clips_,
                "agents:\n" + performer("a", 0, "clip: lead", "genes: {height: 0.5, legs: 0.5}"),
                {{"lead", "pins: [{hand: right, from: 1, to: 2, position: [-0.2, 1.3, 0.5]}]"}}),
            4);
        for (const float seconds : {1.1F, 1.5F, 2.F}) {
            QVERIFY(glm::distance(palmAt(run.at("a"), "rightHand", seconds),
                                  Vec3(-0.2F, 1.3F, 0.5F)) < 0.02F);
        }
        QVERIFY(palmAt(run.at("a"), "rightHand", 3.5F).y < 0.9F &&
                run.at("a").quickest("rightHand") < 4);
    }

    void aChorusHasAFormationAFacingAndEachItsOwnTiming() {
        test::Scene scene(test::projectWithClips(
            clips_,
            "species: [{id: s, genes: {height: 0.5, legs: 0.5}, routine: {kind: perform, clip: "
            "shuffle, in_time: true}}]\n"
            "populations: [{id: p, species: s, position: [0, 0, 0], heading: 90, size: [12, 8], "
            "count: 6, formation: rows,\n"
            "  tweaks: [{member: 5, routine: {rate: 2}}, {member: 6, routine: {phase: 1}}]}]"));
        const auto moved = [&, start = frameOf(scene.state()).figures](const std::string& id) {
            return scene.placeOf(id) - onGround(start[scene.indexOf(id)].position);
        };
        QVERIFY(glm::distance(scene.placeOf("p/1"), {2, -4}) < 0.01F &&
                glm::distance(scene.placeOf("p/6"), {-2, 4}) < 0.01F);
        QVERIFY(std::abs(scene["p/4"].heading - pi / 2) < 0.01F);
        scene.play(1);
        const Vec2 atOne = moved("p/1");
        const Vec2 doubled = moved("p/5");
        const Vec2 ahead = moved("p/6");
        QVERIFY(glm::length(atOne) > 0.2F && glm::distance(moved("p/2"), atOne) < 0.01F);
        scene.play(1);
        QVERIFY(glm::distance(doubled, moved("p/1")) < 0.03F &&
                glm::distance(ahead, moved("p/1") - atOne) < 0.03F);
    }

    void everyFormationFitsItsArea() {
        for (const char* formation : {"rows", "staggered", "wedge", "arc", "ring"}) {
            const test::Scene scene(fmt::format(
                "populations: [{{id: p, position: [0, 0, 0], size: [12, 10], count: 14, "
                "formation: {}, facing: inward}}]",
                formation));
            Vec2 sum(0);
            for (const Figure& figure : frameOf(scene.state()).figures) {
                const Vec2 place = onGround(figure.position);
                QVERIFY2(std::abs(place.x) < 6.01F && std::abs(place.y) < 5.01F, formation);
                QVERIFY2(glm::dot(direction(figure.heading), place) <= -0.99F * glm::length(place),
                         formation);
                sum += place;
            }
            QVERIFY2(scene.state().size() == 14 && std::abs(sum.x) < 8, formation);
        }
    }

    void aClipIsFittedToItsMusicsBeat() {
        // It bounces 110 times a minute, and is lowest at 0.1 s.
        Clip dance = fitEntry(*test::recordTake({.seconds = 9}), {})->clip;
        for (std::size_t frame = 0; frame < dance.frames(); ++frame) {
            dance.poses[frame * dance.joints].translation.y -=
                0.03F *
                cosine(2 * pi * 110 / 60 * (tickSeconds * static_cast<float>(frame) - 0.1F));
        }
        const BeatFit fit = *fitToBeat(dance, {}, test::drumBeat(126, 0.3));
        QVERIFY(std::abs(fit.beatsPerMinute - 126) < 0.2 &&
                std::abs(fit.speed - 126.0 / 110) < 0.01);
        QVERIFY(std::abs(std::remainder(fit.to / fit.speed, 60 / fit.beatsPerMinute)) < 0.002);
        QVERIFY(std::abs(std::remainder(fit.musicOffset + 0.1 / fit.speed - 0.3, 60.0 / 126)) <
                0.04);
        QVERIFY(std::abs(fitToBeat(dance, {}, test::drumBeat(63, 0))->speed - 126.0 / 110) < 0.01);

        Sound hum{8000};
        for (std::uint64_t i = 0; i < 160'000; ++i) {
            hum.samples.push_back(static_cast<std::int16_t>(Random(i).between(-9000, 9000)));
        }
        VERIFY_HOLDS(toText(fitToBeat(dance, {}, hum).diagnostics()),
                     "the music has no steady beat");
    }

    void handsStayOutOfAStoutTrunkAndALargeHead() {
        // The palms touch the belly and the brow of a body of the usual build.
        const auto take = test::recordTake(
            {.seconds = 1, .style = [](Poser& poser, auto&, float) {
                 reachGoals(poser, {{{{-0.04F, 1, 0.12F}, 1}, {{-0.1F, 1.5F, 0.14F}, 1}}});
             }});
        ClipCache cache;
        cache.setProject(test::projectWithClips({{"c", take}}, ""));
        Actor actor(humanoid(), {.build = 1, .head = 1}, 1.72F, {});
        actor.reset({.act = Act{Dance::Sway, cache.mocap("c"), 0.2}}, 0, [](Vec2) { return 0.F; });
        Poser uncorrected(actor.anatomy().rig);
        applyMocap(uncorrected, *cache.mocap("c"), 0.2);
        const float before = deepestPalm(uncorrected, actor.anatomy());
        const float after = deepestPalm(actor.poser(), actor.anatomy());
        QVERIFY2(before > 0.02F && after < 0.005F,
                 qPrintable(QString("%1, %2").arg(before).arg(after)));
    }

    void aTPoseThatAFilterHasSmearedIsDropped() {
        const Asset& clean = *clips_.at("walk");
        Asset smeared = clean;
        Clip& clip = smeared.clips[0];
        clip.frameTime /= 4;
        for (std::size_t frame = 0; frame < 4; ++frame) {
            const std::span pose = std::span(clip.poses).subspan(frame * clip.joints, clip.joints);
            blend(pose.subspan(1), std::span<const Transform>(restPose(clean.rig)).subspan(1),
                  0.9F - 0.25F * static_cast<float>(frame));
        }
        for (std::size_t frame = 5; frame < 60; ++frame) { // It then holds still.
            std::ranges::copy(clip.pose(4), clip.poses.begin() +
                                                static_cast<std::ptrdiff_t>(frame * clip.joints));
        }
        QCOMPARE(firstMotionFrame(smeared.rig, clip), 4U);
        QCOMPARE(firstMotionFrame(clean.rig, clean.clips[0]), 0U);
    }
};

POPULACE_TEST(PerformanceTest)

} // namespace performance_test

#include "performance_test.moc"
