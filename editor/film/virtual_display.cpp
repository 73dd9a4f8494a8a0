#include "film/virtual_display.h"

#include "core/file_descriptor.h"
#include "core/language.h"

#include <QStandardPaths>

#include <fcntl.h>
#include <sys/prctl.h>
#include <unistd.h>

#include <array>
#include <csignal>

namespace populace {
namespace {

/// Returns the number of the display that it chose, or nothing.
std::string startXvfb(const std::string& program) {
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) {
        return {};
    }
    const FileDescriptor answer(ends[0]);
    const std::string descriptor = std::to_string(ends[1]);
    if (fork() == 0) {
        prctl(PR_SET_PDEATHSIG, SIGTERM);
        setpgid(0, 0); // Ctrl+C must not take the display away before the files are in order.
        const int nowhere = open("/dev/null", O_RDWR | O_CLOEXEC);
        for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
            dup2(nowhere, stream);
        }
        execl(program.c_str(), "Xvfb", "-displayfd", descriptor.c_str(), "-nolisten", "tcp",
              "-screen", "0", "64x64x24", nullptr);
        _exit(1);
    }
    close(ends[1]);
    std::string number;
    for (char digit = 0; read(answer, &digit, 1) == 1 && digit != '\n';) {
        number += digit;
    }
    return number;
}

} // namespace

Status ensureDisplay() {
    if (!qEnvironmentVariableIsEmpty("DISPLAY") ||
        !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY")) {
        return Done{};
    }
    const std::string program = QStandardPaths::findExecutable("Xvfb").toStdString();
    if (program.empty()) {
        return error(say("there is no display to draw with; install the packages xvfb and "
                         "libgl1-mesa-dri"));
    }
    const std::string number = startXvfb(program);
    if (number.empty()) {
        return error(say("there is no display to draw with, and {} did not start", program));
    }
    qputenv("DISPLAY", QByteArray::fromStdString(':' + number));
    qputenv("QT_QPA_PLATFORM", "xcb");
    return Done{};
}

} // namespace populace
