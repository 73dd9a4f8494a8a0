#include "film/wav_file.h"

#include <algorithm>
#include <cmath>

namespace populace {
namespace {

void appendLittleEndian(std::string& bytes, std::size_t number, int width) {
    for (int i = 0; i < width; ++i, number >>= 8U) {
        bytes += static_cast<char>(number);
    }
}

} // namespace

WavFile::WavFile(const std::filesystem::path& file, int rate, std::size_t samplePairs)
    : file_(file), samplesLeft_(2 * samplePairs) {
    constexpr std::size_t pairBytes = 4;
    const auto pairsPerSecond = static_cast<std::size_t>(rate);
    std::string header = "RIFF";
    appendLittleEndian(header, 36 + pairBytes * samplePairs, 4);
    header += "WAVEfmt ";
    appendLittleEndian(header, 16, 4); // The length of what follows.
    appendLittleEndian(header, 1, 2);  // Whole numbers.
    appendLittleEndian(header, 2, 2);  // Channels.
    appendLittleEndian(header, pairsPerSecond, 4);
    appendLittleEndian(header, pairBytes * pairsPerSecond, 4);
    appendLittleEndian(header, pairBytes, 2);
    appendLittleEndian(header, 16, 2); // Bits.
    header += "data";
    appendLittleEndian(header, pairBytes * samplePairs, 4);
    file_.write(header);
}

void WavFile::add(std::span<const float> samples) {
    std::string bytes;
    for (const float sample : samples.first(std::min(samples.size(), samplesLeft_))) {
        const auto level = std::lround(32767 * std::clamp(sample, -1.F, 1.F));
        appendLittleEndian(bytes, static_cast<std::size_t>(level), 2);
    }
    samplesLeft_ -= bytes.size() / 2;
    file_.write(bytes);
}

StagedFile& WavFile::finish() {
    file_.write(std::string(2 * samplesLeft_, '\0'));
    samplesLeft_ = 0;
    return file_;
}

} // namespace populace
