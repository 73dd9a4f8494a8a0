#include "panels/viewport/guides.h"

#include "document/subject.h"
#include "panels/properties/value_text.h"
#include "schema/describe.h"
#include "world/members.h"

namespace populace {
namespace {

const QColor highlight(0xff, 0xb0, 0x2e);
const QColor outlineColour(0x3a, 0x26, 0x20);
const QColor pinColour(0x2f, 0x6f, 0xb5);
const QColor entryColour(0x2e, 0x8b, 0x57);

void paintRoute(const Sketchpad& pad, const State& state, Inhabitant agent) {
    const Habit& habit = state.habits[agent];
    const auto points = std::span(state.routePoints).subspan(habit.firstPoint, habit.points);
    if (points.empty()) {
        return;
    }
    pad->setPen(QPen(Qt::white, 2, Qt::DashLine));
    pad.line(habit.home, points.front());
    pad.path(points);
    if (habit.repeat) {
        pad.line(points.back(), points.front());
    }
    for (std::size_t i = 0; i < points.size(); ++i) {
        pad.caption(QString::number(i + 1), points[i]);
    }
}

void paintArea(const Sketchpad& pad, const Population& population) {
    const auto placed = [&](Vec2 spot) {
        return atHeight(population.placed(spot), population.position.y);
    };
    if (population.shape == AreaShape::Painted) {
        for (std::uint32_t member = 1; const Vec2 spot : population.spots) {
            if (!std::ranges::binary_search(population.erased, member++)) {
                pad.ring(placed(spot), 0.4F);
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
    pad.path(outline);
}

void paintEdges(const Sketchpad& pad, const Solid& solid) {
    for (const Barrier& side : solid.sides()) {
        pad.path(std::array{atHeight(side.from, side.bottom), atHeight(side.to, side.bottom),
                            atHeight(side.to, side.top), atHeight(side.from, side.top),
                            atHeight(side.from, side.bottom)});
    }
}

QString captionOf(const Grip& grip, const Subject& subject) {
    const Property& property = *grip.property;
    const Value* value = subject.effective(property, grip.path);
    const QString shown = value != nullptr ? shownText(property, *value) : QString();
    return QString("%1 %2 %3")
        .arg(QString::fromStdString(property.label), shown,
             shown.isEmpty() ? "" : QString::fromStdString(property.unit))
        .trimmed();
}

QColor colourOf(GizmoPart::Does does) {
    using enum GizmoPart::Does;
    return does == AlongX   ? QColor(0xe0, 0x45, 0x3a)
           : does == AlongZ ? QColor(0x2f, 0x7f, 0xe0)
           : does == Scale  ? QColor(0x9b, 0x59, 0xd0)
                            : QColor(0x2f, 0xa8, 0x4f);
}

} // namespace

std::vector<Solid> shapeOf(const Document& document, Handle handle) {
    const Record& record = *document.world().find(handle);
    const State& state = document.layout().state;
    const Random random = state.random[record.text(idKey)];
    if (handle.kind == Kind::Wall) {
        return {solidOf(resolve<Wall>(record, random), state.scenery->terrain())};
    }
    auto prop = resolve<Prop>(record, random);
    prop.solid = true;
    return solidsOf(prop, document.project().assets);
}

void paintPins(const Sketchpad& pad, const Document& document) {
    for (const Pin& pin : pinsOf(document)) {
        const Vec3 top = pin.position + Vec3(0, pinHeight, 0);
        const bool entry = pin.selection.handle.kind == Kind::Settings;
        const bool selected = !entry && document.isSelected(pin.selection);
        if (entry) {
            const Vec2 way = direction(radians(document.layout().state.settings.entry.heading));
            pad->setPen(QPen(entryColour, 2));
            pad.arrow(pin.position, pin.position + atHeight(way * entryArrow * 0.85F, 0));
        }
        pad->setPen(QPen(Qt::white, 1.5));
        pad->setBrush(selected ? highlight : entry ? entryColour : pinColour);
        pad.line(pin.position, top);
        pad.dot(top, 5);
        if (entry || selected) {
            pad.caption(QString::fromStdString(pin.label), top);
        }
    }
}

void paintCompany(const Sketchpad& pad, const Visit& company) {
    for (const auto& [id, keys] : company.visitors) {
        pad->setPen(QPen(entryColour, 1.5, Qt::DashLine));
        for (std::size_t i = 1; i < keys.size(); ++i) {
            pad.line(keys[i - 1].position, keys[i].position);
        }
        const VisitKey& last = keys.back();
        pad->setPen(QPen(entryColour, 2));
        pad.ring(last.position, 0.3F);
        pad.arrow(last.position, last.position + atHeight(direction(radians(last.heading)), 0));
        pad.caption(QString::fromStdString(id), last.position + Vec3(0, 0.5F, 0));
    }
}

void paintSelected(const Sketchpad& pad, const Document& document, const Selection& selection) {
    const Handle handle = selection.handle;
    const State& state = document.layout().state;
    pad->setPen(QPen(highlight, 1.5));
    if (handle.kind == Kind::Wall || handle.kind == Kind::Prop) {
        for (const Solid& solid : shapeOf(document, handle)) {
            paintEdges(pad, solid);
        }
    } else if (handle.kind == Kind::Population && selection.member == 0) {
        paintArea(pad, outlineOf(*document.world().find(handle)));
    } else if (selection == document.selection()) {
        if (const Inhabitant agent = state.find(idOf(document.world(), selection));
            agent != nobody) {
            paintRoute(pad, state, agent);
        }
    }
}

void paintChosen(const Sketchpad& pad, const Showing& showing, std::span<const Inhabitant> chosen) {
    pad->setPen(QPen(highlight, 2));
    for (const Inhabitant one : chosen) {
        if (one < showing.figures.size() && one != showing.hidden) {
            pad.ring(showing.figures[one].position, showing.roster[one].body.radius + 0.12F);
        }
    }
    if (showing.selected != nobody && showing.selected != showing.hidden) {
        const Profile& profile = showing.roster[showing.selected];
        pad.caption(QString::fromStdString(profile.id),
                    showing.figures[showing.selected].position +
                        Vec3(0, profile.body.stature() + 0.2F, 0));
    }
}

void paintFootprint(const Sketchpad& pad, const Scenery& scenery, const Figure& figure,
                    const Profile& profile, std::span<const Vec2> footprint) {
    constexpr float piece = 0.15F;
    const float stature = profile.body.stature();
    const auto placed = [&](Vec2 point) {
        return figure.position +
               atHeight(fromBody(point * stature / Body().height, direction(figure.heading)), 0);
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
                scenery.wayIsClear({figure.position, 0.05F, stature}, onGround(at(step)));
            pad->setPen(clear ? QPen(QColor(0x9b, 0x59, 0xd0), 2)
                              : QPen(QColor(0xe0, 0x20, 0x18), 4));
            pad.line(at(step), at(step + 1));
        }
    }
}

void paintGrips(const Sketchpad& pad, const Document& document, const Path& held) {
    for (const Grip& grip : gripsOf(document)) {
        if (grip.hub) {
            pad->setPen(QPen(QColor(255, 255, 255, 200), 1.2));
            pad.ring(*grip.hub, glm::distance(*grip.hub, grip.place));
        }
        pad->setPen(QPen(outlineColour, 1.5));
        pad->setBrush(grip.path == held ? highlight : QColor(Qt::white));
        pad.square(grip.place, 4);
        if (grip.path == held) {
            pad.caption(captionOf(grip, subjectOf(document.world(), document.selection())),
                        grip.place);
        }
    }
}

void paintGizmo(const Sketchpad& pad, std::span<const GizmoPart> gizmo,
                std::optional<GizmoPart::Does> held) {
    for (const auto& [does, line] : gizmo) {
        const QColor colour = does == held ? highlight : colourOf(does);
        pad->setPen(QPen(colour, 3));
        if (does == GizmoPart::Does::Turn) {
            pad.path(line);
        } else if (does == GizmoPart::Does::Scale) {
            pad.path(line);
            pad->setBrush(colour);
            pad.square(line.back(), 4);
        } else {
            pad.arrow(line.front(), line.back());
        }
    }
}

void paintPreview(const Sketchpad& pad, const Preview& preview, const Vec3& pointer) {
    for (const QPen& pen : {QPen(outlineColour, 4), QPen(highlight, 2)}) {
        pad->setPen(pen);
        pad.path(preview.line);
    }
    pad->setPen(QPen(outlineColour, 1));
    pad->setBrush(highlight);
    pad.dot(pointer, 3);
    pad.caption(preview.caption, pointer);
}

} // namespace populace
