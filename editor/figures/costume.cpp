#include "figures/costume.h"

#include "bodies/actor.h"
#include "figures/impostor.h"

namespace populace {
namespace {

/// How far each level may stray, for each metre of stature: about a pixel, where it takes over.
constexpr std::array errors{0.F, 0.006F, 0.02F};
constexpr std::array paces{0.F, 0.6F, 1.1F, 1.6F, 2.6F, 4.F};
constexpr std::size_t phases = 12;

std::vector<Levels> levelsOf(const Breed& breed, const std::vector<Skin>& skins) {
    std::vector<Levels> all(skins.size());
    for (std::size_t i = 0; i < skins.size(); ++i) {
        // Imported meshes are often wound both ways.
        std::ranges::transform(errors, all[i].begin(), [&](float error) {
            return piecesOf(skins[i], error * breed.size, breed.images, !breed.face);
        });
    }
    return all;
}

/// Every phase of each pace, and then of a dance.
std::vector<std::vector<Affine>> stillsOf(const Breed& breed, bool airborne) {
    std::vector<std::vector<Affine>> stills;
    Actor actor(breed, {}, breed.size, {});
    for (std::size_t still = 0; still < (paces.size() + 1) * phases; ++still) {
        const float phase = static_cast<float>(still % phases) / phases;
        Prompt prompt{.airborne = airborne};
        if (still / phases < paces.size()) {
            prompt.velocity.z = paces[still / phases];
        } else {
            prompt.act = {Dance::Sway, nullptr, phase};
        }
        actor.settle(prompt, phase, [](Vec2) { return 0.F; });
        stills.push_back(actor.anatomy().skinning(actor.poser().pose()));
    }
    return stills;
}

} // namespace

Costume::Costume(const Breed& kind, bool flies)
    : breed(&kind), airborne(flies), bodies(levelsOf(kind, kind.bodies)),
      hairs(levelsOf(kind, kind.hairs)), plainFace(piecesOf(kind.plainFace, 0)),
      stills(stillsOf(kind, flies)) {
    Pieces typical = bodies.front().back();
    if (!hairs.empty()) {
        std::ranges::copy(hairs.front().back(), std::back_inserter(typical));
    }
    std::vector<std::vector<Affine>> rows;
    for (std::size_t still = 0; still < stills.size(); still += stillsInRow) {
        rows.push_back(stills[still]);
    }
    impostor = impostorOf(typical, rows);
}

std::size_t Costume::stillFor(float speed, float phase, bool performs) {
    const auto nearest =
        std::ranges::min_element(paces, {}, [&](float pace) { return std::abs(pace - speed); });
    const std::size_t row =
        performs ? paces.size() : static_cast<std::size_t>(nearest - paces.begin());
    return row * phases + static_cast<std::size_t>(phase * phases) % phases;
}

} // namespace populace
