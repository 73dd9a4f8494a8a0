#include "core/interruption.h"

#include <csignal>
#include <cstdlib>
#include <initializer_list>

namespace populace {
namespace {

volatile std::sig_atomic_t receivedSignal = 0;

} // namespace

void deferInterruption() {
    struct sigaction noting{};
    noting.sa_handler = [](int number) { receivedSignal = number; };
    noting.sa_flags = static_cast<int>(SA_RESETHAND | SA_RESTART);
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
        // One that is ignored, as under nohup, stays so.
        if (std::signal(number, SIG_IGN) != SIG_IGN) {
            sigaction(number, &noting, nullptr);
        }
    }
}

bool wasInterrupted() {
    return receivedSignal != 0;
}

void exitAsInterrupted() {
    std::raise(receivedSignal);
    std::_Exit(128 + receivedSignal);
}

} // namespace populace
