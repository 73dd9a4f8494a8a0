#include "support/runner.h"
#include "support/vrml.h"

#include <zlib.h>

#include <numeric>

namespace vrml_test {

using namespace populace;
using namespace populace::test;

namespace {

std::string gzipped(const std::string& text) {
    const Scratch scratch;
    gzFile file = gzopen(scratch.path("packed").c_str(), "wb1");
    gzwrite(file, text.data(), static_cast<unsigned>(text.size()));
    gzclose(file);
    return contents(scratch.path("packed"));
}

/// Positive if the faces of a closed mesh point outward.
float volumeOf(const Mesh& mesh) {
    float sum = 0;
    for (const auto& [a, b, c] : mesh.triangles) {
        sum += glm::dot(mesh.vertices[a].position,
                        glm::cross(mesh.vertices[b].position, mesh.vertices[c].position));
    }
    return sum / 6;
}

/// Of each triangle, as seen from +Z.
std::vector<float> areasOf(const Mesh& mesh) {
    std::vector<float> areas;
    for (const auto& [a, b, c] : mesh.triangles) {
        const Vec3& origin = mesh.vertices[a].position;
        areas.push_back(
            glm::cross(mesh.vertices[b].position - origin, mesh.vertices[c].position - origin).z /
            2);
    }
    return areas;
}

std::string square(const std::string& fields, const std::string& appearance = "") {
    return "Shape { appearance Appearance { " + appearance + " } geometry IndexedFaceSet { " +
           fields +
           " coord Coordinate { point [0 0 0, 1 0 0, 1 1 0, 0 1 0] } coordIndex [0 1 2 -1 0 2 3] } "
           "}";
}

/// Each level holds the one before it twice. `level` has %1 for its number and %2 for that one's.
std::string doubling(const QString& level) {
    QString text;
    for (int number = 1; number <= 40; ++number) {
        text += level.arg(number).arg(number - 1);
    }
    return text.toStdString();
}

} // namespace

class VrmlTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void solidsHaveTheirVolumes_data() {
        QTest::addColumn<QString>("geometry");
        QTest::addColumn<float>("volume");
        QTest::newRow("box") << "Box { size 1 2 3 }" << 6.F;
        QTest::newRow("sphere") << "Sphere { radius 2 }" << 32 * pi / 3;
        QTest::newRow("no-break spaces") << "Box\u00A0{\u00A0size 1\u00A02 3 }" << 6.F;
        QTest::newRow("cone") << "Cone { height 3 }" << pi;
        QTest::newRow("cylinder") << "Cylinder { radius 0.5 height 4 }" << pi;
        QTest::newRow("extrusion") << "Extrusion { spine [0 0 0, 3 0 0] }" << 12.F;
        QTest::newRow("pyramid") << "Extrusion { spine [0 0 0, 0 3 0] scale [1 1, 0 0] }" << 4.F;
        QTest::newRow("grid")
            << "ElevationGrid { xDimension 2 zDimension 2 xSpacing 2 height [3 3 3 3] }" << 2.F;
    }

    void solidsHaveTheirVolumes() {
        QFETCH(QString, geometry);
        QFETCH(float, volume);
        for (const std::string scale : {"1 1 1", "-1 1 1"}) {
            const auto asset =
                readVrml("Transform { scale " + scale + " children Shape { geometry " +
                         geometry.toStdString() + " } }");
            VERIFY_OK(asset);
            QVERIFY(std::abs(volumeOf(asset->mesh) / volume - 1) < 0.06F);
            QVERIFY(asset->rig.empty() && asset->gestureTable.gestures.empty());
        }
    }

    void aConcaveFaceIsCutInsideItsOutline() {
        const auto asset = readVrml(R"(Shape { geometry IndexedFaceSet { convex FALSE
            coord Coordinate { point [2 1 0, 1 1 0, 1 2 0, 0 2 0, 0 0 0, 2 0 0] }
            coordIndex [0 1 2 3 4 5] } })");
        const std::vector<float> areas = areasOf(asset->mesh);
        QVERIFY(std::ranges::min(areas) > 0);
        QCOMPARE(std::accumulate(areas.begin(), areas.end(), 0.F), 3.F);
    }

    void facesShowTheSidesThatTheyAskFor() {
        QCOMPARE(areasOf(readVrml(square("ccw FALSE"))->mesh), (std::vector{-0.5F, -0.5F}));
        QCOMPARE(areasOf(readVrml(square("solid FALSE"))->mesh),
                 (std::vector{0.5F, 0.5F, -0.5F, -0.5F}));
    }

    void coloursComeFromFacesOrTheMaterial() {
        const std::string green = "material Material { diffuseColor 0 1 0 }";
        QVERIFY(readVrml(square("", green))->mesh.vertices[0].colour == rgb(0x00ff00));
        const Mesh mesh =
            readVrml(
                square("colorPerVertex FALSE color Color { color [1 0 0, 0 0 1] } colorIndex [1 0]",
                       green))
                ->mesh;
        QVERIFY(mesh.vertices[mesh.triangles[0][0]].colour == rgb(0x0000ff));
        QVERIFY(mesh.vertices[mesh.triangles[1][0]].colour == rgb(0xff0000));
    }

    void aShapeKeepsItsCreaseAngleAndTransparency() {
        const auto first = [](const std::string& body) {
            const auto asset = readVrml(body);
            return wordsOf(asset).empty() ? asset->mesh.vertices.at(0) : Vertex();
        };
        QCOMPARE(first(square("")).crease, 0);
        QCOMPARE(first(square("creaseAngle 0.524")).crease, 30);
        QCOMPARE(first(square("creaseAngle 7")).crease, 180);
        QCOMPARE(first(square("normal Normal { vector [0 0 1] }")).crease, 80);
        QCOMPARE(first("Shape { geometry Cylinder {} }").crease, 80);
        QCOMPARE(first(square("", "material Material { transparency 0.8 }")).opacity, 51);
        QCOMPARE(readVrml(vrmlCube + square("", "material Material { transparency 1 }"))
                     ->mesh.triangles.size(),
                 12U);
    }

    void texturesLieTheRightWayUp() {
        const Scratch scratch;
        scratch.write("Skin.PPM", "P6 1 2 255\n\xff\x01\x01\x01\x01\xff");
        for (const std::string texture : {"ImageTexture { url \"skin.ppm\" }",
                                          "PixelTexture { image 1 2 3 0x0101ff 0xff0101 }"}) {
            const auto asset = readVrml(square("", "texture " + texture), scratch);
            VERIFY_QUIET(asset);
            QCOMPARE(asset->images.at(0).bytes,
                     (std::vector<std::uint8_t>{255, 1, 1, 255, 1, 1, 255, 255}));
            QVERIFY(asset->mesh.vertices[0].uv == Vec2(0, 1));
        }
    }

    void aTransformTurnsAboutItsCentre() {
        const auto asset = readVrml("Transform { translation 0 0 5 center 1 0 0 rotation 0 0 1 "
                                    "1.570796 scale 2 1 1 children" +
                                    vrmlCube + "}");
        VERIFY_AT(Bounds(asset->mesh).low, 0, -4, 4);
        VERIFY_AT(Bounds(asset->mesh).high, 2, 0, 6);
    }

    void groupsShowWhatABrowserWould() {
        const auto asset = readVrml("DEF A" + vrmlCube + R"(
            Switch { choice USE A }
            Switch { whichChoice 1 choice [ Group {} Group { children [USE A USE A] } ] }
            LOD { level [ USE A Shape { geometry Sphere {} } ] }
            Collision { proxy USE A children Anchor { children USE A } })");
        QCOMPARE(asset->mesh.triangles.size(), 5 * 12U);
    }

    void prototypesAndInlinesComeFromFilesBeside() {
        const Scratch scratch;
        scratch.write("parts.wrl", vrmlHeader + R"(PROTO Other [] { Group {} }
            PROTO Slab [ field SFVec3f size 1 1 1 ] { Shape { geometry Box { size IS size } } })");
        scratch.write("more.wrl", gzipped(vrmlHeader + "Transform { translation 0 9 0 children" +
                                          vrmlCube + "}"));
        const auto asset = readVrml(R"(EXTERNPROTO Slab [ field SFVec3f size ] "parts.wrl#Slab"
            PROTO Wide [ field SFVec3f size 8 1 1 ] { Slab { size IS size } }
            Wide {} Slab { size 1 1 6 } Inline { url ["absent.wrl" "more.wrl"] })",
                                    scratch);
        VERIFY_QUIET(asset);
        VERIFY_AT(Bounds(asset->mesh).high, 4, 10, 3);
    }

    void oldToolsHabitsAreRead() {
        const Scratch scratch;
        const auto asset = readChecked(scratch.write(
            "old.wrl",
            gzipped("#VRML V2.0 utf8\r\nPROTO Avatar [ exposedField MFString gestures \"caf\xe9\" "
                    "] {\r\n"
                    "Layer3D { depth 3 children [ DEF T Transform {} ROUTE T.scale TO T.center" +
                    vrmlCube + "] } }\r\nEXPORT Avatar\r\n")));
        VERIFY_OK(asset);
        QCOMPARE(asset->mesh.triangles.size(), 12U);
        QCOMPARE(asset->gestureTable.gestures.at(0).name, "café");
        VERIFY_HOLDS(wordsOf(asset), "without the unknown node 'Layer3D'");
    }

    void theReportSaysWhatIsLeftOut() {
        VERIFY_HOLDS(
            wordsOf(readVrml(vrmlCube + "PointLight {} Shape { geometry Text {} } Sound {}")),
            "without lights, sounds and text");
    }

    void faultsAreRefusedWithTheirCause_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QByteArray>("cause");
        const auto row = [](const char* name, const std::string& text, const char* cause) {
            QTest::newRow(name) << QByteArray::fromStdString(text) << QByteArray(cause);
        };
        const std::string& top = vrmlHeader;
        row("empty", "", "not VRML97");
        row("older", "#VRML V1.0 ascii\nSeparator {}", "VRML 1.0");
        row("nothing", top + "Group {}", "no faces");
        row("number", top + "\nTransform { scale 1 x 1 }", ":3:21: error: expected a number");
        row("brace", top + "Group {\n children [ ]", ":2:7: error: this '{' is never closed");
        row("string", top + "WorldInfo { title \"a }", ":2:19: error: this string never ends");
        row("recursion", top + "PROTO A [] { Group { children A {} } } A {}", "contains itself");
        row("depth", top + QString("Group { children ").repeated(9999).toStdString(), "250 deep");
        row("instances",
            top + "PROTO P0 [] { Group {} }" + doubling("PROTO P%1 [] { P%2 {} P%2 {} }"),
            "256 MB");
        row("uses",
            top + "DEF U0 Group {}" + doubling("DEF U%1 Group { children [USE U%2 USE U%2] }"),
            "250000");
        row("far", top + "Transform { scale 1e30 1 1 children" + vrmlCube + "}", "m out");
        row("cut gzip", gzipped(top + vrmlCube).substr(0, 20), "cut short");
        row("gzip bomb", gzipped(top + std::string(std::size_t{70} << 20U, ' ')), "64 MB");
    }

    void faultsAreRefusedWithTheirCause() {
        QFETCH(QByteArray, text);
        QFETCH(QByteArray, cause);
        const auto asset = readChecked(Scratch().write("bad.wrl", text.toStdString()));
        QVERIFY(!asset);
        VERIFY_HOLDS(wordsOf(asset), cause.toStdString());
    }

    void whatHoldsItselfIsShownOnce() {
        for (const std::string loop :
             {"Inline { url \"scene.wrl\" }", "DEF G Group { children USE G }"}) {
            const auto asset = readVrml(vrmlCube + loop);
            QCOMPARE(asset->mesh.triangles.size(), 12U);
            VERIFY_HOLDS(wordsOf(asset), "only once");
        }
    }

    void nothingOutsideItsFolderIsRead() {
        const Scratch scratch;
        const std::string outside = scratch.write("outside.wrl", vrmlHeader + vrmlCube);
        std::filesystem::create_directory(scratch.path("in"));
        std::filesystem::create_symlink(outside, scratch.path("in/link.wrl"));
        const auto inlining = [&](const std::string& address) {
            return readChecked(scratch.write("in/a.wrl", vrmlHeader + vrmlCube + "Inline { url \"" +
                                                             address + "\" }"));
        };
        for (const std::string& address :
             std::vector<std::string>{"../outside.wrl", "%2e%2e/outside.wrl", "link.wrl", outside,
                                      "file://" + outside}) {
            QCOMPARE(inlining(address)->mesh.triangles.size(), 12U);
            VERIFY_HOLDS(wordsOf(inlining(address)), "'outside.wrl' was not read");
        }
        VERIFY_HOLDS(wordsOf(inlining("http://host.invalid/outside.wrl")), "is never fetched");
    }

    void aDamagedSampleIsReadOrRefused() {
        const Scratch scratch;
        for (const char* name : {"robot", "toadstool", "chessman"}) {
            const std::string text =
                contents(sourceFile("projects/avatars/sources") / (name + std::string(".wrl")));
            for (std::size_t at = 0; at < text.size(); at += 131) {
                const auto asset =
                    readChecked(scratch.write("cut.wrl", std::string(text).erase(at, 9)));
                QVERIFY(asset || !wordsOf(asset).empty());
            }
        }
    }
};

POPULACE_TEST(VrmlTest)

} // namespace vrml_test

#include "vrml_test.moc"
