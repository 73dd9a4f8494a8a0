#include "net/snapshots/difference.h"

namespace populace::net {
namespace {

using enum Sighting::Field;

constexpr std::array<unsigned, Y> orders{3, 3, 2, 2, 2, 0};
constexpr unsigned rareOrder = 3;

// Sums wrap round, so that any two numbers have a difference.

std::int32_t sumOf(std::int32_t a, std::int64_t b) {
    return static_cast<std::int32_t>(static_cast<std::uint32_t>(a) + static_cast<std::uint32_t>(b));
}

bool haveSameExtra(const Sighting& a, const Sighting& b) {
    return a.extra && b.extra ? *a.extra == *b.extra : a.extra == b.extra;
}

void put(auto& writer, const Sighting& sighting, const Sighting& expected) {
    std::array<std::uint32_t, Fields> changes{};
    for (std::size_t field = 0; field < Fields; ++field) {
        const std::int32_t change =
            sumOf(sighting.numbers[field], -std::int64_t{expected.numbers[field]});
        changes[field] = folded(field == Heading ? static_cast<std::int8_t>(change) : change);
    }
    const auto flag = [&](bool set) { return writer.put(set ? 1 : 0, 1), set; };
    if (flag(std::any_of(changes.begin(), changes.begin() + Y, std::identity()))) {
        for (std::size_t field = 0; field < Y; ++field) {
            putNumber(writer, changes[field], orders[field]);
        }
    }
    const bool newExtra = !haveSameExtra(sighting, expected);
    if (!flag(newExtra || std::any_of(changes.begin() + Y, changes.end(), std::identity()))) {
        return;
    }
    for (std::size_t field = Y; field < Fields; ++field) {
        if (flag(changes[field] != 0)) {
            putNumber(writer, changes[field], rareOrder);
        }
    }
    if (flag(newExtra)) {
        const std::string_view extra = sighting.extra ? *sighting.extra : std::string_view();
        putNumber(writer, static_cast<std::uint32_t>(extra.size()), rareOrder);
        for (const char byte : extra) {
            writer.put(static_cast<unsigned char>(byte), 8);
        }
    }
}

std::shared_ptr<const std::string> getExtra(BitReader& reader) {
    const std::uint32_t size = getNumber(reader, rareOrder);
    reader.sound = reader.sound && size <= longestExtra;
    std::string extra(reader.sound ? size : 0, '\0');
    for (char& byte : extra) {
        byte = static_cast<char>(reader.get(8));
    }
    return extra.empty() ? nullptr : std::make_shared<const std::string>(std::move(extra));
}

} // namespace

Sighting expectedOf(Sighting earlier, Tick ticks) {
    constexpr auto ratio = static_cast<std::int64_t>(stepsPerMetre / stepsPerSpeed);
    const std::int64_t span = std::clamp(ticks, 0, 60 * ticksPerSecond);
    for (const auto& [place, speed] : {std::pair{X, SpeedX}, {Z, SpeedZ}, {Y, SpeedY}}) {
        earlier.numbers[place] =
            sumOf(earlier.numbers[place], earlier.numbers[speed] * ratio * span / ticksPerSecond);
    }
    return earlier;
}

void putDifference(BitCounter& writer, const Sighting& sighting, const Sighting& expected) {
    put(writer, sighting, expected);
}

void putDifference(BitWriter& writer, const Sighting& sighting, const Sighting& expected) {
    put(writer, sighting, expected);
}

Sighting getDifference(BitReader& reader, Sighting expected) {
    const auto change = [&](std::size_t field, unsigned order) {
        expected.numbers[field] =
            sumOf(expected.numbers[field], unfolded(getNumber(reader, order)));
    };
    if (reader.get(1) != 0) {
        for (std::size_t field = 0; field < Y; ++field) {
            change(field, orders[field]);
        }
        expected.numbers[Heading] &= 0xff;
    }
    if (reader.get(1) != 0) {
        for (std::size_t field = Y; field < Fields; ++field) {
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
