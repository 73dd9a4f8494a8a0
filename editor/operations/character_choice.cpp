#include "operations/character_choice.h"

#include "bodies/imported/imported_body.h"
#include "core/language.h"
#include "display/retarget_cache.h"
#include "document/edit_target.h"
#include "operations/gait_assignment.h"
#include "operations/gene_editing.h"
#include "schema/lookup.h"

namespace populace {
namespace {

template <auto Member>
PropertyPath pathInLooks() {
    return {keyOf<&Traits::looks, Agent>(), keyOf<Member>()};
}

/// A real person's head is about an eighth of their height.
bool hasLargeHead(const ImportedBody& body) {
    constexpr float largestShare = 0.3F;
    const Archetype* humanoid = body.humanoid();
    return humanoid != nullptr && body.crown().y - restPosition(humanoid->rig, humanoid->head).y >
                                      largestShare * body.crown().y;
}

} // namespace

bool canWearCharacter(const Document& document, const Selection& selection) {
    const auto profile = selection.hasTraits() ? profileOf(document, selection) : std::nullopt;
    return profile && profile->form() == Form::Humanoid &&
           !isCreatureModel(document.world(), profile->style->looks.character);
}

Transaction wearCharacter(const World& world, const Selections& people,
                          const std::optional<std::string>& character) {
    EditTargets editTargets = editTargetsOf(world, people);
    for (EditTarget& editTarget : editTargets) {
        editTarget.set(pathInLooks<&Looks::character>(), std::nullopt);
        editTarget.set(pathInLooks<&Looks::characters>(), std::nullopt);
        if (character && character->empty()) { // Only a mix can name the stock body.
            editTarget.set(pathInLooks<&Looks::characters>(),
                           List{Record{{{keyOf<&CharacterChoice::weight>(), 1.0}}}});
        } else if (character) {
            editTarget.set(pathInLooks<&Looks::character>(), *character);
        }
    }
    return transactionFor(world, editTargets, say("Dress {}", nameOf(world, people)));
}

void avoidLargeHeads(Record& person, const Record& species, const Project& project) {
    const Value* inherited = valueAt(species, pathInLooks<&Looks::characters>());
    List mix = inherited != nullptr ? std::get<List>(*inherited) : List();
    RetargetCache bodies;
    bodies.setProject(project);
    const std::size_t leftOut = std::erase_if(mix, [&](const Value& choice) {
        const auto body =
            bodies.body(std::get<Record>(choice).text(keyOf<&CharacterChoice::character>()));
        return body && hasLargeHead(*body);
    });
    if (leftOut > 0 && !mix.empty()) {
        setAt(person, pathInLooks<&Looks::characters>(), mix);
    }
}

} // namespace populace
