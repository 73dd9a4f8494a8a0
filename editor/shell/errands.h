#pragma once

#include <QPromise>
#include <QThreadPool>

#include <optional>

class QWidget;

namespace populace {

/// Does long work on another thread while the window goes on drawing, but takes no edits. If it is
/// not done in a moment, a dialog says what is going on.
class BackgroundTasks {
public:
    explicit BackgroundTasks(QWidget* window) : window_(window) {}

    enum class Cancellable : bool { No, Yes };
    /// Is told the share that is done, and returns whether the work is still wanted.
    using ProgressCallback = std::function<bool(double)>;

    /// None if the user gave up on it. It may then run to its end unheeded, so `work` must own
    /// whatever it reads, and change nothing. It may take a `ProgressCallback`.
    template <class Work>
    auto run(const QString& label, Work work, Cancellable cancellable = Cancellable::Yes) {
        const auto reporting = [work = std::move(work)](const ProgressCallback& report) {
            if constexpr (std::is_invocable_v<Work, ProgressCallback>) {
                return work(report);
            } else {
                return work();
            }
        };
        const auto result = std::make_shared<std::optional<decltype(reporting({}))>>();
        const bool done = runAndWait(
            label,
            [result, reporting](const ProgressCallback& report) {
                result->emplace(reporting(report));
            },
            cancellable);
        return done ? std::move(*result) : std::nullopt;
    }

private:
    bool runAndWait(const QString& label, const std::function<void(const ProgressCallback&)>& work,
                    Cancellable cancellable);

    QWidget* window_;
    QThreadPool workers_;
};

} // namespace populace
