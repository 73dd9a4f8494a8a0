#include "sim/traffic/claims.h"

namespace populace {

float Claim::clearanceOf(const Vec3& place, float bodyRadius) const {
    const auto [along, distance] = way.project(place, length);
    // One who is behind the owner is not in its way, however near.
    const bool behind = along <= 0 && (!wedged || glm::dot(onGround(place - way.at(0)),
                                                           way.directionAt(0)) < -0.4F * distance);
    return (behind ? std::max(distance, radius + bodyRadius + claimMargin) : distance) - radius -
           bodyRadius - claimMargin;
}

std::optional<Overlap> overlapOf(const Claim& claim, const Polyline& way, float bodyRadius) {
    constexpr float step = 0.25F;
    constexpr float furthest = 7;
    const float reach = claim.radius + bodyRadius + claimMargin;
    const float end = std::min(way.length(), furthest);
    std::optional<Overlap> overlap;
    for (float along = 0; along <= end;) {
        const Polyline::Projection there = claim.way.project(way.at(along), claim.length);
        if (there.distance < reach) {
            overlap = overlap.value_or(Overlap{along, {there.along, there.along}});
            overlap->along.to = there.along;
        } else if (overlap && std::abs(overlap->advance()) > 1) {
            break;
        }
        along += std::clamp(there.distance - reach, step, 1.F);
    }
    return overlap;
}

Party& Parties::operator[](Inhabitant one) {
    // Past a bottleneck a claim goes on, so that those who wait there leave room to come out.
    constexpr float claimedBeyond = 1.3F;
    constexpr float claimedInTheOpen = 1.2F;
    if (indices_[one] != absent) {
        return parties_[indices_[one]];
    }
    const Traffic& traffic = state.traffic[one];
    Party party{{one, state.bodyLimits[one].radius, wayOf(state, intents, one, longestClaim)}};
    const Polyline& way = party.claim.way;
    if (traffic.hasBottleneck) {
        const float exit = way.project(traffic.exit, longestClaim).along;
        party.bottleneck = {std::min(way.project(traffic.entry, longestClaim).along, exit), exit};
    }
    party.claim.length = std::min(
        way.length(), party.bottleneck ? party.bottleneck->to + claimedBeyond : claimedInTheOpen);
    party.inQueue = traffic.hasBottleneck;
    party.claim.wedged = isStalled(state, one);
    indices_[one] = static_cast<std::uint32_t>(parties_.size());
    return parties_.emplace_back(party);
}

std::vector<Inhabitant> Parties::near(const Claim& claim, float reach) const {
    std::vector<std::pair<float, Inhabitant>> found;
    const float endHeight = claim.way.at(claim.length).y;
    for (const Inhabitant one : inhabitantsIn(crowd, state, claim.area().widened(reach))) {
        const Vec3& place = state.kinematics[one].position;
        // Those who are a flight of stairs away may be about to come this way.
        const float rise = place.y - endHeight;
        const Vec3 level = place - Vec3(0, std::clamp(rise, -reach / 2, reach / 2), 0);
        const Polyline::Projection direct = claim.way.project(place, claim.length);
        const Polyline::Projection byStairs =
            level == place ? direct : claim.way.project(level, claim.length);
        const auto [along, distance] = byStairs.distance < direct.distance ? byStairs : direct;
        if (one != claim.owner &&
            distance < reach + claim.radius + state.bodyLimits[one].radius + claimMargin) {
            found.emplace_back(along, one);
        }
    }
    std::ranges::sort(found);
    std::vector<Inhabitant> inhabitants(found.size());
    std::ranges::transform(found, inhabitants.begin(), [](const auto& it) { return it.second; });
    return inhabitants;
}

} // namespace populace
