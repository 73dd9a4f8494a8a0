#include "panels/properties/range_slider.h"
#include "panels/species/graph_canvas.h"
#include "support/window.h"
#include "tools/picking.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QScopeGuard>

namespace sheets_test {

using namespace populace;
using test::Window;

namespace {

const std::string town = R"(species:
  - id: pigeons
    motion: {max_speed: {min: 1, max: 2}}
  - id: dogs
    feelings:
      - {toward: avatars, value: like}
populations:
  - {id: pack, species: dogs, count: 3}
agents:
  - id: rex
    species: dogs
    position: [9, 0, 9]
    motion: {max_speed: 3}
)";

void slide(RangeSlider* slider, double from, double to, Qt::KeyboardModifiers modifiers = {}) {
    const auto at = [&](double number) {
        return QPoint(slider->pixelOf(number), slider->height() / 2);
    };
    QTest::mousePress(slider, Qt::LeftButton, modifiers, at(from));
    QTest::mouseMove(slider, at((from + to) / 2));
    QTest::mouseMove(slider, at(to));
    QTest::mouseRelease(slider, Qt::LeftButton);
}

void pull(GraphCanvas* graph, QPoint from, QPoint to) {
    QTest::mousePress(graph->viewport(), Qt::LeftButton, {}, from);
    QTest::mouseMove(graph->viewport(), to);
    QTest::mouseRelease(graph->viewport(), Qt::LeftButton, {}, to);
}

QStringList captionsOf(const GraphCanvas* graph) {
    QStringList captions;
    for (const GraphNode& node : graph->nodes()) {
        captions << node.caption;
    }
    for (const GraphEdge& edge : graph->edges()) {
        captions << edge.caption;
    }
    return captions;
}

} // namespace

class SheetsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void severalShowMixedValuesAndKeepTheirDifferences() {
        Window editor(town);
        editor->document().setSelections(inhabitantsOf(editor->document(), "dogs"));
        QCOMPARE(editor.find<QLabel>("title")->text(), "4 inhabitants");
        QCOMPARE(editor.find<QLineEdit>("motion.max_speed")->placeholderText(), "mixed");
        QCOMPARE(editor.find<QLineEdit>("vision.distance")->text(), "12");
        editor.type("vision.distance", "+2");
        editor.type("motion.max_speed", "*0.5");
        const State& state = editor->document().layout().state();
        QCOMPARE(state.bodyLimits[state.find("rex")].maxSpeed, 1.5F);
        QCOMPARE(state.bodyLimits[state.find("pack/2")].maxSpeed, Motion().maxSpeed / 2);
        QCOMPARE(state.senses[state.find("pack/3")].sight, 14.F);
        QCOMPARE(editor->document().history().nextUndo()->name,
                 "Change the top speed of 4 inhabitants");
    }

    void onlyAPopulationOfFliersIsAskedHowLongItLands() {
        Window editor("species: [{id: crows, body: {travel: fly}}, {id: foxes}]\n"
                      "populations:\n"
                      "- {id: flock, species: crows, count: 2, routine: {kind: wander}}\n"
                      "- {id: herd, species: foxes, count: 2, routine: {kind: wander}}\n");
        const auto offersLanding = [&](const std::string& id) {
            editor->document().setSelections({selectionOf(editor.world(), id).value()});
            editor.find<QLineEdit>("routine.range");
            return editor->findChild<QLineEdit*>("routine.lands_for") != nullptr;
        };
        QVERIFY(offersLanding("flock"));
        QVERIFY(!offersLanding("herd"));
    }

    void aLongListIsFilledWhenItIsOpened() {
        std::string agents = "agents:\n";
        for (int i = 0; i < 1000; ++i) {
            agents +=
                fmt::format("- {{id: a{}, position: [{}, 0, {}]}}\n", i, i % 32 - 16, i / 32 - 16);
        }
        Window editor(agents);
        editor->document().select(selectionOf(editor.world(), "a0").value());
        auto* list = editor.find<QComboBox>("companion_of");
        QVERIFY(list->count() < 300);
        list->showPopup();
        list->hidePopup();
        QCOMPARE(list->count(), 1000);
        editor.choose("companion_of", "a999");
        VERIFY_HOLDS(editor.text(), "companion_of: a999");
        QCOMPARE(list->currentText(), "a999");
    }

    void undoInAFieldIsTheWorldsUnlessSomethingIsBeingTyped() {
        Window editor(town);
        editor.select("rex");
        editor.press(Qt::Key_F);
        const std::string before = editor.text();
        auto* field = editor.find<QLineEdit>("motion.max_speed");
        const auto pressInField = [&](Qt::Key key, Qt::KeyboardModifiers modifiers) {
            field->setFocus();
            QTest::keyClick(editor->windowHandle(), key, modifiers);
        };
        editor.type("motion.max_speed", "*0.5");
        const std::string after = editor.text();
        pressInField(Qt::Key_7, {});
        pressInField(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(field->text(), "1.5");
        QCOMPARE(editor.text(), after);
        pressInField(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor.text(), before);
        QCOMPARE(field->text(), "3");
        pressInField(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(editor.text(), after);
    }

    void theFirstAccessoryIsChosenFromTheStock() {
        Window editor("species: [{id: folk}]");
        editor.select("folk");
        editor.pickUnder("looks.accessories.add", "Top hat");
        VERIFY_HOLDS(editor.text(), "model: top-hat");
        QVERIFY(editor->document().project().assets.contains("top-hat"));
    }

    void aSearchGoesByNameBeforeHelpAndEndsWithItsKind() {
        Window editor(town);
        editor.select("pigeons");
        auto* search = editor.find<QLineEdit>("search");
        const auto isShown = [&](const char* name) {
            return editor->findChild<QWidget*>(name) != nullptr;
        };
        QTest::keyClicks(search, "colour");
        QVERIFY(isShown("looks.colours.add"));
        QVERIFY(!isShown("looks.seed")); // Only its help speaks of colours.
        search->setText("accessories again");
        QVERIFY(isShown("looks.seed"));
        editor->document().select({});
        QCOMPARE(search->text(), "");
    }

    void aSliderMakesAndEditsRangesAStepAtATime() {
        Window editor(town);
        editor.select("pigeons");
        const std::string before = editor.text();
        QTest::keyClicks(editor.find<QLineEdit>("search"), "nose");
        auto* slider = editor.find<RangeSlider>("genes.nose.slider");
        QVERIFY(editor->findChild<QWidget*>("motion.max_speed") == nullptr);
        slide(slider, 0, 1);
        VERIFY_HOLDS(editor.text(), "genes: {nose: 1}");
        slide(slider, 1, 0, Qt::ShiftModifier);
        VERIFY_HOLDS(editor.text(), "genes: {nose: {min: 0, max: 1}}");
        slide(slider, 1, 0);
        VERIFY_HOLDS(editor.text(), "genes: {nose: 0}");
        for (int step = 0; step < 3; ++step) {
            editor.press(Qt::Key_Z, Qt::ControlModifier);
        }
        QCOMPARE(editor.text(), before);
    }

    void numbersAreInTheUsersLocale() {
        const auto restore = qScopeGuard([usual = QLocale()] { QLocale::setDefault(usual); });
        QLocale::setDefault(QLocale::German);
        Window editor(town);
        editor.select("pigeons");
        editor.type("motion.max_speed", "*0,8");
        editor.showDetails();
        editor.type("social.calms_after", "1.200,5");
        editor.type("social.magnetism", "0.125");
        QCOMPARE(editor.find<QLineEdit>("motion.max_speed")->text(), "0,8 to 1,6");
        VERIFY_HOLDS(editor.text(), "magnetism: 0.125, calms_after: 1200.5");
    }

    void anInheritedFeelingIsOverriddenInItsSentence() {
        Window editor(town);
        const std::string before = editor.text();
        editor.select("rex");
        QCOMPARE(editor.find<QComboBox>("feelings.avatars.verb")->currentText(), "likes");
        editor.choose("feelings.avatars.verb", "hates");
        editor.click("feelings.avatars.more");
        editor.type("feelings.avatars.value", "+0.1");
        editor.click("feelings.add");
        VERIFY_HOLDS(editor.text(),
                     "{toward: avatars, value: -0.7}\n      - {toward: pigeons, value: like}");
        editor.click("feelings.avatars.revert");
        editor.click("feelings.pigeons.revert");
        QCOMPARE(editor.text(), before);
    }

    void everyKindOfListCanBeLengthened() {
        Window editor("models: [{id: spire, file: gone}]\n"
                      "minds: [{id: net, runs: {kind: network}}]\n"
                      "agents: [{id: ann, position: [0, 0, 0], routine: {kind: route}}]\n");
        for (const auto& [id, list] : {std::pair("spire", "fixes"),
                                       {"net", "variables"},
                                       {"net", "runs.senses"},
                                       {"net", "runs.hidden"},
                                       {"ann", "routine.points"}}) {
            const std::string before = editor.text();
            editor.select(id);
            editor.click(QString(list) + ".add");
            QVERIFY2(editor.text() != before, list);
        }
    }

    void feelingsAndKinshipAreDrawnInTheGraph() {
        Window editor(town);
        const std::string authored = editor.text();
        editor.command("show.species");
        auto* graph = editor.find<GraphCanvas>("speciesGraph");
        const auto join = [&](const QString& from, const QString& to, const QString& choice) {
            pull(graph, graph->pixelOf(from), graph->pixelOf(to));
            editor.pickFromMenu(choice);
        };
        QVERIFY(captionsOf(graph).contains("dogs (4)") &&
                captionsOf(graph).contains("pigeons (0)"));
        join("pigeons", "dogs", "Pigeons hate dogs");
        QVERIFY(captionsOf(graph).contains("Pigeons hate dogs"));
        VERIFY_HOLDS(editor.text(), "{toward: dogs, value: hate}");
        join("pigeons", "dogs", "No Feeling");
        QCOMPARE(editor.text(), authored);

        join("pigeons", "dogs", "Extends dogs");
        QVERIFY(captionsOf(graph).contains("Pigeons like avatars"));
        join("dogs", "pigeons", "Extends pigeons");
        VERIFY_HOLDS(editor.find<QLabel>("fault")->text().toStdString(), "extend");
        QCOMPARE(editor.world().find(Kind::Species, "dogs")->text("extends"), "");

        editor.select("rex");
        editor.choose("feelings.avatars.verb", "loves");
        QVERIFY(captionsOf(graph).contains("Rex loves avatars"));
    }

    void nodesAreMovedArrangedAndTunedInPlace() {
        Window editor(town);
        editor.command("show.species");
        auto* graph = editor.find<GraphCanvas>("speciesGraph");
        const QPoint dogs = graph->pixelOf("dogs");
        const QPoint pigeons = graph->pixelOf("pigeons");
        pull(graph, graph->captionPixelOf("dogs"), graph->captionPixelOf("dogs") + QPoint(60, 40));
        QVERIFY((graph->pixelOf("dogs") - dogs - QPoint(60, 40)).manhattanLength() < 4 &&
                (graph->pixelOf("pigeons") - pigeons).manhattanLength() < 3);
        QVERIFY(editor.world().find(Kind::Species, "dogs")->find("node") != nullptr);

        editor.click("graph.arrange");
        const auto apart = [&](const char* other) {
            return QLineF(graph->pixelOf("avatars"), graph->pixelOf(other)).length();
        };
        QVERIFY(apart("dogs") > 150 && apart("dogs") < apart("pigeons"));

        QTest::mouseDClick(graph->viewport(), Qt::LeftButton, {}, graph->pixelOf("pigeons"));
        slide(editor.find<QWidget>("card")->findChild<RangeSlider*>("flock.scared.slider"), 0.5, 0);
        VERIFY_HOLDS(editor.text(), "flock: {scared: 0}");
    }
};

POPULACE_WINDOW_TEST(SheetsTest)

} // namespace sheets_test

#include "sheets_test.moc"
