#include "workbench/scripted_visitors.h"

#include "sim/state.h"
#include "storage/side_files.h"

namespace populace {

ScriptedVisitors::ScriptedVisitors(Document& document) : document_(document) {
    connect(&document, &Document::replaced, this, &ScriptedVisitors::load);
    connect(&document, &Document::saved, this, [this] {
        if (!visit_.visitors.empty()) {
            store();
        }
    });
}

std::filesystem::path ScriptedVisitors::file() const {
    std::filesystem::path world = document_.project().file;
    return world.empty() ? world : world.replace_extension("company.yaml");
}

std::string ScriptedVisitors::add(ScriptedVisitor visitor, const std::string& stem) {
    int number = 0;
    do {
        visitor.id = stem + '-' + std::to_string(++number);
    } while (document_.world().handleOf(visitor.id) ||
             std::ranges::count(visit_.visitors, visitor.id, &ScriptedVisitor::id) > 0);
    visit_.visitors.push_back(visitor);
    store();
    return visitor.id;
}

void ScriptedVisitors::addStandIn(const Vec3& point, float heading) {
    const State& state = document_.layout().state();
    std::vector<Inhabitant> candidates{state.find(idOf(document_.world(), document_.selection()))};
    if (candidates.front() == nobody) {
        candidates.clear();
        for (const RoleGroup& roleGroup : state.roleGroups) {
            std::ranges::copy(roleGroup.agents, std::back_inserter(candidates));
        }
    }
    const auto toward = [&](Inhabitant one) {
        return onGround(state.kinematics[one].position - point);
    };
    if (!candidates.empty()) {
        heading = headingOf(toward(std::ranges::min(
            candidates, {}, [&](Inhabitant one) { return lengthSquared(toward(one)); })));
    }
    add({.keys = {{0, glm::round(point * 100.F) / 100.F, std::round(degrees(wrapped(heading)))}}},
        "stand-in");
}

void ScriptedVisitors::removeVisitor(const std::string& id) {
    std::erase_if(visit_.visitors,
                  [&](const ScriptedVisitor& one) { return id.empty() || one.id == id; });
    store();
}

void ScriptedVisitors::load() {
    std::error_code notThere;
    const Result<Visit> stored =
        std::filesystem::exists(file(), notThere) ? loadVisit(file()) : Visit();
    visit_ = stored ? *stored : Visit();
    unreadable_ = !stored;
    if (unreadable_) {
        Q_EMIT messagePosted(QString::fromStdString(toText(stored.diagnostics())).trimmed());
    }
    Q_EMIT changed();
}

void ScriptedVisitors::store() {
    if (const Status saved = file().empty() || unreadable_ ? Done{} : saveVisit(visit_, file());
        !saved) {
        Q_EMIT messagePosted(QString::fromStdString(toText(saved.diagnostics())).trimmed());
    }
    Q_EMIT changed();
}

} // namespace populace
