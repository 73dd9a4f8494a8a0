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
    void publish(const QString& invite, OwnServer::Reach reach);
    void direct(const net::Directive& directive);
    void cancel() { cancelled_ = true; }
    /// Lets go of the server, and stops it if it is the editor's own.
    void hangUp();

    /// Whether edits go to the server as they are made. Restoring a revision ends that.
    bool live() const { return live_; }
    void setLive(bool live);

    /// With its own identity, and this much done to its link.
    void openPlayer(net::Spoilage spoilage);
    void closePlayers();

    /// None while there is no server.
    const std::optional<net::ServerStatus>& status() const { return status_; }
    bool publishes() const { return publishes_; }
    bool ownsServer() const { return server_.runs(); }
    /// Why the last thing failed, until something next succeeds.
    const QString& fault() const { return fault_; }

Q_SIGNALS:
    void changed();
    void progressed(double share);

private:
    /// What only the other thread touches.
    struct Desk {
        net::Steward steward;
        std::optional<net::Parcel> parcel;
    };
    using Errand = std::function<Result<net::Reply>(Desk&)>;

    void dial(const std::string& invite);
    void send(bool live);
    void run(const Errand& errand, const std::function<void(bool)>& then = {});
    void tend();

    Document& document_;
    OwnServer server_;
    std::string target_;
    OwnServer::Reach reach_ = OwnServer::Reach::ThisMachine;
    std::shared_ptr<Desk> desk_;
    std::optional<net::ServerStatus> status_;
    QString fault_;
    bool publishes_ = false;
    bool published_ = false;
    bool live_ = true;
    bool edited_ = false;
    bool unreachable_ = false;
    int errands_ = 0;
    int idleBeats_ = 0;
    std::atomic<bool> cancelled_ = false;
    QTimer beat_;
    QTemporaryDir invites_;
    std::vector<std::unique_ptr<QProcess>> players_;
    QThreadPool worker_;
};

} // namespace populace
