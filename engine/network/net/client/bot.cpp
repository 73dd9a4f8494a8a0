#include "net/client/bot.h"

#include "sim/state.h"

#include <fmt/core.h>

namespace populace::net {
namespace {

using Seconds = std::chrono::duration<double>;

constexpr float walkingSpeed = 1.6F;
constexpr double strollSeconds = 12;

} // namespace

Bot::Bot(const ConnectOptions& connectOptions, WorldCache& worldCache, unsigned number)
    : remoteVisit_(connectOptions, worldCache), random_(number) {
    remoteVisit_.send(Watch{snapshotEvery});
    remoteVisit_.send(
        Enter{fmt::format("bot-{}", toHex(connectOptions.identity.publicKey()).substr(0, 6))});
}

void Bot::pump() {
    remoteVisit_.pump();
    remoteVisit_.takeMessages();
    const Clock::time_point now = Clock::now();
    const std::array counts{remoteVisit_.replica().counts().snapshots,
                            remoteVisit_.bytesReceived()};
    const auto grown = [&](std::size_t i) {
        return counts[i] - std::min(counts[i], lastCounts_[i]);
    };
    if (joinedAt_) {
        snapshots_ += grown(0);
        bytes_ += grown(1);
    }
    lastCounts_ = counts;
    if (remoteVisit_.isInSync() && remoteVisit_.replica().newest().own != nobody) {
        joinedAt_ = joinedAt_.value_or(now);
        if (now - steered_ >= Seconds(tickSeconds)) {
            steer(now);
        }
    }
}

void Bot::steer(Clock::time_point now) {
    steered_ = now;
    const double seconds = Seconds(now - born_).count();
    const auto stroll = static_cast<std::int64_t>(seconds / strollSeconds);
    if (std::exchange(stroll_, stroll) != stroll) {
        const auto [low, high] = remoteVisit_.world()->state->scenery->ground();
        const Random chance = random_[static_cast<std::uint64_t>(stroll)];
        goal_ = {chance[0U].between(low.x, high.x), chance[1U].between(low.y, high.y)};
    }
    const Vec2 offset = goal_ - onGround(remoteVisit_.replica().newest().position);
    remoteVisit_.send(TimedSteer{
        {.velocity = noLongerThan(offset, walkingSpeed), .heading = headingOf(offset)}, seconds});
}

Bot::Rates Bot::perSecond() const {
    const double seconds = joinedAt_ ? Seconds(Clock::now() - *joinedAt_).count() : 1;
    return {static_cast<double>(snapshots_) / seconds, static_cast<double>(bytes_) / seconds};
}

} // namespace populace::net
