#include "core/file.h"
#include "support/files.h"
#include "support/program.h"
#include "support/runner.h"

#include <QProcess>
#include <QRegularExpression>
#include <QTest>

#include <map>
#include <set>

namespace layers_test {

using namespace populace;
namespace fs = std::filesystem;

#ifndef Q_MOC_RUN // moc miscounts the brackets in raw strings.
namespace {

struct Layer {
    QString folder;
    std::set<QString> reaches; ///< Itself, what it uses, and what those use.
};

/// From the build's record of each folder's declared links.
std::vector<Layer> declaredLayers() {
    std::vector<Layer> layers;
    std::map<QString, std::set<QString>> reach;
    const auto record =
        QString::fromStdString(test::contents(programFolder().parent_path() / "layers.txt"));
    for (const QString& line : record.split('\n', Qt::SkipEmptyParts)) {
        const QStringList words = line.split(' ', Qt::SkipEmptyParts);
        const QString name = words.front().section('/', -1);
        // A plugin includes its own headers from the folder of all plugins.
        std::set<QString> reaches{name, words.front().section('/', 1, 1)};
        for (const QString& used : words.mid(1)) {
            // A folder that is declared later is not known yet, and so throws.
            reaches.insert(reach.at(used).begin(), reach.at(used).end());
        }
        reach[name] = reaches;
        layers.push_back({words.front(), reaches});
    }
    return layers;
}

/// Calls `visit` with each file of a folder and each header that it includes, with its `<` or `"`.
void forEachInclude(const QString& folder, const auto& visit) {
    static const QRegularExpression include(R"(^#include ([<"][^>"]+))",
                                            QRegularExpression::MultilineOption);
    for (const auto& entry :
         fs::recursive_directory_iterator(test::sourceFile(folder.toStdString()))) {
        if (entry.is_regular_file()) {
            for (const auto& match :
                 include.globalMatch(QString::fromStdString(test::contents(entry.path())))) {
                visit(QString::fromStdString(entry.path()), match.captured(1));
            }
        }
    }
}

} // namespace
#endif

class LayersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aFolderIncludesOnlyWhatItLinks() {
        QStringList strays;
        int seen = 0;
        for (const Layer& layer : declaredLayers()) {
            forEachInclude(layer.folder, [&](const QString& file, const QString& header) {
                if (header.startsWith('"') && header.contains('/')) {
                    ++seen;
                    if (!layer.reaches.contains(header.mid(1).section('/', 0, 0))) {
                        strays << file + " includes " + header;
                    }
                }
            });
        }
        QVERIFY(seen > 200);
        QCOMPARE(strays.join('\n'), "");
    }

    void librariesStayWhereTheyBelong() {
        static const QRegularExpression ofQt("^<Q");
        static const QRegularExpression hidden(
            "^<(yaml-cpp|tbb|assimp|zstd|Recast|Detour|CLI/|AL/|sndfile|enet/|sodium)");
        QStringList strays;
        for (const Layer& layer : declaredLayers()) {
            forEachInclude(layer.folder, [&](const QString& file, const QString& header) {
                if ((header.contains(ofQt) && !layer.folder.startsWith("editor")) ||
                    (header.startsWith("<Qt3D") && layer.folder != "editor/scene") ||
                    (header.contains(hidden) && file.endsWith(".h"))) {
                    strays << file + " includes " + header;
                }
            });
        }
        QCOMPARE(strays.join('\n'), "");
    }

    /// The linker would silently mix up their members.
    void noTwoHeadersDefineOneType() {
        static const QRegularExpression type(
            R"(^(?:struct|class|enum class|enum) (?:alignas\S+ )?(\w+)[^;\n]*\{)",
            QRegularExpression::MultilineOption);
        std::map<QString, QString> homes;
        QStringList twice;
        for (const char* folder : {"engine", "editor"}) {
            for (const auto& entry : fs::recursive_directory_iterator(test::sourceFile(folder))) {
                const QString text = entry.path().extension() == ".h"
                                         ? QString::fromStdString(test::contents(entry.path()))
                                         : "";
                for (const auto& match :
                     type.globalMatch(text.contains("namespace populace {") ? text : "")) {
                    const auto [home, fresh] =
                        homes.try_emplace(match.captured(1), entry.path().c_str());
                    twice << (fresh ? QStringList()
                                    : QStringList{home->first + " in " + home->second + " and " +
                                                  entry.path().c_str()});
                }
            }
        }
        QVERIFY(homes.size() > 200);
        QCOMPARE(twice.join('\n'), "");
    }

    void theDocumentAndTheTickNeedNoAnimation() {
        int checked = 0;
        for (const Layer& layer : declaredLayers()) {
            if (layer.folder.contains(QRegularExpression("^engine/(document|simulation)/"))) {
                QVERIFY2(!layer.reaches.contains("anim"), qPrintable(layer.folder));
                ++checked;
            }
        }
        QVERIFY(checked >= 7);
    }

    /// These functions round differently on different processors.
    void nothingThatATickDependsOnCallsTheCLibrarysTrigonometry() {
        const fs::path build = programFolder().parent_path();
        QStringList arguments{"--undefined-only", "--print-file-name"};
        for (const std::string library : {"schema", "expr", "asset", "world", "props", "spatial",
                                          "navigation", "sim", "anim", "retarget"}) {
            arguments << (build / ("engine/libpopulace_" + library + ".a")).c_str();
        }
        for (const char* plugin : {"roles.so", "minds.so", "forces.so"}) {
            arguments << (build / "lib/populace/plugins" / plugin).c_str();
        }
        const test::Outcome symbols = test::runProgram("nm", arguments, build);
        QCOMPARE(symbols.status, 0);
        VERIFY_HOLDS(symbols.out, " U memcpy");
        const QRegularExpression inexact(
            ".* U (a?(sin|cos|tan)h?|sincos|atan2|exp2?|log(2|10)?|pow|hypot|cbrt)f?\\b");
        QCOMPARE(inexact.match(QString::fromStdString(symbols.out)).captured(), "");
    }

    void theToolAndTheServerLinkNoWindows() {
        for (const char* program : {"bin/populace", "bin/populace-server"}) {
            QProcess ldd;
            ldd.start("ldd", {QString::fromStdString(programFolder().parent_path() / program)});
            QVERIFY(ldd.waitForFinished());
            const QString linked = ldd.readAllStandardOutput();
            QVERIFY(linked.contains("libyaml-cpp"));
            QVERIFY2(!linked.contains(
                         QRegularExpression("libQt|libGL|libOpenGL|libX11|libassimp|libopenal")),
                     qPrintable(linked));
        }
    }
};

POPULACE_TEST(LayersTest)

} // namespace layers_test

#include "layers_test.moc"
