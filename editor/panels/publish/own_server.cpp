#include "panels/publish/own_server.h"

#include "core/file.h"
#include "net/server/depot.h"

#include <QStandardPaths>

#include <sys/prctl.h>

#include <csignal>

namespace populace {

void prepareCompanion(QProcess& process, const char* program) {
    process.setProgram(QString::fromStdString(programFolder().parent_path() / "bin" / program));
    process.setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGTERM); });
}

OwnServer::OwnServer() {
    prepareCompanion(process_, "populace-server");
    connect(&process_, &QProcess::readyReadStandardOutput, this, [this] {
        if (process_.readAllStandardOutput().contains('\n')) {
            mayMove_ = false;
            Q_EMIT ready();
        }
    });
    connect(&process_, &QProcess::readyReadStandardError, this, [this] {
        lastWords_ = QString::fromUtf8(process_.readAllStandardError()).trimmed().section('\n', -1);
    });
    connect(&process_, &QProcess::finished, this, &OwnServer::bury);
    connect(&process_, &QProcess::errorOccurred, this, [this](QProcess::ProcessError fault) {
        if (fault == QProcess::FailedToStart) {
            Q_EMIT ended(tr("cannot start %1: %2").arg(process_.program(), process_.errorString()));
        }
    });
}

OwnServer::~OwnServer() {
    stop();
}

std::string OwnServer::inviteArgument(net::Right right) const {
    return '@' + net::Depot::inviteFile(data_, right).string();
}

void OwnServer::start(const std::filesystem::path& world, Reach reach) {
    stop();
    data_ =
        std::filesystem::path(
            QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation).toStdString()) /
        "populace" / "servers" / net::toHex(net::digestOf(world.string())).substr(0, 16);
    reach_ = reach;
    const auto earlier = net::parseInvite(inviteArgument(net::Right::Visit));
    launch(earlier ? earlier->address.port : 0);
}

void OwnServer::launch(std::uint16_t port) {
    mayMove_ = port != 0;
    lastWords_.clear();
    process_.setArguments(
        {"--data", QString::fromStdString(data_), "--listen",
         QString("%1:%2").arg(reach_ == Reach::Network ? "0.0.0.0" : "127.0.0.1").arg(port)});
    process_.start();
}

void OwnServer::bury() {
    if (mayMove_) {
        launch(0);
    } else {
        Q_EMIT ended(lastWords_);
    }
}

void OwnServer::stop() {
    const QSignalBlocker onPurpose(process_);
    process_.terminate();
    if (runs() && !process_.waitForFinished(10'000)) {
        process_.kill();
        process_.waitForFinished();
    }
}

} // namespace populace
