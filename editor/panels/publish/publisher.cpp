#include "panels/publish/publisher.h"

namespace populace {
namespace {

/// A drag reaches the server as a few steps, not as hundreds.
constexpr std::chrono::milliseconds beat(200);
constexpr int beatsBetweenQuestions = 5;

QString firstErrorOf(const Diagnostics& diagnostics) {
    const auto found = std::ranges::find(diagnostics, Severity::Error, &Diagnostic::severity);
    return found == diagnostics.end() ? QString() : QString::fromStdString(found->message);
}

} // namespace

Publisher::Publisher(Document& document) : document_(document) {
    worker_.setMaxThreadCount(1);
    connect(&beat_, &QTimer::timeout, this, &Publisher::tend);
    connect(&document, &Document::changed, this, [this] { edited_ = true; });
    connect(&document, &Document::replaced, this, [this, file = std::filesystem::path()]() mutable {
        if (std::exchange(file, document_.project().file) != file || file.empty()) {
            hangUp();
        }
        edited_ = true;
    });
    connect(&server_, &OwnServer::ready, this,
            [this] { dial(server_.inviteArgument(net::Right::Own)); });
    connect(&server_, &OwnServer::ended, this, [this](const QString& reason) {
        hangUp();
        fault_ = tr("the server has ended: %1").arg(reason);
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

void Publisher::publish(const QString& invite, OwnServer::Reach reach) {
    const std::string target = invite.trimmed().toStdString();
    if (desk_ && target == target_ && (reach == reach_ || !target.empty())) {
        send(false);
        return;
    }
    hangUp();
    target_ = target;
    reach_ = reach;
    publishes_ = true;
    Q_EMIT changed();
    if (target.empty()) {
        server_.start(document_.project().file, reach);
    } else {
        dial(target);
    }
}

void Publisher::dial(const std::string& invite) {
    const auto parsed = net::parseInvite(invite);
    if (!parsed) {
        hangUp();
        fault_ = firstErrorOf(parsed.diagnostics());
        Q_EMIT changed();
        return;
    }
    const auto patience = [this, told = std::uint64_t{0}](const net::Uptake& uptake) mutable {
        if (std::exchange(told, uptake.fetched) != uptake.fetched && uptake.wanted > 0) {
            Q_EMIT progressed(static_cast<double>(uptake.fetched) /
                              static_cast<double>(uptake.wanted));
        }
        return !cancelled_;
    };
    desk_ = std::make_shared<Desk>(Desk{net::Steward(*parsed, patience)});
    beat_.start(beat);
    send(false);
}

void Publisher::hangUp() {
    cancel();
    worker_.waitForDone();
    beat_.stop();
    desk_.reset();
    server_.stop();
    status_.reset();
    fault_.clear();
    publishes_ = published_ = false;
    Q_EMIT changed();
}

void Publisher::send(bool live) {
    edited_ = false;
    publishes_ = !live;
    fault_.clear();
    Q_EMIT changed();
    run(
        [live, project = document_.project(), &plugins = document_.plugins()](Desk& desk) {
            desk.parcel =
                net::Parcel(project, plugins.catalogue(), desk.parcel ? &*desk.parcel : nullptr);
            return desk.steward.publish(*desk.parcel, live);
        },
        [this, live](bool done) {
            publishes_ = publishes_ && live;
            published_ = published_ || done;
        });
}

void Publisher::direct(const net::Directive& directive) {
    if (directive.verb != net::Directive::Verb::Status) {
        fault_.clear();
    }
    live_ = live_ && directive.verb != net::Directive::Verb::Restore;
    run([directive](Desk& desk) { return desk.steward.direct(directive); });
}

void Publisher::run(const Errand& errand, const std::function<void(bool)>& then) {
    ++errands_;
    cancelled_ = false;
    worker_.start([this, errand, then, desk = desk_] {
        QMetaObject::invokeMethod(this, [this, then, asked = std::weak_ptr(desk),
                                         reply = errand(*desk)] {
            --errands_;
            if (!desk_ || asked.lock() != desk_) {
                return;
            }
            if (reply) {
                status_ = reply->status;
            }
            // A server that answers again has no fault any more. One that refused something has.
            const bool unreachable = !reply && !then;
            fault_ = !reply ? firstErrorOf(reply.diagnostics()) : unreachable_ ? QString() : fault_;
            unreachable_ = unreachable;
            if (then) {
                then(static_cast<bool>(reply));
            }
            Q_EMIT changed();
        });
    });
}

void Publisher::tend() {
    if (errands_ > 0 || !published_) {
        return;
    }
    if (live_ && edited_ && !unreachable_) {
        send(true);
    } else if (++idleBeats_ % beatsBetweenQuestions == 0) {
        direct({});
    }
}

void Publisher::setLive(bool live) {
    live_ = live;
    edited_ = true;
    Q_EMIT changed();
}

void Publisher::openPlayer(net::Spoilage spoilage) {
    // A file, since any user of this machine can read a program's arguments.
    const std::string file = invites_.filePath("invite").toStdString();
    if (const Status kept = net::writeSecret(file, status_.value().invite); !kept) {
        fault_ = firstErrorOf(kept.diagnostics());
        Q_EMIT changed();
        return;
    }
    const auto free = std::ranges::find(players_, QProcess::NotRunning, &QProcess::state);
    const auto number = free - players_.begin() + 1;
    QProcess& player =
        *(free == players_.end() ? players_.emplace_back(std::make_unique<QProcess>()) : *free);
    prepareCompanion(player, "populace-player");
    const QString name = QString("tester %1").arg(number);
    player.setArguments(
        {QString::fromStdString(ownsServer() ? server_.inviteArgument(net::Right::Visit)
                                             : '@' + file),
         "--profile", name, "--play", "0", "--latency", QString::number(spoilage.latency.count()),
         "--loss", QString::number(spoilage.loss)});
    player.start();
}

} // namespace populace
