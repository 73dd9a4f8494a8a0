#pragma once

#include "net/protocol.h"

#include <QProcess>

namespace populace {

/// The bundled server, as a child of the editor. Each world has its own data folder and keeps its
/// port, so its invites and its grudges last from one start to the next.
class OwnServer : public QObject {
    Q_OBJECT
public:
    OwnServer();
    ~OwnServer() override;

    enum class Reach : bool { ThisMachine, Network };
    void start(const std::filesystem::path& world, Reach reach);
    /// Waits until it has saved.
    void stop();
    bool runs() const { return process_.state() != QProcess::NotRunning; }
    /// Where its standing invites are, once it is ready.
    std::string inviteArgument(net::Right right) const;

Q_SIGNALS:
    void ready();
    /// By itself, with its last words.
    void ended(const QString& reason);

private:
    void launch(std::uint16_t port);
    void bury();

    QProcess process_;
    std::filesystem::path data_;
    Reach reach_ = Reach::ThisMachine;
    QString lastWords_;
    bool mayMove_ = false; ///< To another port, if it fails on its old one.
};

/// One of the programs that come with the editor. It ends when the editor does.
void prepareCompanion(QProcess& process, const char* program);

} // namespace populace
