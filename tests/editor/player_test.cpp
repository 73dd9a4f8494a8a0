#include "player/attire_dialog.h"
#include "player/likings_dialog.h"
#include "player/player_window.h"
#include "storage/project_files.h"
#include "support/published.h"
#include "support/window.h"
#include "support/worlds.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>

using namespace populace;
using test::patience;

namespace {

const std::string lawn = R"(
name: Lawn
ground: {size: [30, 30]}
entry: {position: [0, 0, 0]}
visitors: {own_avatars: true, carry: true, build: true}
props: [{id: jug, use: item, size: [0.2, 0.3, 0.2], position: [-1, 0, 0]}]
)";

/// The real player's window, on a published world.
struct Console {
    Console(test::Published& world, const QString& name)
        : persona(name), outing({world->invite(net::Right::Visit), *persona.identity()},
                                persona.library(), test::plugins(), persona.attire()),
          window(outing, theatre, persona, true) {
        window.view().setQuality(0);
        window.resize(700, 480);
        window.show();
    }

    template <class Widget>
    Widget& find(const char* name) {
        return *window.findChild<Widget*>(name);
    }
    Figure figureOf(Inhabitant one) const { return outing.showing().figures[one]; }

    Persona persona;
    Theatre theatre;
    Outing outing;
    PlayerWindow window;
};

} // namespace

class PlayerTest : public QObject {
    Q_OBJECT

    std::optional<test::Published> world_;
    std::optional<Console> ann_;
    std::optional<Console> bob_;
    QTimer ticking_;

    Vec3 placeOf(const char* id) const {
        return world_->state().kinetics[world_->state().find(id)].position;
    }
    Vec3 annsPlace() const { return placeOf("ann"); }

private Q_SLOTS:
    void initTestCase() {
        world_.emplace(lawn);
        connect(&ticking_, &QTimer::timeout, this, [this] { world_->advance(1); });
        ticking_.start(33);
        ann_.emplace(*world_, "ann");
        QTRY_VERIFY_WITH_TIMEOUT(ann_->outing.underWay(), patience);
        bob_.emplace(*world_, "bob");
        QTRY_COMPARE_WITH_TIMEOUT(bob_->find<QListWidget>("guests").count(), 2, patience);
        QCOMPARE(bob_->find<QListWidget>("guests").item(1)->text(), "ann");
        // Out of her way.
        QTRY_VERIFY_WITH_TIMEOUT(
            (QTest::keyPress(&bob_->window.view(), Qt::Key_A), placeOf("bob").x > 2), patience);
        QTest::keyRelease(&bob_->window.view(), Qt::Key_A);
    }

    void cleanupTestCase() {
        ticking_.stop();
        ann_.reset();
        bob_.reset();
    }

    void oneWavesAndChatsAndTheOtherSeesIt() {
        QTest::keyClick(&ann_->window.view(), Qt::Key_1);
        QTRY_VERIFY_WITH_TIMEOUT(bob_->figureOf(ann_->outing.own()).action == Action::Gesture,
                                 patience);
        QTest::keyClicks(&ann_->find<QLineEdit>("line"), "<i>hi</i>");
        QTest::keyClick(&ann_->find<QLineEdit>("line"), Qt::Key_Return);
        QTRY_COMPARE_WITH_TIMEOUT(bob_->find<QPlainTextEdit>("chat").toPlainText(),
                                  "ann: <i>hi</i>", patience);
    }

    void keysCanBeChangedAndAreRemembered() {
        ann_->find<QAction>("changeLikings").trigger();
        QTest::mouseClick(&ann_->find<QPushButton>("forward"), Qt::LeftButton);
        QTest::keyClick(&ann_->find<QPushButton>("forward"), Qt::Key_S);
        ann_->find<QCheckBox>("inverted").click();
        ann_->find<LikingsDialog>("likings").reject();
        const AvatarControls::Habits kept = Persona("ann").likings().habits;
        QVERIFY(kept.forward == Qt::Key_S && kept.back == Qt::Key_W && kept.inverted);

        QTest::keyClick(&ann_->window.view(), Qt::Key_E);
        QTRY_VERIFY_WITH_TIMEOUT(
            (QTest::keyPress(&ann_->window.view(), Qt::Key_S), annsPlace().z > 2), patience);
        QTest::keyRelease(&ann_->window.view(), Qt::Key_S);
        QTRY_VERIFY_WITH_TIMEOUT(
            glm::distance(ann_->figureOf(ann_->outing.own()).position, annsPlace()) < 0.01F &&
                glm::distance(bob_->figureOf(ann_->outing.own()).position, annsPlace()) < 0.02F,
            patience);
        QCOMPARE(bob_->outing.showing().props[0].holder, ann_->outing.own());
    }

    void aClickLaysABlockAndARightClickTakesItBack() {
        StageView& view = ann_->window.view();
        ann_->outing.controls().look({0, -120}); // Down, since she has inverted it.
        QTest::keyClick(&view, Qt::Key_B);
        QTest::mouseClick(&view, Qt::LeftButton);
        QTRY_COMPARE_WITH_TIMEOUT(listOf(bob_->outing.showing().blocks).size(), 1U, patience);
        QTRY_COMPARE_WITH_TIMEOUT(listOf(ann_->outing.showing().blocks).size(), 1U, patience);
        QTest::mouseClick(&view, Qt::RightButton);
        QTRY_VERIFY_WITH_TIMEOUT(listOf(bob_->outing.showing().blocks).empty(), patience);
        QTest::keyClick(&view, Qt::Key_Escape);
    }

    void anImportedAvatarsOwnGesturesAreListedAndSeen() {
        QTimer::singleShot(0, this, [this] {
            auto& dialog = ann_->find<AttireDialog>("attire");
            dialog.import(
                QString::fromStdString(test::sourceFile("projects/avatars/sources/robot.wrl")));
            connect(dialog.findChild<QComboBox*>("bodies"), &QComboBox::currentIndexChanged,
                    &dialog, &QDialog::accept, Qt::QueuedConnection);
        });
        ann_->find<QAction>("changeAttire").trigger();
        const Attire worn = Persona("ann").attire();
        QVERIFY(worn.avatar != nullptr);
        QTRY_VERIFY_WITH_TIMEOUT(bob_->outing.project().assets.contains(worn.guise.wears),
                                 patience);
        const GestureChoice last = ownGesturesOf(worn.avatar.get()).back();
        auto& gestures = ann_->find<QListWidget>("gestures");
        QTRY_VERIFY_WITH_TIMEOUT(
            gestures.item(gestures.count() - 1)->text().endsWith(QString::fromStdString(last.name)),
            patience);
        QTRY_VERIFY_WITH_TIMEOUT(bob_->figureOf(ann_->outing.own()).action == Action::None,
                                 patience);
        QTest::keyClick(&ann_->window.view(), static_cast<Qt::Key>(Qt::Key_0 + gestures.count()));
        QTRY_COMPARE_WITH_TIMEOUT(bob_->figureOf(ann_->outing.own()).ownGesture, last.command.own,
                                  patience);
    }

    void eachCameraIsWhereItShouldBe() {
        StageView& view = bob_->window.view();
        const auto away = [&](Outlook outlook, Inhabitant one) {
            view.setOutlook(outlook);
            return glm::distance(view.camera().eye, bob_->outing.showing().eyesOf(one));
        };
        bob_->find<QListWidget>("guests").setCurrentRow(1);
        QVERIFY(away(Outlook::FirstPerson, bob_->outing.own()) < 0.2F);
        QVERIFY(away(Outlook::TheirEyes, ann_->outing.own()) < 0.2F);
        QVERIFY(away(Outlook::ThirdPerson, bob_->outing.own()) > 2);
        QVERIFY(away(Outlook::Free, bob_->outing.own()) > 8);
    }

    void bothComeBackByThemselvesAfterARestart() {
        world_->kill();
        QTRY_VERIFY_WITH_TIMEOUT(ann_->outing.standing().stage == net::Standing::Stage::Redialling,
                                 patience);
        world_->start();
        QTRY_COMPARE_WITH_TIMEOUT((*world_)->status().visitors.size(), 2U, patience);
        QTRY_VERIFY_WITH_TIMEOUT(
            ann_->outing.underWay() && ann_->outing.own() == world_->state().find("ann") &&
                glm::distance(ann_->figureOf(ann_->outing.own()).position, annsPlace()) < 0.01F &&
                !world_->state().roster[ann_->outing.own()].style->looks.character.empty(),
            patience);
    }

    void aBallIsKickedOverTheNetwork() {
        bob_.reset();
        VERIFY_OK(world_->publish(test::projectOf(
            fmt::format("props: [{{id: ball, shape: ball, size: [0.3, 0.3, 0.3], position: [{}, 0, "
                        "{}], forces: \"mass=0.4\\nuse body\\nuse kickable\"}}]",
                        annsPlace().x, annsPlace().z + 0.7F))));
        const auto ball = [&] {
            const auto& bodies = ann_->outing.showing().dynamics->bodies;
            return bodies.empty() ? 0 : bodies[0].middle.z - annsPlace().z;
        };
        QTRY_VERIFY_WITH_TIMEOUT(std::abs(ball() - 0.7F) < 0.1F, patience);
        QTRY_COMPARE_WITH_TIMEOUT(ann_->find<QListWidget>("guests").count(), 1, patience);
        ann_->outing.send(MakeGesture{.gesture = Gesture::Kick});
        QTRY_VERIFY_WITH_TIMEOUT(ball() > 3, patience);
    }
};

WINDOW_TEST_MAIN(PlayerTest)
#include "player_test.moc"
