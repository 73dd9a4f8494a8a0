#include "sdk/plugin.h"

#include "amc.h"
#include "asf.h"
#include "core/encoding.h"
#include "core/file.h"
#include "core/language.h"
#include "core/text.h"

namespace populace::acclaim {
namespace {

namespace fs = std::filesystem;

Result<std::string> readText(const fs::path& file) {
    Result<std::string> bytes = readFile(file);
    Result<std::string> text = bytes ? decodeText(*bytes, OtherEncodings::ReadAsLatin1) : bytes;
    return text ? withPlainSpaces(*std::move(text)) : text;
}

Result<Skeleton> skeletonIn(const fs::path& file) {
    const Result<std::string> text = readText(file);
    return text ? readSkeleton(*text) : text.diagnostics();
}

/// The ASF whose name shares the longest start with the motion's, and of those the shortest.
std::optional<fs::path> skeletonBeside(const fs::path& motion) {
    std::vector<fs::path> found;
    std::error_code fault;
    for (fs::directory_iterator it(motion.has_parent_path() ? motion.parent_path() : ".", fault);
         it != fs::directory_iterator(); it.increment(fault)) {
        if (equalsIgnoringCase(it->path().extension().string(), ".asf") &&
            it->is_regular_file(fault)) {
            found.push_back(it->path());
        }
    }
    const std::string wanted = lowerCase(motion.stem().string());
    const auto nameDistance = [&](const fs::path& file) {
        const std::string name = lowerCase(file.stem().string());
        return std::tuple(wanted.end() - std::ranges::mismatch(wanted, name).in1, name.size(),
                          file);
    };
    return found.empty() ? std::nullopt : std::optional(std::ranges::min(found, {}, nameDistance));
}

Result<Asset> readAsf(const fs::path& file) {
    const Result<Skeleton> skeleton = skeletonIn(file);
    return skeleton ? Result<Asset>(Asset{.rig = rigOf(*skeleton)}) : skeleton.diagnostics();
}

Result<Asset> readAmcWith(const fs::path& file, const fs::path& asf) {
    const Result<std::string> text = readText(file);
    if (!text) {
        return text.diagnostics();
    }
    const Result<Skeleton> skeleton = skeletonIn(asf);
    if (!skeleton) {
        return inFile(skeleton.diagnostics(), asf);
    }
    Result<Clip> clip = readMotion(*text, *skeleton, asf.filename().string());
    if (!clip) {
        return clip.diagnostics();
    }
    Asset asset{.rig = rigOf(*skeleton)};
    clip->name = file.stem().string();
    asset.clips.push_back(std::move(*clip));
    return {std::move(asset), clip.diagnostics()};
}

Result<Asset> readAmc(const fs::path& file) {
    if (const std::optional<fs::path> asf = skeletonBeside(file)) {
        return readAmcWith(file, *asf);
    }
    const Result<std::string> text = readText(file);
    return text ? Diagnostics{error(
                      say("an AMC file holds no skeleton; put its ASF file in the same folder"))}
                : text.diagnostics();
}

} // namespace
} // namespace populace::acclaim

POPULACE_PLUGIN(registrar) {
    using populace::Format;
    using populace::say;
    registrar.add(Format{say("Acclaim motion capture"), {".amc"}, populace::acclaim::readAmc});
    registrar.add(Format{say("Acclaim skeleton"), {".asf"}, populace::acclaim::readAsf});
    registrar.add(populace::MotionFormat{{".amc"}, populace::acclaim::readAmcWith});
}
