#include "asset/shapes.h"
#include "overlays/walkable.h"
#include "play/viewpoints.h"
#include "storage/world_text.h"
#include "support/window.h"

#include <QComboBox>
#include <QProgressBar>

#include <set>

namespace floors_test {

using namespace populace;
using test::Window;

namespace {

/// A deck with no way up, 3 m over a hall that has a wall across it. The wall has a gap of 0.4 m.
Mesh deck() {
    const Colour grey = rgb(0xb0b0b0);
    Mesh mesh = box({0, 2.8F, 0}, {16, 0.2F, 16}, grey);
    for (const float side : {1.F, -1.F}) {
        append(mesh, box({side * 7.6F, 0, 5}, {14.8F, 2.8F, 0.2F}, grey));
    }
    return mesh;
}

void open(Window& editor, Mesh level, const std::string& more) {
    Project project = *parseWorld(R"(populace: 1
ground: {size: [30, 30]}
models: [{id: deck, file: deck.asset}]
props:
  - {id: level, shape: model, model: deck}
  - {id: crate, position: [0, 0, -11]}
)" + more,
                                  editor->document().plugins().catalogue());
    project.assets["deck"] = std::make_shared<const Asset>(Asset{.mesh = std::move(level)});
    editor->open(std::move(project), {});
}

void settle(Window& editor) {
    QTRY_VERIFY_WITH_TIMEOUT(editor->document().layoutUpdater().upToDate(), test::testTimeoutMs);
}

template <class Entity>
Entity selected(Window& editor) {
    return resolve<Entity>(*editor.world().find(editor->document().selection().handle));
}

const std::string twoFloors = R"(agents:
  - {id: up, position: [3, 3, 0], routine: {kind: stand}}
  - {id: down, position: [-3, 0, 0], routine: {kind: stand}}
)";

} // namespace

class FloorsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void thingsLandOnTheFloorUnderThePointer() {
        Window editor("");
        open(editor, deck(), "");
        editor.command("addAgent");
        editor.clickAt({2, 3, 2});
        QCOMPARE(selected<Agent>(editor).position.y, 3.F);
        editor.command("addWall");
        editor.drag(editor.pixelOf({-6, 3, 6}), editor.pixelOf({-2, 3, 6}));
        QCOMPARE(selected<Wall>(editor).elevation.value_or(0), 3.F);

        editor.command("paint");
        editor.clickAt({7, 3, -6});
        const State& state = editor->document().layout().state();
        QVERIFY(state.size() > 2);
        for (const Kinematics& one : state.kinematics) {
            QVERIFY(one.position.y > 2.9F);
        }
        editor.press(Qt::Key_Escape);

        // A little way, it stays off its own top. Further, it climbs onto the deck.
        editor.drag(editor.pixelOf({0, 1, -11}), editor.pixelOf({0.4F, 1, -11}));
        QVERIFY(glm::distance(selected<Prop>(editor).position, Vec3(0.4F, 0, -11)) < 0.15F);
        editor.press(Qt::Key_Escape);
        editor.drag(editor.pixelOf({0.4F, 1, -11}), editor.pixelOf({-3, 4, -3}));
        QVERIFY(glm::distance(selected<Prop>(editor).position, Vec3(-3, 3, -3)) < 0.2F);
    }

    void aCutawayShowsAndEditsTheFloorBelow() {
        Window editor("");
        open(editor, deck(), twoFloors);
        settle(editor);
        const auto* floors = editor.find<QComboBox>("floors");
        QCOMPARE(floors->count(), 3);
        editor.clickAt({-3, 1, 0});
        QCOMPARE(editor.selected(), "level");
        editor.press(Qt::Key_Escape);
        const QImage whole = editor.picture();

        editor.command("floorDown");
        QCOMPARE(floors->currentText(), "Floor at 3.0 m");
        editor.use("plan");
        editor.command("show.plan");
        editor.clickAt({-3, 0, 0});
        QCOMPARE(editor.selected(), "level");
        editor.command("addAgent");
        editor.clickAt({0, 0, -4});
        QCOMPARE(selected<Agent>(editor).position.y, 3.F);
        editor.press(Qt::Key_Escape);

        editor.command("floorDown");
        const QImage plan = editor.picture();
        const auto darkest = [&](const Vec3& point) {
            int value = 255;
            for (int offset = -3; offset <= 3; ++offset) {
                value =
                    std::min(value, qGray(plan.pixel(editor.pixelOf(point) + QPoint(0, offset))));
            }
            return value;
        };
        QVERIFY(darkest({-5, 0, 5}) < 80 && darkest({-5, 0, -5}) > 120);

        editor.use("scene");
        editor.command("show.scene");
        QVERIFY(test::difference(whole, editor.picture(),
                                 {editor.pixelOf({0, 3, -4}), QSize(10, 10)}) > 90);
        editor.clickAt({3, 4, 0});
        QVERIFY(editor.selected() != "up");
        editor.clickAt({-3, 1, 0});
        QCOMPARE(editor.selected(), "down");
    }

    void aCutawayLeavesStallsAndBirdsWhole() {
        Window editor(R"(ground: {size: [20, 20]}
props:
  - {id: stall, shape: stall, position: [-5, 0, 0]}
  - {id: block, position: [5, 0, 0], size: [2, 4, 2]}
agents: [{id: bird, position: [0, 4, 0], body: {travel: fly, radius: 0.4}, routine: {kind: stand}}]
)");
        const QImage whole = editor.picture();
        editor.command("floorDown");
        const QImage cut = editor.picture();
        const auto changeAt = [&](const Vec3& point) {
            return test::difference(whole, cut,
                                    {editor.pixelOf(point) - QPoint(5, 5), QSize(10, 10)});
        };
        QCOMPARE_GT(changeAt({5, 4, 0}), 50);
        for (const auto& [point, id] :
             {std::pair(Vec3(-5, 2.5F, 0), "stall"), {{0, 4.3F, 0}, "bird"}}) {
            QCOMPARE(changeAt(point), 0);
            editor.clickAt(point);
            QCOMPARE(editor.selected(), id);
        }
    }

    void overlaysTellWhatIsCutOffAndWhy() {
        Window editor("");
        open(editor, deck(),
             "agents: [{id: a, position: [0, 0, 0], routine: {kind: route, points: [[0, 0, 7]]}}]");
        settle(editor);
        editor.command("showWalkable");
        const Mesh& overlay = editor->bench().overlayBuilder.groundOverlays().front()->mesh;
        QTRY_VERIFY_WITH_TIMEOUT(!overlay.vertices.empty(), test::testTimeoutMs);
        std::set<std::pair<bool, bool>> kinds;
        for (const Vertex& vertex : overlay.vertices) {
            kinds.emplace(vertex.position.y > 2.9F, vertex.colour == reachableColour);
        }
        QVERIFY(kinds.contains({false, true}) && kinds.contains({true, false}) &&
                !kinds.contains({true, true}));
        editor.command("showWalkable");

        const QImage plain = editor.picture();
        editor.command("showPaths");
        const Vec3 gap = editor->document().layoutUpdater().review().routes.at(0).blockedAt;
        QVERIFY(test::difference(plain, editor.picture(),
                                 {editor.pixelOf(gap) - QPoint(60, 40), QSize(120, 20)}) > 500);
    }

    void theRightButtonFliesWithTheKeys() {
        Window editor("");
        Viewport& view = editor->viewport();
        const Camera before = view.camera();
        editor->bench().toolbox.setGizmoMode(GizmoMode::Scale);
        QTest::mousePress(&view, Qt::RightButton);
        view.setFocus();
        QTest::keyPress(editor->windowHandle(), Qt::Key_E);
        QTRY_VERIFY(view.camera().eye.y > before.eye.y + 1);
        QTest::keyRelease(editor->windowHandle(), Qt::Key_E);
        const Vec3 eye = view.camera().eye;
        QTest::mouseMove(&view, view.rect().center() + QPoint(80, 0));
        QVERIFY(glm::distance(view.camera().eye, eye) < 0.01F &&
                view.camera().heading != before.heading);
        QTest::mouseRelease(&view, Qt::RightButton);
        QVERIFY(editor->bench().toolbox.gizmoMode() == GizmoMode::Scale);

        editor.drag({100, 100}, {200, 100}, Qt::RightButton);
        QVERIFY(glm::distance(view.camera().eye, eye) > 1);
    }

    void theThirdPersonCameraStaysUnderACeiling() {
        Window editor("");
        open(editor, deck(), "");
        const Figure figure{.pitch = radians(-50)};
        const Vec3 eye = thirdPerson(firstPerson(figure, {}), figure, {},
                                     *editor->document().layout().state().scenery)
                             .eye;
        QVERIFY(eye.y > 1.8F && eye.y < 2.65F);
    }

    void aLargeLevelIsPreparedOnAnotherThreadAndUploadedOnce() {
        Window editor("");
        editor->viewport().setUpdatesEnabled(false);
        Mesh level = deck();
        while (level.triangles.size() < 31'000) {
            append(level, box({0, -5, 1e-4F * static_cast<float>(level.triangles.size())},
                              Vec3(0.001F), {}));
        }
        open(editor, level, twoFloors);
        Document& document = editor->document();
        QVERIFY(document.layout().state().scenery->meshes().empty());
        const auto* progress = editor->findChild<QProgressBar*>("levelProgress");
        bool shown = false;
        connect(&document.layoutUpdater(), &LayoutUpdater::progressChanged, progress,
                [&] { shown = shown || progress->isVisible(); });
        settle(editor);
        QVERIFY(shown && !progress->isVisible());

        const auto largestMesh = [&] {
            const Roster nobodyAtAll;
            Animator animator;
            const RenderScene scene = editor->bench().sceneSync.sceneRenderer().buildScene(
                {nobodyAtAll}, animator, {}, {});
            return std::ranges::max(
                       scene.batches, {},
                       [](const InstanceBatch& batch) { return batch.mesh->triangles.size(); })
                .mesh;
        };
        const auto before = largestMesh();
        editor.select("level");
        editor.press(Qt::Key_Up);
        VERIFY_HOLDS(editor.text(), "position: [0, 0, 0.5]");
        QVERIFY(largestMesh() == before);
        QCOMPARE(document.layout().state().scenery->meshes().size(), 1U);
    }
};

POPULACE_WINDOW_TEST(FloorsTest)

} // namespace floors_test

#include "floors_test.moc"
