#pragma once

#include "core/colour.h"
#include "play/hud.h"
#include "scene/camera.h"

#include <QPainter>

#include <span>

namespace populace {

inline QColor toQColor(Colour colour, int alpha = 255) {
    return {colour.red, colour.green, colour.blue, alpha};
}

/// Draws over a rendered image with a `QPainter`'s pen and brush, in world coordinates. Whatever is
/// behind the camera is left out. Lines end at the cutaway, and are faint on the floors below it.
class WorldPainter {
public:
    WorldPainter(QPainter& painter, const Camera& camera) : painter_(painter), camera_(camera) {}

    QPainter* operator->() const { return &painter_; }
    const Camera& camera() const { return camera_; }
    /// Its captions keep clear of this one's.
    WorldPainter withoutCutaway() const {
        WorldPainter whole = *this;
        whole.camera_.cutaway = {};
        return whole;
    }

    /// Runs `paint` for a thing that stands at a point, unless that is cut away. It is faint if it
    /// is on a lower floor.
    void atFeet(const Vec3& feet, const auto& paint) const {
        if (!camera_.cutaway.hides(feet)) {
            painter_.setOpacity(camera_.cutaway.isDownstairs(feet) ? downstairsOpacity : 1);
            paint();
            painter_.setOpacity(1);
        }
    }

    void line(Vec3 from, Vec3 to) const;
    void path(std::span<const Vec3> points) const;
    /// With a head in the pen's colour.
    void arrow(const Vec3& from, const Vec3& to) const;
    /// A horizontal arc, from the heading `first` through the angle `sweep`.
    void arc(const Vec3& centre, float radius, float first, float sweep) const;
    void ring(const Vec3& centre, float radius) const { arc(centre, radius, 0, 2 * pi); }
    /// A filled polygon. It is drawn only if all of it is in front of the camera.
    void polygon(std::span<const Vec3> corners) const;
    void dot(const Vec3& point, double pixels) const;
    void square(const Vec3& point, double pixels) const;
    /// A label a little above a point, or higher if another is there.
    void caption(const QString& text, const Vec3& point) const;

private:
    static constexpr double downstairsOpacity = 0.3;

    std::optional<QPointF> pointOf(const Vec3& point) const;
    void lineInFront(Vec3 from, Vec3 to) const;

    QPainter& painter_;
    Camera camera_;
    std::shared_ptr<CaptionLayout> captions_ = std::make_shared<CaptionLayout>();
};

} // namespace populace
