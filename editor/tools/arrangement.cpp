#include "tools/arrangement.h"

#include "core/language.h"
#include "core/overloaded.h"
#include "schema/lookup.h"
#include "sim/cast.h"
#include "tools/authoring.h"

namespace populace {
namespace {

template <auto Member>
std::pair<Path, const Property*> sizeAt(Path above = {}) {
    return {std::move(above) / keyOf<Member>(), &rowOf<Member>()};
}

std::pair<Path, const Property*> sizeOf(const Prop& prop) {
    return prop.shape <= Shape::Water   ? sizeAt<&Prop::size>()
           : prop.shape == Shape::House ? sizeAt<&Prop::plan>()
                                        : sizeAt<&Prop::scale>();
}

Value scaled(const Value& value, const Limits& limits, double factor) {
    const auto grown = [&](auto size) {
        return glm::clamp(glm::round(size * factor * 1000.0) / 1000.0, limits.min, limits.max);
    };
    return std::visit(
        Overloaded{[&](double size) { return Value(grown(size)); },
                   [&](const Range& it) { return Value(Range{grown(it.min), grown(it.max)}); },
                   [&](const glm::dvec2& size) { return Value(grown(size)); },
                   [&](const glm::dvec3& size) { return Value(grown(size)); },
                   [&](List items) {
                       for (Value& item : items) {
                           item = scaled(item, limits, factor);
                       }
                       return Value(std::move(items));
                   },
                   [&](const auto&) { return value; }},
        value);
}

} // namespace

Arrangement::Arrangement(const Document& document, std::span<const Selection> selections)
    : scenery_(document.layout().state.scenery) {
    float points = 0;
    for (const Subject& subject : subjectsOf(document.world(), selections)) {
        Piece piece = pieceOf(document, subject);
        if (!piece.points.empty() && !isLocked(document.world(), subject.selection())) {
            for (const Point& point : piece.points) {
                pivot_ += (point.start - pivot_) / ++points;
            }
            pieces_.push_back(std::move(piece));
        }
    }
}

Arrangement::Piece Arrangement::pieceOf(const Document& document, const Subject& subject) {
    const State& state = document.layout().state;
    const std::string id = idOf(document.world(), subject.selection());
    const Record& record = *subject.record();
    const Path position{keyOf<&Agent::position>()};
    const Path heading{keyOf<&Agent::heading>()};
    const auto grounded = [&](Vec2 point) {
        return atHeight(point, state.scenery->terrain().heightAt(point));
    };
    if (const Inhabitant one = state.find(id); one != nobody) {
        const Path body{keyOf<&Traits::body, Agent>()};
        return {subject,
                {{position, state.kinetics[one].position}},
                heading,
                state.kinetics[one].heading,
                {sizeAt<&Body::radius>(body), sizeAt<&Body::height>(body)},
                state.identities[one].travel != Travel::Walk};
    }
    const Kind kind =
        subject.selection().member == 0 ? subject.selection().handle.kind : Kind::Agent;
    if (kind == Kind::Settings) {
        const Path entry{keyOf<&Settings::entry>()};
        return {subject,
                {{entry / position.front(), grounded(entryOf(state.settings))}},
                entry / heading.front(),
                radians(state.settings.entry.heading)};
    }
    if (kind == Kind::Wall) {
        const auto wall = resolve<Wall>(record);
        return {subject,
                {{{keyOf<&Wall::from>()}, grounded(wall.from), true},
                 {{keyOf<&Wall::to>()}, grounded(wall.to), true}}};
    }
    if (kind == Kind::Prop) {
        const auto prop = resolve<Prop>(record, state.random[id]);
        return {subject,        {{position, prop.position}},
                heading,        radians(prop.heading),
                {sizeOf(prop)}, true};
    }
    if (kind == Kind::Emitter) {
        return {.subject = subject,
                .points = {{position, resolve<Emitter>(record).position}},
                .lifts = true};
    }
    if (kind == Kind::Population) {
        const Population population = outlineOf(record, state.random[id]);
        const bool painted = population.shape == AreaShape::Painted;
        return {subject,
                {{position, population.position}},
                heading,
                radians(population.heading),
                {painted ? sizeAt<&Population::spots>() : sizeAt<&Population::size>()}};
    }
    return {subject};
}

bool Arrangement::lifts() const {
    return std::ranges::all_of(pieces_, &Piece::lifts);
}

Vec3 Arrangement::allowed(const Vec3& offset) const {
    const bool decor = pieces_.back().subject.selection().handle.kind == Kind::Prop;
    const Vec2 from = onGround(anchor());
    return atHeight(
        scenery_->ground().widened(decor ? 1000 : 0).nearestTo(from + onGround(offset)) - from,
        offset.y);
}

Subject Arrangement::shifted(const Piece& piece, const Shift& shift) const {
    Subject subject = piece.subject;
    const Terrain& terrain = scenery_->terrain();
    for (const auto& [path, start, flat] : piece.points) {
        const Vec2 arm = fromBody(onGround(start - pivot_) * shift.scale, direction(shift.turn));
        const Vec2 place = onGround(pivot_ + shift.offset) + arm;
        const float rise =
            terrain.heightAt(place) - terrain.heightAt(onGround(start)) + shift.offset.y;
        // One that only turns or grows on its spot is not pinned to it.
        if (const Value moved = pointValue(atHeight(place, start.y + rise), flat);
            moved != pointValue(start, flat)) {
            subject.set(path, moved);
        }
    }
    if (shift.turn != 0 && !piece.headingPath.empty()) {
        subject.set(piece.headingPath, headingValue(piece.heading + shift.turn));
    }
    for (const auto& [path, property] : piece.sizes) {
        if (const Value* size = subject.effective(*property, path);
            size != nullptr && shift.scale != 1) {
            subject.set(path, scaled(*size, property->limits, shift.scale));
        }
    }
    return subject;
}

Transaction Arrangement::shifted(const World& world, const Shift& shift) const {
    Subjects subjects;
    Selections selections;
    for (const Piece& piece : pieces_) {
        if (world.find(piece.subject.selection().handle) != nullptr) {
            subjects.push_back(shifted(piece, shift));
            selections.push_back(piece.subject.selection());
        }
    }
    const std::string what =
        selections == Selections(1) ? say("the entry") : nameOf(world, selections);
    return changeOf(world, subjects,
                    shift.turn != 0    ? say("Turn {}", what)
                    : shift.scale != 1 ? say("Scale {}", what)
                                       : say("Move {}", what));
}

} // namespace populace
