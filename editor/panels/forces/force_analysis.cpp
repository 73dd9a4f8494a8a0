#include "panels/forces/force_analysis.h"

#include "sim/forces/force_setup.h"
#include "sim/state.h"

namespace populace {

ForceAnalysis analyseForces(const Document& document, const Selection& selection,
                            const std::string& text) {
    constexpr std::size_t maxShown = 30;
    const State& state = document.layout().state();
    std::vector<FieldEntity> things =
        fieldEntitiesOf(state, document.project(), agentTextsOf(state));
    ForceAnalysis analysis{.ofWorld = selection.handle.kind == Kind::Settings};
    // A species is tried on the last thing, which is an inhabitant of the usual size.
    const auto own = analysis.ofWorld
                         ? things.begin()
                         : std::ranges::find(things.begin() + 1, things.end() - 1,
                                             idOf(document.world(), selection), &FieldEntity::id);
    own->text = text;
    const auto fields = document.plugins().fieldNotation()->read(things);
    for (const Diagnostic& fault : fields->diagnostics()) {
        // Among things that share a text, errors are reported only for the first.
        const auto owner =
            std::ranges::find(things.begin() + 1, things.end(), fault.entity, &FieldEntity::id);
        if (analysis.ofWorld ? fault.entity.empty()
                             : owner != things.end() && owner->text == text) {
            analysis.faults.push_back(fault);
        }
    }
    if (!analysis.ofWorld) {
        analysis.curves = fields->curves(static_cast<std::uint32_t>(own - things.begin()));
        return analysis;
    }
    std::size_t agents = 0;
    for (std::uint32_t i = 0; i < things.size() && agents < maxShown; ++i) {
        if (fields->isAgent(i)) {
            ++agents;
            std::ranges::copy_if(fields->curves(i), std::back_inserter(analysis.curves),
                                 &FieldCurve::inWorld);
        }
    }
    return analysis;
}

} // namespace populace
