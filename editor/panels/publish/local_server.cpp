#include "panels/publish/local_server.h"

#include "core/file.h"
#include "net/server/data_store.h"

#include <QStandardPaths>

#include <sys/prctl.h>

#include <csignal>

namespace populace {

void prepareChildProcess(QProcess& process, const char* program) {
    process.setProgram(QString::fromStdString(programFolder().parent_path() / "bin" / program));
    process.setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGTERM); });
}

LocalServer::LocalServer() {
    prepareChildProcess(process_, "populace-server");
    connect(&process_, &QProcess::readyReadStandardOutput, this, [this] {
        if (process_.readAllStandardOutput().contains('\n')) {
            mayChangePort_ = false;
            Q_EMIT ready();
        }
    });
    connect(&process_, &QProcess::readyReadStandardError, this, [this] {
        lastError_ = QString::fromUtf8(process_.readAllStandardError()).trimmed().section('\n', -1);
    });
    connect(&process_, &QProcess::finished, this, &LocalServer::handleExit);
    connect(&process_, &QProcess::errorOccurred, this, [this](QProcess::ProcessError fault) {
        if (fault == QProcess::FailedToStart) {
            Q_EMIT ended(tr("cannot start %1: %2").arg(process_.program(), process_.errorString()));
        }
    });
}

LocalServer::~LocalServer() {
    stop();
}

std::string LocalServer::inviteArgument(net::AccessLevel right) const {
    return '@' + net::DataStore::inviteFile(data_, right).string();
}

void LocalServer::start(const std::filesystem::path& world, ListenScope scope) {
    stop();
    data_ =
        std::filesystem::path(
            QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation).toStdString()) /
        "populace" / "servers" / net::toHex(net::digestOf(world.string())).substr(0, 16);
    scope_ = scope;
    const auto earlier = net::parseInvite(inviteArgument(net::AccessLevel::Visit));
    launch(earlier ? earlier->address.port : 0);
}

void LocalServer::launch(std::uint16_t port) {
    mayChangePort_ = port != 0;
    lastError_.clear();
    process_.setArguments(
        {"--data", QString::fromStdString(data_), "--listen",
         QString("%1:%2").arg(scope_ == ListenScope::Network ? "0.0.0.0" : "127.0.0.1").arg(port)});
    process_.start();
}

void LocalServer::handleExit() {
    if (mayChangePort_) {
        launch(0);
    } else {
        Q_EMIT ended(lastError_);
    }
}

void LocalServer::stop() {
    const QSignalBlocker onPurpose(process_);
    process_.terminate();
    if (isRunning() && !process_.waitForFinished(10'000)) {
        process_.kill();
        process_.waitForFinished();
    }
}

} // namespace populace
