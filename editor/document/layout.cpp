#include "document/layout.h"

#include "document/selection.h"
#include "levels/level_check.h"
#include "schema/describe.h"
#include "sim/setup/instantiate.h"
#include "sim/simulation.h"
#include "sim/state.h"
#include "sim/street/street_reports.h"
#include "world/original_ids.h"

namespace populace {
namespace {

/// Each in-place update adds an entry to the state's shared settings, and only a full rebuild
/// removes it.
constexpr std::size_t maxInPlaceUpdates = 1000;

Figure visibleFigure(const State& state, const World& world, Inhabitant one) {
    Figure figure = figureOf(state, one);
    if (isHidden(world, selectionOf(world, state.roster[one].id).value())) {
        figure.mode = Mode::Absent;
    }
    return figure;
}

bool equalExceptTweaks(const Record& a, const Record& b) {
    const auto holds = [](const Record& whole, const Record& part) {
        return std::ranges::all_of(part.fields, [&](const Field& field) {
            const Value* value = whole.find(field.key);
            return field.key == keyOf<&Population::tweaks>() ||
                   (value != nullptr && *value == field.value);
        });
    };
    return holds(a, b) && holds(b, a);
}

/// Returns false if a member has lost its pinned position, since only scattering the whole
/// population can place it again.
bool findTweaked(std::vector<AgentSpawn>& changed, const World& world, const Edit& before) {
    const Tweaks old = tweaksOf(*before.record);
    const Tweaks present = tweaksOf(*world.find(before.handle));
    const auto tweakOf = [](const Tweaks& tweaks, std::uint32_t number) -> const Record& {
        static const Record none;
        const auto found = tweaks.find(number);
        return found == tweaks.end() ? none : *found->second;
    };
    const auto pins = [](const Record& tweak) {
        return tweak.find(keyOf<&Tweak::position>()) != nullptr;
    };
    for (const auto& [number, tweak] : old) {
        if (pins(*tweak) && !pins(tweakOf(present, number))) {
            return false;
        }
        if (!present.contains(number)) {
            changed.push_back(memberSpawn(world, before.handle, number, present));
        }
    }
    for (const auto& [number, tweak] : present) {
        if (*tweak != tweakOf(old, number)) {
            changed.push_back(memberSpawn(world, before.handle, number, present));
        }
    }
    return true;
}

bool findChanged(std::vector<AgentSpawn>& changed, const World& world, const Edit& before) {
    const Record* now = world.find(before.handle);
    if (now == nullptr || !before.record || now->text(idKey) != before.record->text(idKey) ||
        originalIdOf(*now) != originalIdOf(*before.record)) {
        return false;
    }
    if (before.handle.kind == Kind::Agent) {
        changed.push_back(agentSpawn(world, before.handle));
        return true;
    }
    return before.handle.kind == Kind::Population && equalExceptTweaks(*now, *before.record) &&
           findTweaked(changed, world, before);
}

} // namespace

Layout::Layout(State state) : state_(std::make_unique<State>(std::move(state))) {}
Layout::Layout(Layout&& other) noexcept = default;
Layout& Layout::operator=(Layout&& other) noexcept = default;
Layout::~Layout() = default;

Layout buildLayout(const Project& project, const Plugins& plugins) {
    auto state = instantiate(project, plugins);
    Diagnostics problems = state.diagnostics();
    Layout layout = state ? Layout(*std::move(state)) : buildSceneryLayout(project, plugins);
    layout.problems = std::move(problems);
    append(layout.problems, checkLevels(project));
    for (Inhabitant one = 0; one < layout.state().size(); ++one) {
        layout.frame.figures.push_back(visibleFigure(layout.state(), project.world, one));
    }
    addErrandActivities(layout.frame.activities, layout.state());
    return layout;
}

Layout buildSceneryLayout(const Project& project, const Plugins& plugins) {
    State state;
    state.plugins = &plugins;
    state.random = randomOf(project.world);
    loadScenery(state, project);
    return Layout(std::move(state));
}

bool updateLayoutInPlace(Layout& layout, const World& world, const Transaction& undo) {
    // Seats and the places round a performer depend on where everyone is.
    if (!layout.state().street.errands.empty()) {
        return false;
    }
    std::vector<AgentSpawn> changed;
    for (const Edit& before : undo.edits) {
        if (!findChanged(changed, world, before) || changed.size() > maxInPlaceUpdates) {
            return false;
        }
    }
    for (const AgentSpawn& member : changed) {
        if (const Inhabitant one = layout.state().find(member.id); one != nobody) {
            previewAgentEdit(layout.state(), world, member);
            layout.frame.figures[one] = visibleFigure(layout.state(), world, one);
        }
    }
    return true;
}

} // namespace populace
