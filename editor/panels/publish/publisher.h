#pragma once

#include "document/document.h"
#include "net/client/admin_client.h"
#include "panels/publish/local_server.h"

#include <QTemporaryDir>
#include <QThreadPool>
#include <QTimer>

namespace populace {

/// Publishes the document to a server, and keeps it up to date there. It talks to the server from a
/// worker thread.
class Publisher : public QObject {
    Q_OBJECT
public:
    explicit Publisher(Document& document);
    ~Publisher() override;

    /// Publishes to the server that a publisher's invite names. With an empty invite, it starts a
    /// local server and publishes to that.
    void publish(const QString& invite, LocalServer::ListenScope scope);
    void sendAdminCommand(const net::AdminRequest& adminRequest);
    void cancel() { cancelled_ = true; }
    /// Disconnects, and stops the server if it is the editor's local one.
    void disconnectFromServer();

    /// Whether edits go to the server as they are made. Restoring a revision ends that.
    bool live() const { return live_; }
    void setLive(bool live);

    /// Starts a player with its own identity, and this simulated latency and loss.
    void openPlayer(net::NetworkSimulation networkSimulation);
    void closePlayers();

    /// None while there is no server.
    const std::optional<net::ServerStatus>& status() const { return status_; }
    bool isPublishing() const { return publishing_; }
    bool ownsServer() const { return server_.isRunning(); }
    /// Why the last operation failed, until another succeeds.
    const QString& lastError() const { return lastError_; }

Q_SIGNALS:
    void changed();
    void progressChanged(double share);

private:
    /// State that only the worker thread touches.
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
