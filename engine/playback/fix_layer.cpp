#include "playback/fix_layer.h"

#include "core/language.h"
#include "core/text.h"

namespace populace {
namespace {

Inhabitant slotOf(const Roster& roster, const std::string& id) {
    const auto found = std::ranges::find(roster, id, &Profile::id);
    return found != roster.end() ? static_cast<Inhabitant>(found - roster.begin()) : nobody;
}

} // namespace

FixLayer::FixLayer(const std::vector<FigureFix>& fixes) {
    for (const FigureFix& fix : fixes) {
        entries_.push_back({fix, ticksIn(fix.delay)});
    }
    // Retiming replaces a figure, so it comes before whatever else is done to that.
    std::ranges::stable_partition(entries_, [](const Entry& entry) { return entry.delay != 0; });
}

std::optional<Tick> FixLayer::lastTickToObserve(Tick last) const {
    std::optional<Tick> latest;
    for (const Entry& entry : entries_) {
        if (entry.delay != 0) {
            latest = std::max(latest.value_or(0), last - entry.delay);
        }
    }
    return latest;
}

void FixLayer::observe(const ShownTick& tick) {
    for (Entry& entry : entries_) {
        if (entry.delay == 0) {
            continue;
        }
        Moment& moment = entry.moments.emplace_back();
        const Inhabitant one = slotOf(tick.roster(), entry.fix.figure);
        if (one == nobody) {
            continue;
        }
        entry.profile = tick.roster()[one];
        moment.figure = tick.frame.figures[one];
        if (const AgentActivity* activity = tick.display().activityOf(one)) {
            moment.activity = *activity;
        }
        std::ranges::copy_if(tick.frame.props, std::back_inserter(moment.carried),
                             [&](const PropPose& prop) { return prop.holder == one; });
        for (const auto& [id, push] : tick.shoves) {
            moment.shove = id == entry.fix.figure ? push : moment.shove;
        }
    }
}

void FixLayer::retime(const Entry& entry, Inhabitant one, ShownTick& tick) {
    Frame& frame = tick.frame;
    const Tick then = frame.tick - entry.delay;
    const Moment& moment = entry.moments.at(static_cast<std::size_t>(std::max(then, 0)));
    Figure& figure = frame.figures[one] = moment.figure;
    figure.actionBegan += entry.delay;
    figure.reactionBegan += entry.delay;
    figure.focus = figure.focus < frame.figures.size() ? figure.focus : nobody;
    if (then < 0) { // It waits where it begins.
        figure.velocity = Vec3(0);
        figure.action = Action::None;
    }
    std::erase_if(frame.activities, [&](const AgentActivity& it) { return it.agent == one; });
    if (moment.activity) {
        const auto place =
            std::ranges::lower_bound(frame.activities, one, {}, &AgentActivity::agent);
        frame.activities.insert(place, *moment.activity)->agent = one;
    }
    for (PropPose& prop : frame.props) {
        if (const auto held = std::ranges::find(moment.carried, prop.id, &PropPose::id);
            held != moment.carried.end()) {
            prop = *held;
            prop.holder = one;
        }
    }
    std::erase_if(tick.shoves, [&](const auto& shove) { return shove.first == entry.fix.figure; });
    if (moment.shove) {
        tick.shoves.emplace_back(entry.fix.figure, *moment.shove);
    }
}

void FixLayer::redress(Entry& entry, Profile& profile) {
    const FigureFix& fix = entry.fix;
    auto& [original, redressed] = entry.styles;
    if (!fix.character.empty()) {
        if (std::exchange(original, profile.style) != profile.style) {
            Style style = *profile.style;
            style.looks.character = fix.character;
            redressed = std::make_shared<const Style>(std::move(style));
        }
        profile.style = redressed;
    }
    profile.body.colour = fix.colour ? fix.colour : profile.body.colour;
    profile.variety = fix.variation != 0 ? profile.variety[fix.variation] : profile.variety;
}

void FixLayer::apply(ShownTick& tick) {
    if (entries_.empty()) {
        return;
    }
    Roster& roster = tick.fixedRoster.emplace(tick.state->roster);
    for (Entry& entry : entries_) {
        Inhabitant one = slotOf(roster, entry.fix.figure);
        if (one == nobody && entry.profile) { // It may be shown before it came, or after it left.
            one = static_cast<Inhabitant>(roster.size());
            roster.push_back(*entry.profile);
            tick.frame.figures.emplace_back();
        }
        if (one == nobody) {
            continue;
        }
        entry.used = true;
        if (entry.delay != 0) {
            retime(entry, one, tick);
        }
        redress(entry, roster[one]);
        Figure& figure = tick.frame.figures[one];
        figure.position += entry.fix.offset;
        figure.mode = entry.fix.hide ? Mode::Absent : figure.mode;
    }
}

Diagnostics FixLayer::unusedFixes() const {
    Diagnostics warnings;
    for (const Entry& entry : entries_) {
        if (!entry.used) {
            warnings.push_back(warning(say("the fix {} did nothing, since {} was not in the run",
                                           inQuotes(entry.fix.id), inQuotes(entry.fix.figure))));
        }
    }
    return warnings;
}

} // namespace populace
