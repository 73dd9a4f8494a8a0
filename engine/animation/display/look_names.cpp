#include "display/look_names.h"

#include "anim/detail_bones.h"
#include "bodies/imported/face_morphs.h"
#include "core/language.h"
#include "display/body_colours.h"
#include "display/costume.h"
#include "schema/describe.h"

#include <functional>
#include <set>

namespace populace {
namespace {

/// Names in the order in which they first come.
class NameList {
public:
    void add(std::string_view name) {
        if (!name.empty() && known_.emplace(name).second) {
            names.emplace_back(name);
        }
    }
    void addAll(const auto& items, auto nameOf) {
        for (const auto& item : items) {
            add(std::invoke(nameOf, item));
        }
    }

    std::vector<std::string> names;

private:
    std::set<std::string> known_;
};

void addStockNames(NameList& list, Form form, BodyNames kind) {
    if (kind == BodyNames::Materials) {
        list.addAll(stockMaterials, std::identity());
    } else if (kind == BodyNames::Parts) {
        list.add(stockHair);
    } else if (kind == BodyNames::Joints) {
        list.add(crownJoint);
        list.addAll(archetypeOf(form).rig, &Joint::name);
        list.addAll(form == Form::Humanoid ? fullBones() : Rig(), &Joint::name);
    }
}

bool isListedAsHuman(const World& world, const std::string& id) {
    const Record* character = world.find(Kind::Character, id);
    const Record* entry = character != nullptr ? character : world.find(Kind::Model, id);
    const auto form = entry != nullptr ? resolve<BodyEntry>(*entry).form : std::nullopt;
    return form ? form == Form::Humanoid : character != nullptr;
}

/// Nothing if the name is empty, or is among the names.
std::optional<Diagnostic> checkName(const std::string& entity, const std::string& name,
                                    BodyNames kind, std::span<const std::string> names) {
    if (name.empty() || std::ranges::any_of(names, [&](const std::string& it) {
            return kind == BodyNames::Joints ? isJointName(name, {it}) : name == it;
        })) {
        return std::nullopt;
    }
    const std::string who = inQuotes(entity);
    const std::string what = inQuotes(name);
    const std::string message =
        kind == BodyNames::Materials ? say("{} has no material {}", who, what)
        : kind == BodyNames::Parts   ? say("{} has no part {}", who, what)
        : kind == BodyNames::Morphs  ? say("{} has no morph target {}", who, what)
                                     : say("{} has no joint {}", who, what);
    return Diagnostic{.severity = Severity::Warning,
                      .message = message + didYouMean(closestMatch(name, names)),
                      .entity = entity};
}

void checkBodyEntry(const Project& project, const BodyEntry& entry, Diagnostics& warnings) {
    const auto check = [&](const std::string& name, BodyNames kind) {
        if (auto fault = checkName(entry.id, name, kind, bodyNamesIn(project, entry.id, kind));
            fault && project.assets.contains(entry.id)) {
            warnings.push_back(*std::move(fault));
        }
    };
    for (const FaceMapping& mapping : entry.face) {
        check(mapping.morph, BodyNames::Morphs);
    }
    for (const SpringSettings& settings : entry.springs) {
        check(settings.joint, BodyNames::SpringJoints);
    }
}

using NameUse = std::pair<BodyNames, std::string>;

std::set<NameUse> namesUsedBy(const Looks& looks) {
    std::set<NameUse> uses;
    for (const MaterialColour& entry : looks.colours) {
        uses.insert({{BodyNames::Materials, entry.material}, {BodyNames::Parts, entry.part}});
    }
    for (const PartChance& entry : looks.parts) {
        uses.emplace(BodyNames::Parts, entry.part);
    }
    for (const Accessory& accessory : looks.accessories) {
        uses.emplace(BodyNames::Joints, accessory.joint);
    }
    return uses;
}

} // namespace

std::vector<std::string> bodyNamesIn(const Project& project, const std::string& id,
                                     BodyNames kind) {
    if (!project.assets.contains(id)) {
        return {};
    }
    const Asset& asset = *project.assets.at(id);
    NameList list;
    switch (kind) {
    case BodyNames::Materials:
        for (std::size_t material = 0; material < asset.materials.size(); ++material) {
            list.add(materialLabel(asset, material));
        }
        break;
    case BodyNames::Parts:
        list.addAll(asset.parts, &MeshPart::name);
        break;
    case BodyNames::Joints:
        list.add(crownJoint);
        list.addAll(isListedAsHuman(project.world, id) ? fullBones() : Rig(), &Joint::name);
        list.addAll(asset.rig, &Joint::name);
        break;
    case BodyNames::SpringJoints:
        list.addAll(asset.rig, &Joint::name);
        list.addAll(asset.parts, &MeshPart::name);
        break;
    case BodyNames::Morphs:
        list.addAll(asset.expressions, &MorphPreset::name);
        for (std::size_t morph = 0; morph < asset.morphs.size(); ++morph) {
            list.add(morphLabel(asset, morph));
        }
        break;
    }
    return std::move(list.names);
}

std::vector<std::string> bodyNamesIn(const Project& project, const Looks& looks, Locomotion travel,
                                     BodyNames kind) {
    NameList list;
    for (const CharacterChoice& choice : looks.characters.empty()
                                             ? std::vector<CharacterChoice>{{looks.character}}
                                             : looks.characters) {
        if (project.assets.contains(choice.character)) {
            list.addAll(bodyNamesIn(project, choice.character, kind), std::identity());
        } else {
            addStockNames(list, looks.form.value_or(usualFormOf(travel)), kind);
        }
    }
    return std::move(list.names);
}

Diagnostics checkLooks(const Project& project, const Roster& roster) {
    // A member with another body still inherits the names, so one wearer who has it is enough.
    std::map<NameUse, std::optional<Diagnostic>> faults;
    std::set<const Style*> styles;
    for (const Profile& profile : roster) {
        if (!styles.insert(profile.style.get()).second) {
            continue;
        }
        const Looks& looks = profile.style->looks;
        for (const NameUse& use : namesUsedBy(looks)) {
            if (const auto known = faults.find(use); known == faults.end() || known->second) {
                const auto fault =
                    checkName(profile.id, use.second, use.first,
                              bodyNamesIn(project, looks, profile.body.travel, use.first));
                faults[use] = fault && known != faults.end() ? known->second : fault;
            }
        }
    }
    Diagnostics warnings;
    for (const auto& [use, fault] : faults) {
        if (fault) {
            warnings.push_back(*fault);
        }
    }
    for (const Kind kind : {Kind::Character, Kind::Model}) {
        for (const auto& [handle, record] : project.world.all(kind)) {
            checkBodyEntry(project, resolve<BodyEntry>(*record), warnings);
        }
    }
    return warnings;
}

} // namespace populace
