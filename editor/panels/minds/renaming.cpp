#include "panels/minds/renaming.h"

#include <QString>
#include <QStringList>

#include <functional>

namespace populace {
namespace {

void forEachIn(Record& runs, const char* list, const std::function<void(Record&)>& visit) {
    if (Value* items = runs.find(list)) {
        for (Value& item : std::get<List>(*items)) {
            visit(std::get<Record>(item));
        }
    }
}

void setText(Record& record, const char* key, const std::string& text) {
    text.empty() ? record.erase(key) : record.set(key, text);
}

void mendState(Record& runs, const Record& state, const std::string& name) {
    const std::string& old = state.text("name");
    forEachIn(runs, "states", [&](Record& child) {
        if (child.text("inside") == old) {
            setText(child, "inside", name.empty() ? state.text("inside") : name);
        }
    });
    List kept;
    forEachIn(runs, "transitions", [&](Record& transition) {
        bool lost = false;
        for (const char* end : {"from", "to"}) {
            if (transition.text(end) == old) {
                setText(transition, end, name);
                lost = name.empty();
            }
        }
        if (!lost) {
            kept.emplace_back(transition);
        }
    });
    kept.empty() ? runs.erase("transitions") : runs.set("transitions", kept);
}

void mendFact(Record& runs, const QString& old, const QString& name) {
    const auto mend = [&](Record& part) {
        for (const char* key : {"needs", "makes", "wants"}) {
            QStringList words;
            for (const QString& written :
                 QString::fromStdString(part.text(key)).split(',', Qt::SkipEmptyParts)) {
                const QString word = written.simplified();
                if (word != old && word != "not " + old) {
                    words << word;
                } else if (!name.isEmpty()) {
                    words << word.chopped(old.size()) + name;
                }
            }
            setText(part, key, words.join(", ").toStdString());
        }
    };
    forEachIn(runs, "actions", mend);
    forEachIn(runs, "goals", mend);
}

} // namespace

void mendName(Record& mind, const Path& part, const std::string& name) {
    const Record named = std::get<Record>(*valueAt(mind, part));
    if (part.size() != 3 || named.text("name").empty()) {
        return;
    }
    auto& runs = std::get<Record>(*mind.find(std::get<std::string>(part[0])));
    if (part[1] == Step("states")) {
        mendState(runs, named, name);
    } else if (part[1] == Step("facts")) {
        mendFact(runs, QString::fromStdString(named.text("name")), QString::fromStdString(name));
    }
}

} // namespace populace
