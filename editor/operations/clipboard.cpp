#include "operations/clipboard.h"

#include "core/language.h"
#include "document/edit_target.h"
#include "document/folder_edits.h"
#include "operations/authoring.h"
#include "operations/part_marking.h"
#include "operations/record_translation.h"
#include "operations/street_operations.h"
#include "schema/describe.h"
#include "sim/state.h"
#include "storage/project_files.h"
#include "storage/world_text.h"
#include "world/folders.h"
#include "world/operations.h"
#include "world/original_ids.h"
#include "world/references.h"
#include "world/update_references.h"

#include <ranges>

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

/// "bench" for an id such as `bench-k3f9xd`, which has a random ending and no number.
std::string stemOf(const std::string& id) {
    const std::size_t dash = id.rfind('-');
    return dash != std::string::npos && !splitMadeId(id) && splitMadeId("-1" + id.substr(dash))
               ? id.substr(0, dash)
               : id;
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

/// Builds one transaction that adds any number of copies of a part of a world.
class Paster {
public:
    Paster(Document& document, const World& part, std::filesystem::path sourceWorld)
        : document_(document), part_(part), sourceWorld_(std::move(sourceWorld)),
          destination_(document.world()) {}

    Status addCopy(const PasteOptions& options) {
        Transaction copy;
        Renaming renamed;
        std::map<std::string, std::string> folders;
        for (const Kind kind : collections) {
            for (const auto& [handle, original] : part_.all(kind)) {
                Record record = *original;
                const std::string id = record.text(idKey);
                if (isShared(kind) && destination_.find(kind, id) != nullptr) {
                    continue;
                }
                if (Status stored = isAsset(kind) ? copyAssetFile(record, sourceWorld_,
                                                                  document_.project().file)
                                                  : Done{};
                    !stored) {
                    return stored;
                }
                if (!isShared(kind) && (options.offset || isTaken(id))) {
                    record.set(idKey, renamed[id] = ids_.next(kind, stemOf(id)));
                    record.erase(originalIdKey);
                    translateRecord(kind, record, options.offset.value_or(Vec3(1, 0, 1)));
                }
                if (const std::string stem =
                        options.folder.empty() ? folderStemOf(record) : options.folder;
                    !stem.empty() && goesInFolders(kind)) {
                    std::string& name = folders[stem];
                    record.set(folderKey,
                               name = name.empty() ? freeFolderName(destination_, stem) : name);
                }
                const Handle fresh =
                    destination_.unusedHandle(kind, static_cast<std::uint32_t>(copy.edits.size()));
                copy.edits.push_back(makeEdit(fresh, std::move(record)));
                if (!isShared(kind)) {
                    added_.push_back({fresh});
                }
            }
        }
        updatePastedReferences(part_, renamed, destination_, document_.plugins().catalogue(), copy);
        applyUnchecked(destination_, copy);
        std::ranges::move(copy.edits, std::back_inserter(adding_.edits));
        return Done{};
    }

    /// Selects what it has added.
    Status commit(History::MergeId gesture) {
        if (adding_.edits.empty()) {
            return error(say("the world already contains all of it"));
        }
        added_ = added_.empty() ? Selections{{adding_.edits.back().handle}} : added_;
        adding_.name = say("Paste {}", nameOf(destination_, added_));
        if (document_.commit(adding_, gesture)) {
            document_.setSelections(added_);
        }
        return Done{};
    }

private:
    /// By an entity, or by the member that it was copied from.
    bool isTaken(const std::string& id) const {
        std::string member = id;
        const std::size_t dash = id.rfind('-');
        return destination_.handleOf(id) ||
               (dash != std::string::npos && document_.layout().state().find(member.replace(
                                                 dash, 1, 1, memberSeparator)) != nobody);
    }

    /// A copy of a whole folder is a folder of its own: "Café" for "Café 1". Empty for a copy of
    /// a part of one, which stays in it.
    std::string folderStemOf(const Record& record) {
        const std::string& folder = record.text(folderKey);
        const auto [known, isNew] = folderStems_.try_emplace(folder);
        if (isNew && !folder.empty() &&
            contentsOfFolder(part_, folder).size() ==
                contentsOfFolder(document_.world(), folder).size()) {
            const std::size_t end = folder.find_last_not_of("0123456789 ");
            known->second = end == std::string::npos ? folder : folder.substr(0, end + 1);
        }
        return known->second;
    }

    Document& document_;
    const World& part_;
    std::filesystem::path sourceWorld_;
    World destination_; ///< With the copies so far.
    IdMaker ids_{destination_, unseededRandom()};
    std::map<std::string, std::string> folderStems_;
    Transaction adding_;
    Selections added_;
};

} // namespace

World copyOfSelection(const Document& document) {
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
    return copied;
}

std::string serializeSelection(const Document& document) {
    return worldText(copyOfSelection(document), document.plugins().catalogue());
}

Status paste(Document& document, const std::string& copied,
             const std::filesystem::path& sourceWorld) {
    const auto pasted = parseWorldPart(copied, document.plugins().catalogue());
    return pasted ? pasteCopies(document, pasted->world, sourceWorld, {PasteOptions()})
                  : pasted.diagnostics();
}

Status pasteCopies(Document& document, const World& part, const std::filesystem::path& sourceWorld,
                   const std::vector<PasteOptions>& copies) {
    Paster paster(document, part, sourceWorld);
    for (const PasteOptions& copy : copies) {
        if (Status added = paster.addCopy(copy); !added) {
            return added;
        }
    }
    const History::MergeId gesture = document.beginGesture();
    Status pasted = paster.commit(gesture);
    if (pasted) {
        document.commit(offerActivities(document, document.selections()), gesture);
    }
    return pasted;
}

} // namespace populace
