#include "formats/vrml/baking/instance_state.h"

#include "core/language.h"
#include "formats/vrml/import_limits.h"
#include "formats/vrml/report.h"

#include <limits>

namespace populace::vrml {

bool Recording::isStill() const {
    return std::ranges::all_of(frames, &Frame::empty);
}

void checkClipBytes(std::size_t bytes) {
    if (bytes > maxClipBytes) {
        throwImportError(say("its motions take over the limit of {} MB; make them shorter",
                             maxClipBytes / megabyte));
    }
}

void applyFrame(const Frame& frame, InstanceStates& states) {
    for (const Change& change : frame) {
        states[change.place] = change.state;
    }
}

std::vector<Matrix> worldMatrices(std::span<const NodeInstance> places,
                                  const InstanceStates& states) {
    std::vector<Matrix> worlds(places.size(), Matrix(1));
    for (std::size_t place = 1; place < places.size(); ++place) {
        worlds[place] = worlds[places[place].parent] * states[place].local;
    }
    return worlds;
}

bool looksDifferent(std::span<const NodeInstance> places, const InstanceStates& before,
                    const InstanceStates& after) {
    constexpr double noticeable = 0.02; // Of the figure's size.
    const std::vector<Matrix> from = worldMatrices(places, before);
    const std::vector<Matrix> to = worldMatrices(places, after);
    const auto shown = [](const InstanceState& state) { return state.visible && state.mesh; };
    glm::dvec3 low(std::numeric_limits<float>::max());
    glm::dvec3 high = -low;
    double farthest = 0;
    for (std::size_t place = 0; place < places.size(); ++place) {
        if (!shown(before[place]) && !shown(after[place])) {
            continue;
        }
        if (shown(before[place]) != shown(after[place]) ||
            before[place].colour != after[place].colour ||
            !areAlike(*before[place].mesh, *after[place].mesh)) {
            return true;
        }
        for (std::size_t i = 0; i < before[place].mesh->vertices.size(); ++i) {
            const glm::dvec3 was =
                from[place] * glm::dvec4(before[place].mesh->vertices[i].position, 1);
            const glm::dvec3 is =
                to[place] * glm::dvec4(after[place].mesh->vertices[i].position, 1);
            low = glm::min(low, was);
            high = glm::max(high, was);
            farthest = std::max(farthest, glm::distance(was, is));
        }
    }
    return farthest > noticeable * glm::distance(low, high);
}

bool areAlike(const Mesh& a, const Mesh& b) {
    const auto paint = [](const Vertex& it) {
        return std::tie(it.colour, it.material, it.opacity, it.crease, it.uv);
    };
    return &a == &b || (a.triangles == b.triangles &&
                        std::ranges::equal(a.vertices, b.vertices, {}, paint, paint));
}

} // namespace populace::vrml
