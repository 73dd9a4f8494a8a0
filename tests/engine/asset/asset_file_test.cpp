#include "asset/asset_file.h"
#include "asset/images.h"
#include "asset/shapes.h"
#include "support/files.h"
#include "support/runner.h"

#include <QTest>

namespace asset_file_test {

using namespace populace;

namespace {

Asset example() {
    Asset asset{.rig = {{"hips"}, {"end", 0, {{0, 1, 0}}, true}},
                .mesh = box({1, 2, 3}, {2, 2, 2}, rgb(0x102030))};
    asset.clips.push_back({"sway", 0.25, 2, {{{1, 2, 3}}, {}, {{4, 5, 6}, {0, 1, 0, 0}}, {}}});
    asset.mesh.vertices[0].material = 0;
    asset.mesh.vertices[0].uv = {0.25F, 0.5F};
    asset.images = {{1, 1, {1, 2, 3, 4}, "lost.png"}};
    asset.materials = materialsFor(asset.images);
    asset.skin.assign(8, {{0, 1}, {0.75F, 0.25F}});
    asset.sound = {8000, {0, 100, -100}};
    return asset;
}

Asset gesturing() {
    Asset asset = example();
    asset.patches = {{0, 2}, {2, 3, {{2, 3, 4}}}};
    asset.clips[0].tracks = {
        {0, {}, {}, {{1, 0, 0}, {2, 0, 0}, {3, 0, 0}, {4, 0, 0}}},
        {1, {0, 1}, {rgb(0xff0000), rgb(0x0000ff)}},
    };
    asset.gestureTable = {
        {{"sway", 0, "", NamedGesture::Ending::Loops, 1, false}, {"hello", noClip, "wave"}},
        "sway",
        "hello"};
    return asset;
}

Asset glassy() {
    Asset asset = gesturing();
    asset.mesh.vertices[1].opacity = 100;
    asset.mesh.vertices[2].crease = 30;
    return asset;
}

Asset detailed() {
    Asset asset = example();
    asset.rig[0].humanBone = "hips";
    Vertex& vertex = asset.mesh.vertices[3];
    vertex.normal = {0, 0, 1};
    vertex.tangent = {1, 0, 0, -1};
    vertex.uvSet(2) = {3, 4};
    asset.skin[1].joints[5] = 1;
    asset.skin[1].weights = {0.5F, 0.1F, 0.1F, 0.1F, 0.1F, 0.1F};
    asset.materials.push_back({"gold",
                               {1, 0.5F, 0, 0.25F},
                               1,
                               0.3F,
                               {2, 0, 0},
                               0.5F,
                               0.7F,
                               AlphaMode::Blend,
                               0.1F,
                               false,
                               true});
    asset.materials[1].maps[Material::Normal] = {
        0, 2, {.wrapV = TextureSampler::Wrap::Mirror, .mipmaps = false}};
    asset.morphs = {{"smile", 0.5F, {{7, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}}}}};
    asset.clips[0].scales.assign(4, {1, 2, 3});
    asset.clips[0].morphWeights = {0, 1};
    asset.clips[0].steps = {0};
    asset.expressions = {{"happy", {{0, 0.75F}}}};
    asset.springs = {{1, 2, 0.4F, 0.1F, {0, -1, 0}, {0}, true}};
    asset.springColliders = {{1, {1, 2, 3}, {4, 5, 6}, 0.2F}};
    return asset;
}

} // namespace

class AssetFileTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anAssetComesBackWhole() {
        const auto decoded = decodeAsset(encodeAsset(example()));
        VERIFY_OK(decoded);
        QVERIFY(*decoded == example());
    }

    void detailsComeBackUnlessTheyNameNothing() {
        QVERIFY(*decodeAsset(encodeAsset(detailed())) == detailed());
        std::vector<Asset> faulty(9, detailed());
        faulty[0].mesh.vertices[0].material = 2;
        faulty[1].materials[1].maps[Material::Normal].image = 1;
        faulty[2].materials[1].maps[Material::Normal].uvSet = maxUvSets;
        faulty[3].morphs[0].offsets[0].vertex = 8;
        faulty[4].clips[0].scales.pop_back();
        faulty[5].clips[0].morphWeights.pop_back();
        faulty[6].expressions[0].weights[0].morph = 1;
        faulty[7].springs[0].colliders[0] = 1;
        faulty[8].skin[1].joints[7] = 2;
        for (const Asset& asset : faulty) {
            QVERIFY(!decodeAsset(encodeAsset(asset)));
        }
    }

    void partsComeBackUnlessTheyNameNoTriangles() {
        Asset asset = example();
        asset.parts = {{"door", 0, static_cast<std::uint32_t>(asset.mesh.triangles.size())}};
        QVERIFY(*decodeAsset(encodeAsset(asset)) == asset);
        ++asset.parts.front().first;
        QVERIFY(!decodeAsset(encodeAsset(asset)));
    }

    void gesturesPatchesAndShadingComeBackWhole() {
        const auto decoded = decodeAsset(encodeAsset(glassy()));
        VERIFY_OK(decoded);
        QVERIFY(*decoded == glassy());
    }

    void gesturesAndPatchesThatNameNothingAreRefused() {
        std::vector<Asset> faulty(9, gesturing());
        faulty[0].patches[1].count = 7;
        faulty[1].patches[1].first = 1;
        faulty[2].patches[1].hidden[0][0] = 0;
        faulty[3].clips[0].tracks[1].patch = 2;
        faulty[4].clips[0].tracks[0].positions.pop_back();
        faulty[5].clips[0].tracks[1].shown.pop_back();
        faulty[6].gestureTable.gestures[0].clip = 1;
        faulty[7].gestureTable.gestures[0].loopFrom = 2;
        faulty[8].gestureTable.inMotion = "stroll";
        for (const Asset& asset : faulty) {
            VERIFY_HOLDS(toText(decodeAsset(encodeAsset(asset)).diagnostics()), "damaged");
        }
    }

    void versionOneStillOpens() {
        const auto decoded =
            decodeAsset(test::contents(test::sourceFile("tests/frozen/1/example.asset")));
        VERIFY_OK(decoded);
        QVERIFY(*decoded == example());
    }

    void versionTwoStillOpens() {
        const auto decoded =
            decodeAsset(test::contents(test::sourceFile("tests/frozen/2/gesturing.asset")));
        VERIFY_OK(decoded);
        QVERIFY(*decoded == gesturing());
    }

    void versionThreeStillOpens() {
        const auto decoded =
            decodeAsset(test::contents(test::sourceFile("tests/frozen/3/glassy.asset")));
        VERIFY_OK(decoded);
        QVERIFY(*decoded == glassy());
    }

    void anyCutIsRefused() {
        const std::string bytes = encodeAsset(example());
        for (std::size_t size = 0; size < bytes.size(); ++size) {
            QVERIFY(!decodeAsset(bytes.substr(0, size)));
        }
    }

    void whatCouldNotBePosedOrDrawnIsRefused() {
        Asset loop = example();
        loop.rig[0].parent = 1;
        Asset stray = example();
        stray.mesh.triangles[0][0] = 999;
        Asset endless = example();
        endless.clips[0].poses[0].translation.x = std::numeric_limits<float>::quiet_NaN();
        Asset unpainted = example();
        unpainted.images[0].width = 2;
        Asset unbound = example();
        unbound.skin[0].joints[3] = 2;
        for (const Asset& asset : {loop, stray, endless, unpainted, unbound}) {
            VERIFY_HOLDS(toText(decodeAsset(encodeAsset(asset)).diagnostics()), "damaged");
        }
    }

    void aNewerVersionIsNamed() {
        std::string bytes = encodeAsset(example());
        bytes[bytes.find('\n') + 1] = 99;
        VERIFY_HOLDS(toText(decodeAsset(bytes).diagnostics()), "format version 99");
    }
};

POPULACE_TEST(AssetFileTest)

} // namespace asset_file_test

#include "asset_file_test.moc"
