#include "anim/pose.h"
#include "sdk/plugins.h"
#include "support/files.h"
#include "support/runner.h"

#include <QTest>

namespace acclaim_test {

using namespace populace;

namespace {

/// An arm 2 long along X, and a hand 1 long beyond it. `arm` has more lines for the first.
std::string skeleton(const std::string& arm = "dof rx ry rz", const std::string& unit = "deg") {
    return ":units\n angle " + unit + "\n:root\n order TZ TY TX RX RY RZ\n axis XYZ\n" +
           ":bonedata\n begin\n name arm\n direction 1 0 0\n length 2\n" + arm + "\n end\n" +
           " begin\n name hand\n direction 1 0 0\n length 1\n end\n" +
           ":hierarchy\n begin\n arm hand\n root arm\n end\n";
}

const std::string firstFrame = "1\nroot 0 0 0 0 0 0\narm 0 0 90\n";

bool endsAt(const Result<Asset>& asset, const Vec3& place, std::size_t frame = 0) {
    return asset && glm::distance(
                        toModelSpace(asset->rig, asset->clips.at(0).pose(frame)).back().translation,
                        place) < 1e-3F;
}

} // namespace

class AcclaimTest : public QObject {
    Q_OBJECT

    Plugins plugins_;
    std::optional<test::Scratch> scratch_;

    Result<Asset> read(const std::string& motion, const std::string& bones = skeleton()) const {
        scratch_->write("ann.asf", bones);
        return plugins_.read(scratch_->write("ann_wave.amc", motion));
    }

private Q_SLOTS:
    void initTestCase() { QCOMPARE(toText(plugins_.loadShipped("formats_acclaim")), ""); }
    void init() { scratch_.emplace(); }

    void aSkeletonAloneGivesTheRig() {
        const auto asset = plugins_.read(scratch_->write("ann.asf", skeleton()));
        VERIFY_OK(asset);
        QVERIFY(asset->clips.empty() && asset->rig.size() == 4 && asset->rig.back().tip);
        QCOMPARE(asset->rig[2].rest.translation, Vec3(2, 0, 0));
    }

    void valuesComeInTheOrderStated() {
        const std::string motion = "1\nroot 5 0 0 0 0 0\narm 90 90\n";
        QVERIFY(endsAt(read(motion, skeleton("dof rx rz")), {0, 3, 5}));
        QVERIFY(endsAt(read(motion, skeleton("dof rz rx")), {0, 0, 8}));
        QVERIFY(endsAt(read(motion, skeleton("dof ty l")), {93, 90, 5}));
    }

    void aBoneTurnsInItsOwnAxes() {
        QVERIFY(endsAt(read("1\narm 90\n", skeleton("axis 90 0 90 XYZ\ndof ry")), {0, 3, 0}));
        QVERIFY(endsAt(read("1\narm 90\n", skeleton("axis 90 0 90 ZYX\ndof ry")), {3, 0, 0}));
    }

    void unitsAndRatesAreHonoured() {
        const std::string inRadians = skeleton("dof rz", "rad");
        QVERIFY(endsAt(read(":RADIANS\n1\narm 1.5708\n", skeleton("dof rz")), {0, 3, 0}));
        QVERIFY(endsAt(read("1\narm 1.5708\n", inRadians), {0, 3, 0}));
        QVERIFY(endsAt(read(":DEGREES\n1\narm 90\n", inRadians), {0, 3, 0}));
        QCOMPARE(read(firstFrame)->clips[0].frameTime, 1.0 / 120);
        QCOMPARE(read(":SAMPLES-PER-SECOND 60\n" + firstFrame)->clips[0].frameTime, 1.0 / 60);
    }

    void anyEncodingIsRead() {
        std::string wide = "\xff\xfe";
        for (const char letter : skeleton()) {
            wide += {letter, '\0'};
        }
        QVERIFY(endsAt(read("\xef\xbb\xbf# Ann\r\n1\r\nARM 0 0 90\r\n", wide), {0, 3, 0}));
    }

    void theLikestSkeletonIsChosen() {
        const auto motion = scratch_->write("ann_wave.amc", firstFrame);
        VERIFY_HOLDS(toText(plugins_.read(motion).diagnostics()), "put its ASF file in the same");
        scratch_->write("amy.asf", "");
        scratch_->write("ann_old.asf", "");
        scratch_->write("ANN_W.ASF", skeleton());
        VERIFY_OK(plugins_.read(motion));
    }

    void faultsAreFixed() {
        const auto importWarnings = [&](const std::string& more, std::size_t frames,
                                        const char* said) {
            const auto asset = read(firstFrame + more);
            VERIFY_OK(asset);
            VERIFY_HOLDS(toText(asset.diagnostics()), said);
            QCOMPARE(asset->clips[0].frames(), frames);
            QVERIFY(endsAt(asset, {0, 3, 0}, frames - 1));
        };
        importWarnings("2\nroot 0 0 0 0 0 0\narm 0", 1,
                       ":4:1: warning: the last frame is cut short");
        importWarnings("2\nroot 0 0 0 0 0 0\narm 0 0 nan\n", 2, ":6:9: warning: 'nan' is not");
        importWarnings("2\nroot 0 0 0 0 0 0\n" + firstFrame, 3, "no values for 'arm'");
        importWarnings(firstFrame, 2, "frame 1 follows frame 1");
    }

    void skippedFramesKeepTheirTime() {
        const auto asset = read("1\nroot 0 0 0 0 0 0\narm 0 0 0\n5\nroot 8 0 0 0 0 0\narm 0 0 0\n");
        const Clip& clip = asset->clips.at(0);
        QCOMPARE(clip.frames(), 5U);
        QCOMPARE(clip.pose(1)[0].translation.z - clip.pose(0)[0].translation.z, 2.F);
    }

    void faultsAreRefused() {
        const auto refuses = [](const Result<Asset>& asset, const char* said) {
            QVERIFY2(!asset, said);
            VERIFY_HOLDS(toText(asset.diagnostics()), said);
        };
        refuses(read(":DEGREES\n"), "there are no frames");
        refuses(read("1\nleg 0\n"), ".amc:2:1: error: the skeleton 'ann.asf' has no bone 'leg'");
        refuses(read("1\narm 0\n"), "gives 'arm' 3 values, not 1");
        refuses(read(firstFrame, skeleton("dof rw")), "ann.asf:11:5: error: found 'rw'");
        refuses(read(firstFrame, skeleton("axis 0 0")), "three numbers");
        refuses(read(firstFrame, skeleton() + "hand arm\n"), "already has its place");
        refuses(read(firstFrame, skeleton().substr(0, 150)), "ann.asf:");
        refuses(read(firstFrame,
                     ":bonedata\n" + QByteArray("begin\n").repeated(maxJoints).toStdString()),
                "over the limit of 2000 joints");
    }
};

POPULACE_TEST(AcclaimTest)

} // namespace acclaim_test

#include "acclaim_test.moc"
