#pragma once

#include "bodies/motion/mocap.h"
#include "figures/costume.h"
#include "tick/frame.h"

namespace populace {

/// The costumes and clips that a world's inhabitants need, each made when first asked for.
class Wardrobe {
public:
    /// Keeps what it has made of the assets that are still the same.
    void take(const Project& project);

    /// A stock one stands in for a character that is missing.
    const Costume& costumeOf(const Profile& profile);
    /// Null for an id that names no clip that a humanoid can play.
    const Mocap* mocap(const std::string& id);
    const Pieces& face() const { return face_; }

    /// Changes whenever what it gave out before may have gone.
    unsigned edition() const { return edition_; }

private:
    struct Fitting {
        std::shared_ptr<const Asset> source;
        bool tried = false;
        std::optional<float> gyroscope;
        std::optional<Mocap> mocap;
        std::optional<Breed> breed;
        std::optional<Costume> costume;
    };

    const Costume* character(const std::string& id);

    std::array<std::array<std::optional<Costume>, 2>, 4>
        stock_; ///< By form, and by whether it flies.
    std::map<std::string, Fitting, std::less<>> imported_;
    Pieces face_ = facePieces();
    unsigned edition_ = 0;
};

} // namespace populace
