#include "formats/models/assimp/companion_files.h"

namespace populace::models {

CompanionFiles::CompanionFiles(std::filesystem::path model, SearchPath searchPath)
    : model_(std::move(model)), searchPath_(std::move(searchPath)) {}

bool CompanionFiles::admit(const std::filesystem::path& file) {
    const std::filesystem::path name = file.filename();
    std::error_code ignored;
    // Opening a pipe or a device could wait for ever.
    if (!std::filesystem::is_regular_file(file, ignored)) {
        missed_.push_back(name);
        return false;
    }
    foundKinds_.insert(name.extension());
    // The user chose the model, so it may be a link to anywhere.
    if (!std::filesystem::equivalent(file, model_, ignored) && !searchPath_.contains(file)) {
        refusals_.insert(describeOutsideFile(file));
        return false;
    }
    return true;
}

Diagnostics CompanionFiles::refusals() const {
    Diagnostics warnings;
    for (const std::string& refusal : refusals_) {
        warnings.push_back(warning(refusal));
    }
    return warnings;
}

std::optional<std::string> CompanionFiles::firstMissing() const {
    const auto lost = std::ranges::find_if(
        missed_, [&](const auto& name) { return !foundKinds_.contains(name.extension()); });
    return lost == missed_.end() ? std::nullopt : std::optional(lost->string());
}

} // namespace populace::models
