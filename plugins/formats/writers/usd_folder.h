#pragma once

#include "core/staged_file.h"

#include <vector>

namespace populace::writers {

/// The folder of layers and textures beside a root layer. It is written under another name, and
/// takes the old one's place on `commit`. Without that it is removed.
class UsdFolder {
public:
    explicit UsdFolder(const std::filesystem::path& rootLayer);
    UsdFolder(const UsdFolder&) = delete;
    UsdFolder& operator=(const UsdFolder&) = delete;
    ~UsdFolder();

    /// As the root layer names it.
    std::string name() const { return folder_.filename(); }
    /// Adds to the end of a file. Does nothing after a failure.
    void append(const std::string& file, std::string_view bytes);
    /// The first failure so far.
    Status status() const { return {Done{}, faults_}; }
    /// Puts the folder and the root layer in place together.
    Status commit(StagedFile& rootLayer);

private:
    std::filesystem::path folder_;
    std::filesystem::path staging_;
    Diagnostics faults_;
};

/// Layers of one kind, such as `motion-000.usda`. Whenever one has grown large, the next begins.
class UsdLayers {
public:
    /// What is added goes inside the prims that `scopes` name, as overrides of those.
    UsdLayers(UsdFolder& folder, std::string stem, std::string metadata,
              std::vector<std::string> scopes = {});

    /// Returns the name of the file that it went to.
    std::string add(std::string_view prims);
    /// Completes the last file, and returns the names of all.
    std::vector<std::string> finish();

private:
    UsdFolder& folder_;
    std::string stem_;
    std::string metadata_;
    std::vector<std::string> scopes_;
    std::vector<std::string> files_;
    std::size_t bytesInLast_ = 0; ///< 0 once that is complete.
};

} // namespace populace::writers
