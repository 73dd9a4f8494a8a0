#include "anim/pose.h"
#include "asset/images.h"
#include "asset/srgb.h"
#include "sdk/plugins.h"
#include "support/files.h"
#include "support/runner.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

#include <array>

namespace models_test {

using namespace populace;

#ifndef Q_MOC_RUN // moc miscounts the braces in raw strings.
namespace {

/// Red and green above blue and grey.
const QByteArray picture =
    QByteArray("P6 2 2 255\n") + QByteArray::fromHex("ff000000ff000000ff808080");
const QByteArray transmittingMaterial =
    R"("materials": [{"extensions": {"KHR_materials_transmission": {"transmissionFactor": 1}}}])";
const std::string triangleObj = "v 0 0 0\nv 1 0 0\nv 0 1 0\n";

/// The corners (0, 0), (1, 0) and (0, 1) serve as both places and UVs. `changes` is JSON whose
/// members replace the file's own.
std::string triangleGltf(const QByteArray& changes, qsizetype copies = 1) {
    const std::array<float, 9> corners{0, 0, 0, 1, 0, 0, 0, 1, 0};
    const QByteArray bytes(reinterpret_cast<const char*>(corners.data()), sizeof corners);
    const QString text = R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}],
        "nodes": [{"mesh": 0}], "materials": [{}], "textures": [{"source": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 1},
                                    "material": 0}]}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": %1, "type": "VEC3"},
                      {"bufferView": 0, "componentType": 5126, "count": %1, "type": "VEC2"}],
        "bufferViews": [{"buffer": 0, "byteLength": %2, "byteStride": 12}],
        "buffers": [{"byteLength": %2, "uri": "data:application/octet-stream;base64,%3"}]})";
    const QString filled = text.arg(3 * copies)
                               .arg(bytes.size() * copies)
                               .arg(QString(bytes.repeated(copies).toBase64()));
    QVariantMap file = QJsonDocument::fromJson(filled.toUtf8()).object().toVariantMap();
    file.insert(QJsonDocument::fromJson("{" + changes + "}").object().toVariantMap());
    return QJsonDocument::fromVariant(file).toJson().toStdString();
}

std::string texturedGltf(const QByteArray& uri, const QByteArray& factor = "1, 1, 1") {
    return triangleGltf(R"("images": [{"uri": ")" + uri + R"("}], "materials": [{
        "pbrMetallicRoughness": {"baseColorTexture": {"index": 0},
                                 "baseColorFactor": [)" +
                        factor + ", 1]}}]");
}

/// The triangle on a "hip" and a "knee" 1 above it, bound at the origin. Its top corner follows the
/// knee. `nodes` has the mesh's at 1, the hip at 2 and the knee at 3.
std::string skinnedGltf(const QByteArray& nodes) {
    const std::vector<float> numbers{0, 0, 0, 1, 0, 0, 0, 1, 0,                       // Places.
                                     2, 0, 0, 0, 1, 3, 0, 0, 0, 1, 0, 0,              // Weights.
                                     1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0,  0, 1, // The hip.
                                     1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -1, 0, 1};
    const QByteArray bytes = QByteArray(reinterpret_cast<const char*>(numbers.data()), 212) +
                             QByteArray::fromHex("00010000").repeated(3);
    return triangleGltf(R"("nodes": [)" + nodes + R"(],
        "skins": [{"joints": [2, 3], "inverseBindMatrices": 2}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "WEIGHTS_0": 1, "JOINTS_0": 3}}]},
                   {"primitives": [{"attributes": {"POSITION": 0}}]}],
        "accessors": [
          {"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"},
          {"bufferView": 0, "byteOffset": 36, "componentType": 5126, "count": 3, "type": "VEC4"},
          {"bufferView": 0, "byteOffset": 84, "componentType": 5126, "count": 2, "type": "MAT4"},
          {"bufferView": 0, "byteOffset": 212, "componentType": 5121, "count": 3, "type": "VEC4"}],
        "bufferViews": [{"buffer": 0, "byteLength": 224}],
        "buffers": [{"byteLength": 224, "uri": "data:application/octet-stream;base64,)" +
                        bytes.toBase64() + R"("}])");
}

/// Bare nodes: a hip, in an armature of twice the size, and a foot 1 along X from it. The hip makes
/// a quarter turn about Z, from 1 s until `end`.
std::string turningGltf(float end) {
    const std::array<float, 10> keys{1, end, 0, 0, 0, 1, 0, 0, 0.70711F, 0.70711F};
    const QByteArray bytes(reinterpret_cast<const char*>(keys.data()), sizeof keys);
    return R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}],
        "nodes": [{"scale": [2, 2, 2], "children": [1]},
                  {"name": "hip", "translation": [0, 1, 0], "children": [2]},
                  {"name": "foot", "translation": [1, 0, 0]}],
        "animations": [{"name": "Kick", "samplers": [{"input": 0, "output": 1}],
                        "channels": [{"sampler": 0, "target": {"node": 1, "path": "rotation"}}]}],
        "accessors": [
          {"bufferView": 0, "componentType": 5126, "count": 2, "type": "SCALAR"},
          {"bufferView": 0, "byteOffset": 8, "componentType": 5126, "count": 2, "type": "VEC4"}],
        "bufferViews": [{"buffer": 0, "byteLength": 40}],
        "buffers": [{"byteLength": 40, "uri": "data:application/octet-stream;base64,)" +
           bytes.toBase64().toStdString() + R"("}]})";
}

/// The texel just inside each corner of the first triangle.
std::vector<std::string> cornerTexels(const Asset& asset) {
    const auto vertex = [&](std::size_t i) {
        return asset.mesh.vertices.at(asset.mesh.triangles.at(0).at(i));
    };
    const Vec2 middle = (vertex(0).uv + vertex(1).uv + vertex(2).uv) / 3.F;
    std::vector<std::string> colours;
    for (std::size_t i = 0; i < 3; ++i) {
        const Image& image = asset.images.at(
            asset.materials.at(vertex(i).material).maps[Material::BaseColour].image);
        const glm::uvec2 at =
            glm::fract(glm::mix(vertex(i).uv, middle, 0.01F)) * Vec2(image.width, image.height);
        const auto texel = std::span(image.bytes).subspan(4 * (at.y * image.width + at.x));
        colours.push_back(toText(Colour{texel[0], texel[1], texel[2]}));
    }
    return colours;
}

std::vector<std::string> cornerColours(const Asset& asset) {
    std::vector<std::string> colours;
    for (const std::uint32_t corner : asset.mesh.triangles.at(0)) {
        const Vertex& vertex = asset.mesh.vertices.at(corner);
        const Material material =
            vertex.material == noMaterial ? Material() : asset.materials.at(vertex.material);
        colours.push_back(toText(fromLinear(toLinear(vertex.colour) * Vec3(material.baseColour))));
    }
    return colours;
}

bool isPainted(const Result<Asset>& asset, const std::vector<std::string>& colours) {
    return asset && cornerColours(*asset) == colours;
}

bool spans(const Mesh& mesh, const Vec3& low, const Vec3& high) {
    Vec3 least(1e30F);
    Vec3 most(-1e30F);
    for (const Vertex& vertex : mesh.vertices) {
        least = glm::min(least, vertex.position);
        most = glm::max(most, vertex.position);
    }
    return glm::distance(least, low) + glm::distance(most, high) < 1e-4F;
}

/// Negative when the triangles face inward.
float volume(const Mesh& mesh) {
    float sum = 0;
    for (const auto& [a, b, c] : mesh.triangles) {
        sum += glm::dot(mesh.vertices.at(a).position,
                        glm::cross(mesh.vertices.at(b).position, mesh.vertices.at(c).position));
    }
    return sum / 6;
}

} // namespace
#endif

class ModelsTest : public QObject {
    Q_OBJECT

    Result<Asset> read(const char* name, std::string_view bytes) const {
        return plugins_.read(scratch_.write(name, bytes));
    }

    Plugins plugins_;
    test::Scratch scratch_;

private Q_SLOTS:
    void initTestCase() { QCOMPARE(toText(plugins_.loadShipped("formats_models")), ""); }

    void eachFormatGivesAMetreCube_data() {
        QTest::addColumn<QByteArray>("name");
        for (const char* name :
             {"glTF2/BoxTextured-glTF/BoxTextured.gltf",
              "glTF2/BoxTextured-glTF-Binary/BoxTextured.glb",
              "glTF/BoxTextured-glTF/BoxTextured.gltf", "FBX/box_orphant_embedded_texture.fbx",
              "Collada/cube_UTF8BOM.dae", "OBJ/box.obj", "PLY/cube_binary.ply"}) {
            QTest::newRow(name) << QByteArray(name);
        }
    }

    void eachFormatGivesAMetreCube() {
        QFETCH(QByteArray, name);
        const auto asset = plugins_.read(test::testModel(name.data()));
        QCOMPARE(asset.diagnostics().size(),
                 name.startsWith("Collada") ? 1U : 0U); // Of its cameras.
        QVERIFY(asset->rig.empty() && asset->clips.empty());
        QVERIFY(asset->mesh.vertices.size() <= 24);
        QCOMPARE(asset->mesh.triangles.size(), 12U);
        QVERIFY(std::abs(volume(asset->mesh) - 1) < 1e-4F);
    }

    void anEmptySolidIsPassedOver() {
        const auto asset = plugins_.read(test::testModel("STL/triangle_with_empty_solid.stl"));
        VERIFY_OK(asset);
        QVERIFY(spans(asset->mesh, {-1, -1, 0}, {1, 1, 0}));
    }

    void statedUnitsAndAxesBecomeMetresWithYUp() {
        const auto inches = plugins_.read(test::testModel("Collada/cube_with_2UVs.DAE"));
        QVERIFY(spans(inches->mesh, {-0.0254F, 0, -0.0254F}, {0.0254F, 0.0508F, 0.0254F}));

        const auto zUp = read("z.fbx", R"(; FBX 7.4.0 project file
            FBXHeaderExtension: { FBXVersion: 7400
            }
            GlobalSettings: { Properties70: {
                P: "UpAxis", "int", "Integer", "",2
                P: "FrontAxis", "int", "Integer", "",1
                P: "FrontAxisSign", "int", "Integer", "",-1
                P: "UnitScaleFactor", "double", "Number", "",10
            } }
            Objects: {
                Geometry: 1, "Geometry::", "Mesh" {
                    Vertices: *9 { a: 0,0,0,10,0,0,0,20,30
                    }
                    PolygonVertexIndex: *3 { a: 0,1,-3
                    }
                }
                Model: 2, "Model::sail", "Mesh" { Version: 232
                }
            }
            Connections: {
                C: "OO",2,0
                C: "OO",1,2
            }
        )");
        VERIFY_OK(zUp);
        QVERIFY(spans(zUp->mesh, {0, 0, -2}, {1, 3, 0}));
    }

    void nodesPlaceTheirMeshesAndMirrorsKeepTheFront() {
        const auto asset = read("nodes.gltf", triangleGltf(R"("nodes": [
            {"translation": [0, 0, 3], "mesh": 0, "children": [1]},
            {"translation": [0, 1, 0], "scale": [-2, 1, 1], "mesh": 0}])"));
        VERIFY_OK(asset);
        QVERIFY(spans(asset->mesh, {-2, 0, 3}, {1, 2, 3}));
        QCOMPARE(volume(asset->mesh), 1.5F);
    }

    void gltfTexturesAreKeptAndTinted() {
        scratch_.write("my picture.ppm", picture.toStdString());
        for (const QByteArray& uri : {QByteArray("my%20picture.ppm"),
                                      QByteArray("data:image/png;base64," + picture.toBase64())}) {
            const auto asset = read("a.gltf", texturedGltf(uri, "0.5, 1, 0"));
            QVERIFY(isPainted(asset, {"#bcff00", "#bcff00", "#bcff00"}));
            QCOMPARE(cornerTexels(*asset),
                     (std::vector<std::string>{"#ff0000", "#00ff00", "#0000ff"}));
            QCOMPARE(asset->images.at(0).missing, "");
        }
    }

    void transmittingGlassIsBlended() {
        const auto asset = read("a.gltf", triangleGltf(transmittingMaterial));
        VERIFY_OK(asset);
        QVERIFY(asset->materials.at(0).alphaMode == AlphaMode::Blend);
        QCOMPARE(asset->materials.at(0).baseColour.a, 0.25F);
    }

    void aLargeTextureIsKeptWhole() {
        scratch_.write("wide.pgm",
                       "P5 2048 4 255\n" + QByteArray("\x10\x30").repeated(4096).toStdString());
        std::vector<Image> images = read("wide.gltf", texturedGltf("wide.pgm"))->images;
        QVERIFY(images.at(0).width == 2048 && images[0].bytes.at(4) == 0x30);
        QVERIFY(shrinkImages(images, 4096) && images[0].width == 1024 &&
                images[0].bytes.at(4) == 0x20);
    }

    void eachMapsTransformIsBakedIntoAUvSet() {
        scratch_.write("a.ppm", picture.toStdString());
        const auto asset =
            read("maps.gltf", triangleGltf(R"("images": [{"uri": "a.ppm"}], "materials": [{
            "alphaMode": "BLEND", "normalTexture": {"index": 0}, "pbrMetallicRoughness": {"baseColorTexture": {"index": 0,
            "extensions": {"KHR_texture_transform": {"offset": [5, 0], "scale": [2, 2], "rotation": 1.5707963}}}}}])"));
        const Material& material = asset->materials.at(0);
        QVERIFY(material.alphaMode == AlphaMode::Blend && asset->images.size() == 1);
        const Vertex& corner = asset->mesh.vertices.at(1);
        QVERIFY(glm::distance(corner.uvSet(material.maps[Material::BaseColour].uvSet), {5, -2}) <
                1e-5F);
        QVERIFY(corner.uvSet(material.maps[Material::Normal].uvSet) == Vec2(1, 0));
    }

    void packedMeshesAndWebpAreDecoded() {
        QCOMPARE(plugins_.read(test::testModel("glTF2/draco/2CylinderEngine.gltf"))
                     ->mesh.triangles.size(),
                 110336U);
        const auto packed = plugins_.read(test::sourceFile("tests/fuzz/inputs/gltf/packed.gltf"));
        QCOMPARE(toText(packed.diagnostics()), "");
        QVERIFY(spans(packed->mesh, {0, 0, 0}, {2, 1, 0}));
        QCOMPARE(cornerTexels(*packed).at(0), "#ff8000");
        QCOMPARE(packed->rig.at(0).humanBone, "hips");
        QCOMPARE(packed->morphs.at(packed->expressions.at(0).weights.at(0).morph).name, "smile");
        QCOMPARE(packed->morphs[0].offsets.size(), 1U);
        QCOMPARE(packed->springColliders.at(packed->springs.at(0).colliders.at(0)).radius, 0.5F);
    }

    void steppedKeysHoldAndCubicOnesCurve() {
        const auto footAt = [&](const QString& mode, double seconds) {
            QString file = QString::fromStdString(turningGltf(2));
            file.replace(R"("output": 1)",
                         QString(R"("output": 1, "interpolation": "%1")").arg(mode));
            const Asset asset = *read("keys.gltf", file.toStdString());
            return toModelSpace(asset.rig, sample(asset.clips.at(0), seconds)).back().translation;
        };
        QVERIFY(footAt("STEP", 0.99) == Vec3(2, 2, 0) && footAt("STEP", 1).y > 3.99F);
        // From 0 to 1 in 1 s, leaving at a slope of 4 and arriving level.
        const Asset cubic = *plugins_.read(test::sourceFile("tests/fuzz/inputs/gltf/packed.gltf"));
        QVERIFY(std::abs(sample(cubic.clips.at(0), 0.5)[0].translation.x - 1) < 1e-4F);
    }

    void aSkinComesInItsBindPoseWithItsScaleBaked() {
        const auto asset = read("leg.gltf", skinnedGltf(R"(
            {"scale": [2, 2, 2], "children": [1, 2]}, {"name": "knee", "mesh": 0, "skin": 0},
            {"name": "hip", "children": [3], "rotation": [0.1, 0, 0, 0.995]},
            {"name": "knee", "translation": [0, 1, 0], "rotation": [0, 0, 0.6, 0.8],
             "children": [4]},
            {"name": "pad", "translation": [0, 0, 1], "mesh": 1})"));
        QCOMPARE(toText(asset.diagnostics()), "");
        QCOMPARE(asset->rig.size(), 2U);
        QCOMPARE(asset->rig[1].name, "knee");
        const Pose rest = toModelSpace(asset->rig, restPose(asset->rig));
        QVERIFY(glm::distance(rest[1] * Vec3(1, 0, 0), Vec3(1, 2, 0)) < 1e-4F);
        QVERIFY(spans(asset->mesh, {0, 0, 0}, {2, 4, 2}));
        const Influences onKnee{{1}, {1}};
        QVERIFY(asset->skin ==
                (std::vector<Influences>{
                    {{0}, {1}}, {{1, 0}, {0.75F, 0.25F}}, onKnee, onKnee, onKnee, onKnee}));
    }

    void aSkinnedMeshIgnoresItsOwnNode() {
        const auto asset = read("leg.gltf", skinnedGltf(R"(
            {"children": [1, 2]}, {"mesh": 0, "skin": 0, "scale": [100, 100, 100]},
            {"children": [3], "translation": [0, 0, 5]},
            {"translation": [0, 1, 0], "rotation": [0, 0, 0.6, 0.8]})"));
        VERIFY_OK(asset);
        QVERIFY(spans(asset->mesh, {0, 0, 5}, {1, 1, 5}));
    }

    void realSkinsLieRoundTheirJoints() {
        for (const char* name : {"FBX/huesitos.fbx", "FBX/animation_with_skeleton.fbx"}) {
            const auto asset = plugins_.read(test::testModel(name));
            VERIFY_OK(asset);
            QCOMPARE(asset->skin.size(), asset->mesh.vertices.size());
            const Pose rest = toModelSpace(asset->rig, restPose(asset->rig));
            float fromOwn = 0;
            float fromRoot = 0;
            for (std::size_t vertex = 0; vertex < asset->skin.size(); ++vertex) {
                const Vec3& at = asset->mesh.vertices[vertex].position;
                fromOwn += glm::distance(at, rest.at(asset->skin[vertex].joints[0]).translation);
                fromRoot += glm::distance(at, rest[0].translation);
            }
            QVERIFY2(fromOwn < 0.7F * fromRoot, name);
        }
    }

    void aVrmIsReadAsBinaryGltf() {
        const auto box = test::testModel("glTF2/BoxTextured-glTF-Binary/BoxTextured.glb");
        const auto asset = read("box.VRM", test::contents(box));
        QCOMPARE(toText(asset.diagnostics()), "");
        QVERIFY(*asset == *plugins_.read(box));
    }

    void anObjTextureIsFoundNearbyAndReplacesTheColour() {
        scratch_.write("textures/wood.ppm", picture.toStdString());
        scratch_.write("wood.mtl", "newmtl m\nKd 0 0 0\nmap_Kd C:\\art\\WOOD.ppm\n");
        const auto asset =
            read("wood.obj", "mtllib wood.mtl\nusemtl m\n" + triangleObj +
                                 "vt 0.1 0.1\nvt 2.9 0.1\nvt 0.9 0.9\nf 1/1 2/2 3/3\n");
        QCOMPARE(toText(asset.diagnostics()), "");
        QVERIFY(isPainted(asset, {"#ffffff", "#ffffff", "#ffffff"}));
        QCOMPARE(cornerTexels(*asset), (std::vector<std::string>{"#0000ff", "#808080", "#00ff00"}));
    }

    void vertexColoursAreTintedOnlyByARealMaterial() {
        const std::string body = "v 0 0 0 1 0 0\nv 1 0 0 0.2 0.4 0.6\nv 0 1 0 1 1 1\nf 1 2 3\n";
        QVERIFY(isPainted(read("own.obj", body), {"#ff0000", "#336699", "#ffffff"}));
        scratch_.write("tint.mtl", "newmtl m\nKd 1 1 0\n");
        QVERIFY(isPainted(read("tint.obj", "mtllib tint.mtl\nusemtl m\n" + body),
                          {"#ff0000", "#336600", "#ffff00"}));
    }

    void aCheckerStandsInForALostTexture() {
        scratch_.write("torn.png", "not an image");
        scratch_.write("vast.ppm", "P6 17000 17000 255\n");
        for (const auto& [name, said] : {std::pair{"gone.png", "'gone.png': it was not found"},
                                         {"torn.png", "'torn.png': it is damaged"},
                                         {"vast.ppm", "'vast.ppm': it is over the limit"}}) {
            const auto asset = read("lost.gltf", texturedGltf(name, "0.5, 1, 0"));
            VERIFY_HOLDS(toText(asset.diagnostics()), said);
            QVERIFY(isPainted(asset, {"#ffffff", "#ffffff", "#ffffff"}));
            QCOMPARE(asset->images.at(0).missing, name);
            QCOMPARE(cornerTexels(*asset),
                     (std::vector<std::string>{"#ff00ff", "#808080", "#808080"}));
        }
    }

    void aSkeletonNeedsNoMeshToMove() {
        const auto asset = read("kick.gltf", turningGltf(2));
        VERIFY_OK(asset);
        const Clip& clip = asset->clips.at(0);
        QCOMPARE(clip.name, "Kick");
        QCOMPARE(clip.frames(), 31U);
        QCOMPARE(clip.seconds(), 1.0);
        for (const auto& [frame, foot] :
             {std::pair(0, Vec3(2, 2, 0)), {15, {1.414F, 3.414F, 0}}, {30, {0, 4, 0}}}) {
            QVERIFY(glm::distance(toModelSpace(asset->rig, clip.pose(frame)).back().translation,
                                  foot) < 1e-3F);
        }
        VERIFY_HOLDS(toText(read("slow.gltf", turningGltf(1e7F)).diagnostics()), "over the limit");
    }

    void whatMovesBesideTheFigureIsNoJoint() {
        QString file = QString::fromStdString(turningGltf(2));
        file.replace(R"("nodes": [0])", R"("nodes": [0, 3])");
        file.replace("[1, 0, 0]}]", R"([1, 0, 0]}, {"name": "target"}])");
        file.replace(R"("channels": [)", R"("channels": [
            {"sampler": 0, "target": {"node": 2, "path": "rotation"}},
            {"sampler": 0, "target": {"node": 3, "path": "rotation"}},)");
        const auto asset = read("studio.gltf", file.toStdString());
        VERIFY_OK(asset);
        QCOMPARE(asset->rig.size(), 2U);
    }

    void realClipsKeepTheirBonesLengths() {
        for (const char* name : {"FBX/huesitos.fbx", "FBX/animation_with_skeleton.fbx"}) {
            const auto asset = plugins_.read(test::testModel(name));
            VERIFY_OK(asset);
            const Clip& clip = asset->clips.at(0);
            QVERIFY(clip.frames() > 1 && clip.joints == asset->rig.size());
            const float rest = glm::length(asset->rig.back().rest.translation);
            QVERIFY(std::abs(glm::length(clip.poses.back().translation) / rest - 1) < 0.05F);
        }
    }

    void whatIsLeftOutIsSaid() {
        const auto warns = [](const Result<Asset>& asset, const char* said) {
            VERIFY_OK(asset);
            VERIFY_HOLDS(toText(asset.diagnostics()), said);
        };
        warns(read("wire.obj", triangleObj + "f 1 2 3\nl 1 2\n"), "points and lines were left out");
        warns(read("bare.obj", "mtllib gone.mtl\n" + triangleObj + "f 1 2 3\n"),
              "'gone.mtl' was not found");
        warns(read("sheen.gltf", triangleGltf(R"("extensionsUsed": ["KHR_materials_sheen"])")),
              "left out: KHR_materials_sheen");
        warns(read("painted.gltf", triangleGltf(R"("meshes": [{"primitives": [{"attributes":
                                                   {"POSITION": 0, "COLOR_1": 0}}]}])")),
              "left out: extra vertex colours (COLOR_1)");
    }

    void faultsAreRefused() {
        const auto refuses = [](const Result<Asset>& asset, const char* said) {
            QVERIFY2(!asset, said);
            VERIFY_HOLDS(toText(asset.diagnostics()), said);
        };
        refuses(plugins_.read(scratch_.path("absent.obj")), "cannot open it");
        refuses(read("empty.stl", ""), "the file is empty");
        refuses(read("words.glb", "These words are not a model."), "cannot be read");
        refuses(read("ktx.gltf", triangleGltf(R"("extensionsRequired": ["KHR_texture_basisu"])")),
                "requires KHR_texture_basisu");
        refuses(read("ring.gltf", triangleGltf(R"("nodes": [{"children": [0]}])")),
                "its own ancestor");
        refuses(
            read("short.gltf", triangleGltf(R"("bufferViews": [{"buffer": 0, "byteLength": 35}])")),
            "past the end");
        refuses(read("nan.obj", triangleObj + "v nan 0 0\nf 1 2 4\n"), "not a finite number");
        refuses(read("far.gltf", triangleGltf(R"("nodes": [{"mesh": 0, "scale": [1e30, 1, 1]}])")),
                "no finite place");
        refuses(read("stray.ply", "ply\nformat ascii 1.0\nelement vertex 3\nproperty float x\n"
                                  "property float y\nproperty float z\nelement face 1\n"
                                  "property list uchar int vertex_index\nend_header\n"
                                  "0 0 0\n1 0 0\n0 1 0\n4 0 1 2 77\n"),
                "names a vertex that it does not have");
        for (const char* name : {"PLY/points.ply", "OBJ/testline.obj", "Collada/lights.dae",
                                 "glTF2/TestNoRootNode/SceneWithoutNodes.gltf"}) {
            refuses(plugins_.read(test::testModel(name)), "the file has no triangles");
        }
    }

    void everyInstanceCountsTowardTheLimit() {
        constexpr int instances = 1000;
        QByteArray children = "1";
        for (int child = 2; child <= instances; ++child) {
            children += "," + QByteArray::number(child);
        }
        const QByteArray nodes = R"("nodes": [{"children": [)" + children + "]}" +
                                 QByteArray(R"(,{"mesh": 0})").repeated(instances) + "]";
        const auto asset = read("forest.gltf", triangleGltf(nodes, maxTriangles / instances + 1));
        QVERIFY(!asset);
        VERIFY_HOLDS(toText(asset.diagnostics()), "5001000 triangles, and the limit is 5000000");
    }
};

POPULACE_TEST(ModelsTest)

} // namespace models_test

#include "models_test.moc"
