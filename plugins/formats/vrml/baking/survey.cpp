#include "formats/vrml/baking/survey.h"

#include "core/language.h"
#include "formats/vrml/bounds.h"
#include "formats/vrml/geometry/facets.h"

namespace populace::vrml {
namespace {

bool isPlacing(const Node& node) {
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

Survey::Survey(Textures& textures, Report& report)
    : textures_(textures), report_(report), places_{{.name = "root"}}, rest_(1) {}

void Survey::lookAtRest(const Scene& scene) {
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
    Sights sights;
    look(scene, sights);
    rest_ = std::move(sights);
}

Frame Survey::look(const Scene& scene, Sights& sights) {
    ++walk_;
    visits_ = 0;
    triangles_ = 0;
    path_.clear();
    found_.assign(places_.size(), {});
    for (const NodeId root : scene.roots) {
        visit(scene, root, {});
    }
    sights.insert(sights.end(), rest_.begin() + std::ssize(sights), rest_.end());
    Frame frame;
    for (std::size_t place = 0; place < places_.size(); ++place) {
        Sight& now = found_[place];
        const Sight& before = sights[place];
        if (!now.seen) {
            now = before;
            now.seen = false;
        } else if (now.mesh != before.mesh && now.mesh && before.mesh &&
                   *now.mesh == *before.mesh) {
            now.mesh = before.mesh;
        }
        if (now != before) {
            frame.push_back({place, now});
        }
    }
    applyFrame(frame, sights);
    return frame;
}

void Survey::visit(const Scene& scene, NodeId id, Way way) {
    const Node& outer = scene.nodes[id];
    const NodeId core = scene.core(id);
    const Node& node = scene.nodes[core];
    if (std::ranges::count(path_, core) > 0) {
        report_.warn(say("a node that holds itself is shown only once"), node.mark);
        return;
    }
    if (++visits_ > mostPlaces || std::ssize(path_) > deepestNode) {
        refuse(say("counting each USE, it has over the limit of {} groups and shapes, or "
                   "nests them over {} deep; make it simpler",
                   mostPlaces, deepestNode));
    }

    if (node.is("Billboard")) {
        report_.lacks(say("the turning of billboards"));
    }
    if (!outer["skinCoordIndex"].numbers.empty()) {
        report_.lacks(say("H-Anim's skin weights"));
    }
    way.setting.figure |= outer.type == "Humanoid" || outer.type == "Joint";
    way.setting.overlay |= following_.contains(id) || following_.contains(core);
    if (node.is("Shape")) {
        note(outer, id, way, shapeSight(scene, core));
    } else if (isPlacing(node)) {
        const Placing placing = placingOf(node);
        way.parent = note(outer, id, way, {true, placing.matrix(), placing.centre});
    }
    path_.push_back(core);
    for (const NodeId child : drawnChildren(node)) {
        visit(scene, child, way);
    }
    path_.pop_back();
}

std::size_t Survey::note(const Node& outer, NodeId id, const Way& way, const Sight& sight) {
    checkTriangles(triangles_ +=
                   sight.mesh ? static_cast<double>(sight.mesh->triangles.size()) : 0);
    Uses& uses = uses_[{way.parent, id}];
    uses.met = uses.walk == walk_ ? uses.met + 1 : 0;
    uses.walk = walk_;
    if (uses.met == uses.places.size()) {
        if (places_.size() > mostPlaces) {
            refuse(say("it shows over the limit of {} groups and shapes; make it simpler",
                       mostPlaces));
        }
        const bool isJoint = outer.type == "Joint";
        const std::string name = isJoint ? outer["name"].text() : "";
        uses.places.push_back(places_.size());
        places_.push_back({way.parent, name.empty() ? outer.name : name, isJoint, way.setting});
        rest_.emplace_back(sight).seen = false;
        found_.emplace_back();
    }
    found_[uses.places[uses.met]] = sight;
    return uses.places[uses.met];
}

const Sight& Survey::shapeSight(const Scene& scene, NodeId shape) {
    Kept& kept = shapes_[shape];
    if (!kept.reading.isCurrent(scene)) {
        Reading reading;
        Surface surface = surfaceOf(scene, reading.of(scene, shape), reading, textures_, report_);
        kept = {std::move(reading), {.seen = true, .colour = surface.colour}};
        if (!surface.mesh.triangles.empty()) {
            kept.sight.mesh = std::make_shared<const Mesh>(std::move(surface.mesh));
        }
    }
    return kept.sight;
}

} // namespace populace::vrml
