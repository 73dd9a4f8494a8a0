#pragma once

#include "core/staged_file.h"

#include <span>

namespace populace {

/// Writes 16-bit stereo sound, of a length that is known beforehand.
class WavFile {
public:
    /// A WAV file holds at most 4 GB.
    static constexpr std::size_t maxSamplePairs = 1'000'000'000;

    WavFile(const std::filesystem::path& file, int rate, std::size_t samplePairs);

    /// Interleaved, from -1 to 1. What is over the length is dropped.
    void add(std::span<const float> samples);
    /// Pads it to the length. It may then be committed, or only read.
    StagedFile& finish();

private:
    StagedFile file_;
    std::size_t samplesLeft_;
};

} // namespace populace
