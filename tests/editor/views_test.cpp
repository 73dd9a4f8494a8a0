#include "support/window.h"

#include <QAccessible>
#include <QDockWidget>
#include <QLineEdit>
#include <QMenu>
#include <QOpenGLWidget>
#include <QTreeView>

namespace views_test {

using namespace populace;
using test::Window;

namespace {

const std::string town = R"(ground: {size: [40, 40]}
walls:
  - {id: fence, from: [-4, 12], to: [4, 12]}
props:
  - {id: crate, position: [9, 0, 0]}
species:
  - {id: folk, feelings: [{toward: rex, value: hate}], routine: {kind: stand}}
  - {id: dogs, routine: {kind: route, points: [[0, 0, 16]]}}
agents:
  - {id: ann, species: folk, position: [-2, 0, 0]}
  - {id: bob, species: folk, position: [2, 0, 0]}
  - {id: rex, species: dogs, position: [0, 0, 6]}
)";

std::string selection(Window& editor) {
    std::string ids;
    for (const Selection& one : editor->document().selections()) {
        ids += idOf(editor.world(), one) + ' ';
    }
    return ids;
}

Vec3 placeOf(Window& editor, const std::string& id) {
    return resolve<Agent>(*editor.world().find(Kind::Agent, id)).position;
}

GizmoPart gizmoPart(Window& editor, std::size_t index) {
    return gizmoOf(editor->document(), editor->bench().toolbox.gizmoMode(),
                   editor->viewport().camera())
        .at(index);
}

} // namespace

class ViewsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aTextureThatIsHandedOverLooksLikeACopy() {
        const auto pictureBy = [](const char* presenting) {
            qputenv("POPULACE_PRESENT", presenting);
            Window editor(town);
            qunsetenv("POPULACE_PRESENT");
            editor->viewport().setQuality(lowQuality);
            const QImage before = editor.picture();
            editor.clickAt({-2, 0.9F, 0});
            const bool covered = editor->viewport().findChild<QOpenGLWidget*>() != nullptr;
            return std::tuple(before, editor.picture(), editor.selected(), covered);
        };
        const auto [copyBefore, copy, copySelected, copyCovered] = pictureBy("copy");
        const auto [before, handed, selected, covered] = pictureBy("texture");
        QVERIFY(covered && !copyCovered);
        QCOMPARE(selected, "ann");
        // Selecting draws a cone, and that is far more than the two ways differ by.
        QVERIFY(2 * test::difference(copy, handed, copy.rect()) <
                test::difference(before, handed, copy.rect()));
        QVERIFY(test::difference(copy, handed, copy.rect()) < copy.width() * copy.height() / 100);
    }

    void aTextureIsStillShownWhileTheMouseSteers() {
        qputenv("POPULACE_PRESENT", "texture");
        Window editor("sky: {zenith: \"#ff0000\", clouds: 0}");
        qunsetenv("POPULACE_PRESENT");
        editor.press(Qt::Key_F5);
        QTRY_VERIFY_WITH_TIMEOUT(editor->session()->isRunning(), test::testTimeoutMs);
        QVERIFY(!editor->viewport().findChild<QWidget*>("overlays")->isVisible());
        const QColor sky = editor.picture().pixelColor(20, 4);
        QCOMPARE_GT(sky.red(), 2 * sky.blue());
    }

    void threeViewsShareOneSelection() {
        Window editor(town);
        editor.command("sideBySideLayout");
        auto* eyes = editor.find<QWidget>("eyes");
        const QImage nobodys = eyes->grab().toImage();
        editor.use("plan");
        editor.clickAt({-2, 0, 0});
        QCOMPARE(selection(editor), "ann ");
        QVERIFY(!eyes->visibleRegion().isEmpty() &&
                test::difference(nobodys, eyes->grab().toImage(), eyes->rect()) > 5000);
        editor.use("scene");
        editor.clickAt({0, 1, 6}, Qt::ControlModifier);
        QCOMPARE(selection(editor), "ann rex ");
        QCOMPARE(editor.find<QTreeView>("outliner")->selectionModel()->selectedRows().size(), 2);
    }

    void aClickInThePlanTakesWhatIsUnderItFromAnyHeight() {
        Window editor(town);
        editor.command("show.plan");
        editor.use("plan");
        for (int zoom = 0; zoom < 3; ++zoom) {
            for (const auto& [point, picked] : {std::pair(Vec3(-2, 0, 0), "ann "),
                                                {{2, 0, 0}, "bob "},
                                                {{0, 0, 6}, "rex "},
                                                {{0, 0, -9}, " "}}) {
                editor.clickAt(point);
                QCOMPARE(selection(editor).c_str(), picked);
                editor.press(Qt::Key_Escape);
            }
            editor.press(Qt::Key_Minus);
            editor.press(Qt::Key_Minus);
        }
    }

    void aBoxAndADoubleClickSelectSeveral() {
        Window editor(town);
        editor.drag(editor.pixelOf({5, 0, -4}), editor.pixelOf({-5, 2, 9}));
        QCOMPARE(selection(editor).c_str(), "ann bob rex ");
        editor.clickAt({0, 0, -9});
        QCOMPARE(selection(editor), " ");
        QTest::mouseDClick(&editor->viewport(), Qt::LeftButton, {}, editor.pixelOf({2, 1, 0}));
        QCOMPARE(selection(editor), "ann bob ");
    }

    void gizmosMoveTurnAndScaleSeveralAtOnce() {
        Window editor(town);
        editor.select("ann");
        editor.clickAt({2, 1, 0}, Qt::ShiftModifier);
        editor.command("snap");
        const Vec3 arrow = gizmoPart(editor, 1).line.back();
        editor.drag(editor.pixelOf(arrow), editor.pixelOf(arrow + Vec3(1.5F, 0, -3.1F)));
        QVERIFY(placeOf(editor, "ann") == Vec3(-2, 0, -3) &&
                placeOf(editor, "bob") == Vec3(2, 0, -3));

        editor.press(Qt::Key_E);
        const std::vector<Vec3> ring = gizmoPart(editor, 0).line;
        editor.drag(editor.pixelOf(ring[0]), editor.pixelOf(ring[ring.size() / 4]));
        VERIFY_HOLDS(editor.text(), "position: [0, 0, -5]\n    heading: 90");

        editor.press(Qt::Key_R);
        editor.select("crate");
        const Vec3 handle = gizmoPart(editor, 1).line.back();
        editor.drag(editor.pixelOf(handle), editor.pixelOf(2.F * handle - Vec3(9, 0, 0)));
        VERIFY_HOLDS(editor.text(), "size: [2, 2, 2]");
        editor.press(Qt::Key_Up);
        VERIFY_HOLDS(editor.text(), "position: [9, 0, 0.5]");
    }

    void theHiddenAndTheLockedCannotBeClicked() {
        Window editor(town);
        const std::string authored = editor.text();
        const QImage before = editor.picture();
        editor.clickAt({9, 0.5F, 0});
        editor.press(Qt::Key_H);
        editor.clickAt({2, 1, 0});
        editor.press(Qt::Key_L);
        for (const Vec3& point : {Vec3(9, 0.5F, 0), {2, 1, 0}}) {
            editor.clickAt(point);
            QCOMPARE(editor.selected(), "");
        }
        QVERIFY(test::difference(before, editor.picture(),
                                 {editor.pixelOf({9, 0.5F, 0}) - QPoint(5, 5), QSize(10, 10)}) >
                50);
        editor.press(Qt::Key_H, Qt::ShiftModifier);
        editor.press(Qt::Key_L, Qt::ShiftModifier);
        QCOMPARE(editor.text(), authored);
    }

    void renamingAndDeletingFixReferences() {
        Window editor(town);
        editor.select("rex");
        editor.press(Qt::Key_F2);
        auto* name = editor.find<QTreeView>("outliner")->findChild<QLineEdit*>();
        QTest::keyClicks(name, "fido");
        QTest::keyClick(name, Qt::Key_Return);
        QTRY_VERIFY(editor.text().find("{toward: fido, value: hate}") != std::string::npos);
        editor.press(Qt::Key_Delete);
        QVERIFY(editor.text().find("toward") == std::string::npos);
    }

    void everyOverlayDrawsSomething_data() {
        QTest::addColumn<QString>("view");
        QTest::newRow("scene") << "scene";
        QTest::newRow("plan") << "plan";
    }

    void everyOverlayDrawsSomething() {
        QFETCH(QString, view);
        Window editor(town);
        editor.command("show." + view);
        editor.use(view);
        editor.command("simulate");
        QTRY_VERIFY_WITH_TIMEOUT(editor->session()->isRunning() &&
                                     editor->session()->seconds() > 1.5,
                                 test::testTimeoutMs);
        editor.command("stop");
        QTRY_VERIFY_WITH_TIMEOUT(editor->document().layoutUpdater().upToDate(),
                                 test::testTimeoutMs);
        const QImage plain = editor.picture();
        const QRect clearOfTheKey = plain.rect().adjusted(0, 90, 0, 0);
        for (const char* overlay :
             {"showGrid", "showSight", "showFeelings", "showPaths", "showWalkable", "showTrails"}) {
            editor.command(overlay);
            QTRY_VERIFY2(test::difference(plain, editor.picture(), clearOfTheKey) > 20, overlay);
            editor.command(overlay);
        }
    }

    void theReputationOverlayJoinsCompanions() {
        Window editor("agents: [{id: ada, position: [-4, 0, 0]},"
                      " {id: ben, position: [4, 0, 0], companion_of: ada}]");
        const QImage plain = editor.picture();
        editor.command("showReputation");
        const QRect between(editor.pixelOf({0, 0, 0}) - QPoint(10, 10), QSize(20, 20));
        QTRY_VERIFY(test::difference(plain, editor.picture(), between) > 20);
    }

    void aLayoutIsSavedByName() {
        Window editor(town);
        editor.command("sideBySideLayout");
        editor.answer({"Mine"});
        editor.command("saveLayout");
        editor.command("tabbedLayout");
        QVERIFY(editor.find<QWidget>("plan")->visibleRegion().isEmpty());
        editor.find<QMenu>("savedLayouts")->popup({50, 50});
        editor.pickFromMenu("Mine");
        QTRY_VERIFY(!editor.find<QWidget>("plan")->visibleRegion().isEmpty());
    }

    void allThatTakesTheKeysHasANameAndNoTwoCommandsShareThem() {
        Window editor(town);
        editor.select("ann");
        for (const QWidget* widget : editor->findChildren<QWidget*>()) {
            const bool isPart = widget->inherits("QTabBar") ||
                                widget->parent()->inherits("QComboBox") ||
                                widget->parent()->inherits("QAbstractSpinBox") ||
                                widget->window() != editor.operator->() ||
                                qobject_cast<QAbstractScrollArea*>(widget->parent()) != nullptr;
            if ((widget->focusPolicy() & Qt::TabFocus) != 0 && !isPart) {
                const QString name = widget->accessibleName() + widget->property("text").toString();
                QVERIFY2(!name.isEmpty(), qPrintable(widget->metaObject()->className() +
                                                     (' ' + widget->objectName())));
            }
        }
        QSet<QKeySequence> taken;
        for (const QAction* action : editor->findChildren<QAction*>()) {
            for (const QKeySequence& keys : action->shortcuts()) {
                QVERIFY2(!taken.contains(keys), qPrintable(keys.toString()));
                taken << keys;
            }
        }
    }
};

POPULACE_WINDOW_TEST(ViewsTest)

} // namespace views_test

#include "views_test.moc"
