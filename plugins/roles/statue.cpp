#include "statue.h"

#include "clip_row.h"
#include "core/language.h"

namespace populace::roles {
namespace {

constexpr float watchedWithin = 30;

bool isWatched(const Stage& stage, std::uint32_t agent) {
    return std::ranges::any_of(stage.around(agent, watchedWithin), [&](const Presence& other) {
        return other.visitor && stage.looksAt(other.index, agent);
    });
}

bool rests(const Statue::Memory& memory) {
    return memory.phase % 2 == 1;
}

} // namespace

const Schema& Statue::schema() {
    // clang-format off
    static const Schema rows = {
        row<&Statue::rest>({.key = "rest", .label = say("Rest"), .unit = "s",
            .limits = {0.1, 86400}, .help = say("How long it stands still, on average.")}),
        row<&Statue::burst>({.key = "burst", .label = say("Burst"), .unit = "s",
            .limits = {0.1, 3600}, .help = say("How long it performs each time.")}),
        row<&Statue::onlyWhenWatched>({.key = "only_when_watched",
            .label = say("Only when watched"),
            .help = say("After a rest it waits until a visitor within 30 m looks at it.")}),
        clipRow<&Statue::clip>(),
    };
    // clang-format on
    return rows;
}

Cue Statue::act(const Stage& stage, std::uint32_t agent, Memory& memory) const {
    if (stage.now() >= memory.until &&
        !(rests(memory) && onlyWhenWatched && !isWatched(stage, agent))) {
        ++memory.phase;
        memory.until =
            stage.now() +
            (rests(memory) ? rest * stage.random(agent)[memory.phase].between(0.4F, 1.6F) : burst);
    }
    return {.act = rests(memory) ? Cue::Act::Stand : Cue::Act::Perform, .rooted = true};
}

std::string Statue::explain(const Stage& stage, std::uint32_t agent, const Memory& memory) const {
    const double left = memory.until - stage.now();
    if (memory.phase == 0) {
        return say("As a statue it begins with a rest.");
    }
    if (left > 0) {
        return rests(memory) ? say("As a statue it rests for {:.1f} s more.", left)
                             : say("As a statue it performs for {:.1f} s more.", left);
    }
    if (rests(memory) && onlyWhenWatched && !isWatched(stage, agent)) {
        return say("Its rest is over, but no visitor is looking at it.");
    }
    return rests(memory) ? say("As a statue it is about to perform.")
                         : say("As a statue it is about to rest.");
}

} // namespace populace::roles
