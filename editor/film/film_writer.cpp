#include "film/film_writer.h"

#include "core/interruption.h"
#include "core/language.h"
#include "film/data_passes.h"
#include "film/film_player.h"
#include "film/movie_file.h"
#include "film/wav_file.h"
#include "scene/png_file.h"

#include <fmt/core.h>

namespace populace {
namespace {

/// The files of one film, while they are being written.
class FilmFiles {
public:
    explicit FilmFiles(const FilmSettings& settings) : settings_(settings) {
        if (!settings.movie.empty()) {
            movie_.emplace(settings.movie, settings.size, settings.range.rate);
        }
        if (!settings.movie.empty() || !settings.sound.empty()) {
            const auto samplesTo = [&](std::size_t frame) {
                return std::llround(settings.range.secondsAtFrame(frame) * FilmPlayer::sampleRate);
            };
            sound_.emplace(settings.sound.empty() ? settings.movie + ".wav" : settings.sound,
                           FilmPlayer::sampleRate,
                           static_cast<std::size_t>(samplesTo(settings.endFrame) -
                                                    samplesTo(settings.firstFrame)));
        }
    }

    void addSound(std::span<const float> samples) {
        if (sound_) {
            sound_->add(samples);
        }
    }

    Status addFrame(FilmPlayer& player, std::size_t frame) {
        using enum RenderOutput;
        for (const auto& [pattern, output] :
             {std::pair(movie_ ? settings_.movie : settings_.pictures,
                        settings_.clearBackground ? ClearPicture : Picture),
              {settings_.depths, Depth},
              {settings_.ids, Ids}}) {
            if (Status saved = pattern.empty() ? Done{} : save(player, output, pattern, frame);
                !saved) {
                return saved;
            }
        }
        return Done{};
    }

    Status finish() {
        if (!sound_) {
            return Done{};
        }
        StagedFile& sound = sound_->finish();
        const Status finished =
            movie_ && sound.status() ? movie_->finish(sound.temporaryPath()) : sound.status();
        return finished && !settings_.sound.empty() ? sound.commit() : finished;
    }

private:
    Status save(FilmPlayer& player, RenderOutput output, const std::string& pattern,
                std::size_t frame) {
        const QImage image = player.draw(output);
        if (image.isNull()) {
            return error(say("the graphics driver drew nothing; try a smaller size"));
        }
        if (image.size() != settings_.size) {
            return error(say("the graphics driver draws at most {} pixels along a side",
                             std::max(image.width(), image.height())));
        }
        if (movie_ && output == RenderOutput::Picture) {
            return movie_->add(image);
        }
        return savePng(output == RenderOutput::Depth ? depthPassOf(image)
                       : output == RenderOutput::Ids ? idPassOf(image, player.roster())
                                                     : image,
                       QString::fromStdString(frameFileName(pattern, frame)));
    }

    const FilmSettings& settings_;
    std::optional<MovieFile> movie_;
    std::optional<WavFile> sound_;
};

} // namespace

std::string frameFileName(const std::string& pattern, std::size_t frame) {
    const std::size_t end = pattern.rfind('#') + 1;
    const std::size_t start = pattern.find_last_not_of('#', end - 1) + 1;
    return fmt::format("{}{:0{}}{}", pattern.substr(0, start), frame, end - start,
                       pattern.substr(end));
}

std::vector<Output> outputsOf(const FilmSettings& settings) {
    std::vector<Output> outputs{{settings.movie, ".mp4"}, {settings.sound, ".wav"}};
    for (const std::string& pattern : {settings.pictures, settings.depths, settings.ids}) {
        for (std::size_t frame = settings.firstFrame; !pattern.empty() && frame < settings.endFrame;
             ++frame) {
            outputs.push_back({frameFileName(pattern, frame), ".png"});
        }
    }
    return outputs;
}

Status writeFilm(const RunSource::Script& script, const Plugins& plugins,
                 const FilmSettings& settings, ProgressBar& progress) {
    auto run = ShownRun::start(script, plugins,
                               tickNotBefore(settings.range.secondsAtFrame(settings.endFrame)),
                               settings.fixes, wasInterrupted);
    Diagnostics diagnostics = run.diagnostics();
    if (!run) {
        return diagnostics;
    }
    FilmPlayer player(*std::move(run), plugins, settings);
    FilmFiles files(settings);
    const std::size_t first = player.stepsTo(settings.firstFrame);
    const std::size_t end = player.stepsTo(settings.endFrame);
    for (std::size_t frame = settings.firstFrame; player.steps() + 1 < end;) {
        append(diagnostics, player.step().diagnostics());
        if (player.steps() >= first) {
            files.addSound(player.sound());
        }
        if (player.steps() == player.stepsTo(frame) && !hasErrors(diagnostics)) {
            append(diagnostics, files.addFrame(player, frame++).diagnostics());
        }
        if (wasInterrupted()) {
            return error(say("it was cancelled"));
        }
        if (hasErrors(diagnostics)) {
            return diagnostics;
        }
        progress.show(player.steps() < first ? "simulating" : "rendering",
                      static_cast<double>(frame - settings.firstFrame) /
                          static_cast<double>(settings.endFrame - settings.firstFrame));
    }
    append(diagnostics, player.warnings());
    append(diagnostics, files.finish().diagnostics());
    return {Done{}, std::move(diagnostics)};
}

} // namespace populace
