#include "asset/gestures.h"
#include "asset/shapes.h"
#include "figures/animator.h"
#include "play/adaptive_quality.h"
#include "play/scene_renderer.h"
#include "play/viewpoints.h"
#include "support/runner.h"
#include "support/worlds.h"

#include <QTest>

#include <set>

namespace figures_test {

using namespace populace;

namespace {

/// One agent at the origin, seen from this far along +Z.
RenderScene pictureFrom(FigureCache& figureCache, float distance, float heading = pi) {
    const test::Scene scene("agents: [{id: mira, position: [0, 0, 0]}]");
    RenderScene picture{
        .camera = {.eye = {0, 1, distance}, .heading = heading, .viewportSize = {1280, 720}}};
    Animator().draw({scene.state().roster, frameOf(scene.state()).figures}, figureCache, picture);
    return picture;
}

std::size_t trianglesSeenIn(const RenderScene& picture) {
    std::size_t triangles = 0;
    for (const InstanceBatch& instanceBatch : picture.batches) {
        triangles += instanceBatch.visible.size() * instanceBatch.mesh->triangles.size();
    }
    return triangles;
}

AnimationInput promptAt(const test::Scene& scene, const std::string& id) {
    RetargetCache retargetCache;
    const Frame frame = frameOf(scene.state());
    const DisplayState display{scene.state().roster, frame.figures, secondsAt(frame.tick)};
    return AnimationSelector(display).animationInputOf(scene.indexOf(id), retargetCache);
}

bool makes(const AnimationInput& animationInput, Gesture gesture) {
    return animationInput.act && animationInput.act->stock == decltype(Act::stock)(gesture);
}

} // namespace

class FiguresTest : public QObject {
    Q_OBJECT

    FigureCache figureCache_;

private Q_SLOTS:
    void detailFallsWithDistanceAndNothingIsSpentOutOfView() {
        std::size_t nearer = SIZE_MAX;
        for (const float distance : {3.F, 15.F, 40.F, 200.F}) {
            const std::size_t triangles = trianglesSeenIn(pictureFrom(figureCache_, distance));
            QVERIFY2(triangles > 0 && triangles < nearer * 0.7,
                     qPrintable(QString::number(triangles)));
            nearer = triangles;
        }
        QCOMPARE(nearer, 2U);
        QVERIFY(pictureFrom(figureCache_, 20, 0).batches.empty());
    }

    void everyCopyOfAModelIsDrawnInOneBatch() {
        Project project = test::projectOf(
            "models: [{id: m, file: m.asset}]\nspecies: [{id: s, looks: {character: m}}]\n"
            "populations: [{id: p, species: s, count: 500, position: [0, 0, 0], size: [40, 40]}]");
        Asset crate{.rig = {{"lid"}},
                    .clips = {{"Idle", 1, 1, {{}, {{0, 1, 0}}}}},
                    .mesh = box({}, Vec3(1), white)};
        crate.skin.assign(8, {{0}, {1}});
        crate.gestureTable = gesturesOfClips(crate.clips);
        project.assets["m"] = std::make_shared<const Asset>(crate);
        const test::Scene scene(project);
        FigureCache figureCache;
        figureCache.setProject(project);
        for (const float lodScale : {100.F, 0.1F}) {
            RenderScene picture{
                .camera = {.eye = {0, 1, 80}, .heading = pi, .viewportSize = {1280, 720}},
                .quality = {.lodScale = lodScale}};
            Animator().draw({scene.state().roster, frameOf(scene.state()).figures}, figureCache,
                            picture);
            QCOMPARE(trianglesSeenIn(picture), 500U * (lodScale > 1 ? 12 : 2));
            QVERIFY(picture.batches.size() <= 3);
        }
    }

    void copiesInTheirOwnColoursAndHatsStayInstanced() {
        Project project = test::projectOf(
            "models: [{id: m, file: m.asset}]\nspecies: [{id: s, looks: {character: m, colours: "
            "[{palette: ['#000000', '#ffffff'], blend: true}], accessories: [{model: m, chance: "
            "0.5, "
            "scale: {min: 0.5, max: 0.9}}]}}]\n"
            "populations: [{id: p, species: s, count: 500, position: [0, 0, 0], size: [40, 40]}]");
        project.assets["m"] = std::make_shared<const Asset>(Asset{.mesh = box({}, Vec3(1), white)});
        const test::Scene scene(project);
        FigureCache figureCache;
        figureCache.setProject(project);
        for (const float lodScale : {100.F, 1.F}) {
            RenderScene picture{
                .camera = {.eye = {0, 1, 80}, .heading = pi, .viewportSize = {1280, 720}},
                .quality = {.lodScale = lodScale}};
            Animator().draw({scene.state().roster, frameOf(scene.state()).figures}, figureCache,
                            picture);
            std::set<float> colours;
            std::size_t instances = 0;
            for (const InstanceBatch& batch : picture.batches) {
                for (const Instance& instance : batch.visible) {
                    colours.insert(instance.outfit[0]);
                    ++instances;
                }
            }
            QVERIFY(instances > 710 && instances < 790 && colours.size() > 150);
            QVERIFY(picture.batches.size() <= 6);
        }
    }

    void aNearFaceShowsItsMoodInItsOwnVertices() {
        Project project = test::projectOf(
            "models: [{id: m, file: m.asset}]\nagents: [{id: a, position: [0, 0, 0], looks: "
            "{character: m}}]");
        project.assets["m"] = std::make_shared<const Asset>(
            Asset{.mesh = box({}, Vec3(1), white), .morphs = {{"Angry", 0, {{0, {0, 5, 0}}}}}});
        const test::Scene scene(project);
        FigureCache figureCache;
        figureCache.setProject(project);
        for (const Mood mood : {Mood::Neutral, Mood::Angry}) {
            const Figure figure{.mood = mood};
            RenderScene picture{
                .camera = {.eye = {0, 1, 4}, .heading = pi, .viewportSize = {1280, 720}}};
            Animator().draw({scene.state().roster, {&figure, 1}}, figureCache, picture);
            const auto slot =
                static_cast<std::size_t>(picture.batches[0].visible.at(0).deformation);
            QCOMPARE(picture.joints.at(slot)[0].y, mood == Mood::Angry ? 5.F : 0.F);
        }
    }

    void aFarDancerHoldsTheNearOnesPose() {
        Profile profile =
            test::Scene("agents: [{id: a, position: [0, 0, 0]}]").state().roster.front();
        profile.genes = {};
        profile.dance = Dance::Jig;
        const Figure dancer{.action = Action::Perform};
        const auto handAt = [&](double seconds, std::size_t crowd) {
            // Only so many get a pose of their own, and the last in the list is furthest away.
            std::vector<Figure> figures(crowd, dancer);
            figures.back().position.z = -1;
            RenderScene picture{
                .camera = {.eye = {0, 1, 9}, .heading = pi, .viewportSize = {1280, 720}}};
            Animator().draw({Roster(crowd, profile), figures, seconds}, figureCache_, picture);
            const Instance& last =
                std::ranges::find_if(picture.batches, [](const InstanceBatch& it) {
                    return !it.visible.empty();
                })->visible.back();
            return picture.joints.at(static_cast<std::size_t>(last.pose) + LeftHand) *
                   glm::vec4(0.64F, 1.235F, 0, 1);
        };
        for (const double seconds : {0.25, 1.5, 6.75}) {
            QVERIFY(glm::distance(handAt(seconds, 1), handAt(seconds, 400)) < 0.03F);
        }
    }

    void aCoarserMeshKeepsItsColoursInPlace() {
        Skin striped;
        std::vector<LimbSection> cuts;
        for (int band = 0; band <= 8; ++band) {
            cuts.push_back({{{0, band, 0}, {1, 1}}, bindTo(0), band % 4 == 0 ? ink : white});
        }
        striped.addLimb(cuts, 12);
        const RenderMesh coarse = *toRenderMeshes(striped, {0.05F}, 1).front();
        QVERIFY(coarse.triangles.size() < striped.mesh.triangles.size());
        for (const auto& [a, b, c] : coarse.triangles) {
            const auto [low, high] =
                std::minmax({coarse.vertices[a].position.y, coarse.vertices[b].position.y,
                             coarse.vertices[c].position.y});
            if (high > low) {
                const bool dark = high == low + 1 && std::lround(high) % 4 == 0;
                QCOMPARE(coarse.vertices[c].colour, packColour(dark ? ink : white));
            }
        }
    }

    void aWeldedBodyHasFarFewerTrianglesAndKeepsItsLimbs() {
        const Archetype& archetype = humanoid();
        for (const Skin& skin : archetype.bodies) {
            const auto meshWith = [&](Seams seams) {
                return *toRenderMeshes(skin, {0.02F, 2, seams}, archetype.size).front();
            };
            const RenderMesh welded = meshWith(Seams::Welded);
            QVERIFY(2 * welded.triangles.size() < meshWith(Seams::Kept).triangles.size());
            BoundingBox box;
            for (const RenderVertex& vertex : welded.vertices) {
                box.add(vertex.position);
            }
            // Fingertips and the tips of shoes are lost.
            const Vec3 kept = box.size() / boundingBoxOf(skin.mesh).size();
            QVERIFY(kept.x > 0.85F && kept.y > 0.95F && kept.z > 0.7F);
        }
    }

    void theCameraStaysInAnAlleyWithItsAvatar() {
        test::Scene scene("walls: [{id: w, from: [-0.4, -9], to: [-0.4, 9], height: 2}]");
        const Profile profile;
        const auto cameraAt = [&](float x) {
            const Figure figure{.position = {x, 0, 0}};
            return thirdPerson(firstPerson(figure, profile), figure, profile,
                               *scene.state().scenery)
                       .eye -
                   figure.position;
        };
        QVERIFY(cameraAt(5).x < -0.4F);
        QCOMPARE(cameraAt(0).z, cameraAt(5).z);
        QVERIFY(cameraAt(0).x > -0.15F);
    }

    void theCameraKeepsClearOfAWallAtAnyAngle() {
        test::Scene scene(
            "walls: [{id: w, from: [-9, -0.1], to: [9, -0.1], thickness: 0.2, height: 3}]");
        for (const float gap : {0.25F, 0.4F, 1.F}) {
            for (int turn = 0; turn < 360; ++turn) {
                const Figure figure{.position = {0, 0, gap},
                                    .heading = radians(static_cast<float>(turn))};
                const Camera camera =
                    thirdPerson(firstPerson(figure, {}), figure, {}, *scene.state().scenery);
                for (const float side : {-1.F, 1.F}) {
                    const Vec3 edge =
                        camera.forward() + side * camera.halfExtent().x * camera.right();
                    QCOMPARE_GT((camera.eye + camera.nearPlane() * edge).z, 0.F);
                }
            }
        }
    }

    void anExhibitFitsAPictureOfAnyShape() {
        const auto pole =
            std::make_shared<const Asset>(Asset{.mesh = box(Vec3(0), {0.2F, 2, 0.2F}, white)});
        for (const Vec2 size : {Vec2(100, 100), Vec2(300, 100), Vec2(100, 300)}) {
            const Camera camera =
                SceneRenderer::buildModelPreview(pole, size, Look::Cartoon).camera;
            for (const Vertex& vertex : pole->mesh.vertices) {
                QVERIFY(Area::spanning(Vec2(0), size)
                            .contains(camera.pixelOf(vertex.position).value()));
            }
        }
    }

    void onlyANearFigureGetsAFace() {
        const auto hasFace = [&](float distance) {
            return std::ranges::count(pictureFrom(figureCache_, distance).batches,
                                      figureCache_.face().front(), &InstanceBatch::mesh) > 0;
        };
        QVERIFY(hasFace(5) && !hasFace(30));
    }

    void anImpostorShowsEachPaintInItsPlace() {
        const RenderScene picture = pictureFrom(figureCache_, 200);
        const Image& image = *picture.batches.front().mesh->image;
        const auto paintAt = [&](float height) {
            const auto row = static_cast<std::size_t>(height * impostorCell);
            return static_cast<Paint>(
                image.bytes[4 * (row * image.width + impostorCell / 2 + 2) + 3] - 1);
        };
        QVERIFY(paintAt(0.3F) == Paint::Bottom && paintAt(0.62F) == Paint::Top &&
                paintAt(0.82F) == Paint::Skin);
        QCOMPARE(image.bytes[3], 0);
    }

    void anAdmirerWavesAndLooksYouInTheEyes() {
        test::Scene scene("agents: [{id: mira, position: [0, 0, 0], feelings: [{toward: avatars, "
                          "value: like}]}]");
        scene.enter("ann", {2, 8}, 180);
        scene.play(0.5);
        const AnimationInput animationInput = promptAt(scene, "mira");
        QVERIFY(makes(animationInput, Gesture::Wave) && animationInput.speaks);
        QVERIFY(glm::distance(animationInput.interest.value(), {2, 1.5F, 8}) < 0.1F);
    }

    void aWalkerGlancesAtALoudSound() {
        test::Scene scene(
            "emitters: [{id: bell, position: [3, 0, 2], loudness: 5}]\nagents: [{id: mira, "
            "position: [0, 0, 0], motion: {max_acceleration: 0.8}, routine: {kind: route, points: "
            "[[0, 0, 20]]}}]");
        scene.play(1);
        QCOMPARE(scene["mira"].gaze, 0.F);
        QVERIFY(promptAt(scene, "mira").gaze > 0.9F);
    }

    void anOnlookerApplaudsAndAPerformerBows() {
        test::Scene scene("agents:\n- {id: fan, position: [0, 0, 3], heading: 180, hearing: "
                          "{radius: 0}, routine: {kind: stand}}\n"
                          "- {id: star, position: [0, 0, 0], routine: {kind: stand}, role: {kind: "
                          "crowd_pleaser, min_observers: 1}}");
        scene.enter("ann", {4, 0}, 270);
        bool applauded = false;
        bool bowed = false;
        scene.play(30,
                   [&] { applauded = applauded || makes(promptAt(scene, "fan"), Gesture::Clap); });
        scene.steer("ann", {}, 90);
        scene.play(7, [&] { bowed = bowed || makes(promptAt(scene, "star"), Gesture::Bow); });
        QVERIFY(applauded && bowed);
    }

    void qualitySettlesAtTheFinestLevelThatKeepsUp() {
        const auto settled = [](std::size_t start, double secondsAtFullSize) {
            AdaptiveQuality dial(start);
            for (int picture = 0; picture < 2000; ++picture) {
                dial.recordFrameTime(secondsAtFullSize * square(dial.quality().resolution *
                                                                dial.quality().supersampling));
            }
            return dial.quality();
        };
        QVERIFY(settled(highQuality, 0.09) == qualityLevels[lowQuality]);
        QVERIFY(settled(0, 0.002) == qualityLevels[highQuality]);
    }
};

POPULACE_TEST(FiguresTest)

} // namespace figures_test

#include "figures_test.moc"
