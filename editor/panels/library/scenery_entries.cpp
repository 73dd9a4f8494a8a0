#include "panels/library/scenery_entries.h"

#include "asset/shapes.h"
#include "core/language.h"
#include "document/qt_text.h"
#include "meshing/link_mesh.h"
#include "props/prop_geometry.h"
#include "schema/lookup.h"
#include "tools/click_tools.h"
#include "tools/navigation_tools.h"

namespace populace {
namespace {

SceneryEntry entryForProp(const PropPreset& preset) {
    const std::string& label =
        rowOf<&Prop::shape>().names.at(static_cast<std::size_t>(preset.shape)).label;
    const auto makeTool = [&preset, label](Document& document) {
        return makePlaceTool(
            tr("Click the ground to place a new %1").arg(toQString(midSentence(label))),
            [&document, &preset](const Vec3& point, float heading) {
                place(document, preset, point, heading);
            });
    };
    const Prop sample{
        .shape = preset.shape, .heading = preset.facesViewer() ? 0.F : 270.F, .size = preset.size};
    const PropGeometry geometry = buildPropGeometry(sample, {});
    return {label, preset.help, preset.shape == Shape::Water ? geometry.water : geometry.visible,
            makeTool};
}

SceneryEntry entryForLink(LinkKind kind, std::string help, const Vec3& top) {
    Mesh sample = linkMesh({.kind = kind, .ends = {Vec3(0), top}});
    if (kind == LinkKind::Lift) {
        append(sample, liftCarMesh());
    }
    return {rowOf<&OffMeshLink::kind>().names.at(static_cast<std::size_t>(kind)).label,
            std::move(help), std::move(sample),
            [kind](Document& document) { return makeLinkTool(document, kind); }};
}

} // namespace

std::vector<SceneryEntry> listPropEntries() {
    std::vector<SceneryEntry> entries;
    std::ranges::transform(propPresets(), std::back_inserter(entries), entryForProp);
    return entries;
}

std::vector<SceneryEntry> listAreaAndLinkEntries() {
    std::vector<SceneryEntry> entries;
    for (const AreaPreset& preset : areaPresets()) {
        entries.push_back(
            {preset.label, preset.help, box({}, {2, 0.1F, 2}, preset.colour),
             [&preset](Document& document) { return makeAreaTool(document, preset); }});
    }
    entries.push_back(entryForLink(LinkKind::Ladder, say("People climb it one way at a time."),
                                   {0, 1.5F, -0.5F}));
    entries.push_back(entryForLink(LinkKind::Escalator,
                                   say("It carries people from the first click to the second."),
                                   {-4, 2.5F, 0}));
    entries.push_back(
        entryForLink(LinkKind::Lift, say("Its car shuttles between two floors."), {0, 2.5F, 0}));
    return entries;
}

} // namespace populace
