#include "formats/vrml/baking/figure.h"

#include "core/language.h"
#include "formats/vrml/geometry/polygon_mesher.h"
#include "formats/vrml/import_limits.h"

#include <fmt/core.h>

namespace populace::vrml {
namespace {

void forEachChange(std::span<const Recording> recordings, const auto& visit) {
    for (const Recording& take : recordings) {
        for (const Frame& frame : take.frames) {
            std::ranges::for_each(frame, visit);
        }
    }
}

bool isMostly(bool InstanceContext::* setting, const SceneSampler& sampler) {
    std::ptrdiff_t balance = 0;
    for (std::size_t place = 0; place < sampler.places().size(); ++place) {
        if (const InstanceState& state = sampler.rest()[place]; state.visible && state.mesh) {
            balance += std::ssize(state.mesh->triangles) *
                       (sampler.places()[place].context.*setting ? 1 : -1);
        }
    }
    return balance > 0;
}

void findParts(Figure& figure, const SceneSampler& sampler, std::span<const Recording> recordings,
               Report& report) {
    // Figures are often published on a floor and behind buttons, which are no part of them.
    const bool onlyFigure = isMostly(&InstanceContext::figure, sampler);
    const bool keepsOverlay = isMostly(&InstanceContext::overlay, sampler);
    std::vector<std::vector<std::size_t>> variants(sampler.places().size());
    const auto add = [&](std::size_t place, const InstanceState& state, bool atRest) {
        const std::pair key(place, state.mesh.get());
        if (!state.visible || !state.mesh || figure.partByMesh.contains(key)) {
            return;
        }
        if (const InstanceContext& setting = sampler.places()[place].context;
            (setting.overlay && !keepsOverlay) || (onlyFigure && !setting.figure)) {
            report.noteUnsupported(setting.overlay ? say("controls that follow the viewer")
                                                   : say("the scenery round its H-Anim figure"));
            return;
        }
        std::vector<std::size_t>& known = variants[place];
        const auto alike = std::ranges::find_if(known, [&](std::size_t part) {
            return areAlike(*figure.parts[part].mesh, *state.mesh);
        });
        if (alike != known.end()) {
            figure.partByMesh[key] = *alike;
        } else if (known.size() == maxShapeVariants) {
            report.noteUnsupported(say("more than {} variants of one shape", maxShapeVariants));
            figure.partByMesh[key] = known.back();
        } else {
            known.push_back(figure.partByMesh[key] = figure.parts.size());
            figure.parts.push_back({place, state.mesh, state.colour, atRest});
        }
    };
    for (std::size_t place = 0; place < variants.size(); ++place) {
        add(place, sampler.rest()[place], true);
    }
    forEachChange(recordings,
                  [&](const Change& change) { add(change.place, change.state, false); });
}

void findJoints(Figure& figure, const SceneSampler& sampler,
                std::span<const Recording> recordings) {
    const std::vector<NodeInstance>& places = sampler.places();
    std::vector<bool> moves(places.size());
    forEachChange(recordings, [&](const Change& change) {
        moves[change.place] =
            moves[change.place] || change.state.local != sampler.rest()[change.place].local;
    });
    Rig& rig = figure.asset.rig;
    std::map<std::string, int> nameCounts;
    for (std::size_t place = 0; place < places.size(); ++place) {
        const NodeInstance& it = places[place];
        const std::uint16_t above = place == 0 ? 0 : figure.carriers[it.parent];
        // Past the limit, the patches' positions carry the motion.
        if (place > 0 && (rig.size() == maxJoints || (!it.isJoint && !moves[place]))) {
            figure.carriers.push_back(above);
            continue;
        }
        const std::string name = it.name.empty() ? "joint" : it.name;
        const int count = ++nameCounts[name];
        figure.carriers.push_back(static_cast<std::uint16_t>(rig.size()));
        figure.jointPlaces.push_back(place);
        rig.push_back(
            {count == 1 ? name : fmt::format("{}_{}", name, count), place == 0 ? noJoint : above});
    }
}

/// The instances that a recording changes, and all their descendants.
std::vector<bool> animatedInstances(const SceneSampler& sampler,
                                    std::span<const Recording> recordings) {
    std::vector<bool> animated(sampler.places().size());
    forEachChange(recordings, [&](const Change& change) { animated[change.place] = true; });
    for (std::size_t place = 1; place < animated.size(); ++place) {
        animated[place] = animated[place] || animated[sampler.places()[place].parent];
    }
    return animated;
}

void addPart(Asset& asset, Part& part, const Matrix& world, std::uint16_t joint, bool animated) {
    part.first = static_cast<std::uint32_t>(asset.mesh.vertices.size());
    for (Vertex vertex : part.mesh->vertices) {
        vertex.position = transformed(world, vertex.position);
        vertex.colour = part.colour.value_or(vertex.colour);
        asset.mesh.vertices.push_back(vertex);
        asset.skin.push_back({{joint}, {1}});
    }
    if (animated) {
        part.patch = static_cast<std::uint32_t>(asset.patches.size());
        asset.patches.push_back(
            {part.first, static_cast<std::uint32_t>(part.mesh->vertices.size())});
    }
    std::vector<Triangle>& triangles =
        part.shownAtRest ? asset.mesh.triangles : asset.patches.back().hidden;
    const bool mirrored = glm::determinant(glm::dmat3(world)) < 0;
    for (const auto& [a, b, c] : part.mesh->triangles) {
        triangles.push_back(
            {part.first + a, part.first + (mirrored ? c : b), part.first + (mirrored ? b : c)});
    }
}

} // namespace

std::vector<Matrix> Figure::jointMatrices(const std::vector<Matrix>& worlds,
                                          const InstanceStates& states) const {
    std::vector<Matrix> joints;
    joints.reserve(jointPlaces.size());
    for (const std::size_t place : jointPlaces) {
        const Matrix& world = worlds[place];
        const glm::dvec3 x = directionOr(world[0], {1, 0, 0});
        const glm::dvec3 z = directionOr(glm::cross(x, glm::dvec3(world[1])), glm::dvec3(0));
        Matrix& joint = joints.emplace_back(
            z == glm::dvec3(0) ? glm::dmat3(1) : glm::dmat3(x, glm::cross(z, x), z));
        joint[3] = glm::dvec4(transformed(world, states[place].centre), 1);
    }
    return joints;
}

std::vector<Transform> Figure::poseOf(const std::vector<Matrix>& joints) const {
    std::vector<Transform> pose(joints.size());
    for (std::size_t joint = 1; joint < joints.size(); ++joint) {
        const Matrix local =
            glm::inverse(joints[static_cast<std::size_t>(asset.rig[joint].parent)]) * joints[joint];
        pose[joint] = {Vec3(local[3]), Quat(glm::quat_cast(local))};
    }
    return pose;
}

Figure figureOf(const SceneSampler& sampler, std::span<const Recording> recordings,
                Report& report) {
    Figure figure;
    findParts(figure, sampler, recordings, report);
    findJoints(figure, sampler, recordings);
    const std::vector<Matrix> worlds = worldMatrices(sampler.places(), sampler.rest());
    const std::vector<Transform> rest = figure.poseOf(figure.jointMatrices(worlds, sampler.rest()));
    for (std::size_t joint = 0; joint < rest.size(); ++joint) {
        figure.asset.rig[joint].rest = rest[joint];
    }
    const std::vector<bool> animated = animatedInstances(sampler, recordings);
    double triangles = 0;
    for (Part& part : figure.parts) {
        checkTriangles(triangles += static_cast<double>(part.mesh->triangles.size()));
        addPart(figure.asset, part, worlds[part.place], figure.carriers[part.place],
                animated[part.place]);
    }
    if (recordings.empty() && figure.asset.rig.size() == 1) {
        figure.asset.rig.clear();
        figure.asset.skin.clear();
    }
    return figure;
}

Vec3 transformed(const Matrix& matrix, const Vec3& point) {
    constexpr double farthest = 1e9;
    const glm::dvec3 moved = matrix * glm::dvec4(point, 1);
    if (!(glm::length(moved) < farthest)) {
        throwImportError(
            say("a point lies over {:g} m out; fix its coordinates or scales", farthest));
    }
    return moved;
}

} // namespace populace::vrml
