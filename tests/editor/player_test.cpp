#include "player/avatar_dialog.h"
#include "player/player_window.h"
#include "player/preferences_dialog.h"
#include "storage/project_files.h"
#include "support/test_server.h"
#include "support/window.h"
#include "support/worlds.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>

namespace player_test {

using namespace populace;
using test::testTimeoutMs;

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
    Console(test::TestServer& world, const QString& name)
        : playerProfile(name),
          playerSession({world->invite(net::AccessLevel::Visit), *playerProfile.identity()},
                        playerProfile.cacheFolder(), test::plugins(), playerProfile.avatarChoice()),
          window(playerSession, sceneRenderer, playerProfile, true) {
        window.view().setQuality(0);
        window.resize(700, 480);
        window.show();
    }

    template <class Widget>
    Widget& find(const char* name) {
        return *window.findChild<Widget*>(name);
    }
    Figure figureOf(Inhabitant one) const { return playerSession.displayState().figures[one]; }

    PlayerProfile playerProfile;
    SceneRenderer sceneRenderer;
    PlayerSession playerSession;
    PlayerWindow window;
};

} // namespace

class PlayerTest : public QObject {
    Q_OBJECT

    std::optional<test::TestServer> world_;
    std::optional<Console> ann_;
    std::optional<Console> bob_;
    QTimer ticking_;

    Vec3 placeOf(const char* id) const {
        return world_->state().kinematics[world_->state().find(id)].position;
    }
    Vec3 annsPlace() const { return placeOf("ann"); }

private Q_SLOTS:
    void initTestCase() {
        world_.emplace(lawn);
        connect(&ticking_, &QTimer::timeout, this, [this] { world_->advance(1); });
        ticking_.start(33);
        ann_.emplace(*world_, "ann");
        QTRY_VERIFY_WITH_TIMEOUT(ann_->playerSession.isRunning(), testTimeoutMs);
        bob_.emplace(*world_, "bob");
        QTRY_COMPARE_WITH_TIMEOUT(bob_->find<QListWidget>("guests").count(), 2, testTimeoutMs);
        QCOMPARE(bob_->find<QListWidget>("guests").item(1)->text(), "ann");
        // Out of her way.
        QTRY_VERIFY_WITH_TIMEOUT(
            (QTest::keyPress(&bob_->window.view(), Qt::Key_A), placeOf("bob").x > 2),
            testTimeoutMs);
        QTest::keyRelease(&bob_->window.view(), Qt::Key_A);
    }

    void cleanupTestCase() {
        ticking_.stop();
        ann_.reset();
        bob_.reset();
    }

    void oneWavesAndChatsAndTheOtherSeesIt() {
        QTest::keyClick(&ann_->window.view(), Qt::Key_1);
        QTRY_VERIFY_WITH_TIMEOUT(
            bob_->figureOf(ann_->playerSession.own()).action == Action::Gesture, testTimeoutMs);
        QTest::keyClicks(&ann_->find<QLineEdit>("line"), "<i>hi</i>");
        QTest::keyClick(&ann_->find<QLineEdit>("line"), Qt::Key_Return);
        QTRY_COMPARE_WITH_TIMEOUT(bob_->find<QPlainTextEdit>("chat").toPlainText(),
                                  "ann: <i>hi</i>", testTimeoutMs);
    }

    void keysCanBeChangedAndAreRemembered() {
        ann_->find<QAction>("changePreferences").trigger();
        QTest::mouseClick(&ann_->find<QPushButton>("forward"), Qt::LeftButton);
        QTest::keyClick(&ann_->find<QPushButton>("forward"), Qt::Key_S);
        ann_->find<QCheckBox>("inverted").click();
        ann_->find<PreferencesDialog>("preferences").reject();
        const AvatarControls::InputSettings kept =
            PlayerProfile("ann").playerPreferences().inputSettings;
        QVERIFY(kept.forward == Qt::Key_S && kept.back == Qt::Key_W && kept.inverted);

        QTest::keyClick(&ann_->window.view(), Qt::Key_E);
        QTRY_VERIFY_WITH_TIMEOUT(
            (QTest::keyPress(&ann_->window.view(), Qt::Key_S), annsPlace().z > 2), testTimeoutMs);
        QTest::keyRelease(&ann_->window.view(), Qt::Key_S);
        QTRY_VERIFY_WITH_TIMEOUT(
            glm::distance(ann_->figureOf(ann_->playerSession.own()).position, annsPlace()) <
                    0.01F &&
                glm::distance(bob_->figureOf(ann_->playerSession.own()).position, annsPlace()) <
                    0.02F,
            testTimeoutMs);
        QCOMPARE(bob_->playerSession.displayState().props[0].holder, ann_->playerSession.own());
    }

    void aClickLaysABlockAndARightClickTakesItBack() {
        PlayerView& view = ann_->window.view();
        ann_->playerSession.controls().look({0, -120}); // Down, since she has inverted it.
        QTest::keyClick(&view, Qt::Key_B);
        QTest::mouseClick(&view, Qt::LeftButton);
        QTRY_COMPARE_WITH_TIMEOUT(listOf(bob_->playerSession.displayState().blocks).size(), 1U,
                                  testTimeoutMs);
        QTRY_COMPARE_WITH_TIMEOUT(listOf(ann_->playerSession.displayState().blocks).size(), 1U,
                                  testTimeoutMs);
        QTest::mouseClick(&view, Qt::RightButton);
        QTRY_VERIFY_WITH_TIMEOUT(listOf(bob_->playerSession.displayState().blocks).empty(),
                                 testTimeoutMs);
        QTest::keyClick(&view, Qt::Key_Escape);
    }

    void anImportedAvatarsOwnGesturesAreListedAndSeen() {
        QTimer::singleShot(0, this, [this] {
            auto& dialog = ann_->find<AvatarDialog>("avatar");
            dialog.import(
                QString::fromStdString(test::sourceFile("projects/avatars/sources/robot.wrl")));
            connect(dialog.findChild<QComboBox*>("bodies"), &QComboBox::currentIndexChanged,
                    &dialog, &QDialog::accept, Qt::QueuedConnection);
        });
        ann_->find<QAction>("changeAvatar").trigger();
        const AvatarChoice worn = PlayerProfile("ann").avatarChoice();
        QVERIFY(worn.avatar != nullptr);
        QTRY_VERIFY_WITH_TIMEOUT(
            bob_->playerSession.project().assets.contains(worn.appearance.wears), testTimeoutMs);
        const GestureChoice last = ownGesturesOf(worn.avatar.get()).back();
        auto& gestures = ann_->find<QListWidget>("gestures");
        QTRY_VERIFY_WITH_TIMEOUT(
            gestures.item(gestures.count() - 1)->text().endsWith(QString::fromStdString(last.name)),
            testTimeoutMs);
        QTRY_VERIFY_WITH_TIMEOUT(bob_->figureOf(ann_->playerSession.own()).action == Action::None,
                                 testTimeoutMs);
        QTest::keyClick(&ann_->window.view(), static_cast<Qt::Key>(Qt::Key_0 + gestures.count()));
        QTRY_COMPARE_WITH_TIMEOUT(bob_->figureOf(ann_->playerSession.own()).assetGesture,
                                  last.command.assetGesture, testTimeoutMs);
    }

    void eachCameraIsWhereItShouldBe() {
        PlayerView& view = bob_->window.view();
        const auto away = [&](CameraMode viewMode, Inhabitant one) {
            view.setCameraMode(viewMode);
            return glm::distance(view.camera().eye, bob_->playerSession.displayState().eyesOf(one));
        };
        bob_->find<QListWidget>("guests").setCurrentRow(1);
        QVERIFY(away(CameraMode::FirstPerson, bob_->playerSession.own()) < 0.2F);
        QVERIFY(away(CameraMode::Spectate, ann_->playerSession.own()) < 0.2F);
        QVERIFY(away(CameraMode::ThirdPerson, bob_->playerSession.own()) > 2);
        QVERIFY(away(CameraMode::Free, bob_->playerSession.own()) > 8);
    }

    void bothComeBackByThemselvesAfterARestart() {
        world_->kill();
        QTRY_VERIFY_WITH_TIMEOUT(ann_->playerSession.status().stage ==
                                     net::VisitStatus::Stage::Reconnecting,
                                 testTimeoutMs);
        world_->start();
        QTRY_COMPARE_WITH_TIMEOUT((*world_)->status().visitors.size(), 2U, testTimeoutMs);
        QTRY_VERIFY_WITH_TIMEOUT(
            ann_->playerSession.isRunning() &&
                ann_->playerSession.own() == world_->state().find("ann") &&
                glm::distance(ann_->figureOf(ann_->playerSession.own()).position, annsPlace()) <
                    0.01F &&
                !world_->state().roster[ann_->playerSession.own()].style->looks.character.empty(),
            testTimeoutMs);
    }

    void aBallIsKickedOverTheNetwork() {
        bob_.reset();
        VERIFY_OK(world_->publish(test::projectOf(
            fmt::format("props: [{{id: ball, shape: ball, size: [0.3, 0.3, 0.3], position: [{}, 0, "
                        "{}], forces: \"mass=0.4\\nuse body\\nuse kickable\"}}]",
                        annsPlace().x, annsPlace().z + 0.7F))));
        const auto ball = [&] {
            const auto& bodies = ann_->playerSession.displayState().dynamics->bodies;
            return bodies.empty() ? 0 : bodies[0].centre.z - annsPlace().z;
        };
        QTRY_VERIFY_WITH_TIMEOUT(std::abs(ball() - 0.7F) < 0.1F, testTimeoutMs);
        QTRY_COMPARE_WITH_TIMEOUT(ann_->find<QListWidget>("guests").count(), 1, testTimeoutMs);
        ann_->playerSession.send(MakeGesture{.gesture = Gesture::Kick});
        QTRY_VERIFY_WITH_TIMEOUT(ball() > 3, testTimeoutMs);
    }
};

POPULACE_WINDOW_TEST(PlayerTest)

} // namespace player_test

#include "player_test.moc"
