#include "asset/bounding_box.h"
#include "levels/ground_fit.h"
#include "levels/level_check.h"
#include "levels/level_guess.h"
#include "meshing/area_mesh.h"
#include "storage/project_files.h"
#include "support/files.h"
#include "support/level_files.h"
#include "support/program.h"
#include "support/runner.h"
#include "support/worlds.h"

#include <QTest>

namespace level_import_test {

using namespace populace;

namespace {

Mesh cottage() {
    Mesh whole;
    for (const auto& [name, mesh] : test::cottageParts()) {
        append(whole, mesh);
    }
    return whole;
}

Mesh withZUp(Mesh mesh) {
    for (Vertex& vertex : mesh.vertices) {
        vertex.position = {vertex.position.x, -vertex.position.z, vertex.position.y};
    }
    return mesh;
}

struct Folder {
    test::Scratch scratch;
    std::filesystem::path world = scratch.write("world.yaml", "populace: 1\n");

    test::Outcome run(const QString& line) const {
        return test::runProgram(test::program(), line.split(' '), scratch.path());
    }
    Project project() const { return *loadProject(world, test::plugins().catalogue()); }
};

} // namespace

class LevelImportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void unitsAndUpAxisAreGuessed() {
        for (std::size_t unit = 0; unit < lengthUnits.size(); ++unit) {
            const Mesh scaled =
                placedAt(cottage(), {}, 0.4F, static_cast<float>(1 / lengthUnits.at(unit).metres));
            for (const bool zUp : {false, true}) {
                const LevelGuess guess = guessLevel(zUp ? withZUp(scaled) : scaled);
                QVERIFY(guess.isLevel && !guess.reading.centred);
                QCOMPARE(guess.reading.unit, unit);
                QCOMPARE(guess.reading.zUp, zUp);
            }
        }
        QCOMPARE(groundHeightIn(cottage()), 0.F);
    }

    void propsAndTerrainsAreLeftAlone() {
        for (const Mesh& mesh : {box({}, {1, 2, 0.05F}, {}), box({}, {10, 6, 3}, {}),
                                 box({}, {40, 270, 40}, {}), box({}, {60, 100, 20}, {}),
                                 box({}, {30, 9, 20}, {}), cone({}, {3000, 250, 3000}, {})}) {
            QVERIFY(guessLevel(mesh).reading.fixes().empty());
        }
    }

    void aLongFlightOrTheHeightOfWallsGivesTheUnits() {
        Mesh flight;
        for (int step = 1; step <= 14; ++step) {
            const auto count = static_cast<float>(step);
            append(flight, box({0, 0.2F * count, 0.3F * count}, {9, 0.2F, 0.3F}, {}));
        }
        Mesh yard = box({}, {90, 0.01F, 70}, {});
        for (int row = -4; row <= 4; ++row) {
            append(yard, box({0, 0, 8 * row}, {80, 4.5F, 1}, {}));
        }
        QCOMPARE(guessLevel(flight, 1 / 0.0254F).reading.unit, 3U);
        QVERIFY(guessLevel(flight, 1 / 0.3048F).otherUnit == 0U);
        QVERIFY(!guessLevel(yard).otherUnit);
        QCOMPARE(guessLevel(yard, 100).reading.unit, 2U);
        QVERIFY(guessLevel(yard, 100).otherUnit == 3U);
        const Mesh hall = box({}, {30, 9, 20}, {});
        VERIFY_HOLDS(toText(checkImportedLevel(hall, false)), "--units m or --units ft");
        QVERIFY(checkImportedLevel(hall, true).empty());
    }

    void theCommandNamesFaultsAndKeepsItsFixes() {
        const Folder folder;
        folder.scratch.write("far.obj", test::cottageObj([](const Vec3& point) {
                                 return 1000.F * Vec3(point.x + 3000, -point.z, point.y);
                             }));
        const std::string noticed = folder.run("import far.obj --into .").errors;
        for (const char* fix : {"--units mm", "--up z", "--centre"}) {
            VERIFY_HOLDS(noticed, fix);
        }
        QCOMPARE(boundingBoxOf(folder.project().assets.at("far")->mesh).size().x, 8000.F);
        QCOMPARE(folder.run("import far.obj --into . --units mm --up z --centre").errors, "");
        QCOMPARE(folder.run("import far.obj --into .").errors, "");
        const BoundingBox bounds = boundingBoxOf(folder.project().assets.at("far")->mesh);
        QVERIFY(glm::distance(bounds.high, Vec3(4, 3.8F, 4)) < 0.001F);
    }

    void aLevelBringsTheRealisticLookUnlessOneWasChosen() {
        const Folder folder;
        const auto look = [&] { return resolve<Settings>(folder.project().world.settings()).look; };
        folder.scratch.write("tile.obj", "v 0 0 0\nv 0 0 1\nv 1 0 0\nf 1 2 3\n");
        folder.scratch.write("cottage.obj", test::cottageObj());
        QCOMPARE(folder.run("import tile.obj --into .").status, 0);
        QVERIFY(look() == Look::Cartoon);
        QCOMPARE(folder.run("import cottage.obj --into .").status, 0);
        QVERIFY(look() == Look::Realistic);
        folder.scratch.write("world.yaml", "populace: 1\nlook: cartoon\n");
        QCOMPARE(folder.run("import cottage.obj --into .").status, 0);
        QVERIFY(look() == Look::Cartoon);
    }

    void checkNamesLevelsThatCannotBeWalked() {
        const Folder folder;
        folder.scratch.write("walls.obj", "v 0 0 0\nv 9 0 0\nv 9 3 0\nv 0 3 9\nv 0 0 9\n"
                                          "f 1 2 3\nf 1 4 5\n");
        folder.scratch.write("vast.obj", "v 0 0 0\nv 0 0 9000\nv 9000 0 0\nf 1 2 3\n");
        const std::string noticed = folder.run("import walls.obj vast.obj --into .").errors;
        VERIFY_HOLDS(noticed, "has no floor");
        VERIFY_HOLDS(noticed, "the limit for a level is 4 km");
        folder.scratch.write("world.yaml", test::contents(folder.world) +
                                               "props: [{id: p, shape: model, model: walls}]\n");
        VERIFY_HOLDS(folder.run("check .").errors, "'p' has no floor");
    }

    void aPlanBecomesWallsWithAnOpenDoorway() {
        const Folder folder;
        folder.scratch.write("room.dxf", test::roomDxf());
        VERIFY_HOLDS(folder.run("import room.dxf --into . --layers doors").errors, "A-WALL");
        VERIFY_HOLDS(folder.run("import room.dxf --into . --layers a-wall").out, "5 walls");
        QCOMPARE(folder.run("import room.dxf --into . --layers S-COLS,FURNITURE").status, 0);
        const Project project = folder.project();
        const Scenery scenery(project.world, {}, {});
        const auto isBlocked = [&](float x, float y, float radius) {
            return scenery.obstacleAt({{x, 0, -y}, radius, 1.7F}) != nullptr;
        };
        QVERIFY(!isBlocked(2.45F, 0.1F, 0.44F) && isBlocked(2.45F, 0.1F, 0.47F));
        QVERIFY(isBlocked(3.5F, 2, 0.05F) && isBlocked(1, -2, 0.05F) && !isBlocked(1, -1, 0.5F));
    }

    void multilinesSplinesWidthsAndFillsBecomeWalls() {
        const std::string mitre = "13 0 23 1 ";
        std::string text =
            "0 SECTION 2 ENTITIES "
            // Along y = 0 and 0.4 m thick, with a doorway cut from x = 2 to 3.
            "0 MLINE 8 wall 71 1 72 2 73 2 11 0 21 0 " +
            mitre + "74 4 41 0.2 41 0 41 2 41 3 75 0 74 4 41 -0.2 41 0 41 2 41 3 75 0 11 6 21 0 " +
            mitre +
            "74 2 41 0.2 41 0 75 0 74 2 41 -0.2 41 0 75 0 "
            // A quarter of the circle of 10 m round the origin.
            "0 SPLINE 8 wall 70 4 71 2 72 6 73 3 40 0 40 0 40 0 40 1 40 1 40 1 41 1 41 0.70711 41 "
            "1 "
            "10 10 20 0 10 10 20 10 10 0 20 10 "
            "0 LWPOLYLINE 8 wall 90 2 70 0 43 0.5 10 0 20 -3 10 6 20 -3 "
            "0 SOLID 8 wall 10 0 20 -6 11 6 21 -6 12 0 22 -6.4 13 6 23 -6.4 "
            "0 HATCH 8 wall 2 SOLID 70 1 91 1 92 2 72 0 73 1 93 4 10 0 20 -9 10 6 20 -9 10 6 20 "
            "-9.4 "
            "10 0 20 -9.4 97 0 75 0 76 1 98 0 "
            "0 AEC_WALL 8 wall 0 ENDSEC 0 EOF ";
        std::ranges::replace(text, ' ', '\n');
        const Folder folder;
        folder.scratch.write("plan.dxf", text);
        VERIFY_HOLDS(folder.run("import plan.dxf --into . --units m").errors,
                     "its AEC_WALL entities on 'wall' were left out");
        const Scenery scenery(folder.project().world, {}, {});
        const auto isBlocked = [&](float x, float y) {
            return scenery.obstacleAt({{x, 0, -y}, 0.05F, 1.7F}) != nullptr;
        };
        QVERIFY(isBlocked(1, 0) && isBlocked(5, 0.2F) && !isBlocked(2.5F, 0));
        QVERIFY(isBlocked(7.06F, 7.06F) && isBlocked(9.6F, 2.78F) && !isBlocked(7.3F, 7.3F));
        QVERIFY(isBlocked(3, -3.22F) && isBlocked(3, -6.2F) && isBlocked(3, -9.2F));
    }

    void aConcaveAreaIsColouredOnItsFloor() {
        const Project project = test::projectOf(
            "props: [{id: deck, shape: platform, size: [20, 3, 20]}]\n"
            "areas: [{id: a, position: [0, 3, 0], shape: polygon, colour: '#00ff00', "
            "points: [[0, 0], [4, 0], [4, 4], [2, 1], [0, 4]]}]");
        const Mesh mesh = colouredAreasMesh(project.world, Scenery(project.world, {}, {}), {});
        float upward = 0;
        for (const auto& [a, b, c] : mesh.triangles) {
            const Vec3& corner = mesh.vertices[a].position;
            QVERIFY(corner.y > 3 && corner.y < 3.03F);
            upward +=
                glm::cross(mesh.vertices[b].position - corner, mesh.vertices[c].position - corner)
                    .y;
        }
        QCOMPARE(upward / 2, 10.F);
    }
};

POPULACE_TEST(LevelImportTest)

} // namespace level_import_test

#include "import_test.moc"
