#pragma once

#include "document/document.h"
#include "net/client/steward.h"
#include "panels/publish/own_server.h"

#include <QTemporaryDir>
#include <QThreadPool>
#include <QTimer>

namespace populace {

/// Puts the document on a server, and keeps it up to date there. It speaks to the server from a
/// thread of its own.
class Publisher : public QObject {
    Q_OBJECT
public:
    explicit Publisher(Document& document);
    ~Publisher() override;

    /// To the server of a publisher's invite, or with none to the editor's own, which it starts.
    void publish(const QString& invite, LocalServer::ListenScope scope);
    void sendAdminCommand(const net::AdminRequest& adminRequest);
    void cancel() { cancelled_ = true; }
    /// Lets go of the server, and stops it if it is the editor's own.
    void disconnectFromServer();

    /// Whether edits go to the server as they are made. Restoring a revision ends that.
    bool live() const { return live_; }
    void setLive(bool live);

    /// With its own identity, and this much done to its link.
    void openPlayer(net::NetworkSimulation networkSimulation);
    void closePlayers();

    /// None while there is no server.
    const std::optional<net::ServerStatus>& status() const { return status_; }
    bool isPublishing() const { return publishing_; }
    bool ownsServer() const { return server_.isRunning(); }
    /// Why the last thing failed, until something next succeeds.
    const QString& lastError() const { return lastError_; }

Q_SIGNALS:
    void changed();
    void progressChanged(double share);

private:
    /// What only the other thread touches.
    struct WorkerState {
        net::AdminClient adminClient;
        std::optional<net::Bundle> bundle;
    };
    using ServerRequest = std::function<Result<net::AdminReply>(WorkerState&)>;

    void connectToServer(const std::string& invite);
    void send(bool live);
    void run(const ServerRequest& request, const std::function<void(bool)>& then = {});
    void poll();

    Document& document_;
    LocalServer server_;
    std::string target_;
    LocalServer::ListenScope scope_ = LocalServer::ListenScope::ThisMachine;
    std::shared_ptr<WorkerState> workerState_;
    std::optional<net::ServerStatus> status_;
    QString lastError_;
    bool publishing_ = false;
    bool published_ = false;
    bool live_ = true;
    bool edited_ = false;
    bool unreachable_ = false;
    int pendingRequests_ = 0;
    int idlePolls_ = 0;
    std::atomic<bool> cancelled_ = false;
    QTimer pollTimer_;
    QTemporaryDir invites_;
    std::vector<std::unique_ptr<QProcess>> players_;
    QThreadPool worker_;
};

} // namespace populace
