#include "tools/gestures.h"

#include "document/subject.h"
#include "sim/cast.h"
#include "tools/presets.h"
#include "world/operations.h"

#include <random>

namespace populace {
Random chance() {
    return Random(std::random_device()());
}

Value pointValue(const Vec3& point, bool flat) {
    const glm::dvec3 at = glm::round(glm::dvec3(point) * 100.0) / 100.0;
    return flat ? Value(glm::dvec2(at.x, at.z)) : Value(at);
}

Record newRecord(const World& world, Kind kind, const std::string& stem, const Vec3& point,
                 float heading) {
    Record record;
    record.set(idKey, freshId(world, stem, chance()));
    if (kind == Kind::Wall) {
        const Vec3 half =
            atHeight(rightOf(direction(std::round(heading / (pi / 2)) * (pi / 2))), 0) * 2.F;
        record.set(keyOf<&Wall::from>(), pointValue(point - half, true));
        record.set(keyOf<&Wall::to>(), pointValue(point + half, true));
    } else if (const std::string& key = keyOf<&Agent::position>();
               findProperty(infoOf(kind).schema, key) != nullptr) {
        record.set(key, pointValue(point, false));
    }
    if (kind == Kind::Agent) {
        record.set(keyOf<&Agent::heading>(),
                   std::fmod(std::round(degrees(wrapped(heading))) + 360.0, 360.0));
    }
    return record;
}

void place(Document& document, Kind kind, const Vec3& point, float heading) {
    Record record = newRecord(document.world(), kind, infoOf(kind).noun, point, heading);
    if (kind == Kind::Species) {
        record = variedSpecies(record.text(idKey), document.plugins().catalogue());
    }
    const Transaction adding = addEntity(document.world(), kind, std::move(record));
    if (document.commit(adding)) {
        document.select({adding.edits.front().handle});
    }
}

void Drag::set(const Selection& selection, const Path& path, const Value& value, std::string name) {
    if (document_.world().find(selection.handle) != nullptr) {
        Transaction change = Subject(document_, selection).change(path, value);
        change.name = std::move(name);
        document_.commit(change, gesture_);
    }
}

Move::Move(Document& document, const Hit& hit) : Drag(document), hit_(hit) {
    const State& state = document.layout().state;
    const Record& record = *document.world().find(hit.selection.handle);
    const std::string& position = keyOf<&Agent::position>();
    if (const Inhabitant agent = state.find(idOf(document.world(), hit.selection));
        agent != nobody) {
        anchors_ = {{{position}, state.kinetics[agent].position}};
    } else if (hit.selection.handle.kind == Kind::Wall) {
        const auto wall = resolve<Wall>(record);
        anchors_ = {{{keyOf<&Wall::from>()}, atHeight(wall.from, 0), true},
                    {{keyOf<&Wall::to>()}, atHeight(wall.to, 0), true}};
    } else if (hit.selection.handle.kind == Kind::Settings) {
        anchors_ = {{{keyOf<&Settings::entry>(), keyOf<&Entry::position>()},
                     atHeight(entryOf(state.settings), 0)}};
    } else {
        const Value* start = record.find(position);
        anchors_ = {{{position}, start != nullptr ? Vec3(std::get<glm::dvec3>(*start)) : Vec3(0)}};
    }
}

void Move::update(const Ray& ray) {
    const auto point = levelHit(hit_.point.y, ray);
    if (!point || document().world().find(hit_.selection.handle) == nullptr) {
        return;
    }
    const std::string id = idOf(document().world(), hit_.selection);
    const std::shared_ptr<const Scenery> scenery = document().layout().state.scenery;
    const Vec2 first = onGround(anchors_.front().start);
    const Area allowed = hit_.selection.handle.kind == Kind::Prop ? scenery->ground().widened(1000)
                                                                  : scenery->ground();
    const Vec2 shift = allowed.nearestTo(first + onGround(*point - hit_.point)) - first;
    for (const Anchor& anchor : anchors_) {
        const Vec2 from = onGround(anchor.start);
        const float rise =
            scenery->terrain().heightAt(from + shift) - scenery->terrain().heightAt(from);
        set(hit_.selection, anchor.path,
            pointValue(anchor.start + atHeight(shift, rise), anchor.flat),
            "Move " + (id.empty() ? "the entry" : id));
    }
}

} // namespace populace
