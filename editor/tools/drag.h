#pragma once

#include "document/document.h"
#include "scene/camera.h"

namespace populace {

/// Snapping: while it is on, it rounds positions to a grid and angles to steps.
struct Snap {
    static constexpr float turnStep = radians(15);

    bool on = false;
    float step = 0.5F;

    float length(float metres) const { return on ? std::round(metres / step) * step : metres; }
    Vec3 point(const Vec3& point) const { return {length(point.x), point.y, length(point.z)}; }
    float turn(float angle) const { return on ? std::round(angle / turnStep) * turnStep : angle; }
};

/// One mouse drag, whose changes make one undo step.
class Drag {
public:
    virtual ~Drag() = default;
    virtual void update(const Ray& ray) = 0;
    void cancel() { document_.cancelGesture(gesture_); }

protected:
    explicit Drag(Document& document) : document_(document), gesture_(document.beginGesture()) {}
    const Document& document() const { return document_; }
    bool commit(const Transaction& transaction) { return document_.commit(transaction, gesture_); }

private:
    Document& document_;
    History::MergeId gesture_;
};

} // namespace populace
