#include "linker.h"

namespace populace::forces {
namespace {

using Sort = Place::Sort;

constexpr Vec3 up{0, 1, 0};
/// Surfaces this near are in touch.
constexpr float touching = 0.002F;

std::optional<float> chargeOf(const Kit& kit, std::uint32_t kind) {
    const auto found =
        std::ranges::find(kit.charges, kind, &std::pair<std::uint32_t, float>::first);
    return found == kit.charges.end() ? std::nullopt : std::optional(found->second);
}

/// What a field's strength is multiplied by; nothing if it does not act between the two.
std::optional<float> chargesBetween(const Step& step, const Field& field, std::uint32_t agent,
                                    std::uint32_t other) {
    const Place& place = field.place;
    const bool named = place.thing == std::min(other, step.model.visitors());
    const bool placed =
        place.sort == Sort::Obstacle ? !named && other != theGround : named || place.thing == none;
    const Mover& there = step.mover(other);
    if (!placed || other == agent || (!named && place.isSkin() && !step.model.body(other).solid) ||
        (there.absent != 0 && (place.isSkin() || other >= step.model.visitors()))) {
        return std::nullopt;
    }
    if (field.kind == none) {
        return 1;
    }
    const bool kicks =
        field.kind == kickKind && there.kicks != 0 &&
        glm::dot(there.turn * Vec3(0, 0, 1), step.mover(agent).position - there.position) > 0;
    const auto theirs = kicks ? 1 : chargeOf(*step.model.body(other).kit, field.kind);
    return theirs ? std::optional(*theirs *
                                  chargeOf(*step.model.body(agent).kit, field.kind).value_or(1))
                  : std::nullopt;
}

const Field* answerTo(const Step& step, const Field& field, std::uint32_t agent,
                      std::uint32_t other) {
    if (field.intent || field.place.sort == Sort::Plane || field.coupling == Coupling::Spinning ||
        field.coupling == Coupling::Lift || field.coupling == Coupling::Side) {
        return nullptr;
    }
    // Of several like fields, each answers the one in the same position among the other's.
    const auto answers = [&](const Field& one, std::uint32_t owner, std::uint32_t toward) {
        return one.law == field.law && !one.intent && step.isOn(one, owner) &&
               chargesBetween(step, one, owner, toward);
    };
    std::ptrdiff_t earlier =
        std::count_if(step.model.body(agent).kit->fields.data(), &field,
                      [&](const Field& one) { return answers(one, agent, other); });
    for (const Field& one : step.model.body(other).kit->fields) {
        if (answers(one, other, agent) && earlier-- == 0) {
            return &one;
        }
    }
    return nullptr;
}

Vec3 wayOf(const Step& step, const Link& link, const Vec3& lead) {
    const Field& field = *link.field;
    const Vec3 along =
        field.place.sort <= Sort::Air ? unitOr(-step.motionOf(link), Vec3(0)) : link.normal;
    if (field.coupling == Coupling::Lift) {
        return unitOr(up - along * along.y, Vec3(0)) * field.axes;
    }
    if (field.coupling == Coupling::Side) {
        // It keeps to the side of the other's middle that it would pass, all the way round.
        const Vec3 offset =
            link.other == none ? along : step.offset(link.agent, step.mover(link.other).position);
        const Vec3 side = unitOr(glm::cross(up, along), Vec3(0));
        return glm::dot(glm::cross(up, offset), lead) < 0 ? -side : side;
    }
    return field.place.sort == Sort::Centre ? field.axes : along * field.axes;
}

} // namespace

Linker::Linker(const Step& step, const BoxGrid& scenery, std::span<const std::uint32_t> movers)
    : step_(step), scenery_(scenery) {
    std::vector<Box> boxes;
    boxes.reserve(movers.size());
    for (const std::uint32_t one : movers) {
        boxes.push_back(boxOf(step.model.body(one), step.mover(one), one)
                            .widened(strideOf(step.mover(one), step.seconds)));
    }
    movers_ = BoxGrid(std::move(boxes));
}

void Linker::link(std::uint32_t agent, bool intent, std::vector<Link>& links) {
    agent_ = agent;
    links_ = &links;
    lead_ = intent ? Vec3(0) : step_.mover(agent).velocity;
    ownContacts_.clear();
    skins_.clear();
    for (const Field& field : step_.model.body(agent).kit->fields) {
        if (field.intent != intent || !step_.isOn(field, agent) ||
            (field.coupling == Coupling::Spinning && step_.model.body(agent).rolling == 0)) {
            continue;
        }
        if (field.place.isSkin()) {
            skins_.push_back(&field);
        } else if (field.place.sort == Sort::Others) {
            linkCarriers(field);
        } else if (field.place.thing == none) {
            linkPlace(field);
        } else {
            linkThing(field, field.place.thing);
        }
    }
    if (!skins_.empty()) {
        linkSkins(skins_);
    }
}

std::optional<Link> Linker::begin(const Field& field, std::uint32_t other) const {
    const auto charges = chargesBetween(step_, field, agent_, other);
    if (!charges) {
        return std::nullopt;
    }
    const Field* answer =
        step_.model.body(other).kit->moves ? answerTo(step_, field, agent_, other) : nullptr;
    if (answer != nullptr && other < agent_) {
        return std::nullopt;
    }
    return Link{
        .field = &field, .answer = answer, .agent = agent_, .other = other, .charges = *charges};
}

void Linker::finish(Link link, const Clearance& clearance, std::uint32_t part) {
    const Field& field = *link.field;
    const Mover& here = step_.mover(agent_);
    link.normal = clearance.normal;
    link.gap = clearance.gap;
    link.way = wayOf(step_, link, lead_);
    link.ahead = std::max(-glm::dot(unitOr(lead_, Vec3(0)), link.normal), 0.F);
    if (part != none) {
        const Mover& there = step_.mover(link.other);
        link.contact = contactWith(link.other, part);
        link.impact = link.gap > touching
                          ? 0
                          : std::max({0.F, glm::dot(there.velocity - here.velocity, link.normal),
                                      glm::dot(there.earlier - here.earlier, link.normal)});
    } else if (field.intent && field.coupling == Coupling::Away) {
        lead_ +=
            link.way * std::clamp(tamed(step_.strengthOf(link, {step_.motionOf(link), link.gap})),
                                  -1e9F, 1e9F);
    }
    links_->push_back(link);
}

std::uint32_t Linker::contactWith(std::uint32_t other, std::uint32_t part) {
    const auto [low, high] = std::minmax(agent_, other);
    const std::uint64_t key = (std::uint64_t{low} << 24U | high) << 16U | part;
    const auto known =
        std::ranges::find(ownContacts_, key, &std::pair<std::uint64_t, std::uint32_t>::first);
    if (known != ownContacts_.end()) {
        return known->second;
    }
    const std::uint32_t contact = step_.model.body(other).kit->moves
                                      ? mutualContacts_.try_emplace(key, contacts_).first->second
                                      : contacts_;
    contacts_ += contact == contacts_ ? 1 : 0;
    return ownContacts_.emplace_back(key, contact).second;
}

void Linker::linkPlace(const Field& field) {
    const Sort sort = field.place.sort;
    const Vec3 away = sort == Sort::Point ? step_.offset(agent_, field.place.point) : Vec3(0);
    if (glm::length(away) <= field.within) {
        finish({.field = &field,
                .agent = agent_,
                .flow = sort == Sort::Air ? step_.flowAt(agent_) : Vec3(0)},
               {unitOr(away, Vec3(0)), glm::length(away)}, none);
    }
}

void Linker::linkThing(const Field& field, std::uint32_t other) {
    // The last thing stands for every visitor.
    const std::uint32_t end = other == step_.model.visitors() ? step_.size() : other + 1;
    for (; other < end; ++other) {
        const Mover& there = step_.mover(other);
        const Vec3 away = step_.offset(agent_, there.position);
        Clearance clearance{unitOr(away, Vec3(0)), glm::length(away)};
        const bool plane = field.place.sort == Sort::Plane;
        if (plane) {
            Vec3 across(0);
            across[field.place.axis] = 1;
            const Vec3 origin = there.position + there.turn * (field.place.point -
                                                               up * step_.model.body(other).half.y);
            const Mover& here = step_.mover(agent_);
            clearance.normal = there.turn * across;
            clearance.gap = glm::dot(here.position - origin, clearance.normal) -
                            extentOf(step_.model.body(agent_), here, -clearance.normal);
        }
        if (const auto link = clearance.gap <= field.within ? begin(field, other) : std::nullopt) {
            finish(*link, clearance, plane ? 0 : none);
        }
    }
}

void Linker::linkCarriers(const Field& field) {
    if (field.within == endless && field.kind != kickKind) {
        for (const std::uint32_t other : step_.model.carriers[field.kind]) {
            linkThing(field, other);
        }
        return;
    }
    findNear(field.within);
    for (const std::uint32_t other : near_) {
        const Vec3 away = step_.offset(agent_, step_.mover(other).position);
        if (const auto link =
                glm::length(away) <= field.within ? begin(field, other) : std::nullopt) {
            finish(*link, {unitOr(away, Vec3(0)), glm::length(away)}, none);
        }
    }
}

void Linker::findNear(float range) {
    const Box box = boxOf(step_.model.body(agent_), step_.mover(agent_), agent_).widened(range);
    near_.assign(1, theGround);
    scenery_.find(box, near_);
    movers_.find(box, near_);
    std::ranges::sort(near_);
    near_.erase(std::ranges::unique(near_).begin(), near_.end());
}

void Linker::linkSkins(std::span<const Field* const> fields) {
    const float stride = strideOf(step_.mover(agent_), step_.seconds);
    findNear(std::ranges::max(fields, {}, &Field::within)->within + stride);
    for (const std::uint32_t other : near_) {
        if (other == agent_) {
            continue;
        }
        findClearances(step_, agent_, other, clearances_);
        const float margin = stride + strideOf(step_.mover(other), step_.seconds);
        for (std::uint32_t part = 0; part < clearances_.size(); ++part) {
            for (const Field* field : fields) {
                // The ground's edges stop things, but are no place for a field of any reach.
                const float within = other == theGround && part > 0 ? 0 : field->within;
                if (const auto link = clearances_[part].gap <= within + margin
                                          ? begin(*field, other)
                                          : std::nullopt) {
                    finish(*link, clearances_[part], part);
                }
            }
        }
    }
}

} // namespace populace::forces
