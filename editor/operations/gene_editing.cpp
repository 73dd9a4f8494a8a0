#include "operations/gene_editing.h"

#include "core/language.h"
#include "schema/describe.h"
#include "sim/setup/spawn.h"
#include "sim/state.h"
#include "world/inheritance.h"
#include "world/original_ids.h"

namespace populace {
namespace {

constexpr double speciesSpread = 0.15;

double rounded(double gene) {
    return std::round(std::clamp(gene, 0.0, 1.0) * 100) / 100;
}

} // namespace

Profile sampleProfile(const Record& species, Random random) {
    Species typical;
    typical.genes = randomGenes(random);
    overlay(typical, species, random);
    drawLooks(typical, random);
    State alone;
    return alone.roster[addInhabitant(alone, typical.id, typical, {})];
}

std::optional<Profile> profileOf(const Document& document, const Selection& selection) {
    const State& state = document.layout().state();
    const std::string id = idOf(document.world(), selection);
    if (selection.handle.kind != Kind::Species) {
        const Inhabitant agent = state.find(id);
        return agent == nobody ? std::nullopt : std::optional(state.roster[agent]);
    }
    return sampleProfile(inheritedValues(document.world(), id),
                         state.random[originalIdOf(*document.world().find(selection.handle))]);
}

std::vector<std::pair<std::string, Profile>> extremeProfiles(const World& world,
                                                             const std::string& species) {
    const std::string& genes = keyOf<&Traits::genes, Species>();
    const Record inherited = inheritedValues(world, species);
    std::vector<std::pair<std::string, Profile>> extremes;
    for (unsigned corner = 0; corner < 8; ++corner) {
        Record record = inherited;
        const auto pin = [&](const PropertyPath& path, unsigned bit) {
            const Value* set = valueAt(inherited, path);
            if (const Range* range = set != nullptr ? set->as<Range>() : nullptr;
                range != nullptr || (set == nullptr && path.front() == PathSegment(genes))) {
                const Range ends = range != nullptr ? *range : Range{0, 1};
                setAt(record, path, (corner & bit) != 0 ? ends.max : ends.min);
            }
            return (corner & bit) != 0;
        };
        pin({keyOf<&Traits::body, Species>(), keyOf<&Body::height>()}, 4);
        const std::array words{
            pin({genes, keyOf<&Genes::height>()}, 4) ? say("tall") : say("short"),
            pin({genes, keyOf<&Genes::legs>()}, 2) ? say("long legs") : say("short legs"),
            pin({genes, keyOf<&Genes::build>()}, 1) ? say("stout") : say("slim")};
        extremes.emplace_back(joinList(words, marked("{}, {}")),
                              sampleProfile(record, Random(corner)[species]));
    }
    return extremes;
}

void randomiseLooks(EditTarget& editTarget, const Document& document, Random random) {
    const Selection& selection = editTarget.selection();
    Species inherited;
    inherited.genes = randomGenes(random);
    if (selection.isInhabitant()) {
        overlay(inherited,
                inheritedValues(document.world(), speciesOf(document.world(), selection)), random);
    }
    assignGenes(editTarget, inherited.genes);
    const std::string& looks = keyOf<&Traits::looks, Agent>();
    const auto lists = [&](const std::string& key) {
        return editTarget.own({looks, key}) != nullptr ||
               editTarget.inherited({looks, key}) != nullptr;
    };
    if (std::ranges::any_of(std::array{keyOf<&Looks::characters>(), keyOf<&Looks::colours>(),
                                       keyOf<&Looks::parts>(), keyOf<&Looks::accessories>()},
                            lists)) {
        constexpr float seeds = 1e6F;
        editTarget.set({looks, keyOf<&Looks::seed>()},
                       double{std::floor(random["looks"].between(0, seeds))});
    }
}

void assignGenes(EditTarget& editTarget, const Genes& genes) {
    Record record = capture(genes);
    for (Field& field : record.fields) {
        const double gene = std::get<double>(field.value);
        field.value =
            editTarget.selection().handle.kind == Kind::Species
                ? Value(Range{rounded(gene - speciesSpread), rounded(gene + speciesSpread)})
                : Value(rounded(gene));
    }
    editTarget.set({keyOf<&Traits::genes, Agent>()}, record);
}

} // namespace populace
