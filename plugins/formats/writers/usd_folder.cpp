#include "usd_folder.h"

#include "core/language.h"
#include "core/text.h"

#include <algorithm>
#include <fcntl.h>
#include <unistd.h>

namespace populace::writers {
namespace {

constexpr std::size_t maxLayerBytes = std::size_t{48} << 20U;

bool isExportedFile(const std::filesystem::directory_entry& entry) {
    const std::string name = entry.path().filename();
    return (name.starts_with("texture-") && name.ends_with(".png")) ||
           std::ranges::any_of(
               std::array{"bodies-", "figures-", "meshes-", "motion-", "scenery-"},
               [&](const char* stem) { return name.starts_with(stem) && name.ends_with(".usda"); });
}

} // namespace

UsdFolder::UsdFolder(const std::filesystem::path& rootLayer)
    : folder_(rootLayer.parent_path() / (rootLayer.stem().string() + "_layers")),
      staging_(fmt::format("{}.{}.part", folder_.string(), gettid())) {
    namespace fs = std::filesystem;
    std::error_code fault;
    if (name().find('@') != std::string::npos) {
        faults_ = {error(say("USD cannot refer to a file that has @ in its name; choose another"))};
    } else if (fs::exists(folder_, fault) &&
               (!fs::is_directory(fs::symlink_status(folder_, fault)) ||
                !std::all_of(fs::directory_iterator(folder_, fault), {}, isExportedFile))) {
        faults_ = {error(say("the output would replace {}, which holds other files than an "
                             "export's; choose another name, or move them",
                             inQuotes(name())))};
    } else if (fs::remove_all(staging_, fault); !fs::create_directory(staging_, fault)) {
        faults_ = {fileError(folder_, marked("cannot make this folder: {}"), fault.value())};
    }
}

UsdFolder::~UsdFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(staging_, ignored);
}

void UsdFolder::append(const std::string& file, std::string_view bytes) {
    if (!faults_.empty()) {
        return;
    }
    const FileDescriptor output(
        open((staging_ / file).c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666));
    if (output < 0 || !output.writeAll(bytes)) {
        faults_ = {fileError(folder_ / file, marked("cannot save it: {}"))};
    }
}

Status UsdFolder::commit(StagedFile& rootLayer) {
    namespace fs = std::filesystem;
    if (!faults_.empty() || !rootLayer.status()) {
        return faults_.empty() ? rootLayer.status() : status();
    }
    const fs::path old = staging_.string() + "-old";
    std::error_code fault;
    std::error_code ignored;
    fs::rename(folder_, old, ignored);
    fs::rename(staging_, folder_, fault);
    Status saved = fault ? fileError(folder_, marked("cannot save it: {}"), fault.value())
                         : rootLayer.commit();
    if (!saved) {
        if (!fault) {
            fs::rename(folder_, staging_, ignored);
        }
        fs::rename(old, folder_, ignored);
    } else {
        fs::remove_all(old, ignored);
    }
    return saved;
}

UsdLayers::UsdLayers(UsdFolder& folder, std::string stem, std::string metadata,
                     std::vector<std::string> scopes)
    : folder_(folder), stem_(std::move(stem)), metadata_(std::move(metadata)),
      scopes_(std::move(scopes)) {}

std::string UsdLayers::add(std::string_view prims) {
    if (bytesInLast_ + prims.size() > maxLayerBytes) {
        finish();
    }
    if (bytesInLast_ == 0) {
        std::string head = fmt::format("#usda 1.0\n(\n{})\n", metadata_);
        for (const std::string& scope : scopes_) {
            head += fmt::format("over \"{}\" {{\n", scope);
        }
        folder_.append(files_.emplace_back(fmt::format("{}-{:03}.usda", stem_, files_.size())),
                       head);
        bytesInLast_ = head.size();
    }
    folder_.append(files_.back(), prims);
    bytesInLast_ += prims.size();
    return files_.back();
}

std::vector<std::string> UsdLayers::finish() {
    if (std::exchange(bytesInLast_, 0) > 0) {
        for (std::size_t depth = 0; depth < scopes_.size(); ++depth) {
            folder_.append(files_.back(), "}\n");
        }
    }
    return files_;
}

} // namespace populace::writers
