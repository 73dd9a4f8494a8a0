#pragma once

#include "play/orbit_camera.h"

#include <QElapsedTimer>
#include <QTimer>

#include <set>

namespace populace {

/// Flies a camera for as long as W, A, S, D, Q or E is held.
class FlyControls : public QObject {
    Q_OBJECT

public:
    explicit FlyControls(OrbitCamera& camera);

    static bool handlesKey(int key);
    void setKey(int key, bool down);
    /// From the first key until `stop`.
    bool isFlying() const { return timer_.isActive(); }
    void stop();

Q_SIGNALS:
    void moved();

private:
    void advance();

    OrbitCamera& camera_;
    std::set<int> held_;
    QTimer timer_;
    QElapsedTimer sinceStep_;
};

} // namespace populace
