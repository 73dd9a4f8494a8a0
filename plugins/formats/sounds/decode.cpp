#include "decode.h"

#include "core/language.h"
#include "ending.h"

#include <sndfile.h>

#include <cstdio>
#include <span>

namespace populace::sounds {
namespace {

constexpr int mostMinutes = 20;
constexpr int lowestRate = 1000;
constexpr int highestRate = 192'000;

/// Bytes that libsndfile can read as a file.
struct Tape {
    std::string_view bytes;
    sf_count_t at = 0;

    static Tape& of(void* tape) { return *static_cast<Tape*>(tape); }
    static sf_count_t length(void* tape) { return std::ssize(of(tape).bytes); }
    static sf_count_t tell(void* tape) { return of(tape).at; }

    static sf_count_t seek(sf_count_t offset, int from, void* tape) {
        const sf_count_t start = from == SEEK_SET   ? 0
                                 : from == SEEK_CUR ? tell(tape)
                                                    : length(tape);
        if (offset < -start || offset > SF_COUNT_MAX - start) {
            return -1;
        }
        return of(tape).at = start + offset;
    }

    static sf_count_t read(void* into, sf_count_t wanted, void* tape) {
        const sf_count_t count = std::min(wanted, length(tape) - tell(tape));
        if (count <= 0) {
            return 0;
        }
        std::copy_n(of(tape).bytes.data() + tell(tape), count, static_cast<char*>(into));
        of(tape).at += count;
        return count;
    }
};

struct Mends {
    std::size_t notNumbers = 0;
    std::size_t tooLoud = 0;
};

std::int16_t mixDown(std::span<const float> channels, Mends& mends) {
    double sum = 0;
    for (const float sample : channels) {
        if (std::isfinite(sample)) {
            sum += sample;
        } else {
            ++mends.notNumbers;
        }
    }
    const double mean = sum / static_cast<double>(channels.size());
    mends.tooLoud += std::abs(mean) > 1 ? 1 : 0;
    return static_cast<std::int16_t>(std::lrint(std::clamp(mean * 32768, -32768.0, 32767.0)));
}

bool statesLength(const SF_INFO& info) {
    return info.frames != SF_COUNT_MAX;
}

sf_count_t mostSamples(const SF_INFO& info) {
    return sf_count_t{mostMinutes} * 60 * info.samplerate;
}

Diagnostic tooLong() {
    return error(say("the sound lasts over the limit of {} minutes; cut it shorter", mostMinutes));
}

/// Stops soon after the limit, since a file need not state its length.
Sound readSamples(SNDFILE* file, const SF_INFO& info, Mends& mends) {
    constexpr sf_count_t blockLength = 1024;
    const auto channels = static_cast<std::size_t>(info.channels);
    std::vector<float> block(blockLength * channels);
    Sound sound{.rate = static_cast<std::uint32_t>(info.samplerate)};
    sound.samples.reserve(statesLength(info) ? static_cast<std::size_t>(info.frames) : 0);
    while (std::ssize(sound.samples) <= mostSamples(info)) {
        const sf_count_t count = sf_readf_float(file, block.data(), blockLength);
        if (count <= 0) {
            break;
        }
        for (std::size_t i = 0; i < static_cast<std::size_t>(count); ++i) {
            sound.samples.push_back(mixDown({&block[i * channels], channels}, mends));
        }
    }
    return sound;
}

Diagnostics warningsOf(const Mends& mends, const SF_INFO& info) {
    Diagnostics warnings;
    if (mends.notNumbers > 0) {
        warnings.push_back(warning(say(
            "samples that are not finite numbers were made silent ({} in all)", mends.notNumbers)));
    }
    // Lossy coding overshoots on any loud recording, which is no fault of the file.
    if (mends.tooLoud > 0 && (info.format & SF_FORMAT_TYPEMASK) != SF_FORMAT_OGG) {
        warnings.push_back(warning(say("samples beyond full scale were clipped ({} in "
                                       "all); export the sound at a lower volume",
                                       mends.tooLoud)));
    }
    return warnings;
}

Result<Sound> readSound(SNDFILE* file, const SF_INFO& info, bool cutShort) {
    Mends mends;
    Sound sound = readSamples(file, info, mends);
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
    Diagnostics warnings = warningsOf(mends, info);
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
    Tape tape{bytes};
    SF_VIRTUAL_IO access{Tape::length, Tape::seek, Tape::read, nullptr, Tape::tell};
    SF_INFO info{};
    const std::unique_ptr<SNDFILE, int (*)(SNDFILE*)> file(
        sf_open_virtual(&access, SFM_READ, &info, &tape), sf_close);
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
    return readSound(file.get(), info, isCutShort(bytes));
}

} // namespace populace::sounds
