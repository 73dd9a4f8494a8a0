#include "net/snapshots/entity_state.h"

#include "net/transport/connection.h"
#include "sim/visitors/input_validation.h"
#include "tick/command_serialization.h"
#include "world/entities.h"

#include <glm/gtc/quaternion.hpp>

namespace populace {

auto membersOf(AgentActivity& it) {
    return std::tie(it.says, it.clip, it.seat, it.hand, it.lean, it.everyday);
}

} // namespace populace

namespace populace::net {
namespace {

using enum EntityState::Field;

// How each kind of entity uses its own fields.
enum FigureField : std::uint8_t {
    Pitch = KindSpecific,
    Focus,
    Flags,
    ActionBegan,
    ReactionBegan,
    Heard,
    Arrival,
    Spine
};
constexpr std::size_t holderField = KindSpecific;
constexpr std::size_t pelletField = KindSpecific;
constexpr std::size_t rotationFields = KindSpecific;
constexpr std::size_t spinFields = KindSpecific + 4;
constexpr std::size_t endFields = KindSpecific;

static_assert(std::size_t{Spine} < std::size_t{FieldCount} && spinFields + 3 <= FieldCount,
              "an entity has too few fields");

/// The bits of the `Flags` field that hold one value. They are as many as its largest needs.
template <class Value>
struct FlagBits {
    unsigned shift;
    Value largest = Value::Last;

    constexpr unsigned width() const { return std::bit_width(static_cast<unsigned>(largest)); }
    constexpr unsigned end() const { return shift + width(); }
    std::int32_t pack(Value value) const { return static_cast<std::int32_t>(value) << shift; }
    Value unpack(std::int32_t flags) const {
        return std::min(static_cast<Value>(flags >> shift & ((1 << width()) - 1)), largest);
    }
};

constexpr FlagBits<Mode> modeBits{0};
constexpr FlagBits<Action> actionBits{modeBits.end()};
constexpr FlagBits<Mood> moodBits{actionBits.end()};
constexpr FlagBits<Gesture> gestureBits{moodBits.end()};
constexpr FlagBits<std::uint8_t> assetGestureBits{gestureBits.end(), UINT8_MAX};
constexpr FlagBits<FeelingBand> feelingBits{assetGestureBits.end()};
constexpr FlagBits<bool> talksBit{feelingBits.end(), true};
constexpr FlagBits<bool> landedBit{talksBit.end(), true};
constexpr FlagBits<bool> spineBit{landedBit.end(), true};
constexpr unsigned finShift = spineBit.end();
constexpr unsigned finWidth = 4;
constexpr unsigned yawWidth = 6;
static_assert(finShift + finWidth < 32 && yawWidth * spineSegments < 32,
              "the flags must fit in one field");
static_assert(finShift == 25 && protocolVersion == 2,
              "a new layout of the flags needs a new protocol version");

static_assert(maxAgents + maxVisitors <= 1U << entityIndexBits, "a key must hold every index");

constexpr float stepsPerRadian = 128 / pi;
constexpr float stepsPerQuaternionUnit = 512;
constexpr float maxCoordinate = 1e4F;
constexpr std::size_t maxIdBytes = 256;

std::int32_t quantize(float value, float steps) {
    const float scaled = std::abs(value) < maxCoordinate ? value * steps : 0;
    return static_cast<std::int32_t>(scaled + std::copysign(0.5F, scaled));
}

float dequantize(std::int32_t number, float steps) {
    return std::clamp(static_cast<float>(number) / steps, -maxCoordinate, maxCoordinate);
}

EntityState movingEntity(const Vec3& position, const Vec3& velocity, float heading) {
    return {{quantize(position.x, stepsPerMetre), quantize(position.z, stepsPerMetre),
             quantize(velocity.x, stepsPerSpeed), quantize(velocity.z, stepsPerSpeed),
             quantize(heading, stepsPerRadian) & 0xff, 0, quantize(position.y, stepsPerMetre),
             quantize(velocity.y, stepsPerSpeed)}};
}

EntityState withId(EntityState entity, const std::string& id) {
    entity.extra = std::make_shared<const std::string>(truncateUtf8(id, maxIdBytes));
    return entity;
}

template <class Vector>
void setFields(EntityState& entity, std::size_t first, const Vector& vector, float steps) {
    for (int i = 0; i < Vector::length(); ++i) {
        entity.numbers.at(first++) = quantize(vector[i], steps);
    }
}

template <class Vector>
Vector fieldsOf(const EntityState& entity, std::size_t first, float steps) {
    Vector vector{};
    for (int i = 0; i < Vector::length(); ++i) {
        vector[i] = dequantize(entity.numbers.at(first++), steps);
    }
    return vector;
}

float angleOf(std::int32_t number) {
    return static_cast<float>(static_cast<std::int8_t>(number)) / stepsPerRadian;
}

Inhabitant decodeInhabitant(std::int32_t number, const Frame& frame) {
    return number > 0 && std::cmp_less_equal(number, frame.figures.size())
               ? static_cast<Inhabitant>(number - 1)
               : nobody;
}

/// The highest `width` bits of an angle of the spine, rounded.
std::int32_t packAngle(std::int8_t steps, unsigned width) {
    const int dropped = 8 - static_cast<int>(width);
    const int rounded = std::min(steps + (1 << (dropped - 1)), int{INT8_MAX}) >> dropped;
    return rounded & ((1 << width) - 1);
}

std::int8_t unpackAngle(std::int32_t bits, unsigned width) {
    return static_cast<std::int8_t>(static_cast<std::uint32_t>(bits) << (8 - width));
}

SpinePose spineOf(const EntityState& entity) {
    SpinePose spine{.fins = unpackAngle(entity.numbers[Flags] >> finShift, finWidth),
                    .isSet = spineBit.unpack(entity.numbers[Flags])};
    for (std::size_t segment = 0; segment < spineSegments; ++segment) {
        spine.yaws[segment] = unpackAngle(entity.numbers[Spine] >> (yawWidth * segment), yawWidth);
    }
    return spine;
}

Figure figureOf(const EntityState& entity, const Frame& frame) {
    const auto& numbers = entity.numbers;
    return {.position = entity.position(),
            .velocity = entity.velocity(),
            .heading = angleOf(numbers[Heading]),
            .pitch = angleOf(numbers[Pitch]),
            .gaze = angleOf(numbers[Gaze]),
            .focus = decodeInhabitant(numbers[Focus], frame),
            .actionBegan = std::clamp(numbers[ActionBegan], 0, frame.tick),
            .mode = modeBits.unpack(numbers[Flags]),
            .action = actionBits.unpack(numbers[Flags]),
            .gesture = gestureBits.unpack(numbers[Flags]),
            .mood = moodBits.unpack(numbers[Flags]),
            .assetGesture = assetGestureBits.unpack(numbers[Flags]),
            .reactionBegan = std::clamp(numbers[ReactionBegan], 0, frame.tick),
            .heard = numbers[Heard] > 0 ? direction(angleOf((numbers[Heard] & 0xff) * 8)) : Vec2(0),
            .arrival = static_cast<std::uint32_t>(std::max(numbers[Arrival], 0)),
            .feeling = feelingBits.unpack(numbers[Flags]),
            .talks = talksBit.unpack(numbers[Flags]),
            .landed = landedBit.unpack(numbers[Flags]),
            .spine = spineOf(entity)};
}

void addFigure(Frame& frame, Inhabitant one, const EntityState& entity, const Vec3& position) {
    (frame.figures[one] = figureOf(entity, frame)).position = position;
    if (auto activity = entity.extra ? deserialize<AgentActivity>(*entity.extra) : std::nullopt) {
        activity->agent = one;
        frame.activities.push_back(*std::move(activity));
    }
}

} // namespace

Vec3 EntityState::position() const {
    return {dequantize(numbers[X], stepsPerMetre), dequantize(numbers[Y], stepsPerMetre),
            dequantize(numbers[Z], stepsPerMetre)};
}

Vec3 EntityState::velocity() const {
    return {dequantize(numbers[SpeedX], stepsPerSpeed), dequantize(numbers[SpeedY], stepsPerSpeed),
            dequantize(numbers[SpeedZ], stepsPerSpeed)};
}

EntityState entityStateOf(const Figure& figure, const AgentActivity* activity) {
    EntityState entity = movingEntity(figure.position, figure.velocity, figure.heading);
    auto& numbers = entity.numbers;
    numbers[Gaze] = quantize(figure.gaze, stepsPerRadian);
    numbers[Pitch] = quantize(figure.pitch, stepsPerRadian);
    numbers[Focus] = static_cast<std::int32_t>(figure.focus + 1);
    numbers[Flags] = modeBits.pack(figure.mode) | actionBits.pack(figure.action) |
                     moodBits.pack(figure.mood) | gestureBits.pack(figure.gesture) |
                     assetGestureBits.pack(figure.assetGesture) | feelingBits.pack(figure.feeling) |
                     talksBit.pack(figure.talks) | landedBit.pack(figure.landed);
    if (const SpinePose& spine = figure.spine; spine.isSet) {
        numbers[Flags] |= spineBit.pack(true) | packAngle(spine.fins, finWidth) << finShift;
        for (std::size_t segment = 0; segment < spineSegments; ++segment) {
            numbers[Spine] |= packAngle(spine.yaws[segment], yawWidth) << (yawWidth * segment);
        }
    }
    numbers[Arrival] = static_cast<std::int32_t>(figure.arrival);
    numbers[ActionBegan] = figure.actionBegan;
    numbers[ReactionBegan] = figure.reactionBegan;
    numbers[Heard] =
        figure.heard == Vec2(0) ? 0 : 32 + quantize(headingOf(figure.heard), stepsPerRadian / 8);
    if (activity != nullptr) {
        AgentActivity brief = *activity;
        brief.says = truncateUtf8(brief.says, maxChatBytes);
        brief.clip = truncateUtf8(brief.clip, maxIdBytes);
        entity.extra = std::make_shared<const std::string>(serialize(std::move(brief)));
    }
    return entity;
}

EntityState entityStateOf(const PropPose& prop) {
    EntityState entity = movingEntity(prop.position, Vec3(0), prop.heading);
    entity.numbers[holderField] = static_cast<std::int32_t>(prop.holder + 1);
    return withId(std::move(entity), prop.id);
}

EntityState entityStateOf(const BodyPose& body) {
    EntityState entity = movingEntity(body.centre, body.displacement * float{ticksPerSecond}, 0);
    setFields(entity, rotationFields, body.rotation, stepsPerQuaternionUnit);
    setFields(entity, spinFields, body.angularVelocity, stepsPerSpeed);
    return withId(std::move(entity), body.id);
}

EntityState entityStateOf(const FoodPellet& pellet) {
    EntityState entity = movingEntity(pellet.position, Vec3(0), 0);
    entity.numbers[pelletField] = static_cast<std::int32_t>(pellet.number);
    return entity;
}

EntityState entityStateOf(const std::array<Vec3, 2>& string) {
    EntityState entity = movingEntity(string[0], Vec3(0), 0);
    setFields(entity, endFields, string[1], stepsPerMetre);
    return entity;
}

void addEntityToFrame(Frame& frame, EntityKey key, const EntityState& entity, float age) {
    const Vec3 position = entity.position() + entity.velocity() * age;
    const auto id = [&] { return entity.extra ? *entity.extra : std::string(); };
    switch (entityKindOf(key)) {
    case EntityKind::Figure:
        if (indexOf(key) < frame.figures.size()) {
            addFigure(frame, indexOf(key), entity, position);
        }
        break;
    case EntityKind::Prop:
        frame.props.push_back({id(), position, angleOf(entity.numbers[Heading]),
                               decodeInhabitant(entity.numbers[holderField], frame)});
        break;
    case EntityKind::Body:
        frame.dynamics.bodies.push_back(
            {id(), position,
             glm::normalize(fieldsOf<glm::quat>(entity, rotationFields, stepsPerQuaternionUnit)),
             entity.velocity() * tickSeconds, fieldsOf<Vec3>(entity, spinFields, stepsPerSpeed)});
        break;
    case EntityKind::Food:
        // No message says that a pellet is eaten, so one that is no longer sent soon goes.
        if (age < 1.2F) {
            frame.dynamics.food.push_back(
                {static_cast<std::uint32_t>(entity.numbers[pelletField]), position});
        }
        break;
    case EntityKind::String:
        frame.dynamics.strings.push_back(
            {position, fieldsOf<Vec3>(entity, endFields, stepsPerMetre)});
        break;
    }
}

} // namespace populace::net
