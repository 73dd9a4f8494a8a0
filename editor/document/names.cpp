#include "document/names.h"

#include "core/language.h"
#include "document/qt_text.h"
#include "world/operations.h"

#include <QRegularExpression>

namespace populace {
namespace {

QString shownName(const MadeId& id) {
    QString stem = toQString(id.stem).replace('-', ' ').replace('_', ' ');
    stem.replace(0, 1, stem.left(1).toUpper());
    // Most stems are the English of a label.
    return toQString(translated(stem.toStdString())) + ' ' + QString::number(id.number);
}

} // namespace

QString withNames(const QString& text) {
    static const QRegularExpression word(R"([-\d_\p{Latin}]{9,})");
    QString named;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : word.globalMatch(text)) {
        const std::string id = match.captured().toStdString();
        if (const std::optional<MadeId> made = splitMadeId(id)) {
            named += text.mid(done, match.capturedStart() - done) + shownName(*made);
            done = match.capturedEnd();
        }
    }
    return named + text.mid(done);
}

QString withNames(std::string_view text) {
    return withNames(toQString(text));
}

} // namespace populace
