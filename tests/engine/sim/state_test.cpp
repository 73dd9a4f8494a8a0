#include "sim/commands.h"
#include "sim/state_members.h"
#include "support/files.h"
#include "support/runner.h"
#include "support/worlds.h"

#include <QRegularExpression>
#include <QTest>

namespace state_test {

using namespace populace;

namespace {

QString sourceText(const std::string& name) {
    return QString::fromStdString(
        test::contents(test::sourceFile("engine/simulation/sim/" + name)));
}

QStringList sortedCaptures(const QString& text, const QString& pattern) {
    QStringList found;
    for (const auto& match :
         QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(text)) {
        found << match.captured(1);
    }
    found.sort();
    return found;
}

} // namespace

class StateTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyMemberHasOneRow() {
        const QString body =
            sourceText("state.h").section("\nstruct State {", 1).section("\n};", 0, 0);
        const QStringList members =
            sortedCaptures(body, "^    \\w[^(=;\\n]* (\\w+)( = .*|\\{.*)?;");
        QCOMPARE(sortedCaptures(sourceText("state_members.h"), "StateRow<&State::(\\w+)"), members);
        QCOMPARE(std::size_t(members.size()), std::tuple_size_v<StateRows>);
    }

    void everyArrayFollowsTheInhabitants() {
        test::Scene scene("agents: [{id: a, position: [0, 0, 0]}, {id: b, position: [3, 0, 0]}]");
        State state = scene.state();
        addInhabitant(state, "c", {}, {{7, 0, 0}});
        replaceWithLast(state, 0);
        forEachInhabitantArray(state, [](const auto& array) { QCOMPARE(array.size(), 2U); });
        QCOMPARE(state.roster[0].id, "c");
        QCOMPARE(state.kinematics[0].position.x, 7.F);
    }

    void whatAVisitorSaysIsHashed() {
        const auto hashAfterSaying = [](const std::string& text) {
            test::Scene scene("");
            scene.enter("ann", {0, 0}, 0);
            State state = scene.state();
            return applyCommand(state, Say{state.find("ann"), text}) ? hashOf(state) : 0;
        };
        QCOMPARE(hashAfterSaying("yes"), hashAfterSaying("yes"));
        QVERIFY(hashAfterSaying("yes") != hashAfterSaying("nay"));
    }
};

POPULACE_TEST(StateTest)

} // namespace state_test

#include "state_test.moc"
