#include "panels/fish/learning_plot.h"
#include "support/fish.h"
#include "support/window.h"

#include <QLabel>
#include <QPushButton>

namespace fish_test {

using namespace populace;
using test::testTimeoutMs;

namespace {

/// How many pixels are those of the ring round a target.
int ringPixelsIn(QWidget& view) {
    const QImage picture = view.grab().toImage();
    int count = 0;
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            count += picture.pixelColor(x, y) == QColor(0xff, 0xe0, 0x30) ? 1 : 0;
        }
    }
    return count;
}

} // namespace

class FishPanelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void learningIsPlottedAndStoredInTheSpecies() {
        test::Window editor("props: [" + test::lake + "]\nspecies: [{id: trout, " + test::fishBody +
                            ", motor: {kind: muscles}}]\n"
                            "agents: [{id: fish, species: trout, position: [0, 2, 0]}]");
        editor.command("show.fish");
        QVERIFY(!editor.find<QPushButton>("fish.learn")->isEnabled());
        editor.select("fish");
        editor.click("fish.learn");
        const QLabel* status = editor.find<QLabel>("learningStatus");
        QTRY_VERIFY_WITH_TIMEOUT(status->text().contains("body lengths a second"), testTimeoutMs);
        QVERIFY(editor.find<LearningPlot>("learningPlot")->trials().size() > 100);
        const auto hasLearned = [&] {
            return std::get<Record>(*editor.world().find(Kind::Species, "trout")->find("motor"))
                       .find("swim") != nullptr;
        };
        QVERIFY(hasLearned());
        editor.command("undo");
        QVERIFY(!hasLearned());
    }

    void itShowsTheSelectedFishInPlay() {
        test::Window editor(test::fishTank(3) + "entry: {position: [0, 0, -3.5]}");
        editor.command("show.fish");
        editor.select("hunter");
        editor.command("play");
        const QLabel* sight = editor.find<QLabel>("fish.sight");
        auto* retinas = editor.find<QWidget>("fish.retinas");
        QTRY_VERIFY_WITH_TIMEOUT(
            sight->text().contains("hold a target") && ringPixelsIn(*retinas) > 20, testTimeoutMs);
        QTRY_VERIFY_WITH_TIMEOUT(
            editor.find<QLabel>("fish.intention")->text().contains("It wants to eat"),
            testTimeoutMs);

        for (const char* name : {"fish.muscles", "fish.drives"}) {
            auto* view = editor.find<QWidget>(name);
            QVERIFY(view->isVisible());
            const QImage before = view->grab().toImage();
            QTRY_VERIFY_WITH_TIMEOUT(view->grab().toImage() != before, testTimeoutMs);
        }

        editor.click("fish.feed");
        QTRY_VERIFY_WITH_TIMEOUT(
            !editor->session()->client().snapshot().frame->dynamics.food.empty(), testTimeoutMs);
    }
};

POPULACE_WINDOW_TEST(FishPanelTest)

} // namespace fish_test

#include "fish_test.moc"
