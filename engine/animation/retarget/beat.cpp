#include "retarget/beat.h"

#include "core/language.h"
#include "retarget/clip_edits.h"
#include "retarget/footing.h"

#include <numeric>

namespace populace {
namespace {

constexpr double slowestTempo = 60;
constexpr double fastestTempo = 200;
constexpr double longestAnalysed = 120;

/// The strongest frequency of a signal that peaks on each beat, by a Fourier transform.
std::optional<Beat> strongestBeat(std::vector<double> strength, double step, double fastest) {
    strength.resize(std::min(strength.size(), static_cast<std::size_t>(longestAnalysed / step)));
    const double seconds = static_cast<double>(strength.size()) * step;
    const double mean =
        std::reduce(strength.begin(), strength.end()) * step / std::max(seconds, step);
    double total = 0;
    for (double& value : strength) {
        value -= mean;
        total += std::abs(value);
    }
    const auto response = [&](double tempo) {
        const glm::dvec2 turn =
            glm::normalize(glm::dvec2(direction(2 * pi * static_cast<float>(tempo / 60 * step))));
        glm::dvec2 phasor(0, 1);
        glm::dvec2 sum(0);
        for (const double value : strength) {
            sum += value * phasor;
            phasor = {phasor.x * turn.y + phasor.y * turn.x, phasor.y * turn.y - phasor.x * turn.x};
        }
        return sum;
    };
    // The step moves the last beat by a thirtieth of a beat.
    const double fine = 2 / std::max(seconds, 1.0);
    std::pair best(0.0, slowestTempo);
    for (int i = 0; slowestTempo + i * fine <= fastest; ++i) {
        best = std::max(best,
                        {glm::length(response(slowestTempo + i * fine)), slowestTempo + i * fine});
    }
    const double period = 60 / best.second;
    if (seconds < 3 * period || best.first <= 0.12 * total) {
        return std::nullopt;
    }
    const double phase = headingOf(Vec2(response(best.second))) / (2 * pi);
    return Beat{period, (phase - std::floor(phase)) * period};
}

} // namespace

std::optional<Beat> beatOf(const Sound& music) {
    const std::size_t window = std::max<std::size_t>(music.rate / 100, 1);
    std::vector<double> onsets;
    double before = 0;
    for (std::size_t first = 0; first + window <= music.samples.size(); first += window) {
        double energy = 0;
        for (const std::int16_t value : std::span(music.samples).subspan(first, window)) {
            energy += static_cast<double>(value) * value;
        }
        const double loudness = std::sqrt(energy);
        onsets.push_back(std::max(loudness - before, 0.0));
        before = std::max(loudness, 0.9 * before);
    }
    return onsets.empty()
               ? std::nullopt
               : strongestBeat(onsets, static_cast<double>(window) / music.rate, fastestTempo);
}

std::optional<Beat> beatOf(const Clip& dance) {
    std::vector<double> strength(dance.frames());
    double total = tiny;
    const auto heightAt = [&](std::size_t frame) { return dance.pose(frame)[Hips].translation.y; };
    for (std::size_t frame = 1; frame + 1 < strength.size(); ++frame) {
        // The hips are pushed up hardest at the bottom of a bounce.
        strength[frame] = heightAt(frame - 1) - 2 * heightAt(frame) + heightAt(frame + 1);
        total += std::abs(strength[frame]);
    }
    const FootContacts stances = findStances(dance);
    for (const std::vector<FootContact>& foot : stances) {
        for (const auto [first, end] : framesOf(foot, dance.frameTime, dance.frames())) {
            strength[first] +=
                first > 0 ? total / 2 / static_cast<double>(stances[0].size() + stances[1].size())
                          : 0;
        }
    }
    // Quick dances take two steps to a beat.
    return strongestBeat(strength, dance.frameTime, 2 * fastestTempo);
}

Result<BeatFit> fitToBeat(const Clip& fitted, const ClipCut& cut, const Sound& music) {
    const Clip played = trimmed(fitted, cut.from, cut.to ? *cut.to : fitted.seconds());
    const std::optional<Beat> dance = beatOf(played);
    const std::optional<Beat> tune = beatOf(music);
    if (!dance || !tune) {
        return error(tune ? say("the clip has no steady beat; trim it to a part that has one")
                          : say("the music has no steady beat"));
    }
    double period = tune->period; // That one beat of the clip will take.
    while (period > std::numbers::sqrt2 * dance->period / cut.speed) {
        period /= 2;
    }
    while (period < dance->period / cut.speed / std::numbers::sqrt2) {
        period *= 2;
    }
    const double group = std::max(tune->period / period, 1.0);
    const double beats =
        group * std::max(std::floor(played.seconds() / dance->period / group + 0.05), 1.0);
    const double length = std::min(
        std::round(beats * dance->period / played.frameTime) * played.frameTime, played.seconds());
    const double speed = length / (beats * period);
    const double offset = (tune->first - dance->first / speed) / tune->period;
    const double from = std::round(cut.from / played.frameTime) * played.frameTime;
    return BeatFit{from + length, speed, (offset - std::floor(offset)) * tune->period,
                   60 / tune->period};
}

} // namespace populace
