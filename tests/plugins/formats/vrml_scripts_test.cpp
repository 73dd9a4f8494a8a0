#include "support/runner.h"
#include "support/vrml.h"

#include <ctime>

namespace vrml_scripts_test {

using namespace populace;
using namespace populace::test;

#ifndef Q_MOC_RUN // moc miscounts the braces in raw strings.
namespace {

/// A cube in `body`, and a Script whose `out` moves it. `code` runs as the file opens.
Result<Asset> running(const std::string& code) {
    return readVrml("DEF Body Transform { children" + vrmlCube + R"(} DEF S Script {
        field SFNode body USE Body  field MFVec3f list [1 2 3, 4 5 6]  field MFVec3f other []
        field SFInt32 whole 0  field MFString words ["a" "bc"]  eventOut SFVec3f out
        url "javascript: function initialize() { var V = SFVec3f, quarter = Math.PI / 2;
        )" + code + "}\" } ROUTE S.out TO Body.translation");
}

} // namespace
#endif

class VrmlScriptsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void fieldTypesWork_data() {
        QTest::addColumn<QString>("code");
        // Each puts the cube at 1 2 3.
        QTest::newRow("part") << "out.x = 1; out[1] = 2; out.z = 3";
        QTest::newRow("vectors")
            << "out = new V(1, 0, 0).cross(new V(0, 3, 0)).subtract(new V(2, 4, 0).divide(-2))";
        QTest::newRow("copy") << "other = list; list[0].x = 9; out = other[0]";
        QTest::newRow("write back") << "list[1].x = 1; list[1].y = 2; list[1].z = 3; out = list[1]";
        QTest::newRow("swap") << "var a = list[0]; list[0] = list[1]; list[1] = a; out = list[1]";
        QTest::newRow("growth")
            << "other[2] = list[0]; whole = 1.9; out = new V(whole, words[1].length, other.length)";
        QTest::newRow("strings") << "var s = 'ab,c'.replace(/c/, 'c,d'); out = new "
                                    "V(s.indexOf('b'), s.lastIndexOf(',', 3), s.split(',').length)";
        QTest::newRow("node") << "body.set_translation = new V(1, 2, 0); body.translation.z = 3";
        QTest::newRow("rotation")
            << "out = new SFRotation(0, 0, 1, quarter).multVec(new V(2, -1, 3))";
        QTest::newRow("order") << "out = new SFRotation(1, 0, 0, quarter).multiply(new "
                                  "SFRotation(0, 0, 1, quarter)).multVec(new V(2, 3, 1))";
        QTest::newRow("slerp") << "out = new SFRotation().slerp(new SFRotation(new V(1, 0, 0), new "
                                  "V(-1, 1e-6, 0)), 0.5).multVec(new V(2, -1, 3))";
        QTest::newRow("colour") << "var c = new SFColor(); c.setHSV(240, 1, 0.5); var h = "
                                   "c.getHSV(); out = new V(2 * c.b + c.r, h[0] / 120, 3 * h[1])";
        QTest::newRow("matrix") << "var m = new VrmlMatrix(); m.setTransform(new V(5, 0, 0), new "
                                   "SFRotation(0, 0, 1, quarter), new V(2, 2, 2));"
                                   "out = m.inverse().multVecMatrix(new V(1, 2, m[3][0] + 1))";
        QTest::newRow("matrix parts") << "var m = new VrmlMatrix(), r = new SFRotation(), s = new "
                                         "V(), q = new SFRotation(1, 2, 3, 2);"
                                         "m.setTransform(null, q, list[0]); m.getTransform(null, "
                                         "r, s); out = r.multiply(q.inverse()).multVec(s)";
        QTest::newRow("made")
            << "body.removeChildren = body.children; body.addChildren = "
               "Browser.createVrmlFromString("
               "'Transform { translation 1 2 3 children Shape { geometry Box {} } }')";
        QTest::newRow("undeclared variables")
            << "if (!started && state == 0) { count++; out = new V(count, total + 2, 3); }";
        QTest::newRow("vertex transform, chosen by the browser's name")
            << "if (Browser.getName() == 'blaxxunCC3D' && Browser.getVersion() >= 4.1) {"
               "other.setByVertexTransform(list, [0, 0, 1, 1, 1, 2], [new V(0, 0, -9), new V(-2, "
               "-6, 6)],"
               "[new SFRotation(0, 0, 1, quarter)]); out = new V(other[1].x, other[1].y, "
               "other[1].z + other[0].z + 6); }";
        QTest::newRow("route") << "var t = new SFNode('Transform {}'); Browser.addRoute(t, "
                                  "'center', body, 'translation'); t.center = list[0]";
    }

    void fieldTypesWork() {
        QFETCH(QString, code);
        const auto asset = running(code.toStdString());
        VERIFY_QUIET(asset);
        VERIFY_AT(Bounds(asset->mesh).middle(), 1, 2, 3);
    }

    void coloursBlendInHsv() {
        const auto halfway = [](const std::string& colours) {
            return readVrml("Shape { geometry Box {} appearance Appearance { material DEF M "
                            "Material {} } }"
                            "DEF C ColorInterpolator { key [0 1] keyValue [" +
                            colours +
                            "] }"
                            "DEF S Script { eventOut SFFloat out url \"javascript: function "
                            "initialize() { out = 0.5; }\" }"
                            "ROUTE S.out TO C.set_fraction ROUTE C.value_changed TO M.diffuseColor")
                ->mesh.vertices.front()
                .colour;
        };
        QVERIFY(halfway("1 0 0, 0 1 0") == rgb(0xffff00));
        QVERIFY(halfway("1 0 0, 0 0 1") == rgb(0xff00ff));
        QVERIFY(halfway("1 1 1, 0.2 0.2 1") == rgb(0x9999ff));
    }

    void scriptsDoNotShareTheirVariables() {
        const auto asset = readVrml(R"(PROTO P [] { DEF T Transform { children)" + vrmlCube + R"(}
            DEF S Script { eventOut SFVec3f out url "vrmlscript: function initialize() {
                count = typeof count == 'number' ? count + 1 : 1; out.x = count; }" }
            ROUTE S.out TO T.translation } P {} P {})");
        VERIFY_AT(Bounds(asset->mesh).middle(), 1, 0, 0);
    }

    void anImportCanBeRepeated() {
        const std::string code = "out.x = Math.random(); out.y = Date.now() % 1000";
        QVERIFY(*running(code) == *running(code));
    }

    void whatAScriptLacksIsReported() {
        const auto asset =
            running("Browser.setMyAvatar('a'); body.colour = 1; out.x = 4; new Vendor()");
        VERIFY_HOLDS(wordsOf(asset), "the interface 'Browser.setMyAvatar'");
        VERIFY_HOLDS(wordsOf(asset), "the field 'colour' of 'Transform'");
        VERIFY_HOLDS(wordsOf(asset), "identifier 'Vendor' undefined (line 2)");
        VERIFY_AT(Bounds(asset->mesh).middle(), 4, 0, 0);
        VERIFY_HOLDS(wordsOf(running("if (")), "SyntaxError");
        VERIFY_HOLDS(wordsOf(readVrml(vrmlCube + "Script { url \"Walk.class\" }")), "does not run");
    }

    void aScriptReachesNothingOutside() {
        const auto asset = running("out.x = [typeof require, typeof Duktape, typeof load].join() "
                                   "== 'undefined,undefined,undefined'");
        VERIFY_AT(Bounds(asset->mesh).middle(), 1, 0, 0);
        VERIFY_HOLDS(wordsOf(running("body.children = [{_id: 1e6}]")), "no such node");
    }

    void runawaysAreStopped_data() {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("cause");
        QTest::newRow("loop") << "for (;;) { try { while (true) {} } catch (e) {} }" << "1 s";
        QTest::newRow("pattern") << "/(a+)+b/.test(new Array(60).join('a'))" << "1 s";
        QTest::newRow("built in") << "new Array(2e9).indexOf(1)" << "1 s";
        QTest::newRow("memory") << "for (var s = 'a';;) { s += s; }" << "128 MB";
        QTest::newRow("search")
            << "for (var s = 'a'; s.length < 8e6;) { s += s; } s.indexOf(s.substring(4e6) + 'b')"
            << "too long to search";
        QTest::newRow("list") << "list.length = 1e9" << "at most";
        QTest::newRow("recursion") << "initialize()" << "limit";
    }

    void runawaysAreStopped() {
        QFETCH(QString, code);
        QFETCH(QString, cause);
        const std::clock_t start = std::clock();
        const auto asset = running(code.toStdString());
        QVERIFY(std::clock() - start < 4 * CLOCKS_PER_SEC);
        VERIFY_OK(asset);
        VERIFY_HOLDS(wordsOf(asset), cause.toStdString());
    }

    void aRunawayCostsOnlyItsOwnGesture() {
        const auto asset = readVrml(R"(PROTO P [ eventIn SFBool bad eventIn SFBool good
            field MFString gestures ["bad" "good"] ] { DEF T Transform { children)" +
                                    vrmlCube + R"(}
            DEF S Script { eventIn SFBool bad IS bad eventIn SFBool good IS good eventOut SFVec3f out
                url "javascript: function bad() { for (;;); } function good() { out.y = 3; }" }
            ROUTE S.out TO T.translation } P {})");
        QCOMPARE(gestureOf(*asset, "bad").clip, noClip);
        VERIFY_AT(Bounds(meshAt(*asset, "good", 0)).middle(), 0, 3, 0);
    }
};

POPULACE_TEST(VrmlScriptsTest)

} // namespace vrml_scripts_test

#include "vrml_scripts_test.moc"
