#include "session/host.h"
#include "sim/inspection/design_check.h"
#include "sim/inspection/inspect.h"
#include "support/files.h"
#include "support/runner.h"
#include "support/worlds.h"

#include <QTest>

namespace live_edit_test {

using namespace populace;
using test::Scene;

namespace {

const std::string town = R"(walls: [{id: w, from: [-9, 12], to: [9, 12]}]
species: [{id: folk, feelings: [{toward: avatars, value: like}], social: {adapts: true}}]
populations: [{id: crowd, species: folk, count: 30, size: [12, 12]}]
agents:
  - {id: statue, position: [10, 0, 0], role: {kind: statue, rest: 1, burst: 1}}
)";

UpdateProject revision(const std::string& yaml) {
    return {std::make_shared<const Project>(test::projectOf(yaml))};
}

std::string lover(const std::string& feeling) {
    return "agents:\n  - {id: mira, position: [0, 0, 0], routine: {kind: stand}, social: {adapts: "
           "true}, feelings: [{toward: avatars, value: " +
           feeling + "}]}\n";
}

} // namespace

class LiveEditTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aRevisionThatChangesNothingDisturbsNobody() {
        const std::string open = town.substr(town.find("species"));
        Scene revised(open);
        Scene left(open);
        for (Scene* scene : {&revised, &left}) {
            scene->enter("ann", {0, -8}, 0);
            scene->steer("ann", {0, 2}, 0);
            scene->play(4);
        }
        revised.command(revision(open));
        revised.play(3);
        left.play(3);
        QCOMPARE(hashOf(revised.state()), hashOf(left.state()));
    }

    void agentsComeAndGoAndTheRestCarryOn() {
        Scene scene(town);
        scene.enter("ann", {0, -8}, 0);
        scene.play(3);
        const Figure before = scene["crowd/7"];
        std::string changed = town + "  - {id: aaron, position: [-15, 0, 0]}\n";
        scene.command(revision(changed.replace(changed.find("30"), 2, "20")));
        QVERIFY(scene.state().agents == 22 && scene["crowd/7"].position == before.position);
        QVERIFY(scene.placeOf("aaron") == Vec2(-15, 0) && scene["ann"].mode == Mode::Visitor);
        scene.play(3);
        QVERIFY(scene["crowd/7"].position != before.position);
    }

    void aChangedFeelingTellsAtOnce() {
        Scene scene(lover("love"));
        scene.enter("ann", {0, 8}, 180);
        scene.play(1);
        QCOMPARE(scene["mira"].mode, Mode::Attracted);
        scene.command(revision(lover("hate")));
        scene.play(0.1);
        QCOMPARE(scene["mira"].mode, Mode::Scared);
    }

    void aPossessedAgentObeysWithinItsLimitsUntilLetGo() {
        Scene scene(lover("love"));
        scene.enter("ann", {0, 8}, 180);
        scene.command(Possess{"mira"});
        scene.steer("mira", {6, 0}, 90);
        scene.play(3);
        scene.command(revision(lover("love")));
        scene.play(1);
        QVERIFY(std::abs(scene["mira"].velocity.x - 1.4F) < 0.01F && scene["mira"].focus == nobody);
        scene.steer("mira", {0, 0}, -30);
        scene.play(2);
        scene.command(Unpossess{scene.indexOf("mira")});
        scene.play(0.2);
        QCOMPARE(scene.focusOf("mira"), "ann");
    }

    void aClientKeepsItsBodyThroughARevision() {
        Host host(Simulation(*instantiate(test::projectOf(lover("love")), test::plugins())));
        LinkPair connection = connectInMemory();
        host.admit(std::move(connection.hostEnd), Rights::Author);
        Client author(std::move(connection.clientEnd));
        const auto steered = [&](const ToHost& message) {
            author.send(message);
            host.serve();
            author.poll();
            return author.roster().at(author.own().visitor).id;
        };
        author.send(Watch{});
        QCOMPARE(steered(Enter{"ann"}), "ann");
        QCOMPARE(steered(Possess{"mira"}), "mira");
        QCOMPARE(steered(revision(town + lover("love").substr(8))), "mira");
        QCOMPARE(steered(revision(town)), "ann");
        QCOMPARE(author.roster().size(), author.snapshot().frame->figures.size());
        QCOMPARE(steered(revision("agents: [{id: ann, position: [0, 0, 0]}]")), "ann");
        VERIFY_HOLDS(toText(author.takeRefusals()), "'ann' is a visitor's id");
    }

    void anInspectionTellsWhoSeesWhomAndWhatIsRemembered() {
        Scene scene(lover("0.1") +
                    "  - {id: behind, position: [0, 0, -3], routine: {kind: stand}}");
        scene.enter("ann", {0, 2}, 180);
        scene.play(0.1);
        Inspection inspection = inspect(scene.state(), {{"mira"}});
        QVERIFY(inspection.relations.size() == 1 && inspection.relations[0].sees &&
                inspection.relations[0].to == scene.indexOf("ann"));
        scene.steer("ann", {0, -2}, 180);
        scene.play(0.9);
        inspection = inspect(scene.state(), {});
        QVERIFY(inspection.adaptedFeelings.size() == 1 &&
                inspection.adaptedFeelings[0].authored == 0.1F &&
                inspection.adaptedFeelings[0].recollection.shift < 0);
        scene.command(Forget{"mira"});
        QVERIFY(inspect(scene.state(), {}).adaptedFeelings.empty());
    }

    void anAudienceThatCannotFitIsAFault() {
        const std::string pleaser = "agents: [{id: p, position: [0, 0, 0], role: {kind: "
                                    "crowd_pleaser, min_observers: 8}}]\n";
        QCOMPARE(toText(designWarnings(Scene(pleaser).state())), "");
        const Scene boxed(pleaser +
                          "walls: [{id: a, from: [-1, -1], to: [1, -1]}, {id: b, from: [1, "
                          "-1], to: [1, 1]}, {id: c, from: [1, 1], to: [-1, 1]}, {id: d, "
                          "from: [-1, 1], to: [-1, -1]}]");
        VERIFY_HOLDS(toText(designWarnings(boxed.state())), "'p' needs 8 observers, but about 6");
    }

    void erasingAMemberMovesNobodyElse() {
        const Scene whole("populations: [{id: c, count: 40, size: [7, 7]}]");
        const Scene thinned("populations: [{id: c, count: 40, size: [7, 7], erased: [9, 2, 9]}]");
        QVERIFY(thinned.state().agents == 38 && thinned.state().find("c/2") == nobody);
        for (const Profile& profile : thinned.state().roster) {
            QCOMPARE(thinned.placeOf(profile.id), whole.placeOf(profile.id));
        }
    }

    void paintedMembersKeepTheirSpotsUnlessBlocked() {
        const Scene scene(
            "props: [{id: box, position: [5, 0, 3]}]\npopulations: [{id: c, position: "
            "[5, 0, 5], heading: 90, shape: painted, spots: [[0, 2], [2, 0]]}]");
        QVERIFY(glm::distance(scene.placeOf("c/1"), {7, 5}) < 0.001F);
        const float aside = glm::distance(scene.placeOf("c/2"), {5, 3});
        QVERIFY(aside > 0.8F && aside < 1.6F);
    }
};

POPULACE_TEST(LiveEditTest)

} // namespace live_edit_test

#include "live_edit_test.moc"
