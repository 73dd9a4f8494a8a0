#include "sim/animats/eye_rays.h"

#include "core/language.h"
#include "sim/forces/force_reports.h"
#include "sim/minds/frame_output.h"
#include "world/main_colour.h"

namespace populace {
namespace {

/// A square of neighbouring rays, and the cone that holds them.
struct RayBundle {
    static constexpr std::size_t side = 4;

    static_assert(side * side <= ColouredMesh::maxRays);

    std::array<std::uint32_t, side * side> rays{};
    std::size_t count = 0;
    Vec3 axis{0};
    float cosine = 1; ///< Of its half-angle.
    float sine = 0;

    bool mayMeet(const Vec3& offset, float radius, float tangent) const {
        return glm::dot(offset, axis) >= cosine * tangent - sine * radius || cosine < 0.1F;
    }
};

std::vector<RayBundle> bundlesOf(std::span<const Vec3> directions, std::size_t columns) {
    constexpr std::size_t side = RayBundle::side;
    const std::size_t across = (columns + side - 1) / side;
    std::vector<RayBundle> bundles(across * ((directions.size() / columns + side - 1) / side));
    for (std::uint32_t ray = 0, row = 0; ray < directions.size(); ++row) {
        for (std::size_t column = 0; column < columns; ++column, ++ray) {
            RayBundle& bundle = bundles[row / side * across + column / side];
            bundle.rays[bundle.count++] = ray;
            bundle.axis += directions[ray];
        }
    }
    for (RayBundle& bundle : bundles) {
        bundle.axis = unitOr(bundle.axis, Vec3(0, 1, 0));
        for (const std::uint32_t ray : std::span(bundle.rays).first(bundle.count)) {
            bundle.cosine = std::min(bundle.cosine, glm::dot(bundle.axis, directions[ray]) - 1e-5F);
        }
        bundle.sine = std::sqrt(std::max(1 - square(bundle.cosine), 0.F));
    }
    return bundles;
}

void castAtShape(const MovingShape& shape, const Vec3& origin, const Vec3& direction,
                 RaySample& sample) {
    const Quat back = glm::conjugate(shape.place.rotation);
    const Vec3 from = back * (origin - shape.place.translation);
    if (shape.mesh != nullptr) {
        ColouredMesh::Hit hit{sample.distance, sample.colour, sample.id};
        const Vec3 toward = back * direction;
        shape.mesh->cast(from, {&toward, 1}, {&hit, 1});
        sample = {hit.colour, hit.colour, hit.distance, nobody, hit.id, hit.id, hit.distance};
        return;
    }
    const Vec3 start = from / shape.radii;
    const Vec3 along = back * direction / shape.radii;
    const float closing = -glm::dot(start, along);
    const float discriminant = square(closing) - lengthSquared(along) * (lengthSquared(start) - 1);
    const float distance =
        discriminant > 0 ? (closing - std::sqrt(discriminant)) / lengthSquared(along) : 0;
    if (distance > 0 && distance < sample.distance) {
        sample.colour = shape.colour;
        sample.distance = distance;
        sample.inhabitant = shape.inhabitant;
        sample.id = shape.id;
    }
}

MovingShape shapeOfMesh(const ColouredMesh& mesh, const Transform& place) {
    const BoundingBox bounds = mesh.bounds();
    return {place * bounds.centre(), glm::length(bounds.size()) / 2, place, &mesh};
}

MovingShape shapeOfInhabitant(const State& state, Inhabitant one) {
    const Kinematics& body = state.kinematics[one];
    const float radius = state.bodyLimits[one].radius;
    const float half = lengthOf(state, one) / 2;
    const Locomotion travel = state.identities[one].travel;
    const Vec3 radii = travel == Locomotion::Walk   ? Vec3(radius, half, radius)
                       : travel == Locomotion::Swim ? Vec3(0.4F * radius, 0.6F * radius, half)
                                                    : Vec3(radius, 0.5F * radius, radius);
    return {.centre = centreOf(state, one),
            .radius = std::max(radius, half),
            .place = {centreOf(state, one),
                      turned(body.heading, {0, 1, 0}) * turned(-body.pitch, {1, 0, 0})},
            .radii = radii,
            .colour = seenColourOf(state, one),
            .inhabitant = one,
            .id = &state.roster[one].id};
}

void addPropShapes(std::vector<MovingShape>& shapes, const State& state) {
    const VisibleScenery& scenery = *state.animats.scenery;
    for (const PropPose& pose : propPosesOf(state)) {
        Transform place{pose.position, turned(pose.heading, {0, 1, 0})};
        if (pose.holder != nobody) {
            const Kinematics& holder = state.kinematics[pose.holder];
            place = Transform{holder.position, turned(holder.heading, {0, 1, 0})} * place;
        }
        if (const ColouredMesh* mesh = scenery.movable(pose.id);
            mesh != nullptr && state.forces.body(pose.id) == nullptr) {
            shapes.push_back(shapeOfMesh(*mesh, place));
        }
    }
    for (const BodyPose& pose : dynamicsOf(state).bodies) {
        if (const ColouredMesh* mesh = scenery.movable(pose.id)) {
            shapes.push_back(shapeOfMesh(*mesh, {pose.centre, pose.rotation}));
        }
    }
    for (const BuildingBlock& block : listOf(state.blocks)) {
        shapes.push_back(shapeOfMesh(scenery.block(block.colour), {baseOf(block.cell)}));
    }
}

} // namespace

Colour seenColourOf(const State& state, Inhabitant one) {
    const Profile& profile = state.roster[one];
    const Looks& looks = profile.style->looks;
    const auto character = state.animats.characterColours.find(looks.character);
    return profile.body.colour ? *profile.body.colour
           : character != state.animats.characterColours.end()
               ? character->second
               : mainColourOf(profile.form(), profile.genes, looks, profile.variety);
}

std::vector<MovingShape> movingShapesOf(const State& state) {
    static const std::string foodName = say("food");
    std::vector<MovingShape> shapes;
    if (!state.animats.scenery) {
        return shapes;
    }
    addPropShapes(shapes, state);
    for (const auto& [pellet, dropped] : state.animats.food) {
        shapes.push_back({pellet.position,
                          FoodPellet::radius,
                          {pellet.position},
                          nullptr,
                          Vec3(FoodPellet::radius),
                          FoodPellet::colour,
                          nobody,
                          &foodName});
    }
    for (Inhabitant one = 0; one < state.size(); ++one) {
        if (state.isPresent(one)) {
            shapes.push_back(shapeOfInhabitant(state, one));
        }
    }
    return shapes;
}

EyeRays::EyeRays(const State& state, std::span<const MovingShape> shapes, Inhabitant agent)
    : state_(state), range_(state.senses[agent].sight) {
    const Vec3 head = headOf(state, agent);
    for (const MovingShape& shape : shapes) {
        if (shape.inhabitant != agent &&
            lengthSquared(shape.centre - head) < square(range_ + shape.radius)) {
            shapes_.push_back(&shape);
        }
    }
    for (const WaterVolume& water : state.animats.waters) {
        if (lengthSquared(water.nearestTo(head) - head) <= square(range_)) {
            waters_.push_back(&water);
        }
    }
}

void EyeRays::castAtScenery(const Vec3& origin, std::span<const Vec3> directions,
                            std::span<const std::uint32_t> rays,
                            std::span<RaySample> samples) const {
    const Settings& settings = state_.settings;
    const ColouredMesh::Hit open{range_, settings.sky.haze};
    const auto onPlane = [&](const Vec3& direction) -> ColouredMesh::Hit {
        if (origin.y <= 0 || origin.y >= -direction.y * range_) {
            return open;
        }
        const float distance = -origin.y / direction.y;
        const Vec2 point = onGround(origin + direction * distance);
        return {distance, state_.scenery->ground().contains(point) ? settings.ground.colour
                                                                   : settings.sky.country};
    };
    // A model of the ground may dip below the plane, which then shows only where rays miss it.
    const bool planeHides = !state_.scenery->hasGroundModel();
    std::array<Vec3, ColouredMesh::maxRays> toward{};
    std::array<ColouredMesh::Hit, ColouredMesh::maxRays> hits;
    for (std::size_t i = 0; i < rays.size(); ++i) {
        toward[i] = directions[rays[i]];
        hits[i] = planeHides ? onPlane(toward[i]) : open;
    }
    state_.animats.scenery->fixed().cast(origin, std::span(toward).first(rays.size()), hits);
    for (std::size_t i = 0; i < rays.size(); ++i) {
        const auto [distance, colour, id] =
            hits[i].distance < range_ ? hits[i] : onPlane(toward[i]);
        samples[rays[i]] = {colour, colour, distance, nobody, id, id, distance};
    }
}

Colour EyeRays::throughWater(Colour colour, const Vec3& origin, const Vec3& direction,
                             float distance) const {
    for (const WaterVolume* water : waters_) {
        const Vec2 inside = water->span(origin, direction);
        // What is out of range is seen through all the water that there is.
        const float path = (distance < range_ ? std::min(inside.y, distance) : inside.y) - inside.x;
        if (const float depth = path / water->clarity; depth > 0) {
            // The series stands in for an exponential, which the C library would have to give.
            const float left = 1 / (1 + depth * (1 + depth * (0.5F + depth / 6)));
            colour = colourOfLevels(glm::mix(levelsOf(water->colour), levelsOf(colour), left));
        }
    }
    return colour;
}

void EyeRays::cast(const Vec3& origin, std::span<const Vec3> directions, std::size_t columns,
                   std::span<RaySample> samples) const {
    const std::vector<RayBundle> bundles = bundlesOf(directions, columns);
    for (const RayBundle& bundle : bundles) {
        castAtScenery(origin, directions, std::span(bundle.rays).first(bundle.count), samples);
    }
    for (const MovingShape* shape : shapes_) {
        const Vec3 offset = shape->centre - origin;
        const float beyond = lengthSquared(offset) - square(shape->radius);
        // A ray meets the sphere if it goes at least this far toward its centre.
        const float tangent = beyond > 0 ? std::sqrt(beyond) : -shape->radius;
        for (const RayBundle& bundle : bundles) {
            if (beyond > 0 && !bundle.mayMeet(offset, shape->radius, tangent)) {
                continue;
            }
            for (const std::uint32_t ray : std::span(bundle.rays).first(bundle.count)) {
                if (glm::dot(offset, directions[ray]) >= tangent) {
                    castAtShape(*shape, origin, directions[ray], samples[ray]);
                }
            }
        }
    }
    for (std::size_t ray = 0; ray < directions.size(); ++ray) {
        RaySample& sample = samples[ray];
        sample.colour = throughWater(sample.colour, origin, directions[ray], sample.distance);
        sample.behind =
            sample.inhabitant == nobody
                ? sample.colour
                : throughWater(sample.behind, origin, directions[ray], sample.behindDistance);
    }
}

EyesInput eyesInputOf(const State& state, const Animat& animat, const EyeRays& rays) {
    return {animatBodyOf(state, animat.agent),
            headOf(state, animat.agent),
            0.5F * state.bodyLimits[animat.agent].radius,
            animat.parts->images,
            attentionOf(animat.status),
            rays};
}

} // namespace populace
