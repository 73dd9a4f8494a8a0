#include "arguments.h"
#include "core/interruption.h"
#include "core/version.h"
#include "film/film_writer.h"
#include "film/movie_file.h"
#include "film/virtual_display.h"
#include "retarget/clip_meter.h"
#include "scene/graphics.h"
#include "sim/kernels/instruction_set.h"
#include "storage/project_files.h"
#include "translation/translation.h"

#include <QGuiApplication>

#include <cstdio>

namespace populace {
namespace {

enum RenderStatus { Rendered = 0, BadRenderInput = 1, BadRenderCall = 2 };

template <class T>
bool printAndCheck(const Result<T>& result) {
    std::fputs(toText(result.diagnostics()).c_str(), stderr);
    return static_cast<bool>(result);
}

RenderStatus printResult(const std::string& text) {
    std::fputs(text.c_str(), stdout);
    return printAndCheck(flushStandardOutput()) ? Rendered : BadRenderInput;
}

RenderStatus renderFilm(const QCommandLineParser& parser, int argc, char** argv) {
    const std::string world = parser.positionalArguments().front().toStdString();
    const std::string visit = parser.value("visit").toStdString();
    Plugins plugins(&clipMeter());
    printAndCheck(Status(Done{}, plugins.loadShipped("behaviour")));
    const auto script = RunSource::load(
        world, visit,
        parser.isSet("seed") ? std::optional(parser.value("seed").toUInt()) : std::nullopt,
        plugins);
    if (!printAndCheck(script) ||
        !printAndCheck(capInstructionSet(qgetenv("POPULACE_SIMD").toStdString()))) {
        return BadRenderInput;
    }
    if (!parser.isSet("seconds") && script->take.length() == 0) {
        printAndCheck(Status(error("--seconds is required, to say when the film ends")));
        return BadRenderCall;
    }
    const Result<FilmSettings> settings = filmSettingsOf(parser, script->take);
    if (!settings) {
        printAndCheck(Status(inFile(settings.diagnostics(), world)));
        return BadRenderInput;
    }
    if (!printAndCheck(checkOutputs(outputsOf(*settings), {worldFileAt(world), visit})) ||
        (!settings->movie.empty() && !printAndCheck(MovieFile::checkEncoder())) ||
        !printAndCheck(ensureDisplay())) {
        return BadRenderInput;
    }
    prepareGraphics();
    argc = 1; // Qt would take some of our options for its own.
    const QGuiApplication application(argc, argv);
    if (!printAndCheck(probeGraphics())) {
        return BadRenderInput;
    }
    deferInterruption();
    ProgressBar progress(parser.isSet("progress"));
    const Status written = writeFilm(*script, plugins, *settings, progress);
    progress.clear();
    if (!printAndCheck(written)) {
        return BadRenderInput;
    }
    return printResult(fmt::format(
        "{}: frames {} to {}, {}x{}\n", parser.value("out").toStdString(), settings->firstFrame,
        settings->endFrame - 1, settings->size.width(), settings->size.height()));
}

RenderStatus runRenderer(int argc, char** argv) {
    QCommandLineParser parser;
    parser.setApplicationDescription("Renders a world or a take to a film.");
    addRenderOptions(parser);
    {
        const QCoreApplication forArguments(argc, argv);
        if (!parser.parse(QCoreApplication::arguments())) {
            printAndCheck(Status(error(parser.errorText().toStdString() + " See --help.")));
            return BadRenderCall;
        }
        if (parser.isSet("help") || parser.isSet("version")) {
            return printResult(parser.isSet("help")
                                   ? parser.helpText().toStdString()
                                   : fmt::format("populace-render {}\n", productVersion()));
        }
    }
    if (!printAndCheck(checkRenderArguments(parser)) ||
        !printAndCheck(useLanguage(parser.value("language").toStdString()))) {
        return BadRenderCall;
    }
    return renderFilm(parser, argc, argv);
}

} // namespace
} // namespace populace

int main(int argc, char** argv) {
    const int status = populace::runRenderer(argc, argv);
    if (populace::wasInterrupted()) {
        populace::exitAsInterrupted();
    }
    return status;
}
