#include "panels/forces/reading.h"

#include "sim/forces/setting_up.h"

namespace populace {

Reading readForces(const Document& document, const Selection& selection, const std::string& text) {
    constexpr std::size_t mostShown = 30;
    const State& state = document.layout().state;
    std::vector<FieldThing> things = fieldThingsOf(state, document.project(), agentTextsOf(state));
    Reading reading{.ofWorld = selection.handle.kind == Kind::Settings};
    // A species is tried on the last thing, which is an inhabitant of the usual size.
    const auto own = reading.ofWorld
                         ? things.begin()
                         : std::ranges::find(things.begin() + 1, things.end() - 1,
                                             idOf(document.world(), selection), &FieldThing::id);
    own->text = text;
    const auto fields = document.plugins().fieldNotation()->read(things);
    for (const Diagnostic& fault : fields->faults()) {
        // Of those that share a text, only the first is told of its faults.
        const auto owner =
            std::ranges::find(things.begin() + 1, things.end(), fault.entity, &FieldThing::id);
        if (reading.ofWorld ? fault.entity.empty() : owner != things.end() && owner->text == text) {
            reading.faults.push_back(fault);
        }
    }
    if (!reading.ofWorld) {
        reading.curves = fields->curves(static_cast<std::uint32_t>(own - things.begin()));
        return reading;
    }
    std::size_t agents = 0;
    for (std::uint32_t i = 0; i < things.size() && agents < mostShown; ++i) {
        if (fields->isAgent(i)) {
            ++agents;
            std::ranges::copy_if(fields->curves(i), std::back_inserter(reading.curves),
                                 &FieldCurve::inWorld);
        }
    }
    return reading;
}

} // namespace populace
