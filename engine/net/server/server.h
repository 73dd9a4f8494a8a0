#pragma once

#include "net/line/endpoint.h"
#include "net/server/intake.h"

#include <list>

namespace populace::net {

struct ServerOptions {
    std::filesystem::path data;
    Address listen{"127.0.0.1", 7700};
    std::string publicHost; ///< What invites name. With none, where it listens.
    std::size_t mostVisitors = 256;
    int threads = 0;
    std::filesystem::path take; ///< Where to record, if anywhere.
    /// Is given single lines with no secret in them.
    std::function<void(const std::string&)> log = [](const std::string&) {};
};

/// Hosts one published world. It has no clock of its own but in `run`.
class Server {
public:
    /// Carries on with whatever its data folder holds. The plugins must outlive it.
    static Result<std::unique_ptr<Server>> start(ServerOptions options, const Plugins& plugins);
    Server(const Server&) = delete;
    Server& operator=(const Server&) = delete;
    /// Tells everyone, but saves nothing.
    ~Server();

    Invite invite(Right right);
    ServerStatus status();
    /// Null until something is published.
    const Venue* venue() const { return house_.venue.get(); }

    /// Takes in what has come, waiting at most so long for it, and answers.
    void serve(std::chrono::milliseconds wait = {});
    void step();
    /// Keeps time and saves now and then, until `stops` says so. Then it saves.
    Status run(const std::function<bool()>& stops);
    /// Waits until it is on the disk.
    Status save();

private:
    Server(ServerOptions options, const Plugins& plugins, std::unique_ptr<Depot> depot,
           Endpoint endpoint);
    Status resume();
    Invite inviteOf(const Token& token) const;
    Status keepInvites();

    void admitCallers();
    std::optional<Credentials> credentialsFrom(Line& line) const;
    void admit(std::unique_ptr<Line> line, const Credentials& credentials);
    std::optional<Parting> objectionTo(const Credentials& credentials, const Line& line) const;
    void seeOff();
    void take(Attendee& from, Offer offer);
    void take(Attendee& from, const Directive& directive);
    Status carryOut(const Directive& directive, Reply& reply);
    Status putOut(const Directive& directive);
    Status revoke(const std::string& invite);
    void advanceIntake();
    void relay();
    void beginSaving();
    Status finishSaving();

    ServerOptions options_;
    const Plugins& plugins_;
    std::unique_ptr<Depot> depot_;
    Endpoint endpoint_;
    House house_;
    std::vector<std::unique_ptr<Line>> callers_; ///< Not admitted yet.
    std::list<Attendee> attendees_;
    std::set<Digest> worn_;
    std::optional<Intake> intake_;
    std::future<Status> saving_;
    bool savesSoon_ = false;
    float load_ = 0;
};

} // namespace populace::net
