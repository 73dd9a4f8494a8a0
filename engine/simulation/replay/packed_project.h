#pragma once

#include "core/result.h"
#include "world/project.h"

// A take holds a project for its start, and another for each edit in play. Each world is
// delta-compressed against the last, and each asset is stored only the first time.

namespace populace {

class Catalogue;

struct PackedProject {
    struct Entry {
        std::string id;
        std::uint32_t number = 0; ///< Assets are numbered in order of first use.
        std::string bytes;        ///< Only on first use.
    };

    std::string world;
    std::vector<Entry> assets;

    /// The decompressed size that its frames declare.
    double gigabytes() const;
};

/// The layout, used for both writing and reading. `known` counts the assets seen so far.
void serializeProject(auto& stream, PackedProject& project, std::uint32_t& known) {
    stream.text(project.world);
    stream.count(project.assets, 8);
    for (auto& [id, number, bytes] : project.assets) {
        stream.text(id);
        stream.number(number);
        if (number == known) {
            ++known;
            stream.text(bytes);
        }
    }
}

class ProjectPacker {
public:
    explicit ProjectPacker(const Catalogue& catalogue) : catalogue_(catalogue) {}

    PackedProject pack(const Project& project);

private:
    const Catalogue& catalogue_;
    std::string last_;
    std::map<const Asset*, std::uint32_t> numbers_;
};

/// Unpacks projects in the order in which they were packed.
class ProjectUnpacker {
public:
    explicit ProjectUnpacker(const Catalogue& catalogue) : catalogue_(catalogue) {}

    /// It fails with no diagnostics if the bytes are damaged.
    Result<Project> unpack(const PackedProject& packed);

private:
    const Catalogue& catalogue_;
    std::string last_;
    std::vector<std::shared_ptr<const Asset>> assets_;
};

} // namespace populace
