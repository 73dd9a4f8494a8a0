#pragma once

#include "tools/drag.h"
#include "tools/gizmo.h"

#include <bitset>

namespace populace {

/// What a tool would do at a point, for a view to draw.
struct ToolPreview {
    std::vector<Vec3> line;
    QString caption;
};

/// A tool takes over the pointer in every view, and works on points of the floors.
class Tool {
public:
    virtual ~Tool() = default;

    virtual QString hint() const = 0;
    /// `heading` is the direction that the view faces. Returns whether the tool has finished.
    virtual bool press(const Vec3& point, float heading) = 0;
    /// Comes before `press` if the pointer is on something. Returns whether the tool was used
    /// on it, and so has finished.
    virtual bool applyTo(const Selection& /*clicked*/) { return false; }
    virtual void drag(const Vec3& /*point*/) {}
    virtual void release(const Vec3& /*point*/) {}
    /// Enter was pressed.
    virtual void confirm() {}
    virtual ToolPreview previewAt(const Vec3& /*point*/) const { return {}; }
    virtual bool snaps() const { return true; }
};

struct BrushSettings {
    static constexpr float minRadius = 0.25F;
    static constexpr float maxRadius = 50;

    std::string species; ///< A species of the world, or a preset's.
    float radius = 3;
    float density = 0.3F; ///< Inhabitants per square metre.
};

enum class Overlay : std::uint8_t {
    Grid,
    Sight,
    Feelings,
    Paths,
    Walkable,
    Trails,
    Reactions,
    Density,
    Flow,
    Stuck,
    Reputation
};

/// The active tool, the gizmo, snap and brush settings, the cutaway and the overlay switches, which
/// all views share.
class Toolbox : public QObject {
    Q_OBJECT

public:
    /// Null while the pointer selects.
    Tool* tool() const { return tool_.get(); }
    /// The name that the active tool was activated under; empty if there is none.
    const QString& toolName() const { return toolName_; }
    void activateTool(const QString& name, std::unique_ptr<Tool> tool);
    void deactivateTool() { activateTool({}, nullptr); }

    GizmoMode gizmoMode() const { return gizmoMode_; }
    void setGizmoMode(GizmoMode mode);
    const Snap& snap() const { return snap_; }
    void setSnap(const Snap& snap);
    const BrushSettings& brush() const { return brush_; }
    void setBrush(BrushSettings brush);
    const Cutaway& cutaway() const { return cutaway_; }
    void setCutaway(const Cutaway& cutaway);

    bool shows(Overlay overlay) const { return overlays_[static_cast<std::size_t>(overlay)]; }
    void setOverlayShown(Overlay overlay, bool shown);

Q_SIGNALS:
    void changed();

private:
    std::unique_ptr<Tool> tool_;
    QString toolName_;
    GizmoMode gizmoMode_ = GizmoMode::Move;
    Snap snap_;
    BrushSettings brush_;
    Cutaway cutaway_;
    std::bitset<16> overlays_;
};

} // namespace populace
