#include "support/published.h"

#include "support/worlds.h"

#include <thread>

namespace populace::test {

using Stage = net::Standing::Stage;

Published::Guest::Guest(const net::Journey& journey, const std::filesystem::path& folder,
                        Connection connection)
    : library(folder, plugins()), remote(journey, library, std::move(connection.hostEnd)),
      client(std::move(connection.clientEnd)) {}

Figure Published::Guest::figureOf(const std::string& id) const {
    const auto index = static_cast<std::size_t>(
        std::ranges::find(client.roster(), id, &Profile::id) - client.roster().begin());
    const auto& frame = client.snapshot().frame;
    return frame && index < frame->figures.size() ? frame->figures[index]
                                                  : Figure{.mode = Mode::Absent};
}

Published::Published(const std::string& yaml, net::ServerOptions options)
    : options_(std::move(options)) {
    options_.data = scratch.path("data");
    options_.listen.port = 0;
    options_.threads = 1;
    options_.log = [this](const std::string& line) { log_ += line + '\n'; };
    start();
    if (const auto done = yaml.empty() ? net::Reply() : publish(projectOf(yaml)); !done) {
        throw std::runtime_error(toText(done.diagnostics()));
    }
}

void Published::start() {
    auto started = net::Server::start(options_, plugins());
    if (!started) {
        throw std::runtime_error(toText(started.diagnostics()));
    }
    server_ = *std::move(started);
    options_.listen.port = server_->invite(net::Right::Visit).address.port;
}

Published::Guest& Published::call(const net::Journey& journey) {
    Guest& guest = guests_.emplace_back(
        journey, scratch.path("library" + std::to_string(++libraries_)), connectInMemory());
    wait(
        [&] {
            const Stage stage = guest.attendance().standing().stage;
            return stage == Stage::Visiting || stage == Stage::Over ||
                   (stage == Stage::Unpublished && server_->venue() == nullptr);
        },
        0);
    return guest;
}

Published::Guest& Published::enter(const std::string& name, const net::KeyPair& identity) {
    Guest& guest = call({server_->invite(net::Right::Visit), identity});
    guest.client.send(Watch{});
    guest.client.send(Enter{name});
    settle();
    return guest;
}

void Published::drop(const Guest& guest) {
    guests_.remove_if([&](const Guest& one) { return &one == &guest; });
    settle();
}

net::Steward Published::steward(net::Right right, const net::Steward::Patience& patience) {
    return net::Steward(server_->invite(right), [this, patience](const net::Uptake& uptake) {
        settle();
        return !patience || patience(uptake);
    });
}

Result<net::Reply> Published::publish(const Project& project, bool live) {
    return steward(net::Right::Publish).publish({project, plugins().catalogue()}, live);
}

// On loopback a datagram has arrived by the time that it has been sent.
void Published::settle() {
    for (int round = 0; round < 2; ++round) {
        for (Guest& guest : guests_) {
            guest.remote.pump();
            guest.client.poll();
        }
        if (server_ && round == 0) {
            server_->serve();
        }
    }
}

void Published::advance(int ticks) {
    settle();
    for (int tick = 0; tick < ticks && server_; ++tick) {
        server_->step();
        settle();
    }
}

void Published::until(const std::function<bool()>& holds) {
    wait(holds, 1);
}

void Published::wait(const std::function<bool()>& holds, int ticksEach) {
    const auto deadline = net::Clock::now() + std::chrono::minutes(1);
    for (settle(); !holds(); advance(ticksEach)) {
        if (net::Clock::now() > deadline) {
            throw std::runtime_error("it never came to pass; the log says:\n" + log_);
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(ticksEach == 0 ? 1 : 10));
    }
}

} // namespace populace::test
