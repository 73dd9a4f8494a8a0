#pragma once

#include "core/result.h"

#include <functional>
#include <random>

struct duk_hthread;

namespace populace::vrml {

/// Seconds of processor time that this thread has used.
double processorSeconds();

/// A sandboxed JavaScript engine (Duktape) under limits of time and memory. It has no access to
/// files, the network or a real clock.
class JsEngine {
public:
    using Context = duk_hthread*;

    /// `owner` is for native functions to find.
    explicit JsEngine(void* owner);
    JsEngine(const JsEngine&) = delete;
    JsEngine& operator=(const JsEngine&) = delete;
    ~JsEngine();

    /// Anything that may raise a script's error must be done in here. The stack is left as it was.
    Status runProtected(double now, const std::function<void(Context)>& work);
    /// Whether the last work was stopped at a limit.
    bool hitLimit() const { return timedOut_ || outOfMemory_; }

    static void* ownerOf(Context context);

    // For the engine's hooks.
    bool shouldAbort(); ///< Cheap, and may answer a little late.
    bool shouldAbortNow();
    double random();
    double now() const { return now_; }
    void* reallocate(void* block, std::size_t bytes);

private:
    void* owner_;
    Context context_ = nullptr;
    std::size_t bytes_ = 0;
    std::optional<double> deadline_;
    unsigned checks_ = 0;
    std::size_t sinceStop_ = 0; ///< Allocations since a limit was reached.
    bool timedOut_ = false;
    bool outOfMemory_ = false;
    double now_ = 0;
    std::mt19937 random_; ///< Always from the same seed, so that an import can be repeated.
};

} // namespace populace::vrml
