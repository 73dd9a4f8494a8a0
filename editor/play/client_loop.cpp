#include "play/client_loop.h"

#include "session/host_thread.h"

namespace populace {

ClientLoop::ClientLoop() {
    constexpr std::chrono::milliseconds pollInterval(15);
    connect(&timer_, &QTimer::timeout, this, &ClientLoop::poll);
    timer_.start(pollInterval);
    clock_.start();
}

ClientLoop::~ClientLoop() = default;

void ClientLoop::startLocalHost(Host host, const Visit& scriptedVisit) {
    host_ = std::make_unique<HostThread>(std::move(host), takeHostLink(), scriptedVisit);
}

const Host& ClientLoop::stopLocalHost() {
    timer_.stop();
    return host_->stop();
}

void ClientLoop::poll() {
    // After a stall, a key that is held down must not spin the view round.
    constexpr double longestInputStep = 0.2;
    const double time = now();
    Update update{.elapsed = time - std::exchange(lastPoll_, time),
                  .earlierRosterSize = client_.roster().size(),
                  .earlierFrame = client_.snapshot().frame};
    controls_.advance(static_cast<float>(std::min(update.elapsed, longestInputStep)));
    sendInput({controls_.steering(), time});

    const unsigned rosterVersion = client_.revisions() + client_.rewinds();
    update.newFrame = client_.poll();
    update.rosterReplaced = rosterVersion != client_.revisions() + client_.rewinds();
    const bool redraw = applyUpdate(update);
    reportEvents();
    if (redraw) {
        Q_EMIT frameAdvanced();
    }
}

void ClientLoop::reportEvents() {
    for (const Diagnostic& refusal : client_.takeRefusals()) {
        Q_EMIT messagePosted(QString::fromStdString(refusal.message));
    }
    for (const auto& [speaker, text] : client_.takeChat()) {
        Q_EMIT chatReceived(QString::fromStdString(speaker), QString::fromStdString(text));
    }
    const std::shared_ptr<const Frame> frame = client_.snapshot().frame;
    for (const Event& event : client_.takeEvents()) {
        handleEvent(event);
        if (event.kind == Event::Kind::Bump && frame &&
            std::max(event.subject, event.other) < frame->figures.size()) {
            const Vec3 offset =
                frame->figures[event.other].position - frame->figures[event.subject].position;
            Q_EMIT shoved(event.other, unitOr(onGround(offset), Vec2(0)) *
                                           std::clamp(event.amount, 0.F, 2 * visitorTopSpeed));
        }
    }
}

} // namespace populace
