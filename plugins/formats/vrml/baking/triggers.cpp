#include "formats/vrml/baking/triggers.h"

#include "asset/gestures.h"
#include "core/language.h"
#include "core/text.h"
#include "formats/vrml/import_limits.h"

#include <fmt/core.h>

namespace populace::vrml {
namespace {

/// "Walk" from "Walk_Touch" or "WalkTouchSensor".
std::string nameOfTouch(const Node& sensor) {
    std::string name =
        sensor["description"].text().empty() ? sensor.name : sensor["description"].text();
    for (const std::string_view word : {"sensor", "touch"}) {
        if (lowerCase(name).ends_with(word)) {
            name.erase(name.size() - word.size());
            name.erase(name.find_last_not_of("_- ") + 1);
        }
    }
    return name.empty() ? "touch" : name;
}

class TriggerFinder {
public:
    TriggerFinder(const Scene& scene, double now, Report& report)
        : scene_(scene), now_(now), report_(report) {}

    GestureTriggers find() && {
        const auto count = static_cast<NodeId>(scene_.nodes.size());
        for (NodeId id = 0; id < count && found_.triggers.empty(); ++id) {
            if (const Node& node = scene_.nodes[id];
                (node.origin != Origin::Standard && !node.fields.empty()) || node.is("Avatar")) {
                addListed(id);
                addNumbered(id);
            }
        }
        const bool isAvatar = !found_.triggers.empty();
        for (NodeId id = 0; id < count && !isAvatar; ++id) {
            if (scene_.nodes[id].is("TouchSensor") && scene_.nodes[id]["enabled"].isTrue()) {
                addTouch(id);
            }
        }
        chooseGaits(found_.table);
        return std::move(found_);
    }

private:
    NamedGesture* add(std::string_view name, Trigger trigger) {
        if (found_.triggers.size() == maxGestures) {
            report_.warn(
                say("only the first {} gestures are kept, which is the limit", maxGestures));
            return nullptr;
        }
        found_.triggers.push_back(std::move(trigger));
        return &addGesture(found_.table, name);
    }

    /// An event that sends TRUE or the time to the field of that name.
    std::vector<Event> pulse(NodeId avatar, std::string_view name) const {
        const auto port = scene_.port(avatar, name);
        if (!port || scene_[*port].access == Access::Out) {
            return {};
        }
        const FieldType type = scene_[*port].value->type;
        if (type != FieldType{BaseType::Bool} && type != FieldType{BaseType::Time}) {
            return {};
        }
        return {{*port, makeScalar(type.baseType, type.baseType == BaseType::Bool ? 1 : now_)}};
    }

    /// BOMU has an eventIn for each name, and Shout3D sends the name to `doGesture`.
    void addNamed(NodeId avatar, const std::string& name, bool listed) {
        if (name.empty() ||
            std::ranges::count(found_.table.gestures, name, &NamedGesture::name) > 0) {
            return;
        }
        Trigger trigger{pulse(avatar, name), true};
        const Value text{{BaseType::String}, {}, {name}};
        if (const auto port = scene_.port(avatar, "doGesture");
            port && scene_[*port].value->type == text.type) {
            trigger.events = {{*port, makeShared(text)}};
        }
        if (NamedGesture* gesture = add(name, std::move(trigger))) {
            gesture->listed = listed;
        }
    }

    void addListed(NodeId avatar) {
        const Node& node = scene_.nodes[avatar];
        for (const std::string& name : node["gestures"].texts) {
            if (!name.starts_with("NG_")) {
                addNamed(avatar, name, true);
            }
        }
        const auto gait = [&](std::string_view field) {
            const std::string name = node[field].text();
            addNamed(avatar, name, false);
            return std::ranges::count(found_.table.gestures, name, &NamedGesture::name) > 0 ? name
                                                                                            : "";
        };
        found_.table.inMotion = gait("inMotionBehaviour");
        found_.table.notInMotion = gait("notInMotionBehaviour");
    }

    void addNumbered(NodeId avatar) {
        const std::vector<std::string>& names = scene_.nodes[avatar]["gestureNames"].texts;
        for (std::size_t number = 1; number <= maxGestures + 1; ++number) {
            if (auto events = pulse(avatar, fmt::format("set_gesture{}", number));
                !events.empty()) {
                const bool named = number <= names.size() && !names[number - 1].empty();
                add(named ? names[number - 1] : fmt::format("gesture {}", number),
                    {std::move(events), named, false});
            }
        }
        // Avatar Studio made most of these. Its twelve end with a pose and a stride, under any
        // names.
        constexpr std::size_t studioGestures = 12;
        if (GestureTable& table = found_.table;
            table.gestures.size() == studioGestures && scene_.port(avatar, "isPilot")) {
            table.inMotion = table.gestures.back().name;
            table.notInMotion = table.gestures[studioGestures - 2].name;
        }
    }

    void addTouch(NodeId sensor) {
        const auto event = [&](std::string_view field, BaseType sort, double number) {
            return Event{*scene_.port(sensor, field), makeScalar(sort, number)};
        };
        add(nameOfTouch(scene_.nodes[sensor]),
            {{event("isOver", BaseType::Bool, 1), event("isActive", BaseType::Bool, 1),
              event("isActive", BaseType::Bool, 0), event("touchTime", BaseType::Time, now_)}});
    }

    const Scene& scene_;
    double now_;
    Report& report_;
    GestureTriggers found_;
};

} // namespace

GestureTriggers findTriggers(const Scene& scene, double now, Report& report) {
    return TriggerFinder(scene, now, report).find();
}

} // namespace populace::vrml
