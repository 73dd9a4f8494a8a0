#include "player/passage.h"

namespace populace {

Passage::Passage(const net::Journey& journey, const std::filesystem::path& library,
                 const Plugins& plugins, std::unique_ptr<HostLink> link)
    : library_(library, plugins),
      thread_([this, journey, link = std::move(link)](const std::stop_token& stop) mutable {
          run(stop, journey, std::move(link));
      }) {}

void Passage::run(const std::stop_token& stop, const net::Journey& journey,
                  std::unique_ptr<HostLink> link) {
    constexpr std::chrono::milliseconds wait(4);
    net::RemoteHost host(journey, library_, std::move(link));
    while (!stop.stop_requested()) {
        host.pump(wait);
        const net::Attendance& attendance = host.attendance();
        const std::scoped_lock lock(mutex_);
        news_ = {attendance.standing(), attendance.premises(), attendance.avatars()};
    }
    host.leave();
    // A delayed link needs that long to take the farewell.
    for (const auto until = net::Clock::now() + journey.spoilage.latency + wait;
         net::Clock::now() < until;) {
        host.pump(wait);
    }
}

Passage::News Passage::news() const {
    const std::scoped_lock lock(mutex_);
    return news_;
}

} // namespace populace
