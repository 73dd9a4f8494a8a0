#include "sdk/plugin.h"

#include "core/encoding.h"
#include "core/file.h"
#include "core/language.h"
#include "hierarchy.h"
#include "motion.h"

namespace populace::bvh {
namespace {

Result<Asset> parse(std::string_view text, const std::string& clipName) {
    Tokenizer words(text);
    ImportWarnings importWarnings;
    Result<Skeleton> skeleton = readHierarchy(words, importWarnings);
    if (!skeleton) {
        return skeleton.diagnostics();
    }
    Result<Clip> clip = readMotion(words, *skeleton, importWarnings);
    if (!clip) {
        // A fix to the hierarchy may be why the rows do not fit.
        Diagnostics all = importWarnings.warnings();
        append(all, clip.diagnostics());
        return all;
    }
    Asset asset{.rig = std::move(skeleton->rig)};
    if (clip->frames() > 0) {
        clip->name = clipName;
        asset.clips.push_back(*std::move(clip));
    }
    return {std::move(asset), importWarnings.warnings()};
}

Result<Asset> read(const std::filesystem::path& file) {
    Result<std::string> bytes = readFile(file);
    if (!bytes) {
        return bytes.diagnostics();
    }
    Result<std::string> text = decodeText(*bytes, OtherEncodings::ReadAsLatin1);
    if (!text) {
        return text.diagnostics();
    }
    return parse(withPlainSpaces(*std::move(text)), file.stem().string());
}

} // namespace
} // namespace populace::bvh

POPULACE_PLUGIN(registrar) {
    registrar.add(
        populace::Format{populace::say("BVH motion capture"), {".bvh"}, populace::bvh::read});
}
