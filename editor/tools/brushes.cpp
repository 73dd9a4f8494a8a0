#include "tools/brushes.h"

#include "core/language.h"
#include "operations/authoring.h"
#include "operations/gene_editing.h"
#include "operations/presets.h"
#include "schema/lookup.h"
#include "sim/setup/spawn.h"
#include "sim/state.h"
#include "spatial/occupancy.h"
#include "tools/floor_picking.h"
#include "world/inheritance.h"
#include "world/operations.h"

namespace populace {
namespace {

class Brush : public Tool {
public:
    Brush(Document& edited, const BrushSettings& followed) : document(edited), settings(followed) {}

    bool snaps() const override { return false; }

    bool press(const Vec3& point, float /*heading*/) override {
        stroke = document.beginGesture();
        last_ = point;
        begin();
        dab({last_});
        return false;
    }

    /// Fills in dabs along the path, so that they overlap however fast the pointer moves.
    void drag(const Vec3& point) override {
        const float step = settings.radius / 3;
        if (!isSameFloor(scenery(), last_, point)) {
            last_ = point;
            dab({point});
        }
        std::vector<Vec3> centres;
        while (glm::distance(last_, point) >= step) {
            centres.push_back(last_ += glm::normalize(point - last_) * step);
        }
        dab(centres);
    }

    ToolPreview previewAt(const Vec3& point) const override {
        constexpr int sides = 40;
        ToolPreview preview{.caption = caption()};
        for (int i = 0; i <= sides; ++i) {
            const Vec2 out = direction(2 * pi * static_cast<float>(i) / sides);
            preview.line.push_back(point + atHeight(out * settings.radius, 0));
        }
        return preview;
    }

protected:
    virtual void begin() {}
    /// The centres are all on one floor.
    virtual void dab(const std::vector<Vec3>& centres) = 0;
    virtual QString caption() const { return {}; }
    const Scenery& scenery() const { return *document.layout().state().scenery; }

    Document& document;
    const BrushSettings& settings;
    History::MergeId stroke = 0;

private:
    Vec3 last_{0};
};

class PaintBrush final : public Brush {
public:
    using Brush::Brush;

    QString hint() const override {
        return QObject::tr("Drag to paint %1  ·  [ and ] size the brush  ·  Esc finishes")
            .arg(QString::fromStdString(settings.species.empty() ? say("inhabitants")
                                                                 : settings.species));
    }

private:
    /// The selected population, if this brush may add to it.
    const Record* targetPopulation() const {
        const auto [handle, member] = document.selection();
        const Record* record = document.world().find(handle);
        return handle.kind == Kind::Population && !isLocked(document.world(), {handle}) &&
                       speciesOf(document.world(), {handle}) == settings.species &&
                       resolveWithoutTweaks(*record).shape == AreaShape::Painted
                   ? record
                   : nullptr;
    }

    QString caption() const override {
        return targetPopulation() != nullptr ? QString::number(remainingMemberCount(
                                                   resolveWithoutTweaks(*targetPopulation())))
                                             : QString();
    }

    void begin() override {
        const auto preset = std::ranges::find(presets(), settings.species, &Preset::id);
        const bool known = document.world().find(Kind::Species, settings.species) != nullptr;
        body_ = sampleProfile(known || preset == presets().end()
                                  ? inheritedValues(document.world(), settings.species)
                                  : speciesOf(*preset, document.plugins().catalogue()),
                              {})
                    .body;
        occupied_ = {};
        const State& state = document.layout().state();
        for (Inhabitant one = 0; one < state.size(); ++one) {
            if (state.identities[one].travel == body_.travel) {
                occupied_.add(disc(state.kinematics[one].position, state.bodyLimits[one].radius));
            }
        }
    }

    bool walks() const { return body_.travel == Locomotion::Walk; }

    BodyCylinder disc(const Vec3& centre, float radius) const {
        return {atHeight(onGround(centre), walks() ? centre.y : 0), radius, 1};
    }

    /// Poisson-disc sampling by dart throwing. Points that keep a distance d apart settle at about
    /// 0.62 / d² per square metre.
    std::vector<Vec2> samplePoints(const std::vector<Vec3>& centres) {
        const float room = body_.radius + 0.1F;
        const float kept = std::max(std::sqrt(0.62F / settings.density) - body_.radius, room);
        const auto darts =
            static_cast<std::uint64_t>(6 * pi * square(settings.radius) * settings.density) + 1;
        std::vector<Vec2> spots;
        for (const Vec3& centre : centres) {
            const Random random = unseededRandom();
            for (std::uint64_t dart = 0; dart < darts; ++dart) {
                const Vec2 spot =
                    onGround(centre) + settings.radius * std::sqrt(random[dart][0].unit()) *
                                           direction(random[dart][1].between(-pi, pi));
                BodyCylinder body =
                    standingAt(body_, spot, walks() ? centre.y : body_.lowest, scenery());
                body.radius = room;
                if (!occupied_.findOverlap(disc(body.position, kept)) && scenery().isFree(body) &&
                    (!walks() || isSameFloor(scenery(), centre, body.position))) {
                    occupied_.add(disc(body.position, body_.radius));
                    spots.push_back(spot);
                }
            }
        }
        return spots;
    }

    Record newPopulation(const Vec3& centre) const {
        const std::string stem = settings.species.empty() ? "crowd" : settings.species;
        Record record = newRecord(document.world(), Kind::Population, stem, centre, 0);
        record.set(keyOf<&Population::shape>(), choiceKey<&Population::shape>(AreaShape::Painted));
        if (!settings.species.empty()) {
            record.set(keyOf<&Population::species>(), settings.species);
        }
        return record;
    }

    void dab(const std::vector<Vec3>& centres) override {
        const std::vector<Vec2> spots = samplePoints(centres);
        if (spots.empty()) {
            return;
        }
        // A population has one floor, so another floor starts another population.
        const Record* target = targetPopulation();
        const bool adds =
            target != nullptr &&
            (!walks() ||
             isSameFloor(scenery(), scenery().onFloor(resolveWithoutTweaks(*target).position),
                         centres.front()));
        const Handle handle =
            adds ? document.selection().handle : document.world().unusedHandle(Kind::Population);
        Record record = adds ? *target : newPopulation(centres.front());
        const Population population = resolveWithoutTweaks(record);
        for (const Vec2 spot : spots) {
            setAt(record, PropertyPath{keyOf<&Population::spots>(), SIZE_MAX},
                  pointValue(atHeight(population.toLocal(spot), 0), true));
        }
        Transaction painting{say("Paint {}", population.id), {makeEdit(handle, std::move(record))}};
        addPresetSpecies(painting, document, settings.species);
        if (document.commit(painting, stroke)) {
            document.select({handle});
        }
    }

    Body body_;
    Occupancy occupied_;
};

class Eraser final : public Brush {
public:
    using Brush::Brush;

    QString hint() const override {
        return QObject::tr(
            "Drag over inhabitants to erase them  ·  [ and ] size the brush  ·  Esc finishes");
    }

private:
    void dab(const std::vector<Vec3>& centres) override {
        const World& world = document.world();
        const State& state = document.layout().state();
        Selections touched;
        for (Inhabitant one = 0; one < state.size(); ++one) {
            const Vec3& feet = state.kinematics[one].position;
            const auto covers = [&](const Vec3& centre) {
                return glm::length(onGround(feet - centre)) <= settings.radius &&
                       (state.identities[one].travel != Locomotion::Walk ||
                        isSameFloor(scenery(), centre, feet));
            };
            const auto selection = std::ranges::any_of(centres, covers) && !state.isSlot(one)
                                       ? selectionOf(world, state.roster[one].id)
                                       : std::nullopt;
            if (selection && !isHidden(world, *selection) && !isLocked(world, *selection)) {
                touched.push_back(*selection);
            }
        }
        Transaction erasing = removalTransaction(document, touched);
        erasing.name = say("Erase inhabitants");
        document.commit(erasing, stroke);
    }
};

} // namespace

std::unique_ptr<Tool> makePaintBrush(Document& document, const BrushSettings& settings) {
    return std::make_unique<PaintBrush>(document, settings);
}

std::unique_ptr<Tool> makeEraser(Document& document, const BrushSettings& settings) {
    return std::make_unique<Eraser>(document, settings);
}

} // namespace populace
