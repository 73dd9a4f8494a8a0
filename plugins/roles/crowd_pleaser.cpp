#include "crowd_pleaser.h"

#include "clip_row.h"
#include "core/language.h"

namespace populace::roles {
namespace {

/// A clip is divided into equal phrases of at most this many seconds.
constexpr float longestPhrase = 4.5F;

struct Audience {
    std::uint32_t near = 0;
    std::uint32_t looking = 0;
    Vec2 toward{0};
};

Audience audienceOf(const CrowdPleaser& role, const Stage& stage, std::uint32_t agent) {
    const Vec2 position = stage.presence(agent).position;
    Audience audience;
    for (const Presence& other : stage.around(agent, role.range)) {
        if (other.visitor || role.agentsCount) {
            ++audience.near;
            if (stage.looksAt(other.index, agent)) {
                ++audience.looking;
                audience.toward += unitOr(other.position - position, Vec2(0));
            }
        }
    }
    return audience;
}

float leftOfPhrase(const CrowdPleaser& role, const Stage& stage, float performed) {
    const float whole = std::max(stage.clipSeconds(role.clip), 1.F);
    const float phrase = whole / std::ceil(whole / longestPhrase);
    return std::ceil(performed / phrase) * phrase - performed;
}

} // namespace

const Schema& CrowdPleaser::schema() {
    // clang-format off
    static const Schema rows = {
        row<&CrowdPleaser::minObservers>({.key = "min_observers", .label = say("Observers"),
            .limits = {1, 1000}, .help = say("How many must be looking at it.")}),
        row<&CrowdPleaser::range>({.key = "range", .label = say("Range"), .unit = "m",
            .limits = {0, 100}, .help = say("How near an observer must be.")}),
        row<&CrowdPleaser::watchedFor>({.key = "watched_for", .label = say("Watch time"),
            .unit = "s",
            .limits = {0, 600}, .help = say("How long they must look before it begins.")}),
        row<&CrowdPleaser::agentsCount>({.key = "agents_count", .label = say("Count inhabitants"),
            .help = say("Other inhabitants are observers too, and not only visitors.")}),
        clipRow<&CrowdPleaser::clip>(),
    };
    // clang-format on
    return rows;
}

Cue CrowdPleaser::act(const Stage& stage, std::uint32_t agent, Memory& memory) const {
    const Audience audience = audienceOf(*this, stage, agent);
    const bool enough = audience.looking >= minObservers;
    memory.watched = enough ? memory.watched + stage.step() : 0;
    const bool performs =
        memory.performed > 0
            ? enough || leftOfPhrase(*this, stage, memory.performed) >= stage.step()
            : enough && memory.watched >= watchedFor;
    memory.performed = performs ? memory.performed + stage.step() : 0;
    if (!performs) {
        return {};
    }
    // An audience all round it has no middle to face.
    const bool onOneSide =
        glm::length(audience.toward) > 0.5F * static_cast<float>(audience.looking);
    return {
        .act = Cue::Act::Perform, .rooted = true, .face = onOneSide ? audience.toward : Vec2(0)};
}

std::string CrowdPleaser::review(const Stage& stage, std::uint32_t agent) const {
    const std::uint32_t room = stage.standingRoom(agent, range, minObservers);
    return room >= minObservers ? ""
                                : sayCount("needs {} observer, but about {} can stand within {:g} "
                                           "m and see it; widen its range, or give it more room",
                                           "needs {} observers, but about {} can stand within {:g} "
                                           "m and see it; widen its range, or give it more room",
                                           minObservers, room, range);
}

std::string CrowdPleaser::explain(const Stage& stage, std::uint32_t agent,
                                  const Memory& memory) const {
    const Audience audience = audienceOf(*this, stage, agent);
    if (audience.looking >= minObservers) {
        return memory.performed > 0
                   ? say("It performs for an audience of {}, and needs {}.", audience.looking,
                         minObservers)
                   : say("It has its audience, and performs if they look for {:.1f} s more.",
                         std::max(watchedFor - memory.watched, 0.F));
    }
    const std::string near = agentsCount
                                 ? sayCount("{} inhabitant", "{} inhabitants", audience.near)
                                 : sayCount("{} visitor", "{} visitors", audience.near);
    const std::string shortfall =
        sayCount("{} of the {} observers it needs is looking, of {} within {:g} m",
                 "{} of the {} observers it needs are looking, of {} within {:g} m",
                 audience.looking, minObservers, near, range);
    return memory.performed > 0 ? say("It ends its phrase in {:.1f} s: {}.",
                                      leftOfPhrase(*this, stage, memory.performed), shortfall)
                                : say("It does not perform: {}.", shortfall);
}

} // namespace populace::roles
