#include "asset/bounding_box.h"
#include "asset/conventions.h"
#include "asset/gestures.h"
#include "asset/shapes.h"
#include "operations/asset_use.h"
#include "storage/project_files.h"
#include "support/window.h"
#include "support/worlds.h"
#include "world/operations.h"

#include <QMenu>
#include <QPushButton>

namespace avatars_test {

using namespace populace;
using test::testTimeoutMs;
using test::Window;

class AvatarsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aModelMadeWithZUpIsStoodUpInOneClick() {
        Window editor("");
        const Asset tower{.mesh = box({0, -1, 4}, {2, 2, 8}, white)};
        const auto stored = storeAsset(editor.scratch.path("world.yaml"), "tower", tower);
        editor->document().commit(
            addAsset(editor.world(), Kind::Model, {"tower", *stored, "tower.stl"}));
        editor.select("tower");
        const auto extent = [&] {
            return boundingBoxOf(editor->document().project().assets.at("tower")->mesh);
        };
        Q_EMIT editor.find<QWidget>("libraryItems")->customContextMenuRequested({});
        editor.pickFromMenu("Convert from Z-Up");
        QVERIFY(glm::distance(extent().low, Vec3(-1, 0, -1)) < 1e-3F);
        QVERIFY(glm::distance(extent().high, Vec3(1, 8, 1)) < 1e-3F);
        editor.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(extent().high == boundingBoxOf(tower.mesh).high);
    }

    void aNewHerdWalksAndRuns() {
        Window editor("");
        // It is a metre high, and changes from its walk to its run at 4 m/s.
        Asset beast{.rig = {{"body"}}, .mesh = box({}, {0.5F, 1, 2}, white)};
        beast.skin.assign(8, {{0}, {1}});
        beast.clips = {{"Walk", 0.5, 1, {{}, {{0, 0, 1}}, {{0, 0, 2}}}},
                       {"Run", 0.5, 1, {{}, {{0, 0, 4}}, {{0, 0, 8}}}}};
        beast.gestureTable = gesturesOfClips(beast.clips);
        const auto stored = storeAsset(editor.scratch.path("world.yaml"), "beast", beast);
        editor->document().commit(
            addAsset(editor.world(), Kind::Model, {"beast", *stored, "beast.glb", "animals"}));
        editor.select("beast");
        editor.choose("form", "Quadruped");
        QVERIFY(editor->findChild<QWidget*>("source_folder") == nullptr);
        addPopulationOf(editor->document(), editor->document().selection().handle, {}, 0);

        test::Scene scene(editor->document().project());
        std::array<int, 2> walkingAndRunning{};
        scene.play(60, [&] {
            for (const Kinematics& body : scene.state().kinematics) {
                const float speed = glm::length(body.velocity);
                walkingAndRunning.at(speed > 4 ? 1 : 0) += speed > 1 ? 1 : 0;
            }
        });
        QCOMPARE_GT(std::ranges::min(walkingAndRunning), 5 * ticksPerSecond);
    }

    void aWornAvatarMakesItsOwnGestures() {
        Window editor("");
        editor.answer({QString::fromStdString(test::sourceFile("projects/avatars/world.yaml"))});
        editor.press(Qt::Key_O, Qt::ControlModifier);
        editor.find<QMenu>("wear")->popup({50, 50});
        editor.pickFromMenu("robot");
        editor.press(Qt::Key_F5);
        QTRY_VERIFY_WITH_TIMEOUT(editor->session()->isRunning(), testTimeoutMs);
        const Client& client = editor->session()->client();
        QCOMPARE(client.roster().back().style->looks.character, "robot");

        const std::vector<NamedGesture>& own =
            editor->document().project().assets.at("robot")->gestureTable.gestures;
        const auto held = std::ranges::find_if(own, [](const NamedGesture& one) {
            return one.listed && one.ending != NamedGesture::Ending::Returns;
        });
        const QList<QAction*> listed = editor.find<QMenu>("ownGestures")->actions();
        QAction* state =
            *std::ranges::find(listed, QString::fromStdString(held->name), &QAction::text);
        state->trigger();
        const Figure& figure = client.own().figure;
        QTRY_VERIFY_WITH_TIMEOUT(figure.action == Action::Gesture &&
                                     editor->session()->tick() >
                                         figure.actionBegan + ticksIn(gestureSeconds + 0.5),
                                 testTimeoutMs);
        QCOMPARE(figure.assetGesture, held - own.begin() + 1);
        state->trigger();
        QTRY_VERIFY_WITH_TIMEOUT(figure.action == Action::None, testTimeoutMs);
    }

    void aMisplacedModelIsStoodUpInOneClickAndStaysSoWhenImportedAgain() {
        Window editor("");
        const std::string file = editor.scratch.write(
            "far.wrl", "#VRML V2.0 utf8\nTransform { translation 4 3 0 children Shape { geometry "
                       "Box { size 0.5 1.6 0.5 } } }");
        editor.drop({file}, {0, 0, 0});
        QTRY_VERIFY_WITH_TIMEOUT(editor.world().find(Kind::Model, "far") != nullptr &&
                                     QApplication::activeModalWidget() == nullptr,
                                 testTimeoutMs);
        editor.clickRow("libraryItems", "far");
        editor.click("mendAsset");
        QVERIFY(misplacementOf(*editor->document().project().assets.at("far")) == Misplacement() &&
                !editor.find<QPushButton>("mendAsset")->isVisible());

        editor.scratch.write("far.wrl",
                             "#VRML V2.0 utf8\nTransform { translation 4 3 0 children Shape { "
                             "geometry Box { size 0.5 2 0.5 } } }");
        editor.drop({file}, {0, 0, 0});
        const auto body = [&] { return *editor->document().project().assets.at("far"); };
        QTRY_VERIFY_WITH_TIMEOUT(boundingBoxOf(body().mesh).size().y > 1.9F, testTimeoutMs);
        QVERIFY(misplacementOf(body()) == Misplacement());
    }
};

POPULACE_WINDOW_TEST(AvatarsTest)

} // namespace avatars_test

#include "avatars_test.moc"
