#include "shell/tool_menu.h"

#include "core/language.h"
#include "document/qt_text.h"
#include "operations/authoring.h"
#include "operations/presets.h"
#include "schema/lookup.h"
#include "shell/actions.h"
#include "tools/brushes.h"
#include "tools/click_tools.h"
#include "tools/measure_tool.h"
#include "tools/navigation_tools.h"
#include "tools/street_tools.h"

namespace populace {
namespace {

void onToolboxChange(Toolbox& toolbox, QObject* owner, const std::function<void()>& update) {
    QObject::connect(&toolbox, &Toolbox::changed, owner, update);
    update();
}

void addGizmos(QMenu* menu, QList<QAction*>& strip, Toolbox& toolbox) {
    const auto add = [&](const char* name, const QString& text, const QKeySequence& keys,
                         GizmoMode mode) {
        QAction* action = addToggle(menu, name, text, keys,
                                    [&toolbox, mode](bool) { toolbox.setGizmoMode(mode); });
        onToolboxChange(toolbox, action, [=, &toolbox] {
            action->setChecked(toolbox.tool() == nullptr && toolbox.gizmoMode() == mode);
        });
        strip << action;
    };
    add("move", tr("&Move"), tr("W"), GizmoMode::Move);
    add("turn", tr("Ro&tate"), tr("E"), GizmoMode::Turn);
    add("scale", tr("S&cale"), tr("R"), GizmoMode::Scale);
}

/// The tools' species is the one that was selected last, and is always one that can be placed.
void followSpecies(Document& document, Toolbox& toolbox) {
    const auto choose = [&toolbox](const std::string& species) {
        BrushSettings brush = toolbox.brush();
        brush.species = species;
        toolbox.setBrush(brush);
    };
    QObject::connect(&document, &Document::replaced, &toolbox,
                     [choose, &document] { choose(placeableSpecies(document.world()).front()); });
    QObject::connect(&document, &Document::changed, &toolbox, [choose, &document, &toolbox] {
        const std::vector<std::string> ids = placeableSpecies(document.world());
        if (const std::string& chosen = toolbox.brush().species;
            !chosen.empty() && std::ranges::count(ids, chosen) == 0) {
            const std::string selected = speciesOf(document.world(), document.selection());
            choose(selected.empty() ? ids.front() : selected);
        }
    });
    QObject::connect(&document, &Document::selectionChanged, &toolbox, [choose, &document] {
        const Selection& selection = document.selection();
        if (const std::string species = speciesOf(document.world(), selection);
            !species.empty() && !selection.isInhabitant()) {
            choose(species);
        }
    });
}

void addAreasAndLinks(QMenu* menu, Document& document, Toolbox& toolbox) {
    const auto add = [&](QMenu* to, const std::string& name, const std::string& label,
                         const std::function<std::unique_ptr<Tool>()>& make) {
        addCommand(to, name.c_str(), toQString(label), {},
                   [=, &toolbox] { toolbox.activateTool(toQString(name), make()); });
    };
    QMenu* drawing = menu->addMenu(tr("Draw an Area"));
    QMenu* painting = menu->addMenu(tr("Paint an Area"));
    for (const AreaPreset& preset : areaPresets()) {
        add(drawing, "draw." + preset.id, preset.label,
            [&] { return makeAreaTool(document, preset); });
        add(painting, "paint." + preset.id, preset.label,
            [&] { return makeAreaBrush(document, preset, toolbox.brush()); });
    }
    QMenu* linking = menu->addMenu(tr("&Link Two Floors"));
    for (const LinkKind kind : {LinkKind::Ladder, LinkKind::Escalator, LinkKind::Lift}) {
        const Name& name = rowOf<&OffMeshLink::kind>().names.at(static_cast<std::size_t>(kind));
        add(linking, "link." + name.key, name.label,
            [&document, kind] { return makeLinkTool(document, kind); });
    }
}

/// A stream or a walkway takes the species that the brush has.
void addStreetLife(QMenu* menu, Document& document, Toolbox& toolbox) {
    QMenu* street = menu->addMenu(tr("Street Life"));
    const auto add = [&](const std::string& name, const QString& label,
                         const std::function<std::unique_ptr<Tool>()>& make) {
        addCommand(street, name.c_str(), label, {},
                   [=, &toolbox] { toolbox.activateTool(toQString(name), make()); });
    };
    add("addStream", tr("Source and Sink"),
        [&] { return makeStreamTool(document, toolbox.brush().species); });
    add("addWalkway", tr("People on a Walkway"),
        [&] { return makeWalkwayTool(document, toolbox.brush().species); });
    const AreaPreset& pavement = areaPresets().front();
    add("addPavement", toQString(pavement.label), [&] { return makeAreaTool(document, pavement); });
    add("addAudience", tr("Audience"), [&] { return makeAudienceTool(document); });
    add("addCafe", tr("Café"), [&] { return makeCafeTool(document); });
    add("addBusker", tr("Busker"), [&] { return makeBuskerTool(document); });
    add("addDestination", tr("Destination"), [&] { return makeDestinationTool(document); });
    street->addSeparator();
    for (std::uint8_t index = 0; const Name& name : rowOf<&Activity::kind>().names) {
        add("activity." + name.key, toQString(name.label),
            [&document, kind = static_cast<ActivityType>(index++)] {
                return makeActivityTool(document, kind);
            });
    }
}

std::unique_ptr<Tool> makeLampTool(Document& document) {
    return makePlaceTool(
        tr("Click the floor to hang a lamp above it. Lamps shine in the realistic look"),
        [&document](const Vec3& point, float heading) {
            place(document, Kind::Lamp, point, heading);
        });
}

} // namespace

QList<QAction*> fillToolMenu(QMenu* menu, Workbench& bench) {
    Document& document = bench.document;
    Toolbox& toolbox = bench.toolbox;
    QList<QAction*> strip;
    addGizmos(menu, strip, toolbox);
    strip << menu->addSeparator();
    const auto add = [&](const char* name, const QString& text, const QKeySequence& key,
                         const std::function<std::unique_ptr<Tool>()>& make) {
        QAction* action = addToggle(menu, name, text, key, [=, &toolbox](bool on) {
            on ? toolbox.activateTool(name, make()) : toolbox.deactivateTool();
        });
        onToolboxChange(toolbox, action,
                        [=, &toolbox] { action->setChecked(toolbox.toolName() == name); });
        strip << action;
    };
    const auto placing = [&](Kind kind) {
        return [&document, &toolbox, kind] {
            return makePlaceTool(tr("Click the ground to place a new %1")
                                     .arg(QString::fromStdString(translated(infoOf(kind).noun))),
                                 [&document, &toolbox, kind](const Vec3& point, float heading) {
                                     const bool hasSpecies =
                                         kind == Kind::Agent || kind == Kind::Population;
                                     place(document, kind, point, heading,
                                           hasSpecies ? toolbox.brush().species : "");
                                 });
        };
    };
    add("addAgent", tr("&Inhabitant"), Qt::Key_1, placing(Kind::Agent));
    add("addPopulation", tr("&Population"), Qt::Key_2, placing(Kind::Population));
    add("addWall", tr("&Wall"), Qt::Key_3, [&] { return makeWallTool(document); });
    add("addProp", tr("P&rop"), Qt::Key_4, placing(Kind::Prop));
    add("addEmitter", tr("S&ound"), Qt::Key_5, placing(Kind::Emitter));
    add("paint", tr("P&aint"), Qt::Key_6,
        [&] { return makePaintBrush(document, toolbox.brush()); });
    add("erase", tr("&Erase"), Qt::Key_7, [&] { return makeEraser(document, toolbox.brush()); });
    add("route", tr("Ro&ute"), Qt::Key_8, [&] { return makeRouteTool(document); });
    add("entry", tr("Entr&y"), Qt::Key_9, [&] {
        // The heading faces the viewer, and a visitor arrives looking the way that the viewer does.
        return makePlaceTool(tr("Click the ground where visitors arrive"),
                             [&document](const Vec3& point, float heading) {
                                 placeEntry(document, point, heading + pi);
                             });
    });
    add("standIn", tr("Stan&d-in"), Qt::Key_0, [&] {
        return makePlaceTool(
            tr("Click the ground where a stand-in visitor should watch from"),
            [&visitors = bench.scriptedVisitors](const Vec3& point, float heading) {
                visitors.addStandIn(point, heading);
            });
    });
    add("measure", tr("Measure"), tr("Shift+M"), [&] { return makeMeasureTool(document); });
    addCommand(menu, "addSpecies", tr("&Species"), {},
               [&] { place(document, Kind::Species, {}, 0); });
    addStreetLife(menu, document, toolbox);
    addAreasAndLinks(menu, document, toolbox);
    addCommand(menu, "addLamp", tr("Lamp"), {},
               [&] { toolbox.activateTool("addLamp", makeLampTool(document)); });
    addCommand(menu, "addCounter", tr("Counting Line"), {},
               [&] { toolbox.activateTool("addCounter", makeCountingLineTool(document)); });
    menu->addSeparator();
    QAction* snap = addToggle(menu, "snap", tr("S&nap"), tr("Shift+G"),
                              [&](bool on) { toolbox.setSnap({on, toolbox.snap().step}); });
    onToolboxChange(toolbox, snap, [snap, &toolbox] { snap->setChecked(toolbox.snap().on); });
    QObject::connect(&document, &Document::replaced, &toolbox, &Toolbox::deactivateTool);
    followSpecies(document, toolbox);
    return strip;
}

void addOverlays(QMenu* menu, Toolbox& toolbox) {
    menu->setToolTipsVisible(true);
    const auto add = [&](Overlay overlay, const char* name, const QString& text,
                         const QString& tip) {
        const int number = static_cast<int>(overlay) + 1;
        const QKeySequence keys =
            number > 10 ? QKeySequence()
                        : QKeySequence(Qt::ALT | static_cast<Qt::Key>(Qt::Key_0 + number % 10));
        QAction* action = addToggle(menu, name, text, keys, [&toolbox, overlay](bool on) {
            toolbox.setOverlayShown(overlay, on);
        });
        action->setToolTip(tip);
    };
    add(Overlay::Grid, "showGrid", tr("&Grid"), tr("The grid that objects snap to"));
    add(Overlay::Sight, "showSight", tr("&Sight"),
        tr("Who is seen by the selected inhabitants, or by those near the view if none is "
           "selected"));
    add(Overlay::Feelings, "showFeelings", tr("&Feelings"),
        tr("The feelings of the selected inhabitants, or of those near the view if none is "
           "selected"));
    add(Overlay::Paths, "showPaths", tr("&Paths"),
        tr("The paths that inhabitants plan around obstacles"));
    add(Overlay::Walkable, "showWalkable", tr("&Walkable"), tr("Where a visitor can get to"));
    add(Overlay::Trails, "showTrails", tr("&Trails"),
        tr("Where everyone has recently been in play"));
    add(Overlay::Reactions, "showReactions", tr("&Reactions"),
        tr("How the selected inhabitants, or all if none is selected, would react to a visitor at "
           "each position"));
    add(Overlay::Density, "showDensity", tr("&Density"),
        tr("How many people are on each square metre"));
    add(Overlay::Flow, "showFlow", tr("F&low"), tr("Which way people walk, and how many"));
    add(Overlay::Stuck, "showStuck", tr("St&uck"), tr("Where people got stuck in this take"));
    add(Overlay::Reputation, "showReputation", tr("Reputation"),
        tr("Who are friends, who thinks less of a visitor, and how the gossip spread"));
}

} // namespace populace
