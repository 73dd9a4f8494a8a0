#include "tools/click_tools.h"

#include "core/language.h"
#include "operations/authoring.h"
#include "operations/floor_placement.h"
#include "schema/lookup.h"
#include "sim/state.h"
#include "world/counting_line.h"
#include "world/operations.h"

namespace populace {
namespace {

/// A click this near to a point means that point.
constexpr float joinDistance = 0.4F;

bool joins(const Vec3& point, Vec2 other) {
    return glm::distance(onGround(point), other) < joinDistance;
}

bool isLevelWith(const Vec3& point, const Vec3& other) {
    return std::abs(point.y - other.y) < 1.5F;
}

class PlaceTool final : public Tool {
public:
    PlaceTool(QString hint, std::function<void(const Vec3&, float)> placeAt,
              std::function<bool(const Selection&)> applyTo)
        : hint_(std::move(hint)), placeAt_(std::move(placeAt)), applyTo_(std::move(applyTo)) {}

    QString hint() const override { return QObject::tr("%1  ·  Esc cancels").arg(hint_); }

    bool press(const Vec3& point, float heading) override {
        placeAt_(point, heading + pi);
        return true;
    }

    bool applyTo(const Selection& clicked) override { return applyTo_ && applyTo_(clicked); }

private:
    QString hint_;
    std::function<void(const Vec3&, float)> placeAt_;
    std::function<bool(const Selection&)> applyTo_;
};

class WallTool final : public Tool {
public:
    explicit WallTool(Document& document) : document_(document) {}

    QString hint() const override {
        return from_
                   ? QObject::tr("Click the next corner  ·  Click the last again to start another  "
                                 "·  Esc finishes")
                   : QObject::tr("Click where the wall starts, or drag along it  ·  Esc finishes");
    }

    bool press(const Vec3& point, float /*heading*/) override {
        starting_ = !from_;
        if (starting_) {
            from_ = snapToWallEnd(point);
        } else if (!drawTo(point)) {
            from_.reset();
        }
        return false;
    }

    void release(const Vec3& point) override {
        if (std::exchange(starting_, false) && drawTo(point)) {
            from_.reset();
        }
    }

    ToolPreview previewAt(const Vec3& point) const override {
        if (!from_) {
            return {};
        }
        const Vec3 to = endAt(point);
        return {{*from_, to}, QObject::tr("%L1 m").arg(glm::distance(*from_, to), 0, 'f', 2)};
    }

private:
    const Scenery& scenery() const { return *document_.layout().state().scenery; }

    Vec3 snapToWallEnd(const Vec3& point) const {
        for (const auto& [handle, record] : document_.world().all(Kind::Wall)) {
            const auto wall = resolve<Wall>(*record);
            for (const Vec2 end : {wall.from, wall.to}) {
                if (joins(point, end) && isLevelWith(point, wallFootAt(end, wall, scenery()))) {
                    return atHeight(end, point.y);
                }
            }
        }
        return point;
    }

    std::optional<Value> elevation() const {
        return elevationOn(from_->y, {.from = onGround(*from_), .to = onGround(*from_)}, scenery());
    }

    /// A wall that starts above the ground stays level.
    Vec3 endAt(const Vec3& point) const {
        return snapToWallEnd(elevation() ? atHeight(onGround(point), from_->y) : point);
    }

    /// Returns false if the point is too near the last one.
    bool drawTo(const Vec3& point) {
        if (joins(point, onGround(*from_))) {
            return false;
        }
        const Vec3 to = endAt(point);
        Record wall = newRecord(document_.world(), Kind::Wall, infoOf(Kind::Wall).noun, to, 0);
        wall.set(keyOf<&Wall::from>(), pointValue(*from_, true));
        wall.set(keyOf<&Wall::to>(), pointValue(to, true));
        if (const auto height = elevation()) {
            wall.set(keyOf<&Wall::elevation>(), *height);
        }
        addAndSelect(document_, addEntity(document_.world(), Kind::Wall, std::move(wall)));
        from_ = to;
        return true;
    }

    Document& document_;
    std::optional<Vec3> from_;
    bool starting_ = false;
};

class CountingLineTool final : public Tool {
public:
    explicit CountingLineTool(Document& document) : document_(document) {}

    QString hint() const override {
        return from_ ? QObject::tr("Click where the counting line ends  ·  Esc cancels")
                     : QObject::tr("Click where the counting line starts, or drag along it  ·  Esc "
                                   "finishes");
    }

    bool press(const Vec3& point, float /*heading*/) override {
        from_ = from_.value_or(point);
        return false;
    }

    void release(const Vec3& point) override {
        if (!from_ || joins(point, onGround(*from_))) {
            return;
        }
        Record line = newRecord(document_.world(), Kind::Counter, "counter", point, 0);
        line.set(keyOf<&CountingLine::from>(), pointValue(*from_, true));
        line.set(keyOf<&CountingLine::to>(), pointValue(point, true));
        // An end may be beyond the edge of a bridge or a stair.
        const Vec3 middle = atHeight(onGround(*from_ + point) / 2.F, std::max(from_->y, point.y));
        if (const auto height =
                elevationValue(document_.layout().state().scenery->floorNear(middle))) {
            line.set(keyOf<&CountingLine::elevation>(), *height);
        }
        addAndSelect(document_, addEntity(document_.world(), Kind::Counter, std::move(line)));
        from_.reset();
    }

    ToolPreview previewAt(const Vec3& point) const override {
        return from_ ? ToolPreview{{*from_, point},
                                   QObject::tr("%L1 m").arg(glm::length(onGround(point - *from_)),
                                                            0, 'f', 2)}
                     : ToolPreview();
    }

private:
    Document& document_;
    std::optional<Vec3> from_;
};

class RouteTool final : public Tool {
public:
    explicit RouteTool(Document& document) : document_(document) {}

    QString hint() const override {
        if (walkers().empty()) {
            return QObject::tr("A route belongs to an inhabitant, a population or a species. "
                               "Select one first  ·  Esc cancels");
        }
        return QObject::tr("Click each point of the route of %1  ·  Click the first again to close "
                           "the loop  ·  Esc finishes")
            .arg(QString::fromStdString(nameOf(document_.world(), walkers())));
    }

    bool press(const Vec3& point, float /*heading*/) override {
        EditTargets editTargets = editTargetsOf(document_.world(), walkers());
        List points = drawnPoints();
        const Vec3 first = points.empty() ? point : Vec3(std::get<glm::dvec3>(points.front()));
        const bool closes =
            points.size() > 1 && joins(point, onGround(first)) && isLevelWith(point, first);
        if (!closes) {
            points.push_back(pointValue(point, false));
        }
        for (EditTarget& editTarget : editTargets) {
            editTarget.set(pathTo<&Routine::kind>(), choiceKey<&Routine::kind>(RoutineKind::Route));
            editTarget.set(pathTo<&Routine::points>(), points);
            editTarget.set(pathTo<&Routine::repeat>(), closes);
        }
        begunFor_ = walkers();
        document_.commit(
            transactionFor(document_.world(), editTargets,
                           say("Draw the route of {}", nameOf(document_.world(), begunFor_))));
        return closes || editTargets.empty();
    }

    ToolPreview previewAt(const Vec3& point) const override {
        ToolPreview preview;
        for (const Value& earlier : drawnPoints()) {
            preview.line.emplace_back(std::get<glm::dvec3>(earlier));
        }
        preview.line.push_back(point);
        return preview;
    }

private:
    template <auto Member>
    static PropertyPath pathTo() {
        return {keyOf<&Traits::routine, Agent>(), keyOf<Member>()};
    }

    Selections walkers() const {
        Selections walkers = document_.selections();
        std::erase_if(walkers, [](const Selection& one) {
            return !one.hasTraits() && one.handle.kind != Kind::Population;
        });
        return walkers;
    }

    /// The points are read back from the document, so that Undo removes the last one.
    List drawnPoints() const {
        if (begunFor_.empty() || begunFor_ != walkers()) {
            return {};
        }
        const EditTarget last = editTargetOf(document_.world(), begunFor_.back());
        const Value* points = last.own(pathTo<&Routine::points>());
        return points != nullptr ? std::get<List>(*points) : List();
    }

    Document& document_;
    Selections begunFor_;
};

} // namespace

std::unique_ptr<Tool> makePlaceTool(QString hint, std::function<void(const Vec3&, float)> placeAt,
                                    std::function<bool(const Selection&)> applyTo) {
    return std::make_unique<PlaceTool>(std::move(hint), std::move(placeAt), std::move(applyTo));
}

std::unique_ptr<Tool> makeWallTool(Document& document) {
    return std::make_unique<WallTool>(document);
}

std::unique_ptr<Tool> makeCountingLineTool(Document& document) {
    return std::make_unique<CountingLineTool>(document);
}

std::unique_ptr<Tool> makeRouteTool(Document& document) {
    return std::make_unique<RouteTool>(document);
}

} // namespace populace
