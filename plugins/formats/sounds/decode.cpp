#include "decode.h"

#include "core/language.h"
#include "truncation.h"

#include <sndfile.h>

#include <cstdio>
#include <span>

namespace populace::sounds {
namespace {

constexpr int maxMinutes = 20;
constexpr int lowestRate = 1000;
constexpr int highestRate = 192'000;

/// Bytes that libsndfile can read as a file.
struct MemoryFile {
    std::string_view bytes;
    sf_count_t at = 0;

    static MemoryFile& of(void* memoryFile) { return *static_cast<MemoryFile*>(memoryFile); }
    static sf_count_t length(void* memoryFile) { return std::ssize(of(memoryFile).bytes); }
    static sf_count_t tell(void* memoryFile) { return of(memoryFile).at; }

    static sf_count_t seek(sf_count_t offset, int from, void* memoryFile) {
        const sf_count_t start = from == SEEK_SET   ? 0
                                 : from == SEEK_CUR ? tell(memoryFile)
                                                    : length(memoryFile);
        if (offset < -start || offset > SF_COUNT_MAX - start) {
            return -1;
        }
        return of(memoryFile).at = start + offset;
    }

    static sf_count_t read(void* into, sf_count_t wanted, void* memoryFile) {
        const sf_count_t count = std::min(wanted, length(memoryFile) - tell(memoryFile));
        if (count <= 0) {
            return 0;
        }
        std::copy_n(of(memoryFile).bytes.data() + tell(memoryFile), count,
                    static_cast<char*>(into));
        of(memoryFile).at += count;
        return count;
    }
};

struct SampleFixes {
    std::size_t notNumbers = 0;
    std::size_t tooLoud = 0;
};

float mixDown(std::span<const float> channels, SampleFixes& fixes) {
    double sum = 0;
    for (const float sample : channels) {
        if (std::isfinite(sample)) {
            sum += sample;
        } else {
            ++fixes.notNumbers;
        }
    }
    return static_cast<float>(sum / static_cast<double>(channels.size()));
}

/// A floating-point file may go beyond full scale, and is then made quieter. A sample that is over
/// `headroom` times too loud is taken for damage, and is clipped.
std::vector<std::int16_t> quantize(std::span<const float> samples, float headroom,
                                   SampleFixes& fixes) {
    float peak = 1;
    for (const float sample : samples) {
        fixes.tooLoud += std::abs(sample) > headroom ? 1 : 0;
        peak = std::abs(sample) > headroom ? peak : std::max(peak, std::abs(sample));
    }
    std::vector<std::int16_t> quantized;
    quantized.reserve(samples.size());
    for (const float sample : samples) {
        quantized.push_back(static_cast<std::int16_t>(
            std::lrint(std::clamp(sample * 32768.0 / peak, -32768.0, 32767.0))));
    }
    return quantized;
}

bool statesLength(const SF_INFO& info) {
    return info.frames != SF_COUNT_MAX;
}

sf_count_t mostSamples(const SF_INFO& info) {
    return sf_count_t{maxMinutes} * 60 * info.samplerate;
}

Diagnostic tooLong() {
    return error(say("the sound lasts over the limit of {} minutes; cut it shorter", maxMinutes));
}

/// Stops soon after the limit, since a file need not state its length.
Sound readSamples(SNDFILE* file, const SF_INFO& info, SampleFixes& fixes) {
    constexpr sf_count_t blockLength = 1024;
    const auto channels = static_cast<std::size_t>(info.channels);
    std::vector<float> block(blockLength * channels);
    std::vector<float> mono;
    mono.reserve(statesLength(info) ? static_cast<std::size_t>(info.frames) : 0);
    while (std::ssize(mono) <= mostSamples(info)) {
        const sf_count_t count = sf_readf_float(file, block.data(), blockLength);
        if (count <= 0) {
            break;
        }
        for (std::size_t i = 0; i < static_cast<std::size_t>(count); ++i) {
            mono.push_back(mixDown({&block[i * channels], channels}, fixes));
        }
    }
    const float headroom = (info.format & SF_FORMAT_TYPEMASK) == SF_FORMAT_OGG ? 1 : 16;
    return {.rate = static_cast<std::uint32_t>(info.samplerate),
            .samples = quantize(mono, headroom, fixes)};
}

Diagnostics warningsOf(const SampleFixes& fixes, const SF_INFO& info) {
    Diagnostics warnings;
    if (fixes.notNumbers > 0) {
        warnings.push_back(warning(say(
            "samples that are not finite numbers were made silent ({} in all)", fixes.notNumbers)));
    }
    // Lossy coding overshoots on any loud recording, which is no fault of the file.
    if (fixes.tooLoud > 0 && (info.format & SF_FORMAT_TYPEMASK) != SF_FORMAT_OGG) {
        warnings.push_back(warning(say("samples beyond full scale were clipped ({} in "
                                       "all); export the sound at a lower volume",
                                       fixes.tooLoud)));
    }
    return warnings;
}

Result<Sound> readSound(SNDFILE* file, const SF_INFO& info, bool cutShort) {
    SampleFixes fixes;
    Sound sound = readSamples(file, info, fixes);
    const sf_count_t count = std::ssize(sound.samples);
    if (count > mostSamples(info)) {
        return tooLong();
    }
    const bool partial = cutShort || (statesLength(info) && count < info.frames);
    if (count == 0) {
        return error(partial
                         ? say("the file is cut short or damaged before its first sample; copy or "
                               "export it again")
                         : say("the file holds no samples; export it again"));
    }
    Diagnostics warnings = warningsOf(fixes, info);
    if (partial) {
        warnings.push_back(warning(say("the file is cut short or damaged, and only {:.2f} "
                                       "s could be read; copy or export it again",
                                       sound.seconds())));
    }
    return {std::move(sound), std::move(warnings)};
}

std::string_view whyNotOpened() {
    const std::string_view reason = sf_strerror(nullptr);
    return reason.substr(0, reason.find_last_not_of(". \n") + 1);
}

} // namespace

Result<Sound> decode(std::string_view bytes) {
    if (bytes.empty()) {
        return error(say("the file is empty; copy or export it again"));
    }
    MemoryFile memoryFile{bytes};
    SF_VIRTUAL_IO access{MemoryFile::length, MemoryFile::seek, MemoryFile::read, nullptr,
                         MemoryFile::tell};
    SF_INFO info{};
    const std::unique_ptr<SNDFILE, int (*)(SNDFILE*)> file(
        sf_open_virtual(&access, SFM_READ, &info, &memoryFile), sf_close);
    if (!file) {
        return error(say("the file is damaged, or is not a sound ({}); export it again as "
                         "WAV, Ogg Vorbis or FLAC",
                         whyNotOpened()));
    }
    if (info.samplerate < lowestRate || info.samplerate > highestRate) {
        return error(say("the sound has {} samples a second, and the range is {} to {}; "
                         "export it at 44100",
                         info.samplerate, lowestRate, highestRate));
    }
    if (statesLength(info) && info.frames > mostSamples(info)) {
        return tooLong();
    }
    return readSound(file.get(), info, isTruncated(bytes));
}

} // namespace populace::sounds
