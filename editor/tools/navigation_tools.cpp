#include "tools/navigation_tools.h"

#include "core/language.h"
#include "document/qt_text.h"
#include "operations/authoring.h"
#include "schema/lookup.h"
#include "sim/state.h"
#include "tools/floor_picking.h"
#include "world/operations.h"

namespace populace {
namespace {

/// A click this near to an earlier one means that point.
constexpr float samePoint = 0.4F;

Record newArea(const World& world, const AreaPreset& preset, CostArea::Outline shape,
               const Vec3& position) {
    Record area = newRecord(world, Kind::Area, preset.id, position, 0);
    area.set(keyOf<&CostArea::shape>(), choiceKey<&CostArea::shape>(shape));
    area.set(keyOf<&CostArea::cost>(), preset.cost);
    area.set(keyOf<&CostArea::colour>(), toText(preset.colour));
    return area;
}

void appendPoint(Record& area, const Vec3& offset) {
    setAt(area, PropertyPath{keyOf<&CostArea::points>(), SIZE_MAX}, pointValue(offset, true));
}

/// The rectangle that a drag spans. A drag along a line draws a path with the line as its middle.
Area rectangleDragged(const Vec3& from, const Vec3& to) {
    constexpr float pathWidth = 3;
    const Area spanned = Area::spanning(onGround(from), onGround(to));
    Vec2 size = spanned.size();
    float& narrow = size.x < size.y ? size.x : size.y;
    if (narrow < 1 && std::max(size.x, size.y) > pathWidth) {
        narrow = pathWidth;
    }
    return Area::spanning(spanned.centre() - size / 2.F, spanned.centre() + size / 2.F);
}

class AreaTool final : public Tool {
public:
    AreaTool(Document& document, const AreaPreset& preset) : document_(document), preset_(preset) {}

    QString hint() const override {
        return corners_.empty() || dragging_
                   ? tr("Drag a rectangle, or click each corner of the area  ·  Esc finishes")
                   : tr("Click the next corner  ·  Click the first again to close the area  ·  Esc "
                        "cancels");
    }

    bool press(const Vec3& point, float /*heading*/) override {
        if (corners_.empty() || !(isAt(point, corners_.front()) || isAt(point, corners_.back()))) {
            corners_.push_back(point);
        } else {
            confirm();
        }
        return false;
    }

    void confirm() override {
        if (corners_.size() > 2) {
            addPolygon();
        }
    }

    void drag(const Vec3& /*point*/) override { dragging_ = corners_.size() == 1; }

    void release(const Vec3& point) override {
        if (!std::exchange(dragging_, false)) {
            return;
        }
        const Vec3 first = corners_.front();
        const Area rectangle = rectangleDragged(first, point);
        if (const Vec2 size = rectangle.size(); std::min(size.x, size.y) >= samePoint) {
            Record area = newArea(document_.world(), preset_, CostArea::Outline::Rectangle,
                                  atHeight(rectangle.centre(), first.y));
            area.set(keyOf<&CostArea::size>(), pointValue(atHeight(size, 0), true));
            add(std::move(area));
        }
    }

    ToolPreview previewAt(const Vec3& point) const override {
        if (corners_.empty()) {
            return {};
        }
        const Vec3& first = corners_.front();
        if (dragging_) {
            const auto [low, high] = rectangleDragged(first, point);
            const Vec2 size = high - low;
            return {{{low.x, first.y, low.y},
                     {low.x, first.y, high.y},
                     {high.x, first.y, high.y},
                     {high.x, first.y, low.y},
                     {low.x, first.y, low.y}},
                    tr("%L1 × %L2 m").arg(size.x, 0, 'f', 1).arg(size.y, 0, 'f', 1)};
        }
        ToolPreview preview{corners_};
        preview.line.insert(preview.line.end(), {point, first});
        return preview;
    }

private:
    static bool isAt(const Vec3& point, const Vec3& corner) {
        return glm::length(onGround(point - corner)) < samePoint;
    }

    void addPolygon() {
        Area bounds;
        for (const Vec3& corner : corners_) {
            bounds.expandTo(onGround(corner));
        }
        const Vec3 middle = atHeight(bounds.centre(), corners_.front().y);
        Record area = newArea(document_.world(), preset_, CostArea::Outline::Polygon, middle);
        for (const Vec3& corner : corners_) {
            appendPoint(area, corner - middle);
        }
        add(std::move(area));
    }

    void add(Record area) {
        corners_.clear();
        addAndSelect(document_, addEntity(document_.world(), Kind::Area, std::move(area)));
    }

    Document& document_;
    const AreaPreset& preset_;
    std::vector<Vec3> corners_;
    bool dragging_ = false;
};

class AreaBrush final : public Tool {
public:
    AreaBrush(Document& document, const AreaPreset& preset, const BrushSettings& settings)
        : document_(document), preset_(preset), settings_(settings) {}

    QString hint() const override {
        return tr("Drag to paint %1  ·  [ and ] size the brush  ·  Esc finishes")
            .arg(toQString(midSentence(preset_.label)));
    }

    bool snaps() const override { return false; }

    bool press(const Vec3& point, float /*heading*/) override {
        stroke_ = document_.beginGesture();
        last_ = point;
        const World& world = document_.world();
        const Record* earlier = painted_ ? world.find(*painted_) : nullptr;
        if (earlier != nullptr && continues(resolve<CostArea>(*earlier), point)) {
            paint(*earlier, {point});
            return false;
        }
        Record area = newArea(world, preset_, CostArea::Outline::Painted, point);
        area.set(keyOf<&CostArea::brush>(), std::round(settings_.radius * 100.0) / 100);
        painted_ = world.unusedHandle(Kind::Area);
        paint(std::move(area), {point});
        return false;
    }

    /// Fills in discs along the path, so that they overlap however fast the pointer moves.
    void drag(const Vec3& point) override {
        const Record* area = document_.world().find(*painted_);
        const float step = settings_.radius / 2;
        std::vector<Vec3> centres;
        while (isSameFloor(scenery(), last_, point) && glm::distance(last_, point) >= step) {
            centres.push_back(last_ += glm::normalize(point - last_) * step);
        }
        if (area != nullptr && !centres.empty()) {
            paint(*area, centres);
        }
    }

    ToolPreview previewAt(const Vec3& point) const override {
        constexpr int sides = 40;
        ToolPreview preview;
        for (int i = 0; i <= sides; ++i) {
            const Vec2 out = direction(2 * pi * static_cast<float>(i) / sides);
            preview.line.push_back(point + atHeight(out * settings_.radius, 0));
        }
        return preview;
    }

private:
    const Scenery& scenery() const { return *document_.layout().state().scenery; }

    bool continues(const CostArea& area, const Vec3& point) const {
        return std::abs(area.brush - settings_.radius) < 0.01F &&
               isSameFloor(scenery(), area.position, point);
    }

    void paint(Record record, const std::vector<Vec3>& centres) {
        const auto area = resolve<CostArea>(record);
        const Vec2 back = direction(-radians(area.heading));
        for (const Vec3& centre : centres) {
            appendPoint(record, atHeight(fromBody(onGround(centre - area.position), back), 0));
        }
        if (document_.commit({say("Paint {}", area.id), {makeEdit(*painted_, std::move(record))}},
                             stroke_)) {
            document_.select({*painted_});
        }
    }

    Document& document_;
    const AreaPreset& preset_;
    const BrushSettings& settings_;
    std::optional<Handle> painted_;
    History::MergeId stroke_ = 0;
    Vec3 last_{0};
};

class LinkTool final : public Tool {
public:
    LinkTool(Document& document, LinkKind kind) : document_(document), kind_(kind) {}

    QString hint() const override {
        return from_ ? tr("Click the floor where they get off  ·  Esc cancels")
                     : tr("Click the floor where people get on  ·  Esc cancels");
    }

    bool press(const Vec3& point, float /*heading*/) override {
        if (!from_ || glm::distance(*from_, point) < samePoint) {
            from_ = point;
            return false;
        }
        const auto [from, to] = endsFor(point);
        const std::string& kind = choiceKey<&OffMeshLink::kind>(kind_);
        Record link = newRecord(document_.world(), Kind::Link, kind, from, 0);
        link.set(keyOf<&OffMeshLink::kind>(), kind);
        link.set(keyOf<&OffMeshLink::from>(), pointValue(from, false));
        link.set(keyOf<&OffMeshLink::to>(), pointValue(to, false));
        addAndSelect(document_, addEntity(document_.world(), Kind::Link, std::move(link)));
        return true;
    }

    ToolPreview previewAt(const Vec3& point) const override {
        if (!from_) {
            return {};
        }
        const auto [from, to] = endsFor(point);
        return {{from, to}, tr("%L1 m").arg(to.y - from.y, 0, 'f', 2)};
    }

private:
    /// A lift goes straight up from either click, if the other floor reaches there.
    std::array<Vec3, 2> endsFor(const Vec3& to) const {
        const Scenery& scenery = *document_.layout().state().scenery;
        if (kind_ == LinkKind::Lift && std::abs(to.y - from_->y) > 1) {
            for (const Vec2 shaft : {onGround(*from_), onGround(to)}) {
                const std::array ends{scenery.onFloor(atHeight(shaft, from_->y)),
                                      scenery.onFloor(atHeight(shaft, to.y))};
                if (std::abs(ends[0].y - from_->y) + std::abs(ends[1].y - to.y) < maxStepHeight) {
                    return ends;
                }
            }
        }
        return {*from_, to};
    }

    Document& document_;
    LinkKind kind_;
    std::optional<Vec3> from_;
};

} // namespace

std::unique_ptr<Tool> makeAreaTool(Document& document, const AreaPreset& preset) {
    return std::make_unique<AreaTool>(document, preset);
}

std::unique_ptr<Tool> makeAreaBrush(Document& document, const AreaPreset& preset,
                                    const BrushSettings& settings) {
    return std::make_unique<AreaBrush>(document, preset, settings);
}

std::unique_ptr<Tool> makeLinkTool(Document& document, LinkKind kind) {
    return std::make_unique<LinkTool>(document, kind);
}

} // namespace populace
