#include "tools/company.h"

#include "storage/side_files.h"

namespace populace {

Company::Company(Document& document) : document_(document) {
    connect(&document, &Document::replaced, this, &Company::load);
    connect(&document, &Document::saved, this, [this] {
        if (!visit_.visitors.empty()) {
            store();
        }
    });
}

std::filesystem::path Company::file() const {
    std::filesystem::path world = document_.project().file;
    return world.empty() ? world : world.replace_extension("company.yaml");
}

std::string Company::add(ScriptedVisitor visitor, const std::string& stem) {
    int number = 0;
    do {
        visitor.id = stem + '-' + std::to_string(++number);
    } while (document_.world().handleOf(visitor.id) ||
             std::ranges::count(visit_.visitors, visitor.id, &ScriptedVisitor::id) > 0);
    visit_.visitors.push_back(visitor);
    store();
    return visitor.id;
}

void Company::addStandIn(const Vec3& point, float heading) {
    const State& state = document_.layout().state;
    std::vector<Inhabitant> sights{state.find(idOf(document_.world(), document_.selection()))};
    if (sights.front() == nobody) {
        sights.clear();
        for (const Troupe& troupe : state.troupes) {
            std::ranges::copy(troupe.agents, std::back_inserter(sights));
        }
    }
    const auto toward = [&](Inhabitant one) {
        return onGround(state.kinetics[one].position - point);
    };
    if (!sights.empty()) {
        heading = headingOf(toward(std::ranges::min(
            sights, {}, [&](Inhabitant one) { return lengthSquared(toward(one)); })));
    }
    add({.keys = {{0, glm::round(point * 100.F) / 100.F, std::round(degrees(wrapped(heading)))}}},
        "stand-in");
}

void Company::dismiss(const std::string& id) {
    std::erase_if(visit_.visitors,
                  [&](const ScriptedVisitor& one) { return id.empty() || one.id == id; });
    store();
}

void Company::load() {
    std::error_code notThere;
    const Result<Visit> stored =
        std::filesystem::exists(file(), notThere) ? loadVisit(file()) : Visit();
    visit_ = stored ? *stored : Visit();
    unreadable_ = !stored;
    if (unreadable_) {
        Q_EMIT remarked(QString::fromStdString(toText(stored.diagnostics())).trimmed());
    }
    Q_EMIT changed();
}

void Company::store() {
    if (const Status saved = file().empty() || unreadable_ ? Done{} : saveVisit(visit_, file());
        !saved) {
        Q_EMIT remarked(QString::fromStdString(toText(saved.diagnostics())).trimmed());
    }
    Q_EMIT changed();
}

} // namespace populace
