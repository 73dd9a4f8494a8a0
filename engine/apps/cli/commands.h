#pragma once

#include "sdk/format.h"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

// Each command takes its options, prints its results, and returns the exit status.

namespace populace::cli {

enum ExitStatus { Succeeded = 0, BadInput = 1, UsageError = 2 };

struct WorldOptions {
    std::string world;
    bool json = false;
};

struct LearnOptions : WorldOptions {
    std::vector<std::string> ids;
};

struct PlayOptions : WorldOptions {
    double seconds = 0;
    std::string visit;
    std::string memory;
    std::optional<std::uint32_t> seed;
    int threads = 0;
    std::string take; ///< The file to record a take in, if any.
};

struct RunOptions : PlayOptions {
    std::string trace;
    std::string events;
    std::string counts;
    int every = 1;
};

struct WhyOptions : PlayOptions {
    std::string agent;
    std::string about;
};

struct ExportOptions : PlayOptions {
    std::string out;
    std::optional<double> until; ///< In place of `seconds`, since a take has a length of its own.
    double from = 0;
    double rate = 30;
    std::vector<std::string> only;
    bool noFixes = false;
    bool progress = false;
};

struct ScenarioRunOptions {
    std::string takes; ///< A folder.
    int jobs = 0;
    bool json = false;
};

struct TestOptions : ScenarioRunOptions {
    std::vector<std::string> paths;
    std::string junit;
};

struct SweepOptions : ScenarioRunOptions {
    std::string scenario;
    std::string seeds;
    std::vector<std::string> axes;
    std::string shard = "1/1";
    std::string out;
};

struct ReplayOptions {
    std::string file;
    std::string events;
    bool json = false;
};

struct RetargetOptions {
    std::string file;
    ReadOptions reading;
    std::string skeleton;
    std::optional<std::string> clip;
    std::string body;
    std::string out;
    bool allFrames = false;
    bool json = false;
};

struct InspectOptions {
    std::string file;
    ReadOptions reading;
    std::vector<std::size_t> frames;
    bool json = false;
};

struct ImportOptions : WorldOptions {
    std::vector<std::string> files;
    ReadOptions reading;
    bool storeOnly = false;
    bool replace = false;
    std::string units; ///< Empty if it is not given, as is `up`.
    std::string up;
    bool centre = false;
    std::vector<std::string> layers;
    float height = 2.5F;
    std::optional<float> elevation;
};

struct PublishOptions : WorldOptions {
    std::string invite;
    bool live = false;
};

struct BotOptions {
    std::string invite;
    unsigned count = 1;
    double seconds = 10;
    double loss = 0;
    int latency = 0; ///< In milliseconds, one way.
    bool json = false;
};

ExitStatus check(const WorldOptions& options);
ExitStatus format(const WorldOptions& options);
ExitStatus learn(const LearnOptions& options);
ExitStatus run(const RunOptions& options);
ExitStatus why(const WhyOptions& options);
ExitStatus test(const TestOptions& options);
ExitStatus sweep(const SweepOptions& options);
ExitStatus replay(const ReplayOptions& options);
ExitStatus inspect(const InspectOptions& options);
ExitStatus importFiles(const ImportOptions& options);
ExitStatus retargetClip(const RetargetOptions& options);
ExitStatus exportRun(const ExportOptions& options);
ExitStatus publish(const PublishOptions& options);
ExitStatus bots(const BotOptions& options);
/// Prints every key of every file, as Markdown.
ExitStatus reference();

} // namespace populace::cli
