#include "panels/library/street_entries.h"

#include "asset/shapes.h"
#include "core/language.h"
#include "operations/presets.h"
#include "props/prop_geometry.h"
#include "schema/lookup.h"
#include "tools/street_tools.h"

namespace populace {
namespace {

/// Adds a token person for each place. Its height is the place's `y`.
Mesh withPawns(Mesh mesh, std::initializer_list<Vec3> pawns, float lift = 0) {
    constexpr std::array colours{0x3f78b5U, 0xd0603cU, 0x4f9a58U, 0xd8a22aU, 0x8a5bb0U};
    for (std::size_t index = 0; const Vec3& pawn : pawns) {
        const Vec3 feet = atHeight(onGround(pawn), lift);
        append(mesh, cone(feet, Vec3(0.42F, 0.85F, 0.42F) * pawn.y,
                          rgb(colours.at(index++ % colours.size()))));
        append(mesh, ball(feet + Vec3(0, 0.66F * pawn.y, 0), Vec3(0.32F * pawn.y), rgb(0xf0c8a0)));
    }
    return mesh;
}

Mesh stockProp(Shape shape, const Vec3& position) {
    return buildPropGeometry({.shape = shape, .position = position, .size = {3, 0.8F, 2}}, {})
        .visible;
}

SceneryEntry entryForCrowd(const std::string& id, Mesh sample,
                           std::unique_ptr<Tool> (*makeTool)(Document&, const std::string&)) {
    const Preset& preset = *std::ranges::find(passerByPresets(), id, &Preset::id);
    return {preset.label, preset.help, std::move(sample),
            [makeTool, &preset](Document& document) { return makeTool(document, preset.id); }};
}

SceneryEntry entryForActivity(ActivityType kind, std::string help, Mesh sample) {
    return {rowOf<&Activity::kind>().names.at(static_cast<std::size_t>(kind)).label,
            std::move(help), std::move(sample),
            [kind](Document& document) { return makeActivityTool(document, kind); }};
}

} // namespace

std::vector<SceneryEntry> listStreetEntries() {
    const Mesh pavement = box({}, {3.2F, 0.05F, 1.6F}, rgb(0xc9c6be));
    return {
        entryForCrowd(
            "commuters",
            withPawns(pavement, {{-1.1F, 1.7F, 0.2F}, {0, 1.8F, -0.3F}, {1.1F, 1.7F, 0.3F}}),
            makeStreamTool),
        entryForCrowd("shoppers",
                      withPawns(pavement, {{-1.1F, 1.7F, 0.4F},
                                           {-0.9F, 1.6F, -0.4F},
                                           {0.9F, 1.7F, 0.4F},
                                           {1.1F, 1.8F, -0.4F}}),
                      makeWalkwayTool),
        entryForCrowd("families",
                      withPawns(pavement, {{-0.8F, 1.8F, 0}, {0, 1.1F, 0.3F}, {0.8F, 1.7F, 0}}),
                      makeWalkwayTool),
        entryForCrowd(
            "audience",
            withPawns(stockProp(Shape::Grandstand, {}),
                      {{-0.9F, 1.2F, 0.7F}, {0, 1.6F, -0.3F}, {0.9F, 1.2F, 0.7F}}, 0.4F),
            [](Document& document, const std::string&) { return makeAudienceTool(document); }),
        {say("Café"), say("A stall with a queue, and tables to sit at."),
         withPawns(stockProp(Shape::Stall, {}), {{0.5F, 1.7F, 1.6F}}), makeCafeTool},
        {say("Busker"), say("A street performer, whom passers-by stop to watch."),
         withPawns(cylinder({}, {1, 0.08F, 1}, rgb(0xd8a22a)),
                   {{0, 1.8F, 0}, {-1.2F, 1.5F, 0.9F}, {1.2F, 1.5F, 0.9F}}),
         makeBuskerTool},
        {say("Destination"),
         say("People go to a place, such as a room upstairs in a house, and stay a while."),
         withPawns(stockProp(Shape::Gate, {}), {{0, 2.4F, 0}}), makeDestinationTool},
        entryForActivity(ActivityType::Queue, say("People wait in line, and are served in turn."),
                         withPawns(box({-1.5F, 0, 0}, {0.5F, 1, 1.2F}, rgb(0xa8753a)),
                                   {{-0.7F, 1.7F, 0}, {0.1F, 1.6F, 0}, {0.9F, 1.8F, 0}})),
        entryForActivity(ActivityType::Sit, say("People take any free seat in an area."),
                         withPawns(stockProp(Shape::Bench, {}), {{0.4F, 1.1F, 0.05F}}, 0.45F)),
        entryForActivity(
            ActivityType::Talk, say("People stand in circles, and take turns to speak."),
            withPawns({}, {{-0.8F, 1.7F, 0.2F}, {0.8F, 1.6F, 0.3F}, {0, 1.8F, -0.7F}})),
        entryForActivity(ActivityType::Watch,
                         say("People stop to watch a performer or a shop window."),
                         withPawns(box({0, 0.5F, -0.8F}, {2.4F, 1.5F, 0.1F}, rgb(0x9cc8e0)),
                                   {{-0.6F, 1.7F, 0.3F}, {0.6F, 1.6F, 0.3F}})),
        entryForActivity(
            ActivityType::Custom, say("People play a clip of yours, in slots that you place."),
            withPawns(cylinder({}, {1.6F, 0.08F, 1.6F}, rgb(0x8a5bb0)), {{0, 1.7F, 0}})),
    };
}

} // namespace populace
