#include "core/file.h"
#include "harness.h"
#include "support/runner.h"

#include <QDir>
#include <QTest>

namespace fuzz_replay_test {

/// Stands in for libFuzzer: feeds each file of the working folder to the target of that name.
class Replay : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void keptInput_data() {
        QTest::addColumn<QString>("file");
        const QStringList files = QDir().entryList(QDir::Files);
        QVERIFY(!files.isEmpty());
        for (const QString& file : files) {
            QTest::newRow(qPrintable(file)) << file;
        }
    }

    void keptInput() {
        QFETCH(QString, file);
        const auto bytes = populace::readFile(file.toStdString());
        QVERIFY(bytes);
        populace::fuzz::targets().at(QDir::current().dirName().toStdString())(*bytes);
    }
};

POPULACE_TEST(Replay)

} // namespace fuzz_replay_test

#include "fuzz_replay_test.moc"
