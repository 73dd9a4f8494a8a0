#include "anim/pose.h"
#include "sdk/plugins.h"
#include "support/files.h"
#include "support/property.h"
#include "support/runner.h"

#include <QTest>

namespace bvh_test {

using namespace populace;

namespace {

const QByteArray walk = R"(HIERARCHY
ROOT Hips
{
  OFFSET 7 8 9
  CHANNELS 5 Xposition Yposition Zposition Zrotation Xrotation
  JOINT Spine
  {
    OFFSET 0 2 0
    CHANNELS 1 Yrotation
    End Site
    {
      OFFSET 1.5 0 0
    }
  }
}
MOTION
Frames: 3
Frame Time: 0.04
0 0 0 0 0 0
1.5 2 3 90 90 0
4 5 6 0 0 90
)";

QByteArray changed(const char* from, const char* to, QByteArray text = walk) {
    return text.replace(from, to);
}

bool isAt(const Asset& asset, std::size_t frame, std::size_t joint, const Vec3& place) {
    const Pose pose = toModelSpace(asset.rig, asset.clips.at(0).pose(frame));
    return glm::distance(pose.at(joint).translation, place) < 1e-4F;
}

bool isSound(const Transform& it) {
    return glm::all(glm::lessThan(glm::abs(it.translation), Vec3(1e9F))) &&
           std::abs(glm::length(it.rotation) - 1) < 1e-4F;
}

QByteArray chain(std::size_t joints, std::size_t frames) {
    const auto times = [](const char* text, std::size_t count) {
        return QByteArray(text).repeated(static_cast<qsizetype>(count));
    };
    return "ROOT a { OFFSET 0 0 0 CHANNELS 1 Xposition\n" +
           times("JOINT b { OFFSET 0 1 0\n", joints - 1) + times("}", joints) +
           "\nMOTION\nFrame Time: 0.1\n" + times("1\n", frames);
}

} // namespace

class BvhTest : public QObject {
    Q_OBJECT

    Result<Asset> read(const QByteArray& text) const {
        return plugins_.read(scratch_.write("walk.bvh", text.toStdString()));
    }

    Plugins plugins_;
    test::Scratch scratch_;

private Q_SLOTS:
    void initTestCase() { QCOMPARE(toText(plugins_.loadShipped("formats_bvh")), ""); }

    void readsTheRigAndOneClip() {
        const auto asset = read(walk);
        QCOMPARE(toText(asset.diagnostics()), "");
        const Rig rig{{"Hips", noJoint, {{7, 8, 9}}},
                      {"Spine", 0, {{0, 2, 0}}},
                      {"Spine_end", 1, {{1.5F, 0, 0}}, true}};
        QVERIFY(asset->rig == rig);
        QCOMPARE(asset->clips.size(), 1U);
        QCOMPARE(asset->clips[0].name, "walk");
        QCOMPARE(asset->clips[0].frames(), 3U);
        QCOMPARE(asset->clips[0].frameTime, 0.04);
    }

    void positionsReplaceTheOffset() {
        QVERIFY(isAt(*read(walk), 2, 0, {4, 5, 6}));
        QVERIFY(isAt(*read(changed("Yposition", "Yrotation")), 2, 0, {4, 8, 6}));
    }

    void rotationsComposeAsListed() {
        QVERIFY(isAt(*read(walk), 1, 1, {1.5F, 2, 5}));
        QVERIFY(isAt(*read(walk), 2, 2, {4, 7, 4.5F}));
        const auto swapped = read(changed("Zrotation Xrotation", "Xrotation Zrotation"));
        QVERIFY(isAt(*swapped, 1, 1, {-0.5F, 2, 3}));
    }

    void scalesStretchAllBelow() {
        const auto asset = read(changed("4 5 6 0 0 90", "4 5 6 3 2 90",
                                        changed("Zrotation Xrotation", "Yscale Zscale")));
        VERIFY_OK(asset);
        QVERIFY(isAt(*asset, 2, 2, {4, 11, 3}));
    }

    void severalRootsShareTheRows() {
        const auto asset = read("ROOT a { OFFSET 0 0 0 CHANNELS 1 Xposition }\n"
                                "ROOT b { OFFSET 0 0 0 CHANNELS 1 Yposition }\n"
                                "MOTION Frames: 1 Frame Time: 1 2 3");
        QCOMPARE(toText(asset.diagnostics()), "");
        QVERIFY(isAt(*asset, 0, 0, {2, 0, 0}));
        QVERIFY(isAt(*asset, 0, 1, {0, 3, 0}));
    }

    void oddSpellingsMeanTheSame_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("case") << changed("spine", "Spine", changed("hips", "Hips", walk.toLower()));
        QTest::newRow("one line") << changed("\n", " ");
        QTest::newRow("tight braces") << changed("\n{\n  ", "{");
        QTest::newRow("Windows") << "\xef\xbb\xbf" + changed("\n", "\r\n");
        QTest::newRow("tabs") << changed(" ", "\t");
        QTest::newRow("no-break spaces") << changed("  ", "\xc2\xa0");
        QTest::newRow("decimal commas") << changed(".", ",");
        QTest::newRow("commas after values") << changed("4 5 6", "4, 5, 6,");
        QTest::newRow("signs and exponents") << changed("1.5", "+15E-1");
        QTest::newRow("hash comments") << "# by hand\n" + changed("\n", " # a { note\n");
        QTest::newRow("slash comments") << changed("\n", " // 1 2\n\n");
        QTest::newRow("quoted name") << changed("Spine", "\"Spine\"");
        QTest::newRow("EndSite") << changed("End Site", "EndSite");
        QTest::newRow("named End Site") << changed("End Site", "End Site top");
        QTest::newRow("tight header") << changed("Frame Time: ", "FrameTime:");
        QTest::newRow("loose header") << changed(":", " :");
        QTest::newRow("no frame count") << changed("Frames: 3\n", "");
        QTest::newRow("one wrapped row") << changed("2 3 90", "2\n3 90");
        QTest::newRow("wrapped rows, no count")
            << walk.left(walk.indexOf("Frames")) +
                   "Frame Time: 0.04\n0 0 0 0\n0 0\n1.5 2 3 90\n90 0\n4 5 6 0\n0 90";
    }

    void oddSpellingsMeanTheSame() {
        QFETCH(QByteArray, text);
        const auto asset = read(text);
        QCOMPARE(toText(asset.diagnostics()), "");
        QVERIFY(*asset == *read(walk));
    }

    void namesAreKeptWhole() {
        QCOMPARE(read(changed("Spine", "Bip01 Bone #2"))->rig[1].name, "Bip01 Bone #2");
        QCOMPARE(read(changed("Spine", "R\xfc"
                                       "cken"))
                     ->rig[1]
                     .name,
                 "Rücken");
        const auto clash = read(changed("Hips", "Spine_end"));
        QCOMPARE(clash->rig[0].name, "Spine_end");
        QCOMPARE(clash->rig[2].name, "Spine_end_2");
    }

    void faultsAreFixed_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QByteArray>("meant");
        QTest::addColumn<QByteArray>("said");
        const auto row = [](const QByteArray& text, const QByteArray& meant, const char* said) {
            QTest::newRow(said) << text << meant << QByteArray(said);
        };
        const QByteArray held = changed("4 5 6", "1.5 2 3");
        row(changed("4 5 6", "NaN -1.#IND00 1e9"), held, "21:1: warning: 'NaN' is not a usable");
        row(changed("4 5 6", "inf 1e999 -nan(ind)"), held, "last value (and 2 more like it)");
        row(changed("0 0 0 0 0 0", "nan 0 0 0 0 0"), changed("0 0 0 0 0 0", "7 0 0 0 0 0"),
            "19:1: warning: 'nan'");
        row(changed("90 0\n4 5 6 0 0 90", "90 0 1\n4 5 6 0 0 90 1"), walk,
            "20:17: warning: this row has 7 values for 6 channels");
        row(changed("1.5 2 3 90 90 0", "1.5 2"), changed("1.5 2 3 90 90 0", "0 0 0 0 0 0"),
            "20:1: warning: this row has only 2 of 6");
        row(changed("6 0 0 90\n", "-"), changed("4 5 6 0 0 90", ""), "21:1: warning: the last row");
        row(changed("Frames: 3", "Frames: 2"), walk, "17:9: warning: the header says '2' frames");
        row(changed("Frames: 3", "Frames: 99999999999"), walk, "the rows give 3");
        const QByteArray usual = changed("0.04", "0.03333333333333333");
        row(changed("0.04", "0"), usual, "18:13: warning: the Frame Time '0'");
        row(changed("Frame Time: 0.04", ""), usual, "16:1: warning: there is no Frame Time");
        row(changed("0.04", "25"), changed("0.04", "25.0"), "if it is a frame rate, write 0.04");
        row(changed("CHANNELS 1", "CHANNELS 3"), walk, "9:5: warning: CHANNELS says '3'");
        row(changed("OFFSET 0 2 0", ""), changed("0 2 0", "0 0 0"), "6:3: warning: this joint");
        row(changed("0 2 0", "nan 2 0"), walk, "8:12: warning: the OFFSET 'nan'");
        row(changed("Spine", "Hips"), changed("Spine", "Hips_2"), "6:3: warning: an earlier joint");
        row(changed("Spine", ""), changed("Spine", "joint"), "this joint has no name");
    }

    void faultsAreFixed() {
        QFETCH(QByteArray, text);
        QFETCH(QByteArray, meant);
        QFETCH(QByteArray, said);
        const auto asset = read(text);
        VERIFY_OK(asset);
        VERIFY_HOLDS(toText(asset.diagnostics()), said.toStdString());
        QCOMPARE(asset.diagnostics().size(), 1U);
        QVERIFY(*asset == *read(meant));
    }

    void noFramesGiveOnlyTheRig() {
        for (const char* end : {"MOTION", "0 0 0 0 0 0", "0 0 0\n1.5"}) {
            const auto asset = read(walk.left(walk.indexOf(end)));
            VERIFY_OK(asset);
            QCOMPARE(asset->rig.size(), 3U);
            QVERIFY(asset->clips.empty());
            VERIFY_HOLDS(toText(asset.diagnostics()), "only its skeleton was read");
        }
    }

    void faultsAreRefused_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QByteArray>("said");
        const auto row = [](const QByteArray& text, const char* said) {
            QTest::newRow(said) << text << QByteArray(said);
        };
        row("", "1:1: error: found the end of the file where a BVH file has");
        row("<html>", "1:1: error: found '<html>'");
        row("\x89PNG\x01", "binary data");
        row(changed("}\nMOTION", "MOTION"), "15:1: error: the joint of line 2 is still open");
        row(changed("MOTION", "}\nMOTION"), "16:1: error: found '}' where ROOT or MOTION");
        row(changed("Hips\n{", "Hips"), "3:3: error: found 'OFFSET'; a joint's name");
        row(changed("7 8 9", "7 8"), "5:3: error: found 'CHANNELS'; give OFFSET three");
        row(changed("7 8 9", "7 8 9 OFFSET 1 1 1"), "4:16: error: this joint has 'OFFSET' twice");
        row(changed("Yrotation", "Wrotation"), "9:16: error: 'Wrotation' is not a channel");
        row(changed("1.5 0 0", "1.5 0 0 JOINT x {"), "12:22: error: an End Site cannot hold");
        row(changed("4 5 6", "4 five 6"), "21:3: error: 'five' is not a number");
        row(changed("1 Yrotation", "2 Yrotation Xrotation"), "19:1: error: the lines do not make");
        row(changed("6 0 0", "6 9e8 0", changed("Zrotation", "Yscale")), "21:1: error: this row's");
        row(chain(200'000, 1), "2001:1: error: the skeleton is over the limit of 2000 joints");
        row(chain(maxJoints, maxJointFrames / maxJoints + 1), "8001 frames are over the limit");
    }

    void faultsAreRefused() {
        QFETCH(QByteArray, text);
        QFETCH(QByteArray, said);
        const auto asset = read(text);
        QVERIFY(!asset);
        VERIFY_HOLDS(toText(asset.diagnostics()), said.toStdString());
    }

    void theDeepestSkeletonIsRead() {
        const auto asset = read(chain(maxJoints, 2));
        VERIFY_OK(asset);
        QVERIFY(isAt(*asset, 1, maxJoints - 1, {1, maxJoints - 1, 0}));
    }

    void damageGivesSoundNumbersOrAPlace() {
        const auto property = [&] {
            QByteArray text = walk;
            for (int edits = *rc::gen::inRange(1, 4); edits > 0; --edits) {
                const auto at = *rc::gen::resize(100, rc::gen::inRange<qsizetype>(0, text.size()));
                text.replace(at, *rc::gen::inRange(0, 9),
                             *rc::gen::element<const char*>("", "\n", "{", "}", " 9e8 ", "#", "-"));
            }
            const auto asset = read(text);
            for (const Diagnostic& said : asset.diagnostics()) {
                RC_ASSERT(said.mark.line > 0 && said.mark.column > 0);
            }
            if (asset && !asset->clips.empty()) {
                RC_ASSERT(std::ranges::all_of(asset->clips[0].poses, isSound));
            }
        };
        QVERIFY(test::holds(property, 2000));
    }

    void realClipsAreRead() {
        for (const char* name : {"BVH/01_01.bvh", "BVH/01_03.bvh", "BVH/Boxing_Toes.bvh"}) {
            const auto asset = plugins_.read(test::testModel(name));
            VERIFY_OK(asset);
            const Clip& clip = asset->clips.at(0);
            const QByteArray text = test::contents(test::testModel(name)).c_str();
            const QByteArray rows = text.mid(text.indexOf("Frame Time")).trimmed();
            QCOMPARE(std::ssize(asset->rig), text.count("OFFSET"));
            QCOMPARE(static_cast<qsizetype>(clip.frames()), rows.count('\n'));
            QVERIFY(std::ranges::all_of(clip.poses, isSound));
        }
    }
};

POPULACE_TEST(BvhTest)

} // namespace bvh_test

#include "bvh_test.moc"
