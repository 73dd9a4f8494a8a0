#include "support/program.h"
#include "support/runner.h"
#include "support/vrml.h"

#include <fmt/core.h>

namespace search_path_test {

using namespace populace;
using namespace populace::test;
namespace fs = std::filesystem;

#ifndef Q_MOC_RUN // moc miscounts the braces in raw strings.
namespace {

const std::string redPixel("P6 1 1 255\n\xff\0\0", 14);
const std::string triangleObj = "usemtl m\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1\n";

std::string gltfNaming(const std::string& buffer, const std::string& image) {
    return R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}],
        "nodes": [{"mesh": 0}], "textures": [{"source": 0}],
        "materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 1}, "material": 0}]}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"},
                      {"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC2"}],
        "bufferViews": [{"buffer": 0, "byteLength": 36, "byteStride": 12}],
        "buffers": [{"byteLength": 36, "uri": ")" +
           buffer + R"("}], "images": [{"uri": ")" + image + R"("}]})";
}

/// A download in `downloads/thing`, and the user's own files in `private`.
struct Disk : Scratch {
    Disk() {
        const std::array<float, 9> corners{0, 0, 0, 1, 0, 0, 0, 1, 0};
        for (const char* file : {"downloads/thing/own.bin", "private/mine.bin"}) {
            write(file, {reinterpret_cast<const char*>(corners.data()), sizeof corners});
        }
        write("private/mine.ppm", redPixel);
    }

    fs::path model(const std::string& suffix, const std::string& image) const {
        write("downloads/thing/a.mtl", "newmtl m\nmap_Kd " + image + "\n");
        return write("downloads/thing/a." + suffix,
                     suffix == "gltf"  ? gltfNaming("own.bin", image)
                     : suffix == "obj" ? "mtllib a.mtl\n" + triangleObj
                                       : vrmlHeader +
                                             "Shape { geometry Box {} appearance Appearance { "
                                             "texture ImageTexture { url \"" +
                                             image + "\" } } }");
    }
};

bool hasPicture(const Result<Asset>& asset) {
    return asset && !asset->images.empty() && asset->images.front().missing.empty();
}

} // namespace
#endif

class SearchPathTest : public QObject {
    Q_OBJECT

    static void addFormats() {
        QTest::addColumn<QString>("suffix");
        for (const char* suffix : {"gltf", "obj", "wrl"}) {
            QTest::newRow(suffix) << suffix;
        }
    }

private Q_SLOTS:
    void aPictureElsewhereIsNamedAndNotTaken_data() { addFormats(); }
    void aPictureElsewhereIsNamedAndNotTaken() {
        QFETCH(QString, suffix);
        const Disk disk;
        fs::create_symlink(disk.path("private/mine.ppm"), disk.path("downloads/thing/link.ppm"));
        fs::create_symlink(disk.path("private"), disk.path("downloads/thing/textures"));
        fs::create_symlink(disk.path("private"), disk.path("downloads/textures"));
        disk.write("downloads/thing2/mine.ppm", redPixel);
        for (const std::string& image : std::vector<std::string>{
                 "../../private/mine.ppm", "%2e%2e/%2e%2e/private/mine.ppm",
                 disk.path("private/mine.ppm"), "link.ppm", "textures/mine.ppm",
                 "../textures/mine.ppm", "../thing2/mine.ppm"}) {
            const auto asset = readChecked(disk.model(suffix.toStdString(), image));
            QVERIFY2(asset && !hasPicture(asset), image.c_str());
            VERIFY_HOLDS(wordsOf(asset), "'mine.ppm' was not read");
        }
        QVERIFY(!hasPicture(readChecked(disk.model(suffix.toStdString(), "mine.ppm"))));
    }

    void picturesInsideAndInTexturesAreTaken_data() { addFormats(); }
    void picturesInsideAndInTexturesAreTaken() {
        QFETCH(QString, suffix);
        const Disk disk;
        disk.write("downloads/thing/maps/a.ppm", redPixel);
        disk.write("downloads/Textures/b.ppm", redPixel);
        for (const char* image : {"maps/a.ppm", "../Textures/b.ppm", "C:/art/B.ppm"}) {
            const auto asset = readChecked(disk.model(suffix.toStdString(), image));
            VERIFY_QUIET(asset);
            QVERIFY2(hasPicture(asset), image);
        }
    }

    void theUserCanPointElsewhere_data() { addFormats(); }
    void theUserCanPointElsewhere() {
        QFETCH(QString, suffix);
        const Disk disk;
        for (const char* image : {"../../private/mine.ppm", "C:/art/mine.ppm"}) {
            const QString model = disk.model(suffix.toStdString(), image).c_str();
            const Outcome told = runProgram(
                program(), {"inspect", "--search-path", "private/", model, "--json"}, disk.path());
            QCOMPARE(told.errors, "");
            QCOMPARE(told["textures"].toInt(), 1);
        }
    }

    void buffersAndMaterialFilesElsewhereAreNotRead() {
        const Disk disk;
        const auto gltf = readChecked(
            disk.write("downloads/thing/a.gltf", gltfNaming("../../private/mine.bin", "a.ppm")));
        QVERIFY(!gltf);
        VERIFY_HOLDS(wordsOf(gltf), "'mine.bin' was not read");

        disk.write("private/mine.mtl", "newmtl m\nKd 1 0 0\n");
        const auto obj = readChecked(
            disk.write("downloads/thing/a.obj", "mtllib ../../private/mine.mtl\n" + triangleObj));
        VERIFY_HOLDS(wordsOf(obj), "'mine.mtl' was not read");
        QVERIFY(obj && obj->mesh.vertices.front().colour != rgb(0xff0000));
    }

    void theModelItselfMayBeALink() {
        const Disk disk;
        fs::create_symlink(testModel("PLY/cube_binary.ply"), disk.path("cube.ply"));
        VERIFY_OK(readChecked(disk.path("cube.ply")));
    }
};

POPULACE_TEST(SearchPathTest)

} // namespace search_path_test

#include "search_path_test.moc"
