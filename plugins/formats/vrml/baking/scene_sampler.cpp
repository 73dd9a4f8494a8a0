#include "formats/vrml/baking/scene_sampler.h"

#include "core/language.h"
#include "formats/vrml/geometry/polygon_mesher.h"
#include "formats/vrml/import_limits.h"

namespace populace::vrml {
namespace {

bool hasTransform(const Node& node) {
    return node.origin == Origin::Standard && !node["scaleOrientation"].numbers.empty();
}

std::vector<NodeId> drawnChildren(const Node& node) {
    if (node.is("Switch") || node.is("LOD")) {
        const Value& usual = node[node.is("LOD") ? "level" : "choice"];
        const std::vector<NodeId>& all = (usual.nodes.empty() ? node["children"] : usual).nodes;
        const double which = node["whichChoice"].number();
        return which >= 0 && which < static_cast<double>(all.size())
                   ? std::vector{all[static_cast<std::size_t>(which)]}
                   : std::vector<NodeId>();
    }
    if (node.is("Inline") || node.is("Script")) {
        return node.body;
    }
    std::vector<NodeId> children = node["humanoidBody"].nodes;
    children.insert(children.end(), node["children"].nodes.begin(), node["children"].nodes.end());
    return children;
}

} // namespace

SceneSampler::SceneSampler(Textures& textures, Report& report)
    : textures_(textures), report_(report), places_{{.name = "root"}}, rest_(1) {}

void SceneSampler::sampleRest(const Scene& scene) {
    for (const Node& node : scene.nodes) {
        if (const auto field =
                node.is("ProximitySensor") ? node.find("position_changed") : std::nullopt) {
            for (const Port to : node.fields[*field].routes) {
                if (scene[to].name == "translation") {
                    following_.insert(to.node);
                }
            }
        }
    }
    InstanceStates states;
    sampleFrame(scene, states);
    rest_ = std::move(states);
}

Frame SceneSampler::sampleFrame(const Scene& scene, InstanceStates& states) {
    ++walk_;
    visits_ = 0;
    triangles_ = 0;
    path_.clear();
    found_.assign(places_.size(), {});
    for (const NodeId root : scene.roots) {
        visit(scene, root, {});
    }
    states.insert(states.end(), rest_.begin() + std::ssize(states), rest_.end());
    Frame frame;
    for (std::size_t place = 0; place < places_.size(); ++place) {
        InstanceState& now = found_[place];
        const InstanceState& before = states[place];
        if (!now.visible) {
            now = before;
            now.visible = false;
        } else if (now.mesh != before.mesh && now.mesh && before.mesh &&
                   *now.mesh == *before.mesh) {
            now.mesh = before.mesh;
        }
        if (now != before) {
            frame.push_back({place, now});
        }
    }
    applyFrame(frame, states);
    return frame;
}

void SceneSampler::visit(const Scene& scene, NodeId id, ParentContext above) {
    const Node& outer = scene.nodes[id];
    const NodeId core = scene.resolveInstance(id);
    const Node& node = scene.nodes[core];
    if (std::ranges::count(path_, core) > 0) {
        report_.warn(say("a node that contains itself is shown only once"), node.mark);
        return;
    }
    if (++visits_ > maxNodeInstances || std::ssize(path_) > maxNodeDepth) {
        throwImportError(say("counting each USE, it has over the limit of {} groups and shapes, or "
                             "nests them over {} deep; make it simpler",
                             maxNodeInstances, maxNodeDepth));
    }

    if (node.is("Billboard")) {
        report_.noteUnsupported(say("the turning of billboards"));
    }
    if (!outer["skinCoordIndex"].numbers.empty()) {
        report_.noteUnsupported(say("H-Anim's skin weights"));
    }
    above.setting.figure |= outer.type == "Humanoid" || outer.type == "Joint";
    above.setting.overlay |= following_.contains(id) || following_.contains(core);
    if (node.is("Shape")) {
        recordInstance(outer, id, above, shapeState(scene, core));
    } else if (hasTransform(node)) {
        const TransformFields placing = transformFieldsOf(node);
        above.parent = recordInstance(outer, id, above, {true, placing.matrix(), placing.centre});
    }
    path_.push_back(core);
    for (const NodeId child : drawnChildren(node)) {
        visit(scene, child, above);
    }
    path_.pop_back();
}

std::size_t SceneSampler::recordInstance(const Node& outer, NodeId id, const ParentContext& above,
                                         const InstanceState& state) {
    checkTriangles(triangles_ +=
                   state.mesh ? static_cast<double>(state.mesh->triangles.size()) : 0);
    Uses& uses = uses_[{above.parent, id}];
    uses.met = uses.walk == walk_ ? uses.met + 1 : 0;
    uses.walk = walk_;
    if (uses.met == uses.places.size()) {
        if (places_.size() > maxNodeInstances) {
            throwImportError(say("it shows over the limit of {} groups and shapes; make it simpler",
                                 maxNodeInstances));
        }
        const bool isJoint = outer.type == "Joint";
        const std::string name = isJoint ? outer["name"].text() : "";
        uses.places.push_back(places_.size());
        places_.push_back({above.parent, name.empty() ? outer.name : name, isJoint, above.setting});
        rest_.emplace_back(state).visible = false;
        found_.emplace_back();
    }
    found_[uses.places[uses.met]] = state;
    return uses.places[uses.met];
}

const InstanceState& SceneSampler::shapeState(const Scene& scene, NodeId shape) {
    CachedShape& cached = shapes_[shape];
    if (!cached.reading.isCurrent(scene)) {
        DependencyTracker reading;
        Surface surface =
            surfaceOf(scene, reading.readNode(scene, shape), reading, textures_, report_);
        cached = {std::move(reading), {.visible = true, .colour = surface.colour}};
        if (!surface.mesh.triangles.empty()) {
            cached.state.mesh = std::make_shared<const Mesh>(std::move(surface.mesh));
        }
    }
    return cached.state;
}

} // namespace populace::vrml
