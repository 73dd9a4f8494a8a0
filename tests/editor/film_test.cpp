#include "figures/animator.h"
#include "shell/output_job.h"
#include "support/baked_runs.h"
#include "support/program.h"
#include "support/window.h"
#include "world/film_entities.h"

#include <QComboBox>
#include <QJsonDocument>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace film_test {

using namespace populace;

namespace {

const std::string set = R"(
props: [{id: pond, shape: water, position: [4, 0, 3], size: [2, 1, 2]}]
emitters: [{id: hum, position: [0, 1, -4], noise: hum}]
agents:
  - {id: mira, position: [-1, 0, 0], heading: 90, routine: {kind: route, points: [[9, 0, 0]]}}
)";
const std::string withCamera =
    set + "cameras: [{id: front, position: [0, 1, -5], target: [0, 1, 0]}]\n";

} // namespace

class FilmTest : public QObject {
    Q_OBJECT

    std::optional<test::Scratch> scratch_;

    /// With no display, so that it must start its own.
    test::Outcome render(const QString& line) const {
        const QString program = test::program() + "-render";
        return test::runProgram("env",
                                QStringList{"-u", "DISPLAY",
                                            "XDG_RUNTIME_DIR=" + QString(scratch_->path().c_str()),
                                            program} +
                                    QProcess::splitCommand(line),
                                scratch_->path());
    }

    QImage image(const char* name) const { return QImage(scratch_->path(name).c_str()); }

private Q_SLOTS:
    void init() {
        scratch_.emplace();
        scratch_->write("world.yaml", "populace: 1" + withCamera);
    }

    void theScreenAndAnExportPoseAlike() {
        const Project project = test::projectOf(set);
        test::Scene scene(project);
        FigureCache figures;
        figures.setProject(project);
        Animator animator;
        RenderScene picture;
        const auto draw = [&] {
            picture = {{.eye = {0, 1, -6}, .viewportSize = {1600, 900}}};
            animator.draw(ShownTick(scene.simulation()).display(), figures, picture);
        };
        draw();
        scene.play(2, draw);
        const Instance& shown = picture.batches.at(0).visible.at(0);
        const BakedFigure exported = test::bakedSceneOf(project, {{0, 2}}).figures.at(0);
        const Pose pose = toModelSpace(exported.rig, exported.clip.pose(60));
        const Rig& rig = humanoid().rig;
        for (std::size_t joint = 0; joint < rig.size(); ++joint) {
            const Vec3 local = picture.joints.at(static_cast<std::size_t>(shown.pose) + joint) *
                               glm::vec4(restPosition(rig, joint), 1);
            const Vec3 onScreen =
                RootTransform{shown.position, shown.heading, shown.height}.toWorld(local);
            QVERIFY2(glm::distance(onScreen, pose[joint + 1].translation) < 1e-3F,
                     rig[joint].name.c_str());
        }
    }

    void aFrameAloneIsTheSameAsInASequence_data() {
        QTest::addColumn<QByteArray>("look");
        QTest::newRow("cartoon") << QByteArray("cartoon");
        QTest::newRow("realistic") << QByteArray("realistic");
    }

    void aFrameAloneIsTheSameAsInASequence() {
        QFETCH(QByteArray, look);
        scratch_->write("world.yaml", "populace: 1\nlook: " + look.toStdString() + withCamera);
        const QString line = ". --from 0.5 --seconds 1 --fps 8 --size 160x90 ";
        QCOMPARE(render(line + "-o all.##.png").errors, "");
        QCOMPARE(render(line + "-o one.##.png --frames 3 --depth d#.png --ids i#.png").errors, "");
        QVERIFY(image("all.03.png").size() == QSize(160, 90) && image("all.04.png").isNull());
        QVERIFY(image("all.03.png") == image("one.03.png") &&
                image("all.03.png") != image("all.02.png"));

        QCOMPARE(render(line + "-o clear#.png --frames 3 --clear").errors, "");
        const QImage clear = image("clear3.png");
        const QImage ids = image("i3.png");
        const QImage depths = image("d3.png");
        const QColor mira(QJsonDocument::fromJson(ids.text("ids").toUtf8())["mira"].toString());
        int body = 0;
        int shadow = 0;
        for (int i = 0; i < 160 * 90; ++i) {
            const QPoint at(i % 160, i / 160);
            const QColor colour = clear.pixelColor(at);
            shadow += colour.alpha() > 30 && colour.alpha() < 220 && colour.value() == 0 ? 1 : 0;
            if (ids.pixelColor(at) == mira) {
                ++body;
                QVERIFY(std::abs(depths.pixelColor(at).rgba64().red() - 500) < 50);
            }
        }
        QVERIFY2(body > 150 && shadow > 30, qPrintable(QString("%1, %2").arg(body).arg(shadow)));
        QVERIFY(clear.pixelColor(5, 5).alpha() == 0 && clear.pixelColor(150, 85).alpha() == 0);
        QCOMPARE(depths.pixelColor(5, 5).rgba64().red(), 65535);
    }

    void aMovieHasItsFramesAndTheWorldsSound() {
        QCOMPARE(render(". --seconds 0.5 --fps 12 --size 64x36 -o a.mp4 --sound a.wav").errors, "");
        const std::string streams =
            test::runProgram("ffprobe",
                             QProcess::splitCommand(u"-v error -count_frames -of csv -show_entries "
                                                    "stream=codec_name,width,nb_read_frames a.mp4"),
                             scratch_->path())
                .out;
        VERIFY_HOLDS(streams, "h264,64,6\n");
        VERIFY_HOLDS(streams, "aac");
        Plugins readers;
        readers.loadShipped("formats_sounds");
        const auto sound = readers.read(scratch_->path("a.wav"));
        VERIFY_OK(sound);
        QVERIFY(std::abs(sound->sound.seconds() - 0.5) < 0.01 &&
                std::ranges::max(sound->sound.samples) > 300);
        QCOMPARE(QDir(scratch_->path().c_str()).entryList({"a.*"}).join(' '), "a.mp4 a.wav");
    }

    void aRefusalNamesItsCause() {
        for (const auto& [line, status, cause] :
             {std::tuple(". --seconds 1 -o a.png", 2, "####"),
              {". -o a.mp4", 2, "--seconds is required"},
              {". --seconds 1 --clear -o a.mp4", 2, "no alpha"},
              {". --seconds 1 --size 0x9 -o a.mp4", 2, "1920x1080"},
              {". --seconds 1 --camera back -o a.mp4", 1, "--camera 'front'"},
              {". --seconds 1 --frames 30-40 -o a.mp4", 1, "0 to 29"},
              {". --seconds 1 --ids a#.png -o a#.png", 1, "two outputs"}}) {
            const test::Outcome outcome = render(line);
            VERIFY_HOLDS(outcome.errors, cause);
            QCOMPARE(outcome.status, status);
        }
    }

    void camerasAreKeyedDraggedAndLookedThrough() {
        test::Window editor(set);
        Viewport& view = editor->viewport();
        const Camera first = view.camera();
        editor.command("keyView");
        view.orbit().turn({200, 0});
        editor->document().setSelections({Selection()});
        editor.command("keyView");
        const auto camera = [&] { return camerasOf(editor.world()).at(0); };
        QVERIFY(camera().keys.size() == 2 && camera().keys[1].time == 2);
        QVERIFY(glm::distance(camera().keys[1].position, view.camera().eye) < 0.02F);
        view.orbit().turn({100, 0});
        editor.dragHandle(PropertyPath{"keys"} / std::size_t{0} / "target", {3, 0, 2});
        QVERIFY(glm::distance(camera().keys[0].target, {3, 0, 2}) < 0.3F);

        editor.command("lookThrough");
        QVERIFY(glm::distance(view.camera().eye, first.eye) < 0.02F);
        const QImage framed = editor.picture();
        QVERIFY(framed.pixelColor(2, 2).value() < 100 &&
                framed.pixelColor(framed.rect().center()).value() > 100);
        editor.drag({200, 200}, {230, 200}, Qt::RightButton);
        QVERIFY(!editor.find<QAction>("lookThrough")->isChecked() && !view.filmCamera());
        const std::string id = camera().id;
        editor.command("addShot");
        QCOMPARE(shotsOf(editor.world()).at(0).camera, id);
    }

    void aCameraKeepsTheCutawayThatItWasKeyedWith() {
        test::Window editor(set);
        editor.click("cutaway");
        const float height = editor->viewport().camera().cutaway.height;
        editor.command("keyView");
        editor.click("cutaway");
        QVERIFY(!editor->viewport().camera().cutaway.isOn());
        editor.command("lookThrough");
        QVERIFY(height < 10 &&
                std::abs(editor->viewport().camera().cutaway.height - height) < 0.01F);
    }

    void aNewRunLeavesOutTheAvatarOfTheLastTake() {
        test::Window editor(set);
        editor.command("play");
        QTRY_VERIFY_WITH_TIMEOUT(editor->session()->length() > 20, test::testTimeoutMs);
        editor.command("stop");
        const auto holdsAvatar = [&](const char* name, int run) {
            editor.command("exportRun");
            editor.find<QComboBox>("outputRun")->setCurrentIndex(run);
            editor.find<QDoubleSpinBox>("outputTo")->setValue(0.5);
            editor.answer({editor.scratch.path(name).c_str()});
            editor.click("outputAccept");
            return QTest::qWaitFor([&] { return editor->findChild<OutputJob*>() == nullptr; },
                                   test::testTimeoutMs) &&
                   test::contents(editor.scratch.path(name)).find("\"visitor") != std::string::npos;
        };
        QVERIFY(holdsAvatar("take.glb", 1));
        QVERIFY(!holdsAvatar("new.glb", 0));
        QVERIFY(std::filesystem::exists(editor.scratch.path("new.glb")));
    }

    void aFlyThroughIsOfANewRunAndRenderKeepsItsSize() {
        test::Window editor(
            set + "cameras: [{id: fly, keys: [{time: 0, position: [0, 2, -9], target: [0, 0, 0]}, "
                  "{time: 0.2, position: [1, 2, -9], target: [0, 0, 0]}]}]");
        editor.command("play");
        QTRY_VERIFY_WITH_TIMEOUT(editor->session()->length() > 20, test::testTimeoutMs);
        editor.command("stop");
        editor.command("render");
        const auto* run = editor.find<QComboBox>("outputRun");
        QVERIFY(run->currentIndex() == 0 && run->itemText(1).endsWith("with you in it"));
        editor.find<QSpinBox>("outputWidth")->setValue(64);
        editor.answer({editor.scratch.path("fly.mp4").c_str()});
        editor.click("outputAccept");
        QTRY_VERIFY_WITH_TIMEOUT(editor->findChild<OutputJob*>() == nullptr, test::testTimeoutMs);
        editor.command("render");
        QCOMPARE(editor.find<QSpinBox>("outputWidth")->value(), 64);
        editor.find<QDialog>("outputDialog")->reject();
    }

    void aTakeIsFixedExportedAndRenderedFromTheFileMenu() {
        test::Window editor(set);
        editor.command("simulate");
        QTRY_VERIFY_WITH_TIMEOUT(editor->session()->length() > 20, test::testTimeoutMs);
        editor->session()->setPaused(true);
        editor.select("mira");
        editor.command("fixFigure");
        editor.type("offset/z", "7");
        const auto begin = [&](const char* name) {
            editor.answer({editor.scratch.path(name).c_str()});
            editor.click("outputAccept");
        };
        const auto isBusy = [&] { return editor->findChild<OutputJob*>() != nullptr; };
        editor.command("exportRun");
        begin("run.glb");
        QTRY_VERIFY_WITH_TIMEOUT(!isBusy(), test::testTimeoutMs);
        const auto run = editor->document().plugins().read(editor.scratch.path("run.glb"));
        VERIFY_OK(run);
        const auto root = std::ranges::find(run->rig, "root", &Joint::name) - run->rig.begin();
        QVERIFY(std::abs(toModelSpace(run->rig, run->clips.at(0).pose(10)).at(root).translation.z -
                         7) < 0.1F);
        QVERIFY(editor.find<QWidget>("openOutput")->isVisible());

        editor.command("render");
        const QString before = editor.find<QLabel>("outputEstimate")->text();
        editor.find<QSpinBox>("outputWidth")->setValue(96);
        QVERIFY(editor.find<QLabel>("outputEstimate")->text() != before);
        editor.find<QComboBox>("outputFormat")->setCurrentIndex(1);
        editor.find<QDoubleSpinBox>("outputTo")->setValue(0.1);
        begin("shot.png");
        QTRY_VERIFY_WITH_TIMEOUT(!isBusy(), test::testTimeoutMs);
        QCOMPARE(QImage(editor.scratch.path("shot.0002.png").c_str()).size(), QSize(96, 54));

        editor.command("render");
        editor.find<QSpinBox>("outputWidth")->setValue(96);
        editor.find<QDoubleSpinBox>("outputTo")->setValue(20);
        begin("long.mp4");
        QTRY_VERIFY_WITH_TIMEOUT(editor.find<OutputJob>("outputJob")->value() > 0,
                                 test::testTimeoutMs);
        editor.find<OutputJob>("outputJob")->findChild<QPushButton*>()->click();
        QTRY_VERIFY_WITH_TIMEOUT(!isBusy(), test::testTimeoutMs);
        QVERIFY(QDir(editor.scratch.path().c_str()).entryList({"long*"}).isEmpty());
        QCOMPARE(editor.messages, "");
    }
};

POPULACE_WINDOW_TEST(FilmTest)

} // namespace film_test

#include "film_test.moc"
