#include "core/file.h"
#include "support/files.h"
#include "support/program.h"
#include "support/runner.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTest>

namespace serving_test {

using namespace populace;

class ServingTest : public QObject {
    Q_OBJECT

    const QString server_ = test::program() + "-server";
    const QString square_ = QString::fromStdString(test::sourceFile("projects/square"));
    test::Scratch scratch_;
    QProcess process_;

    QJsonObject start(int port) {
        process_.setWorkingDirectory(QString::fromStdString(scratch_.path()));
        process_.start(server_,
                       {"--data", "data", "--listen", QString("127.0.0.1:%1").arg(port), "--json"});
        process_.waitForReadyRead(60000);
        return QJsonDocument::fromJson(process_.readLine()).object();
    }
    test::Outcome populace(const QStringList& arguments) {
        return test::runProgram(test::program(), arguments, scratch_.path());
    }
    test::Outcome ask(const QStringList& arguments) {
        return test::runProgram(server_, QStringList{"--data", "data"} + arguments,
                                scratch_.path());
    }

private Q_SLOTS:
    void cleanup() {
        process_.kill();
        process_.waitForFinished();
    }

    void publishesVisitsAndSurvivesAKill() {
        const QJsonObject ready = start(0);
        const QString invite = ready["invite"].toString();
        VERIFY_HOLDS(ask({}).errors, "another server is using");
        QCOMPARE(populace({"publish", square_, "--to", invite}).status, 1);
        QCOMPARE(
            populace({"publish", square_, "--to", "@data/publisher.invite", "--json"})["revision"],
            1);
        cleanup();

        QCOMPARE(start(ready["port"].toInt()), ready);
        const test::Outcome bots =
            populace({"bots", invite, "--count", "3", "--seconds", "1", "--json"});
        QVERIFY2(bots["joined"] == 3 && bots["dropped"] == 0 && bots["world"] == "The square" &&
                     bots["snapshots_per_second"].toDouble() > 0,
                 (bots.out + bots.errors).c_str());
        QTRY_VERIFY(ask({"status", "--json"})["visitors"] == QJsonArray());
        const int tick = ask({"status", "--json"})["tick"].toInt();

        process_.terminate();
        QVERIFY(process_.waitForFinished() && process_.exitCode() == 0);
        VERIFY_HOLDS(test::contents(scratch_.path("data/server.log")),
                     "stopped, with everything saved");
        start(0);
        QVERIFY(tick > 0 && ask({"status", "--json"})["tick"].toInt() >= tick);
    }

    void itsKeeperGivesOutAndRevokesInvites() {
        start(0);
        const QString lent = ask({"invite", "--publisher", "--json"})["invite"].toString();
        QCOMPARE(populace({"publish", square_, "--to", lent}).status, 0);
        QCOMPARE(ask({"revoke", lent}).status, 0);
        VERIFY_HOLDS(populace({"publish", square_, "--to", lent}).errors, "was revoked");
        VERIFY_HOLDS(ask({"kick", "nobody"}).errors, "nobody called 'nobody'");
    }

    void aWrongCallIsStatusTwo() {
        QCOMPARE(test::runProgram(server_, {}, scratch_.path()).status, 2);
        QCOMPARE(ask({"--listen", "nowhere"}).status, 2);
        QCOMPARE(populace({"bots", "populace://x", "--loss", "2"}).status, 2);
        QCOMPARE(populace({"bots", "populace://x"}).status, 1);
    }
};

POPULACE_TEST(ServingTest)

} // namespace serving_test

#include "serving_test.moc"
