#include "panels/viewport/guides.h"

#include "core/rotation.h"
#include "document/edit_target.h"
#include "meshing/lights.h"
#include "operations/floor_placement.h"
#include "panels/properties/value_text.h"
#include "props/prop_resolver.h"
#include "schema/describe.h"
#include "sim/state.h"
#include "tools/scenery_picking.h"
#include "world/members.h"
#include "world/original_ids.h"

namespace populace {
namespace {

const QColor highlight(0xff, 0xb0, 0x2e);
const QColor outlineColour(0x3a, 0x26, 0x20);
const QColor pinColour(0x2f, 0x6f, 0xb5);
const QColor entryColour(0x2e, 0x8b, 0x57);

void paintRoute(const WorldPainter& worldPainter, const Vec3& start, std::span<const Vec3> points,
                bool repeats) {
    if (points.empty()) {
        return;
    }
    worldPainter->setPen(QPen(Qt::white, 2, Qt::DashLine));
    worldPainter.line(start, points.front());
    worldPainter.path(points);
    if (repeats) {
        worldPainter.line(points.back(), points.front());
    }
    for (std::size_t i = 0; i < points.size(); ++i) {
        worldPainter.atFeet(points[i],
                            [&] { worldPainter.caption(QString::number(i + 1), points[i]); });
    }
}

void paintArea(const WorldPainter& worldPainter, const Population& population) {
    const auto placed = [&](Vec2 spot) {
        return atHeight(population.toWorld(spot), population.position.y);
    };
    if (population.shape == AreaShape::Painted) {
        for (std::uint32_t member = 1; const Vec2 spot : population.spots) {
            if (!std::ranges::binary_search(population.erased, member++)) {
                worldPainter.ring(placed(spot), 0.4F);
            }
        }
        return;
    }
    const int corners = population.shape == AreaShape::Ellipse ? 48 : 4;
    std::vector<Vec3> outline;
    for (int i = 0; i <= corners; ++i) {
        const Vec2 out =
            direction((static_cast<float>(i) + 0.5F) * 2 * pi / static_cast<float>(corners));
        outline.push_back(placed((corners == 4 ? glm::sign(out) : out) * population.size / 2.F));
    }
    worldPainter.path(outline);
}

void paintEdges(const WorldPainter& worldPainter, const Solid& solid) {
    for (const Barrier& side : solid.sides()) {
        worldPainter.path(std::array{atHeight(side.from, side.bottom),
                                     atHeight(side.to, side.bottom), atHeight(side.to, side.top),
                                     atHeight(side.from, side.top),
                                     atHeight(side.from, side.bottom)});
    }
}

void paintBox(const WorldPainter& worldPainter, const std::array<Vec3, 8>& corners) {
    for (unsigned from = 0; from < corners.size(); ++from) {
        for (const unsigned axis : {1U, 2U, 4U}) {
            if ((from & axis) == 0) {
                worldPainter.line(corners.at(from), corners.at(from | axis));
            }
        }
    }
}

void paintBeam(const WorldPainter& worldPainter, const Light& light) {
    if (!light.cone) {
        return;
    }
    constexpr int corners = 32;
    const Quat turn(Vec3(0, 1, 0), light.cone->axis);
    std::vector<Vec3> rim;
    for (int i = 0; i <= corners; ++i) {
        const Vec2 out = direction(2 * pi * static_cast<float>(i) / corners);
        rim.push_back(light.position +
                      turn * atHeight(out * sine(light.cone->outer), cosine(light.cone->outer)) *
                          std::min(light.range, 2.F));
        if (i % (corners / 4) == 1) {
            worldPainter.line(light.position, rim.back());
        }
    }
    worldPainter.path(rim);
}

void paintPin(const WorldPainter& worldPainter, const Document& document, const Pin& pin) {
    const Vec3 top = pin.position + Vec3(0, pin.height, 0);
    const bool entry = pin.selection.handle.kind == Kind::Settings;
    const bool selected = !entry && document.isSelected(pin.selection);
    if (entry) {
        const Vec2 facing = direction(radians(document.layout().state().settings.entry.heading));
        worldPainter->setPen(QPen(entryColour, 2));
        worldPainter.arrow(pin.position,
                           pin.position + atHeight(facing * entryArrowLength * 0.85F, 0));
    }
    worldPainter->setPen(QPen(Qt::white, 1.5));
    worldPainter->setBrush(selected ? highlight : entry ? entryColour : pinColour);
    worldPainter.line(pin.position, top);
    worldPainter.dot(top, 5);
    if (entry || selected) {
        worldPainter.caption(QString::fromStdString(pin.label), top);
    }
}

QString captionOf(const ValueHandle& valueHandle, const EditTarget& editTarget) {
    const Property& property = *valueHandle.property;
    const Value* value = editTarget.effective(property, valueHandle.path);
    const QString shown = value != nullptr ? formatValue(property, *value) : QString();
    return QString("%1 %2 %3")
        .arg(QString::fromStdString(property.label), shown,
             shown.isEmpty() ? "" : QString::fromStdString(property.unit))
        .trimmed();
}

QColor gizmoColour(GizmoPart::Operation does) {
    using enum GizmoPart::Operation;
    return does == AlongX   ? QColor(0xe0, 0x45, 0x3a)
           : does == AlongZ ? QColor(0x2f, 0x7f, 0xe0)
           : does == Scale  ? QColor(0x9b, 0x59, 0xd0)
                            : QColor(0x2f, 0xa8, 0x4f);
}

} // namespace

std::vector<Solid> collisionShapeOf(const Document& document, Handle handle) {
    const Record& record = *document.world().find(handle);
    const State& state = document.layout().state();

    if (handle.kind == Kind::Wall) {
        const auto wall = resolve<Wall>(record, state.random[originalIdOf(record)]);
        return {solidOf(wall, state.scenery->baseOf(wall))};
    }
    Prop prop = resolvedProp(document, record);
    if (modelMeshOf(prop, document.project().assets)) {
        return {};
    }
    prop.solid = true;
    return collidersOf(prop, document.project().assets).solids;
}

void paintPins(const WorldPainter& worldPainter, const Document& document) {
    for (const Pin& pin : pinsOf(document)) {
        if (!pin.surrounds(worldPainter.camera().eye)) {
            worldPainter.atFeet(pin.position, [&] { paintPin(worldPainter, document, pin); });
        }
    }
}

void paintScriptedVisitors(const WorldPainter& worldPainter, const Visit& visit) {
    for (const auto& [id, keys] : visit.visitors) {
        worldPainter->setPen(QPen(entryColour, 1.5, Qt::DashLine));
        for (std::size_t i = 1; i < keys.size(); ++i) {
            worldPainter.line(keys[i - 1].position, keys[i].position);
        }
        const VisitKey& last = keys.back();
        worldPainter->setPen(QPen(entryColour, 2));
        worldPainter.ring(last.position, 0.3F);
        worldPainter.arrow(last.position,
                           last.position + atHeight(direction(radians(last.heading)), 0));
        const QString name = QString::fromStdString(id);
        worldPainter.atFeet(last.position,
                            [&] { worldPainter.caption(name, last.position + Vec3(0, 0.5F, 0)); });
    }
}

void paintSelectedEntity(const WorldPainter& worldPainter, const Document& document,
                         const Selection& selection) {
    const Handle handle = selection.handle;
    const State& state = document.layout().state();
    worldPainter->setPen(QPen(highlight, 1.5));
    const auto box = handle.kind == Kind::Prop
                         ? modelBoxOf(resolvedProp(document, *document.world().find(handle)),
                                      document.project().assets)
                         : std::nullopt;
    if (box) {
        paintBox(worldPainter, *box);
    } else if (handle.kind == Kind::Wall || handle.kind == Kind::Prop) {
        for (const Solid& solid : collisionShapeOf(document, handle)) {
            paintEdges(worldPainter, solid);
        }
    } else if (handle.kind == Kind::Lamp) {
        paintBeam(worldPainter, lightOf(resolve<Lamp>(*document.world().find(handle))));
    } else if (handle.kind == Kind::Population && selection.member == 0) {
        const Population population = resolveWithoutTweaks(*document.world().find(handle));
        paintArea(worldPainter, population);
        if (population.routine.kind == RoutineKind::Route) {
            paintRoute(worldPainter, population.position, population.routine.points,
                       population.routine.repeat);
        }
    } else if (selection == document.selection()) {
        if (const Inhabitant agent = state.find(idOf(document.world(), selection));
            agent != nobody) {
            const RoutineSettings& routine = state.routines[agent];
            paintRoute(worldPainter, routine.home,
                       std::span(state.routePoints).subspan(routine.firstPoint, routine.points),
                       routine.repeat);
        }
    }
}

void paintSelectedInhabitants(const WorldPainter& worldPainter, const DisplayState& display,
                              std::span<const Inhabitant> chosen) {
    worldPainter->setPen(QPen(highlight, 2));
    for (const Inhabitant one : chosen) {
        if (one < display.figures.size() && one != display.hidden) {
            worldPainter.ring(display.figures[one].position,
                              display.roster[one].body.radius + 0.12F);
        }
    }
}

void paintSelectedName(const WorldPainter& worldPainter, const DisplayState& display) {
    if (display.selected != nobody && display.selected != display.hidden) {
        const Profile& profile = display.roster[display.selected];
        const Vec3& feet = display.figures[display.selected].position;
        if (!worldPainter.camera().cutaway.hides(feet)) {
            worldPainter.caption(QString::fromStdString(profile.id),
                                 feet + Vec3(0, profile.body.stature() + 0.2F, 0));
        }
    }
}

void paintFootprint(const WorldPainter& worldPainter, const Scenery& scenery, const Figure& figure,
                    const Profile& profile, std::span<const Vec2> footprint) {
    constexpr float piece = 0.15F;
    const float stature = profile.body.stature();
    const auto placed = [&](Vec2 point) {
        return figure.position +
               atHeight(fromBody(point * profile.strideScale, direction(figure.heading)), 0);
    };
    for (std::size_t i = 0; i < footprint.size(); ++i) {
        const Vec3 from = placed(footprint[i]);
        const Vec3 to = placed(footprint[(i + 1) % footprint.size()]);
        const int pieces = std::min(static_cast<int>(glm::distance(from, to) / piece), 100) + 1;
        const auto at = [&](int step) {
            return glm::mix(from, to, static_cast<float>(step) / static_cast<float>(pieces));
        };
        for (int step = 0; step < pieces; ++step) {
            const bool clear =
                scenery.pathIsClear({figure.position, 0.05F, stature}, onGround(at(step)));
            worldPainter->setPen(clear ? QPen(QColor(0x9b, 0x59, 0xd0), 2)
                                       : QPen(QColor(0xe0, 0x20, 0x18), 4));
            worldPainter.line(at(step), at(step + 1));
        }
    }
}

void paintValueHandles(const WorldPainter& worldPainter, const Document& document,
                       std::span<const ValueHandle> valueHandles, const PropertyPath& held) {
    for (const ValueHandle& valueHandle : valueHandles) {
        if (valueHandle.ringCentre) {
            worldPainter->setPen(QPen(QColor(255, 255, 255, 200), 1.2));
            worldPainter.ring(*valueHandle.ringCentre,
                              glm::distance(*valueHandle.ringCentre, valueHandle.position));
        }
        worldPainter->setPen(QPen(outlineColour, 1.5));
        worldPainter->setBrush(valueHandle.path == held ? highlight : QColor(Qt::white));
        worldPainter.square(valueHandle.position, 4);
        if (valueHandle.path == held) {
            worldPainter.caption(
                captionOf(valueHandle, editTargetOf(document.world(), document.selection())),
                valueHandle.position);
        }
    }
}

void paintGizmo(const WorldPainter& worldPainter, std::span<const GizmoPart> gizmo,
                std::optional<GizmoPart::Operation> held) {
    for (const auto& [does, line] : gizmo) {
        const QColor colour = does == held ? highlight : gizmoColour(does);
        worldPainter->setPen(QPen(colour, 3));
        if (does == GizmoPart::Operation::Turn) {
            worldPainter.path(line);
        } else if (does == GizmoPart::Operation::Scale) {
            worldPainter.path(line);
            worldPainter->setBrush(colour);
            worldPainter.square(line.back(), 4);
        } else {
            worldPainter.arrow(line.front(), line.back());
        }
    }
}

void paintPreview(const WorldPainter& worldPainter, const ToolPreview& preview,
                  const Vec3& pointer) {
    for (const QPen& pen : {QPen(outlineColour, 4), QPen(highlight, 2)}) {
        worldPainter->setPen(pen);
        worldPainter.path(preview.line);
    }
    worldPainter->setPen(QPen(outlineColour, 1));
    worldPainter->setBrush(highlight);
    if (!preview.line.empty()) {
        worldPainter.dot(preview.line.front(), 4);
    }
    worldPainter.dot(pointer, 3);
    worldPainter.caption(preview.caption, pointer);
}

} // namespace populace
