#include "support/window.h"

namespace search_path_test {

using namespace populace;

class SearchPathTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anImportTakesTexturesFromTheChosenFolder() {
        test::Window editor("name: Yard\n");
        const test::Scratch disk;
        disk.write("art/red.ppm", std::string("P6 1 1 255\n\xff\0\0", 14));
        disk.write("thing/thing.mtl", "newmtl m\nmap_Kd ../art/red.ppm\n");
        const auto model = disk.write(
            "thing/thing.obj",
            "mtllib thing.mtl\nusemtl m\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1\n");
        editor.answer({model.c_str(), disk.path("art").c_str()});
        editor.command("importWithSearchPath");
        const Assets& assets = editor->document().project().assets;
        QTRY_VERIFY_WITH_TIMEOUT(assets.contains("thing"), test::testTimeoutMs);
        QCOMPARE(assets.at("thing")->images.at(0).missing, "");
    }
};

POPULACE_WINDOW_TEST(SearchPathTest)

} // namespace search_path_test

#include "search_path_test.moc"
