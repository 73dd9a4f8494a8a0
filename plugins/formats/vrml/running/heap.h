#pragma once

#include "core/result.h"

#include <functional>
#include <random>

struct duk_hthread;

namespace populace::vrml {

/// Seconds of processor time that this thread has used.
double processorSeconds();

/// A JavaScript engine under limits of time and memory. It knows no files, network or real clock.
class Heap {
public:
    using Context = duk_hthread*;

    /// `owner` is for native functions to find.
    explicit Heap(void* owner);
    Heap(const Heap&) = delete;
    Heap& operator=(const Heap&) = delete;
    ~Heap();

    /// Anything that may raise a script's error must be done in here. The stack is left as it was.
    Status guarded(double now, const std::function<void(Context)>& work);
    /// Whether the last work was stopped at a limit.
    bool ranAway() const { return late_ || full_; }

    static void* ownerOf(Context context);

    // For the engine's hooks.
    bool isLate(); ///< Cheap, and may answer a little late.
    bool isLateNow();
    double random();
    double now() const { return now_; }
    void* resize(void* block, std::size_t bytes);

private:
    void* owner_;
    Context context_ = nullptr;
    std::size_t bytes_ = 0;
    std::optional<double> deadline_;
    unsigned checks_ = 0;
    std::size_t sinceStop_ = 0; ///< Blocks that were asked for after a limit was reached.
    bool late_ = false;
    bool full_ = false;
    double now_ = 0;
    std::mt19937 random_; ///< Always from the same seed, so that an import can be repeated.
};

} // namespace populace::vrml
