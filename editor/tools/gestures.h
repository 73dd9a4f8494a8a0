#pragma once

#include "schema/path.h"
#include "tools/picking.h"

// What the pointer does to the document.

namespace populace {

/// Draws that no seed repeats, for fresh ids and genes.
Random chance();

/// To the centimetre, which keeps the saved file easy to read. A `flat` one has only x and z.
Value pointValue(const Vec3& point, bool flat);

/// An entity with a fresh id, at a point if it has a place.
Record newRecord(const World& world, Kind kind, const std::string& stem, const Vec3& point,
                 float heading);
/// Adds a new entity of a kind, and selects it.
void place(Document& document, Kind kind, const Vec3& point, float heading);

/// The changes of one press of the pointer, as one step of undo.
class Drag {
public:
    virtual ~Drag() = default;

    virtual void update(const Ray& ray) = 0;
    void cancel() { document_.cancel(gesture_); }

protected:
    explicit Drag(Document& document) : document_(document), gesture_(document.beginGesture()) {}

    const Document& document() const { return document_; }
    /// Does nothing once the selection is gone.
    void set(const Selection& selection, const Path& path, const Value& value, std::string name);

private:
    Document& document_;
    History::Gesture gesture_;
};

/// Moves what was hit along the ground.
class Move : public Drag {
public:
    Move(Document& document, const Hit& hit);

    void update(const Ray& ray) override;

private:
    /// A value that moves, and where it was when the drag began.
    struct Anchor {
        Path path;
        Vec3 start{0};
        bool flat = false; ///< It is written as x and z only.
    };

    Hit hit_;
    std::vector<Anchor> anchors_;
};

} // namespace populace
