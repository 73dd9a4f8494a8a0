#pragma once

#include <cstddef>

// What one import may take. docs/vrml.md states each of these.

namespace populace::vrml {

constexpr std::size_t megabyte = std::size_t{1} << 20U;

constexpr std::size_t mostText = 64 * megabyte; ///< Unpacked, in all of its files together.
constexpr std::size_t mostFiles = 2000;
constexpr std::size_t deepestFile = 16; ///< Files that name files.
constexpr int deepestNode = 250;
constexpr std::size_t mostSceneBytes = 256 * megabyte; ///< With every PROTO expanded.
constexpr std::size_t mostPlaces = 250'000;            ///< Groups and shapes, counting each USE.
constexpr std::size_t mostLooks = 64; ///< Of one shape, as its faces or their paint change.
constexpr std::size_t mostTexels = std::size_t{8192} * 8192;

constexpr std::size_t mostGestures = 100;
constexpr double framesPerSecond = 30;
constexpr double longestGesture = 60; ///< Seconds.
constexpr std::size_t mostEventsAtOnce = 1'000'000;
constexpr int longestEventChain = 500;
constexpr std::size_t mostClipBytes = 400 * megabyte;
constexpr double longestBaking = 40; ///< Seconds of processor time.

constexpr std::size_t mostScriptBytes = 128 * megabyte;
constexpr double longestScriptCall = 1; ///< Seconds of processor time.
constexpr std::size_t mostRunaways = 3; ///< After so many stops at a limit, no Script runs.

} // namespace populace::vrml
