#pragma once

#include "sdk/plugin.h"

namespace populace {

class MotionMeter;

/// Everything that the loaded plugins offer. A library stays loaded until the program ends.
class Plugins final : public Registrar {
public:
    /// Only a program that runs no worlds may leave out the meter.
    explicit Plugins(const MotionMeter* meter = nullptr);

    /// Loads the plugins of one family that came with the program, such as "formats", or all.
    /// The family "behaviour" is all that a running world needs.
    Diagnostics loadShipped(std::string_view family = {});

    void add(Format format) override;
    void add(MotionFormat format) override;
    void add(Role role) override;
    void add(Writer writer) override;
    void add(std::shared_ptr<const FieldNotation> notation) override;
    void add(MindKind kind) override;
    void add(ActivityPlugin plugin) override;
    void add(const AnimatPlugin& plugin) override;

    const Catalogue& catalogue() const { return catalogue_; }
    const std::vector<Format>& formats() const { return formats_; }
    /// Null if no plugin offers force fields.
    const FieldNotation* fieldNotation() const { return notation_.get(); }
    const Role* findRole(std::string_view kind) const;
    const MindKind* findMind(std::string_view kind) const;
    const ActivityPlugin* findActivity(std::string_view kind) const;
    /// `family` is "motors", "eyes" or "drives".
    const AnimatPlugin* findAnimatPart(std::string_view family, std::string_view kind) const;
    const MotionMeter& motionMeter() const;

    /// Reads a file with the format that its suffix names.
    Result<Asset> read(const std::filesystem::path& file, const ReadOptions& options = {}) const;
    /// The same for a file of motion alone, with the skeleton that is in another.
    Result<Asset> read(const std::filesystem::path& motion,
                       const std::filesystem::path& skeleton) const;

    /// The writer for a file's suffix.
    Result<Writer> writerFor(const std::filesystem::path& file) const;
    /// Replaces the file atomically, or leaves it as it was. The figures of `more` follow the
    /// scene's own.
    Status write(const BakedScene& scene, const std::filesystem::path& file,
                 const FigureStream& more = {}) const;

private:
    Diagnostics loadMatching(const std::filesystem::path& folder, std::string_view prefix);

    const MotionMeter* meter_;
    Catalogue catalogue_;
    std::vector<Format> formats_;
    std::vector<MotionFormat> motionFormats_;
    std::vector<Role> roles_;
    std::shared_ptr<const FieldNotation> notation_;
    std::vector<Writer> writers_;
    std::vector<MindKind> minds_;
    std::vector<ActivityPlugin> activities_;
    std::vector<std::shared_ptr<const AnimatPlugin>> animatParts_;
};

} // namespace populace
