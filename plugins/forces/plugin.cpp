#include "forces/notation/ready_made.h"
#include "forces/notation/renaming.h"
#include "forces/notation/world_reader.h"
#include "forces/solver/field_world.h"

#include "sdk/plugin.h"

POPULACE_PLUGIN(registrar) {
    using namespace populace;
    registrar.add(std::make_shared<const FieldNotation>(FieldNotation{
        .read = [](std::span<const FieldEntity> things) -> std::shared_ptr<const Fields> {
            return std::make_shared<const forces::FieldWorld>(forces::modelOf(things));
        },
        .physical = forces::physicalText,
        .renamed = forces::renamed,
        .presets = forces::readyMadeFields(),
        .statements = {"affect", "at", "charge", "define", "draw", "field", "flow", "force",
                       "group", "intent", "kind", "launch", "then", "until", "use", "when",
                       "within"},
        .variables = {forces::variableNames.begin(), forces::variableNames.end()}}));
}
