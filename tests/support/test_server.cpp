#include "support/test_server.h"

#include "support/worlds.h"

#include <thread>

namespace populace::test {

using Stage = net::VisitStatus::Stage;

TestServer::TestClient::TestClient(const net::ConnectOptions& connectOptions,
                                   const std::filesystem::path& folder, LinkPair connection)
    : library(folder, plugins()), remote(connectOptions, library, std::move(connection.hostEnd)),
      client(std::move(connection.clientEnd)) {}

Figure TestServer::TestClient::figureOf(const std::string& id) const {
    const auto index = static_cast<std::size_t>(
        std::ranges::find(client.roster(), id, &Profile::id) - client.roster().begin());
    const auto& frame = client.snapshot().frame;
    return frame && index < frame->figures.size() ? frame->figures[index]
                                                  : Figure{.mode = Mode::Absent};
}

TestServer::TestServer(const std::string& yaml, net::ServerOptions options)
    : options_(std::move(options)) {
    options_.data = scratch.path("data");
    options_.listen.port = 0;
    options_.threads = 1;
    options_.log = [this](const std::string& line) { log_ += line + '\n'; };
    start();
    if (const auto done = yaml.empty() ? net::AdminReply() : publish(projectOf(yaml)); !done) {
        throw std::runtime_error(toText(done.diagnostics()));
    }
}

void TestServer::start() {
    auto started = net::Server::start(options_, plugins());
    if (!started) {
        throw std::runtime_error(toText(started.diagnostics()));
    }
    server_ = *std::move(started);
    options_.listen.port = server_->invite(net::AccessLevel::Visit).address.port;
}

TestServer::TestClient& TestServer::connectClient(const net::ConnectOptions& connectOptions) {
    TestClient& guest = guests_.emplace_back(
        connectOptions, scratch.path("library" + std::to_string(++libraries_)), connectInMemory());
    wait(
        [&] {
            const Stage stage = guest.attendance().status().stage;
            return stage == Stage::Visiting || stage == Stage::Over ||
                   (stage == Stage::Unpublished && server_->hostedWorld() == nullptr);
        },
        0);
    return guest;
}

TestServer::TestClient& TestServer::enter(const std::string& name, const net::KeyPair& identity) {
    TestClient& guest = connectClient({server_->invite(net::AccessLevel::Visit), identity});
    guest.client.send(Watch{});
    guest.client.send(Enter{name});
    settle();
    return guest;
}

void TestServer::dropClient(const TestClient& guest) {
    guests_.remove_if([&](const TestClient& one) { return &one == &guest; });
    settle();
}

net::AdminClient TestServer::adminClient(net::AccessLevel right,
                                         const net::AdminClient::ProgressCallback& onProgress) {
    return net::AdminClient(server_->invite(right),
                            [this, onProgress](const net::UploadProgress& uploadProgress) {
                                settle();
                                return !onProgress || onProgress(uploadProgress);
                            });
}

Result<net::AdminReply> TestServer::publish(const Project& project, bool live) {
    return adminClient(net::AccessLevel::Publish).publish({project, plugins().catalogue()}, live);
}

// On loopback a datagram has arrived by the time that it has been sent.
void TestServer::settle() {
    for (int round = 0; round < 2; ++round) {
        for (TestClient& guest : guests_) {
            guest.remote.pump();
            guest.client.poll();
        }
        if (server_ && round == 0) {
            server_->serve();
        }
    }
}

void TestServer::advance(int ticks) {
    settle();
    for (int tick = 0; tick < ticks && server_; ++tick) {
        server_->step();
        settle();
    }
}

void TestServer::advanceUntil(const std::function<bool()>& holds) {
    wait(holds, 1);
}

void TestServer::wait(const std::function<bool()>& holds, int ticksEach) {
    const auto deadline = net::Clock::now() + std::chrono::minutes(1);
    for (settle(); !holds(); advance(ticksEach)) {
        if (net::Clock::now() > deadline) {
            throw std::runtime_error("it never came to pass; the log says:\n" + log_);
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(ticksEach == 0 ? 1 : 10));
    }
}

} // namespace populace::test
