#include "interaction_finder.h"

namespace populace::forces {
namespace {

using Category = Place::PlaceKind;

/// Surfaces this near are in contact.
constexpr float contactDistance = 0.002F;

std::optional<float> chargeOf(const FieldSet& fieldSet, std::uint32_t kind) {
    const auto found =
        std::ranges::find(fieldSet.charges, kind, &std::pair<std::uint32_t, float>::first);
    return found == fieldSet.charges.end() ? std::nullopt : std::optional(found->second);
}

/// What a field's strength is multiplied by; nothing if it does not act between the two.
std::optional<float> chargesBetween(const Substep& step, const Field& field, std::uint32_t agent,
                                    std::uint32_t other) {
    const Place& place = field.place;
    const bool named = place.thing == std::min(other, step.model.visitors());
    const bool placed = place.sort == Category::Obstacle ? !named && other != groundIndex
                                                         : named || place.thing == none;
    const PhysicsState& there = step.mover(other);
    if (!placed || other == agent ||
        (!named && place.isSurface() && !step.model.body(other).solid) ||
        (there.absent != 0 && (place.isSurface() || other >= step.model.visitors()))) {
        return std::nullopt;
    }
    if (field.kind == none) {
        return 1;
    }
    const bool kicks =
        field.kind == kickKind && there.kicks != 0 &&
        glm::dot(there.rotation * Vec3(0, 0, 1), step.mover(agent).position - there.position) > 0;
    const auto theirs = kicks ? 1 : chargeOf(*step.model.body(other).fieldSet, field.kind);
    return theirs
               ? std::optional(*theirs *
                               chargeOf(*step.model.body(agent).fieldSet, field.kind).value_or(1))
               : std::nullopt;
}

const Field* matchingField(const Substep& step, const Field& field, std::uint32_t agent,
                           std::uint32_t other) {
    if (field.intent || field.place.sort == Category::Plane ||
        field.coupling == Coupling::Spinning || field.coupling == Coupling::Lift ||
        field.coupling == Coupling::Side) {
        return nullptr;
    }
    // Of several fields with the same formula, each is paired with the one at the same position in
    // the other's list.
    const auto answers = [&](const Field& one, std::uint32_t owner, std::uint32_t toward) {
        return one.formulaId == field.formulaId && !one.intent && step.isOn(one, owner) &&
               chargesBetween(step, one, owner, toward);
    };
    std::ptrdiff_t earlier =
        std::count_if(step.model.body(agent).fieldSet->fields.data(), &field,
                      [&](const Field& one) { return answers(one, agent, other); });
    for (const Field& one : step.model.body(other).fieldSet->fields) {
        if (answers(one, other, agent) && earlier-- == 0) {
            return &one;
        }
    }
    return nullptr;
}

Vec3 pushDirectionOf(const Substep& step, const Interaction& interaction, const Vec3& lead) {
    const Field& field = *interaction.field;
    const Vec3 along = field.place.sort <= Category::Air
                           ? unitOr(-step.motionOf(interaction), Vec3(0))
                           : interaction.normal;
    if (field.coupling == Coupling::Lift) {
        return unitOr(up - along * along.y, Vec3(0)) * field.axes;
    }
    if (field.coupling == Coupling::Side) {
        // The agent keeps passing the other's centre on the same side, all the way round.
        const Vec3 offset =
            interaction.other == none
                ? along
                : step.offset(interaction.agent, step.mover(interaction.other).position);
        const Vec3 side = unitOr(glm::cross(up, along), Vec3(0));
        return glm::dot(glm::cross(up, offset), lead) < 0 ? -side : side;
    }
    return field.place.sort == Category::Centre ? field.axes : along * field.axes;
}

} // namespace

InteractionFinder::InteractionFinder(const Substep& step, const BoxGrid& scenery,
                                     std::span<const std::uint32_t> movers)
    : step_(step), scenery_(scenery) {
    std::vector<Aabb> boxes;
    boxes.reserve(movers.size());
    for (const std::uint32_t one : movers) {
        boxes.push_back(boxOf(step.model.body(one), step.mover(one), one)
                            .widened(maxTravelOf(step.mover(one), step.seconds)));
    }
    movers_ = BoxGrid(std::move(boxes));
}

void InteractionFinder::findFor(std::uint32_t agent, bool intent,
                                std::vector<Interaction>& interactions) {
    agent_ = agent;
    interactions_ = &interactions;
    intendedDirection_ = intent ? Vec3(0) : step_.mover(agent).velocity;
    ownContacts_.clear();
    surfaceFields_.clear();
    for (const Field& field : step_.model.body(agent).fieldSet->fields) {
        if (field.intent != intent || !step_.isOn(field, agent) ||
            (field.coupling == Coupling::Spinning && step_.model.body(agent).rolling == 0)) {
            continue;
        }
        if (field.place.isSurface()) {
            surfaceFields_.push_back(&field);
        } else if (field.place.sort == Category::Others) {
            addCarriers(field);
        } else if (field.place.thing == none) {
            addPlace(field);
        } else {
            addThing(field, field.place.thing);
        }
    }
    if (!surfaceFields_.empty()) {
        addSurfaces(surfaceFields_);
    }
}

std::optional<Interaction> InteractionFinder::begin(const Field& field, std::uint32_t other) const {
    const auto charges = chargesBetween(step_, field, agent_, other);
    if (!charges) {
        return std::nullopt;
    }
    const Field* answer = step_.model.body(other).fieldSet->moves
                              ? matchingField(step_, field, agent_, other)
                              : nullptr;
    if (answer != nullptr && other < agent_) {
        return std::nullopt;
    }
    // A prop's solid surface pushes an inhabitant back, even one that has no fields.
    const bool collides = field.place.sort == Category::Surface && field.within == 0 &&
                          field.coupling == Coupling::Away && field.kind == none && !field.intent &&
                          !step_.model.body(agent_).isInhabitant() &&
                          step_.model.body(other).isInhabitant();
    return Interaction{.field = &field,
                       .partnerField = answer,
                       .agent = agent_,
                       .other = other,
                       .charges = *charges,
                       .mutual = answer != nullptr || collides};
}

void InteractionFinder::finish(Interaction interaction, const Separation& separation,
                               std::uint32_t part) {
    const Field& field = *interaction.field;
    const PhysicsState& here = step_.mover(agent_);
    interaction.normal = separation.normal;
    interaction.gap = separation.gap;
    interaction.pushDirection = pushDirectionOf(step_, interaction, intendedDirection_);
    interaction.ahead =
        std::max(-glm::dot(unitOr(intendedDirection_, Vec3(0)), interaction.normal), 0.F);
    if (part != none) {
        const PhysicsState& there = step_.mover(interaction.other);
        interaction.contact = contactWith(interaction.other, part);
        interaction.impact =
            interaction.gap > contactDistance
                ? 0
                : std::max({0.F, glm::dot(there.velocity - here.velocity, interaction.normal),
                            glm::dot(there.previousVelocity - here.previousVelocity,
                                     interaction.normal)});
    } else if (field.intent && field.coupling == Coupling::Away) {
        intendedDirection_ +=
            interaction.pushDirection *
            std::clamp(sanitised(step_.strengthOf(interaction,
                                                  {step_.motionOf(interaction), interaction.gap})),
                       -1e9F, 1e9F);
    }
    interactions_->push_back(interaction);
}

std::uint32_t InteractionFinder::contactWith(std::uint32_t other, std::uint32_t part) {
    const auto [low, high] = std::minmax(agent_, other);
    const std::uint64_t key = (std::uint64_t{low} << 24U | high) << 16U | part;
    const auto known =
        std::ranges::find(ownContacts_, key, &std::pair<std::uint64_t, std::uint32_t>::first);
    if (known != ownContacts_.end()) {
        return known->second;
    }
    const std::uint32_t contact = step_.model.body(other).fieldSet->moves
                                      ? mutualContacts_.try_emplace(key, contacts_).first->second
                                      : contacts_;
    contacts_ += contact == contacts_ ? 1 : 0;
    return ownContacts_.emplace_back(key, contact).second;
}

void InteractionFinder::addPlace(const Field& field) {
    const Category sort = field.place.sort;
    const Vec3 away = sort == Category::Point ? step_.offset(agent_, field.place.point) : Vec3(0);
    if (glm::length(away) <= field.within) {
        finish({.field = &field,
                .agent = agent_,
                .flow = sort == Category::Air ? step_.flowAt(agent_) : Vec3(0)},
               {unitOr(away, Vec3(0)), glm::length(away)}, none);
    }
}

void InteractionFinder::addThing(const Field& field, std::uint32_t other) {
    // The last thing stands for every visitor.
    const std::uint32_t end = other == step_.model.visitors() ? step_.size() : other + 1;
    for (; other < end; ++other) {
        const PhysicsState& there = step_.mover(other);
        const Vec3 away = step_.offset(agent_, there.position);
        Separation separation{unitOr(away, Vec3(0)), glm::length(away)};
        const bool plane = field.place.sort == Category::Plane;
        if (plane) {
            Vec3 across(0);
            across[field.place.axis] = 1;
            const Vec3 origin =
                there.position +
                there.rotation * (field.place.point - up * step_.model.body(other).halfSize.y);
            const PhysicsState& here = step_.mover(agent_);
            separation.normal = there.rotation * across;
            separation.gap = glm::dot(here.position - origin, separation.normal) -
                             extentOf(step_.model.body(agent_), here, -separation.normal);
        }
        if (const auto interaction =
                separation.gap <= field.within ? begin(field, other) : std::nullopt) {
            finish(*interaction, separation, plane ? 0 : none);
        }
    }
}

void InteractionFinder::addCarriers(const Field& field) {
    if (field.within == unlimited && field.kind != kickKind) {
        for (const std::uint32_t other : step_.model.carriers[field.kind]) {
            addThing(field, other);
        }
        return;
    }
    findNear(field.within);
    for (const std::uint32_t other : near_) {
        const Vec3 away = step_.offset(agent_, step_.mover(other).position);
        if (const auto interaction =
                glm::length(away) <= field.within ? begin(field, other) : std::nullopt) {
            finish(*interaction, {unitOr(away, Vec3(0)), glm::length(away)}, none);
        }
    }
}

void InteractionFinder::findNear(float range) {
    const Aabb box = boxOf(step_.model.body(agent_), step_.mover(agent_), agent_).widened(range);
    near_.assign(1, groundIndex);
    scenery_.find(box, near_);
    movers_.find(box, near_);
    std::ranges::sort(near_);
    near_.erase(std::ranges::unique(near_).begin(), near_.end());
}

void InteractionFinder::addSurfaces(std::span<const Field* const> fields) {
    const float travel = maxTravelOf(step_.mover(agent_), step_.seconds);
    const float reach = std::ranges::max(fields, {}, &Field::within)->within + travel;
    findNear(reach);
    for (const std::uint32_t other : near_) {
        if (other == agent_) {
            continue;
        }
        findSeparations(step_, agent_, other, other == groundIndex ? travel : reach, separations_);
        const float margin = travel + maxTravelOf(step_.mover(other), step_.seconds);
        for (std::uint32_t part = 0; part < separations_.size(); ++part) {
            for (const Field* field : fields) {
                // Edges and blocks stop things, but long-range fields do not act from them.
                const float within = other == groundIndex && part > 0 ? 0 : field->within;
                if (const auto interaction = separations_[part].gap <= within + margin
                                                 ? begin(*field, other)
                                                 : std::nullopt) {
                    finish(*interaction, separations_[part], part);
                }
            }
        }
    }
}

} // namespace populace::forces
