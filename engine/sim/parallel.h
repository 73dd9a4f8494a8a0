#pragma once

#include "spatial/grid.h"

#include <functional>
#include <memory>

namespace populace {

/// Threads to share passes out to. How work is shared never changes a result, because each piece
/// of it writes only what is its own.
class Workers {
public:
    /// Zero means one for each processor.
    explicit Workers(int threads);
    Workers(Workers&&) noexcept;
    Workers& operator=(Workers&&) noexcept;
    ~Workers();

    /// Any parallel work that `task` starts keeps to these threads.
    void run(const std::function<void()>& task) const;

private:
    struct Arena;
    std::unique_ptr<Arena> arena_;
};

/// Calls `work` with runs, of about `grain` or more, that together cover 0 to `count`.
void forRuns(std::uint32_t count, std::uint32_t grain, const std::function<void(Run)>& work);

template <class Work>
void forEach(std::uint32_t count, const Work& work, std::uint32_t grain = 2048) {
    forRuns(count, grain, [&](Run run) {
        for (std::uint32_t i = run.begin; i < run.end; ++i) {
            work(i);
        }
    });
}

} // namespace populace
