#include "formats/vrml/execution/js_engine.h"

#include "core/language.h"
#include "formats/vrml/import_limits.h"
#include "formats/vrml/report.h"

#include <duktape.h>
#include <malloc.h>

#include <ctime>

namespace populace::vrml {
namespace {

JsEngine& engineAt(void* heap) {
    return *static_cast<JsEngine*>(heap);
}

/// An error's text, with the line that it came from.
std::string describeError(duk_context* context) {
    const auto lineOf = [](duk_context* inner, void*) -> duk_ret_t {
        return static_cast<duk_ret_t>(duk_get_prop_string(inner, -1, "lineNumber"));
    };
    duk_dup_top(context);
    duk_safe_call(context, lineOf, nullptr, 1, 1);
    const int line = duk_get_int(context, -1);
    constexpr std::size_t longest = 200;
    std::string text;
    for (const char letter : std::string_view(duk_safe_to_string(context, -2)).substr(0, longest)) {
        text += letter >= ' ' && letter <= '~' ? letter : ' ';
    }
    return line > 0 && !text.ends_with(')') ? say("{} (line {})", text, line) : text;
}

} // namespace

double processorSeconds() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

JsEngine::JsEngine(void* owner) : owner_(owner) {
    context_ = duk_create_heap(
        [](void* heap, std::size_t bytes) { return engineAt(heap).reallocate(nullptr, bytes); },
        [](void* heap, void* block, std::size_t bytes) {
            return engineAt(heap).reallocate(block, bytes);
        },
        [](void* heap, void* block) { engineAt(heap).reallocate(block, 0); }, this, nullptr);
    if (context_ == nullptr) {
        throwImportError(say("there is not enough memory to run its Scripts"));
    }
}

JsEngine::~JsEngine() {
    duk_destroy_heap(context_);
}

Status JsEngine::runProtected(double now, const std::function<void(Context)>& work) {
    now_ = now;
    timedOut_ = outOfMemory_ = false;
    sinceStop_ = 0;
    deadline_ = processorSeconds() + maxScriptCallSeconds;
    auto job = std::cref(work);
    const auto run = [](duk_context* context, void* held) -> duk_ret_t {
        (*static_cast<decltype(job)*>(held))(context);
        return 0;
    };
    const duk_idx_t top = duk_get_top(context_);
    std::optional<std::string> fault;
    if (duk_safe_call(context_, run, &job, 0, 1) != DUK_EXEC_SUCCESS && !hitLimit()) {
        fault = describeError(context_);
    }
    duk_set_top(context_, top);
    deadline_.reset();
    if (outOfMemory_) {
        return error(say("it took over the limit of {} MB", maxScriptBytes / megabyte));
    }
    if (timedOut_) {
        return error(say("it ran for over the limit of {} s in one call", maxScriptCallSeconds));
    }
    return fault ? Status(error(*fault)) : Done{};
}

void* JsEngine::ownerOf(Context context) {
    duk_memory_functions functions;
    duk_get_memory_functions(context, &functions);
    return engineAt(functions.udata).owner_;
}

bool JsEngine::shouldAbort() {
    // It is called very often, and reading the clock is slow.
    constexpr unsigned checksPerReading = 8192;
    if (deadline_ && !timedOut_ && ++checks_ % checksPerReading == 0) {
        timedOut_ = processorSeconds() > *deadline_;
    }
    return deadline_ && (timedOut_ || outOfMemory_);
}

bool JsEngine::shouldAbortNow() {
    timedOut_ = timedOut_ || (deadline_ && processorSeconds() > *deadline_);
    return shouldAbort();
}

double JsEngine::random() {
    return static_cast<double>(random_()) / (static_cast<double>(std::mt19937::max()) + 1);
}

/// The engine's allocator. It also fails once time is up, which is the only way to stop a long loop
/// inside the engine itself.
void* JsEngine::reallocate(void* block, std::size_t bytes) {
    constexpr std::size_t slowToFill = 65536;
    // Each failure triggers several garbage collections, so there is some slack to stop in.
    constexpr std::size_t spareBytes = 8 * megabyte;
    constexpr std::size_t spareBlocks = 10'000;
    const std::size_t before = malloc_usable_size(block);
    if (bytes == 0) {
        bytes_ -= before;
        std::free(block);
        return nullptr;
    }
    if (bytes > before) {
        const std::size_t wanted = bytes_ - before + std::min(bytes, 2 * maxScriptBytes);
        outOfMemory_ = outOfMemory_ || wanted > maxScriptBytes;
        const bool stopping = bytes > slowToFill ? shouldAbortNow() : shouldAbort();
        if (wanted > maxScriptBytes + spareBytes || (stopping && ++sinceStop_ > spareBlocks)) {
            return nullptr;
        }
    }
    void* moved = std::realloc(block, bytes);
    if (moved != nullptr) {
        bytes_ += malloc_usable_size(moved) - before;
    }
    return moved;
}

} // namespace populace::vrml

bool duktapeIsLate(void* heap) {
    return populace::vrml::engineAt(heap).shouldAbort();
}

bool duktapeIsLateNow(void* heap) {
    return populace::vrml::engineAt(heap).shouldAbortNow();
}

double duktapeRandom(void* heap) {
    return populace::vrml::engineAt(heap).random();
}

double duktapeMilliseconds(void* heap) {
    return populace::vrml::engineAt(heap).now() * 1000;
}
