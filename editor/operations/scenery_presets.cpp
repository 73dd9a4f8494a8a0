#include "operations/scenery_presets.h"

#include "core/language.h"
#include "operations/authoring.h"
#include "schema/lookup.h"
#include "world/operations.h"

namespace populace {

const std::vector<PropPreset>& propPresets() {
    // The first three are one storey high, so that they fit together.
    static const std::vector<PropPreset> all = {
        {Shape::Stairs, say("A flight that rises one storey."), {1.6F, 2.9F, 4.6F}},
        {Shape::Platform, say("A deck on posts, to walk on and under."), {6, 2.9F, 6}},
        {Shape::Bridge, say("A footbridge, to walk over and under."), {2.4F, 2.9F, 14}},
        {Shape::Grandstand, say("Rows of seats, for an audience."), {9, 1.6F, 4.4F}},
        {Shape::Bench, say("A seat for two.")},
        {Shape::Stall, say("A counter to queue at.")},
        {Shape::OpenHouse, say("A house with a doorway, and stairs between its storeys.")},
        {Shape::House, say("A house that nobody can enter.")},
        {Shape::Tower, say("A landmark.")},
        {Shape::Gate, say("An arch to walk through.")},
        {Shape::Tree, say("People walk round its trunk.")},
        {Shape::Fountain, say("A basin with a jet.")},
        {Shape::Lamp, say("It gives light, in the realistic look.")},
        {Shape::Water, say("A pond, or a tank for swimmers."), {6, 1.2F, 4}},
        {Shape::Box, say("A simple shape, of any size.")},
        {Shape::Cylinder, say("A simple shape, of any size.")},
        {Shape::Cone, say("A simple shape, of any size.")},
        {Shape::Ball, say("A simple shape, of any size.")},
        {Shape::Roof, say("A simple shape, of any size."), {4, 1.5F, 4}},
    };
    return all;
}

void place(Document& document, const PropPreset& preset, const Vec3& point, float heading) {
    const std::string& shape = choiceKey<&Prop::shape>(preset.shape);
    const std::string& stem =
        choiceKey<&Prop::shape>(preset.shape == Shape::OpenHouse ? Shape::House : preset.shape);
    Record record = newRecord(document.world(), Kind::Prop, stem, point, heading);
    record.set(keyOf<&Prop::shape>(), shape);
    // Stairs rise away from the viewer. Square headings let the pieces meet.
    const float facing = preset.facesViewer() ? heading : heading + pi;
    record.set(keyOf<&Prop::heading>(), headingValue(std::round(facing / (pi / 2)) * (pi / 2)));
    if (Prop{.shape = preset.shape}.hasSize()) {
        record.set(keyOf<&Prop::size>(), pointValue(preset.size, false));
    }
    addAndSelect(document, addEntity(document.world(), Kind::Prop, std::move(record)));
}

const std::vector<AreaPreset>& areaPresets() {
    static const std::vector<AreaPreset> all = {
        {"pavement", say("Pavement"), say("An area that people prefer."), 0.5, rgb(0xc9c6be)},
        {"lawn", say("Lawn"), say("An area that people cross only to save a long way round."), 3,
         rgb(0x8fb868)},
        {"road", say("Road"), say("An area that people shun."), 10, rgb(0x66686d)},
    };
    return all;
}

} // namespace populace
