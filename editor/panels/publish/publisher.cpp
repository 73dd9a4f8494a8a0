#include "panels/publish/publisher.h"

namespace populace {
namespace {

/// Live edits are batched, so a drag reaches the server as a few updates, not as hundreds.
constexpr std::chrono::milliseconds publishPollInterval(200);
constexpr int pollsPerStatusQuery = 5;

QString firstErrorOf(const Diagnostics& diagnostics) {
    const auto found = std::ranges::find(diagnostics, Severity::Error, &Diagnostic::severity);
    return found == diagnostics.end() ? QString() : QString::fromStdString(found->message);
}

} // namespace

Publisher::Publisher(Document& document) : document_(document) {
    worker_.setMaxThreadCount(1);
    connect(&pollTimer_, &QTimer::timeout, this, &Publisher::poll);
    connect(&document, &Document::changed, this, [this] { edited_ = true; });
    connect(&document, &Document::replaced, this, [this, file = std::filesystem::path()]() mutable {
        if (std::exchange(file, document_.project().file) != file || file.empty()) {
            disconnectFromServer();
        }
        edited_ = true;
    });
    connect(&server_, &LocalServer::ready, this,
            [this] { connectToServer(server_.inviteArgument(net::AccessLevel::Own)); });
    connect(&server_, &LocalServer::ended, this, [this](const QString& reason) {
        disconnectFromServer();
        lastError_ = tr("the server has exited: %1").arg(reason);
        Q_EMIT changed();
    });
}

Publisher::~Publisher() {
    cancel();
    worker_.waitForDone();
    closePlayers();
}

void Publisher::closePlayers() {
    for (const auto& player : std::exchange(players_, {})) {
        player->terminate();
        player->waitForFinished();
    }
}

void Publisher::publish(const QString& invite, LocalServer::ListenScope scope) {
    const std::string target = invite.trimmed().toStdString();
    if (workerState_ && target == target_ && (scope == scope_ || !target.empty())) {
        send(false);
        return;
    }
    disconnectFromServer();
    target_ = target;
    scope_ = scope;
    publishing_ = true;
    Q_EMIT changed();
    if (target.empty()) {
        server_.start(document_.project().file, scope);
    } else {
        connectToServer(target);
    }
}

void Publisher::connectToServer(const std::string& invite) {
    const auto parsed = net::parseInvite(invite);
    if (!parsed) {
        disconnectFromServer();
        lastError_ = firstErrorOf(parsed.diagnostics());
        Q_EMIT changed();
        return;
    }
    const auto onProgress =
        [this, told = std::uint64_t{0}](const net::UploadProgress& uploadProgress) mutable {
            if (std::exchange(told, uploadProgress.fetched) != uploadProgress.fetched &&
                uploadProgress.wanted > 0) {
                Q_EMIT progressChanged(static_cast<double>(uploadProgress.fetched) /
                                       static_cast<double>(uploadProgress.wanted));
            }
            return !cancelled_;
        };
    workerState_ =
        std::make_shared<WorkerState>(WorkerState{net::AdminClient(*parsed, onProgress)});
    pollTimer_.start(publishPollInterval);
    send(false);
}

void Publisher::disconnectFromServer() {
    cancel();
    worker_.waitForDone();
    pollTimer_.stop();
    workerState_.reset();
    server_.stop();
    status_.reset();
    lastError_.clear();
    publishing_ = published_ = false;
    Q_EMIT changed();
}

void Publisher::send(bool live) {
    edited_ = false;
    publishing_ = !live;
    lastError_.clear();
    Q_EMIT changed();
    run(
        [live, project = document_.project(),
         &plugins = document_.plugins()](WorkerState& workerState) {
            workerState.bundle = net::Bundle(project, plugins.catalogue(),
                                             workerState.bundle ? &*workerState.bundle : nullptr);
            return workerState.adminClient.publish(*workerState.bundle, live);
        },
        [this, live](bool done) {
            publishing_ = publishing_ && live;
            published_ = published_ || done;
        });
}

void Publisher::sendAdminCommand(const net::AdminRequest& adminRequest) {
    if (adminRequest.verb != net::AdminRequest::Verb::Status) {
        lastError_.clear();
    }
    live_ = live_ && adminRequest.verb != net::AdminRequest::Verb::Restore;
    run([adminRequest](WorkerState& workerState) {
        return workerState.adminClient.sendRequest(adminRequest);
    });
}

void Publisher::run(const ServerRequest& request, const std::function<void(bool)>& then) {
    ++pendingRequests_;
    cancelled_ = false;
    worker_.start([this, request, then, desk = workerState_] {
        QMetaObject::invokeMethod(
            this, [this, then, asked = std::weak_ptr(desk), reply = request(*desk)] {
                --pendingRequests_;
                if (!workerState_ || asked.lock() != workerState_) {
                    return;
                }
                if (reply) {
                    status_ = reply->status;
                }
                // An error from an unreachable server clears when it answers again. An error from a
                // refused request stays.
                const bool unreachable = !reply && !then;
                lastError_ = !reply         ? firstErrorOf(reply.diagnostics())
                             : unreachable_ ? QString()
                                            : lastError_;
                unreachable_ = unreachable;
                if (then) {
                    then(static_cast<bool>(reply));
                }
                Q_EMIT changed();
            });
    });
}

void Publisher::poll() {
    if (pendingRequests_ > 0 || !published_) {
        return;
    }
    if (live_ && edited_ && !unreachable_) {
        send(true);
    } else if (++idlePolls_ % pollsPerStatusQuery == 0) {
        sendAdminCommand({});
    }
}

void Publisher::setLive(bool live) {
    live_ = live;
    edited_ = true;
    Q_EMIT changed();
}

void Publisher::openPlayer(net::NetworkSimulation networkSimulation) {
    // The invite goes through a file, since any user of this machine can read a program's
    // arguments.
    const std::string file = invites_.filePath("invite").toStdString();
    auto invite = net::parseInvite(status_.value().invite);
    if (invite && ownsServer()) {
        invite->address.host = "127.0.0.1"; // This machine's name may not resolve here.
    }
    if (const Status kept = invite ? net::writeSecret(file, toText(*invite)) : invite.diagnostics();
        !kept) {
        lastError_ = firstErrorOf(kept.diagnostics());
        Q_EMIT changed();
        return;
    }
    const auto free = std::ranges::find(players_, QProcess::NotRunning, &QProcess::state);
    const auto number = free - players_.begin() + 1;
    QProcess& player =
        *(free == players_.end() ? players_.emplace_back(std::make_unique<QProcess>()) : *free);
    prepareChildProcess(player, "populace-player");
    const QString name = QString("tester %1").arg(number);
    player.setArguments({QString::fromStdString('@' + file), "--profile", name, "--play", "0",
                         "--latency", QString::number(networkSimulation.latency.count()), "--loss",
                         QString::number(networkSimulation.loss)});
    player.start();
}

} // namespace populace
