#include "world/motor_owner.h"

#include "core/language.h"
#include "schema/describe.h"
#include "schema/property_path.h"
#include "world/entities.h"
#include "world/inheritance.h"
#include "world/operations.h"

#include <ranges>

namespace populace {

std::optional<MotorOwner> motorOwnerOf(const World& world, Handle handle) {
    const std::string& key = keyOf<&Traits::motor, Species>();
    const Record* own = world.find(handle);
    if (own == nullptr) {
        return std::nullopt;
    }
    std::vector<const Record*> chain = inheritanceChain(
        world, own->text(handle.kind == Kind::Species ? idKey : keyOf<&Agent::species>()));
    if (handle.kind == Kind::Agent) {
        chain.insert(chain.begin(), own);
    }
    Agent traits;
    const Record* owner = nullptr;
    for (const Record* record : chain | std::views::reverse) {
        if (const Value* motor = record->find(key)) {
            overlay(traits, Record{{{key, *motor}}}, Random());
            owner = record;
        }
    }
    if (owner == nullptr) {
        return std::nullopt;
    }
    MotorOwner found{world.handleOf(owner->text(idKey)).value(), traits.motor.text(kindKey),
                     traits.motor};
    found.settings.erase(kindKey);
    return found;
}

Transaction storeControllers(const World& world, Handle owner, const Record& learned) {
    Record record = *world.find(owner);
    for (const Field& field : learned.fields) {
        setAt(record, PropertyPath{keyOf<&Traits::motor, Species>(), field.key}, field.value);
    }
    const std::string name = say("Teach {} to swim", record.text(idKey));
    return {name, {makeEdit(owner, std::move(record))}};
}

} // namespace populace
