#include "impulses.h"

namespace populace::forces {
namespace {

constexpr int mostPasses = 24;
// In m/s.
constexpr double exact = 1e-5;
constexpr float noticeable = 1e-4F;
constexpr double probe = 4e-3;

/// The amount, from `low` to `high`, that equals what the field gives with that amount applied.
/// It is Newton's method, kept within a bracket. `unit` is the amount that makes 1 m/s.
double balance(const auto& given, double amount, double low, double high, double unit) {
    constexpr int mostRounds = 40;
    constexpr int trustedRounds = 4;
    amount = std::clamp(amount, low, high);
    for (int round = 0; round < mostRounds; ++round) {
        const double miss = amount - given(amount, true);
        if (std::abs(miss) < exact * unit) {
            break;
        }
        if (round == 0) { // A field that feeds on itself gets no more than it gives at the outset.
            (miss > 0 ? low : high) = std::clamp(amount - miss, low, high);
        }
        (miss > 0 ? high : low) = amount;
        // Away from the answer, since a kink often lies just beyond it.
        const double aside = std::copysign(probe * unit, miss);
        const double slope = (amount + aside - given(amount + aside, false) - miss) / aside;
        const double next = std::clamp(amount - miss / std::max(slope, 1.0), low, high);
        if (std::abs(next - amount) < exact * unit) {
            return next;
        }
        amount = round >= trustedRounds && round % 2 == 0 ? (low + high) / 2 : next;
    }
    return amount;
}

bool turnsThings(const Link& link) {
    const Place& place = link.field->place;
    return link.field->coupling == Coupling::Sliding &&
           (place.isSkin() || place.sort == Place::Sort::Plane);
}

bool isSteady(const Link& link) {
    const Field& field = *link.field;
    return field.coupling == Coupling::Lift
               ? field.place.sort == Place::Sort::Air
               : !link.foresees && !field.readsMotion && !follows(field.coupling);
}

} // namespace

/// How an impulse changes the motion that the link feels, on each axis.
Vec3 Impulses::giveOf(const Link& link) const {
    const auto of = [&](const Body& body) {
        return link.field->coupling == Coupling::Spinning
                   ? Vec3(body.rolling)
                   : body.give + (turnsThings(link) ? body.rolling : 0);
    };
    return of(step_.model.body(link.agent)) +
           (link.answer != nullptr ? of(step_.model.body(link.other)) : Vec3(0));
}

/// A gentle field is taken where the step begins, which keeps the energy of a swing or an orbit.
bool Impulses::isSteep(const Link& link) const {
    if (!link.field->readsGap || link.field->coupling != Coupling::Away ||
        link.field->place.isSkin()) {
        return link.field->readsGap && link.field->coupling == Coupling::Away;
    }
    constexpr float steepest = 0.1F;
    const Vec3 motion = step_.motionOf(link);
    const float reach = std::abs(glm::dot(motion, link.normal)) * step_.seconds + 0.01F;
    const float nearer = link.field->place.sort == Place::Sort::Plane
                             ? link.gap - reach
                             : std::max(link.gap - reach, 0.F);
    const float fall = tamed(step_.strengthOf(link, {motion, nearer})) -
                       tamed(step_.strengthOf(link, {motion, link.gap + reach}));
    return fall / (2 * reach) * square(step_.seconds) *
               glm::dot(link.normal, giveOf(link) * link.way) >
           steepest;
}

void Impulses::push(const Link& link, const Vec3& impulse) {
    const auto give = [&](std::uint32_t one, float side) {
        const Body& body = step_.model.body(one);
        Mover& mover = step_.mover(one);
        if (link.field->coupling == Coupling::Spinning) {
            mover.spin += impulse * (body.rolling / body.half.x);
            return;
        }
        mover.velocity += impulse * body.give * side;
        if (turnsThings(link) && body.rolling != 0) {
            mover.spin += glm::cross(impulse, link.normal) * (body.rolling / body.half.x);
        }
    };
    give(link.agent, 1);
    if (link.answer != nullptr) {
        give(link.other, -1);
    }
}

bool Impulses::solve(Link& link) {
    const Field& field = *link.field;
    const Vec3 give = giveOf(link);
    const Vec3 free = step_.motionOf(link) - give * link.impulse;
    const bool following = follows(field.coupling);
    const Vec3 along = field.coupling == Coupling::Sliding
                           ? free - link.normal * glm::dot(free, link.normal)
                           : free;
    const Vec3 way = following ? unitOr(along * field.axes, Vec3(0)) : link.way;
    const Vec3 response = give * way;
    const bool bears = field.coupling == Coupling::Away && link.contact != 0;
    const float othersLoad =
        loads_[link.contact] - (bears ? std::max(link.amount, 0.F) / step_.seconds : 0);
    const bool bounded = !field.place.isSkin() && field.place.sort != Place::Sort::Plane;
    const auto given = [&](double amount, bool keep) {
        const Vec3 motion = free + response * static_cast<float>(amount);
        const float gap =
            link.gap + (link.foresees ? glm::dot(motion, link.normal) * step_.seconds : 0);
        const float strength =
            step_.strengthOf(link, {motion, bounded ? std::max(gap, 0.F) : gap, othersLoad,
                                    following && glm::dot(motion, way) < 0 ? -1.F : 1.F});
        link.last = keep ? strength : link.last;
        return static_cast<double>(tamed(strength)) * step_.seconds;
    };

    double amount = 0;
    if (const float yield = glm::length(response); yield > 1e-20F) {
        const double unit = 1.0 / yield;
        // Lift turns a motion, and in one step by no more than it has.
        const double most =
            unit *
            (field.coupling == Coupling::Lift && isSteady(link) ? glm::length(free) : 2 * topSpeed);
        const double least =
            following ? std::min(-glm::dot(free, way) / glm::dot(response, way), 0.F) : -most;
        amount = isSteady(link) ? std::clamp(given(0, true), least, most)
                                : balance(given, link.amount, least, most, unit);
    } else if (!following) {
        given(0, true); // A pole at the very place has no way to push, but is still to be reported.
    }
    link.amount = static_cast<float>(amount);
    if (bears) {
        loads_[link.contact] =
            std::max(othersLoad + std::max(link.amount, 0.F) / step_.seconds, 0.F);
    }
    const Vec3 change = way * link.amount - link.impulse;
    link.impulse += change;
    push(link, change);
    return lengthSquared(change * give) > square(noticeable);
}

void Impulses::reportFault(const Link& link) const {
    using enum Clamping::Cause;
    if (!std::isfinite(link.last)) {
        step_.report(link.agent, link.field, std::isnan(link.last) ? NotANumber : Infinite);
    } else if (const Vec3 gained = link.impulse * step_.model.body(link.agent).give;
               lengthSquared(step_.mover(link.agent).velocity) > square(topSpeed) &&
               glm::dot(gained, step_.mover(link.agent).velocity) > topSpeed) {
        step_.report(link.agent, link.field, TooStrong);
    }
}

void Impulses::apply(std::span<Link> links, std::uint32_t contacts) {
    loads_.resize(contacts);
    for (Link& link : links) {
        link.foresees = isSteep(link);
    }
    // Later passes skip most links, and read only this to do so.
    struct Turn {
        Link* link = nullptr;
        std::uint32_t agent = 0;
        std::uint32_t other = 0;
        std::uint32_t solvedAt = 0;
    };
    std::vector<Turn> turns;
    turns.reserve(links.size());
    for (Link& link : links) {
        if (isSteady(link)) {
            solve(link);
        } else {
            turns.push_back({&link, link.agent, link.other == none ? theGround : link.other});
        }
    }
    bool changed = true;
    for (int pass = 0; pass < mostPasses && std::exchange(changed, false); ++pass) {
        for (auto& [link, agent, other, solvedAt] : turns) {
            if (pass > 0 && solvedAt >= std::max(changedAt_[agent], changedAt_[other])) {
                continue;
            }
            solvedAt = ++clock_;
            if (solve(*link)) {
                changedAt_[agent] = changedAt_[link->answer != nullptr ? other : agent] = clock_;
                changed = true;
            }
        }
    }
    for (const Link& link : links) {
        reportFault(link);
    }
}

} // namespace populace::forces
