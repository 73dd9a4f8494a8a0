#include "arguments.h"

#include "core/language.h"
#include "core/text.h"
#include "display/camera_pose.h"
#include "film/film_player.h"
#include "film/wav_file.h"

#include <QRegularExpression>

namespace populace {
namespace {

std::optional<double> numberOption(const QCommandLineParser& parser, const char* name) {
    return parseNumber(parser.value(name).toStdString());
}

QRegularExpressionMatch matchOption(const QCommandLineParser& parser, const char* name,
                                    const char* pattern) {
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern),
                              QRegularExpression::CaseInsensitiveOption)
        .match(parser.value(name));
}

constexpr const char* sizePattern = R"(([1-9]\d{0,4})x([1-9]\d{0,4}))";
constexpr const char* framesPattern = R"((\d{1,9})(?:-(\d{1,9}))?)";
constexpr const char* soundPattern = R"(.*\.wav)";
constexpr const char* picturesPattern = R"(.*#[^/]*\.png)";

/// With no `--camera` and no shots, a world's only camera.
Result<std::optional<std::string>> chosenCamera(const QCommandLineParser& parser,
                                                const World& world) {
    std::vector<std::string> ids;
    std::ranges::transform(camerasOf(world), std::back_inserter(ids), &FilmCamera::id);
    const std::string named = parser.value("camera").toStdString();
    if (ids.empty()) {
        return error("the world has no camera; add one under 'cameras', or in the editor");
    }
    if (!parser.isSet("camera") && !shotsOf(world).empty()) {
        return std::optional<std::string>();
    }
    if (parser.isSet("camera") ? std::ranges::count(ids, named) > 0 : ids.size() == 1) {
        return std::optional(parser.isSet("camera") ? named : ids.front());
    }
    std::ranges::transform(ids, ids.begin(), inQuotes);
    return error((parser.isSet("camera") ? "the world has no camera " + inQuotes(named)
                                         : "the world has several cameras and no shots") +
                 "; give --camera " + joinWords(ids, "or"));
}

Status chooseFrames(const QCommandLineParser& parser, FilmSettings& settings) {
    const FrameTimes& range = settings.range;
    const auto frames = static_cast<std::size_t>(
        std::max(std::ceil((range.to - range.from) * range.rate - 1e-3), 0.0));
    if (frames == 0) {
        return error(
            fmt::format("there is no frame from {:.2f} s to {:.2f} s; give a later --seconds",
                        range.from, range.to));
    }
    settings.endFrame = frames;
    if (const auto part = matchOption(parser, "frames", framesPattern); part.hasMatch()) {
        settings.firstFrame = part.captured(1).toULong();
        settings.endFrame = std::min(part.captured(part.lastCapturedIndex()).toULong() + 1, frames);
    }
    if (settings.firstFrame >= settings.endFrame) {
        return error(fmt::format("--frames names no frame; the film has 0 to {}", frames - 1));
    }
    if (static_cast<double>(settings.endFrame - settings.firstFrame) / range.rate >
        double{WavFile::maxSamplePairs} / FilmPlayer::sampleRate) {
        return error("one call renders at most 6 hours; take a part with --frames");
    }
    return Done{};
}

} // namespace

void addRenderOptions(QCommandLineParser& parser) {
    parser.addPositionalArgument("WORLD",
                                 "A YAML file, a folder that holds world.yaml, or a .take file.");
    parser.addOptions(
        {{{"o", "out"},
          "A .mp4 file; .png files, with #### for the frame's number; or a .wav file.",
          "OUT"},
         {"camera", "By default the world's shots, or else its only camera.", "ID"},
         {"seconds", "When the film ends. A take by default ends with its last tick.", "S"},
         {"from", "The time of frame 0; by default 0.", "S", "0"},
         {"fps", "Frames a second; by default 30.", "N", "30"},
         {"size", "In pixels; by default 1920 wide, in the camera's aspect ratio.", "WxH"},
         {"frames", "Render only these frames, counted from 0.", "A-B"},
         {"clear", "Make the sky and the ground of PNG files clear, but for shadows."},
         {"depth", "Also save each frame's depths, in centimetres.", "OUT.####.png"},
         {"ids", "Also save each frame with a flat colour for each inhabitant.", "OUT.####.png"},
         {"sound", "Also save the sound.", "OUT.wav"},
         {"no-fixes", "Do not apply the figure fixes."},
         {"visit", "Play visitors from this file.", "FILE"},
         {"seed", "Override the world's seed.", "N"},
         {"progress", "Print the progress line by line, for another program."},
         {"language", "The language of messages, such as de; by default English.", "CODE", "en"},
         {{"h", "help"}, "Print this, and exit."},
         {"version", "Print the version, and exit."}});
}

Status checkRenderArguments(const QCommandLineParser& parser) {
    const auto isWithin = [&](const char* name, double least, double most) {
        const std::optional<double> number = numberOption(parser, name);
        return !parser.isSet(name) || (number >= least && number <= most);
    };
    const auto has = [&](const char* name, const char* pattern) {
        return !parser.isSet(name) || matchOption(parser, name, pattern).hasMatch();
    };
    const bool isMovie = has("out", R"(.*\.mp4)");
    bool isSeed = false;
    parser.value("seed").toUInt(&isSeed);
    for (const auto& [holds, otherwise] : std::initializer_list<std::pair<bool, const char*>>{
             {parser.positionalArguments().size() == 1, "name one world or take"},
             {parser.isSet("out") && (isMovie || has("out", picturesPattern) ||
                                      (has("out", soundPattern) && !parser.isSet("sound"))),
              "-o takes a .mp4 file, .png files with #### for the frame's number, or the one .wav "
              "file"},
             {isWithin("seconds", 0, 1e7) && isWithin("from", 0, 1e7),
              "--seconds and --from take a number of seconds from 0 to 10000000"},
             {isWithin("fps", 1, 240), "--fps takes a number from 1 to 240"},
             {has("size", sizePattern), "--size takes a width and a height, such as 1920x1080"},
             {has("frames", framesPattern), "--frames takes a range, such as 40-79, or one frame"},
             {has("depth", picturesPattern) && has("ids", picturesPattern),
              "--depth and --ids take .png files with #### for the frame's number"},
             {has("sound", soundPattern), "--sound takes a .wav file"},
             {!parser.isSet("seed") || isSeed, "--seed takes a whole number from 0 to 4294967295"},
             {!isMovie || !parser.isSet("clear"),
              "--clear needs .png files, since MP4 has no alpha"}}) {
        if (!holds) {
            return error(std::string(otherwise) + "; see --help");
        }
    }
    return Done{};
}

Result<FilmSettings> filmSettingsOf(const QCommandLineParser& parser, const Take& take) {
    const World& world = take.project->world;
    const auto camera = chosenCamera(parser, world);
    if (!camera) {
        return camera.diagnostics();
    }
    const auto text = [&](const char* name) { return parser.value(name).toStdString(); };
    FilmSettings settings{
        .range = {numberOption(parser, "from").value(),
                  numberOption(parser, "seconds").value_or(secondsAt(take.length())),
                  numberOption(parser, "fps").value()},
        .camera = *camera,
        .clearBackground = parser.isSet("clear"),
        .fixes = parser.isSet("no-fixes") ? ShownRun::Fixes::Ignored : ShownRun::Fixes::Applied,
        .depths = text("depth"),
        .ids = text("ids"),
        .sound = text("sound")};
    (matchOption(parser, "out", picturesPattern).hasMatch() ? settings.pictures
     : matchOption(parser, "out", soundPattern).hasMatch()  ? settings.sound
                                                            : settings.movie) = text("out");
    if (const auto size = matchOption(parser, "size", sizePattern); size.hasMatch()) {
        settings.size = {size.captured(1).toInt(), size.captured(2).toInt()};
    } else {
        const std::vector<Shot> shots =
            *camera ? std::vector{Shot{.camera = **camera}} : shotsOf(world);
        const std::vector<FilmCamera> cameras = camerasOf(world);
        settings.size = {1920, 2 * qRound(960 / cameraOfShotAt(shots, cameras, 0).aspect)};
    }
    const Status chosen = chooseFrames(parser, settings);
    return {std::move(settings), chosen.diagnostics()};
}

} // namespace populace
