#pragma once

#include <QJsonValue>
#include <QStringList>

#include <string>

namespace populace::test {

struct Outcome {
    int status = 0;
    std::string out;
    std::string errors;

    /// Of the JSON object that it printed.
    QJsonValue operator[](const char* key) const;
};

/// The path of the `populace` program.
QString program();

/// Waits for it to end.
Outcome runProgram(const QString& name, const QStringList& arguments, const std::string& folder);

} // namespace populace::test
