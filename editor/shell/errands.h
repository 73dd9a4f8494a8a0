#pragma once

#include <QThreadPool>

#include <optional>

class QWidget;

namespace populace {

/// Does long work on another thread while the window goes on drawing, but takes no edits. If it is
/// not done in a moment, a dialog says what is going on.
class Errands {
public:
    explicit Errands(QWidget* window) : window_(window) {}

    enum class Cancellable : bool { No, Yes };

    /// None if the user gave up on it. It then runs to its end unheeded, so `work` must own
    /// whatever it reads, and change nothing.
    template <class Work>
    auto run(const QString& label, Work work, Cancellable cancellable = Cancellable::Yes) {
        const auto result = std::make_shared<std::optional<decltype(work())>>();
        const bool done = await(
            label, [result, work = std::move(work)] { result->emplace(work()); }, cancellable);
        return done ? std::move(*result) : std::nullopt;
    }

private:
    bool await(const QString& label, const std::function<void()>& work, Cancellable cancellable);

    QWidget* window_;
    QThreadPool workers_;
};

} // namespace populace
