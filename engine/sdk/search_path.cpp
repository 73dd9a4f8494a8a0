#include "sdk/search_path.h"

#include "core/encoding.h"
#include "core/language.h"
#include "core/text.h"

#include <algorithm>

namespace populace {
namespace {

namespace fs = std::filesystem;

fs::path realPathOf(const fs::path& path) {
    std::error_code ignored;
    const fs::path real = fs::weakly_canonical(fs::absolute(path, ignored), ignored);
    return real.has_filename() ? real : real.parent_path();
}

/// The entries of a folder that have a name in any letter case, sorted. Links are not followed.
std::vector<fs::path> entriesNamed(const fs::path& folder, std::string_view name) {
    std::vector<fs::path> found;
    std::error_code fault;
    for (fs::directory_iterator it(folder, fault); it != fs::directory_iterator();
         it.increment(fault)) {
        if (equalsIgnoringCase(it->path().filename().string(), name)) {
            found.push_back(it->path());
        }
    }
    std::ranges::sort(found);
    return found;
}

} // namespace

SearchPath::SearchPath(const fs::path& model, const ReadOptions& options)
    : roots_{realPathOf(model.has_parent_path() ? model.parent_path() : ".")} {
    // These came with the model, so one that is a link grants nothing where it leads.
    for (const fs::path& parent : {fs::path(folder()), folder().parent_path()}) {
        std::ranges::copy(entriesNamed(parent, "textures"), std::back_inserter(roots_));
    }
    std::ranges::transform(options.searchPath, std::back_inserter(roots_), realPathOf);
}

bool SearchPath::contains(const fs::path& file) const {
    const fs::path real = realPathOf(file);
    return std::ranges::any_of(roots_, [&](const fs::path& root) {
        return !root.empty() && std::ranges::mismatch(root, real).in1 == root.end();
    });
}

std::optional<fs::path> SearchPath::findByName(std::string_view name) const {
    for (const fs::path& root : roots_) {
        for (const fs::path& file : entriesNamed(root, name)) {
            if (std::error_code ignored; fs::is_regular_file(file, ignored) && contains(file)) {
                return file;
            }
        }
    }
    return std::nullopt;
}

std::string describeOutsideFile(const fs::path& file) {
    const fs::path real = realPathOf(file);
    return say("{} was not read, since it is outside the model's folder, in {}; copy it beside the "
               "model, or add its folder to the search path",
               inQuotes(real.filename().string()), printable(real.parent_path().string()));
}

} // namespace populace
