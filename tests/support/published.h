#pragma once

#include "net/client/remote_host.h"
#include "net/client/steward.h"
#include "net/server/server.h"
#include "session/client.h"
#include "support/files.h"

#include <list>

namespace populace::test {

/// A real server on loopback and its callers, all on this thread and in lock-step.
class Published {
public:
    /// With no text, nothing is published yet.
    explicit Published(const std::string& yaml = {}, net::ServerOptions options = {});

    net::Server* operator->() { return server_.get(); }
    const State& state() const { return server_->venue()->state(); }
    const std::string& log() const { return log_; }

    struct Guest {
        Guest(const net::Journey& journey, const std::filesystem::path& folder,
              Connection connection);

        net::Library library;
        net::RemoteHost remote;
        Client client;

        const net::Attendance& attendance() const { return remote.attendance(); }
        std::string fault() const { return attendance().standing().fault; }
        Figure figureOf(const std::string& id) const;
    };

    /// Waits until it has the world, or has been turned away. The library is one of its own.
    Guest& call(const net::Journey& journey);
    /// The same, and it watches and enters.
    Guest& enter(const std::string& name, const net::KeyPair& identity = net::KeyPair::fresh());
    void drop(const Guest& guest);

    /// Serves while it waits. `patience` may give it up.
    net::Steward steward(net::Right right, const net::Steward::Patience& patience = {});
    Result<net::Reply> publish(const Project& project, bool live = false);

    /// Lets every message that is waiting arrive, and be answered.
    void settle();
    void advance(int ticks);
    /// Advances until it holds. Throws if that takes absurdly long.
    void until(const std::function<bool()>& holds);

    /// Without saving. The next keeps the port.
    void kill() { server_.reset(); }
    void start();

    Scratch scratch;

private:
    void wait(const std::function<bool()>& holds, int ticksEach);

    net::ServerOptions options_;
    std::string log_;
    std::unique_ptr<net::Server> server_;
    std::list<Guest> guests_;
    int libraries_ = 0;
};

} // namespace populace::test
