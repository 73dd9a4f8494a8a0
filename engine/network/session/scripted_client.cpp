#include "session/scripted_client.h"

namespace populace {

void ScriptedClient::act(Tick now) {
    const std::vector<VisitKey>& keys = script_.keys;
    if (now < ticksIn(keys.front().time)) {
        return;
    }
    client_.poll();
    Vec3 position = client_.own().figure.position;
    if (client_.own().visitor == nobody) {
        position = keys.front().position;
        client_.send(Enter{script_.id, Placement{position, radians(keys.front().heading)}});
    }
    for (const VisitKey& key : std::ranges::equal_range(
             keys, now, {}, [](const VisitKey& it) { return ticksIn(it.time); })) {
        if (key.gesture) {
            client_.send(MakeGesture{.gesture = *key.gesture});
        }
        if (key.feeds) {
            client_.send(Feed{});
        }
        if (key.mood) {
            client_.send(SetMood{.mood = *key.mood});
        }
    }
    const Placement next = placementAt(secondsAt(now + 1));
    client_.send(Steer{.velocity = onGround(next.position - position) * float{ticksPerSecond},
                       .heading = next.heading});
}

Diagnostics ScriptedClient::pollRefusals() {
    client_.poll();
    return client_.takeRefusals();
}

Placement ScriptedClient::placementAt(double seconds) const {
    const std::vector<VisitKey>& keys = script_.keys;
    const auto after = std::ranges::upper_bound(keys, seconds, {}, &VisitKey::time);
    if (after == keys.begin() || after == keys.end()) {
        const VisitKey& nearest = after == keys.begin() ? keys.front() : keys.back();
        return {nearest.position, radians(nearest.heading)};
    }
    const VisitKey& before = *std::prev(after);
    const auto share = static_cast<float>((seconds - before.time) / (after->time - before.time));
    return {before.position + (after->position - before.position) * share,
            radians(before.heading) + wrapped(radians(after->heading - before.heading)) * share};
}

Client connectTo(Host& host, Rights rights) {
    LinkPair connection = connectInMemory();
    host.admit(std::move(connection.hostEnd), rights);
    return Client(std::move(connection.clientEnd));
}

std::vector<ScriptedClient> makeScriptedClients(const Visit& visit, Host& host) {
    std::vector<ScriptedVisitor> scripts = visit.visitors;
    std::ranges::sort(scripts, {}, &ScriptedVisitor::id);
    std::vector<ScriptedClient> scriptedClients;
    scriptedClients.reserve(scripts.size());
    for (ScriptedVisitor& script : scripts) {
        scriptedClients.emplace_back(std::move(script), connectTo(host, Rights::Visitor));
    }
    return scriptedClients;
}

} // namespace populace
