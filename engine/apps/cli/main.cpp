#include "apps/cli/command_reference.h"
#include "apps/cli/commands.h"
#include "core/interruption.h"
#include "core/outputs.h"
#include "core/text.h"
#include "core/version.h"
#include "translation/translation.h"

#include <CLI/CLI.hpp>

namespace populace::cli {
namespace {

/// Adds a subcommand, which runs once the whole command line has been parsed.
template <class Options>
std::pair<CLI::App*, Options*> addCommand(CLI::App& app, const char* name, const char* help,
                                          ExitStatus (*command)(const Options&), int& status) {
    const auto options = std::make_shared<Options>();
    CLI::App* sub = app.add_subcommand(name, help);
    sub->add_flag("--json", options->json, "Print one JSON object");
    sub->callback([options, command, &status] { status = command(*options); });
    return {sub, options.get()};
}

void addLevelOptions(CLI::App& command, ImportOptions& options) {
    command.add_option("--units", options.units, "The units of a model or a plan")
        ->check(CLI::IsMember({"m", "mm", "cm", "in", "ft"}));
    command.add_option("--up", options.up, "The axis that points up in a model")
        ->check(CLI::IsMember({"y", "z"}));
    command.add_flag("--centre", options.centre, "Move a model or a plan to the origin");
    command
        .add_option("--layers", options.layers,
                    "A plan's layers that are walls, with commas; by default their names decide")
        ->delimiter(',')
        ->allow_extra_args(false);
    command.add_option("--height", options.height, "The height of a plan's walls, in metres");
    command.add_option("--elevation", options.elevation,
                       "The height of the floor that a plan's walls stand on, in metres");
}

void addSearchPath(CLI::App& command, ReadOptions& reading) {
    command
        .add_option("--search-path", reading.searchPath,
                    "A further folder that a model may take textures and other files from")
        ->allow_extra_args(false)
        ->check(CLI::ExistingDirectory);
}

/// The editor passes this option, since it displays these commands' messages.
void addLanguage(CLI::App& sub) {
    sub.add_option("--language")
        ->description("The language of messages, such as de; by default English")
        ->type_name("CODE")
        ->check([](const std::string& code) {
            const Status used = useLanguage(code);
            return used ? "" : used.diagnostics().front().message;
        });
}

void addWorld(CLI::App& sub, WorldOptions& options) {
    sub.add_option("WORLD", options.world, "A YAML file, or a folder that holds world.yaml")
        ->required();
}

std::string whyNotATime(const std::string& text) {
    const double seconds = parseNumber(text).value_or(-1);
    return seconds >= 0 && seconds <= 1e7 ? "" : "give a number of seconds from 0 to 10000000";
}

void addRunOptions(CLI::App& sub, PlayOptions& options) {
    sub.add_option("--visit", options.visit, "Play visitors from this file");
    sub.add_option("--seed", options.seed, "Override the world's seed");
    sub.add_option("--threads", options.threads,
                   "The number of threads; by default one for each processor")
        ->check(CLI::Range(1, 256));
}

void addPlay(CLI::App& sub, PlayOptions& options, const char* timeFlag, const char* timeHelp) {
    addWorld(sub, options);
    sub.add_option(timeFlag, options.seconds, timeHelp)->required()->check(whyNotATime);
    addRunOptions(sub, options);
}

void addPlayCommands(CLI::App& app, int& status) {
    const auto [running, runOptions] =
        addCommand(app, "run", "Simulate a world as fast as possible", run, status);
    addPlay(*running, *runOptions, "--seconds", "How long to simulate");
    running->add_option("--memory", runOptions->memory,
                        "Adapted feelings: read if it exists, written at the end");
    running->add_option("--trace", runOptions->trace,
                        "Write everyone's position and mode to this CSV file");
    running->add_option("--every", runOptions->every, "Trace only every Nth tick")
        ->check(CLI::Range(1, INT32_MAX));
    running->add_option(
        "--events", runOptions->events,
        "Write bumps, changes of feeling, unreachable goals and who gets stuck to this CSV file");
    running->add_option("--counts", runOptions->counts,
                        "Write each counting line's counts and flow to this CSV file");
    running->add_option("--take", runOptions->take,
                        "Record the run in this file, for the editor to open");

    const auto [asking, whyOptions] =
        addCommand(app, "why", "Explain what one agent does about another inhabitant", why, status);
    addPlay(*asking, *whyOptions, "--at", "The time to explain, in seconds");
    asking->add_option("--agent", whyOptions->agent, "The id of the agent to explain")->required();
    asking->add_option("--about", whyOptions->about, "The id of the other inhabitant")->required();
    asking->add_option("--memory", whyOptions->memory,
                       "Adapted feelings to start from; never written");
}

void addTestCommands(CLI::App& app, int& status) {
    const auto addTrial = [](CLI::App& sub, ScenarioRunOptions& options) {
        addLanguage(sub);
        sub.add_option("--jobs", options.jobs,
                       "The number of parallel runs; by default one for each processor")
            ->check(CLI::Range(1, 1024));
    };
    const auto [testing, testOptions] = addCommand(app, "test", "Run scenario tests", test, status);
    testing
        ->add_option("PATH", testOptions->paths, "Scenario files, or folders that hold *.test.yaml")
        ->required();
    testing->add_option("--junit", testOptions->junit,
                        "Write the results to this file, as JUnit XML");
    testing->add_option("--takes", testOptions->takes,
                        "The folder for a take of each failure; by default the scenario's own");
    addTrial(*testing, *testOptions);

    const auto [sweeping, options] =
        addCommand(app, "sweep", "Run one scenario over seeds and values", sweep, status);
    sweeping->add_option("SCENARIO", options->scenario, "A scenario file")->required();
    sweeping
        ->add_option("-o,--out", options->out,
                     "The CSV file. Runs that are already in it are skipped")
        ->required();
    sweeping->add_option(
        "--seeds", options->seeds,
        "A count such as 50, or a list such as 1,4,9-12; by default the scenario's");
    sweeping
        ->add_option("--set", options->axes, "Values to try, such as mira.vision.distance=4,8,12")
        ->allow_extra_args(false);
    sweeping->add_option("--shard", options->shard,
                         "I/N: run only the Ith of N shards, counted from 1");
    sweeping->add_option("--takes", options->takes,
                         "The folder for a take of each failure; by default none is kept");
    addTrial(*sweeping, *options);

    const auto [replaying, replayOptions] = addCommand(
        app, "replay", "Replay a take, and check that it matches the recording", replay, status);
    replaying->add_option("TAKE", replayOptions->file, "A .take file")->required();
    replaying->add_option("--events", replayOptions->events,
                          "Write what happened to this CSV file");
}

void addFileCommands(CLI::App& app, int& status) {
    const auto [checking, checkOptions] =
        addCommand(app, "check", "Report every problem in a world", check, status);
    addWorld(*checking, *checkOptions);

    const auto [formatting, formatOptions] =
        addCommand(app, "format", "Load a world and save it in place", format, status);
    addWorld(*formatting, *formatOptions);

    const auto [inspecting, inspectOptions] =
        addCommand(app, "inspect", "Describe an importable file", inspect, status);
    inspecting->add_option("FILE", inspectOptions->file, "A clip or a model")->required();
    inspecting
        ->add_option("--joints", inspectOptions->frames,
                     "Print each joint's position at these frames, as CSV")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->excludes("--json");
    addSearchPath(*inspecting, inspectOptions->reading);

    const auto [importing, importOptions] =
        addCommand(app, "import", "Import clips and models into a project", importFiles, status);
    importing->add_option("FILE", importOptions->files, "Clips, models and DXF floor plans")
        ->required();
    importing->add_option("--into", importOptions->world, "The world to import into")->required();
    addLanguage(*importing);
    addSearchPath(*importing, importOptions->reading);
    importing->add_flag("--store-only", importOptions->storeOnly,
                        "Store the assets beside the world, but do not list them in it");
    importing->add_flag(
        "--replace", importOptions->replace,
        "Replace an entry of the same file name, even if it came from another folder");
    addLevelOptions(*importing, *importOptions);

    CLI::App* listing = app.add_subcommand(
        "reference", "Print every key of a world, a visit and a memory, as Markdown");
    const CLI::Option* commands =
        listing->add_flag("--commands")->description("Print every command and flag instead");
    listing->callback([&app, commands, &status] {
        if (*commands) {
            std::cout << commandReference(app);
        } else {
            status = reference();
        }
    });
}

void addLearnCommand(CLI::App& app, int& status) {
    const auto [learning, options] =
        addCommand(app, "learn", "Learn the motor controllers of fish, and save them in the world",
                   learn, status);
    addWorld(*learning, *options);
    learning->add_option(
        "--only", options->ids,
        "The species or inhabitants to teach; by default all that set a motor system");
}

void addExportCommands(CLI::App& app, int& status) {
    const auto [fitting, options] = addCommand(
        app, "retarget", "Retarget a clip to a body, and export it", retargetClip, status);
    fitting->add_option("CLIP", options->file, "Any importable file with motion")->required();
    fitting->add_option("--onto", options->body, "A character's file, or humanoid: the stock body")
        ->required();
    fitting->add_option("-o,--out", options->out, "A .glb, .usda or .bvh file")->required();
    fitting->add_flag("--all-frames", options->allFrames,
                      "Keep one frame for each of the source's, not about 30 a second");
    fitting->add_option("--skeleton", options->skeleton,
                        "The ASF file of an AMC clip; by default, the one beside it");
    fitting->add_option("--clip", options->clip, "Which of the file's clips; by default the first");
    addSearchPath(*fitting, options->reading);

    const auto [exporting, exportOptions] = addCommand(
        app, "export", "Bake a run, with its scenery, bodies and animation", exportRun, status);
    exporting
        ->add_option("WORLD", exportOptions->world,
                     "A YAML file, a folder that holds world.yaml, or a .take file")
        ->required();
    exporting
        ->add_option(
            "--seconds", exportOptions->until,
            "When the run ends. A world needs it; a take by default ends with its last tick")
        ->check(whyNotATime);
    exporting->add_option("--from", exportOptions->from, "The time of the first frame, in seconds")
        ->check(whyNotATime);
    exporting->add_option("--fps", exportOptions->rate, "Frames a second; by default 30")
        ->check([](const std::string& text) {
            const double rate = parseNumber(text).value_or(0);
            return std::string(rate >= 1 && rate <= 240 ? "" : "give a number from 1 to 240");
        });
    exporting->add_option(
        "--only", exportOptions->only,
        "Export only the inhabitants, populations, props or cameras of these ids");
    exporting->add_flag("--no-fixes", exportOptions->noFixes, "Do not apply the figure fixes");
    addRunOptions(*exporting, *exportOptions);
    exporting
        ->add_option("-o,--out", exportOptions->out,
                     "A .glb or .usda file; or a .bvh file, if it is of one figure only")
        ->required();
    exporting->add_flag("--progress", exportOptions->progress,
                        "Print the progress line by line, for another program");
    addLanguage(*exporting);
}

void addNetworkCommands(CLI::App& app, int& status) {
    const auto [publishing, publishOptions] =
        addCommand(app, "publish", "Send a world and its assets to a server", publish, status);
    addWorld(*publishing, *publishOptions);
    publishing->add_option("--to", publishOptions->invite, "A publisher's invite, or @FILE")
        ->required();
    publishing->add_flag("--live", publishOptions->live,
                         "Change the running world, and leave its agents where they are");

    const auto [joining, options] =
        addCommand(app, "bots", "Join a published world with wandering visitors", bots, status);
    joining->add_option("INVITE", options->invite, "An invite, or @FILE")->required();
    joining->add_option("--count", options->count, "The number of bots")
        ->check(CLI::Range(1, 1000));
    joining->add_option("--seconds", options->seconds, "How long they stay, once all have joined")
        ->check(CLI::Range(0.0, 1e7));
    joining->add_option("--loss", options->loss, "Simulated packet loss, as a fraction, each way")
        ->check(CLI::Range(0.0, 0.9));
    joining
        ->add_option("--latency", options->latency, "Simulated latency in milliseconds, each way")
        ->check(CLI::Range(0, 1500));
}

} // namespace
} // namespace populace::cli

int main(int argc, char** argv) {
    using namespace populace::cli;
    CLI::App app("Checks, runs, explains and exports Populace worlds, without a window.",
                 "populace");
    app.set_version_flag("--version", "populace " + std::string(populace::productVersion()));
    app.require_subcommand(1);
    int status = Succeeded;
    addPlayCommands(app, status);
    addTestCommands(app, status);
    addFileCommands(app, status);
    addLearnCommand(app, status);
    addExportCommands(app, status);
    addNetworkCommands(app, status);
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& fault) {
        status = app.exit(fault) == 0 ? Succeeded : UsageError;
    } catch (const std::bad_alloc&) {
        std::cerr << "error: there is not enough memory for this\n";
        return BadInput;
    } catch (const std::system_error& fault) { // Such as fmt's, when the disk is full.
        std::cerr << "error: " << fault.what() << '\n';
        return BadInput;
    }
    const populace::Status printed = populace::flushStandardOutput();
    std::cerr << toText(printed.diagnostics());
    if (populace::wasInterrupted()) {
        populace::exitAsInterrupted();
    }
    return printed ? status : BadInput;
}
