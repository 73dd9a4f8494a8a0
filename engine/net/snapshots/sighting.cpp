#include "net/snapshots/sighting.h"

#include "sim/visitors/speech.h"
#include "tick/packed_commands.h"

#include <glm/gtc/quaternion.hpp>

namespace populace {

auto membersOf(Conduct& it) {
    return std::tie(it.says, it.clip, it.seat, it.hand, it.lean);
}

} // namespace populace

namespace populace::net {
namespace {

using enum Sighting::Field;

// What each subject makes of its own fields.
enum FigureField : std::uint8_t { Pitch = Own, Focus, Manner, ActionBegan, ReactionBegan, Heard };
constexpr std::size_t holderField = Own;
constexpr std::size_t turnFields = Own;
constexpr std::size_t spinFields = Own + 4;
constexpr std::size_t endFields = Own;

constexpr float stepsPerRadian = 128 / pi;
constexpr float stepsPerTurnPart = 512;
constexpr float furthest = 1e4F;
constexpr std::size_t longestId = 256;

std::int32_t stepsOf(float value, float steps) {
    const float scaled = std::abs(value) < furthest ? value * steps : 0;
    return static_cast<std::int32_t>(scaled + std::copysign(0.5F, scaled));
}

float valueOf(std::int32_t number, float steps) {
    return std::clamp(static_cast<float>(number) / steps, -furthest, furthest);
}

Sighting moving(const Vec3& position, const Vec3& velocity, float heading) {
    return {{stepsOf(position.x, stepsPerMetre), stepsOf(position.z, stepsPerMetre),
             stepsOf(velocity.x, stepsPerSpeed), stepsOf(velocity.z, stepsPerSpeed),
             stepsOf(heading, stepsPerRadian) & 0xff, 0, stepsOf(position.y, stepsPerMetre),
             stepsOf(velocity.y, stepsPerSpeed)}};
}

Sighting named(Sighting sighting, const std::string& id) {
    sighting.extra = std::make_shared<const std::string>(cutTo(id, longestId));
    return sighting;
}

template <class Vector>
void setFields(Sighting& sighting, std::size_t first, const Vector& vector, float steps) {
    for (int i = 0; i < Vector::length(); ++i) {
        sighting.numbers.at(first++) = stepsOf(vector[i], steps);
    }
}

template <class Vector>
Vector fieldsOf(const Sighting& sighting, std::size_t first, float steps) {
    Vector vector{};
    for (int i = 0; i < Vector::length(); ++i) {
        vector[i] = valueOf(sighting.numbers.at(first++), steps);
    }
    return vector;
}

float angleOf(std::int32_t number) {
    return static_cast<float>(static_cast<std::int8_t>(number)) / stepsPerRadian;
}

Inhabitant oneOf(std::int32_t number, const Frame& frame) {
    return number > 0 && std::cmp_less_equal(number, frame.figures.size())
               ? static_cast<Inhabitant>(number - 1)
               : nobody;
}

Figure figureOf(const Sighting& sighting, const Frame& frame) {
    const auto& numbers = sighting.numbers;
    const auto word = [&]<class Word>(int shift, int mask, Word last) {
        return std::min(static_cast<Word>(numbers[Manner] >> shift & mask), last);
    };
    return {.position = sighting.position(),
            .velocity = sighting.velocity(),
            .heading = angleOf(numbers[Heading]),
            .pitch = angleOf(numbers[Pitch]),
            .gaze = angleOf(numbers[Gaze]),
            .focus = oneOf(numbers[Focus], frame),
            .actionBegan = std::clamp(numbers[ActionBegan], 0, frame.tick),
            .mode = word(0, 7, Mode::Absent),
            .action = word(3, 3, Action::Still),
            .gesture = word(8, 15, lastOf(Gesture())),
            .mood = word(5, 7, lastOf(Mood())),
            .ownGesture = static_cast<std::uint8_t>(numbers[Manner] >> 12),
            .reactionBegan = std::clamp(numbers[ReactionBegan], 0, frame.tick),
            .heard =
                numbers[Heard] > 0 ? direction(angleOf((numbers[Heard] & 0xff) * 8)) : Vec2(0)};
}

void addFigure(Frame& frame, Inhabitant one, const Sighting& sighting, const Vec3& position) {
    (frame.figures[one] = figureOf(sighting, frame)).position = position;
    if (auto conduct = sighting.extra ? unpacked<Conduct>(*sighting.extra) : std::nullopt) {
        conduct->agent = one;
        frame.conducts.push_back(*std::move(conduct));
    }
}

} // namespace

Vec3 Sighting::position() const {
    return {valueOf(numbers[X], stepsPerMetre), valueOf(numbers[Y], stepsPerMetre),
            valueOf(numbers[Z], stepsPerMetre)};
}

Vec3 Sighting::velocity() const {
    return {valueOf(numbers[SpeedX], stepsPerSpeed), valueOf(numbers[SpeedY], stepsPerSpeed),
            valueOf(numbers[SpeedZ], stepsPerSpeed)};
}

Sighting sightingOf(const Figure& figure, const Conduct* conduct) {
    Sighting sighting = moving(figure.position, figure.velocity, figure.heading);
    auto& numbers = sighting.numbers;
    numbers[Gaze] = stepsOf(figure.gaze, stepsPerRadian);
    numbers[Pitch] = stepsOf(figure.pitch, stepsPerRadian);
    numbers[Focus] = static_cast<std::int32_t>(figure.focus + 1);
    numbers[Manner] = static_cast<int>(figure.mode) | static_cast<int>(figure.action) << 3 |
                      static_cast<int>(figure.mood) << 5 | static_cast<int>(figure.gesture) << 8 |
                      figure.ownGesture << 12;
    numbers[ActionBegan] = figure.actionBegan;
    numbers[ReactionBegan] = figure.reactionBegan;
    numbers[Heard] =
        figure.heard == Vec2(0) ? 0 : 32 + stepsOf(headingOf(figure.heard), stepsPerRadian / 8);
    if (conduct != nullptr) {
        Conduct brief = *conduct;
        brief.says = cutTo(brief.says, longestSaying);
        brief.clip = cutTo(brief.clip, longestId);
        sighting.extra = std::make_shared<const std::string>(packed(std::move(brief)));
    }
    return sighting;
}

Sighting sightingOf(const PropPose& prop) {
    Sighting sighting = moving(prop.position, Vec3(0), prop.heading);
    sighting.numbers[holderField] = static_cast<std::int32_t>(prop.holder + 1);
    return named(std::move(sighting), prop.id);
}

Sighting sightingOf(const BodyPose& body) {
    Sighting sighting = moving(body.middle, body.stride * float{ticksPerSecond}, 0);
    setFields(sighting, turnFields, body.turn, stepsPerTurnPart);
    setFields(sighting, spinFields, body.spin, stepsPerSpeed);
    return named(std::move(sighting), body.id);
}

Sighting sightingOf(const std::array<Vec3, 2>& string) {
    Sighting sighting = moving(string[0], Vec3(0), 0);
    setFields(sighting, endFields, string[1], stepsPerMetre);
    return sighting;
}

void addTo(Frame& frame, Key key, const Sighting& sighting, float age) {
    const Vec3 position = sighting.position() + sighting.velocity() * age;
    const auto id = [&] { return sighting.extra ? *sighting.extra : std::string(); };
    switch (subjectOf(key)) {
    case Subject::Figure:
        if (indexOf(key) < frame.figures.size()) {
            addFigure(frame, indexOf(key), sighting, position);
        }
        break;
    case Subject::Prop:
        frame.props.push_back({id(), position, angleOf(sighting.numbers[Heading]),
                               oneOf(sighting.numbers[holderField], frame)});
        break;
    case Subject::Body:
        frame.dynamics.bodies.push_back(
            {id(), position,
             glm::normalize(fieldsOf<glm::quat>(sighting, turnFields, stepsPerTurnPart)),
             sighting.velocity() * tickSeconds,
             fieldsOf<Vec3>(sighting, spinFields, stepsPerSpeed)});
        break;
    case Subject::String:
        frame.dynamics.strings.push_back(
            {position, fieldsOf<Vec3>(sighting, endFields, stepsPerMetre)});
        break;
    }
}

} // namespace populace::net
