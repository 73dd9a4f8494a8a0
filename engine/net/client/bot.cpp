#include "net/client/bot.h"

#include <fmt/core.h>

namespace populace::net {
namespace {

using Seconds = std::chrono::duration<double>;

constexpr float walkingSpeed = 1.6F;
constexpr double strollSeconds = 12;

} // namespace

Bot::Bot(const Journey& journey, Library& library, unsigned number)
    : attendance_(journey, library), random_(number) {
    attendance_.send(Watch{snapshotEvery});
    attendance_.send(
        Enter{fmt::format("bot-{}", toHex(journey.identity.publicKey()).substr(0, 6))});
}

void Bot::pump() {
    attendance_.pump();
    attendance_.takeMail();
    const Clock::time_point now = Clock::now();
    const std::array counts{attendance_.replica().counts().snapshots, attendance_.bytesReceived()};
    const auto grown = [&](std::size_t i) {
        return counts[i] - std::min(counts[i], lastCounts_[i]);
    };
    if (joinedAt_) {
        snapshots_ += grown(0);
        bytes_ += grown(1);
    }
    lastCounts_ = counts;
    if (attendance_.inStep() && attendance_.replica().newest().own != nobody) {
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
        const auto [low, high] = attendance_.premises()->state.scenery->ground();
        const Random chance = random_[static_cast<std::uint64_t>(stroll)];
        goal_ = {chance[0U].between(low.x, high.x), chance[1U].between(low.y, high.y)};
    }
    const Vec2 way = goal_ - onGround(attendance_.replica().newest().position);
    attendance_.send(TimedSteer{
        {.velocity = noLongerThan(way, walkingSpeed), .heading = headingOf(way)}, seconds});
}

Bot::Rates Bot::perSecond() const {
    const double seconds = joinedAt_ ? Seconds(Clock::now() - *joinedAt_).count() : 1;
    return {static_cast<double>(snapshots_) / seconds, static_cast<double>(bytes_) / seconds};
}

} // namespace populace::net
