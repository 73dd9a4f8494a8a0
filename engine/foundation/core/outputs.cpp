#include "core/outputs.h"

#include "core/language.h"
#include "core/text.h"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <fstream>
#include <set>

namespace populace {
namespace {

namespace fs = std::filesystem;

/// What a file holds, by its first bytes, or else by its suffix.
std::string kindOfFile(const fs::path& file) {
    using Signature = std::pair<std::string_view, std::string_view>;
    constexpr std::array<Signature, 10> signatures{
        {{"POPULACE TAKE", ".take"},
         {"POPULACE ASSET", ".asset"},
         {"glTF", ".glb"},
         {"HIERARCHY", ".bvh"},
         {"\x89PNG", ".png"},
         {"time,id,", ".csv"},
         {"time,event,", ".csv"},
         {"time,counter,", ".csv"},
         {"run,seed,", "sweep"},
         {"<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuite", ".xml"}}};
    std::string start(64, '\0');
    std::ifstream(file, std::ios::binary).read(start.data(), std::ssize(start));
    for (const auto& [signature, kind] : signatures) {
        if (start.starts_with(signature)) {
            return std::string(kind);
        }
    }
    const std::string suffix = lowerCase(file.extension().string());
    return suffix == ".yml" ? ".yaml" : suffix;
}

/// The file that a path leads to, even through a link to one that does not exist yet.
fs::path targetOfPath(fs::path file) {
    constexpr int maxLinks = 40;
    std::error_code unknown;
    for (int links = 0; links < maxLinks && fs::is_symlink(file, unknown); ++links) {
        file = file.parent_path() / fs::read_symlink(file, unknown);
    }
    return fs::weakly_canonical(fs::absolute(file, unknown), unknown);
}

/// Empty if it can be written.
std::string whyNotWritable(const Output& output, const fs::path& target) {
    const auto reason = [] { return std::generic_category().message(errno); };
    std::error_code unknown;
    const bool exists = fs::exists(target, unknown);
    if (exists && !fs::is_regular_file(target, unknown)) {
        return say("this is not an ordinary file, so it cannot be written");
    }
    if (exists && access(target.c_str(), W_OK) != 0) {
        return say("cannot write it: {}", reason());
    }
    // Anything but a stream is written beside the old file, and then takes its place.
    if ((!exists || output.mode != Output::Mode::Stream) &&
        access((target.parent_path() / "").c_str(), W_OK) != 0) {
        return say("cannot write in its folder: {}", reason());
    }
    return {};
}

std::string whyRefused(const Output& output, const fs::path& target,
                       const std::vector<fs::path>& inputs) {
    std::error_code unknown;
    if (output.mode == Output::Mode::Optional) {
        return {};
    }
    if (std::ranges::any_of(inputs, [&](const fs::path& input) {
            return fs::equivalent(input, target, unknown);
        })) {
        return say("the output would replace this file, which is an input; choose another name");
    }
    if (output.mode != Output::Mode::Update && fs::is_regular_file(target, unknown) &&
        !fs::is_empty(target, unknown) && kindOfFile(target) != lowerCase(output.kind)) {
        return say("the output would replace this file, which is of another kind; choose another "
                   "name, or remove it");
    }
    return whyNotWritable(output, target);
}

} // namespace

Status checkOutputs(const std::vector<Output>& outputs, const std::vector<fs::path>& inputs) {
    std::set<fs::path> targets;
    for (const Output& output : outputs) {
        std::error_code unknown;
        if (output.file.empty() ||
            (output.mode == Output::Mode::Stream && fs::is_other(output.file, unknown))) {
            continue;
        }
        const fs::path target = targetOfPath(output.file);
        const std::string refusal =
            targets.insert(target).second
                ? whyRefused(output, target, inputs)
                : say("two outputs would go to this file; give each its own");
        if (!refusal.empty()) {
            return inFile({error(refusal)}, output.file);
        }
    }
    return Done{};
}

Status flushStandardOutput() {
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
        return error(
            say("cannot write the standard output: {}", std::generic_category().message(errno)));
    }
    return Done{};
}

} // namespace populace
