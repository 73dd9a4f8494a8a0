#pragma once

#include "net/protocol.h"

#include <QProcess>

namespace populace {

/// The bundled server, run as a child process of the editor. Each world has its own data folder and
/// keeps its port, so its invites and its adapted feelings last from one start to the next.
class LocalServer : public QObject {
    Q_OBJECT
public:
    LocalServer();
    ~LocalServer() override;

    enum class ListenScope : bool { ThisMachine, Network };
    void start(const std::filesystem::path& world, ListenScope scope);
    /// Blocks until the server has saved and exited.
    void stop();
    bool isRunning() const { return process_.state() != QProcess::NotRunning; }
    /// The `@FILE` argument for one of its permanent invites. The file exists once the server is
    /// ready.
    std::string inviteArgument(net::AccessLevel right) const;

Q_SIGNALS:
    void ready();
    /// The server has exited by itself. `reason` is its last line on stderr.
    void ended(const QString& reason);

private:
    void launch(std::uint16_t port);
    void handleExit();

    QProcess process_;
    std::filesystem::path data_;
    ListenScope scope_ = ListenScope::ThisMachine;
    QString lastError_;
    bool mayChangePort_ = false; ///< Whether to retry on a new port if the old one fails.
};

/// Sets up a process to run one of the programs that come with the editor. It ends when the editor
/// does.
void prepareChildProcess(QProcess& process, const char* program);

} // namespace populace
