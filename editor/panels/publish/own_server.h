#pragma once

#include "net/protocol.h"

#include <QProcess>

namespace populace {

/// The bundled server, as a child of the editor. Each world has its own data folder and keeps its
/// port, so its invites and its grudges last from one start to the next.
class LocalServer : public QObject {
    Q_OBJECT
public:
    LocalServer();
    ~LocalServer() override;

    enum class ListenScope : bool { ThisMachine, Network };
    void start(const std::filesystem::path& world, ListenScope scope);
    /// Waits until it has saved.
    void stop();
    bool isRunning() const { return process_.state() != QProcess::NotRunning; }
    /// Where its standing invites are, once it is ready.
    std::string inviteArgument(net::AccessLevel right) const;

Q_SIGNALS:
    void ready();
    /// By itself, with its last words.
    void ended(const QString& reason);

private:
    void launch(std::uint16_t port);
    void handleExit();

    QProcess process_;
    std::filesystem::path data_;
    ListenScope scope_ = ListenScope::ThisMachine;
    QString lastError_;
    bool mayChangePort_ = false; ///< To another port, if it fails on its old one.
};

/// One of the programs that come with the editor. It ends when the editor does.
void prepareChildProcess(QProcess& process, const char* program);

} // namespace populace
