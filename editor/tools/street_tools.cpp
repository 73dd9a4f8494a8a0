#include "tools/street_tools.h"

#include "core/language.h"
#include "document/qt_text.h"
#include "operations/activity_layout.h"
#include "operations/authoring.h"
#include "operations/street_operations.h"
#include "schema/describe.h"
#include "tools/click_tools.h"
#include "tools/scenery_picking.h"
#include "world/operations.h"

namespace populace {
namespace {

/// Two points nearer than this are one click.
constexpr float shortestStroke = 1;

bool isStroke(const Vec3& from, const Vec3& to) {
    return glm::length(onGround(to - from)) >= shortestStroke;
}

/// The entity that a tool has just added and selected, if it did.
std::optional<Handle> selectedIfOf(const Document& document, Kind kind) {
    const Handle handle = document.selection().handle;
    return handle.kind == kind ? std::optional(handle) : std::nullopt;
}

void appendTo(Document& document, Handle handle, const std::string& list, const Value& item) {
    Record record = *document.world().find(handle);
    setAt(record, PropertyPath{list, SIZE_MAX}, item);
    document.commit({say("Change {}", record.text(idKey)), {makeEdit(handle, record)}});
}

ToolPreview strokePreview(const Vec3& from, const Vec3& to) {
    return {{from, to}, tr("%L1 m").arg(glm::length(onGround(to - from)), 0, 'f', 1)};
}

class StreamTool final : public Tool {
public:
    StreamTool(Document& document, const std::string& species)
        : document_(document), species_(species) {}

    QString hint() const override {
        return from_ ? tr("Click where they leave  ·  Esc cancels")
                     : tr("Click where people come from, or drag from there to where they leave  · "
                          " Esc finishes");
    }

    bool press(const Vec3& point, float /*heading*/) override {
        from_ = from_.value_or(point);
        return false;
    }

    void release(const Vec3& point) override {
        if (from_ && isStroke(*from_, point)) {
            addStream(document_, species_, *std::exchange(from_, {}), point);
        }
    }

    ToolPreview previewAt(const Vec3& point) const override {
        return from_ ? strokePreview(*from_, point) : ToolPreview();
    }

private:
    Document& document_;
    const std::string& species_;
    std::optional<Vec3> from_;
};

class WalkwayTool final : public Tool {
public:
    WalkwayTool(Document& document, const std::string& species)
        : document_(document), species_(species) {}

    QString hint() const override {
        return lastPoint()
                   ? tr("Click the next point of the walkway  ·  Click the last again to start "
                        "another  ·  Esc finishes")
                   : tr("Click where the walkway starts, or drag along it  ·  Esc finishes");
    }

    bool press(const Vec3& point, float /*heading*/) override {
        if (!lastPoint()) {
            start_ = point;
        } else if (drawn() && !isStroke(*lastPoint(), point)) {
            start_.reset();
            walkway_.reset();
        }
        return false;
    }

    void release(const Vec3& point) override {
        if (!lastPoint() || !isStroke(*lastPoint(), point)) {
            return;
        }
        if (const std::optional<Walkway> walkway = drawn()) {
            const Vec2 own =
                FloorPatch{walkway->position, walkway->heading}.toLocal(onGround(point));
            appendTo(document_, *walkway_, keyOf<&Walkway::points>(),
                     pointValue(atHeight(own, point.y - walkway->position.y), false));
        } else {
            addWalkway(document_, species_, *start_, point);
            walkway_ = selectedIfOf(document_, Kind::Walkway);
        }
    }

    ToolPreview previewAt(const Vec3& point) const override {
        return lastPoint() ? strokePreview(*lastPoint(), point) : ToolPreview();
    }

private:
    /// It is read back from the document, so that Undo removes the last point.
    std::optional<Walkway> drawn() const {
        const Record* record = walkway_ ? document_.world().find(*walkway_) : nullptr;
        return record != nullptr ? std::optional(resolve<Walkway>(*record)) : std::nullopt;
    }

    std::optional<Vec3> lastPoint() const {
        const std::optional<Walkway> walkway = drawn();
        return walkway && !walkway->points.empty() ? walkway->worldPoints().back() : start_;
    }

    Document& document_;
    const std::string& species_;
    std::optional<Vec3> start_;
    std::optional<Handle> walkway_;
};

/// A drag draws a patch that faces the viewer, and a click places one of the usual size.
class PatchTool final : public Tool {
public:
    PatchTool(QString hint, std::function<void(const FloorPatch&)> add)
        : hint_(std::move(hint)), add_(std::move(add)) {}

    QString hint() const override { return tr("%1  ·  Esc finishes").arg(hint_); }

    bool press(const Vec3& point, float heading) override {
        corner_ = point;
        heading_ = 90 * std::round(degrees(wrapped(heading + pi)) / 90);
        return false;
    }

    void release(const Vec3& point) override {
        if (corner_) {
            add_(patchTo(point));
            corner_.reset();
        }
    }

    ToolPreview previewAt(const Vec3& point) const override {
        if (!corner_) {
            return {};
        }
        const FloorPatch patch = patchTo(point);
        ToolPreview preview{
            {}, tr("%L1 × %L2 m").arg(patch.size.x, 0, 'f', 1).arg(patch.size.y, 0, 'f', 1)};
        for (std::size_t i = 0; i <= 4; ++i) {
            preview.line.push_back(atHeight(patch.corners().at(i % 4), patch.position.y));
        }
        return preview;
    }

private:
    FloorPatch patchTo(const Vec3& point) const {
        // A drag over a grandstand ends on its steps, and belongs to the floor under them.
        FloorPatch patch{atHeight(onGround(*corner_ + point) / 2.F, std::min(corner_->y, point.y)),
                         heading_};
        patch.size = isStroke(*corner_, point)
                         ? glm::max(2.F * glm::abs(patch.toLocal(onGround(point))), shortestStroke)
                         : Activity().size;
        return patch;
    }

    QString hint_;
    std::function<void(const FloorPatch&)> add_;
    std::optional<Vec3> corner_;
    float heading_ = 0;
};

/// For a queue or a custom activity.
class ActivityPointsTool final : public Tool {
public:
    ActivityPointsTool(Document& document, ActivityType kind) : document_(document), kind_(kind) {}

    QString hint() const override {
        if (kind_ == ActivityType::Queue) {
            return placed() != nullptr
                       ? tr("The queue is placed. To draw another line for it, click its points  · "
                            " Esc finishes")
                       : tr("Click a stall, or where the one who is served stands  ·  Esc cancels");
        }
        return placed() != nullptr ? tr("Click each further slot  ·  Esc finishes")
                                   : tr("Click the first slot  ·  Esc cancels");
    }

    bool applyTo(const Selection& clicked) override {
        if (kind_ != ActivityType::Queue || placed() != nullptr ||
            clicked.handle.kind != Kind::Prop) {
            return false;
        }
        const auto place = customerPlaceAt(document_.layout().state(),
                                           resolve<Prop>(*document_.world().find(clicked.handle)),
                                           sceneryBoundsOf(document_, clicked.handle));
        if (place) {
            addActivity(document_, kind_, *place);
        }
        return place.has_value();
    }

    bool press(const Vec3& point, float heading) override {
        if (placed() == nullptr) {
            addActivity(document_, kind_,
                        {point, degrees(kind_ == ActivityType::Queue ? heading : heading + pi)});
            activity_ = selectedIfOf(document_, Kind::Activity);
            hasDrawnLine_ = false;
            return false;
        }
        const auto activity = resolve<Activity>(*placed());
        const Value own = pointValue(atHeight(activity.toLocal(onGround(point)), 0), true);
        if (kind_ == ActivityType::Queue) {
            extendLine(own);
            return false;
        }
        // With no slots listed there is one at its position, which must stay.
        Record record = *placed();
        for (const Value& slot : activity.slots.empty() ? List{glm::dvec2(0), own} : List{own}) {
            setAt(record, PropertyPath{keyOf<&Activity::slots>(), SIZE_MAX},
                  Record{{{keyOf<&ActivitySlot::position>(), slot}}});
        }
        document_.commit(
            {say("Change {}", activity.id), {makeEdit(*activity_, std::move(record))}});
        return false;
    }

    ToolPreview previewAt(const Vec3& point) const override {
        if (placed() == nullptr || kind_ != ActivityType::Queue) {
            return {};
        }
        const auto queue = resolve<Activity>(*placed());
        return strokePreview(
            atHeight(queue.toWorld(hasDrawnLine_ && !queue.line.empty() ? queue.line.back()
                                                                        : queue.headOfLine()),
                     queue.position.y),
            point);
    }

private:
    const Record* placed() const {
        return activity_ ? document_.world().find(*activity_) : nullptr;
    }

    /// The first point replaces the line that the queue was given.
    void extendLine(const Value& point) {
        Record record = *placed();
        if (!std::exchange(hasDrawnLine_, true)) {
            record.set(keyOf<&Activity::line>(), List());
        }
        setAt(record, PropertyPath{keyOf<&Activity::line>(), SIZE_MAX}, point);
        document_.commit({say("Change {}", record.text(idKey)), {makeEdit(*activity_, record)}});
    }

    Document& document_;
    ActivityType kind_;
    std::optional<Handle> activity_;
    bool hasDrawnLine_ = false;
};

} // namespace

std::unique_ptr<Tool> makeStreamTool(Document& document, const std::string& species) {
    return std::make_unique<StreamTool>(document, species);
}

std::unique_ptr<Tool> makeWalkwayTool(Document& document, const std::string& species) {
    return std::make_unique<WalkwayTool>(document, species);
}

std::unique_ptr<Tool> makeActivityTool(Document& document, ActivityType kind) {
    if (kind == ActivityType::Queue || kind == ActivityType::Custom) {
        return std::make_unique<ActivityPointsTool>(document, kind);
    }
    return std::make_unique<PatchTool>(
        kind == ActivityType::Sit
            ? tr("Drag over the seats that people may use, or over open ground for benches")
        : kind == ActivityType::Talk
            ? tr("Drag over the ground where people stand and talk")
            : tr("Drag round a performer, or in front of what people look at"),
        [&document, kind](FloorPatch patch) {
            // With no performer, they look where the viewer does.
            patch.heading += kind == ActivityType::Watch ? 180 : 0;
            addActivity(document, kind, patch);
        });
}

std::unique_ptr<Tool> makeAudienceTool(Document& document) {
    return std::make_unique<PatchTool>(
        tr("Drag over the seats to fill, or over open ground for rows"),
        [&document](const FloorPatch& patch) { addAudience(document, patch); });
}

std::unique_ptr<Tool> makeCafeTool(Document& document) {
    return makePlaceTool(
        tr("Click the middle of the café's terrace"),
        [&document](const Vec3& point, float heading) { addCafe(document, point, heading); });
}

std::unique_ptr<Tool> makeBuskerTool(Document& document) {
    return makePlaceTool(
        tr("Click where the busker performs"),
        [&document](const Vec3& point, float heading) { addBusker(document, point, heading); });
}

std::unique_ptr<Tool> makeDestinationTool(Document& document) {
    return makePlaceTool(
        tr("Click the floor that people should go to. To see indoors, choose a floor in the status "
           "bar"),
        [&document](const Vec3& point, float /*heading*/) { addDestination(document, point); });
}

} // namespace populace
