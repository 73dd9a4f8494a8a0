#include "display/costume.h"

#include "bodies/imported/imported_body.h"
#include "display/body_colours.h"

#include <fmt/core.h>

#include <numeric>

namespace populace {
namespace {

/// The parts that the author lists, and the held parts. Listing a thing for a hand puts away the
/// others that this hand would hold.
std::vector<PartChance> partChancesOf(std::span<const PartChance> listed,
                                      const ImportedBody* body) {
    const std::span<const PartChance> held =
        body != nullptr ? body->heldParts() : std::span<const PartChance>();
    std::vector<PartChance> chances(held.begin(), held.end());
    for (const PartChance& entry : listed) {
        const auto inHand = std::ranges::find(held, entry.part, &PartChance::part);
        for (std::size_t i = 0; i < held.size() && inHand != held.end() && entry.chance > 0; ++i) {
            chances[i].chance = held[i].group == inHand->group ? 0 : chances[i].chance;
        }
    }
    for (const PartChance& entry : listed) {
        const bool exists = body != nullptr ? std::ranges::count(body->asset()->parts, entry.part,
                                                                 &MeshPart::name) > 0 &&
                                                  !entry.part.empty()
                                            : entry.part == stockHair;
        if (const auto known = std::ranges::find(chances, entry.part, &PartChance::part);
            known != chances.end()) {
            known->chance = entry.chance;
            known->group = entry.group.empty() ? known->group : entry.group;
        } else if (exists) {
            chances.push_back(entry);
        }
    }
    return chances;
}

/// Something that is drawn by chance. At most one of each group is.
struct ChanceOption {
    std::string group;
    float chance = 0;
};

std::vector<bool> drawOptions(std::span<const ChanceOption> options, Random random) {
    std::vector<bool> drawn(options.size());
    std::vector<float> chances(options.size());
    for (std::size_t index = 0; index < options.size(); ++index) {
        const std::string& group = options[index].group;
        std::ranges::transform(options, chances.begin(), [&](const ChanceOption& option) {
            return option.group == group ? option.chance : 0;
        });
        const float total = std::max(std::accumulate(chances.begin(), chances.end(), 0.F), 1.F);
        drawn[index] = pickByWeight(chances, total, random[group].unit()) == index;
    }
    return drawn;
}

/// An accessory goes by its joint, and not by its model's id, so that a rename changes no draw.
std::string drawKeyOf(std::span<const Accessory> accessories, std::size_t index) {
    const std::string& joint = accessories[index].joint;
    return fmt::format("\n{} {}", joint,
                       std::ranges::count(accessories.first(index), joint, &Accessory::joint));
}

void drawColours(Costume& costume, const Profile& profile) {
    for (const MaterialColour& entry : profile.style->looks.colours) {
        if (const std::optional<Colour> colour = colourFor(entry, profile)) {
            costume.layout.colours.push_back({entry.material, entry.part, entry.tint});
            costume.colours.push_back(*colour);
        }
    }
    if (profile.body.colour) {
        costume.layout.colours.emplace_back();
        costume.colours.push_back(*profile.body.colour);
    }
}

std::optional<WornAccessory> wornAccessory(const Accessory& accessory, const Profile& profile,
                                           RetargetCache& retargetCache, Random random) {
    const auto model = retargetCache.body(accessory.model);
    const auto body = retargetCache.body(profile.style->looks.character);
    const std::optional<Attachment> attachment =
        body ? attachmentOf(accessory, *body)
             : attachmentOf(accessory, archetypeOf(profile.form()));
    if (!model || !attachment) {
        return std::nullopt;
    }
    return WornAccessory{accessory.model, model->asset(), *attachment,
                         accessory.palette.empty()
                             ? std::nullopt
                             : std::optional(drawColour(accessory.palette, false, random))};
}

} // namespace

bool Costume::hides(const std::string& part) const {
    const auto found = std::ranges::find(layout.parts, part);
    return found != layout.parts.end() &&
           !shown[static_cast<std::size_t>(found - layout.parts.begin())];
}

Costume costumeOf(const Profile& profile, RetargetCache& retargetCache) {
    const Looks& looks = profile.style->looks;
    const auto body = retargetCache.body(looks.character);
    Costume costume;
    if (body) {
        drawColours(costume, profile);
    }
    // What has no group is one by itself, under a name that nobody would give a group.
    std::vector<ChanceOption> options;
    for (const auto& [part, chance, group] : partChancesOf(looks.parts, body.get())) {
        costume.layout.parts.push_back(part);
        options.push_back({group.empty() ? '\t' + part : group, chance});
    }
    for (std::size_t index = 0; index < looks.accessories.size(); ++index) {
        const Accessory& accessory = looks.accessories[index];
        options.push_back(
            {accessory.group.empty() ? drawKeyOf(looks.accessories, index) : accessory.group,
             accessory.chance});
    }
    costume.shown = drawOptions(options, profile.variety["chances"]);
    for (std::size_t index = 0; index < looks.accessories.size(); ++index) {
        const Random random = profile.variety["accessories"][drawKeyOf(looks.accessories, index)];
        if (auto accessory =
                costume.shown[costume.layout.parts.size() + index]
                    ? wornAccessory(looks.accessories[index], profile, retargetCache, random)
                    : std::nullopt) {
            costume.accessories.push_back(*std::move(accessory));
        }
    }
    costume.shown.resize(costume.layout.parts.size());
    return costume;
}

} // namespace populace
