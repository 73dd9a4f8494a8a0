#include "bake/prop_baker.h"

#include "bake/scenery.h"
#include "display/prop_poses.h"
#include "meshing/link_mesh.h"

#include <fmt/core.h>

namespace populace {
namespace {

std::vector<std::shared_ptr<const BakedMesh>> onlyPart(Mesh mesh) {
    return {std::make_shared<const BakedMesh>(BakedMesh{"", std::move(mesh)})};
}

BakedPlacement mixPlacements(const BakedPlacement& from, const BakedPlacement& to, float fraction) {
    return {mixTransforms(from.place, to.place, fraction),
            glm::mix(from.scale, to.scale, fraction)};
}

/// Gives a prop the very meshes of its earlier self, if they are equal.
void keepEqualMeshes(BakedProp& prop, const BakedProp& earlier) {
    if (std::ranges::equal(prop.parts, earlier.parts, [](const auto& a, const auto& b) {
            return a->name == b->name && a->model == b->model && a->mesh == b->mesh;
        })) {
        prop.parts = earlier.parts;
    }
}

} // namespace

PropBaker::PropBaker(IdFilter& filter)
    : filter_(filter), car_(onlyPart(liftCarMesh())), string_(onlyPart(stringMesh())),
      food_(onlyPart(foodMesh())) {
    for (std::uint8_t colour = 0; Parts & block : blocks_) {
        block = onlyPart(blockMesh({.colour = colour++}));
    }
}

void PropBaker::setScenery(const Project& project, const State& authored, const State& now) {
    std::vector<Fixture> fixtures;
    for (BakedMesh& mesh : bakedScenery(project, now)) {
        const std::string name = std::exchange(mesh.name, {});
        fixtures.push_back(
            {{name, {std::make_shared<const BakedMesh>(std::move(mesh))}, {BakedPlacement()}},
             true});
    }
    const Frame start = frameOf(authored);
    const std::vector<BodyPose>& bodies = start.dynamics.bodies;
    std::map<std::string, BakedProp> movable;
    for (BakedProp& prop : bakedProps(project, now)) {
        const auto body = std::ranges::find(bodies, prop.name, &BodyPose::id);
        if (body != bodies.end()) {
            Transform& place = prop.placements.front().place;
            place = Transform{body->centre, body->rotation}.inverse() * place;
        }
        if (body == bodies.end() &&
            std::ranges::count(start.props, prop.name, &PropPose::id) == 0) {
            fixtures.push_back({std::move(prop)});
            continue;
        }
        if (const auto earlier = movable_.find(prop.name); earlier != movable_.end()) {
            keepEqualMeshes(prop, earlier->second);
        }
        movable.emplace(prop.name, prop);
    }
    movable_ = std::move(movable);
    std::erase_if(fixtures, [&](const Fixture& one) { return !filter_.takes(one.prop.name); });
    replaceFixtures(std::move(fixtures));
}

void PropBaker::replaceFixtures(std::vector<Fixture> fixtures) {
    std::map<std::string, Fixture*> byName;
    for (Fixture& fixture : fixtures) {
        fixture.hasTrack = ticks_ > 0;
        byName[fixture.prop.name] = &fixture;
    }
    for (const Fixture& old : fixtures_) {
        Fixture* next = byName[old.prop.name];
        if (next != nullptr) {
            keepEqualMeshes(next->prop, old.prop);
        }
        if (old.hasTrack || ticks_ == 0) {
            continue;
        }
        if (next != nullptr && next->prop.parts == old.prop.parts &&
            next->prop.placements == old.prop.placements) {
            next->hasTrack = false;
        } else { // Its track begins with all the ticks for which it has stood.
            latestTracks_[old.prop.name] = tracks_.size();
            tracks_.push_back({old.prop, firstTick_, ticks_});
        }
    }
    fixtures_ = std::move(fixtures);
}

void PropBaker::record(const std::string& name, const Parts& parts, const BakedPlacement& placement,
                       Tick tick) {
    if (!filter_.takes(name)) {
        return;
    }
    const auto [latest, isNew] = latestTracks_.try_emplace(name, tracks_.size());
    const auto continues = [&](const Track& track) {
        return track.firstTick + static_cast<Tick>(track.ticks) == tick &&
               track.prop.parts == parts;
    };
    if (isNew || !continues(tracks_[latest->second])) {
        latest->second = tracks_.size();
        tracks_.push_back({{name, parts, {placement}}, tick});
    }
    Track& track = tracks_[latest->second];
    std::vector<BakedPlacement>& placements = track.prop.placements;
    if (placements.size() > 1 || placement != placements.front()) {
        placements.resize(track.ticks, BakedPlacement(placements.front()));
        placements.push_back(placement);
    }
    ++track.ticks;
}

void PropBaker::recordTick(const ShownTick& tick) {
    const Frame& frame = tick.frame;
    const DisplayState display = tick.display();
    firstTick_ = ticks_++ == 0 ? frame.tick : firstTick_;
    for (const auto& [prop, isScenery, hasTrack] : fixtures_) {
        if (hasTrack) {
            record(prop.name, prop.parts, prop.placements.front(), frame.tick);
        }
    }
    for (const PropPose& pose : frame.props) {
        const auto prop = movable_.find(pose.id);
        if (const auto placed = placedPropPose(pose, display); placed && prop != movable_.end()) {
            record(pose.id, prop->second.parts,
                   {{placed->position, turned(placed->heading, {0, 1, 0})},
                    prop->second.placements.front().scale},
                   frame.tick);
        }
    }
    for (const BodyPose& pose : frame.dynamics.bodies) {
        if (const auto prop = movable_.find(pose.id); prop != movable_.end()) {
            const auto& [onBody, scale] = prop->second.placements.front();
            record(pose.id, prop->second.parts, {bodyTransformOf(pose, display) * onBody, scale},
                   frame.tick);
        }
    }
    for (int number = 0; const auto& [from, to] : frame.dynamics.strings) {
        record(fmt::format("strings:{}", ++number), string_,
               {stringTransformOf(from, to), {1, glm::distance(from, to), 1}}, frame.tick);
    }
    for (const FoodPellet& pellet : frame.dynamics.food) {
        record(fmt::format("food:{}", pellet.number), food_, {{pellet.position}}, frame.tick);
    }
    for (const BuildingBlock& block : listOf(frame.blocks)) {
        record(fmt::format("blocks:{},{},{}", block.cell[0], block.cell[1], block.cell[2]),
               blocks_.at(block.colour % blocks_.size()), {{baseOf(block.cell)}}, frame.tick);
    }
    for (const PlacedLink& link : tick.state->scenery->links()) {
        if (link.kind == LinkKind::Lift) {
            record(link.id + ":car", car_, {{link.carAt(display.seconds)}}, frame.tick);
        }
    }
}

void PropBaker::bakeInto(BakedScene& scene, const FrameTimes& range) const {
    std::vector<BakedProp>& props = scene.props;
    for (const auto& [prop, isScenery, hasTrack] : fixtures_) {
        if (!hasTrack && isScenery) {
            scene.scenery.emplace_back(*prop.parts.front()).name = prop.name;
        } else if (!hasTrack) {
            props.push_back(prop);
        }
    }
    for (const auto& [recorded, firstTick, ticks] : tracks_) {
        const SampledFrames frames(range, firstTick, ticks);
        if (!frames.blends.empty()) {
            props.push_back({recorded.name, recorded.parts,
                             recorded.placements.size() > 1
                                 ? frames.of(recorded.placements, 1, mixPlacements)
                                 : recorded.placements,
                             frames.firstFrame, frames.firstFrame + frames.blends.size()});
        }
    }
}

} // namespace populace
