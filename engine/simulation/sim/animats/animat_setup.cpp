#include "sim/animats/animat_setup.h"

#include "core/language.h"
#include "props/prop_geometry.h"
#include "props/prop_resolver.h"
#include "sdk/plugins.h"
#include "sim/animats/eye_rays.h"
#include "world/inheritance.h"

#include <set>

namespace populace {
namespace {

void loadWaters(State& state, const Project& project) {
    const PropResolver resolveProp(project.world, project.assets, state.random);
    for (const Handle handle : inOriginalOrder(project.world, {Kind::Prop})) {
        const Prop prop = resolveProp(*project.world.find(handle));
        if (prop.shape == Shape::Water || prop.shape == Shape::Fountain) {
            constexpr Vec3 basin(6.8F, 0.46F, 6.8F);
            state.animats.waters.push_back(
                {prop.position, direction(radians(prop.heading)),
                 prop.shape == Shape::Water ? prop.size : basin * prop.scale,
                 buildPropGeometry(prop, project.assets).water.vertices.front().colour,
                 prop.clarity});
        }
    }
}

void loadCharacterColours(State& state, const Project& project) {
    for (const Kind kind : {Kind::Character, Kind::Model}) {
        for (const auto& [handle, record] : project.world.all(kind)) {
            if (const auto asset = project.assets.find(record->text(idKey));
                asset != project.assets.end()) {
                ColouredMesh mesh;
                mesh.add(asset->second->mesh, asset->second, asset->first);
                state.animats.characterColours[asset->first] = mesh.meanColour();
            }
        }
    }
}

class AnimatLoader {
public:
    AnimatLoader(State& state, const World& world) : state_(state), speciesTree_(world) {}

    Animat load(const AnimatTraits& traits) {
        const Inhabitant agent = traits.agent;
        AnimatParts parts{.eyes = make<Eyes>("eyes", traits.eyes, agent)};
        if (state_.identities[agent].travel == Locomotion::Swim) {
            parts.motor = make<Motor>("motors", traits.motor, agent);
            parts.drives = make<Drives>("drives", traits.drives, agent);
        } else if (!traits.motor.fields.empty() || !traits.drives.fields.empty()) {
            warn(agent, say("has a motor system or drives, which only a swimmer can use; set its "
                            "body's travel to swim"));
        }
        parts.kinds = {traits.motor.text(kindKey), traits.eyes.text(kindKey),
                       traits.drives.text(kindKey)};
        if (parts.drives) {
            addDiet(parts, agent);
        } else if (parts.eyes && !parts.eyes->lure().colours.empty()) {
            parts.images = {parts.eyes->lure()};
        }
        if (parts.motor && !parts.motor->hasLearned()) {
            warn(agent, say("has not learned to swim, and has only a random stroke; press Learn in "
                            "the Fish panel, or run 'populace learn'"));
        }
        if (parts.motor && !state_.isSlot(agent) &&
            state_.animats.waterAt(centreOf(state_, agent)) == nullptr) {
            warn(agent, say("starts out of the water, where its muscles cannot move it; put water "
                            "there, or change its lowest and highest"));
        }
        const bool hasEyes = parts.eyes != nullptr;
        return {agent, std::make_shared<const AnimatParts>(std::move(parts)), hasEyes};
    }

private:
    template <class Part>
    std::shared_ptr<const Part> make(const char* family, Record record, Inhabitant agent) const {
        const AnimatPlugin* plugin = state_.plugins->findAnimatPart(family, record.text(kindKey));
        record.erase(kindKey);
        return plugin == nullptr ? nullptr
                                 : std::get<AnimatPlugin::Maker<Part>>(plugin->make)(
                                       record, state_.randomOf(agent)[family]);
    }

    /// Once for each species.
    void warn(Inhabitant agent, const std::string& fault) {
        constexpr std::size_t maxWarnings = 100;
        const std::int32_t species = state_.identities[agent].species;
        const std::string& id = state_.roster[agent].id;
        if (warned_.size() < maxWarnings &&
            warned_.emplace(species == noSpecies ? id : std::to_string(species), fault).second) {
            state_.animats.warnings.push_back({.severity = Severity::Warning,
                                               .message = inQuotes(id) + ' ' + fault,
                                               .entity = id});
        }
    }

    std::vector<std::int32_t> speciesIn(const std::vector<std::string>& ids) const {
        std::set<std::int32_t> found;
        for (const std::string& id : ids) {
            std::vector<std::string> family = speciesTree_.descendantsOf(id);
            family.push_back(id);
            for (const std::string& member : family) {
                if (const auto at = std::ranges::find(state_.species, member);
                    at != state_.species.end()) {
                    found.insert(static_cast<std::int32_t>(at - state_.species.begin()));
                }
            }
        }
        return {found.begin(), found.end()};
    }

    /// The colours and the size of the members of some species.
    const SearchImage& imageOf(const std::vector<std::int32_t>& species) {
        constexpr std::size_t maxColours = 12;
        const auto [entry, isNew] = images_.try_emplace(species);
        SearchImage& image = entry->second;
        for (Inhabitant one = 0; isNew && one < state_.agents; ++one) {
            if (std::ranges::count(species, state_.identities[one].species) > 0) {
                const Colour colour = seenColourOf(state_, one);
                if (image.colours.size() < maxColours &&
                    std::ranges::count(image.colours, colour) == 0) {
                    image.colours.push_back(colour);
                }
                image.size = std::max(image.size, lengthOf(state_, one));
            }
        }
        return image;
    }

    void addDiet(AnimatParts& parts, Inhabitant agent) {
        const Diet diet = parts.drives->diet();
        parts.prey = speciesIn(diet.prey);
        parts.predators = speciesIn(diet.predators);
        parts.takesFood = diet.takesFood;
        const auto add = [&](Interest interest, SearchImage image) {
            image.interest = interest;
            if (!image.colours.empty()) {
                parts.images.push_back(std::move(image));
            }
        };
        add(Interest::Predator, imageOf(parts.predators));
        add(Interest::Prey, imageOf(parts.prey));
        if (diet.takesFood) { // A few pellets may lie together.
            add(Interest::Food, {.colours = {FoodPellet::colour}, .size = 4 * FoodPellet::radius});
        }
        const std::int32_t own = state_.identities[agent].species;
        add(Interest::Kin, own != noSpecies ? imageOf({own})
                                            : SearchImage{.colours = {seenColourOf(state_, agent)},
                                                          .size = lengthOf(state_, agent)});
    }

    State& state_;
    SpeciesTree speciesTree_;
    std::map<std::vector<std::int32_t>, SearchImage> images_;
    std::set<std::pair<std::string, std::string>> warned_;
};

void resetAnimat(Animat& animat) {
    animat = {animat.agent, animat.parts, animat.hasEyes};
    animat.status.spine.isSet = animat.parts->motor != nullptr;
    Attention attention{.fixates = !animat.parts->drives};
    attention.senses.fill(true);
    animat.status.attention = std::bit_cast<decltype(animat.status.attention)>(attention);
}

} // namespace

void loadAnimats(State& state, const Project& project, std::span<const AnimatTraits> traits) {
    Animats& animats = state.animats;
    if (traits.empty() && !state.settings.visitors.feeding) {
        return;
    }
    loadWaters(state, project);
    if (std::ranges::any_of(traits,
                            [](const AnimatTraits& one) { return !one.eyes.fields.empty(); })) {
        animats.scenery = std::make_shared<const VisibleScenery>(state, project);
        loadCharacterColours(state, project);
    }
    AnimatLoader loader(state, project.world);
    for (const AnimatTraits& one : traits) {
        Animat& animat = animats.all.emplace_back(loader.load(one));
        resetAnimat(animat);
        if (!animat.parts->prey.empty()) {
            animats.timesEaten.resize(state.agents);
        }
    }
}

void restartAnimat(State& state, Inhabitant agent) {
    for (Animat& animat : state.animats.all) {
        if (animat.agent == agent) {
            resetAnimat(animat);
        }
        std::erase_if(animat.noticed, [&](const NoticedBody& it) { return it.one == agent; });
    }
}

void transferAnimats(const State& from, State& to, std::span<const Inhabitant> newIndices) {
    to.animats.food = from.animats.food;
    to.animats.pelletsDropped = from.animats.pelletsDropped;
    for (Inhabitant one = 0; one < from.animats.timesEaten.size(); ++one) {
        if (newIndices[one] < to.animats.timesEaten.size()) {
            to.animats.timesEaten[newIndices[one]] = from.animats.timesEaten[one];
        }
    }
    for (const Animat& old : from.animats.all) {
        Animat* animat = to.animats.find(newIndices[old.agent]);
        if (animat == nullptr || animat->parts->kinds != old.parts->kinds ||
            animat->status.spine.isSet != old.status.spine.isSet) {
            continue;
        }
        animat->status = old.status;
        animat->motorMemory = old.motorMemory;
        animat->eyesMemory = old.eyesMemory;
        animat->drivesMemory = old.drivesMemory;
        for (const auto& [one, until] : old.noticed) {
            if (newIndices[one] != nobody) {
                animat->noticed.push_back({newIndices[one], until});
            }
        }
        std::ranges::sort(animat->noticed, {}, &NoticedBody::one);
    }
}

} // namespace populace
