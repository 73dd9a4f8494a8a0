#include "asset/shapes.h"
#include "asset/srgb.h"
#include "play/adaptive_quality.h"
#include "play/scene_renderer.h"
#include "support/window.h"
#include "support/worlds.h"

#include <fmt/core.h>

// The realistic look, judged by the light in its pictures.

namespace realistic_test {

using namespace populace;

namespace {

constexpr QSize pixels(320, 240);
const std::string night =
    "sky: {sunlight: '#000000', shade: '#000000', zenith: '#000000', haze: '#000000'}\n";
const std::string whiteGround = "ground: {size: [80, 80], paved: false, colour: '#ffffff'}\n";
const std::string card = "props: [{id: card, shape: model, model: m, position: [0, 4, 0]}]\n";

Camera cameraAt(const Vec3& eye, float heading, float pitch) {
    return {.eye = eye,
            .heading = radians(heading),
            .pitch = radians(pitch),
            .viewportSize = Vec2(pixels.width(), pixels.height())};
}

const Camera beforeCard = cameraAt({0, 4, 3}, 180, 0);
const Camera fromAbove = cameraAt({0, 16, 0}, 180, -89);

/// Adds a square of 2 m that faces +Z, with a material of its own. Its second UV set is mirrored.
void addSquare(Asset& asset, const Material& material, float z = 0) {
    Mesh square{{}, {{0, 2, 1}, {1, 2, 3}}};
    for (const Vec2 uv : {Vec2(0, 0), Vec2(1, 0), Vec2(0, 1), Vec2(1, 1)}) {
        square.vertices.push_back({.position = {2 * uv.x - 1, 1 - 2 * uv.y, z},
                                   .colour = rgb(0xffffff),
                                   .material = static_cast<std::int16_t>(asset.materials.size()),
                                   .uv = uv,
                                   .normal = {0, 0, 1},
                                   .moreUvs = {Vec2(1 - uv.x, uv.y)}});
    }
    append(asset.mesh, square);
    asset.materials.push_back(material);
}

/// A square with one map, whose left and right halves differ.
Asset mappedSquare(Material material, Material::Map map, Colour left, Colour right,
                   std::uint8_t uvSet = 0) {
    material.maps.at(map) = {0, uvSet, {.magnify = TextureSampler::Filter::Nearest}};
    Asset asset{
        .images = {
            {2, 1, {left.red, left.green, left.blue, 255, right.red, right.green, right.blue, 0}}}};
    addSquare(asset, material);
    return asset;
}

struct Picture {
    QImage image;
    Camera camera;

    Vec3 lightAt(int x, int y) const { return toLinear(rgb(image.pixel(x, y))); }
    Vec3 lightAt(const Vec3& point) const {
        const glm::ivec2 pixel(camera.pixelOf(point).value());
        return lightAt(pixel.x, pixel.y);
    }
    float at(const Vec3& point) const { return lightAt(point).y; }
    float left() const { return at({-0.5F, 4, 0}); }
    float right() const { return at({0.5F, 4, 0}); }
};

} // namespace

class RealisticTest : public QObject {
    Q_OBJECT

    std::optional<SceneRenderer> renderer_;

    Picture draw(const std::string& yaml, const Camera& camera, const Asset& model = {},
                 const Quality& quality = qualityLevels[mediumQuality]) {
        const std::string look = yaml.starts_with("look:") ? "" : "look: realistic\n";
        Project project = test::projectOf(look + yaml + "\nmodels: [{id: m, file: m.asset}]");
        project.assets["m"] = std::make_shared<const Asset>(model);
        const test::Scene scene(project);
        renderer_->setAssets(project);
        renderer_->setScenery(project, scene.state());
        const Frame frame = frameOf(scene.state());
        Animator animator;
        const QImage image = renderer_->draw(
            renderer_->buildScene({scene.state().roster, frame.figures}, animator, camera, quality),
            pixels);
        return {image.convertToFormat(QImage::Format_RGB32), camera};
    }

private Q_SLOTS:
    void initTestCase() { renderer_.emplace(); }
    void cleanupTestCase() { renderer_.reset(); }

    void anUnlitMaterialShowsItsColourInAnyLight() {
        const Asset asset = mappedSquare({.unlit = true}, Material::BaseColour, rgb(0x4080c0), {});
        for (const std::string& sky : {night, std::string()}) {
            const Vec3 shown = draw(sky + card, beforeCard, asset).lightAt({-0.5F, 4, 0});
            QCOMPARE_LT(glm::distance(shown, toLinear(rgb(0x4080c0))), 0.015F);
        }
    }

    void anEmissiveMapGlowsByItsOwnUvSet() {
        const Material material{.emissive = Vec3(0.5F)};
        const Picture picture =
            draw(night + card, beforeCard,
                 mappedSquare(material, Material::Emissive, rgb(0xffffff), {}, 1));
        QCOMPARE_LT(picture.left(), 0.01F);
        QCOMPARE_LT(std::abs(picture.right() - 0.5F), 0.02F);
    }

    void anOcclusionMapDimsTheSkyButNotTheSun() {
        const Asset asset = mappedSquare({.baseColour = {0.4F, 0.4F, 0.4F, 1}}, Material::Occlusion,
                                         rgb(0xffffff), {});
        const Picture shaded = draw("sky: {sun_heading: 180}\n" + card, beforeCard, asset);
        QVERIFY(shaded.left() > 0.08F && shaded.right() < 0.01F);
        QCOMPARE_GT(draw("sky: {sun_heading: 0}\n" + card, beforeCard, asset).right(), 0.2F);
    }

    void aNormalMapTurnsTheSurfaceWithTangentsOrWithout() {
        Asset asset = mappedSquare({.baseColour = {0.5F, 0.5F, 0.5F, 1}}, Material::Normal,
                                   rgb(0x80dada), rgb(0xda80da));
        for (const float handedness : {0.F, 1.F}) {
            for (Vertex& vertex : asset.mesh.vertices) {
                vertex.tangent = handedness * glm::vec4(1, 0, 0, 1);
            }
            // The left half leans up, and the right half toward +X.
            const Picture noon = draw("sky: {sun_height: 89}\n" + card, beforeCard, asset);
            QCOMPARE_GT(noon.left(), 2 * noon.right());
            const Picture dawn =
                draw("sky: {sun_height: 5, sun_heading: 90}\n" + card, beforeCard, asset);
            QCOMPARE_GT(dawn.right(), 2 * dawn.left());
        }
    }

    void aSmoothMetalMirrorsTheSkyAndARoughDielectricDoesNot() {
        const Asset asset = mappedSquare({.baseColour = {0.8F, 0.8F, 0.8F, 1}, .metallic = 1},
                                         Material::MetallicRoughness, rgb(0x0000ff), rgb(0x00ff00));
        const Picture picture = draw(
            "sky: {zenith: '#0000ff', clouds: 0, sun_heading: 180}\n" + card, beforeCard, asset);
        const auto blueness = [&](float x, float y) {
            const Vec3 light = picture.lightAt({x, y, 0});
            return light.z / light.x;
        };
        QCOMPARE_GT(blueness(-0.5F, 4.9F), 2 * blueness(-0.5F, 3.1F));
        QCOMPARE_LT(blueness(0.5F, 4.9F), 1.1F * blueness(0.5F, 3.1F));
    }

    void holesAndBackFacesAreLeftOutAsTheMaterialSays() {
        const Colour grey = rgb(0xc0c0c0);
        for (const bool twoSided : {false, true}) {
            const Asset asset =
                mappedSquare({.alphaMode = AlphaMode::Mask, .twoSided = twoSided, .unlit = true},
                             Material::BaseColour, grey, grey);
            const Picture front = draw(night + card, beforeCard, asset);
            QVERIFY(front.left() > 0.4F && front.right() < 0.01F);
            QCOMPARE(draw(night + card, cameraAt({0, 4, -3}, 0, 0), asset).left() > 0.4F, twoSided);
        }
    }

    void translucentLayersAreBlendedFromBackToFront() {
        // The most opaque pane is drawn last, so it is tried in front, and behind.
        for (const Vec3 alphas : {Vec3(0.3F, 0.5F, 0.7F), Vec3(0.7F, 0.5F, 0.3F)}) {
            Asset panes;
            Vec3 expected(0);
            float passes = 1;
            for (int layer = 0; layer < 3; ++layer) {
                Material glass{.baseColour = {0, 0, 0, alphas[layer]},
                               .alphaMode = AlphaMode::Blend,
                               .unlit = true};
                glass.baseColour[layer] = 0.9F;
                addSquare(panes, glass, -0.1F * static_cast<float>(layer));
                expected[layer] = 0.9F * passes * alphas[layer];
                passes *= 1 - alphas[layer];
            }
            const Vec3 shown = draw(night + card, beforeCard, panes).lightAt({0, 4, 0});
            QCOMPARE_LT(glm::distance(shown, expected), 0.015F);
        }
    }

    void aLampFallsOffWithDistanceAndStopsAtAWall() {
        const Picture picture = draw(
            night + whiteGround +
                "walls: [{id: w, from: [-2, -9], to: [-2, 9], height: 3, thickness: 0.1}]\n"
                "lamps: [{id: l, position: [0, 2, 0], strength: 2, range: 7, colour: '#00ff00'}]",
            fromAbove);
        QCOMPARE_LT(glm::distance(picture.lightAt({0, 0, 0}), Vec3(0, 0.5F, 0)), 0.04F);
        // It is 1.41 times as far, and at 45°.
        QCOMPARE_LT(std::abs(picture.at({2, 0, 0}) - 0.177F), 0.02F);
        QCOMPARE_GT(picture.at({4, 0, 0}), 0.02F);
        QCOMPARE_LT(picture.at({-4, 0, 0}), 0.001F);
        QCOMPARE_LT(picture.at({7, 0, 0}), 0.001F);
    }

    void aSpotLampLightsOnlyItsCone() {
        const Picture picture = draw(night + whiteGround +
                                         "lamps: [{id: l, kind: spot, position: [0, 3, 0], "
                                         "heading: 90, tilt: 45, half_angle: 20, strength: 10}]",
                                     fromAbove);
        QCOMPARE_GT(picture.at({3, 0, 0}), 0.2F);
        QCOMPARE_LT(std::max(picture.at({0, 0, 0}), picture.at({3, 0, 2.5F})), 0.001F);
    }

    void aStreetLampShinesUnlessItIsOff() {
        for (const bool lit : {true, false}) {
            const std::string world = fmt::format("{}{}props: [{{id: l, shape: lamp, lit: {}}}]",
                                                  night, whiteGround, lit);
            QCOMPARE(draw(world, fromAbove).at({1, 0, 0}) > 0.2F, lit);
        }
    }

    void eachOfAThousandLampsShines() {
        std::string lamps = "lamps:\n";
        const auto placeOf = [](int lamp) {
            return Vec3(lamp % 40 - 20, 0, lamp / 40 - 12) * 1.9F;
        };
        for (int i = 0; i < 1000; ++i) {
            lamps +=
                fmt::format("  - {{id: l{}, position: [{}, 0.8, {}], range: 1.6, strength: 0.4}}\n",
                            i, placeOf(i).x, placeOf(i).z);
        }
        const Picture picture = draw(night + whiteGround + lamps, cameraAt({0, 66, 0}, 180, -89));
        for (int i = 0; i < 1000; ++i) {
            QCOMPARE_GT(picture.at(placeOf(i)), 0.25F);
        }
    }

    void aShadowHasASoftEdgeAndReachesFarAway() {
        const std::string world = "ground: {size: [200, 200], paved: false, colour: '#b0b0b0'}\n"
                                  "sky: {sun_heading: 90, sun_height: 45}\n"
                                  "walls: [{id: w, from: [3.1, -90], to: [3.1, 90], height: 3}]";
        const Picture near = draw(world, cameraAt({0, 1, 0}, 180, -89));
        const float sunny = near.at({-0.4F, 0, 0});
        const float shady = near.at({0.4F, 0, 0});
        QCOMPARE_GT(sunny, 2 * shady);
        int between = 0;
        for (int x = 0; x < pixels.width(); ++x) {
            const float share = (near.lightAt(x, pixels.height() / 2).y - shady) / (sunny - shady);
            between += share > 0.1F && share < 0.9F ? 1 : 0;
        }
        QVERIFY(between > 8 && between < 60);
        const Picture far = draw(world, cameraAt({0, 12, 0}, 0, -15));
        QCOMPARE_GT(far.at({-2, 0, 50}), 1.5F * far.at({1.5F, 0, 50}));
    }

    void aClosedRoomIsNeitherBlackNorFlat() {
        Asset room{.mesh = box({0, 0.1F, 0}, {6, 3, 6}, rgb(0xc0c0c0))};
        const Picture picture = draw("props: [{id: room, shape: model, model: m}]",
                                     cameraAt({-2, 1.6F, -2}, 45, 0), room);
        const float wall = picture.at({3, 1.6F, 1});
        QVERIFY(wall > 0.12F && wall < 0.5F);
        QCOMPARE_LT(picture.at({3, 1.6F, 2.93F}), 0.85F * wall);
        QCOMPARE_GT(picture.at({1.5F, 0.1F, 1.5F}), 1.15F * picture.at({1.5F, 3.1F, 1.5F}));
    }

    void aCrowdIsAsBrightAtEveryLevelOfDetail() {
        const std::string crowd = "ground: {size: [400, 400], colour: '#000000', paved: false}\n"
                                  "species: [{id: s, routine: {kind: stand}}]\n"
                                  "populations: [{id: p, species: s, count: 60, size: [14, 8]}]\n";
        for (const int sun : {30, 170}) {
            std::vector<float> means;
            for (const float detail : {20.F, 1.F, 0.1F}) {
                const Picture picture =
                    draw(crowd + fmt::format("sky: {{sun_heading: {}}}", sun),
                         cameraAt({0, 7, 13}, 180, -28), {}, {.lodScale = detail});
                Vec2 sumAndCount(0);
                for (int i = 0; i < pixels.width() * pixels.height(); ++i) {
                    const Vec3 light = picture.lightAt(i % pixels.width(), i / pixels.width());
                    const float sum = light.x + light.y + light.z;
                    sumAndCount += sum > 0.15F ? Vec2(sum, 1) : Vec2(0);
                }
                QCOMPARE_GT(sumAndCount.y, 1500.F);
                means.push_back(sumAndCount.x / sumAndCount.y);
            }
            QCOMPARE_LT(std::ranges::max(means) / std::ranges::min(means), 1.12F);
        }
    }

    void theCartoonLookHasNoLampsAndComesBackUnchanged() {
        const std::string world = "props: [{id: t, shape: tree}]\n";
        const Camera camera = cameraAt({0, 3, 12}, 180, -5);
        const QImage before = draw("look: cartoon\n" + world, camera).image;
        QCOMPARE_GT(test::difference(before, draw(world, camera).image, before.rect()), 2000);
        QVERIFY(draw("look: cartoon\nlamps: [{id: l}]\n" + world, camera).image == before);
    }
};

POPULACE_WINDOW_TEST(RealisticTest)

} // namespace realistic_test

#include "realistic_test.moc"
