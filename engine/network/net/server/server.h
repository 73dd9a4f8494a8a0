#pragma once

#include "net/server/publish_job.h"
#include "net/server/snapshot_dispatcher.h"
#include "net/transport/endpoint.h"

#include <list>

namespace populace::net {

struct ServerOptions {
    std::filesystem::path data;
    Address listen{"127.0.0.1", 7700};
    std::string publicHost; ///< What invites name. With none, where it listens.
    std::size_t visitorLimit = 256;
    int threads = 0;
    std::filesystem::path take; ///< Where to record, if anywhere.
    /// Receives single lines with no secret in them.
    std::function<void(const std::string&)> log = [](const std::string&) {};
};

/// Hosts one published world. Only `run` uses a clock.
class Server {
public:
    /// Carries on with whatever its data folder holds. The plugins must outlive it.
    static Result<std::unique_ptr<Server>> start(ServerOptions options, const Plugins& plugins);
    Server(const Server&) = delete;
    Server& operator=(const Server&) = delete;
    /// Disconnects everyone, but saves nothing.
    ~Server();

    Invite invite(AccessLevel right);
    ServerStatus status();
    /// Null until something is published.
    const HostedWorld* hostedWorld() const { return context_.hostedWorld.get(); }

    /// Takes in what has come, waiting at most so long for it, and answers.
    void serve(std::chrono::milliseconds wait = {});
    void step();
    /// Runs in real time, with an autosave now and then, until `stops` returns true. Then it saves.
    Status run(const std::function<bool()>& stops);
    /// Saves, and waits until the data is on the disk.
    Status save();

private:
    Server(ServerOptions options, const Plugins& plugins, std::unique_ptr<DataStore> dataStore,
           Endpoint endpoint);
    Status resume();
    Invite inviteOf(const Token& token) const;
    Status saveInvites();

    void admitPending();
    std::optional<Credentials> credentialsFrom(Connection& connection) const;
    void admit(std::unique_ptr<Connection> connection, const Credentials& credentials);
    std::optional<DisconnectReason> rejectionReason(const Credentials& credentials,
                                                    const Connection& connection) const;
    void removeDisconnected();
    void handleRequest(ClientSession& from, PublishRequest request);
    void handleRequest(ClientSession& from, const AdminRequest& adminRequest);
    Status executeAdminRequest(const AdminRequest& adminRequest, AdminReply& reply);
    Status kickOrBan(const AdminRequest& adminRequest);
    Status revoke(const std::string& invite);
    void advancePublishJob();
    void sendUpdates();
    void beginSaving();
    Status finishSaving();
    Status saveTake();

    ServerOptions options_;
    const Plugins& plugins_;
    std::unique_ptr<DataStore> dataStore_;
    Endpoint endpoint_;
    ServerContext context_;
    std::vector<std::unique_ptr<Connection>> pending_; ///< Not admitted yet.
    std::list<ClientSession> sessions_;
    SnapshotDispatcher snapshots_{options_.threads};
    Clock::duration lag_{}; ///< How far `run` is behind its schedule.
    std::set<Digest> worn_;
    std::optional<PublishJob> publishJob_;
    std::future<Status> saving_;
    bool savesSoon_ = false;
    bool takeBegun_ = false;
    float load_ = 0;
};

} // namespace populace::net
