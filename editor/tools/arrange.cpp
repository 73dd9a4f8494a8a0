#include "tools/arrange.h"

#include "core/language.h"
#include "document/folder_edits.h"
#include "operations/clipboard.h"
#include "operations/selection_transform.h"
#include "sim/state.h"
#include "tools/scenery_picking.h"

#include <numeric>

namespace populace {
namespace {

BoundingBox boxOfPlace(const Document& document, const SelectionTransform::Place& place) {
    const Handle handle = place.selection.handle;
    return handle.kind == Kind::Prop || handle.kind == Kind::Wall
               ? sceneryBoundsOf(document, handle)
               : BoundingBox{place.middle, place.middle};
}

/// The selection, as the things that are moved apart from each other.
class Arrangement {
public:
    explicit Arrangement(Document& document)
        : document_(document), transform_(document, document.selections()) {
        const auto places = transform_.places();
        const auto folderAt = [&](const SelectionTransform::Place& place) {
            return place.selection.member == 0 ? folderOf(document.world(), place.selection.handle)
                                               : "";
        };
        const bool oneFolder = std::ranges::all_of(
            places, [&](const auto& place) { return folderAt(place) == folderAt(places.front()); });
        std::map<std::string, std::size_t> folders;
        for (const auto& place : places) {
            const std::string folder = oneFolder ? "" : folderAt(place);
            const std::size_t thing = folder.empty()
                                          ? boxes.size()
                                          : folders.try_emplace(folder, boxes.size()).first->second;
            boxes.resize(std::max(boxes.size(), thing + 1));
            boxes[thing].add(boxOfPlace(document, place));
            things_.push_back(thing);
        }
        offsets.resize(boxes.size());
    }

    void commit(const std::string& name) {
        std::vector<TransformDelta> deltas;
        deltas.reserve(things_.size());
        for (const std::size_t thing : things_) {
            deltas.push_back({offsets[thing]});
        }
        document_.commit(transform_.movedApart(document_.world(), deltas, name));
    }

    // For each thing.
    std::vector<BoundingBox> boxes;
    std::vector<Vec3> offsets;

private:
    Document& document_;
    SelectionTransform transform_;
    std::vector<std::size_t> things_; ///< For each entity.
};

std::string selectionName(const Document& document) {
    return nameOf(document.world(), document.selections());
}

} // namespace

BoundingBox boxOfSelection(const Document& document) {
    BoundingBox all;
    for (const auto& place : SelectionTransform(document, document.selections()).places()) {
        all.add(boxOfPlace(document, place));
    }
    return all;
}

void alignSelection(Document& document, int axis, Edge edge) {
    const auto edgeOf = [&](const BoundingBox& box) {
        return (edge == Edge::Low ? box.low : edge == Edge::High ? box.high : box.centre())[axis];
    };
    Arrangement things(document);
    const float line = edgeOf(boxOfSelection(document));
    for (std::size_t i = 0; i < things.boxes.size(); ++i) {
        things.offsets[i][axis] = line - edgeOf(things.boxes[i]);
    }
    things.commit(say("Align {}", selectionName(document)));
}

void distributeSelection(Document& document) {
    Arrangement things(document);
    if (things.boxes.size() < 3) {
        return;
    }
    const auto middleOf = [&](std::size_t thing) { return onGround(things.boxes[thing].centre()); };
    std::vector<std::size_t> order(things.boxes.size());
    std::iota(order.begin(), order.end(), 0);
    const auto furthestFrom = [&](Vec2 point) {
        return middleOf(std::ranges::max(
            order, {}, [&](std::size_t thing) { return glm::distance(middleOf(thing), point); }));
    };
    const Vec2 first = furthestFrom(middleOf(0));
    const Vec2 span = furthestFrom(first) - first;
    const auto shareOf = [&](std::size_t thing) {
        return glm::dot(middleOf(thing) - first, span) / std::max(lengthSquared(span), tiny);
    };
    std::ranges::stable_sort(order, {}, shareOf);
    for (float step = 0; const std::size_t thing : order) {
        const float share = step++ / static_cast<float>(order.size() - 1);
        things.offsets[thing] = atHeight(span * (share - shareOf(thing)), 0);
    }
    things.commit(say("Distribute {}", selectionName(document)));
}

void dropSelection(Document& document) {
    const SelectionTransform transform(document, document.selections());
    std::vector<TransformDelta> deltas;
    for (const auto& place : transform.places()) {
        const float base = boxOfPlace(document, place).low.y;
        const float fall = transform.scenery()->floorBelow(place.middle) - base;
        deltas.push_back(place.selection.handle.kind == Kind::Wall ? TransformDelta{.climb = fall}
                                                                   : TransformDelta{{0, fall, 0}});
    }
    document.commit(
        transform.movedApart(document.world(), deltas, say("Drop {}", selectionName(document))));
}

Status arraySelection(Document& document, const ArrayLayout& layout) {
    std::vector<PasteOptions> copies;
    for (int i = 1; i < layout.count.x * layout.count.y; ++i) {
        const glm::ivec2 cell(i % layout.count.x, i / layout.count.x);
        copies.push_back({atHeight(Vec2(cell) * layout.spacing, 0)});
    }
    Selections all = document.selections();
    Status added =
        copies.empty() ? Done{} : pasteCopies(document, copyOfSelection(document), {}, copies);
    std::ranges::copy(document.selections(), std::back_inserter(all));
    document.setSelections(all);
    return added;
}

} // namespace populace
