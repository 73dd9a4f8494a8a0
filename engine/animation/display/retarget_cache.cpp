#include "display/retarget_cache.h"

#include "bodies/imported/imported_body.h"
#include "retarget/creature.h"
#include "schema/describe.h"

namespace populace {

void RetargetCache::setProject(const Project& project) {
    clips_.setProject(project);
    holds_.clear();
    std::erase_if(imported_, [&](const auto& known) {
        return !project.assets.contains(known.first) ||
               project.assets.at(known.first) != known.second.source;
    });
    for (const auto& [id, asset] : project.assets) {
        CacheEntry& cached = imported_[id];
        cached.source = asset;
        if (project.world.find(Kind::Clip, id) == nullptr) {
            const Record* model = project.world.find(Kind::Model, id);
            const Record* entry =
                model != nullptr ? model : project.world.find(Kind::Character, id);
            const BodyEntry now = entry != nullptr ? resolve<BodyEntry>(*entry) : BodyEntry();
            const BodyEntry& known = cached.bodyEntry;
            if (now.form != known.form || now.face != known.face || now.springs != known.springs ||
                (model != nullptr) != cached.isModel) {
                cached = {.source = asset, .isModel = model != nullptr, .bodyEntry = now};
            }
        }
    }
}

std::shared_ptr<const ImportedBody> RetargetCache::body(const std::string& id) {
    const auto found = id.empty() ? imported_.end() : imported_.find(id);
    if (found == imported_.end()) {
        return nullptr;
    }
    CacheEntry& cached = found->second;
    if (!cached.body && !cached.source->mesh.triangles.empty()) {
        const BodyEntry& entry = cached.bodyEntry;
        const std::optional<Form> form = entry.form ? entry.form : recogniseForm(*cached.source);
        // What is listed as a model moves as a humanoid only if its entry says so.
        const bool isPlain = cached.isModel && !entry.form && form == Form::Humanoid;
        cached.body = std::make_shared<const ImportedBody>(
            cached.source, isPlain ? std::nullopt : form, entry.face, entry.springs);
    }
    return cached.body;
}

const Archetype& RetargetCache::humanoidOf(const Profile& profile) {
    const auto imported = body(profile.style->looks.character);
    return imported && imported->humanoid() != nullptr ? *imported->humanoid() : humanoid();
}

bool RetargetCache::holds(const ImportedBody* body) const {
    return std::ranges::any_of(imported_,
                               [&](const auto& known) { return known.second.body.get() == body; });
}

std::shared_ptr<const std::vector<SolvedHolds>>
RetargetCache::holdsOf(const Performance& performance, std::span<const Profile* const> members) {
    constexpr std::size_t maxKept = 2000;
    std::vector<BodyKey> key;
    for (const Profile* member : members) {
        const Genes& genes = member->genes;
        key.push_back({member->style->looks.character,
                       {member->body.stature(), member->strideScale, genes.height, genes.build,
                        genes.shoulders, genes.legs, genes.arms, genes.head}});
    }
    if (holds_.size() > maxKept) {
        holds_.clear();
    }
    auto& solved = holds_[{&performance, std::move(key)}];
    if (!solved) {
        std::vector<PerformerBody> bodies;
        for (const Profile* member : members) {
            const Anatomy anatomy(humanoidOf(*member), member->genes);
            bodies.push_back(performerBodyOf(anatomy,
                                             member->body.stature() * heightFactor(member->genes),
                                             member->strideScale));
        }
        solved = std::make_shared<const std::vector<SolvedHolds>>(solveHolds(performance, bodies));
    }
    return solved;
}

} // namespace populace
