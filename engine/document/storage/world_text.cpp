#include "storage/world_text.h"

#include "core/language.h"
#include "schema/describe.h"
#include "storage/anchors.h"
#include "storage/literal_blocks.h"
#include "storage/record_reader.h"
#include "storage/record_writer.h"
#include "world/entities.h"
#include "world/inheritance.h"
#include "world/original_ids.h"
#include "world/references.h"

namespace populace {
namespace {

List entitiesOf(const World& world, Kind kind) {
    List entities;
    for (const auto& [handle, record] : world.all(kind)) {
        entities.emplace_back(*record);
    }
    return entities;
}

/// Null unless a top-level list, or its key, had an anchor or was an alias.
const Sharing::Part* findSharedList(const Sharing* root, std::string_view key) {
    const Sharing::Part* part = root != nullptr ? root->findPart(key) : nullptr;
    const bool shared =
        part != nullptr && (part->keySharing != nullptr ||
                            (part->sharing != nullptr && !part->sharing->anchor.empty()));
    return shared ? part : nullptr;
}

class WorldReader {
public:
    WorldReader(std::string_view bytes, const Catalogue& catalogue, bool isWhole)
        : reader_(catalogue), texts_(bytes, keyOf<&Prop::forces>()), isWhole_(isWhole) {}

    /// Reads each entity as soon as it is parsed, and returns what is left of the file.
    Result<Node> readEntities(std::string bytes) {
        return parseYaml(std::move(bytes), *anchors_,
                         [this](const std::string& key, const Node& item) {
                             const auto kind = findCollection(key);
                             if (kind) {
                                 readEntity(*kind, item);
                             }
                             return kind.has_value();
                         });
    }

    /// An upgrade needs the whole tree, which is too large to build for every file.
    Result<Project> readUpgraded(std::string bytes, std::span<const Upgrade> upgrades) {
        return readRest(*parseUpgraded(std::move(bytes), *anchors_, upgrades));
    }

    Result<Project> readRest(Node root) {
        texts_.locate(root, project_.textLocations);
        readTopLevel(root);
        if (isWhole_) {
            checkReferences();
        }
        checkInheritance();
        project_.world.anchors = anchors_;
        return {std::move(project_), reader_.diagnostics()};
    }

private:
    void readEntity(Kind kind, const Node& node) {
        const KindInfo& info = infoOf(kind);
        if (node.form != Node::Form::Map) {
            reader_.report(
                error(say("each of '{}' must be a group of keys that has an '{}'", info.key, idKey),
                      node.mark));
            return;
        }
        Record record = reader_.read(info.schema, node);
        const Handle handle = project_.world.unusedHandle(kind);
        if (record.text(idKey).empty()) {
            return;
        }
        if (const ValidationError fault = validateId(project_.world, handle, record.text(idKey))) {
            reader_.report(error(*fault, node.find(idKey)->mark));
            return;
        }
        if (const ValidationError fault = validateIdForm(record.text(originalIdKey))) {
            reader_.report(error(*fault, node.find(originalIdKey)->mark));
        }
        texts_.locate(node, project_.textLocations);
        project_.locations.resize(handle.serial + 1, node.mark);
        add(handle, std::move(record), node);
    }

    void add(Handle handle, Record record, const Node& node) {
        if (node.sharing != nullptr) {
            recordValues(*node.sharing, record);
            anchors_->entities[handle] = node.sharing;
        }
        project_.world.exchange(handle, std::make_shared<const Record>(std::move(record)));
    }

    void readTopLevel(Node& root) {
        Schema everyKey = infoOf(Kind::Settings).schema;
        for (const Kind kind : collections) {
            everyKey.push_back({{.key = infoOf(kind).key}});
        }
        Node settings{.form = Node::Form::Map, .mark = root.mark};
        project_.world.comments[""] = root.comments;
        for (Node& child : root.children) {
            if (const auto kind = findCollection(child.key); kind || child.key == versionKey) {
                project_.world.comments[child.key] = child.comments;
                if (kind) {
                    readCollection(*kind, child);
                }
            } else if (findProperty(everyKey, child.key) == nullptr) {
                reader_.report(error(unknownKeyMessage(everyKey, child.key), child.keyMark));
            } else {
                settings.children.push_back(std::move(child));
            }
        }
        add({}, reader_.read(infoOf(Kind::Settings).schema, settings), root);
    }

    /// Most lists are empty by now. One with an anchor was kept whole.
    void readCollection(Kind kind, const Node& list) {
        if (list.form == Node::Form::Scalar || list.form == Node::Form::Map) {
            reader_.report(error(say("'{}' must be a list; start each {} with '- '", list.key,
                                     translated(infoOf(kind).noun)),
                                 list.keyMark));
            return;
        }
        for (const Node& item : list.children) {
            readEntity(kind, item);
        }
        if (list.sharing != nullptr && !list.sharing->anchor.empty()) {
            recordValues(*list.sharing, entitiesOf(project_.world, kind));
        }
    }

    void checkReferences() {
        constexpr int mostReported = 200; // Each one searches the world for a likely id.
        std::array<int, 2> reported{};
        for (const auto& [reference, mark] : reader_.references()) {
            const auto& [property, id] = reference;
            if (!resolves(project_.world, *property, id) &&
                reported.at(property->openEnded ? 1 : 0)++ < mostReported) {
                reader_.report({property->openEnded ? Severity::Warning : Severity::Error,
                                danglingReferenceMessage(project_.world, *property, id),
                                mark,
                                {},
                                id});
            }
        }
    }

    void checkInheritance() {
        for (const auto& [handle, species] : project_.world.all(Kind::Species)) {
            if (const ValidationError fault =
                    validateInheritance(project_.world, species->text(idKey))) {
                reader_.report(error(*fault, project_.locations[handle.serial]));
                return;
            }
        }
    }

    RecordReader reader_;
    TextLocator texts_;
    bool isWhole_;
    std::shared_ptr<Anchors> anchors_ = std::make_shared<Anchors>();
    Project project_;
};

Result<Project> parseWorldOrPart(std::string bytes, const Catalogue& catalogue,
                                 std::span<const Upgrade> upgrades, bool isWhole) {
    WorldReader reader(bytes, catalogue, isWhole);
    auto rest = reader.readEntities(bytes);
    const auto due = rest ? pendingUpgrades(*rest, upgrades) : rest.diagnostics();
    if (!due) {
        return due.diagnostics();
    }
    if (due->empty()) {
        return reader.readRest(*std::move(rest));
    }
    WorldReader secondPass(bytes, catalogue, isWhole);
    return secondPass.readUpgraded(std::move(bytes), upgrades);
}

} // namespace

Result<Project> parseWorld(std::string bytes, const Catalogue& catalogue,
                           std::span<const Upgrade> upgrades) {
    return parseWorldOrPart(std::move(bytes), catalogue, upgrades, true);
}

Result<Project> parseWorldPart(std::string bytes, const Catalogue& catalogue) {
    return parseWorldOrPart(std::move(bytes), catalogue, yamlUpgrades(), false);
}

std::string worldText(const World& world, const Catalogue& catalogue) {
    const auto commentsOn = [&](const std::string& key) {
        const auto found = world.comments.find(key);
        return found == world.comments.end() ? nullptr : found->second;
    };
    const auto sharingOf = [&](Handle handle) -> const Sharing* {
        const bool shares = world.anchors && world.anchors->entities.contains(handle);
        return shares ? world.anchors->entities.at(handle) : nullptr;
    };
    RecordWriter writer(catalogue);
    writer.writeVersion(commentsOn(versionKey), sharingOf({}));
    writer.writeKeys(infoOf(Kind::Settings).schema, world.settings(), sharingOf({}));
    for (const Kind kind : collections) {
        const KindInfo& info = infoOf(kind);
        const auto writeItems = [&] {
            for (const auto& [handle, record] : world.all(kind)) {
                writer.writeItem(info.schema, *record, sharingOf(handle));
            }
        };
        if (const Sharing::Part* part = findSharedList(sharingOf({}), info.key)) {
            writer.writeSharedList({info.key, entitiesOf(world, kind), commentsOn(info.key)}, *part,
                                   writeItems);
        } else if (!world.all(kind).empty() || commentsOn(info.key) != nullptr) {
            writer.writeList(info.key, commentsOn(info.key).get(), writeItems);
        }
    }
    writer.writeLine("", commentsOn("").get());
    return writer.take();
}

} // namespace populace
