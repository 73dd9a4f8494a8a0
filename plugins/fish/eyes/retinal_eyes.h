#pragma once

#include "gaze.h"

namespace populace::fish {

/// Two eyes that turn, each with a foveated retina.
class RetinalEyes final : public Eyes {
public:
    /// Each member is documented by its schema row's help.
    struct Settings {
        std::uint32_t receptors = 15;
        float halfField = 70;
        float splay = 50;
        float tolerance = 0.14F;
        float contrast = 0.06F;
        std::vector<Colour> follows;
        float targetSize = 0.5F;

        static const Schema& schema();
    };

    explicit RetinalEyes(const Settings& settings)
        : settings_(settings), retina_(settings.receptors, radians(settings.halfField)) {}

    SearchImage lure() const override {
        return {Interest::Lure, settings_.follows, settings_.targetSize};
    }
    Sight look(const EyesInput& input, AnimatMemory& memory) const override;
    // These two are in sight_reports.cpp.
    void report(const EyesInput& input, const AnimatMemory& memory,
                AnimatReport& report) const override;
    SightExplanation explain(const EyesInput& input, const AnimatMemory& memory,
                             const SightSubject& subject) const override;

private:
    /// One tick's work of both eyes.
    struct Glance {
        std::array<RetinalImage, 2> images;
        std::vector<ColourPatch> patches; ///< Of all that it attends to, the left eye's first.
        std::size_t leftPatches = 0;
        std::optional<Percept> tracked; ///< Where the target was found, if it was.
        GazeState gaze;                 ///< As it is afterwards.
        Vec3 course{0};

        const RetinalImage& imageOf(std::size_t patch) const {
            return images[patch < leftPatches ? 0 : 1];
        }
    };

    Glance glance(const EyesInput& input, const AnimatMemory& memory) const;
    bool standsOut(const RaySample& sample) const {
        return colourDifference(sample.colour, sample.behind) >= settings_.contrast;
    }
    std::string explainMiss(const EyesInput& input, const Glance& seen,
                            const SightSubject& subject) const;
    SightExplanation explainSearch(const EyesInput& input, const Glance& seen,
                                   const SightSubject& subject, Colour colour) const;

    Settings settings_;
    Retina retina_;
};

} // namespace populace::fish
