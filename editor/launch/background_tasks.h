#pragma once

#include <QPromise>
#include <QThreadPool>

#include <optional>

class QWidget;

namespace populace {

/// Runs long work on a worker thread while the window keeps painting, but takes no input. If the
/// work is not done in a moment, a progress dialog appears.
class BackgroundTasks {
public:
    explicit BackgroundTasks(QWidget* window) : window_(window) {}

    enum class Cancellable : bool { No, Yes };
    /// Receives the fraction that is done, and returns false if the work was cancelled.
    using ProgressCallback = std::function<bool(double)>;

    /// Returns nothing if the user cancelled. The work may then still run to its end, so it must
    /// own whatever it reads, and change nothing. It may take a `ProgressCallback`.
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
