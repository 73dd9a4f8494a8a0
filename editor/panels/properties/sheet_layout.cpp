#include "panels/properties/sheet_layout.h"

#include "core/language.h"
#include "schema/lookup.h"
#include "world/entities.h"
#include "world/folders.h"

#include <set>

namespace populace {
namespace {

template <auto... Members>
std::vector<std::string> agentKeys() {
    return {keyOf<Members, Agent>()...};
}

/// A heading for plain values, which have none of their own.
struct Section {
    std::string key;
    std::string label;
    std::vector<std::string> members;
};

const std::vector<Section>& sections() {
    static const std::vector<Section> all{
        {"#mind", say("Mind"), agentKeys<&Traits::mind, &Agent::companionOf>()},
        {"#start", say("Start"), agentKeys<&Agent::position, &Agent::heading>()},
        {"#editor",
         say("In the editor"),
         {folderKey, keyOf<&Agent::hidden>(), keyOf<&Agent::locked>()}}};
    return all;
}

const std::vector<std::string>& traitOrder() {
    static const std::vector<std::string> order = [] {
        std::vector<std::string> keys =
            agentKeys<&Traits::motion, &Traits::motor, &Traits::vision, &Traits::eyes,
                      &Traits::hearing, &Traits::feelings, &Traits::social, &Traits::drives,
                      &Traits::routine, &Traits::activities, &Traits::role>();
        keys.insert(keys.end(), {"#mind", "#start"});
        std::ranges::copy(agentKeys<&Traits::looks, &Traits::body, &Traits::animation,
                                    &Traits::flock, &Traits::adaptation>(),
                          std::back_inserter(keys));
        return keys;
    }();
    return order;
}

bool isDetail(const Property& property) {
    const auto isIn = [&](const Schema& schema, std::initializer_list<const Property*> main) {
        return findProperty(schema, property.key) == &property &&
               std::ranges::count(main, &property) == 0;
    };
    return isIn(Motion::schema(), {&rowOf<&Motion::maxSpeed>(), &rowOf<&Motion::maxAcceleration>(),
                                   &rowOf<&Motion::maxTurnSpeed>()}) ||
           isIn(Hearing::schema(), {&rowOf<&Hearing::radius>()}) ||
           isIn(Social::schema(), {&rowOf<&Social::magnetism>(), &rowOf<&Social::attentionSpan>(),
                                   &rowOf<&Social::adapts>()}) ||
           isIn(Animation::schema(), {&rowOf<&Animation::dance>(), &rowOf<&Animation::walk>(),
                                      &rowOf<&Animation::run>(), &rowOf<&Animation::idle>()});
}

} // namespace

std::vector<SheetLine> arrangeLines(std::span<const SheetLine> lines,
                                    const EditTarget& editTarget) {
    const bool hasTraits = editTarget.selection().hasTraits();
    std::vector<SheetLine> arranged;
    std::set<std::string> headed;
    for (SheetLine line : lines) {
        for (const Section& section : sections()) {
            if ((hasTraits || &section == &sections().back()) &&
                std::ranges::count(section.members, line.sectionKey()) > 0) {
                line.section = section.key;
                if (!headed.contains(section.key)) {
                    arranged.push_back({SheetLine::LineKind::Heading,
                                        line.property,
                                        {section.key},
                                        section.label,
                                        section.key});
                }
            }
        }
        if (line.lineKind == SheetLine::LineKind::Heading || !line.section.empty()) {
            headed.insert(line.sectionKey());
        }
        // A single value that is set is never kept back. A list of takes is, for its length.
        const Property* top =
            line.path.size() > 2 && line.sectionKey() == keyOf<&Traits::animation, Agent>()
                ? findProperty(Animation::schema(), std::get<std::string>(line.path[1]))
                : line.property;
        line.detail = isDetail(*top) && (top->list || editTarget.own(line.path) == nullptr);
        arranged.push_back(std::move(line));
    }
    std::ranges::stable_sort(arranged, {}, [&](const SheetLine& line) -> std::ptrdiff_t {
        const std::vector<std::string>& order = traitOrder();
        return !headed.contains(line.sectionKey())     ? -1
               : line.section == sections().back().key ? std::ssize(order) + 1
               : hasTraits ? std::ranges::find(order, line.sectionKey()) - order.begin()
                           : 0;
    });
    return arranged;
}

} // namespace populace
