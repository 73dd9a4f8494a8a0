#include "core/file.h"
#include "harness.h"

#include <QDir>
#include <QTest>

/// Stands in for libFuzzer, and feeds the target each file of the working folder.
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
        populace::fuzz::feed(*bytes);
    }
};

QTEST_GUILESS_MAIN(Replay)
#include "replay.moc"
