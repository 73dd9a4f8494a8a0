#include "panels/viewport/fly_controls.h"

#include <QGuiApplication>

namespace populace {

FlyControls::FlyControls(OrbitCamera& camera) : camera_(camera) {
    timer_.setInterval(15);
    connect(&timer_, &QTimer::timeout, this, &FlyControls::advance);
}

bool FlyControls::handlesKey(int key) {
    constexpr std::array keys{Qt::Key_W, Qt::Key_A, Qt::Key_S, Qt::Key_D, Qt::Key_Q, Qt::Key_E};
    return std::ranges::count(keys, key) > 0;
}

void FlyControls::setKey(int key, bool down) {
    if (!down) {
        held_.erase(key);
        return;
    }
    held_.insert(key);
    if (!isFlying()) {
        timer_.start();
        sinceStep_.start();
    }
}

void FlyControls::stop() {
    held_.clear();
    timer_.stop();
}

void FlyControls::advance() {
    constexpr float longestStep = 0.2F; // Seconds. After a slow frame it must not leap.
    const float seconds = std::min(static_cast<float>(sinceStep_.restart()) / 1000, longestStep);
    const auto axis = [&](int positive, int negative) {
        return static_cast<float>(held_.count(positive)) -
               static_cast<float>(held_.count(negative));
    };
    const Vec3 way(axis(Qt::Key_D, Qt::Key_A), axis(Qt::Key_E, Qt::Key_Q),
                   axis(Qt::Key_W, Qt::Key_S));
    if (way != Vec3(0)) {
        const bool fast = QGuiApplication::queryKeyboardModifiers().testFlag(Qt::ShiftModifier);
        camera_.fly(glm::normalize(way) * (fast ? 4 * seconds : seconds));
        Q_EMIT moved();
    }
}

} // namespace populace
