#include "asset/conventions.h"
#include "core/file.h"
#include "retarget/character.h"
#include "retarget/entry_fit.h"
#include "storage/project_files.h"
#include "support/runner.h"
#include "support/vrml.h"
#include "support/worlds.h"

#include <QProcess>

namespace vrml_gestures_test {

using namespace populace;
using namespace populace::test;
using Ending = NamedGesture::Ending;

namespace {

Result<Asset> sample(const std::string& name) {
    return readChecked(sourceFile("projects/avatars/sources") / (name + ".wrl"));
}

/// A touch on `Go` starts `Clock`, which takes the cube `Body` from 0 to 6 along X.
std::string slider(const std::string& clockFields, const std::string& more = "") {
    return "DEF Body Transform { children" + vrmlCube +
           "} DEF Go TouchSensor {} DEF Clock TimeSensor { " + clockFields + R"( }
        DEF Slide PositionInterpolator { key [0 1] keyValue [0 0 0, 6 0 0] }
        ROUTE Go.touchTime TO Clock.set_startTime
        ROUTE Clock.fraction_changed TO Slide.set_fraction
        ROUTE Slide.value_changed TO Body.set_translation
    )" + more;
}

Vec3 middleAt(const Result<Asset>& asset, double seconds) {
    return Bounds(meshAt(*asset, "Go", seconds)).middle();
}

std::string namesOf(const GestureTable& table) {
    std::string names;
    for (const NamedGesture& gesture : table.gestures) {
        names += gesture.listed ? gesture.name + ';' : "";
    }
    return names;
}

QString populaceSays(const QStringList& arguments) {
    QProcess process;
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start((programFolder().parent_path() / "bin/populace").c_str(), arguments);
    process.waitForFinished();
    return process.readAll();
}

} // namespace

class VrmlGesturesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aMotionThatEndsElsewhereHolds() {
        const auto asset = readVrml(slider("cycleInterval 2"));
        QCOMPARE(asset->clips.at(0).frames(), 61U);
        QCOMPARE(gestureOf(*asset, "Go").ending, Ending::Holds);
        VERIFY_AT(middleAt(asset, 0.5), 1.5, 0, 0);
        VERIFY_AT(middleAt(asset, 9), 6, 0, 0);
    }

    void aLoopMayHaveALeadIn() {
        const auto asset =
            readVrml(slider("", R"(DEF Then TimeSensor { loop TRUE stopTime 1 cycleInterval 0.5 }
            DEF Rise PositionInterpolator { key [0 1] keyValue [6 0 0, 6 5 0] }
            DEF Chain Script { eventIn SFBool runs eventOut SFTime next
                               url "javascript: function runs(on, t) { if (!on) next = t; }" }
            ROUTE Clock.isActive TO Chain.runs  ROUTE Chain.next TO Then.startTime
            ROUTE Then.fraction_changed TO Rise.set_fraction ROUTE Rise.value_changed TO Body.translation)"));
        QCOMPARE(gestureOf(*asset, "Go").ending, Ending::Loops);
        QCOMPARE(gestureOf(*asset, "Go").loopFrom, 30U);
        VERIFY_AT(middleAt(asset, 0.5), 3, 0, 0);
        VERIFY_AT(middleAt(asset, 21.2), 6, 2, 0);
    }

    void aLoopThatAScriptStopsIsNoState() {
        const auto asset = readVrml(slider("loop TRUE stopTime 1", R"(
            DEF Count Script { eventIn SFTime round field SFInt32 rounds 0 eventOut SFBool again
                               url "javascript: function round() { again = ++rounds < 3; }" }
            ROUTE Clock.cycleTime TO Count.round  ROUTE Count.again TO Clock.loop)"));
        QCOMPARE(asset->clips.at(0).frames(), 91U);
        QVERIFY(gestureOf(*asset, "Go").ending != Ending::Loops);
    }

    void aLongMotionIsCutOff() {
        const auto asset = readVrml(slider("cycleInterval 600"));
        VERIFY_HOLDS(wordsOf(asset), "cut off at the limit of 60 s");
        QCOMPARE(asset->clips.at(0).frames(), 1801U);
    }

    void routesMayGoRoundInACircle() {
        const auto asset =
            readVrml(slider("", "DEF Twin Transform {} ROUTE Body.translation TO Twin.translation "
                                "ROUTE Twin.translation TO Body.translation"));
        VERIFY_QUIET(asset);
        VERIFY_AT(middleAt(asset, 0.5), 3, 0, 0);
    }

    void scaleAndShapeAreKeptExactly() {
        const auto asset = readVrml(R"(DEF Go TouchSensor {} DEF Clock TimeSensor {}
            Transform { scale 3 1 1 children DEF Turned Transform { children Shape {
                geometry IndexedFaceSet { coordIndex [0 1 2]
                    coord DEF Points Coordinate { point [0 0 0, 1 0 0, 0 1 0] } } } } }
            DEF Turn OrientationInterpolator { key [0 1] keyValue [0 0 1 0, 0 0 1 1.570796] }
            DEF Grow CoordinateInterpolator { key [0 1] keyValue [0 0 0, 1 0 0, 0 1 0, 0 0 0, 1 0 0, 0 2 0] }
            ROUTE Go.touchTime TO Clock.startTime
            ROUTE Clock.fraction_changed TO Turn.set_fraction ROUTE Turn.value_changed TO Turned.rotation
            ROUTE Clock.fraction_changed TO Grow.set_fraction ROUTE Grow.value_changed TO Points.point)");
        const Mesh mesh = meshAt(*asset, "Go", 1);
        VERIFY_AT(mesh.vertices[1].position, 0, 1, 0);
        VERIFY_AT(mesh.vertices[2].position, -6, 0, 0);
    }

    void aBomuAvatarHasStatesAndGaits() {
        const auto robot = sample("robot");
        VERIFY_QUIET(robot);
        QCOMPARE(namesOf(robot->gestureTable), "wave;glow;umbrella;walk;stand;");
        QCOMPARE(robot->gestureTable.inMotion + robot->gestureTable.notInMotion, "walkstand");
        QCOMPARE(gestureDuration(*robot, gestureOf(*robot, "wave")), 2.0);
        QCOMPARE(gestureOf(*robot, "glow").ending, Ending::Loops);
        QCOMPARE(gestureOf(*robot, "umbrella").ending, Ending::Holds);
        QVERIFY(Bounds(robot->mesh).high.y < 1.9F &&
                Bounds(meshAt(*robot, "umbrella", 5)).high.y > 2.1F);
        const auto red = [&](double seconds) {
            return std::ranges::count(meshAt(*robot, "glow", seconds).vertices, rgb(0xff1a1a),
                                      &Vertex::colour);
        };
        QVERIFY(red(0) == 0 && red(3.5) > 0);
    }

    void aListedGestureWithNoEventGetsAStockMotion() {
        const auto asset =
            readVrml(R"(PROTO P [ exposedField MFString gestures ["Bow" "NG_flag" "jig"]
            exposedField SFString inMotionBehaviour "stroll" ] {)" +
                     vrmlCube + "} P {}");
        QCOMPARE(namesOf(asset->gestureTable), "Bow;jig;");
        VERIFY_HOLDS(wordsOf(asset), "'jig', since it has no eventIn");
        QCOMPARE(gestureOf(*asset, "Bow").stock, "bow");
        QCOMPARE(gestureOf(*asset, asset->gestureTable.inMotion).stock, "walk");
        QVERIFY(meshAt(*asset, "jig", 0.9) != asset->mesh);
    }

    void aShout3dAvatarWalks() {
        const auto penguin = sample("penguin");
        QCOMPARE(namesOf(penguin->gestureTable), "flap;spin;walk;");
        QCOMPARE(penguin->gestureTable.inMotion, "walk");
        QCOMPARE(gestureDuration(*penguin, gestureOf(*penguin, "flap")), 1.6);
        QVERIFY(std::abs(Bounds(meshAt(*penguin, "spin", 0.6)).low.y - 0.36F) < 0.01F);
    }

    void aBlaxxunAvatarIsAssembledAndGetsBones() {
        const auto chessman = sample("chessman");
        VERIFY_QUIET(chessman);
        QCOMPARE(namesOf(chessman->gestureTable), "Agree;Bow;Wiggle;");
        VERIFY_AT(Bounds(chessman->mesh).high, 0.35, 1.67, 0.4);
        const auto tip = std::ranges::max_element(chessman->mesh.vertices, {},
                                                  [](const Vertex& it) { return it.position.y; });
        const Vec3 bowed =
            meshAt(*chessman, "Bow", 1).vertices[tip - chessman->mesh.vertices.begin()].position;
        VERIFY_AT(bowed, 0, 0.55 + 0.45 * std::cos(0.5) + 0.67 * std::cos(1),
                  0.45 * std::sin(0.5) + 0.67 * std::sin(1));
        QVERIFY(chessman->rig.size() > 1 && chessman->clips[1].tracks.empty());
        QVERIFY(!asCharacter(*chessman));
    }

    void anHAnimFigureIsAHumanoid() {
        const auto figure = sample("marionette");
        QCOMPARE(namesOf(figure->gestureTable), "Walk;Wave;");
        QCOMPARE(std::ranges::count(figure->rig, "l_knee", &Joint::name), 1);
        VERIFY_OK(fitEntry(*figure, {}));
        const auto character = asCharacter(*figure);
        VERIFY_OK(character);
        QVERIFY(Bounds(character->mesh).high.x > 0.8F);
    }

    void aFigureLeavesItsFloorAndButtonsBehind() {
        const auto asset = readVrml("Joint { children Shape { geometry Sphere {} } }"
                                    "Transform { translation 0 -5 0 children" +
                                    vrmlCube +
                                    "} DEF Near ProximitySensor {}"
                                    "DEF Buttons Transform { translation 0 5 0 children" +
                                    vrmlCube +
                                    "}"
                                    "ROUTE Near.position_changed TO Buttons.translation");
        VERIFY_AT(Bounds(asset->mesh).high - Bounds(asset->mesh).low, 2, 2, 2);
        VERIFY_HOLDS(wordsOf(asset), "follow the viewer and the scenery");
    }

    void whatMovesByItselfNeitherLengthensNorHoldsAGesture() {
        const auto toadstool = sample("toadstool");
        QCOMPARE(namesOf(toadstool->gestureTable), "Bounce;");
        QCOMPARE(gestureDuration(*toadstool, gestureOf(*toadstool, "Bounce")), 1.0);
        QCOMPARE(toadstool->clips.at(gaitAt(*toadstool, false, 0).clip).frames(), 181U);
    }

    void theSampleProjectHoldsItsSources() {
        const auto project = loadProject(sourceFile("projects/avatars"), plugins().catalogue());
        QCOMPARE(toText(project.diagnostics()), "");
        for (const char* name : {"robot", "penguin", "chessman", "marionette", "toadstool"}) {
            const Asset& stored = *project->assets.at(name);
            QVERIFY2(stored.gestureTable == sample(name)->gestureTable &&
                         stored.mesh.triangles == sample(name)->mesh.triangles,
                     "import projects/avatars/sources again");
            QCOMPARE(toText(checkConventions(stored)), "");
        }
    }

    void anImportKeepsGesturesAndChecksConventions() {
        const Scratch scratch;
        const QString world = scratch.write("world.yaml", "populace: 1\n").c_str();
        const QString file = scratch.write("box.wrl", vrmlHeader + slider("")).c_str();
        VERIFY_HOLDS(populaceSays({"import", file, "--into", world}).toStdString(),
                     "its feet are at (0.00, -1.00, 0.00)");
        VERIFY_AT(
            middleAt(*loadProject(scratch.path(), plugins().catalogue())->assets.at("box"), 1), 6,
            0, 0);
        VERIFY_HOLDS(populaceSays({"inspect", file}).toStdString(), "gesture 'Go': holds");
    }

    void gltfAndFbxFillTheSameTable() {
        for (const char* name : {"glTF2/simple_skin/simple_skin.gltf", "FBX/huesitos.fbx"}) {
            const auto asset = readChecked(testModel(name));
            VERIFY_OK(asset);
            QVERIFY(!asset->clips.empty() &&
                    asset->gestureTable.gestures.size() == asset->clips.size());
            const Clip& clip = asset->clips.front();
            QVERIFY(meshAt(*asset, clip.name, clip.seconds() / 3) != meshAt(*asset, clip.name, 0));
        }
    }
};

POPULACE_TEST(VrmlGesturesTest)

} // namespace vrml_gestures_test

#include "vrml_gestures_test.moc"
