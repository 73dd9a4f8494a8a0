#pragma once

#include "figures/costume.h"
#include "figures/figurines.h"
#include "staging/repertoire.h"
#include "tick/frame.h"

namespace populace {

/// The costumes that a world's inhabitants need, each made when first asked for.
class Wardrobe {
public:
    /// Keeps what it has made of the assets that are still the same.
    void take(const Project& project);

    /// A stock one stands in for a character that is missing.
    const Costume& costumeOf(const Profile& profile);
    Repertoire& repertoire() { return repertoire_; }
    Figurines& figurines() { return figurines_; }
    const Pieces& face() const { return face_; }

    /// Changes whenever what it gave out before may have gone.
    unsigned edition() const { return edition_; }

private:
    struct Imported {
        std::shared_ptr<const Breed> breed;
        std::optional<Costume> costume;
    };

    Repertoire repertoire_;
    Figurines figurines_;
    std::array<std::array<std::optional<Costume>, 2>, 4>
        stock_; ///< By form, and by whether it flies.
    std::map<std::string, Imported> imported_;
    Pieces face_ = facePieces();
    unsigned edition_ = 0;
};

} // namespace populace
