#pragma once

#include "asset/rig.h"
#include "figures.h"

#include <fmt/format.h>

#include <functional>

namespace populace::writers {

// Values in the syntax of USD's text format.

std::string usdString(std::string_view text);
/// A name for a prim: letters, digits and `_` only, and no digit first.
std::string usdIdentifier(std::string_view name);
/// An identifier that none of its siblings has.
std::string usdName(UniqueNames& siblings, std::string_view name, std::string_view otherwise);

/// To so many decimals, and without trailing zeros. Nearly all of an export's time would go on a
/// general formatter.
void appendUsd(std::string& text, float number, int decimals);
void appendUsd(std::string& text, const Quat& turn, int decimals);

template <int Length>
void appendUsd(std::string& text, const glm::vec<Length, float>& vector, int decimals) {
    for (int axis = 0; axis < Length; ++axis) {
        text += axis == 0 ? '(' : ',';
        appendUsd(text, vector[axis], decimals);
    }
    text += ')';
}

template <class Value>
std::string usdValue(const Value& value, int decimals = 5) {
    std::string text;
    appendUsd(text, value, decimals);
    return text;
}

std::string usdMatrix(const glm::mat4& matrix);

/// The array of what `valueOf` gives for each item: a number, a vector or a rotation.
std::string usdArray(const auto& items, const auto& valueOf, int decimals = 5) {
    std::string text = "[";
    for (const auto& item : items) {
        text.append(text.size() > 1 ? 1 : 0, ',');
        appendUsd(text, valueOf(item), decimals);
    }
    return text + ']';
}

/// An array of whole numbers, or of values that are text already.
std::string usdList(const auto& items) {
    return fmt::format("[{}]", fmt::join(items, ","));
}

/// An attribute with a value for each of so many frames. One that never changes is written once,
/// and one that holds still is written only at the ends of that time.
void appendSamples(std::string& text, std::string_view declaration, std::size_t firstFrame,
                   std::size_t frames, const std::function<std::string(std::size_t)>& valueAt);

/// Hides a prim outside its own frames. Nothing, if it is there in all of the scene's.
std::string usdVisibility(std::size_t firstFrame, std::size_t endFrame, std::size_t sceneFrames);

/// The translation and the rotation of a prim, frame by frame.
void appendPlaces(std::string& text, std::size_t firstFrame, std::span<const Transform> places);
/// The order of the operations that `appendPlaces` and a scale give.
constexpr std::string_view usdTransformOrder =
    "uniform token[] xformOpOrder = [\"xformOp:translate\",\"xformOp:orient\",\"xformOp:scale\"]\n";

} // namespace populace::writers
