#include "support/worlds.h"

#include "retarget/clip_meter.h"
#include "sim/inspection/why.h"
#include "storage/world_text.h"

namespace populace::test {
namespace {

template <class T>
T orThrow(Result<T> result) {
    if (!result) {
        throw std::runtime_error(toText(result.diagnostics()));
    }
    return *std::move(result);
}

} // namespace

const Plugins& plugins() {
    static const Plugins shipped = [] {
        Plugins loaded(&clipMeter());
        loaded.loadShipped("behaviour");
        return loaded;
    }();
    return shipped;
}

Project projectOf(const std::string& yaml) {
    return orThrow(parseWorld("populace: 1\n" + yaml, plugins().catalogue()));
}

Scene::Scene(const std::string& yaml, StartOptions beginning)
    : Scene(projectOf(yaml), std::move(beginning)) {}

Scene::Scene(const Project& project, StartOptions beginning, int threads)
    : simulation_(orThrow(instantiate(project, plugins(), std::move(beginning))), threads) {}

void Scene::enter(const std::string& id, Vec2 at, float heading) {
    command(Enter{id, Placement{atHeight(at, 0), radians(heading)}});
}

void Scene::steer(const std::string& id, Vec2 velocity, float heading) {
    command(Steer{indexOf(id), velocity, radians(heading)});
}

void Scene::command(const Command& command) {
    orThrow(simulation_.applyCommand(command));
}

void Scene::play(double seconds, const std::function<void()>& afterEachTick) {
    for (Tick tick = 0; tick < ticksIn(seconds); ++tick) {
        simulation_.step();
        events_.insert(events_.end(), simulation_.events().begin(), simulation_.events().end());
        if (afterEachTick) {
            afterEachTick();
        }
    }
}

Figure Scene::operator[](const std::string& id) const {
    return figureOf(state(), indexOf(id));
}

std::string Scene::focusOf(const std::string& id) const {
    const Inhabitant focus = (*this)[id].focus;
    return focus == nobody ? "" : state().roster[focus].id;
}

Explanation Scene::why(const std::string& agent, const std::string& about) const {
    return orThrow(explain(state(), agent, about));
}

Inhabitant Scene::indexOf(const std::string& id) const {
    const Inhabitant found = state().find(id);
    if (found == nobody) {
        throw std::runtime_error("nobody is called " + id);
    }
    return found;
}

std::vector<Inhabitant> Scene::present(std::string_view prefix) const {
    std::vector<Inhabitant> found;
    for (Inhabitant one = 0; one < state().agents; ++one) {
        if (state().isPresent(one) && state().roster[one].id.starts_with(prefix)) {
            found.push_back(one);
        }
    }
    return found;
}

std::vector<Event> Scene::events(Event::Kind kind) const {
    std::vector<Event> chosen = events_;
    std::erase_if(chosen, [&](const Event& event) { return event.kind != kind; });
    return chosen;
}

} // namespace populace::test
