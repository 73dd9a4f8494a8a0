#include "net/snapshots/delta_encoding.h"

namespace populace::net {
namespace {

using enum EntityState::Field;

constexpr std::array<unsigned, Y> orders{3, 3, 2, 2, 2, 0};
constexpr unsigned rareOrder = 3;

// Sums wrap round, so that any two numbers have a difference.

std::int32_t wrappingSum(std::int32_t a, std::int64_t b) {
    return static_cast<std::int32_t>(static_cast<std::uint32_t>(a) + static_cast<std::uint32_t>(b));
}

bool haveSameExtra(const EntityState& a, const EntityState& b) {
    return a.extra && b.extra ? *a.extra == *b.extra : a.extra == b.extra;
}

void encodeDelta(auto& writer, const EntityState& entity, const EntityState& expected) {
    std::array<std::uint32_t, FieldCount> changes{};
    for (std::size_t field = 0; field < FieldCount; ++field) {
        const std::int32_t change =
            wrappingSum(entity.numbers[field], -std::int64_t{expected.numbers[field]});
        changes[field] = zigzagEncode(field == Heading ? static_cast<std::int8_t>(change) : change);
    }
    const auto flag = [&](bool set) { return writer.put(set ? 1 : 0, 1), set; };
    if (flag(std::any_of(changes.begin(), changes.begin() + Y, std::identity()))) {
        for (std::size_t field = 0; field < Y; ++field) {
            writeGolomb(writer, changes[field], orders[field]);
        }
    }
    const bool newExtra = !haveSameExtra(entity, expected);
    if (!flag(newExtra || std::any_of(changes.begin() + Y, changes.end(), std::identity()))) {
        return;
    }
    for (std::size_t field = Y; field < FieldCount; ++field) {
        if (flag(changes[field] != 0)) {
            writeGolomb(writer, changes[field], rareOrder);
        }
    }
    if (flag(newExtra)) {
        const std::string_view extra = entity.extra ? *entity.extra : std::string_view();
        writeGolomb(writer, static_cast<std::uint32_t>(extra.size()), rareOrder);
        for (const char byte : extra) {
            writer.put(static_cast<unsigned char>(byte), 8);
        }
    }
}

std::shared_ptr<const std::string> getExtra(BitReader& reader) {
    const std::uint32_t size = readGolomb(reader, rareOrder);
    reader.ok = reader.ok && size <= maxExtraBytes;
    std::string extra(reader.ok ? size : 0, '\0');
    for (char& byte : extra) {
        byte = static_cast<char>(reader.get(8));
    }
    return extra.empty() ? nullptr : std::make_shared<const std::string>(std::move(extra));
}

} // namespace

EntityState extrapolate(EntityState earlier, Tick ticks) {
    constexpr auto ratio = static_cast<std::int64_t>(stepsPerMetre / stepsPerSpeed);
    const std::int64_t span = std::clamp(ticks, 0, 60 * ticksPerSecond);
    for (const auto& [place, speed] : {std::pair{X, SpeedX}, {Z, SpeedZ}, {Y, SpeedY}}) {
        earlier.numbers[place] = wrappingSum(
            earlier.numbers[place], earlier.numbers[speed] * ratio * span / ticksPerSecond);
    }
    return earlier;
}

void writeDelta(BitCounter& writer, const EntityState& entity, const EntityState& expected) {
    encodeDelta(writer, entity, expected);
}

void writeDelta(BitWriter& writer, const EntityState& entity, const EntityState& expected) {
    encodeDelta(writer, entity, expected);
}

EntityState readDelta(BitReader& reader, EntityState expected) {
    const auto change = [&](std::size_t field, unsigned order) {
        expected.numbers[field] =
            wrappingSum(expected.numbers[field], zigzagDecode(readGolomb(reader, order)));
    };
    if (reader.get(1) != 0) {
        for (std::size_t field = 0; field < Y; ++field) {
            change(field, orders[field]);
        }
        expected.numbers[Heading] &= 0xff;
    }
    if (reader.get(1) != 0) {
        for (std::size_t field = Y; field < FieldCount; ++field) {
            if (reader.get(1) != 0) {
                change(field, rareOrder);
            }
        }
        if (reader.get(1) != 0) {
            expected.extra = getExtra(reader);
        }
    }
    return expected;
}

} // namespace populace::net
