#include "support/program.h"

#include "core/file.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace populace::test {

QJsonValue Outcome::operator[](const char* key) const {
    return QJsonDocument::fromJson(out.c_str()).object().value(key);
}

QString program() {
    return QString::fromStdString(programFolder().parent_path() / "bin/populace");
}

Outcome runProgram(const QString& name, const QStringList& arguments, const std::string& folder) {
    QProcess process;
    process.setWorkingDirectory(QString::fromStdString(folder));
    process.start(name, arguments);
    const bool ended = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput().toStdString(),
            process.readAllStandardError().toStdString()};
}

} // namespace populace::test
