#include "session/host_thread.h"
#include "storage/project_files.h"
#include "support/files.h"
#include "support/plain_threads.h"
#include "support/runner.h"
#include "support/worlds.h"

#include <QTest>

namespace threads_test {

using namespace populace;

/// All that the `tsan` preset runs.
class ThreadsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aHostedSamplePlaysAsOnOneThread_data() {
        QTest::addColumn<QString>("sample");
        for (const char* sample : {"square", "herds", "minds", "maze", "forces", "aquarium"}) {
            QTest::newRow(sample) << sample;
        }
    }

    void aHostedSamplePlaysAsOnOneThread() {
        constexpr int patience = 120'000;
        QFETCH(QString, sample);
        const Plugins& plugins = test::plugins();
        const auto project = std::make_shared<const Project>(*loadProject(
            test::sourceFile("projects/" + sample.toStdString()), plugins.catalogue()));

        test::threadsPerPass = 3;
        LinkPair connection = connectInMemory();
        Client author(std::move(connection.clientEnd));
        author.send(Watch{});
        author.send(Enter{"ann"});
        author.send(Steer{.velocity = {0, 5}});
        HostThread running(Host(Simulation(*instantiate(*project, plugins)), Host::Records::Yes),
                           std::move(connection.hostEnd));
        QTRY_VERIFY_WITH_TIMEOUT((author.poll(), author.tickRecords().size() > 20), patience);
        author.send(AskWhy{author.roster().front().id, "ann"});
        author.send(UpdateProject{project});
        QTRY_VERIFY_WITH_TIMEOUT((author.poll(), author.revisions() > 0), patience);
        const std::size_t revised = author.tickRecords().size();
        QTRY_VERIFY_WITH_TIMEOUT((author.poll(), author.tickRecords().size() > revised + 20),
                                 patience);
        running.stop();

        test::threadsPerPass = 1;
        const auto again = replayTake({project, {}, author.tickRecords()}, plugins);
        VERIFY_OK(again);
        QCOMPARE(again->differsAt.value_or(-1), -1);
    }
};

POPULACE_TEST(ThreadsTest)

} // namespace threads_test

#include "threads_test.moc"
