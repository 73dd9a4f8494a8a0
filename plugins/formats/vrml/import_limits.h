#pragma once

#include <cstddef>

// The resource limits of one import. docs/vrml.md states each of these.

namespace populace::vrml {

constexpr std::size_t megabyte = std::size_t{1} << 20U;

constexpr std::size_t maxTextBytes = 64 * megabyte; ///< Unpacked, in all of its files together.
constexpr std::size_t maxFiles = 2000;
constexpr std::size_t maxFileDepth = 16; ///< Files that name files.
constexpr int maxNodeDepth = 250;
constexpr std::size_t maxSceneBytes = 256 * megabyte; ///< With every PROTO expanded.
constexpr std::size_t maxNodeInstances = 250'000;     ///< Groups and shapes, counting each USE.
/// Of one shape, as its faces or their material change.
constexpr std::size_t maxShapeVariants = 64;
constexpr std::size_t maxTexels = std::size_t{8192} * 8192;

constexpr std::size_t maxGestures = 100;
constexpr double framesPerSecond = 30;
constexpr double maxGestureSeconds = 60; ///< Seconds.
constexpr std::size_t maxEventsAtOnce = 1'000'000;
constexpr int maxEventChain = 500;
constexpr std::size_t maxClipBytes = 400 * megabyte;
constexpr double maxBakeSeconds = 40; ///< Seconds of processor time.

constexpr std::size_t maxScriptBytes = 128 * megabyte;
constexpr double maxScriptCallSeconds = 1;   ///< Seconds of processor time.
constexpr std::size_t maxRunawayScripts = 3; ///< After so many stops at a limit, no Script runs.

} // namespace populace::vrml
