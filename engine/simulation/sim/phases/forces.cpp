#include "sim/phases/forces.h"

#include "sim/minds/frame_output.h"

namespace populace {
namespace {

/// The fraction of its pushed velocity that a body keeps after a tick.
constexpr float groundDriftRetention = 0.8F;
constexpr float airDriftRetention = 0.95F;
constexpr float maxForcedLean = radians(25);
/// The part of a kick in which the foot strikes.
constexpr Tick strikeBegins = 7;
constexpr Tick strikeEnds = 11;

Vec3 bodyCentreOf(const State& state, Inhabitant one) {
    return state.kinematics[one].position + Vec3(0, state.bodyLimits[one].stature / 2, 0);
}

bool strikes(const State& state, Inhabitant one) {
    const Kinematics& body = state.kinematics[one];
    const Tick since = state.tick - body.actionBegan;
    if (body.action != Action::Gesture || since < strikeBegins || since >= strikeEnds) {
        return false;
    }
    const InputState* inputState = state.inputStateOf(one);
    return (inputState != nullptr ? inputState->gesture : gestureOf(state, one)) == Gesture::Kick;
}

/// It goes in pieces too short to cross a wall, and slides along whatever stops it.
void shove(State& state, Inhabitant one, const Vec3& shift) {
    const Scenery& scenery = *state.scenery;
    BodyCylinder body = state.cylinderOf(one);
    const int pieces = 1 + static_cast<int>(std::min(2 * glm::length(shift) / body.radius, 100.F));
    const Vec3 piece = shift / static_cast<float>(pieces);
    for (int i = 0; i < pieces; ++i) {
        for (const Vec3& axes : {Vec3(1), Vec3(1, 1, 0), Vec3(0, 1, 1)}) {
            BodyCylinder next = body;
            next.position += piece * axes;
            const auto floor =
                body.airborne ? std::max(next.position.y, scenery.floorBelow(body.position))
                              : scenery.footingAt(
                                    body.at(atHeight(onGround(next.position), body.position.y)));
            next.position.y = floor.value_or(0);
            if (floor && scenery.isFree(next)) {
                body = next;
                break;
            }
        }
    }
    state.kinematics[one].position = body.position;
}

/// Any inhabitant may be pushed: by its own fields, or by a body that it collides with.
void applyPush(State& state, Inhabitant one, PhysicsState& mover) {
    constexpr float gravity = 9.81F;
    constexpr float leaning = 0.15F;
    constexpr float slightest = 1e-4F;
    const Vec3 drift = mover.velocity - state.kinematics[one].velocity;
    const bool walks = state.identities[one].travel == Locomotion::Walk;
    const Vec2 against = onGround(mover.drift - drift) / (tickSeconds * gravity);
    mover.lean =
        glm::mix(mover.lean, walks ? noLongerThan(against, maxForcedLean) : Vec2(0), leaning);
    mover.drift = lengthSquared(drift) > square(slightest)
                      ? drift * (walks ? groundDriftRetention : airDriftRetention)
                      : Vec3(0);
    if (mover.drift != Vec3(0)) {
        shove(state, one, mover.position - bodyCentreOf(state, one));
    }
}

/// With no id, those of the ground's model.
std::vector<std::array<Vec3, 3>> trianglesOf(const Scenery& scenery, const std::string* id,
                                             const BoundingBox& box) {
    std::vector<std::uint32_t> near;
    scenery.meshIndex().query({onGround(box.low), onGround(box.high)}, near);
    std::vector<std::array<Vec3, 3>> triangles;
    for (const std::uint32_t index : near) {
        const PlacedMesh& mesh = scenery.meshes()[index];
        if (id == nullptr ? mesh.isGround : !mesh.isGround && mesh.id == *id) {
            mesh.forEachFaceIn(box, [&](const Face& face) {
                if (face.bounds().overlaps(box)) {
                    triangles.push_back(face.corners);
                }
            });
        }
    }
    return triangles;
}

std::vector<Vec3> centresOfBlocksIn(std::span<const BuildingBlock> blocks, const Vec3& low,
                                    const Vec3& high) {
    static_assert(blockSide == FieldTick::blockSide);
    const BlockCell first = blockCellAt(low);
    const BlockCell last = blockCellAt(high);
    std::vector<Vec3> centres;
    for (auto block = std::ranges::lower_bound(blocks, first, {}, &BuildingBlock::cell);
         block != blocks.end() && block->cell <= last; ++block) {
        const auto [x, y, z] = block->cell;
        if (y >= first[1] && y <= last[1] && z >= first[2] && z <= last[2]) {
            centres.push_back(baseOf(block->cell) + Vec3(0, blockSide / 2, 0));
        }
    }
    return centres;
}

} // namespace

FieldTick fieldTickOf(const State& state, std::vector<PhysicsState>& movers,
                      std::vector<ClampRecord>& clampRecords) {
    const Forces& forces = state.forces;
    movers.resize(forces.firstInhabitant + state.size());
    for (Inhabitant one = 0; one < state.size(); ++one) {
        const Kinematics& body = state.kinematics[one];
        PhysicsState& mover = movers[forces.firstInhabitant + one];
        mover.position = bodyCentreOf(state, one);
        mover.velocity = body.velocity;
        mover.rotation = {cosine(body.heading / 2), 0, sine(body.heading / 2), 0};
        mover.kicks = strikes(state, one) ? 1 : 0;
        mover.absent = state.isPresent(one) ? 0 : 1;
    }
    for (std::size_t i = 0; i < state.minds.props.size(); ++i) {
        const InteractiveProp& prop = state.minds.props[i];
        movers[forces.entityIndex.find(*forces.entities, prop.id).value()].absent =
            prop.use == PropUse::Item || state.minds.propStates[i].open != 0 ? 1 : 0;
    }
    FieldTick tick{movers, clampRecords, secondsAt(state.tick), tickSeconds};
    if (const Scenery& scenery = *state.scenery; !scenery.meshes().empty()) {
        tick.trianglesIn = [&](std::uint32_t thing, const Vec3& low, const Vec3& high) {
            return trianglesOf(scenery, thing == 0 ? nullptr : &(*forces.entities)[thing].id,
                               {low, high});
        };
        tick.hasFlatGround = [&](Vec2 point) {
            std::vector<SurfaceHit> surfaces;
            scenery.surfacesAt(point, {0, 0}, surfaces);
            return std::ranges::count(surfaces, SurfaceHit()) > 0;
        };
    }
    if (const auto& blocks = listOf(state.blocks); !blocks.empty()) {
        tick.blocksIn = [&blocks](const Vec3& low, const Vec3& high) {
            return centresOfBlocksIn(blocks, low, high);
        };
    }
    return tick;
}

void followFields(State& state, Intents& intents) {
    Forces& forces = state.forces;
    for (const FieldVelocity& wish :
         forces.fields->intend(fieldTickOf(state, forces.movers, forces.clampRecords))) {
        if (const Inhabitant one = wish.mover - forces.firstInhabitant;
            !state.isVisitor(one) && state.isPresent(one)) {
            intents[one] = {.velocity =
                                noLongerThan(wish.velocity, state.bodyLimits[one].maxSpeed)};
        }
    }
    constexpr float walking = 0.5F;
    for (Inhabitant agent = 0; agent < state.agents; ++agent) {
        if (float& posture = forces.movers[forces.firstInhabitant + agent].posture;
            posture < 1 && state.isPresent(agent)) {
            intents[agent] = {.rooted = true};
            // A feeling, a role or a mind may still have got it to its feet.
            posture =
                lengthSquared(state.kinematics[agent].velocity) > square(walking) ? 1 : posture;
        }
    }
}

void applyForces(State& state) {
    Forces& forces = state.forces;
    const FieldTick tick = fieldTickOf(state, forces.movers, forces.clampRecords);
    // Inhabitants have already moved, so their step is rewound and repeated among the rigid bodies.
    for (PhysicsState& mover : tick.movers.subspan(forces.firstInhabitant)) {
        mover.position -= mover.velocity * tickSeconds;
        mover.velocity += mover.drift;
    }
    for (std::size_t i = 0; i < forces.bodies.size(); ++i) {
        forces.displacements[i] = -forces.movers[forces.bodies[i]].position;
    }
    forces.fields->advance(tick);
    for (std::size_t i = 0; i < forces.bodies.size(); ++i) {
        forces.displacements[i] += forces.movers[forces.bodies[i]].position;
    }
    for (Inhabitant one = 0; one < state.size(); ++one) {
        if (state.isPresent(one)) {
            applyPush(state, one, forces.movers[forces.firstInhabitant + one]);
        }
    }
}

} // namespace populace
