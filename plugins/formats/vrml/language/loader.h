#pragma once

#include "formats/vrml/language/files.h"
#include "formats/vrml/language/scene.h"

#include <map>

namespace populace::vrml {

struct Prototype {
    Scene scene;
    std::size_t bytes = 0; ///< What each instance takes.
};

using Prototypes = std::map<std::string, std::shared_ptr<const Prototype>, std::less<>>;

/// What one text declares at its top level.
struct Contents {
    std::vector<NodeId> roots;
    Prototypes prototypes;
    std::string firstPrototype;
};

/// Loads one file and those that it refers to. An error in the first throws an `ImportError`, and
/// one in any other gives a warning.
class Loader {
public:
    Loader(const std::filesystem::path& file, const ReadOptions& options, Report& report);

    /// Loads the first file, with its Inlines.
    Scene load();
    /// Adds the nodes of a text that a Script in file `source` has made.
    std::vector<NodeId> add(std::string_view text, std::size_t source, Scene& scene);
    /// What an EXTERNPROTO stands for, or null.
    std::shared_ptr<const Prototype> external(const Value& addresses);
    NodeId instantiate(const Prototype& prototype, Scene& scene);
    /// Counts bytes toward the limit on a scene's size.
    void countBytes(std::size_t bytes);

    const Prototypes& standard() const { return standard_; }
    Files& files() { return files_; }
    Report& report() { return report_; }

private:
    Contents read(std::size_t file, Scene& scene);
    std::optional<Contents> readNamed(std::size_t file, Scene& scene);
    void loadInlines(Scene& scene, std::size_t first);

    Report& report_;
    Files files_;
    Prototypes standard_;
    std::vector<std::size_t> open_;             ///< The files that are being read, outermost first.
    std::map<std::size_t, Contents> externals_; ///< By file.
    std::size_t bytes_ = 0;
};

} // namespace populace::vrml
