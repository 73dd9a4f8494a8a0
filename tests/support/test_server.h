#pragma once

#include "net/client/admin_client.h"
#include "net/client/remote_host.h"
#include "net/server/server.h"
#include "session/client.h"
#include "support/files.h"

#include <list>

namespace populace::test {

/// A real server on loopback and its clients, all on this thread and in lock-step.
class TestServer {
public:
    /// With no text, nothing is published yet.
    explicit TestServer(const std::string& yaml = {}, net::ServerOptions options = {});

    net::Server* operator->() { return server_.get(); }
    const State& state() const { return server_->hostedWorld()->state(); }
    const std::string& log() const { return log_; }

    struct TestClient {
        TestClient(const net::ConnectOptions& connectOptions, const std::filesystem::path& folder,
                   LinkPair connection);

        net::WorldCache library;
        net::RemoteHost remote;
        Client client;

        const net::RemoteVisit& attendance() const { return remote.remoteVisit(); }
        std::string fault() const { return attendance().status().fault; }
        Figure figureOf(const std::string& id) const;
    };

    /// Connects a client, and waits until it has the world or has been refused. Each client has its
    /// own cache.
    TestClient& connectClient(const net::ConnectOptions& connectOptions);
    /// Connects a client, which then watches and enters the world.
    TestClient& enter(const std::string& name,
                      const net::KeyPair& identity = net::KeyPair::generate());
    void dropClient(const TestClient& guest);

    /// An admin client that keeps the server running while it waits. `onProgress` may cancel it.
    net::AdminClient adminClient(net::AccessLevel right,
                                 const net::AdminClient::ProgressCallback& onProgress = {});
    Result<net::AdminReply> publish(const Project& project, bool live = false);

    /// Lets every message that is waiting arrive, and be answered.
    void settle();
    void advance(int ticks);
    /// Advances until it holds. Throws if that takes absurdly long.
    void advanceUntil(const std::function<bool()>& holds);

    /// Stops the server without saving. The next start keeps the port.
    void kill() { server_.reset(); }
    void start();

    Scratch scratch;

private:
    void wait(const std::function<bool()>& holds, int ticksEach);

    net::ServerOptions options_;
    std::string log_;
    std::unique_ptr<net::Server> server_;
    std::list<TestClient> guests_;
    int libraries_ = 0;
};

} // namespace populace::test
