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

void updateStateReferences(Record& runs, const Record& state, const std::string& name) {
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

void updateFactReferences(Record& runs, const QString& old, const QString& name) {
    const auto update = [&](Record& part) {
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
    forEachIn(runs, "actions", update);
    forEachIn(runs, "goals", update);
}

} // namespace

void updateReferences(Record& mind, const PropertyPath& part, const std::string& name) {
    const Record named = std::get<Record>(*valueAt(mind, part));
    if (part.size() != 3 || named.text("name").empty()) {
        return;
    }
    auto& runs = std::get<Record>(*mind.find(std::get<std::string>(part[0])));
    if (part[1] == PathSegment("states")) {
        updateStateReferences(runs, named, name);
    } else if (part[1] == PathSegment("facts")) {
        updateFactReferences(runs, QString::fromStdString(named.text("name")),
                             QString::fromStdString(name));
    }
}

} // namespace populace
