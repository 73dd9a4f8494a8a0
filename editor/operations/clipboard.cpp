#include "operations/clipboard.h"

#include "core/language.h"
#include "document/edit_target.h"
#include "operations/authoring.h"
#include "operations/part_marking.h"
#include "schema/describe.h"
#include "sim/state.h"
#include "storage/project_files.h"
#include "storage/world_text.h"
#include "world/operations.h"
#include "world/original_ids.h"
#include "world/references.h"
#include "world/update_references.h"

#include <ranges>
#include <set>

namespace populace {
namespace {

bool isShared(Kind kind) {
    return isAsset(kind) || kind == Kind::Species || kind == Kind::Mind;
}

/// Copies an entity, along with every species, asset and mind that it refers to, and with the
/// marked parts of its model.
void copyWithDependencies(const World& from, Handle handle, World& into);

void copyReferenced(const World& from, const Value& value, World& into) {
    if (const auto* text = value.as<std::string>()) {
        if (const auto named = from.handleOf(*text);
            named && isShared(named->kind) && into.find(*named) == nullptr) {
            copyWithDependencies(from, *named, into);
        }
    } else if (const auto* record = value.as<Record>()) {
        for (const Field& field : record->fields) {
            copyReferenced(from, field.value, into);
        }
    } else if (const auto* list = value.as<List>()) {
        for (const Value& item : *list) {
            copyReferenced(from, item, into);
        }
    }
}

void copyWithDependencies(const World& from, Handle handle, World& into) {
    into.exchange(handle, from.all(handle.kind).at(handle));
    copyReferenced(from, *from.find(handle), into);
    if (handle.kind == Kind::Prop) {
        for (const auto& [name, part] : partPropsOf(from, handle)) {
            into.exchange(part, from.all(Kind::Prop).at(part));
        }
    }
}

Record memberAsAgent(const World& world, const EditTarget& member, const Kinematics& body) {
    Record agent = *member.record();
    agent.erase(keyOf<&Tweak::member>());
    agent.set(idKey, idOf(world, {member.selection().handle}) + '-' +
                         std::to_string(member.selection().member));
    agent.set(keyOf<&Agent::position>(), pointValue(body.position, false));
    agent.set(keyOf<&Agent::heading>(), headingValue(body.heading));
    if (const std::string species = speciesOf(world, member.selection()); !species.empty()) {
        agent.set(keyOf<&Agent::species>(), species);
    }
    return agent;
}

/// "bench" for both `bench` and `bench-k3f9`.
std::string stemOf(const std::string& id) {
    constexpr std::size_t ending = 5;
    return id.size() > ending && id[id.size() - ending] == '-' ? id.substr(0, id.size() - ending)
                                                               : id;
}

void offsetPasted(Record& record) {
    constexpr double step = 1;
    for (const std::string& key :
         {keyOf<&Agent::position>(), keyOf<&Wall::from>(), keyOf<&Wall::to>()}) {
        // A source's `to` is a list of sinks.
        if (const Value* value = record.find(key);
            value != nullptr && value->as<List>() == nullptr) {
            const auto* flat = value->as<glm::dvec2>();
            record.set(key, pointValue(flat != nullptr ? atHeight(Vec2(*flat + step), 0)
                                                       : Vec3(std::get<glm::dvec3>(*value) +
                                                              glm::dvec3(step, 0, step)),
                                       flat != nullptr));
        }
    }
}

/// Stores an entry's asset beside another world too. One that was missing stays missing.
Status copyAssetFile(Record& entry, const std::filesystem::path& from,
                     const std::filesystem::path& to) {
    const std::string& key = keyOf<&AssetEntry::file>();
    const Result<Asset> asset = from.empty() ? Diagnostics() : readAsset(from, entry.text(key));
    if (!asset) {
        return Done{};
    }
    if (to.empty()) {
        return error(say("imported files are stored beside the world, so it must be saved first"));
    }
    const auto file = storeAsset(to, std::filesystem::path(entry.text(idKey)).filename(), *asset);
    if (file) {
        entry.set(key, *file);
        if (from != to) {
            entry.erase(keyOf<&AssetEntry::sourceFolder>()); // It counts from the other world.
        }
    }
    return {Done{}, file.diagnostics()};
}

} // namespace

std::string serializeSelection(const Document& document) {
    const World& world = document.world();
    const State& state = document.layout().state();
    World copied;
    for (std::uint32_t agents = 0;
         const EditTarget& editTarget : editTargetsOf(world, document.selections())) {
        const Selection& selection = editTarget.selection();
        const Inhabitant member =
            selection.member == 0 ? nobody : state.find(idOf(world, selection));
        if (member != nobody) {
            Record agent = memberAsAgent(world, editTarget, state.kinematics[member]);
            copyReferenced(world, agent, copied);
            copied.exchange(world.unusedHandle(Kind::Agent, agents++),
                            std::make_shared<const Record>(std::move(agent)));
        } else if (selection.handle.kind != Kind::Settings) {
            copyWithDependencies(world, selection.handle, copied);
        }
    }
    return worldText(copied, document.plugins().catalogue());
}

Status paste(Document& document, const std::string& copied,
             const std::filesystem::path& sourceWorld) {
    const auto pasted = parseWorldPart(copied, document.plugins().catalogue());
    if (!pasted) {
        return pasted.diagnostics();
    }
    const World& world = document.world();
    const State& state = document.layout().state();
    // The member that it was copied from.
    const auto isExistingMember = [&](const std::string& id) {
        std::string member = id;
        const std::size_t dash = id.rfind('-');
        return dash != std::string::npos &&
               state.find(member.replace(dash, 1, 1, memberSeparator)) != nobody;
    };
    Transaction adding;
    Selections added;
    std::set<std::string> given;
    Renaming renamed;
    for (const Kind kind : collections) {
        for (const auto& [handle, original] : pasted->world.all(kind)) {
            Record record = *original;
            const std::string id = record.text(idKey);
            if (isShared(kind) && world.find(kind, id) != nullptr) {
                continue;
            }
            if (Status stored = isAsset(kind)
                                    ? copyAssetFile(record, sourceWorld, document.project().file)
                                    : Done{};
                !stored) {
                return stored;
            }
            if (!isShared(kind) && (world.handleOf(id) || isExistingMember(id))) {
                do {
                    record.set(idKey, uniqueId(world, stemOf(id), unseededRandom()));
                } while (!given.insert(record.text(idKey)).second);
                record.erase(originalIdKey);
                offsetPasted(record);
                renamed[id] = record.text(idKey);
            }
            adding.name = say("Paste {}", record.text(idKey));
            const Handle fresh =
                world.unusedHandle(kind, static_cast<std::uint32_t>(adding.edits.size()));
            adding.edits.push_back(makeEdit(fresh, std::move(record)));
            if (!isShared(kind)) {
                added.push_back({fresh});
            }
        }
    }
    if (adding.edits.empty()) {
        return error(say("the world already contains all of it"));
    }
    updatePastedReferences(pasted->world, renamed, world, document.plugins().catalogue(), adding);
    if (added.size() > 1) {
        adding.name = say("Paste {}", nameOf(world, added));
    }
    if (document.commit(adding)) {
        document.setSelections(added.empty() ? Selections{{adding.edits.back().handle}} : added);
    }
    return Done{};
}

} // namespace populace
